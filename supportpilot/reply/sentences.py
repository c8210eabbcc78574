"""The project's sentences, and how a reply is put together from paragraphs."""

import re
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Literal

from pydantic import BaseModel, ConfigDict

from supportpilot.accounts.models import Subscription
from supportpilot.errors import InputError
from supportpilot.files import read_yaml, validated
from supportpilot.project import BUNDLED, Project
from supportpilot.reading.grammar.lexicon import Lexicon
from supportpilot.refunds.rules import Rule
from supportpilot.text.language import Language
from supportpilot.tickets import Source

_FILE = "sentences.yaml"
_SOURCES_LINE = re.compile(r"\n\n[^\n《“]{0,20}[《“][^\n]*[》”]\Z")


class SentenceFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1] = 1
    rule_articles: dict[Rule, str] = {}
    sections: dict[Literal["auto_renew", "refund_rules", "refund_timing", "past_due"], str] = {}
    plan_articles: list[str] = []
    zh: dict[str, str] = {}
    en: dict[str, str] = {}


class Voice:
    """The sentences of one language."""

    def __init__(self, project: Project, language: Language) -> None:
        bundled = validated(SentenceFile, read_yaml(BUNDLED / _FILE), BUNDLED / _FILE)
        path = project.path(_FILE)
        self.file = bundled if path == BUNDLED / _FILE else validated(SentenceFile, read_yaml(path), path)
        self.language = language
        policy, product = project.config.refunds, project.config.product
        self._always = {
            "product": product.get(language) or next(iter(product.values()), ""),
            "first_purchase_days": policy.first_purchase_days,
            "renewal_days": policy.renewal_days,
            "share": policy.prorated_share,
            "fee": f"{((1 - policy.prorated_share) * 100).normalize():f}",
            "second_approval_above": f"{policy.second_approval_above:,}",
        }
        defaults: dict[str, str] = getattr(bundled, language)
        self._templates: dict[str, str] = defaults | getattr(self.file, language)
        for key, template in self._templates.items():
            if key not in defaults:
                raise InputError(f"{path}: {language} has no sentence called {key!r}.")
            try:
                unknown = _fields(template) - _fields(defaults[key]) - set(self._always)
            except ValueError as error:
                raise InputError(f"{path}: {language}.{key}: {error}.") from error
            if unknown:
                raise InputError(f"{path}: {language}.{key} cannot use {{{min(unknown)}}}.")

    def __call__(self, key: str, **fields: object) -> str:
        shown = {name: f"{value:,.2f}" if isinstance(value, Decimal) else value for name, value in fields.items()}
        return self._templates[key].format_map(self._always | shown)

    def plan(self, subscription: Subscription) -> str:
        plan = self(f"plan.{subscription.plan}")
        if subscription.plan == "free" or subscription.status == "trialing":
            return plan
        return self("plan_and_cycle", plan=plan, cycle=self(f"cycle.{subscription.cycle}"))

    def join(self, *sentences: str) -> str:
        return ("" if self.language == "zh" else " ").join(filter(None, sentences))

    def listing(self, items: Sequence[str]) -> str:
        return self("list_separator").join(items)

    def reply(self, paragraphs: Sequence[str], sources: Sequence[Source]) -> str:
        text = self("hello") + "\n\n".join(paragraphs)
        if not sources:
            return text
        titles = "".join(self("title", title=source.title) for source in sources).strip()
        return f"{text}\n\n{self('sources', titles=titles)}"


@cache
def lexicon() -> Lexicon:
    package = Path(__file__).parents[1]
    found: dict[str, dict[str, list[str]]] = {"words": defaultdict(list), "names": defaultdict(list)}
    for path in sorted([*package.glob("languages/*.yaml"), *package.glob("businesses/subscriptions/*.yaml")]):
        for section, roles in read_yaml(path).items():
            for role, phrases in roles.items():
                found[section][role] += phrases.split(",")
    return Lexicon(found["words"], found["names"])


def without_sources(reply: str) -> str:
    """A reply without its closing line of source titles."""
    return _SOURCES_LINE.sub("", reply)


def _fields(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}
