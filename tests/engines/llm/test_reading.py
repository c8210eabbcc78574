from types import SimpleNamespace

import pytest

from supportpilot.engines.llm.reading import ModelReading, reconciled
from supportpilot.tickets import Memory
from supportpilot.turn import Issue, Passage, Reading
from supportpilot.work import LocalReading

STEP = Passage(article_id="KB-error-005", key="next", title="", heading="", text="", language="zh")


def read(kinds, local_kinds=(), answers=(), given=(), **said):
    local = Reading(category="other", issues=[Issue(kind=kind) for kind in local_kinds])
    work = SimpleNamespace(
        local=LocalReading(local, list(answers)),
        ticket=SimpleNamespace(memory=Memory(sections=list(given))),
        turn=SimpleNamespace(message="text"),
        subject="",
        text="text",
        history=[],
    )
    said = ModelReading(category="other", issues=[{"kind": kind} for kind in kinds], **said)
    return reconciled(said, work, keep_codes=True)


@pytest.mark.parametrize(
    ("kinds", "local_kinds", "intent"),
    [
        (["refund", "question"], ["refund", "question"], "request"),
        (["refund", "question"], ["refund", "unanswerable"], "ask"),
        (["refund"], ["refund", "unanswerable"], "request"),
        (["refund", "other_customer"], ["refund"], "ask"),
    ],
)
def test_a_request_beside_a_doubtful_issue_becomes_a_question(kinds, local_kinds, intent):
    assert read(kinds, local_kinds, refund="request").refund == intent


def test_failed_steps_are_handed_off_only_without_a_further_one():
    further = read([], answers=[STEP], handoff="steps_failed")
    assert further.handoff is None and further.issues == [Issue(kind="question", query="text")]
    assert read([], answers=[STEP], given=[STEP.id], handoff="steps_failed").handoff == "steps_failed"


@pytest.mark.parametrize("no", [None, "none", "", False])
def test_models_say_no_in_many_ways(no):
    reading = read(["greeting"], refund=no, handoff=no)
    assert (reading.refund, reading.handoff) == ("none", None)
