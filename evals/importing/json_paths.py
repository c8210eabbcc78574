"""Finding values in other programs' JSON."""

import json
import re
from functools import lru_cache
from typing import Any

from supportpilot.text.normalize import storable

MISSING: Any = object()
"""No such field, which is not the same as null."""
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def pick(content: Any, path: str) -> Any:
    """`data.0.text` or `data[0].text`; `sources.*.id` gives a list; `state=done|ok` gives true or false."""
    if isinstance(content, dict) and path in content:
        return content[path]
    steps, wanted = _parts(path)
    found = _walk(content, steps)
    return as_text(found).lower() in wanted if wanted and found is not MISSING else found


def pick_first(content: Any, paths: tuple[str, ...]) -> Any:
    for path in paths:
        if (found := pick(content, path)) is not MISSING:
            return found
    return MISSING


@lru_cache(maxsize=1024)
def _parts(path: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Its steps, and the values after its `=`."""
    path, equals, wanted = path.partition("=")
    steps = tuple(step for step in re.split(r"[.\[\]]", path.strip()) if step not in ("", "$"))
    return steps, tuple(each.strip().lower() for each in wanted.split("|")) if equals else ()


def _walk(content: Any, steps: tuple[str, ...]) -> Any:
    for position, step in enumerate(steps):
        content = decoded(content)
        if content is None:
            return None
        if isinstance(content, dict) and step in content:
            content = content[step]
        elif isinstance(content, list) and step == "*":
            found = [_walk(item, steps[position + 1 :]) for item in content]
            return MISSING if any(each is MISSING for each in found) else found
        elif isinstance(content, list) and re.fullmatch(r"-?\d+", step) and -len(content) <= int(step) < len(content):
            content = content[int(step)]
        else:
            return MISSING
    return content


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None or value == "" else [value]


def decoded(value: Any) -> Any:
    """A JSON object or list that was written as text. Anything else stays as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        try:
            return mended(json.loads(value), value)
        except (ValueError, RecursionError):
            pass
    return value


def mended(content: Any, source: str) -> Any:
    """Without the half emoji that a log's truncation leaves, which cannot be stored."""
    return json.loads(storable(json.dumps(content, ensure_ascii=False))) if _SURROGATE.search(source) else content


def outline(content: Any) -> str:
    """The fields that there are, for a message about one that is missing."""
    return ", ".join(list(_fields(content, "", 3))[:30]) or "none"


def _fields(content: Any, prefix: str, depth: int) -> list[str]:
    if isinstance(content, list) and content and prefix:
        return _fields(content[0], f"{prefix}0.", depth) if isinstance(content[0], dict) else []
    if not isinstance(content, dict) or not depth:
        return []
    return [name for key in content for name in _fields(content[key], f"{prefix}{key}.", depth - 1) or [prefix + key]]
