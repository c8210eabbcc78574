"""A judge is a small YAML file. A project's `evals/criteria/NAME.yaml` adds one, or replaces ours of that name."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator

from evals.attachments import MAX_BYTES, Attachment
from evals.case import Case, Expect
from evals.checks.judged import RUBRIC
from evals.suite.loading import YAML, TextLoader, scenario_files
from evals.trace import Facts, Message, Trace
from supportpilot.errors import InputError, NotFoundError
from supportpilot.fields import AnyCase, Id
from supportpilot.files import parse_yaml, read_text, validated
from supportpilot.tickets import Body, now
from supportpilot.turn import ToolRecord

_OURS = Path(__file__).parent / "criteria"


class Sample(BaseModel, extra="forbid"):
    ticket: Body
    reply: Body
    evidence: list[str] | None = None
    tools: list[ToolRecord] | None = None
    rubric: list[Body] = []
    attachments: list[Path] = []
    """Pictures and PDFs that the agent read. In a file, they are relative to it."""

    def trace(self, name: str) -> Trace:
        case = Case(id=name, scenario=name, date=now().date(), body=self.ticket, expect=Expect(rubric=self.rubric))
        trace = Trace.of(case)
        reply = Message(role="assistant", text=self.reply, tools=self.tools or [])
        reply.attachments = [_attachment(path) for path in self.attachments]
        trace.messages = [Message(role="user", text=self.ticket), reply]
        trace.facts = Facts(evidence=self.evidence, tools=None if self.tools is None else [t.name for t in self.tools])
        return trace


def _attachment(path: Path) -> Attachment:
    try:
        with path.open("rb") as file:
            return Attachment.of(file.read(MAX_BYTES + 1), path.name)
    except OSError as error:
        raise InputError(f"Cannot read the sample's attachment {path}: {error.strerror}.") from error


class JudgeFile(BaseModel, extra="forbid"):
    format: Annotated[Literal[1], BeforeValidator(int)] = 1
    about: str = ""
    reads: Annotated[Literal["conversation", "evidence", "trajectory"], AnyCase] = "evidence"
    criteria: dict[Id, Body] = {}
    partly_met: Annotated[Literal["fail", "pass"], AnyCase] = "fail"
    enabled: bool = True
    samples: dict[Literal["good", "bad", "incomplete"], Sample] = {}
    """For `try-judge` alone. They are in no prompt."""

    @property
    def rule(self) -> str:
        failing = "not met or only partly met" if self.partly_met == "fail" else "not met"
        return f"Fail if any criterion is {failing}; else unscored if any is cannot tell; else pass."


def load_judges(folder: Path, names: Sequence[str] = ()) -> dict[str, JudgeFile]:
    """Those named, or else all that are enabled."""
    paths = {path.stem: path for path in [*scenario_files(_OURS), *scenario_files(folder, YAML)]}
    if unknown := set(names) - set(paths):
        raise NotFoundError(f"There is no judge {min(unknown)!r}. Judges: {', '.join(paths)}.")
    judges = {name: _read(paths[name]) for name in names or paths}
    return {name: judge for name, judge in judges.items() if names or judge.enabled}


def _read(path: Path) -> JudgeFile:
    if not re.fullmatch(r"[\w-]{1,60}", path.stem):
        raise InputError(f"{path}: a judge is named by its file. Use letters, digits and dashes.")
    judge = validated(JudgeFile, parse_yaml(read_text(path), path, TextLoader) or {}, path)
    if path.stem == RUBRIC and judge.criteria:
        raise InputError(f"{path}: this judge takes its criteria from each case. Give yours another name.")
    if path.stem != RUBRIC and judge.enabled and not judge.criteria:
        raise InputError(f"{path} has no criteria, so it could fail nothing. Add `criteria: {{name: what must hold}}`.")
    for sample in judge.samples.values():
        sample.attachments = [path.parent / each for each in sample.attachments]
    return judge
