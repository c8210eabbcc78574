"""One spelling for matching: width, case and Traditional characters folded."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

HAN = "\u3400-\u9fff"
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
# Not \b, which does not fire between a Chinese character and a letter.
_ERROR_CODE = re.compile(r"(?<![a-z0-9])e[- ]?(\d{4})(?!\d)")


@cache
def _converter() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")


def simplified(text: str) -> str:
    return text if text.isascii() else str(_converter().convert(text))


@lru_cache(maxsize=256)
def fold(text: str) -> str:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return simplified(text).lower().replace("’", "'").replace("帐", "账")


def error_codes(text: str) -> list[str]:
    """Codes such as E5001, in order of appearance, each once."""
    return list(dict.fromkeys(f"E{digits}" for digits in _ERROR_CODE.findall(fold(text))))


def storable(text: str) -> str:
    """Without NULs and lone surrogates, which databases refuse."""
    return text.replace("\0", "").encode(errors="replace").decode()
