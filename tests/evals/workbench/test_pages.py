"""The workbench over HTTP."""

import shutil

from evals.checks.registry import built_in_checks
from evals.runs import find_run
from evals.workbench.shelf import reading_order
from tests.support.evals import case, trace
from tests.support.reviewing import LIN, MODEL, judged, mixed, path_of, score_of, stored


def test_passes_are_mixed_in_from_the_start_in_a_stable_order(workspace):
    scores = stored(workspace, mixed(30, 200)).scores()
    order = reading_order(scores)
    assert order == reading_order(scores)
    assert sorted(score.case_id for score in order) == sorted(score.case_id for score in scores)
    assert sum(score.passed for score in order[:30]) == 10


def test_a_test_run_shows_counts_alone_until_it_is_revealed(workspace, client):
    dev, test = stored(workspace, mixed(0, 1), "dev"), stored(workspace, mixed(), "secret", split="test")
    ticket, pair = path_of(test, "bad0.1"), f"a={dev.id}&b={test.id}"
    assert dev.id in str(client.get("/").url)
    for path in ("/runs", f"/runs/{test.id}", f"/runs/{test.id}?only=failed", "/compare"):
        text = client.get(path).raise_for_status().text
        assert "bad0" not in text and "问题" not in text
    assert "3 of 6 cases passed" in client.get(f"/runs/{test.id}").text
    closed = [ticket, f"{ticket}/case", f"/runs/{test.id}/next", f"/runs/{test.id}/failures.csv", f"/compare?{pair}"]
    assert {client.get(path).status_code for path in [*closed, f"/compare/case?{pair}&case=bad0.1"]} == {409}
    assert {client.post(f"{ticket}/{act}", data={"verdict": "pass"}).status_code for act in ("label", "case")} == {409}
    test.update(revealed=True)
    assert "问题 0" in client.get(ticket).text
    assert "both splits" in client.post(f"{ticket}/case").text


def test_a_models_label_leaves_the_trace_to_be_read_and_the_judge_hidden(workspace, labels, client):
    run = judged(workspace, mixed(0, 1), "THE CRITIQUE")
    labels.give(run, run.scores()[0], "fail", "", MODEL)
    page = client.get("/")
    assert page.url.path == path_of(run, "good0.1")
    assert "some-model (a model)" in page.text and "THE CRITIQUE" not in page.text


def test_it_stays_with_the_run_being_read_and_offers_live_low_scorers(workspace, labels, client):
    first = stored(workspace, mixed())
    labels.give(first, first.scores()[0], "fail", "", LIN)
    assert "Live" not in client.get("/live-queue").text
    live = stored(workspace, mixed(1, 2), "live", origin="live")
    assert first.id in str(client.get("/").url)
    assert path_of(live, "bad0.1") in client.get("/live-queue").text
    labels.give(live, score_of(live, "bad0.1"), "fail", "", LIN)
    assert "Live" not in client.get("/live-queue").text


def test_a_label_can_be_read_and_changed_without_its_run(workspace, labels, client):
    run = stored(workspace, mixed())
    path, old = path_of(run, "bad0.1"), labels.give(run, score_of(run, "bad0.1"), "fail", "旧", LIN)
    shutil.rmtree(workspace.runs)
    assert "问题 0" in client.get(path).text
    client.post(f"{path}/label", data={"verdict": "pass", "stamp": old.at.isoformat()}).raise_for_status()
    assert labels.standing()[old.trace].verdict == "pass"


def test_a_run_that_is_scored_again_is_read_again(workspace, client):
    run = stored(workspace, mixed())
    assert "the reply lacks" in client.get(path_of(run, "bad0.1")).text
    run.grade([check for check in built_in_checks() if check.name != "facts"])
    assert "the reply lacks" not in client.get(path_of(run, "bad0.1")).text


def test_lists_are_filtered_and_paged(workspace, client):
    run = stored(workspace, mixed(55, 5), "第一+轮")
    for query, rows in (("", 50), ("page=2", 10), ("only=failed&page=2", 5), ("tag=api", 5), ("only=pass", 0)):
        assert client.get(f"/runs/{run.id}?{query}").text.count("data-item") == rows
    assert client.get(f"/runs/{run.id}/failures.csv").text.count("不知道") == 55


def test_an_empty_home_an_unfinished_run_and_wrong_addresses_give_pages(workspace, client):
    assert "no runs yet" in client.get("/").text
    run = stored(workspace, mixed())
    for path in ("/runs/nope", f"/traces/{run.id}/nope", "/runs/" + "长" * 99, f"{path_of(run, 'bad0.1')}/case"):
        assert client.get(path, headers={"accept": "text/html"}).status_code == 404
    (run.folder / "scores.jsonl").unlink()
    run.update(finished=False)
    assert "unfinished" in client.get("/").text
    assert [client.get(path).status_code for path in ("/types", "/compare", f"/runs/{run.id}")] == [200, 200, 422]


def test_other_sites_cannot_read_or_label(workspace, labels, client):
    path = path_of(stored(workspace, mixed()), "bad0.1")
    sent = client.post(f"{path}/label", data={"verdict": "pass"}, headers={"origin": "https://other.example"})
    assert (sent.status_code, labels.standing()) == (403, {})
    assert client.get(path, headers={"host": "other.example"}).status_code == 403


def test_a_note_does_not_outlive_its_verdict_and_a_models_is_not_offered_as_ones_own(workspace, labels, client):
    run = stored(workspace, mixed())
    path, old = path_of(run, "bad0.1"), labels.give(run, score_of(run, "bad0.1"), "fail", "Its note", MODEL)
    assert "Its note</textarea>" not in client.get(path).text
    for verdict, note, kept in (("fail", "Mine", "Mine"), ("pass", "Mine", ""), ("pass", "Fine", "Fine")):
        stamp = labels.standing()[old.trace].at.isoformat()
        client.post(f"{path}/label", data={"verdict": verdict, "note": note, "stamp": stamp}).raise_for_status()
        assert labels.standing()[old.trace].note == kept


def test_a_comparison_opens_with_the_recorded_decision(project, workspace, client, command):
    command("run", "--label", "before")
    command("new-version", "worse", "--set", "handoff_phrases.person=E5001")
    command("run", "--label", "after", "--version", "worse")
    before, after = (find_run(workspace.runs, name).id for name in ("before", "after"))
    assert ">Revert.<" in client.get(f"/compare?a={before}&b={after}").text
    command("compare", "before", "after", "--decide", "keep")
    page = client.get(f"/compare?a={before}&b={after}").text
    assert ">Keep.<" in page and "alone give revert" in page


def test_a_cut_cell_has_its_whole_text(workspace, client):
    run = stored(workspace, [trace(case("长" * 300 + "尾"))])
    assert f'{"长" * 300}尾"' in client.get(f"/runs/{run.id}").text
