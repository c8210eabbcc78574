"""Labels: whether a trace could go to the customer, and who said so. They are committed, with a copy of the trace."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from filelock import FileLock
from pydantic import BaseModel, Field, StringConstraints

from evals.analysis.first_step import Layer, Step, first_failing_step, layer_of
from evals.analysis.privacy import anonymised
from evals.analysis.verdicts import code_failures
from evals.grading import Score
from evals.history.journal import Journal
from evals.runs import Run
from evals.trace import Trace
from evals.workspace import parsed_json, write_whole
from supportpilot.errors import InputError, NotFoundError
from supportpilot.files import fingerprint, read_text, validated
from supportpilot.tickets import now

Answer = Literal["pass", "fail"]
_LONGEST_NOTE = 10_000


class Labeller(BaseModel, frozen=True):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
    is_model: bool = False

    def __str__(self) -> str:
        return f"{self.name} (a model)" if self.is_model else self.name


class Label(BaseModel):
    format: Literal[1] = 1
    trace: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")]
    """See `trace_id`."""
    case_id: str
    verdict: Answer
    note: Annotated[str, StringConstraints(strip_whitespace=True)] = ""
    """The first thing that went wrong."""
    by: Labeller
    at: datetime = Field(default_factory=now)
    run: str
    trial: int = 0
    tags: list[str] = []
    failed_checks: list[str] = []
    """Code checks only."""
    step: Step = "draft"
    """The first that failed."""
    step_layer: Layer = "prompt"

    @property
    def run_label(self) -> str:
        return self.run.split("-", 3)[-1]

    @property
    def is_finding(self) -> bool:
        """Something is to be fixed: the agent, or a check that failed a good reply."""
        return self.verdict == "fail" or bool(self.failed_checks)

    @property
    def layer(self) -> Layer:
        return self.step_layer if self.verdict == "fail" else "case"

    @property
    def gist(self) -> str:
        """The note, or else what the checks said."""
        good = "A good reply failed" if self.verdict == "pass" else "Failed"
        return self.note or (f"{good} {', '.join(self.failed_checks)}" if self.failed_checks else "")


class Kept(BaseModel):
    """A labelled trace, for those who lack its run."""

    format: Literal[1] = 1
    trace: Trace
    score: Score


class _Noted(BaseModel):
    """A note that quotes a personal detail gets the same stand-in as the trace."""

    kept: Kept
    note: str


def check_note(note: str, place: str) -> None:
    if len(note) > _LONGEST_NOTE:
        raise InputError(f"The note on {place} has over {_LONGEST_NOTE:,} characters.")


def trace_id(run: Run, score: Score) -> str:
    return fingerprint(run.id, score.case_id, score.trial)


@contextmanager
def changing(records: Path) -> Iterator[None]:
    """One thread or process at a time changes the labels and failure types."""
    try:
        records.mkdir(parents=True, exist_ok=True)
        with FileLock(records / ".lock"):
            for name, line in ((".gitignore", ".lock\n"), (".gitattributes", "labels.jsonl merge=union\n")):
                if not (records / name).exists():
                    write_whole(records / name, line)
            yield
    except OSError as error:
        raise InputError(f"Cannot write in {records}: {error.strerror}.") from error


class Labels:
    """`labels.jsonl` only grows, so nothing is overwritten and branches merge."""

    def __init__(self, records: Path) -> None:
        self.records = records
        self.path = records / "labels.jsonl"
        self._journal = Journal(self.path, Label)
        self._known: tuple[list[Label], dict[str, Label]] = [], {}

    def standing(self) -> dict[str, Label]:
        """By trace id, in the order first labelled: a person's latest label, or else a model's. Do not change it."""
        known, standing = self._known
        if (labels := self._journal.read()) is not known:
            standing = {}
            for label in labels:
                other = standing.get(label.trace)
                if not other or (not label.by.is_model, label.at) >= (not other.by.is_model, other.at):
                    standing[label.trace] = label
            self._known = labels, standing
        return standing

    def kept(self, trace: str) -> Kept:
        """Without other customers' data. A real customer's personal details are replaced."""
        if trace not in self.standing() or not (path := self._copy(trace)).exists():
            raise NotFoundError(f"{self.records} holds no labelled trace {trace!r}.")
        return parsed_json(Kept, read_text(path), path)

    def give(self, run: Run, score: Score, verdict: Answer, note: str, by: Labeller) -> Label:
        return self.give_all(run, [(score, verdict, note)], by)[0]

    def give_all(self, run: Run, answers: Sequence[tuple[Score, Answer, str]], by: Labeller) -> list[Label]:
        """On disk when it returns. If one is wrong, none is saved."""
        run.require_readable()
        for score, _, note in answers:
            check_note(note, score.case_id)
        labels = []
        for score, verdict, note in answers:
            trace, id_ = run.trace(score), trace_id(run, score)
            named = [*(turn.account for turn in trace.turns), *(trace.facts.others or [])]
            trace.facts.others = None
            for message in [] if trace.case else trace.messages:
                message.attachments = [file.withheld for file in message.attachments]
            noted = _Noted(kept=Kept(trace=trace, score=score), note=note)
            noted = noted if trace.case else anonymised(noted, named)
            if not self._copy(id_).exists():
                write_whole(self._copy(id_), noted.kept.model_dump_json(indent=1) + "\n")
            about = {"trace": id_, "run": run.id, "verdict": verdict, "note": noted.note, "by": by}
            labels.append(validated(Label, about | _described(trace, score), score.case_id))
        self._append(labels)
        return labels

    def revise(self, label: Label, verdict: Answer, note: str, by: Labeller) -> None:
        """Needs no run."""
        check_note(note, label.case_id)
        changes = {"verdict": verdict, "note": note, "by": by, "at": now()}
        self._append([validated(Label, dict(label) | changes, label.case_id)])

    def _append(self, labels: Sequence[Label]) -> None:
        with changing(self.records):
            self._journal.add(*labels)

    def _copy(self, trace: str) -> Path:
        return self.records / "labelled" / f"{trace}.json"


def _described(trace: Trace, score: Score) -> dict[str, Any]:
    """What counting and ranking need, so that they open no trace."""
    step = first_failing_step(trace, score)
    return {
        "case_id": score.case_id,
        "trial": score.trial,
        "tags": score.tags,
        "failed_checks": list(code_failures(score)),
        "step": step,
        "step_layer": layer_of(step, trace),
    }
