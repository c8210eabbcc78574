"""Investigating by a capped loop in which the model picks the tools. The tools' own guards still decide."""

from supportpilot.actions.tools import Tool, Toolbox
from supportpilot.engines.llm.chat import OVER_BUDGET, Caller, Message, ToolRequest
from supportpilot.engines.llm.client import ChatClient
from supportpilot.engines.llm.prompts import masked
from supportpilot.errors import EngineError
from supportpilot.reply.evidence import tool_result


def tool_schema(tool: Tool) -> Message:
    arguments = {
        "type": "object",
        "properties": {tool.argument: {"type": "string"}} if tool.argument else {},
        "required": [tool.argument] if tool.argument and tool.required else [],
    }
    return {
        "type": "function",
        "function": {"name": tool.name, "description": tool.description, "parameters": arguments},
    }


def run_tool_loop(client: ChatClient, caller: Caller, messages: list[Message], tools: Toolbox, rounds: int) -> None:
    schemas = list(map(tool_schema, tools.tools.values()))
    for _ in range(rounds):
        completion = client.tools(caller, messages, schemas)
        if not completion.tool_requests:
            return
        # Ids of our own, as the provider's are random and would defeat the cache.
        numbered = enumerate(completion.tool_requests, len(tools.records))
        requests = {f"call{number:05}": request for number, request in numbered}
        calls = [request.as_sent(id_) for id_, request in requests.items()]
        messages.append({"role": "assistant", "content": completion.text, "tool_calls": calls})
        messages += [{"role": "tool", "tool_call_id": id_, "content": _run(r, tools)} for id_, r in requests.items()]
    raise EngineError(OVER_BUDGET, f"The model was still calling tools after limits.tool_rounds ({rounds}).")


def _run(request: ToolRequest, tools: Toolbox) -> str:
    # Broken arguments are never guessed at. The attempt is refused, and recorded like any other.
    record = tools.call(request.name, {"invalid_json": ""} if request.arguments is None else request.arguments)
    return masked(tool_result(record)) if record.ok else f"Refused: {masked(record.result)}"
