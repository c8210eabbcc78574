"""The harness around the llm engine. The endpoint is scripted, so this counts calls and says nothing of quality."""

import pytest

from evals import runner
from tests.support.endpoint import Endpoint, error

DELAY = 0.05


def node_of(request):
    fixed = request.messages[0]["content"]
    return "classify" if '{"category"' in fixed else "draft" if '{"answers"' in fixed else "check"


def competent(request):
    return {
        "classify": {"category": "api", "issues": [{"kind": "question", "query": "E5001"}]},
        "draft": {"answers": [{"text": "请按 Retry-After 等待后重试。", "cites": ["KB-error-011"]}]},
        "check": {"problems": []},
    }[node_of(request)]


@pytest.fixture
def endpoint(project, monkeypatch):
    with Endpoint(competent, delay=DELAY) as endpoint:
        prices = {"LLM_PRICE_INPUT": "1", "LLM_PRICE_OUTPUT": "2", "LLM_RETRIES": "0"}
        for name, value in (endpoint.environment | prices).items():
            monkeypatch.setenv(name, value)
        yield endpoint


def called(endpoint):
    """The nodes that reached the endpoint since this was last asked."""
    nodes = sorted(map(node_of, endpoint.requests))
    endpoint.requests.clear()
    return nodes


def test_only_what_changed_is_paid_for_and_the_cache_flatters_nothing(endpoint, command):
    first = command("run", "--json")
    assert "Estimate for 3 conversations" in first.err and first.json["passed"] == 3
    assert called(endpoint) == ["check", "check", "classify", "classify", "draft", "draft"]
    again = command("run", "--json").json
    assert (called(endpoint), again["paid"]["cost"]) == ([], 0)
    assert again["spending"]["usage"] == first.json["spending"]["usage"] and again["spending"]["usage"]["cost"] > 0
    assert again["nodes"]["draft"]["mean_seconds"] >= DELAY
    assert again["comparison"]["candidate"]["seconds"] == pytest.approx(again["comparison"]["baseline"]["seconds"])
    command("new-version", "terse", "--append", "prompts.draft=Be terse.")
    assert "going by the run" in command("run", "--version", "terse").err
    assert called(endpoint) == ["draft", "draft"]
    command("run", "--repeat", 2)
    assert len(called(endpoint)) == 6
    command("run", "--no-cache")
    assert len(called(endpoint)) == 6


def test_no_key_is_stored(endpoint, command, project):
    command("run", "--label", "a")
    stored = [path for folder in ("home", "evals") for path in (project / folder).rglob("*") if path.is_file()]
    assert not [path for path in stored if endpoint.environment["LLM_API_KEY"].encode() in path.read_bytes()]


def test_a_capped_run_stops_and_resumes(endpoint, command, monkeypatch):
    capped = command("run", "--max-tokens", 10, "--json")
    assert (capped.status, capped.json["not_run"]) == (1, 2)
    resumed = command("run", "--json")
    assert (resumed.json["id"], resumed.json["passed"]) == (capped.json["id"], 3)
    monkeypatch.delenv("LLM_PRICE_INPUT")
    assert command("run", "--max-cost", 1).status == 2
    assert command("run", "--no-cache", "--json").json["spending"]["usage"]["cost"] is None


def test_an_outage_does_not_use_up_a_milestone(endpoint, command, monkeypatch):
    monkeypatch.setattr(runner, "_FIRST_PAUSE", 0.001)
    command("run")
    endpoint.script = lambda _: error(503, "Down")
    down = command("milestone", "--label", "m", "--json")
    assert (down.status, down.json["outages"], down.json["passed"], down.json["look"]) == (1, 2, 0, None)
    endpoint.script = competent
    assert command("milestone", "--label", "m", "--json").json["look"]["test"]["total"] == 2


def test_a_rerun_clears_a_regression_that_was_chance(endpoint, command):
    command("run", "--label", "a")
    command("new-version", "b", "--append", "prompts.draft=Be terse.")
    vague = {"answers": [{"text": "请稍后重试。", "cites": ["KB-error-011"]}]}
    endpoint.script = lambda request: vague if node_of(request) == "draft" else competent(request)
    command("run", "--label", "b", "--version", "b")
    assert len(command("compare", "a", "b", "--json").json["regressions"]) == 2
    endpoint.script = competent
    rerun = command("compare", "a", "b", "--rerun", 2, "--json").json
    assert (rerun["regressions"], rerun["noise"]) == ([], ["one.1", "one.2"])
