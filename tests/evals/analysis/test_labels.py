import shutil
import subprocess
import sys

import pytest

from evals.analysis.first_step import first_failing_step, layer_of
from evals.analysis.labels import Labels
from evals.checks.registry import built_in_checks
from evals.grading import grade
from supportpilot.errors import InputError, RefusedError
from supportpilot.tickets import now
from supportpilot.turn import Reading, ToolRecord, Turn
from tests.support.evals import FULL_REFUND, case, trace
from tests.support.reviewing import KAI, LIN, MODEL, mixed, stored

WRITER = """
import sys
from pathlib import Path
from evals.analysis.labels import Labeller, Labels
from evals.runs import Run
from evals.workspace import Workspace
run, labels = Run(Path(sys.argv[1])), Labels(Workspace.load())
while True:
    for score in run.scores():
        print(labels.give(run, score, "fail", "错" * 3000, Labeller(name=sys.argv[2])).at.isoformat(), flush=True)
"""


@pytest.fixture
def run(workspace):
    return stored(workspace, mixed())


@pytest.fixture
def journal(workspace):
    return workspace.records / "labels.jsonl"


def test_a_persons_latest_label_stands_over_any_models(labels, journal, run):
    score = run.scores()[0]
    for by, stands in ((MODEL, MODEL), (LIN, LIN), (MODEL, LIN), (KAI, KAI)):
        id_ = labels.give(run, score, "fail", "", by).trace
        assert labels.standing()[id_].by == stands
    assert len(journal.read_text().splitlines()) == 4


def test_a_teammate_without_the_run_has_the_trace(workspace, labels, run):
    given = labels.give(run, run.scores()[0], "fail", "没说金额", LIN)
    shutil.rmtree(workspace.runs)
    kept = Labels(workspace).kept(given.trace)
    assert (kept.trace.replies, list(kept.score.failures), kept.trace.facts.others) == (["不知道。"], ["facts"], None)


def test_acknowledged_labels_survive_two_writers_being_killed(labels, journal, run):
    command = [sys.executable, "-c", WRITER, run.folder]
    writers = [subprocess.Popen([*command, name], stdout=subprocess.PIPE, text=True) for name in "ab"]
    try:
        acknowledged = [writer.stdout.readline().strip() for writer in writers for _ in range(15)]
    finally:
        for writer in writers:
            writer.kill()
            writer.communicate()
    labels.give(run, run.scores()[0], "pass", "", LIN)
    written = journal.read_text()
    assert all(at and at.removesuffix("+00:00") in written for at in acknowledged)
    assert len(labels.standing()) == 6


@pytest.mark.parametrize(("cut", "left"), [(1, 2), (40, 1)])
def test_a_torn_line_is_dropped_and_an_unended_one_kept(workspace, labels, journal, run, cut, left):
    first, second, third = run.scores()[:3]
    labels.give_all(run, [(first, "fail", "一"), (second, "fail", "二")], LIN)
    journal.write_bytes(journal.read_bytes()[:-cut])
    assert len(labels.standing()) == left
    labels.give(run, third, "fail", "三", LIN)
    assert len(labels.standing()) == len(Labels(workspace).standing()) == left + 1


def test_a_file_that_git_replaced_is_read_again_and_damage_is_placed(labels, journal, run):
    labels.give_all(run, [(score, "pass", "") for score in run.scores()], LIN)
    assert len(labels.standing()) == 6
    last = journal.read_text().splitlines()[-1]
    journal.write_text(f"\ufeff{last}\r\n")
    assert len(labels.standing()) == 1
    journal.write_text(f"{last}\n<<<<<<< HEAD\n")
    with pytest.raises(InputError, match="line 2"):
        labels.standing()


def test_nothing_is_saved_of_a_bad_batch_or_a_hidden_run(workspace, labels, run):
    first, second = run.scores()[:2]
    with pytest.raises(InputError, match="note"):
        labels.give_all(run, [(first, "fail", "ok"), (second, "fail", "x" * 10_001)], LIN)
    run.update(split="test")
    with pytest.raises(RefusedError):
        labels.give(run, first, "pass", "", LIN)
    assert not workspace.records.exists()


def test_a_reversed_verdict_leaves_its_type_and_a_repeated_one_stays(labels, run):
    first, second = run.scores()[:2]
    ids = [labels.give(run, score, "fail", "x", LIN).trace for score in (first, second)]
    with labels.types.editing() as taxonomy:
        taxonomy.assign(ids, "Vague", LIN)
    labels.give_all(run, [(first, "pass", ""), (second, "fail", "y")], KAI)
    labels.give(run, second, "pass", "", MODEL)
    assert labels.types.read().name_by_trace == {ids[1]: "Vague"}


@pytest.mark.parametrize(
    ("expect", "engine", "intent", "step", "layer"),
    [
        ({"category": "api", "articles": "KB-1", "facts": "9"}, "llm", "none", "classify", "prompt"),
        ({"category": "api"}, "local", "none", "classify", "code"),
        ({"articles": "KB-1", "facts": "9"}, "llm", "none", "retrieve", "retrieval"),
        ({"refund": FULL_REFUND}, "llm", "request", "act", "code"),
        ({"refund": FULL_REFUND}, "llm", "ask", "classify", "prompt"),
        ({"facts": "9"}, "llm", "none", "draft", "prompt"),
        ({}, "llm", "none", "draft", "prompt"),
    ],
)
def test_the_layer_follows_the_first_failing_step(expect, engine, intent, step, layer):
    made, reading = trace(case(**expect)), Reading(category="other", action="refund", intent=intent)
    made.turns = [Turn(ticket_id="T", at=now(), message="", language="zh", engine=engine, version="", reading=reading)]
    assert first_failing_step(made, grade(made, built_in_checks())) == step
    assert layer_of(step, made) == layer


def test_another_agents_failed_tool_call_points_to_its_prompt():
    made = trace(case())
    made.messages[-1].tools = [ToolRecord(name="book", ok=False)]
    assert first_failing_step(made, grade(made, built_in_checks())) == "act"
    assert layer_of("act", made) == "prompt"
