"""Langfuse keeps a trace's tool calls apart from its input and output, as observations."""

from itertools import takewhile
from typing import Any

from evals.importing.json_paths import as_list, as_text, decoded, pick
from evals.importing.messages import tool_use
from evals.trace import Message


def add_observed_tools(messages: list[Message], observations: Any) -> bool:
    """Gives them to the last reply, unless its messages showed them already. Returns whether there are any."""
    found = [each for each in as_list(decoded(observations)) if pick(each, "type") in ("TOOL", "tool")]
    last_turn = takewhile(lambda message: message.role == "assistant", reversed(messages))
    if not found or any(message.tools for message in last_turn):
        return bool(found)
    if messages[-1].role != "assistant":
        messages.append(Message(role="assistant"))
    for each in sorted(found, key=lambda each: as_text(each.get("startTime") or each.get("start_time"))):
        call = each | {"result": decoded(each.get("output")), "ok": each.get("level") != "ERROR"}
        messages[-1].tools.append(tool_use(call, messages[-1].attachments))
    return True
