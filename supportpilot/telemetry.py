"""OpenTelemetry spans, made from a finished turn. They carry names, ids and figures, and never any text."""

import time
from functools import cache
from typing import TYPE_CHECKING, Any

from supportpilot.settings import Settings
from supportpilot.turn import ModelCall, Turn, Usage

if TYPE_CHECKING:
    from opentelemetry.trace import Span, Tracer


def export(settings: Settings, turn: Turn) -> None:
    """Does nothing unless an endpoint is set. Spans leave in the background, so a dead collector delays no reply."""
    if endpoint := settings.otel_exporter_otlp_endpoint:
        headers = settings.otel_exporter_otlp_headers
        tracer = _tracer(endpoint, headers.get_secret_value() if headers else "", settings.otel_service_name)
        _record(tracer, turn, settings.llm_currency)


@cache
def _tracer(endpoint: str, headers: str, service: str) -> "Tracer":
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor
    from opentelemetry.util.re import parse_env_headers

    url = f"{endpoint.rstrip('/').removesuffix('/v1/traces')}/v1/traces"
    exporter = OTLPSpanExporter(url, headers=dict(parse_env_headers(headers, liberal=True)), timeout=3)
    provider = TracerProvider(resource=Resource.create({"service.name": service}))
    provider.add_span_processor(BatchSpanProcessor(exporter, max_queue_size=16_384))
    return provider.get_tracer("supportpilot")


def _record(tracer: "Tracer", turn: Turn, currency: str) -> None:
    from opentelemetry.context import Context
    from opentelemetry.trace import StatusCode, set_span_in_context

    def span(name: str, parent: "Span | None", start: float, seconds: float, ok: bool, tags: dict[str, Any]) -> "Span":
        context = set_span_in_context(parent) if parent else Context()
        known = {key: value for key, value in tags.items() if value is not None}
        made = tracer.start_span(name, context, attributes=known, start_time=int(start * 1e9))
        if not ok:
            made.set_status(StatusCode.ERROR)
        made.end(int((start + seconds) * 1e9))
        return made

    root = span("turn", None, time.time() - turn.seconds, turn.seconds, True, _turn_tags(turn, currency))
    nodes = [(s.started, span(s.node, root, s.started, s.seconds, True, {})) for s in turn.steps]

    def node_at(moment: float) -> "Span":
        return next((node for started, node in reversed(nodes) if started <= moment), root)

    for tool in turn.tools:
        # A model may make up a name.
        name = tool.name if tool.ok or not str(tool.result).startswith("There is no such tool") else "unknown"
        tags = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name}
        span(f"execute_tool {name}", node_at(tool.started), tool.started, tool.seconds, tool.ok, tags)
    for call in turn.model_calls:
        if not call.replayed:
            span(f"chat {call.model}", node_at(call.started), call.started, call.seconds, True, _call_tags(call))


def _turn_tags(turn: Turn, currency: str) -> dict[str, Any]:
    usage = Usage.of([call for call in turn.model_calls if not call.replayed])
    ours = usage.model_dump() | {
        "currency": currency,
        "engine": turn.engine,
        "version": turn.version,
        "language": turn.language,
        "category": turn.reading.category if turn.reading else None,
        "handoff": turn.handoff.reason if turn.handoff else None,
        "sources": [source.id for source in turn.sources],
    }
    return {"session.id": turn.ticket_id} | {f"supportpilot.{name}": value for name, value in ours.items()}


def _call_tags(call: ModelCall) -> dict[str, Any]:
    return {
        "gen_ai.operation.name": "chat",
        "gen_ai.request.model": call.model,
        "gen_ai.usage.input_tokens": call.input_tokens,
        "gen_ai.usage.cache_read.input_tokens": call.cached_input_tokens,
        "gen_ai.usage.output_tokens": call.output_tokens,
        "gen_ai.usage.cost": call.cost,
    }
