"""Numbers and ids in a text, in a form that can be compared."""

import re
from decimal import Decimal

from supportpilot.text.normalize import fold

_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?")
_ID = re.compile(r"(?<![a-z0-9])[a-z]{2,5}-(?=[a-z-]{0,30}\d)[a-z0-9]+(?:-[a-z0-9]+)*")
_YEAR, _MONTH_AND_DAY = r"20[1-3]\d", r"(?:[-/.]\d\d?){1,2}"
_RANGE = re.compile(
    rf"(?<![a-z\d/.-])(?P<start>(?P<first>{_YEAR})(?:{_MONTH_AND_DAY})??)年? ?(?:[-–—~/至到]{{1,2}}|to) ?"
    rf"(?P<end>(?P<last>{_YEAR})(?:{_MONTH_AND_DAY})?|[1-3]\d)(?![-/.]?\d)"
)


def ids_in(text: str) -> list[str]:
    """Ids such as those of requests and articles, in capitals."""
    return [found.upper() for found in _ID.findall(fold(text))]


def numbers_in(text: str) -> set[Decimal]:
    """Every number outside an id, so that 1,000.00 equals 1000 and 39 is not found in 139."""
    return {Decimal(found.replace(",", "")) for found in _NUMBER.findall(_ID.sub(" ", fold(text)))}


def with_ranges_joined(folded: str) -> str:
    """Each range of years or dates as one word, with a hyphen: 2026-2027."""
    return _RANGE.sub(lambda found: f"{found['start']}-{found['end']}" if _is_a_range(found) else found[0], folded)


def start_of_range(word: str) -> str | None:
    """The year or date with which it begins, if the word is a range."""
    return found["start"] if (found := _RANGE.fullmatch(word)) and _is_a_range(found) else None


def _is_a_range(found: re.Match[str]) -> bool:
    if found["last"]:
        return found["last"] >= found["first"]
    # 2026-27 is one. 2026-11 and 2011-12 are months.
    return found["start"] == found["first"] and 12 < int(found["end"]) == int(found["first"]) % 100 + 1
