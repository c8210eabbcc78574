"""A run on disk: `run.json`, the traces as they were appended, and their scores."""

import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field

from evals.case import Case, Split
from evals.checks.base import Check
from evals.checks.judged import Judged, Standing
from evals.checks.registry import checks_hash
from evals.grading import Score, grade
from evals.trace import Judgement, Trace
from evals.workspace import parsed_json, write_whole
from supportpilot.errors import InputError, NotFoundError, RefusedError
from supportpilot.files import fingerprint, read_text
from supportpilot.tickets import now
from supportpilot.versions import Version

_LABEL = re.compile(r"\w[\w.+@=-]{0,59}")
Origin = Literal["cases", "import", "live"]


class VersionRecord(BaseModel):
    """A version as it was. Its content is plain data, so that a run stays readable when the options change."""

    name: str
    id: str = ""
    parent: str | None = None
    change: str = ""
    aim: str = ""
    content: dict[str, Any]

    @classmethod
    def of(cls, version: Version) -> "VersionRecord":
        return cls(id=version.id, **version.model_dump(mode="json"))


class Identity(BaseModel):
    """Which agent ran."""

    name: str
    engine: str = "outside"
    version: VersionRecord | None = None
    model: dict[str, Any] = {}
    """The model and its parameters."""
    fingerprints: dict[str, str] = {}
    """Of the code, articles, training examples and whatever else decides its answers."""
    currency: str = "USD"

    @property
    def id(self) -> str:
        """Equal for two runs of the same agent. Renaming a version makes no new agent."""
        content = self.version.content if self.version else self.name
        return fingerprint(content, self.engine, self.model, self.fingerprints)

    @property
    def deterministic(self) -> bool:
        return self.engine == "local"


class RunInfo(BaseModel):
    format: Literal[1] = 1
    label: str
    split: Split = "dev"
    started: datetime = Field(default_factory=now)
    agent: Identity
    cases: int
    repeat: int = 1
    cases_hash: str = ""
    origin: Origin = "cases"
    source: str = ""
    """Where the cases or traces came from, unless from the project's own suite."""
    whole: bool = False
    """Whether it is all of one split of the project's own suite."""
    checks_hash: str = ""
    checks: dict[str, Literal["invariant", "ordinary", "advisory"]] = {}
    judges: dict[str, Standing] = {}
    """The model judges that were asked, as they stood then."""
    finished: bool = False
    outages: int = 0
    revealed: bool = False
    """Whether somebody has asked to read a test run's text."""

    @property
    def resumable(self) -> bool:
        return not self.finished or self.outages > 0

    @property
    def counting_judges(self) -> dict[str, str]:
        """With their fingerprints."""
        return {name: standing.fingerprint for name, standing in self.judges.items() if standing.counts}

    @property
    def is_whole_dev_run(self) -> bool:
        return self.whole and self.split == "dev" and not self.resumable


class _EditedCases(BaseModel):
    """Expectations and tags that were changed after the run. Traces themselves are never rewritten for that."""

    format: Literal[1] = 1
    cases: dict[str, Case] = {}


class _Judgements(BaseModel):
    format: Literal[1] = 1
    judgements: dict[str, Judgement]


