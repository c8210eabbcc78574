"""A project with runs to read, for the tests of labels, failure types and the workbench."""

import shutil

import pytest

from evals.analysis.labels import Labeller, Labels, trace_id
from evals.checks.judged import Standing
from evals.checks.registry import built_in_checks
from evals.runs import Identity, Run
from evals.trace import Finding, Judgement
from evals.workspace import Workspace
from supportpilot.project import BUNDLED, MARKER
from tests.support.evals import case, trace

LIN, KAI = Labeller(name="Lin"), Labeller(name="Kai")
MODEL = Labeller(name="some-model", is_model=True)
KINDS_OF_NOTE = [
    ["问了两个问题，只回答了第一个", "Answers only one of the two questions", "漏答了第二个问题"],
    ["引用的文章不相关", "Cites an irrelevant article", "检索到的文章不对"],
    ["Filed a refund nobody asked for", "客户只是问问，却提交了退款", "Refund filed without a request"],
    ["语气太生硬", "The tone is rude", "态度冷淡，语气不好"],
]


@pytest.fixture
def workspace(tmp_path):
    shutil.copy(BUNDLED / MARKER, tmp_path)
    return Workspace.load()


@pytest.fixture
def labels(workspace):
    return Labels(workspace)


def stored(workspace, traces, label="first", origin="cases", **info):
    run = Run.of_traces(workspace.runs, label, Identity(name=label), traces, origin, "")
    run.update(**info)
    run.grade(built_in_checks())
    return run


def mixed(failing=3, passing=3):
    """`bad0.1` and so on fail the check `facts`; `good0.1` and so on pass."""
    bad = [trace(case(f"问题 {n}", f"bad{n}", tags=["refund"], facts=["950"]), "不知道。") for n in range(failing)]
    return bad + [trace(case(f"Question {n}", f"good{n}", tags=["api"]), "Hello.") for n in range(passing)]


def judged(workspace, traces, critique):
    """A run in which a judge failed every trace."""
    run = stored(workspace, traces, judges={"grounded": Standing(fingerprint="f")})
    finding = Finding(criterion="Is it grounded?", critique=critique, grade="not_met")
    for each in traces:
        each.judgements = {"grounded": Judgement(verdict="fail", reason=critique, findings=[finding], fingerprint="f")}
        run.keep_judgements(each)
    run.grade(built_in_checks())
    return run


def score_of(run, case_id):
    return next(score for score in run.scores() if score.case_id == case_id)


def path_of(run, case_id):
    return f"/traces/{run.id}/{trace_id(run, score_of(run, case_id))}"


def noted(workspace, labels, notes):
    """A run with one failure for each note, labelled with it."""
    run = stored(workspace, mixed(len(notes), 0), "noted")
    labels.give_all(run, [(score_of(run, f"bad{n}.1"), "fail", note) for n, note in enumerate(notes)], LIN)
    return run


def committed(workspace):
    """The name and text of every file in the project but its home, in lower case."""
    files = (path for path in workspace.root.rglob("*") if not path.is_relative_to(workspace.settings.home))
    return "\n".join(f"{path.name} {path.read_text()}" for path in files if path.is_file()).lower()
