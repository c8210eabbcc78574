"""OpenTelemetry spans, made from a finished turn. They carry names, ids and figures, and never any text."""

import os
import time
from contextlib import AbstractContextManager
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from supportpilot.settings import Settings
from supportpilot.turn import FAULTS, OUTAGE, ModelCall, Turn, Usage

if TYPE_CHECKING:
    from opentelemetry.trace import Span, Tracer

# OpenTelemetry's names. Any other host is known only to speak OpenAI's protocol.
_PROVIDERS = {
    ".anthropic.com": "anthropic",
    ".deepseek.com": "deepseek",
    ".generativelanguage.googleapis.com": "gcp.gemini",
    ".aiplatform.googleapis.com": "gcp.vertex_ai",
    ".openai.azure.com": "azure.ai.openai",
    ".groq.com": "groq",
    ".mistral.ai": "mistral_ai",
    ".x.ai": "x_ai",
}


def langsmith_if_asked(settings: Settings) -> AbstractContextManager[None]:
    """For every use of LangGraph or LangChain. They upload all text if a shell happens to set LANGSMITH_TRACING."""
    from langsmith import tracing_context

    # LangChain raises an error for this retired name whenever tracing is off.
    os.environ.pop("LANGCHAIN_TRACING", None)
    return tracing_context(enabled=settings.supportpilot_langsmith)


def export(settings: Settings, turn: Turn) -> None:
    """Does nothing unless an endpoint is set. Spans leave in the background, so a dead collector delays no reply."""
    if endpoint := settings.otel_exporter_otlp_endpoint:
        headers = settings.otel_exporter_otlp_headers
        tracer = _tracer(endpoint, headers.get_secret_value() if headers else "", settings.otel_service_name)
        _record(tracer, turn, settings)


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


def _record(tracer: "Tracer", turn: Turn, settings: Settings) -> None:
    from opentelemetry.context import Context
    from opentelemetry.trace import SpanKind, StatusCode, set_span_in_context

    def span(
        name: str, parent: "Span | None", start: float, seconds: float, error: str | None, tags: dict[str, Any]
    ) -> "Span":
        context = set_span_in_context(parent) if parent else Context()
        kind = SpanKind.CLIENT if "gen_ai.provider.name" in tags else SpanKind.INTERNAL
        tags = tags | {"session.id": turn.ticket_id, "error.type": error}
        known = {key: value for key, value in tags.items() if value is not None}
        made = tracer.start_span(name, context, kind, attributes=known, start_time=int(start * 1e9))
        if error:
            made.set_status(StatusCode.ERROR)
        made.end(int((start + seconds) * 1e9))
        return made

    fault = turn.handoff.reason if turn.handoff and turn.handoff.reason in FAULTS else None
    failed = next((step for step, then in pairwise(turn.steps) if fault and then.node == "handoff"), None)
    root = span("turn", None, time.time() - turn.seconds, turn.seconds, fault, _turn_tags(turn, settings.llm_currency))
    nodes = [
        (s.started, span(s.node, root, s.started, s.seconds, fault if s is failed else None, {})) for s in turn.steps
    ]

    def node_at(moment: float) -> "Span":
        return next((node for started, node in reversed(nodes) if started <= moment), root)

    for tool in turn.tools:
        # A model may make up a name.
        name = tool.name if tool.ok or not str(tool.result).startswith("There is no such tool") else "unknown"
        tags = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name}
        error = None if tool.ok else "refused"
        span(f"execute_tool {name}", node_at(tool.started), tool.started, tool.seconds, error, tags)
    answered = [call for call in turn.model_calls if failed and call.started >= failed.started]
    unusable = answered[-1] if answered and fault != OUTAGE else None
    for call in turn.model_calls:
        if not call.replayed:
            tags = _chat_tags(settings, call.model) | _usage_tags(call)
            error = fault if call is unusable else None
            span(f"chat {call.model}", node_at(call.started), call.started, call.seconds, error, tags)
    # A request that got no answer is in no turn's calls.
    if failed and not unusable and turn.engine == "llm" and failed.node != "retrieve":
        model = (settings.llm_small_model if failed.node == "classify" else None) or settings.llm_model
        start = answered[-1].started + answered[-1].seconds if answered else failed.started
        seconds = max(failed.started + failed.seconds - start, 0)
        span(f"chat {model}", node_at(failed.started), start, seconds, fault, _chat_tags(settings, model))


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
    return {f"supportpilot.{name}": value for name, value in ours.items()}


def _chat_tags(settings: Settings, model: str | None) -> dict[str, Any]:
    host = urlsplit(settings.llm_base_url or "").hostname or "api.openai.com"
    return {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": next((name for end, name in _PROVIDERS.items() if f".{host}".endswith(end)), "openai"),
        "gen_ai.request.model": model,
        "server.address": host,
    }


def _usage_tags(call: ModelCall) -> dict[str, Any]:
    return {
        "gen_ai.usage.input_tokens": call.input_tokens,
        "gen_ai.usage.cache_read.input_tokens": call.cached_input_tokens,
        "gen_ai.usage.output_tokens": call.output_tokens,
        "gen_ai.usage.cost": call.cost,
    }
