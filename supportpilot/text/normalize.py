"""One spelling for matching: width, case and Traditional characters folded."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache
from typing import Any

HAN = "\u3400-\u9fff"
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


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


class Shape:
    """The form of a project's ids or error codes, as a regular expression. None matches nothing."""

    def __init__(self, pattern: str | None) -> None:
        # Not \b, which does not fire between a Chinese character and a letter.
        self._pattern = re.compile(rf"(?<![a-z0-9])(?:{pattern})(?!\d)" if pattern else "(?!)", re.IGNORECASE)

    def fits(self, word: str) -> bool:
        return self._pattern.fullmatch(word) is not None

    def found_in(self, text: str) -> list[str]:
        """In order of appearance, each once, in capitals and without separators."""
        return list(
            dict.fromkeys(re.sub(r"[-_ ]", "", found[0]).upper() for found in self._pattern.finditer(fold(text)))
        )

    def removed(self, text: str, codes: Collection[str]) -> str:
        return self._pattern.sub(
            lambda found: "" if self.found_in(found[0])[0] in codes else found[0], fold(text)
        ).strip()


def storable(text: str) -> str:
    """Without NULs and lone surrogates, which databases refuse."""
    return text.replace("\0", "").encode(errors="replace").decode()
