"""Investigating by a capped loop in which the model picks the tools. The tools' own guards still decide."""

import inspect
import json

from supportpilot.engines.llm.chat import OVER_BUDGET, Caller, Message, ToolRequest
from supportpilot.engines.llm.client import ChatClient
from supportpilot.engines.llm.prompts import masked
from supportpilot.errors import EngineError
from supportpilot.reply.evidence import tool_result
from supportpilot.tools import TOOLS, Toolbox
from supportpilot.work import Work


def _schema(name: str) -> Message:
    tool = getattr(Toolbox, name)
    _, *parameters = inspect.signature(tool).parameters.values()
    arguments = {
        "type": "object",
        "properties": {parameter.name: {"type": "string"} for parameter in parameters},
        "required": [parameter.name for parameter in parameters if parameter.default is parameter.empty],
    }
    return {"type": "function", "function": {"name": name, "description": tool.__doc__, "parameters": arguments}}


SCHEMAS = [_schema(name) for name in TOOLS]


def run_tool_loop(client: ChatClient, caller: Caller, messages: list[Message], work: Work, rounds: int) -> None:
    for _ in range(rounds):
        completion = client.tools(caller, messages, SCHEMAS)
        if not completion.tool_requests:
            _do_what_was_left_out(work)
            return
        # Ids of our own, as the provider's are random and would defeat the cache.
        numbered = enumerate(completion.tool_requests, len(work.tools.records))
        requests = {f"call{number:05}": request for number, request in numbered}
        calls = [_wire_format(id_, request) for id_, request in requests.items()]
        messages.append({"role": "assistant", "content": completion.text, "tool_calls": calls})
        messages += [{"role": "tool", "tool_call_id": id_, "content": _run(r, work)} for id_, r in requests.items()]
    raise EngineError(OVER_BUDGET, f"The model was still calling tools after limits.tool_rounds ({rounds}).")


def _wire_format(id_: str, request: ToolRequest) -> Message:
    function = {"name": request.name, "arguments": json.dumps(request.arguments or {}, ensure_ascii=False)}
    return {"id": id_, "type": "function", "function": function}


def _run(request: ToolRequest, work: Work) -> str:
    # Broken arguments are never guessed at. The attempt is refused, and recorded like any other.
    record = work.tools.call(request.name, {"invalid_json": ""} if request.arguments is None else request.arguments)
    return masked(tool_result(record)) if record.ok else f"Refused: {masked(record.result)}"


def _do_what_was_left_out(work: Work) -> None:
    """The rules' verdict and a change of mind never depend on the model's diligence. Nothing is filed here."""
    tools = work.tools
    if work.choice and (chosen := work.choice.item) and chosen not in tools.assessments:
        tools.call("check_refund_eligibility", {"invoice_id": chosen})
    for invoice_id in set(tools.may_withdraw) - {request.invoice_id for request in tools.withdrawn}:
        tools.call("withdraw_refund_request", {"invoice_id": invoice_id})
    searched = any(record.name == "search_past_tickets" and record.ok for record in tools.records)
    if work.customer and work.has_issue("own_tickets") and not searched:
        tools.call("search_past_tickets")
