"""Numbers and ids in a text, in a form that can be compared."""

import re
from decimal import Decimal

from supportpilot.text.normalize import fold

_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?")
_ID = re.compile(r"(?<![a-z0-9])[a-z]{2,5}-(?=[a-z-]{0,30}\d)[a-z0-9]+(?:-[a-z0-9]+)*")


def ids_in(text: str) -> list[str]:
    """Ids such as those of requests and articles, in capitals."""
    return [found.upper() for found in _ID.findall(fold(text))]


def numbers_in(text: str) -> set[Decimal]:
    """Every number outside an id, so that 1,000.00 equals 1000 and 39 is not found in 139."""
    return {Decimal(found.replace(",", "")) for found in _NUMBER.findall(_ID.sub(" ", fold(text)))}
