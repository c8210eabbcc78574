"""OpenAI-style messages as a trace's messages, with each tool call beside its result."""

from collections.abc import Mapping
from typing import Any, Literal

from evals.importing.json_paths import MISSING, as_list, as_text, decoded, outline, pick_first
from evals.trace import Message
from supportpilot.turn import ToolRecord

Role = Literal["system", "user", "assistant", "tool"]
_SPELLINGS: dict[Role, tuple[str, ...]] = {
    "system": ("system", "developer"),
    "user": ("user", "human", "customer", "用户", "客户"),
    "assistant": ("assistant", "ai", "agent", "bot", "model", "gpt", "客服"),
    "tool": ("tool", "function"),
}
_ROLES = {spelling: role for role, spellings in _SPELLINGS.items() for spelling in spellings}


def read_messages(items: list[Any], mapping: Mapping[str, str]) -> list[Message]:
    """Raises a ValueError that names the message."""
    roles = _ROLES | {mapping[role].lower(): role for role in _SPELLINGS if role != "system" and role in mapping}
    role_at = (mapping["role"],) if "role" in mapping else ("role",)
    content_at = (mapping["content"],) if "content" in mapping else ("content", "text")
    messages: list[Message] = []
    unanswered: list[tuple[Any, ToolRecord]] = []
    for number, item in enumerate(items, 1):
        said, content = pick_first(item, role_at), pick_first(item, content_at)
        if said is MISSING:
            raise ValueError(f"message {number} has no {role_at[0]}. Use --map role=PATH. Its fields: {outline(item)}")
        if (role := roles.get(as_text(said).strip().lower())) is None:
            raise ValueError(f"message {number} has the role {said!r}. Use --map user=ROLE or --map assistant=ROLE")
        calls = as_list(item.get("tool_calls") or item.get("function_call")) if isinstance(item, dict) else []
        if content is MISSING and not calls:
            raise ValueError(f"message {number} has no text. Use --map content=PATH. Its fields: {outline(item)}")
        if role == "tool":
            _add_result(item, content, unanswered, messages)
            continue
        if text := text_of(content) or (as_text(item.get("refusal")) if isinstance(item, dict) else ""):
            _open_message(messages, role).text = text
        for call in calls:
            use = tool_use(call)
            _open_message(messages, role).tools.append(use)
            unanswered.append((call.get("id") if isinstance(call, dict) else None, use))
    return messages


def text_of(content: Any) -> str:
    """Of a string or a list of parts. A picture or file is named, since nobody can read it here."""
    if content is MISSING:
        return ""
    if not isinstance(content, list):
        return as_text(content)
    return "\n".join(map(_part, content))


def _part(part: Any) -> str:
    if not isinstance(part, dict):
        return as_text(part)
    if isinstance(text := part.get("text", part.get("refusal")), str):
        return text
    kind = part.get("type")
    return f"[attachment: {kind}]" if any(word in str(kind) for word in ("image", "file", "audio")) else as_text(part)


def tool_use(call: Any) -> ToolRecord:
    """From a name, `{name, arguments, result, ok}`, or OpenAI's `{function: {name, arguments}}`."""
    if isinstance(call, str):
        return ToolRecord(name=call)
    name = pick_first(call, ("function.name", "name"))
    if not isinstance(name, str) or not isinstance(call, dict):
        raise ValueError(f"a tool call has no name. Its fields: {outline(call)}")
    arguments = pick_first(call, ("function.arguments", "arguments", "args", "input"))
    arguments = None if arguments is MISSING else decoded(arguments)
    return ToolRecord(name=name, arguments=arguments, result=call.get("result"), ok=call.get("ok") is not False)


def _open_message(messages: list[Message], role: Literal["system", "user", "assistant"]) -> Message:
    """Tool calls belong to the text that follows them."""
    if not messages or messages[-1].role != role or messages[-1].text:
        messages.append(Message(role=role))
    return messages[-1]


def _add_result(item: Any, content: Any, unanswered: list[tuple[Any, ToolRecord]], messages: list[Message]) -> None:
    about = item if isinstance(item, dict) else {}
    id_ = about.get("tool_call_id") or about.get("id")
    # Ids may be reused or left out: take the oldest waiting call that fits.
    fitting = [at for at, (called, _) in enumerate(unanswered) if called == id_]
    fitting += [at for at, (_, use) in enumerate(unanswered) if about.get("name") in (None, use.name)]
    if fitting:
        _, use = unanswered.pop(fitting[0])
    else:
        use = ToolRecord(name=as_text(about.get("name")) or "unknown")
        _open_message(messages, "assistant").tools.append(use)
    text = text_of(content)
    use.result = decoded(text)
    use.ok = not (about.get("error") or about.get("status") == "error" or text.startswith("Error"))
