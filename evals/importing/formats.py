"""Rewrites other providers' messages as OpenAI chat messages, which is the one form that is read."""

from typing import Any

from evals.importing.json_paths import MISSING, as_list, decoded, pick, pick_first
from evals.importing.parts import is_thinking, kind_of

_INSIDE = {
    "user": ("messages", "contents", "input", "question", "query", "message", "text", "content"),
    "assistant": (
        *("choices.0.message", "candidates.0.content", "messages", "output"),
        *("answer", "reply", "response", "message", "text", "content"),
    ),
}


def _is_call(kind: str) -> bool:
    return kind.endswith(("_call", "tool_use")) or kind in ("functionCall", "tool-call")


def _is_result(kind: str) -> bool:
    return kind.endswith(("_call_output", "tool_result")) or kind in ("functionResponse", "tool-result")


def as_chat(item: Any, content: Any) -> list[tuple[Any, Any]]:
    """The messages in one item, each with its content.

    Anthropic and Gemini put tool calls and results inside a message. The Responses API puts them between messages.
    """
    if pick(item, "role") is MISSING and (is_thinking(item) or _is_call(kind_of(item)) or _is_result(kind_of(item))):
        content, item = [item], {"role": "assistant"}
    if not isinstance(content, list) or not isinstance(item, dict):
        return [(item, content)]
    messages: list[tuple[Any, Any]] = []
    words: list[Any] = []
    for part in content:
        if not (_is_call(kind := kind_of(part)) or _is_result(kind)):
            words.append(part)
            continue
        if words:
            # LangChain lists a call both among the parts and beside them.
            messages.append((item | {"tool_calls": None}, words))
            words = []
        messages.append(_call(part, kind) if _is_call(kind) else _result(part, kind))
    if not messages:
        return [(item, content)]
    return [*messages, (item | {"tool_calls": None}, words)] if words else messages


def _call(part: dict[str, Any], kind: str) -> tuple[Any, Any]:
    inner = part[kind] if isinstance(part.get(kind), dict) else part
    name = inner.get("name") or inner.get("toolName") or kind.removesuffix("_call")
    call = {"arguments": inner["action"]} if "action" in inner else {}
    call |= inner | {"name": name, "id": _id(inner), "result": inner.get("output", inner.get("results"))}
    return {"role": "assistant", "tool_calls": [call]}, None


def _result(part: dict[str, Any], kind: str) -> tuple[Any, Any]:
    inner = part[kind] if isinstance(part.get(kind), dict) else part
    message = {"role": "tool", "tool_call_id": _id(inner), "name": inner.get("name"), "error": inner.get("is_error")}
    return message, pick_first(inner, ("content", "output", "response", "result"))


def _id(part: dict[str, Any]) -> Any:
    return next((part[key] for key in ("call_id", "tool_use_id", "toolCallId", "id") if key in part), None)


def listed_messages(value: Any, role: str) -> list[Any] | None:
    """The messages in a logged request or response, perhaps written as text. None for an object of unknown shape."""
    found = decoded(value)
    if isinstance(found, dict) and "role" not in found and not kind_of(found):
        inner = pick_first(found, _INSIDE[role])
        return None if inner is MISSING else listed_messages(inner, role)
    items = as_list(found)
    if any(isinstance(pick(item, "role"), str) or kind_of(item) in ("human", "ai") for item in items):
        return items
    return [{"role": role, "content": found if any(map(kind_of, items)) else value}] if items else []
