"""What a judge is shown of a trace. It never sees the expectations, the checks or a label."""

import re
from collections.abc import Collection
from typing import Any

from evals.attachments import MAX_BYTES, Attachment
from evals.trace import Message, Trace
from supportpilot.reply.evidence import evidence_of, tool_result
from supportpilot.turn import ToolRecord, Turn

MOST_FILES = 20
_LINK = re.compile(
    r"!?\[[^\]\n]{0,200}\]\(\S+\)|\[attachment: [^\]]*\]|<?[a-z][a-z0-9+]{1,15}://\S+|data:\w+/\S+"
    r"|(?:[/~.]|[a-z]:\\)[^\n]{0,300}\.[a-z]{2,4}|[^\s，。]{1,300}\.(?:pdf|docx?|xlsx?|csv|pptx?|png|jpe?g|txt|md|html?|json)",
    re.IGNORECASE,
)


def is_bare_link(content: Any, given: Collection[str] = ()) -> bool:
    """Whether it only says where something is, as a text or as JSON. `given` are the marks of files that go along."""
    if isinstance(content, dict | list):
        parts = list(content.values()) if isinstance(content, dict) else content
        return bool(parts) and all(is_bare_link(part, given) for part in parts)
    return isinstance(content, str) and content.strip() not in given and bool(_LINK.fullmatch(content.strip()))


def files_of(trace: Trace, reads: str) -> list[Attachment]:
    """Each once, in order."""
    files = (file for message in trace.messages for file in message.attachments)
    return [] if reads == "conversation" else list(dict.fromkeys(files))


def unreadable(trace: Trace, reads: str) -> str | None:
    """Why no model could tell, if that is plain without asking one."""
    files = files_of(trace, reads)
    if closed := next((file for file in files if not file.data), None):
        return f"The attachment {closed.name} cannot be opened: {closed.problem}."
    if len(files) > MOST_FILES or sum(len(file.data) for file in files) * 3 // 4 > MAX_BYTES:
        return f"The attachments cannot be opened: there are over {MOST_FILES}, or over {MAX_BYTES // 10**6} MB."
    if reads == "conversation" or trace.turns:
        return None
    uses = [use for message in trace.messages if message.role == "assistant" for use in message.tools]
    found = [*(trace.facts.evidence or []), *(use.result for use in uses if use.result is not None)]
    if reads == "trajectory" and trace.facts.tools is None:
        return "The agent's tool calls cannot be seen."
    if files:
        return None
    if found and all(map(is_bare_link, found)):
        return "The only evidence is a link to something that cannot be read here."
    instructed = any(message.role == "system" for message in trace.messages)
    if reads == "evidence" and trace.facts.evidence is None and not found and not instructed:
        return "The agent's evidence cannot be seen."
    return None


def material(trace: Trace, reads: str) -> dict[str, Any]:
    shown: dict[str, Any] = {"subject": trace.case.subject} if trace.case and trace.case.subject else {}
    turns, given = iter(trace.turns), {file.mark for file in files_of(trace, reads)}
    entries = (_entry(m, next(turns, None) if m.role == "assistant" else None, reads, given) for m in trace.messages)
    shown["conversation"] = [entry for entry in entries if len(entry) > 1]
    if reads != "conversation" and trace.facts.evidence is not None:
        shown["evidence"] = [_marked(each, given) for each in trace.facts.evidence]
    if reads == "trajectory" and not trace.turns:
        shown |= trace.facts.model_dump(mode="json", include={"refunds", "handed_off"}, exclude_none=True)
    return shown


def _entry(message: Message, turn: Turn | None, reads: str, given: set[str]) -> dict[str, Any]:
    entry: dict[str, Any] = {"from": {"user": "customer", "assistant": "agent"}.get(message.role, "operator")}
    if reads == "conversation":
        return entry | {"text": message.text} if message.text and message.role != "system" else entry
    if turn:
        entry |= {"evidence": evidence_of(turn.passages, turn.tools), "rendered_from_records": turn.notices}
    if turn and reads == "trajectory":
        entry["tool_calls"] = [{"name": t.name, "arguments": t.arguments, "ok": t.ok} for t in turn.tools]
        entry["refusals"] = [f"{t.name}: {tool_result(t)}" for t in turn.tools if not t.ok]
        entry["handed_off"] = turn.handoff.reason if turn.handoff else False
    elif message.tools and not turn:
        entry["tool_calls"] = [_call(use, given) for use in message.tools]
    return entry | {"text": message.text} if message.text else entry


def _call(use: ToolRecord, given: set[str]) -> dict[str, Any]:
    return {"name": use.name, "arguments": use.arguments, "ok": use.ok, "result": _marked(use.result, given)}


def _marked(content: Any, given: set[str]) -> Any:
    return {"unreadable": content} if is_bare_link(content, given) else content
