"""Reading what another server answers when it says no."""

import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz


def retry_after(headers: Mapping[str, str]) -> float | None:
    """In seconds; the header holds seconds or a date."""
    value = headers.get("retry-after", "").strip()
    if re.fullmatch(r"\d+(?:\.\d+)?", value):
        return max(float(value), 0.01)
    try:
        return max(mktime_tz(moment) - time.time(), 0.01) if (moment := parsedate_tz(value)) else None
    except (ValueError, OverflowError):
        return None


def without_key(said: object, key: str) -> str:
    """A provider's message on one line. Some repeat the key that they refuse."""
    text = str(said).replace(key, "[key]") if key else str(said)
    return " ".join(re.sub(r"\bsk-[\w*-]+", "[key]", text).split())[:500]
