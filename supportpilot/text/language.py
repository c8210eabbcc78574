"""Which language a customer writes in, and how long a text is in it."""

import re
from typing import Literal

from supportpilot.text.normalize import HAN, fold

Language = Literal["zh", "en"]

_HAN = re.compile(f"[{HAN}]")
_WORD = re.compile(r"(?<![a-z0-9@.-])[a-z']{2,}(?![a-z0-9@-])|\bi\b")
# Mixed text belongs to the language that supplies its grammar, not its nouns.
_CHINESE_GRAMMAR = re.compile("[的了吗呢我你您是么请不有在要能想哪啊吧把给少啥咋没]")
_ENGLISH_GRAMMAR = re.compile(
    r"\b(?:i|we|my|our|you|the|an?|is|are|do|does|can|how|what|where|why|when|to|it|for|of|and|in|please|need)\b",
    re.ASCII,
)
LIMIT_PER_ISSUE: dict[Language, int] = {"zh": 250, "en": 150}


def detect_language(text: str, so_far: Language | None = None) -> Language:
    """`so_far` is the conversation's language, which a bare "ok" or an id does not change."""
    text = fold(text)
    words = len(_WORD.findall(text))
    characters = len(_HAN.findall(text))
    if not characters:
        return "en" if words > 2 else so_far or ("en" if words else "zh")
    english, chinese = len(_ENGLISH_GRAMMAR.findall(text)), len(_CHINESE_GRAMMAR.findall(text))
    return "en" if english > chinese and 3 * words > characters else "zh"


def reply_length(text: str, language: Language) -> int:
    """Characters other than white space in Chinese, words in English."""
    parts = text.split()
    return sum(map(len, parts)) if language == "zh" else len(parts)
