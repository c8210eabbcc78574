"""The records of a JSON, JSON Lines or CSV file, each with its place."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evals.importing.json_paths import MISSING, mended, outline, pick, pick_first
from supportpilot.errors import InputError
from supportpilot.files import read_text
from supportpilot.inputs.fields import Fields
from supportpilot.inputs.rows import read_table
from supportpilot.inputs.workbooks import WORKBOOKS

MAX_BYTES = 500_000_000
USUAL_PATHS: dict[str, tuple[str, ...]] = {
    "id": ("task_id", "case_id", "id", "conversation_id"),
    "scenario": ("scenario", "sessionId"),
    "trial": ("trial",),
    "messages": ("messages", "traj", "conversation", "request.messages", "contents"),
    "input": ("input", "question", "request.input"),
    "output": ("output", "answer", "reply", "response"),
    "system": ("system", "instructions", "request.system", "info.environment_info.policy"),
    "evidence": ("evidence", "contexts"),
    "reward": ("reward", "reward_info.reward"),
    "tags": ("tags",),
    "seconds": ("seconds", "duration"),
    "cost": ("cost", "agent_cost"),
}
"""Where each field is looked for unless it is mapped. The odd ones are tau-bench's."""
_USUAL_LISTS = ("simulations", "traces", "conversations", "records", "results", "data")
_USUAL_COLUMNS = ("id", "input", "output", "reward", "evidence", "trial", "tags")
_BETWEEN_VALUES = re.compile(r"[\s\ufeff]*")


@dataclass(frozen=True)
class Record:
    place: str
    content: Any
    around: Any = None
    """The object that holds the list of records."""


def read_records(path: Path, mapping: Mapping[str, str]) -> Iterator[Record]:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is over {MAX_BYTES // 10**6} MB. Split it, and import each part.")
    if path.suffix.lower() in (".csv", ".tsv", *WORKBOOKS):
        yield from _rows(path, mapping)
        return
    for line, value in _json_values(path):
        listed = pick(value, mapping["records"]) if "records" in mapping else pick_first(value, _USUAL_LISTS)
        if "records" in mapping and not isinstance(listed, list):
            raise InputError(f"{path} has no list at {mapping['records']}. Its fields: {outline(value)}.")
        is_record = "records" not in mapping and any(
            pick_first(value, paths_of(field, mapping)) is not MISSING for field in ("messages", "input")
        )
        items = value if isinstance(value, list) else None if is_record else listed
        if not isinstance(items, list) or _is_conversation(items):
            yield Record(f"{path}, line {line}", {"messages": items} if isinstance(items, list) else value)
            continue
        for number, item in enumerate(items, 1):
            yield Record(f"{path}, record {number}", {"messages": item} if isinstance(item, list) else item, value)


def paths_of(field: str, mapping: Mapping[str, str]) -> tuple[str, ...]:
    return (mapping[field],) if field in mapping else USUAL_PATHS[field]


def _is_conversation(items: list[Any]) -> bool:
    return bool(items) and isinstance(items[0], dict) and {"role", "content"} <= set(items[0])


def _json_values(path: Path) -> Iterator[tuple[int, Any]]:
    """One value for a JSON file, and one a line for JSON Lines."""
    text, decoder = read_text(path), json.JSONDecoder()
    line, counted_to, end = 1, 0, 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and (start := gap.end()) < len(text):
        line, counted_to = line + text.count("\n", counted_to, start), start
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise InputError(
                f"{path}, line {error.lineno}, column {error.colno}: not JSON ({error.msg}). "
                "A table's name must end in .csv."
            ) from error
        except (RecursionError, ValueError) as error:
            raise InputError(f"{path}, line {line}: nested too deeply, or a number is too long.") from error
        yield line, mended(value, text[start:end])


def _rows(path: Path, mapping: Mapping[str, str]) -> Iterator[Record]:
    mapped = [column.partition("=")[0] for field, column in mapping.items() if field in USUAL_PATHS]
    usual = {
        field: [alias for alias in USUAL_PATHS[field] if alias not in mapped]
        for field in _USUAL_COLUMNS
        if field not in mapping and field not in mapped
    }
    needed = [] if "messages" in mapping else [field for field in ("input", "output") if field in usual]
    for row in read_table(path, Fields([*usual, *mapped], [*needed, *mapped], usual)):
        if row.error:
            raise InputError(f"{path}, line {row.line}: {row.error}.")
        yield Record(f"{path}, line {row.line}", dict.fromkeys([*needed, *mapped]) | row.values)
