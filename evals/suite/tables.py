"""Cases kept as CSV, a workbook or JSON Lines. A row is one wording, and rows that share a name are one scenario."""

import json
import re
from pathlib import Path
from typing import Any

from evals.case import Expect, Scenario, Wording
from supportpilot.errors import InputError
from supportpilot.files import fingerprint, validated
from supportpilot.inputs.fields import Fields
from supportpilot.inputs.rows import Row, read_rows
from supportpilot.inputs.workbooks import WORKBOOKS
from supportpilot.project import Project

SUFFIXES = (".csv", ".tsv", ".jsonl", ".ndjson", *WORKBOOKS)
_SHARED = ("split", "tags", "date", "customer")
_FIELDS = Fields(
    ("scenario", *_SHARED, "subject", "body", "followups", "expect", *Expect.model_fields),
    required=("body",),
    aliases={
        "scenario": ("id", "name"),
        "body": ("message", "question", "input", "text"),
        "customer": ("email", "sender"),
        "followups": ("followup",),
    },
    repeated="followups",
)
_NAMES = ("tags", "category", "articles", "cites", "must_call", "must_not_call")
_PHRASES = ("facts", "forbid", "rubric")


def is_table(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def read_table(path: Path) -> list[dict[str, Any]]:
    """Its scenarios, as a YAML file would give them."""
    scenarios: dict[str, dict[str, Any]] = {}
    context = Project.current().context
    for row in read_rows(path, _FIELDS):
        place = f"{path}, line {row.line}"
        item = _scenario(row, place)
        validated(Wording, item["wordings"][0], place, **context)
        validated(Scenario, item, place, **context)
        first = scenarios.setdefault(item["scenario"], item)
        if first is not item:
            if differing := [key for key in _SHARED if key in item and item[key] != first.get(key)]:
                raise InputError(f"{place}: {differing[0]} differs from that in the scenario's first row.")
            first["wordings"] += item["wordings"]
    return list(scenarios.values())


def _scenario(row: Row, place: str) -> dict[str, Any]:
    if row.error:
        raise InputError(f"{place}: {row.error}.")
    # A misspelt expectation that was ignored would let its case pass.
    if unknown := [
        name for name in row.extras if not name.lower().startswith(("note", "remark", "comment", "备注", "#"))
    ]:
        raise InputError(f"{place}: {unknown[0][:100]!r} is not known. Remove it, or start its name with `note`.")
    values = {key: _value(key, value, place) for key, value in row.values.items()}
    wording = {key: values[key] for key in ("subject", "body", "followups") if key in values}
    if not wording.get("body") and not wording.get("subject"):
        raise InputError(f"{place}: the row has no body.")
    expect = values.get("expect", {})
    if isinstance(expect, dict):
        expect |= {key: values[key] for key in Expect.model_fields if key in values}
    shared = {key: values[key] for key in _SHARED if key in values}
    # Named by its text, so that sorting the rows moves no case between dev and test.
    name = str(values.get("scenario") or f"row-{fingerprint(wording, shared.get('customer'))[:8]}")
    return {"scenario": name, **shared, "wordings": [wording | ({"expect": expect} if expect else {})]}


def _value(key: str, value: Any, place: str) -> Any:
    if key == "followups":
        return [message for cell in value for message in (cell if isinstance(cell, list) else [cell])]
    if key in _PHRASES and not isinstance(value, dict):
        parts = value if isinstance(value, list) else re.split(r"[\n;；]" if key != "rubric" else r"\n", str(value))
        return [str(part).strip() for part in parts if str(part).strip()]
    if not isinstance(value, str):
        return value
    if key in _NAMES:
        return re.findall(r"[^\s,;，；、][^\n,;，；、]*(?<!\s)", value)
    if key in ("expect", "refund", "action", "customer") and value.startswith("{"):
        try:
            return json.loads(value, parse_float=str)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{place}: {key} is not a JSON object: {error}") from None
    return value
