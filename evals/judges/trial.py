"""Tries a judge on single traces, showing all that goes in and comes out."""

from pydantic import BaseModel

from evals.judges.asking import NO_MODEL, Judge
from evals.judges.material import unreadable
from evals.report.terminal import say
from evals.runs import find_run
from evals.trace import Judgement, Trace
from evals.workspace import Workspace
from supportpilot.engines.llm.chat import Message
from supportpilot.errors import InputError, NotFoundError

_EXPECTED = {"good": ["pass"], "bad": ["fail"], "incomplete": ["fail", "unscored"]}


class Trial(BaseModel):
    sample: str
    receives: list[Message]
    decided_by_code: bool
    says: Judgement
    as_expected: bool


def chosen_trace(workspace: Workspace, name: str | None, case_id: str) -> Trace:
    run = find_run(workspace.runs, name)
    run.require_readable()
    if trace := next((trace for trace in run.traces() if trace.case_id == case_id), None):
        return trace
    raise NotFoundError(f"The run {run.info.label} has no case {case_id!r}.")


def try_on(judge: Judge, kind: str, trace: Trace) -> Trial:
    if not judge.criteria(trace):
        raise InputError(f"{kind} has no rubric, so there is nothing to judge.")
    says = judge.ask(trace, judge.caller())
    return Trial(
        sample=kind,
        receives=judge.messages(trace),
        decided_by_code=unreadable(trace, judge.file.reads) is not None,
        says=says,
        as_expected=bool(says.findings) and says.verdict in _EXPECTED.get(kind, [says.verdict]),
    )


def _readable(content: str | list[Message]) -> str:
    """A file is shown as its type and size. `--json` has its bytes."""
    if isinstance(content, str):
        return content
    return "\n".join(part["text"] if "text" in part else _described(part) for part in content)


def _described(part: Message) -> str:
    url = part["file"]["file_data"] if part["type"] == "file" else part["image_url"]["url"]
    media_type, _, data = url.removeprefix("data:").partition(";base64,")
    return f"({media_type}, {len(data.rstrip('=')) * 3 // 4:,} bytes, sent as {part['type']})"


def print_trial(judge: Judge, trials: list[Trial]) -> None:
    for trial in trials:
        say(f"=== {trial.sample} ===", "bold")
        for message in trial.receives:
            say(
                f"--- {judge.name} {'would receive' if trial.decided_by_code else 'receives'} ({message['role']})",
                "bold",
            )
            say(_readable(message["content"]))
        say(f"--- {'code decides, without a call' if trial.decided_by_code else f'{judge.name} says'}", "bold")
        for finding in trial.says.findings:
            say(f"{finding.criterion}: {finding.critique}\n  → {finding.grade.replace('_', ' ')}")
        say(f"Verdict: {trial.says.verdict}{'' if trial.says.findings else f' ({trial.says.reason})'}\n", "bold")
    say(f"Model: {judge.model or f'none; {NO_MODEL}'}. Rule: {judge.file.rule}")
    for trial in trials:
        expected = " or ".join(_EXPECTED.get(trial.sample, ["a readable verdict"]))
        remark = "" if trial.as_expected else f", where the judge should give {expected}"
        say(f"{trial.sample}: {trial.says.verdict}{remark}.", "green" if trial.as_expected else "red")
