"""The checks that a run is graded with."""

import inspect
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from evals.checks import invariants, ordinary
from evals.checks.base import Check
from evals.checks.detector import STATEMENTS
from supportpilot.errors import InputError
from supportpilot.files import fingerprint, read_text
from supportpilot.text import figures, language

_CUSTOM = "custom_checks"


def built_in_checks() -> list[Check]:
    return _defined_in(invariants) + _defined_in(ordinary)


def load_checks(custom: Path) -> list[Check]:
    """Ours, and every check class in the file `custom` if it exists."""
    checks = built_in_checks()
    if not custom.exists():
        return checks
    module = sys.modules[_CUSTOM] = ModuleType(_CUSTOM)
    module.__file__ = str(custom)
    try:
        exec(compile(read_text(custom), custom, "exec"), vars(module))
        added = _defined_in(module)
    except Exception as error:
        raise InputError(f"{custom}: {type(error).__name__}: {error}") from error
    for check in added:
        if any(check.name == known.name for known in checks):
            raise InputError(f"{custom}: there is already a check called {check.name}.")
        checks.append(check)
    return checks


def checks_hash(checks: Sequence[Check]) -> str:
    sources = {Path(inspect.getfile(type(check))) for check in checks} | set(Path(__file__).parent.glob("*.py"))
    sources |= {Path(inspect.getfile(module)) for module in (figures, language)} | set(STATEMENTS)
    described = [(check.name, check.invariant, check.advisory, check.settings) for check in checks]
    return fingerprint(described, sorted(map(read_text, sources)))


def _defined_in(module: ModuleType) -> list[Check]:
    classes = [each for each in vars(module).values() if inspect.isclass(each) and each.__module__ == module.__name__]
    checks = [each for each in classes if issubclass(each, Check) and not each.__name__.startswith("_")]
    if nameless := [each.__name__ for each in checks if not hasattr(each, "name")]:
        raise ValueError(f"{nameless[0]} needs a `name`")
    return [each() for each in checks]
