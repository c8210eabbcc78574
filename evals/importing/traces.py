"""Turns records into traces, and those into a run. One bad record stops the whole import."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from evals.attachments import Attachment
from evals.importing.formats import listed_messages
from evals.importing.json_paths import MISSING, as_list, as_text, decoded, outline, pick, pick_first
from evals.importing.messages import read_messages
from evals.importing.observations import add_observed_tools
from evals.importing.parts import text_of
from evals.importing.records import USUAL_PATHS, Record, paths_of, read_records
from evals.trace import Message, Trace
from supportpilot.errors import InputError, describe
from supportpilot.files import fingerprint
from supportpilot.turn import Usage

FIELDS = ("records", *USUAL_PATHS, "role", "content", "user", "assistant", "tool")
_WORDS = dict.fromkeys(("true", "yes", "pass", "passed"), 1.0) | dict.fromkeys(("false", "no", "fail", "failed"), 0.0)


def parse_mapping(pairs: Sequence[str]) -> dict[str, str]:
    mapping = {}
    for pair in pairs:
        field, _, path = (part.strip() for part in pair.partition("="))
        if field.lower() not in FIELDS or not path:
            raise InputError(f"--map {pair} is not FIELD=PATH with a known field. Fields: {', '.join(FIELDS)}.")
        mapping[field.lower()] = path
    return mapping


class Importer:
    def __init__(self, mapping: Mapping[str, str]) -> None:
        self._mapping = mapping
        self.sources: dict[str, str] = {}
        """Where each field was found."""

    def read(self, path: Path) -> list[Trace]:
        traces: dict[tuple[str, int], Trace] = {}
        seen: Counter[str] = Counter()
        first = None
        for record in read_records(path, self._mapping):
            first = first or record
            try:
                trace = self._trace(record, seen)
            except ValueError as error:
                cause = describe(error) if isinstance(error, ValidationError) else error
                raise InputError(f"{record.place}: {cause}.") from error
            if traces.setdefault(trace.key, trace) is not trace:
                raise InputError(f"{record.place}: trial {trace.trial} of {trace.case_id} is there twice.")
            seen[trace.case_id] += 1
        if first is None:
            raise InputError(f"{path} holds no conversation.")
        if absent := [field for field in self._mapping if field in USUAL_PATHS and field not in self.sources]:
            raise InputError(f"No record has {self._mapping[absent[0]]}. The first has: {outline(first.content)}.")
        return list(traces.values())

    def _trace(self, record: Record, seen: Counter[str]) -> Trace:
        items, messages = self._conversation(record)
        files: list[Attachment] = []
        system = text_of(self._field(record, "system"), files)
        if system and messages[0].role != "system":
            messages.insert(0, Message(role="system", text=system, attachments=files))
        # Not by position, or a comparison would pair conversations that have nothing in common.
        id_ = as_text(self._field(record, "id")) or fingerprint([m.text for m in messages if m.role == "user"])[:10]
        trial, reward, tags = self._number(record, "trial"), self._number(record, "reward"), self._field(record, "tags")
        if reward is not None and reward > 1 + 1e-6:
            raise ValueError(f"the reward {reward:g} is over 1. Say which values pass, as in --map 'reward=stars=4|5'")
        tags = tags.replace(";", ",").split(",") if isinstance(tags, str) else as_list(tags)
        trace = Trace(
            case_id=id_,
            scenario=as_text(self._field(record, "scenario")) or id_,
            trial=seen[id_] if trial is None else int(trial),
            tags=[name for tag in tags if (name := as_text(tag).strip())],
            messages=messages,
            reward=reward,
            seconds=self._number(record, "seconds"),
            usage=_usage(items, self._number(record, "cost")),
        )
        observed = add_observed_tools(messages, pick(record.content, "observations"))
        # A request and its response that show no call may only be leaving them out.
        if items or observed or any(message.tools for message in messages):
            trace.facts.tools = [use.name for m in messages if m.role == "assistant" for use in m.tools]
        if (evidence := self._field(record, "evidence")) is not None:
            trace.facts.evidence = [text_of(each, messages[-1].attachments) for each in as_list(decoded(evidence))]
        return trace

    def _conversation(self, record: Record) -> tuple[list[Any], list[Message]]:
        """The record's own list of messages, if it has one, and all its messages as we keep them."""
        listed = None if "input" in self._mapping else decoded(self._field(record, "messages"))
        if listed is not None and not isinstance(listed, list):
            raise ValueError("its messages are not a list. Use --map messages=PATH")
        items = listed or self._side(record, "input", "user")
        messages = read_messages(items, self._mapping)
        if not messages and self._has(record, "input"):
            raise ValueError("the customer's message is empty. Remove this record if it is no conversation")
        if not messages:
            raise ValueError(
                "it holds no conversation. Use --map messages=PATH, or --map input=PATH --map output=PATH. "
                f"Its fields: {outline(record.content)}"
            )
        if messages[-1].role == "assistant" and messages[-1].text and listed:
            return listed, messages
        if not listed and messages[-1].role == "user" and not self._has(record, "output"):
            raise ValueError(f"it has no reply. Use --map output=PATH. Its fields: {outline(record.content)}")
        # A log of requests and responses keeps the last reply apart. A graph's output begins with its input again.
        reply = self._side(record, "output", "assistant")
        whole = any(message.role == "user" for message in read_messages(reply, self._mapping))
        return listed or [], read_messages(reply if whole else [*items, *reply], self._mapping)

    def _side(self, record: Record, field: str, role: str) -> list[Any]:
        """The messages of a request, or of its response."""
        if (items := listed_messages(value := self._field(record, field), role)) is not None:
            return items
        if field not in self._mapping:
            fields = outline(decoded(value))
            raise ValueError(
                f"its {field} is an object. Say where the text is with --map {field}=PATH. It holds: {fields}"
            )
        return [{"role": role, "content": value}]

    def _has(self, record: Record, field: str) -> bool:
        return pick_first(record.content, paths_of(field, self._mapping)) is not MISSING

    def _field(self, record: Record, field: str) -> Any:
        holders = (record.content, record.around) if field == "system" else (record.content,)
        for holder in holders:
            for path in paths_of(field, self._mapping):
                if (found := pick(holder, path)) is not MISSING:
                    self.sources.setdefault(field, path)
                    return found
        return None

    def _number(self, record: Record, field: str) -> float | None:
        if not (text := as_text(self._field(record, field)).strip().lower()):
            return None
        try:
            # No reward has thousands, so its comma is a decimal one.
            number = float(_WORDS.get(text, text.replace(",", ".")) if field == "reward" else text)
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise ValueError(f"the {field} {text[:40]!r} is not a number such as 1 or 0.5")
        return number


def _usage(items: list[Any], cost: float | None) -> Usage | None:
    """The agent's own calls: a simulated customer has usage too."""
    calls = [i["usage"] for i in items if pick(i, "role") == "assistant" and isinstance(pick(i, "usage"), dict)]
    if not calls and cost is None:
        return None
    read, written = (
        sum(count for call in calls if isinstance(count := call.get(name), int))
        for name in ("prompt_tokens", "completion_tokens")
    )
    # Loggers write 0 for a model whose price they do not know.
    cost = None if calls and not cost else cost
    return Usage(model_calls=len(calls), input_tokens=read, output_tokens=written, cost=cost)