class Run:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.id = folder.name
        self.info = parsed_json(RunInfo, read_text(folder / "run.json"), folder / "run.json")
        self._traces = folder / "traces.jsonl"
        self._last_scores: tuple[int, list[Score]] | None = None
        """With the hash of their text. A report and a comparison each ask for them, and parsing is slow."""

    @classmethod
    def create(cls, runs: Path, info: RunInfo) -> "Run":
        folder = runs / f"{info.started:%Y%m%d-%H%M%S-%f}-{checked_label(info.label)}"
        write_whole(folder / "traces.jsonl", "")
        write_whole(folder / "run.json", info.model_dump_json(indent=1))
        return cls(folder)

    @classmethod
    def of_traces(
        cls, runs: Path, label: str, agent: Identity, traces: Sequence[Trace], origin: Origin, source: str
    ) -> "Run":
        """Conversations that were held elsewhere, not yet graded."""
        trials = Counter(trace.case_id for trace in traces)
        cases, repeat = len(trials), min(trials.values())
        info = RunInfo(label=label, agent=agent, cases=cases, repeat=repeat, origin=origin, source=source)
        run = cls.create(runs, info)
        with run.appending() as append:
            for trace in traces:
                append(trace)
        return run

    @property
    def hidden(self) -> bool:
        """Show only counts of a hidden run: no trace, case id or reason."""
        return self.info.split == "test" and not self.info.revealed

    @property
    def is_private(self) -> bool:
        """Its conversations may be real customers'."""
        return self.info.origin != "cases"

    def require_readable(self) -> None:
        if self.hidden:
            label = self.info.label
            raise RefusedError(f"{label} is a test run. `supportpilot-eval reveal {label}` opens it, and records that.")

    def update(self, **changes: Any) -> None:
        self.info = self.info.model_copy(update=changes)
        write_whole(self.folder / "run.json", self.info.model_dump_json(indent=1))

    @contextmanager
    def appending(self) -> Iterator[Callable[[Trace], None]]:
        """Gives a function that saves a trace at once. One process at a time may hold it.

        A last line that a kill cut short is dropped first, and so are outages, which are to be tried again.
        """
        try:
            lock = FileLock(self.folder / "lock").acquire(blocking=False)
        except Timeout as error:
            raise RefusedError(f"The run {self.info.label} is already running in another process.") from error
        with lock:
            if self._traces.stat().st_size:
                self.update(finished=False)
                (self.folder / "scores.jsonl").unlink(missing_ok=True)
                draft = self._traces.with_suffix(".draft")
                with draft.open("wb") as kept:
                    kept.writelines(line for _, line in self._lines() if not self._parsed(line).is_outage)
                draft.replace(self._traces)
            with self._traces.open("ab") as file:

                def append(trace: Trace) -> None:
                    file.write(trace.model_dump_json().encode() + b"\n")
                    file.flush()

                yield append

    def drop_traces(self) -> None:
        write_whole(self._traces, "")

    def forget(self, traces: Sequence[Trace]) -> None:
        """The others keep their scores. A run with no others goes altogether."""
        gone = {trace.key for trace in traces}
        with FileLock(self.folder / "lock"):
            lines = {key: line for _, line in self._lines() if (key := self._parsed(line).key) not in gone}
            for trace in traces:
                self._judgements_of(trace).unlink(missing_ok=True)
            if (self.folder / "scores.jsonl").exists():
                offsets = dict(zip(lines, accumulate(map(len, lines.values()), initial=0), strict=False))
                kept = ((score, offsets.get((score.case_id, score.trial))) for score in self.scores())
                moved = (score.model_copy(update={"offset": offset}) for score, offset in kept if offset is not None)
                self._keep_scores(list(moved))
            write_whole(self._traces, b"".join(lines.values()).decode())
            self.update(cases=len({case_id for case_id, _ in lines}))
        if not lines:
            shutil.rmtree(self.folder)

    def traces(self) -> Iterator[Trace]:
        return (self._parsed(line) for _, line in self._lines())

    def mentions(self, words: Sequence[str]) -> bool:
        """Whether any trace holds one of these plain words anywhere, which is known without parsing them."""
        wanted = [word.encode() for word in words]
        return any(word in line for _, line in self._lines() for word in wanted)

    def trace(self, score: Score) -> Trace:
        """One trace, in the same time however long the run is."""
        with self._traces.open("rb") as file:
            file.seek(score.offset)
            return self._parsed(file.readline())

    def scores(self) -> list[Score]:
        path = self.folder / "scores.jsonl"
        if not path.exists():
            raise InputError(f"The run {self.info.label} was cut short. Repeat its command to resume it.")
        text = read_text(path)
        if not self._last_scores or self._last_scores[0] != hash(text):
            self._last_scores = hash(text), [parsed_json(Score, line, path) for line in text.split("\n") if line]
        return list(self._last_scores[1])

    def adopt(self, cases: Sequence[Case]) -> int:
        """Takes the expectations and tags of those cases whose ticket is unchanged. Returns how many differ."""
        current = {case.id: case for case in cases}
        edited = {
            case.id: case
            for trace in self.traces()
            if trace.case and (case := current.get(trace.case_id)) and case.ticket_hash == trace.case.ticket_hash
            if (case.expect_hash, case.tags) != (trace.case.expect_hash, trace.tags)
        }
        self._edited.cases |= edited
        write_whole(self.folder / "edited-cases.json", self._edited.model_dump_json())
        return len(edited)

    def keep_judgements(self, trace: Trace) -> None:
        """A file for each trace, so that traces never move and reading one stays quick."""
        write_whole(self._judgements_of(trace), _Judgements(judgements=trace.judgements).model_dump_json())

    def with_judges(self, checks: Sequence[Check]) -> list[Check]:
        return [*checks, *(Judged(name, standing) for name, standing in self.info.judges.items())]

    def grade(self, checks: Sequence[Check]) -> list[Score]:
        """Scores the stored traces, and stores the scores."""
        given, checks = checks, self.with_judges(checks)
        scores = [grade(self._parsed(line), checks, offset) for offset, line in self._lines()]
        scores.sort(key=lambda score: (score.scenario, len(score.case_id), score.case_id, score.trial))
        self._keep_scores(scores)
        graded = {(score.case_id, score.ticket_hash, score.expect_hash) for score in scores}
        finished = len(scores) >= self.info.cases * self.info.repeat
        self.update(
            checks={c.name: "advisory" if c.advisory else "invariant" if c.invariant else "ordinary" for c in checks},
            checks_hash=checks_hash([check for check in checks if check in given or not check.advisory]),
            cases_hash=fingerprint(sorted(graded)) if finished else self.info.cases_hash,
            finished=finished,
            outages=sum(score.error == "outage" for score in scores),
        )
        return scores

    def _keep_scores(self, scores: Sequence[Score]) -> None:
        text = "".join(f"{score.model_dump_json()}\n" for score in scores)
        write_whole(self.folder / "scores.jsonl", text)
        self._last_scores = hash(text), list(scores)

    @cached_property
    def _edited(self) -> _EditedCases:
        path = self.folder / "edited-cases.json"
        return parsed_json(_EditedCases, read_text(path), path) if path.exists() else _EditedCases()

    def _parsed(self, line: bytes) -> Trace:
        trace = parsed_json(Trace, line, self._traces)
        if case := self._edited.cases.get(trace.case_id):
            trace.case, trace.tags = case, case.tags
        if self.info.judges and (path := self._judgements_of(trace)).exists():
            trace.judgements = parsed_json(_Judgements, read_text(path), path).judgements
        return trace

    def _judgements_of(self, trace: Trace) -> Path:
        return self.folder / "judgements" / f"{fingerprint(*trace.key)}.json"

    def _lines(self) -> Iterator[tuple[int, bytes]]:
        offset = 0
        with self._traces.open("rb") as file:
            for line in file:
                if line.endswith(b"\n"):
                    yield offset, line
                offset += len(line)


