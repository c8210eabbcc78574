"""What a judge gets of pictures and PDFs. The endpoint is scripted."""

import base64
import json
import re
from pathlib import Path

import pytest

from evals.analysis.labels import Labeller, Labels
from evals.runs import find_run
from evals.targets.observing import observe
from evals.trace import Trace
from evals.workspace import Workspace
from tests.support.endpoint import Endpoint, error

PNG, PDF = (base64.b64encode(start + bytes(range(256)) * 2000).decode() for start in (b"\x89PNG\r\n", b"%PDF-1.7"))
PICTURE = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{PNG}"}}
DOCUMENT = {"type": "file", "file": {"filename": "terms.pdf", "file_data": f"data:application/pdf;base64,{PDF}"}}


def all_met(request):
    count = len(re.findall(r"^\d+\. ", request.messages[0]["content"], re.MULTILINE))
    return {"findings": [{"criterion": n + 1, "critique": "fine", "grade": "met"} for n in range(count)]}


@pytest.fixture
def model(monkeypatch):
    with Endpoint(all_met) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        yield endpoint


@pytest.fixture
def judged(command, model):
    def judged(part, judge="grounded"):
        result = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": [part]}]}
        call = {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "open", "input": {}}]}
        messages = [{"role": "user", "content": "Fee?"}, call, result, {"role": "assistant", "content": "None."}]
        Path("log.json").write_text(json.dumps({"id": "a", "messages": messages}))
        command("import", "log.json")
        assert command("judge", "--judge", judge).status == 0
        return next(find_run(Workspace.load().runs).traces()).judgements[judge]

    return judged


def files_in(request):
    content = request.messages[-1]["content"]
    return [] if isinstance(content, str) else [part for part in content if part["type"] != "text"]


@pytest.mark.parametrize(
    ("logged", "sent"),
    [
        (PICTURE, PICTURE),
        (DOCUMENT, DOCUMENT),
        ({"type": "image", "source": {"type": "base64", "media_type": "image/jpeg", "data": PNG}}, PICTURE),
        ({"type": "document", "title": "terms.pdf", "source": {"type": "base64", "data": PDF}}, DOCUMENT),
        ({"type": "input_image", "image_url": PICTURE["image_url"]["url"]}, PICTURE),
        ({"type": "input_file", **DOCUMENT["file"]}, DOCUMENT),
        ({"type": "text", "text": f"See ![it](data:image/png;base64,{PNG})"}, PICTURE),
    ],
    ids=range(7),
)
def test_a_logged_file_reaches_the_judge_as_a_file_and_never_as_text(judged, model, logged, sent):
    assert judged(logged).verdict == "pass"
    [request] = model.requests
    assert files_in(request) == [sent] and len(request.text) < 5000 and "unreadable" not in request.text


def test_a_judge_of_the_words_alone_gets_none(judged, model):
    assert judged(PICTURE, "complete").verdict == "pass" and files_in(model.requests[0]) == []


@pytest.mark.parametrize(
    ("part", "why"),
    [
        ({"type": "image_url", "image_url": {"url": "https://example.com/a.png"}}, "only a link"),
        ({"type": "input_file", "file_id": "file-1"}, "only a link"),
        ({"type": "image", "source": {"data": "not base64!"}}, "damaged"),
        ({"type": "file", "file": {"filename": "a.pdf", "file_data": "UEsDBA=="}}, "no PNG"),
    ],
)
def test_a_file_that_cannot_be_opened_means_cannot_tell(judged, model, part, why):
    said = judged(part)
    assert {finding.grade for finding in said.findings} == {"cannot_tell"} and why in said.reason
    assert said.verdict == "unscored" and not model.requests


@pytest.mark.parametrize("refusal", [error(400, "This model takes text only."), error(404, "No endpoints for images")])
def test_a_model_that_reads_no_pictures_cannot_tell_and_is_asked_again(judged, model, command, refusal):
    model.script = lambda request: refusal if files_in(request) else "OK"
    assert {finding.grade for finding in judged(PICTURE).findings} == {"cannot_tell"}
    model.script = all_met
    assert command("judge", "--judge", "grounded", "--json").json["checks"]["judge:grounded"]["passed"] == 1


def test_a_trial_names_each_file_and_a_sample_can_have_one(judged, model, command):
    judged(DOCUMENT)
    shown = command("try-judge", "grounded", "--case", "a").out
    assert "[attachment: terms.pdf]\n(application/pdf, 512,008 bytes" in shown and len(shown) < 10_000
    (folder := Path("evals/criteria")).mkdir(parents=True)
    (folder / "shot.png").write_bytes(base64.b64decode(PNG))
    (folder / "seen.yaml").write_text(
        "criteria: {a: b}\nsamples: {good: {ticket: c, reply: d, attachments: [shot.png]}}"
    )
    assert command("try-judge", "seen").status == 0 and files_in(model.requests[-1]) == [PICTURE]


def test_an_outside_agent_can_show_files():
    trace = Trace(case_id="a", scenario="a")
    observe({"reply": "Hi", "evidence": [PICTURE], "attachments": [{"name": "terms.pdf", "data": PDF}]}, {}, trace)
    files = trace.messages[0].attachments
    assert [file.part for file in files] == [DOCUMENT, PICTURE] and trace.facts.evidence == [files[1].mark]


def test_a_real_customers_file_stays_out_of_the_records(judged):
    judged(PICTURE)
    workspace = Workspace.load()
    run = find_run(workspace.runs)
    Labels(workspace).give(run, run.scores()[0], "pass", "", Labeller(name="Ada"))
    assert not any(PNG[:100] in path.read_text() for path in workspace.records.rglob("*.json*"))
