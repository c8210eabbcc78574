import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from evals.analysis.failure_types import FailureTypes
from evals.analysis.proposing import propose
from evals.analysis.ranking import markdown, rank
from evals.analysis.saturation import saturation
from evals.analysis.similarity import NoteVectors
from supportpilot.errors import EngineError, InputError, RefusedError
from tests.support.endpoint import MODEL, Endpoint
from tests.support.evals import case, trace
from tests.support.reviewing import KINDS_OF_NOTE, LIN, mixed, noted, score_of, stored

NOTES = [note for kind in KINDS_OF_NOTE for note in kind]


@pytest.fixture
def store(workspace):
    return FailureTypes(workspace)


@pytest.fixture
def vectors(workspace):
    return NoteVectors(workspace.settings)


def groups(labels, store):
    return {kind.name: {labels.standing()[id_].note for id_ in kind.traces} for kind in store.read().types}


def test_clustering_finds_the_kinds_across_languages_and_later_notes_join_them(workspace, labels, store, vectors):
    noted(workspace, labels, NOTES)
    assert propose(workspace.settings, labels, vectors) == 12
    assert sorted(map(sorted, groups(labels, store).values())) == sorted(map(sorted, KINDS_OF_NOTE))
    assert all(kind.definition and kind.by.is_model for kind in store.read().types)
    run = noted(workspace, labels, ["只回答了一个问题", "The page timed out", ""])
    labels.give(run, score_of(run, "bad2.1"), "pass", "", LIN)
    assert propose(workspace.settings, labels, vectors) == 3
    found = groups(labels, store)
    assert {*KINDS_OF_NOTE[0], "只回答了一个问题"} in found.values()
    assert (found["The page timed out"], found["The case or its check is wrong"]) == ({"The page timed out"}, {""})
    with pytest.raises(InputError, match="no ungrouped notes"):
        propose(workspace.settings, labels, vectors)


def test_a_model_proposes_in_one_call_and_cannot_lose_or_double_a_note(workspace, labels, store, vectors):
    noted(workspace, labels, NOTES)
    numbers = [[1, 2, 3], [3, 4, 99], [7, 0], [10]]
    answer = {"types": [{"name": f"T{n}", "definition": "D", "notes": notes} for n, notes in enumerate(numbers)]}
    with Endpoint(lambda request: answer) as endpoint:
        assert propose(endpoint.settings(), labels, vectors) == 6
    (request,) = endpoint.requests
    assert list(json.loads(request.messages[-1]["content"])["notes"].values()) == NOTES
    assert [len(notes) for notes in groups(labels, store).values()] == [3, 1, 1, 1]
    assert str(store.read().types[0].by) == f"{MODEL} (a model)"
    assert len(rank(labels.standing().values(), store.read()).ungrouped) == 6


def test_too_few_types_from_a_model_change_nothing(workspace, labels, store, vectors):
    noted(workspace, labels, NOTES)
    with Endpoint(lambda _: {"types": [{"name": "All", "notes": [1]}]}) as endpoint, pytest.raises(EngineError):
        propose(endpoint.settings(), labels, vectors)
    assert not store.path.exists()


def test_ranking_weighs_frequency_severity_and_cost_and_counts_by_tag(workspace, labels, store):
    tags = ["topic:refund", "persona:developer", "shape:one_line"]
    run = stored(workspace, [trace(case(name=f"s{n}", tags=tags if n else ["api"], facts="9")) for n in range(5)])
    ids = [label.trace for label in labels.give_all(run, [(score, "fail", "x") for score in run.scores()], LIN)]
    labels.give(run, run.scores()[4], "pass", "", LIN)
    with store.editing() as taxonomy:
        for traces, name in ((ids[:3], "Common | <b>"), (ids[3:4], "Grave"), (ids[4:], "Cheap")):
            taxonomy.assign(traces, name, LIN)
        taxonomy.edit("grave", {"severity": "high", "cost": "low", "cause": "gap", "layer": "code"}, LIN)
        taxonomy.edit("Cheap", {"cost": "low"}, LIN)
    text = markdown(rank(labels.standing().values(), store.read()))
    assert "| 1 | Grave |  | 1 | 20.0% | high | low | 9 | gap in the instructions | code |" in text
    assert r"| 2 | Common \| \<b\> |  | 3 | 60.0% | medium | medium | 4.5 | not decided | prompt (suggested) |" in text
    assert "| 3 | not decided | case (suggested) |" in text
    for row in ("| api | 1 |  | 1 |  |", "| developer | 4 | 1 | 2 | 1 |", "| one_line | 4 | 1 | 2 | 1 |"):
        assert row in text
    assert not rank(labels.standing().values(), store.read(), "another run").types


def test_edits_at_once_all_land_and_a_refused_one_changes_nothing(workspace, store):
    def add(number):
        with FailureTypes(workspace).editing() as taxonomy:
            taxonomy.assign([f"{number:016}"], f"{number}", LIN)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(12)))
    before = store.read()
    assert before.name_by_trace == {f"{number:016}": f"{number}" for number in range(12)}
    with pytest.raises(InputError, match="Merge the two"), store.editing() as taxonomy:
        taxonomy.remove("3")
        taxonomy.edit("1", {"name": " 2 "}, LIN)
    assert store.read() == before


def test_saturation_needs_twenty_traces_without_a_new_kind(workspace, labels, vectors):
    run = stored(workspace, mixed(24, 0))
    scores = iter(run.scores())

    def after(*notes, types=None):
        labels.give_all(run, [(next(scores), "pass" if note is None else "fail", note or "") for note in notes], LIN)
        return saturation(list(labels.standing().values()), types or {}, vectors)

    assert after(*KINDS_OF_NOTE[0][:2], "").marks == ["new", "seen", "unexplained"]
    assert not after(*[None] * 18).reached
    assert after(KINDS_OF_NOTE[0][0]).reached
    found = after("语气太生硬")
    assert (found.kinds, found.quiet, found.reached) == (2, 0, False)
    assert after(types=dict.fromkeys(labels.standing(), "One type")).reached


def test_with_eight_types_notes_join_them_first_and_unrelated_ones_are_not_lumped(workspace, labels, store, vectors):
    others = ["Wrong language", "Leaks another customer's data", "Too long", "Missed a handoff"]
    noted(workspace, labels, [kind[1] for kind in KINDS_OF_NOTE])
    with store.editing() as taxonomy:
        for label in labels.standing().values():
            taxonomy.assign([label.trace], label.note, LIN)
        for name in others:
            taxonomy.assign([], name, LIN)
    joining = [KINDS_OF_NOTE[0][0], KINDS_OF_NOTE[3][0], "The reply is much too long"]
    strays, pair = ["The page timed out", "Uses an emoji", "Misspells our brand"], ["链接打不开", "The link is broken"]
    run = noted(workspace, labels, joining + strays + pair)
    assert propose(workspace.settings, labels, vectors, run.id) == 5
    found = groups(labels, store)
    assert len(found) == 9 and set(pair) in found.values()
    homes = KINDS_OF_NOTE[0][1], KINDS_OF_NOTE[3][1], "Too long"
    assert all(note in found[name] for note, name in zip(joining, homes, strict=True))
    with pytest.raises(RefusedError, match=r"Nothing was grouped.*3 notes"):
        propose(workspace.settings, labels, vectors)
    with Endpoint(lambda _: {"types": []}) as endpoint, pytest.raises(RefusedError, match="Nothing was grouped"):
        propose(endpoint.settings(), labels, vectors)