def checked_label(label: str) -> str:
    if not _LABEL.fullmatch(label):
        raise InputError(f"{label!r} will not do as a name. Use up to 60 letters, digits, dots and dashes.")
    return label


def as_label(text: str) -> str:
    """The nearest that will do as a name."""
    return "-".join(_LABEL.findall(text))[:60] or "cases"


def all_runs(runs: Path) -> Iterator[Run]:
    """Newest first."""
    return (Run(path.parent) for path in sorted(runs.glob("*/run.json"), reverse=True))


def find_run(runs: Path, name: str | None = None, split: Split = "dev") -> Run:
    """By id, or the newest with that label, preferring `split`. With no name, the newest of `split`.

    Live runs come unasked, from cron, so one is the default only if there is no other.
    """
    labels, other = [], None
    for run in all_runs(runs):
        if not name and run.info.origin == "live" and split == "dev":
            other = other or run
            continue
        if name == run.id or ((not name or name == run.info.label) and run.info.split == split):
            return run
        other = other or (run if name == run.info.label else None)
        labels.append(run.info.label)
    if other:
        return other
    known = f"The latest are {', '.join(list(dict.fromkeys(labels))[:8])}." if labels else "There are no runs yet."
    raise NotFoundError(f"There is no run called {name!r}. {known}" if name else f"There is no {split} run yet.")
