import subprocess
import sys
import threading

import pytest

from evals import runner
from evals.budget import Budget
from evals.report.summary import summarise
from evals.runner import Runner, open_run
from evals.runs import find_run
from evals.targets.base import OutageError
from supportpilot.errors import InputError, RefusedError, SettingsError
from supportpilot.project import BUNDLED
from supportpilot.turn import Usage
from tests.support.evals import Scripted, case, finished_run

CASES = [case(name=f"s{number}", facts="好") for number in range(12)]


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(runner, "_FIRST_PAUSE", 0.001)


def test_cases_run_at_the_same_time(tmp_path):
    together = threading.Barrier(4, timeout=30)
    target = Scripted(lambda *_: f"好 {together.wait()}")
    run = open_run(tmp_path, "a", target, CASES)
    Runner(target, 4).fill(run, CASES)
    assert [trace.error for trace in run.traces()] == [None] * 12


def test_a_crash_is_a_failure_that_stays_in_the_denominator(tmp_path):
    summary = summarise(finished_run(tmp_path, "a", Scripted(lambda of, _: {"s0": "好"}[of.scenario]), CASES[:3]))
    assert (summary.passed, summary.cases, summary.crashes, summary.checks["facts"].total) == (1, 3, 2, 3)
    assert "crash: KeyError at test_runner.py" in summary.failures[0].checks["completed"]


def test_a_rate_limit_is_waited_out(tmp_path):
    def limited(of, trace):
        if target.played.count(trace.key) < 3:
            raise OutageError("429", retry_after=0.002)
        return "好"

    target = Scripted(limited)
    assert summarise(finished_run(tmp_path, "a", target, CASES)).passed == 12


def test_an_outage_is_shown_as_one_and_tried_again_on_resuming(tmp_path):
    def down(of, _):
        if of.scenario != "s0":
            raise OutageError("503")
        return "好"

    out = Scripted(down)
    summary = summarise(finished_run(tmp_path, "a", out, CASES))
    assert (summary.passed, summary.outages, summary.pass_rate.total) == (1, 11, 12)
    assert len(out.played) < 30
    mended = Scripted(lambda *_: "好")
    again = summarise(finished_run(tmp_path, "a", mended, CASES))
    assert (again.id, again.passed, len(mended.played)) == (summary.id, 12, 11)


def test_a_wrong_setting_ends_the_run(tmp_path):
    def refused(*_):
        raise SettingsError("wrong key")

    with pytest.raises(SettingsError):
        finished_run(tmp_path, "a", Scripted(refused), CASES)


KILLED = """
import os, signal, sys
from pathlib import Path
from evals.runner import Runner, open_run
from tests.support.evals import Scripted, case

cases = [case(name=f"s{number}", facts="好") for number in range(12)]
target = Scripted(lambda of, _: os.kill(os.getpid(), signal.SIGKILL) if of.scenario == "s5" else "好")
import evals.report.summary
assert not {"langgraph", "chromadb", "sqlalchemy", "sklearn"} & set(sys.modules)
Runner(target, 1).fill(open_run(Path(sys.argv[1]), "a", target, cases), cases)
"""


def test_a_killed_run_resumes_and_the_runner_needs_none_of_the_agents_libraries(tmp_path):
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path], cwd=BUNDLED).returncode == -9
    killed = find_run(tmp_path, "a")
    with (killed.folder / "traces.jsonl").open("a") as file:
        file.write('{"format": 1, "case_i')
    with pytest.raises(InputError, match="cut short"):
        killed.scores()
    target = Scripted(lambda *_: "好")
    run = finished_run(tmp_path, "a", target, CASES)
    assert (run.id, len(target.played), summarise(run).passed) == (killed.id, 7, 12)
    assert [run.trace(score).case_id for score in run.scores()] == [score.case_id for score in run.scores()]


def test_another_agent_or_other_cases_never_resume_a_run(tmp_path):
    target = Scripted(None)
    first = open_run(tmp_path, "a", target, CASES)
    assert open_run(tmp_path, "a", target, CASES).id == first.id
    second = open_run(tmp_path, "a", target, CASES[1:])
    assert len({first.id, second.id, open_run(tmp_path, "a", Scripted(None, "other"), CASES[1:]).id}) == 3


def test_one_run_has_one_writer(tmp_path):
    run = open_run(tmp_path, "a", Scripted(None), CASES)
    with run.appending(), pytest.raises(RefusedError, match="already running"):
        Runner(Scripted(None)).fill(run, CASES)


@pytest.mark.parametrize("budget", [{"max_cost": 5.5}, {"max_tokens": 550}])
def test_a_cap_holds_however_many_run_at_once(tmp_path, budget):
    def paying(_, trace):
        trace.usage = Usage(model_calls=1, input_tokens=90, output_tokens=10, cost=1)
        return "好"

    target = Scripted(paying)
    run = open_run(tmp_path, "a", target, CASES)
    Runner(target, 32, Budget(**budget)).fill(run, CASES)
    summary = summarise(run, run.grade([]))
    assert (len(target.played), summary.not_run, summary.cases, run.info.resumable) == (5, 7, 12, True)


def test_repeats_give_pass_hat_k_and_the_flaky_cases(tmp_path):
    target = Scripted(lambda of, trace: "不" if (of.scenario, trace.trial) == ("s1", 1) else "好")
    summary = summarise(finished_run(tmp_path, "a", target, CASES[:2], repeat=2))
    assert (summary.pass_hat_k, summary.flaky, summary.passed) == ({1: 0.75, 2: 0.5}, ["s1.1"], 1)


def test_a_label_cannot_leave_the_runs_folder(tmp_path):
    with pytest.raises(InputError, match="will not do"):
        open_run(tmp_path, "../a", Scripted(None), CASES)


def test_scores_are_read_again_once_another_process_has_changed_them(tmp_path):
    run = finished_run(tmp_path, "a", Scripted(lambda *_: "好"), CASES[:3])
    other = find_run(tmp_path, "a")
    assert run.scores() == other.scores()
    other.forget(list(other.traces())[:1])
    assert len(run.scores()) == 2 and run.scores() == other.scores()
