"""What a reply may rest on. The drafter, the check, the reviewer and the harness's judges all see the same."""

import json
from collections.abc import Sequence

from supportpilot.turn import Paragraph, Passage, ToolRecord
from supportpilot.work import Work


def evidence(work: Work) -> str:
    return evidence_of(work.turn.passages, work.tools.records)


def evidence_of(passages: Sequence[Passage], tools: Sequence[ToolRecord]) -> str:
    """A turn's passages and what its tools found. The rendered sentences come on top of it."""
    results = [f"{record.name}: {tool_result(record)}" for record in tools if record.ok]
    return "\n".join([*(f"[{p.id}] {p.title}: {p.text}" for p in passages), *dict.fromkeys(results)])


def tool_result(record: ToolRecord) -> str:
    """Without the clock time of a request, which differs from run to run."""
    result = record.result
    if isinstance(result, dict):
        result = {name: value for name, value in result.items() if name != "created_at"}
    return json.dumps(result, ensure_ascii=False, separators=(", ", ":"))


def is_a_passage(paragraph: Paragraph, work: Work) -> bool:
    return any(paragraph.text == passage.text for passage in work.turn.passages)
