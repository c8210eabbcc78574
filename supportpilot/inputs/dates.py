"""Dates as people and spreadsheets spell them. Nothing ambiguous is guessed."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo

_ADVICE = "Write it as 2026-10-01 or 2026-10-01 09:30"
_LONGEST = 64
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d|$)|\d{8}(?:T|$)")
_RESPELT = (
    (re.compile(r"(\d) ?年 ?(\d+) ?月 ?(\d+) ?[日号]?"), r"\1-\2-\3 "),
    (re.compile(r"上午 ?([\d:]+)"), r"\1 AM"),
    (re.compile(r"下午 ?([\d:]+)"), r"\1 PM"),
    # dateutil reads GMT+8 the POSIX way, as eight hours behind.
    (re.compile(r"(?:UTC|GMT) ?(?=[+-])", re.IGNORECASE), ""),
)
# A part that the text leaves out comes from the default, so two defaults reveal it.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))  # noqa: DTZ001


def parse_moment(text: str) -> datetime:
    """Without a time it is midnight, and without an offset it is naive. Raises a ValueError that says what to do."""
    text = unicodedata.normalize("NFKC", text).strip()
    if len(text) > _LONGEST:
        raise ValueError(f"this is not a date. {_ADVICE}")
    if _ISO.match(text):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    if re.fullmatch(r"\d{10}", text):
        return datetime.fromtimestamp(int(text), UTC)
    if re.fullmatch(r"\d+(?:[.,]\d+)?", text):
        raise ValueError(f"{text} is a number, not a date. {_ADVICE}")
    if not (readings := _readings(text)):
        raise ValueError(f"{text!r} is not a whole date, or names an unclear time zone. {_ADVICE}")
    first, *others = readings
    if others:
        raise ValueError(f"{text!r} could be {first:%Y-%m-%d} or {others[0]:%Y-%m-%d}. {_ADVICE}")
    return first


def _readings(text: str) -> list[datetime]:
    from dateutil.parser import parse

    for pattern, replacement in _RESPELT:
        text = pattern.sub(replacement, text)
    # After a year, nobody writes the day before the month.
    orders = [(False, True)] if re.match(r"\d{4}", text) else [(False, False), (True, False), (False, True)]
    readings: set[datetime] = set()
    for day, year in orders:
        with suppress(ValueError, ArithmeticError):
            one, other = (parse(text, default=d, tzinfos=_zone, dayfirst=day, yearfirst=year) for d in _DEFAULTS)
            if one == other:
                readings.add(one)
    return sorted(readings)


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    if offset is None and name:
        raise ValueError("a name such as CST means several zones")
    return None if offset is None else timezone(timedelta(seconds=offset))
