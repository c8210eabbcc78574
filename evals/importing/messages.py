"""Logged messages as a trace's messages, with each tool call beside its result."""

from collections.abc import Mapping
from typing import Any, Literal

from evals.attachments import Attachment
from evals.importing.formats import as_chat
from evals.importing.json_paths import MISSING, as_list, as_text, decoded, outline, pick_first
from evals.importing.parts import attachment, text_of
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
    role_at = (mapping["role"], "role") if "role" in mapping else ("role", "type")
    content_at = (mapping["content"], "content") if "content" in mapping else ("content", "text", "parts")
    messages: list[Message] = []
    unanswered: list[tuple[Any, ToolRecord]] = []
    found = ((n, each) for n, item in enumerate(items, 1) for each in as_chat(item, pick_first(item, content_at)))
    for number, (item, content) in found:
        said = pick_first(item, role_at)
        if said is MISSING:
            raise ValueError(f"message {number} has no {role_at[0]}. Use --map role=PATH. Its fields: {outline(item)}")
        if (role := roles.get(as_text(said).strip().lower())) is None:
            raise ValueError(f"message {number} has the role {said!r}. Use --map user=ROLE or --map assistant=ROLE")
        about = item if isinstance(item, dict) else {}
        calls = as_list(about.get("tool_calls") or about.get("function_call"))
        if content is MISSING and not calls:
            raise ValueError(f"message {number} has no text. Use --map content=PATH. Its fields: {outline(item)}")
        if role == "tool":
            _add_result(item, content, unanswered, messages)
            continue
        beside = [attachment(each) for each in as_list(about.get("attachments"))]
        files = list(beside)
        text = text_of(content, files) or as_text(about.get("refusal"))
        if text := "\n".join(filter(None, [text, *(file.mark for file in beside)])):
            message = _open_message(messages, role)
            message.text = text
            message.attachments += files
        for call in calls:
            message = _open_message(messages, role)
            message.tools.append(use := tool_use(call, message.attachments))
            unanswered.append((call.get("id") if isinstance(call, dict) else None, use))
    return messages


def tool_use(call: Any, files: list[Attachment]) -> ToolRecord:
    """From a name, `{name, arguments, result, ok}`, or OpenAI's `{function: {name, arguments}}`."""
    if isinstance(call, str):
        return ToolRecord(name=call)
    name = pick_first(call, ("function.name", "name"))
    if not isinstance(name, str) or not isinstance(call, dict):
        raise ValueError(f"a tool call has no name. Its fields: {outline(call)}")
    arguments = pick_first(call, ("function.arguments", "arguments", "args", "input"))
    arguments = None if arguments is MISSING else decoded(arguments)
    known = len(files)
    text = text_of(result := call.get("result"), files)
    result = decoded(text) if len(files) > known else result
    return ToolRecord(name=name, arguments=arguments, result=result, ok=call.get("ok") is not False)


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
    caller = next(message for message in reversed(messages) if any(each is use for each in message.tools))
    text = text_of(content, caller.attachments)
    use.result = decoded(text)
    use.ok = not (about.get("error") or about.get("status") == "error" or text.startswith("Error"))
