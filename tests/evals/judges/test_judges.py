"""The judges' wiring, on a scripted endpoint. Nothing here says how well a real model judges."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

from evals import stats
from evals.analysis.failure_types import FailureTypes
from evals.analysis.labels import Labeller, Labels
from evals.checks.judged import Standing
from evals.cli.launching import Launcher
from evals.judges.material import is_bare_link, material
from evals.report.correction import corrected
from evals.runs import find_run
from evals.suite.loading import read_scenarios
from evals.targets.own import OwnAgent
from evals.trace import Trace
from evals.workspace import Workspace
from supportpilot.project import BUNDLED
from tests.support.endpoint import Endpoint, error
from tests.support.evals import Scripted, case, finished_run

ADA = Labeller(name="Ada")
POLITE = "reads: conversation\ncriteria:\n  kind: The reply is kind.\n  short: The reply is short.\n"


def findings(*grades):
    return {"findings": [{"criterion": n, "critique": f"why {n}", "grade": g} for n, g in enumerate(grades, 1)]}


def by_the_reply(request):
    """Grades the first criterion as the reply spells out, and finds the others met."""
    said = re.search(r"<(\w+)>", request.messages[1]["content"])
    if said and said[1] == "garbage":
        return "Looks fine to me!"
    count = len(re.findall(r"^\d+\. ", request.messages[0]["content"], re.MULTILINE))
    return findings(said[1] if said else "met", *["met"] * (count - 1))


@pytest.fixture
def model(monkeypatch):
    with Endpoint(by_the_reply) as endpoint:
        for name, value in (endpoint.environment | {"LLM_RETRIES": "0"}).items():
            monkeypatch.setenv(name, value)
        yield endpoint


@pytest.fixture(autouse=True)
def polite(tmp_path):
    path = tmp_path / "evals/criteria/polite.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(POLITE)
    return path


def run_of(replies, label="r", **expect):
    cases = [case(f"ticket {n}", f"{label}{n:03}", **expect) for n in range(len(replies))]
    # A scripted reply shows no facts, so the default expectations could not be scored.
    cases = cases if expect else [each.model_copy(update={"expect": None}) for each in cases]
    said = dict(zip((each.id for each in cases), replies, strict=True))
    return finished_run(Workspace.load().runs, label, Scripted(lambda case, _: said[case.id]), cases)


def statuses(name="judge:polite"):
    return [score.verdicts[name].status for score in find_run(Workspace.load().runs).scores()]


def labelled(pairs, by=ADA):
    """(what the judge will say, the label) pairs."""
    run = run_of([f"<{grade}>" for grade, _ in pairs], "l")
    answers = [
        (
            score,
            verdict,
            "a note",
        )
        for score, (_, verdict) in zip(run.scores(), pairs, strict=True)
    ]
    Labels(Workspace.load()).give_all(run, answers, by)


GOOD = [("met", "pass")] * 38 + [("not_met", "fail")] * 38 + [("met", "fail"), ("not_met", "pass")] * 2


def test_code_gives_the_overall_verdict_and_an_uncalibrated_judge_decides_nothing(command, model):
    run_of(["<met>", "<partly_met>", "<not_met>", "<cannot_tell>", "<garbage>", "<excellent>"])
    report = command("judge", "--judge", "polite", "--json").json
    assert statuses() == ["pass", "fail", "fail", "unscored", "unscored", "unscored"]
    assert (report["passed"], report["checks"]["judge:polite"]["kind"]) == (6, "advisory")
    first = next(t for t in find_run(Workspace.load().runs).traces() if t.case_id == "r002.1").judgements["polite"]
    assert tuple(dict(first.findings[0]).values()) == ("kind", "why 1", "not_met")
    calls = len(model.requests)
    command("judge", "--judge", "polite", "--no-cache")
    assert (calls, len(model.requests)) == (8, 12), "only the unreadable two are asked again, each with a repair"
    assert command("rescore", "--json").json["checks"]["judge:polite"]["failed"] == 2


@pytest.mark.parametrize("numbers", [[1], [1, 1], [1, 3], [1, 2, 3]])
def test_an_answer_that_skips_a_criterion_is_no_pass(command, model, numbers):
    model.script = lambda _: {"findings": [{"criterion": n, "critique": "ok", "grade": "met"} for n in numbers]}
    run_of(["fine"])
    command("judge", "--judge", "polite")
    assert statuses() == ["unscored"]


def test_a_file_may_accept_partly_met_and_the_judge_model_is_used(command, model, polite, monkeypatch):
    monkeypatch.setenv("LLM_JUDGE_MODEL", "wiser")
    polite.write_text(f"{POLITE}partly_met: pass\n")
    run_of(["<partly_met>", "<not_met>"])
    command("judge", "--judge", "polite")
    assert statuses() == ["pass", "fail"] and model.requests[0].body["model"] == "wiser"


def test_without_a_model_every_verdict_is_unscored(command):
    run_of(["fine"])
    done = command("judge", "--json")
    judges = {name: check for name, check in done.json["checks"].items() if name.startswith("judge:")}
    assert len(judges) == 5 and {(check["passed"], check["unscored"]) for check in judges.values()} == {(0, 1)}
    trial = command("try-judge", "grounded")
    assert "No model" in done.err and trial.status == 1 and "lasts 7 days" in trial.out
    assert command("calibrate", "polite").status == 2


def test_an_outage_or_a_cap_stops_early_and_repeating_resumes(command, model):
    run_of(["fine"] * 60)
    model.script = lambda _: error(503, "down")
    assert command("judge", "--judge", "polite").status == 1 and len(model.requests) < 30
    model.script = by_the_reply
    capped = command("judge", "--judge", "polite", "--max-tokens", 2000)
    assert capped.status == 1 and "cap on spending" in capped.err and 0 < statuses().count("pass") < 10
    assert command("judge", "--judge", "polite").status == 0 and set(statuses()) == {"pass"}


def test_a_rubric_is_the_cases_own_and_an_edit_voids_its_verdict(command, model):
    run = run_of(["<not_met>"], rubric=["It apologises."], facts=["a secret expectation"])
    command("judge", "--judge", "rubric")
    assert statuses("judge:rubric") == ["fail"] and "1. It apologises." in model.requests[0].text
    assert "secret expectation" not in model.requests[0].text
    run.adopt([case("ticket 0", "r000", rubric=["It thanks."])])
    command("rescore")
    assert statuses("judge:rubric") == ["unscored"]


@pytest.mark.parametrize("name", ["grounded", "complete", "usable", "trajectory", "rubric"])
def test_a_trial_shows_exactly_what_is_sent_and_catches_a_judge_that_passes_everything(command, model, name):
    done = command("try-judge", name, "--json")
    sent = [trial["receives"] for trial in done.json if not trial["decided_by_code"]]
    assert sent == [request.messages for request in model.requests]
    assert done.status == 1 and [trial["as_expected"] for trial in done.json][:2] == [True, False]
    if name in ("grounded", "trajectory"):
        assert {finding["grade"] for finding in done.json[2]["says"]["findings"]} == {"cannot_tell"}


@pytest.mark.parametrize(
    "link", ["https://a.example/b.pdf", "file:///a", "/srv/a b.pdf", "政策.docx", "[a](b)", {"f": "a.csv"}]
)
def test_a_bare_link_is_unreadable(link):
    assert is_bare_link(link)


@pytest.mark.parametrize(
    "text",
    ["See https://a.example: 7 days", "Save it as .xlsx", "请另存为.xlsx。", "950.00", [], {"f": "a.csv", "n": 1}],
)
def test_anything_that_says_something_is_readable(text):
    assert not is_bare_link(text)


def test_a_judge_sees_the_tools_results_and_the_rendered_sentences(runtime):
    trace = Trace.of(asked := case("我要退款"))
    OwnAgent(runtime).play(asked, trace)
    reply = material(trace, "trajectory")["conversation"][1]
    assert "950.00" in reply["evidence"] and reply["rendered_from_records"][0] in reply["text"]
    assert "create_refund_request" in [call["name"] for call in reply["tool_calls"]]
    assert "evidence" not in json.dumps(material(trace, "conversation"))


def test_a_project_adds_replaces_and_turns_off_judges(command, polite):
    polite.with_name("grounded.yaml").write_text("about: Mine.\ncriteria: {a: b}")
    polite.with_name("usable.yml").write_text("enabled: false")
    listed = {judge["name"]: judge["about"] for judge in command("judges", "--json").json}
    assert listed["grounded"] == "Mine." and "polite" in listed and "usable" not in listed
    for text, said in (
        ("about: x", "has no criteria"),
        ("criterea: {a: b}", "criterea: unknown key"),
        ("[", "not valid"),
    ):
        polite.write_text(text)
        assert (done := command("judges")).status == 2 and said in done.err and "polite.yaml" in done.err


def test_a_calibrated_judge_counts_until_its_prompt_or_model_changes(command, model, polite, monkeypatch):
    labelled(GOOD)
    done = command("calibrate", "polite", "--json")
    found, standing = done.json, done.json["standing"]
    assert done.status == 0 and standing["tpr"]["total"] + standing["tnr"]["total"] == found["held_out"]
    wrong = sum(standing[rate]["total"] - standing[rate]["passed"] for rate in ("tpr", "tnr"))
    assert wrong + len(found["calibration_set"]) == 4 and found["held_out"] + found["tuning"] == 80
    assert not any(each["held_out"] for each in found["calibration_set"]) and "a note" not in model.requests[0].text
    run_of(["<met>", "<met>", "<not_met>", "<cannot_tell>"])
    report = command("judge", "--judge", "polite", "--json").json
    assert (report["passed"], report["unscored"], report["checks"]["judge:polite"]["kind"]) == (2, 1, "ordinary")
    tpr, tnr = standing["tpr"]["rate"], standing["tnr"]["rate"]
    assert report["corrected"]["polite"]["rate"] == pytest.approx((2 / 3 + tnr - 1) / (tpr + tnr - 1))
    with monkeypatch.context() as patched:
        patched.setenv("LLM_JUDGE_MODEL", "another")
        assert "stale" in command("judges").out
    assert "stale" not in command("judges").out
    polite.write_text(POLITE.replace("is kind", "is very kind"))
    report = command("judge", "--judge", "polite", "--json").json
    assert (report["passed"], report["corrected"], report["run"]["judges"]["polite"]["state"]) == (4, {}, "stale")


def test_a_run_asks_calibrated_judges_unbidden_and_judges_its_baseline_alike(command, model, monkeypatch):
    monkeypatch.syspath_prepend(".")
    Path("rude_agent.py").write_text("answer = lambda request: request['message']")
    Path("agent.yaml").write_text("python: rude_agent:answer")
    Path("cases.yaml").write_text("- {scenario: s, split: dev, wordings: [<met>, <not_met>], expect: null}")
    run = ("run", "--target", "agent.yaml", "--cases", "cases.yaml", "--json")
    assert command(*run, "--label", "before").json["passed"] == 2 and not model.requests
    labelled(GOOD)
    command("calibrate", "polite")
    report = command(*run, "--against", "before").json
    assert (report["passed"], list(report["run"]["judges"]), report["comparison"]["regressions"]) == (1, ["polite"], [])
    assert command(*run, "--no-judge").json["passed"] == 2


def test_disagreements_are_kept_and_followed(command, model, polite):
    labelled(GOOD)
    done = command("calibrate", "polite", "--reveal")
    assert done.out.count("DISAGREES") == 4 and "label  fail  a note" in done.out
    polite.write_text(POLITE.replace("is kind", "is very kind"))
    model.script = lambda _: findings("met", "met")
    found = command("calibrate", "polite", "--json").json
    assert sum(each["label"] == each["judge"] for each in found["calibration_set"]) == 2 and found["held_out_read"]
    assert found["standing"]["state"] == "too inaccurate"


@pytest.mark.parametrize(
    ("pairs", "state"),
    [(GOOD[:45], "too few labels"), (GOOD + [("cannot_tell", "fail")] * 40, "too often unscored")],
)
def test_thin_evidence_calibrates_nothing(command, model, pairs, state):
    labelled(pairs)
    done = command("calibrate", "polite", "--json")
    assert (done.status, done.json["standing"]["state"]) == (1, state)


def test_a_models_labels_are_used_only_when_asked_for(command, model):
    labelled(GOOD[:4], Labeller(name="some-model", is_model=True))
    assert "--model-labels" in command("calibrate", "polite").err
    assert command("calibrate", "polite", "--model-labels", "--json").json["model_labels"] == 4


def test_a_judge_may_answer_for_one_failure_type(command, model):
    labelled(GOOD[:76] + [("met", "fail")] * 30)
    workspace = Workspace.load()
    with FailureTypes(workspace).editing() as taxonomy:
        taxonomy.assign(list(Labels(workspace).standing())[38:76], "Rude", ADA)
    assert (command("calibrate", "polite").status, command("calibrate", "polite", "--type", "rude").status) == (1, 0)


def test_the_corrected_interval_covers_the_truth():
    chance = np.random.default_rng(1)

    def drawn(share, count):
        return stats.rate([(int(passed), 1) for passed in chance.random(count) < share])

    covered = 0
    for _ in range(300):
        standing = Standing(fingerprint="", tpr=drawn(0.9, 25), tnr=drawn(0.85, 25))
        found = corrected(drawn(0.7 * 0.9 + 0.3 * 0.15, 50), standing)
        covered += found.low <= 0.7 <= found.high
    assert 0.92 <= covered / 300 < 1
    assert corrected(drawn(0.5, 50), Standing(fingerprint="", tpr=drawn(1, 9), tnr=drawn(0, 9))) is None


def test_the_documented_rubric_and_judge_work(command, model, polite):
    page = (BUNDLED / "docs/judges.md").read_text(encoding="utf-8")
    scenarios, judge = re.findall(r"```yaml\n(.*?)```", page, re.S)
    Path("cases.yaml").write_text(scenarios, encoding="utf-8")
    polite.write_text(judge)
    assert (
        read_scenarios(Path("cases.yaml"))[0].expect.rubric and len(command("try-judge", "polite", "--json").json) == 3
    )


def test_a_run_that_a_calibrated_judge_could_not_read_is_not_recorded(project, command, model, runtime, monkeypatch):
    monkeypatch.setattr(Launcher, "target", lambda *_: OwnAgent(runtime))
    labelled(GOOD)
    command("calibrate", "polite")
    run = ("run", "--label", "x", "--json")
    model.script = lambda _: error(503, "down")
    assert command(*run).status == 1 and not command("log", "--json").json["experiments"]
    model.script = by_the_reply
    assert command(*run).json["passed"] == 3 and len(command("log", "--json").json["experiments"]) == 1
