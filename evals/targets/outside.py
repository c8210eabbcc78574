"""Somebody else's agent as a target."""

import uuid
from pathlib import Path

from evals.case import Case
from evals.runs import Identity, checked_label
from evals.targets.base import OutageError, crash_detail
from evals.targets.channel import AgentError, Channel
from evals.targets.observing import observe
from evals.targets.secrets import Secrets
from evals.targets.spec import Spec, read_spec
from evals.trace import Breakdown, Message, Trace
from supportpilot.errors import InputError, SettingsError
from supportpilot.files import fingerprint
from supportpilot.text.normalize import storable

_SHOWN_BY = {
    "category": "category",
    "retrieved": "retrieval_hit, citation_valid",
    "cited": "citation_valid, cites",
    "tools": "must_call, must_not_call",
    "refunds": "refund_gate, refund_amount, refund_filed",
    "handed_off": "handoff, abstains, no_needless_handoff",
    "evidence": "judge:grounded",
}


class OutsideAgent:
    def __init__(self, path: Path, dotenv: Path) -> None:
        self._spec, self._secrets = read_spec(path), Secrets(dotenv)
        try:
            self._channel = _channel(self._spec, path.resolve().parent, self._secrets)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        self.concurrency = self._spec.concurrency or self._channel.concurrency
        # A hash alone: somebody may have typed a key into the file. Stored runs are matched by the entry's name.
        hashed = fingerprint(self._spec.model_dump(exclude={"concurrency", "timeout"}))
        self.identity = Identity(name=checked_label(self._spec.name or path.stem), fingerprints={"adapter": hashed})

    def play(self, case: Case, trace: Trace) -> None:
        scrubbed = self._secrets.scrubbed
        try:
            self._converse(case, trace)
        except OutageError as outage:
            raise OutageError(scrubbed(str(outage)), outage.retry_after) from None
        except SettingsError as error:
            raise SettingsError(scrubbed(str(error))) from None
        except Exception as error:
            detail = scrubbed(str(error) if isinstance(error, AgentError) else crash_detail(error))
            trace.error = Breakdown(kind="crash", detail=storable(detail)[:1000])

    def connection_test(self, case: Case) -> Trace:
        """One case, tried once."""
        trace = Trace.of(case)
        try:
            self.play(case, trace)
        except OutageError as outage:
            trace.error = Breakdown(kind="outage", detail=str(outage))
        if not trace.error and not any(reply.strip() for reply in trace.replies):
            trace.error = Breakdown(kind="crash", detail="the reply is empty")
        return trace

    def _converse(self, case: Case, trace: Trace) -> None:
        say = self._channel.conversation()
        about = {
            "conversation_id": str(uuid.uuid4()),
            "subject": case.subject,
            "email": case.sender,
            "date": case.date.isoformat(),
            "customer": case.customer.model_dump(mode="json") if case.customer else None,
        }
        for body in case.messages:
            trace.messages.append(Message(role="user", text=body))
            so_far = [{"role": message.role, "content": message.text} for message in trace.messages]
            answer = say(about | {"message": body, "messages": so_far})
            observe(self._secrets.scrubbed(answer), self._spec.response, trace)


def observability(trace: Trace) -> list[str]:
    """A line for each thing that the agent's answers did not show."""
    unseen = (field for field in _SHOWN_BY if getattr(trace.facts, field) is None)
    return [f"Its answers show no {field}. Unscored: {_SHOWN_BY[field]}." for field in unseen]


def _channel(spec: Spec, folder: Path, secrets: Secrets) -> Channel:
    if spec.http:
        from evals.targets.over_http import HttpChannel

        return HttpChannel(spec.http, spec.timeout, secrets)
    from evals.targets.on_machine import CommandChannel, PythonChannel

    if spec.python:
        return PythonChannel(spec.python, folder, spec.timeout, secrets)
    return CommandChannel(spec, folder, secrets)
