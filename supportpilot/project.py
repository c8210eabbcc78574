"""The project folder: what a team edits and commits."""

import re
import sys
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import cached_property, lru_cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from supportpilot.business import Action, Business, DemoCustomer
from supportpilot.errors import BusinessError, InputError
from supportpilot.fields import Account, AnyAccount
from supportpilot.files import read_text, read_yaml, validated
from supportpilot.help_centre_options import HelpCentreOptions
from supportpilot.languages.loading import load_voices
from supportpilot.languages.voice import Currency, Voice
from supportpilot.migrations import formats
from supportpilot.quotes import Quote
from supportpilot.text.language import detect_language
from supportpilot.text.normalize import Shape

MARKER = "supportpilot.yaml"
_PACKAGE = Path(__file__).parent
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
"""CloudLedger's own project: inside the wheel, or the checkout."""
BUSINESSES = _PACKAGE / "businesses"


def _compiles(pattern: str) -> str:
    try:
        Shape(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


Pattern = Annotated[str, AfterValidator(_compiles)]
Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]*$")]


class ProjectFile(BaseModel):
    """Any other key belongs to the business."""

    model_config = ConfigDict(extra="allow", frozen=True)

    format: Literal[2] = 2
    product: str | dict[str, str]
    default_version: str
    business: str | None = None
    languages: list[Name] = Field(["en"], min_length=1)
    """The first is the default."""
    timezone: ZoneInfo = ZoneInfo("UTC")
    currency: Currency = Currency()
    categories: dict[Name, str] = {}
    """With their descriptions. There is always `other`."""
    ids: Pattern | None = None
    error_codes: Pattern | None = None
    help_centre: HelpCentreOptions = HelpCentreOptions()

    _upgraded = model_validator(mode="before")(formats.project)

    def product_in(self, language: str) -> str:
        names = self.product
        return names if isinstance(names, str) else names.get(language) or next(iter(names.values()), "")


@dataclass(frozen=True, eq=False)
class Project:
    root: Path
    config: ProjectFile
    rehearsing: bool = False

    @classmethod
    def at(cls, root: Path) -> "Project":
        return cls(root, validated(ProjectFile, read_yaml(root / MARKER), root / MARKER))

    @classmethod
    def current(cls) -> "Project":
        """The one that the working directory is in, or else CloudLedger's."""
        return cls.at(find_project_folder() or BUNDLED)

    def path(self, name: str) -> Path:
        """The project's own file or folder of that name, or else the bundled one."""
        own = self.root / name
        return own if own.exists() else BUNDLED / name

    @cached_property
    def business(self) -> Business:
        """The `business` of the module that the project names: a `Business`, or a function from the settings to one."""
        name = self.config.business
        declared = Business() if name in (None, "none") else getattr(self._module(str(name)), "business", None)
        if callable(declared):
            declared = declared(self.config)
        elif self.config.model_extra:
            raise InputError(f"{self.root / MARKER}: {min(self.config.model_extra)}: unknown key")
        if not isinstance(declared, Business):
            raise InputError(f"{self.root / MARKER}: {name} must define `business = Business(...)`.")
        return declared

    def use_stored_accounts(self) -> None:
        """From now on `find_account` is not called, and `apply` is told so by `quote.rehearsal`."""
        vars(self).update(business=replace(self.business, find_account=None), rehearsing=True)

    @cached_property
    def voices(self) -> dict[str, Voice]:
        config, business = self.config, self.business
        folders = [*filter(None, [business.languages]), self.root / "languages"]
        always = {code: {"product": config.product_in(code), **business.figures} for code in config.languages}
        return load_voices(folders, self.root / "sentences.yaml", always, config.currency)

    @cached_property
    def ids(self) -> Shape:
        return Shape(self.config.ids)

    @cached_property
    def error_codes(self) -> Shape:
        return Shape(self.config.error_codes)

    @property
    def categories(self) -> dict[str, str]:
        return self.config.categories | {"other": self.config.categories.get("other", "none of these")}

    @property
    def context(self) -> dict[str, Any]:
        """For validating what users give us."""
        return {"timezone": self.config.timezone, "decimals": self.config.currency.decimals, "project": self}

    def account(self, given: Account | Mapping[str, Any]) -> Account:
        content = given.model_dump() if isinstance(given, Account) else given
        return self.business.account.model_validate(content, context=self.context)

    def quote(self, action: Action[Any], account: Account, item: str, details: Mapping[str, str], day: date) -> Quote:
        with BusinessError.raised_by(f"{action.name}.assess"):
            quote = action.assess(account, item, details, day)
            unit = Decimal(1).scaleb(-self.config.currency.decimals)
            amount = None if quote.amount is None else quote.amount.quantize(unit, ROUND_HALF_UP)
        about = {"action": action.name, "item": item, "day": day, "details": dict(details), "amount": amount}
        about["rehearsal"] = self.rehearsing
        return quote.model_copy(update=about)

    @lru_cache(maxsize=64)  # noqa: B019
    def demo(self, today: date) -> dict[str, DemoCustomer]:
        """The demo customers by address, dated from that day."""
        return {each.account["email"]: each for each in (self.business.demo(today) if self.business.demo else ())}

    def demo_account(self, email: str, today: date) -> AnyAccount | None:
        found = self.demo(today).get(email)
        return AnyAccount.of(self.account(found.account)) if found else None

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.config.timezone).date()

    def language_of(self, text: str, so_far: str | None = None) -> str:
        return detect_language(text, so_far, self.config.languages)

    def _module(self, name: str) -> ModuleType:
        if not name.endswith(".py"):
            try:
                return import_module(f"supportpilot.businesses.{name}" if (BUSINESSES / name).is_dir() else name)
            except ModuleNotFoundError as error:
                advice = "Name a .py file in the project, a module, subscriptions or none"
                raise InputError(f"{self.root / MARKER}: business: {error}. {advice}.") from error
        file = self.root / name
        module = sys.modules["project_business"] = ModuleType("project_business")
        module.__file__, source = str(file), read_text(file)
        try:
            exec(compile(source, file, "exec"), vars(module))
        except Exception as error:
            lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)]
            raise InputError(
                f"{file}{f', line {lines[-1]}' if lines else ''}: {type(error).__name__}: {error}"
            ) from error
        return module


def find_project_folder() -> Path | None:
    """The nearest project folder at or above the working directory."""
    here = Path.cwd()
    return next((folder for folder in (here, *here.parents) if (folder / MARKER).is_file()), None)
