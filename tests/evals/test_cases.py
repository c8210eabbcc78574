from decimal import Decimal

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from evals.case import split_of
from evals.suite.filing import file_scenarios
from evals.suite.loading import load_dev, load_test, read_scenarios, sample, select
from supportpilot.errors import InputError


def written(tmp_path, text, name="cases.yaml"):
    path = tmp_path / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_each_wording_is_a_case_and_overrides_only_the_keys_it_names(tmp_path):
    text = """
- scenario: a
  date: 2027/3/1
  customer: New-Yearly@example.com
  wordings:
    - 退款
    - {subject: 咨询, body: 能退吗, followups: [好], expect: {refund: null}}
  expect: {category: Refund, refund: {invoice: INV-202702-0002, amount: 950}}
"""
    first, second = load_dev(written(tmp_path, text)).cases
    assert (first.id, first.expect.refund.amount) == ("a.1", Decimal("950.00"))
    assert first.customer.model_dump()["subscriptions"][0]["invoices"][0]["id"] == "INV-202702-0002"
    assert (second.messages, second.expect.refund, second.expect.category) == (["能退吗", "好"], None, ["refund"])


def test_text_that_yaml_would_convert_stays_as_typed(tmp_path):
    text = "- {scenario: a, wordings: [yes, 12315], expect: {facts: [5.20, 8:00, 2027-05-20], handoff: False}}"
    cases = load_dev(written(tmp_path, text)).cases
    assert [case.body for case in cases] == ["yes", "12315"]
    assert (cases[0].expect.facts, cases[0].expect.handoff) == (["5.20", "8:00", "2027-05-20"], False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- {scenario: a, wordings: [x], expect: {fact: [1]}}", "scenario a: expect.fact: unknown key"),
        ("- {scenario: a, wordings: []}", "wordings"),
        ("- {scenario: a, wordings: [x], customer: typo@example.com}", "not a demo customer"),
        ("- {scenario: a, wordings: [x], date: 01/02/2026, customer: free@example.com}", "date: .* could be"),
        ("- {scenario: a, wordings: [x], expect: {facts: ['a|']}}", "would match every reply"),
        ("- {scenario: a, wordings: [x], expect: {handoff: true}}", "required"),
        ("- {scenario: a, wordings: [x], expect: {must_call: t, must_not_call: t}}", "in both"),
        ("- scenario: a\n  wordings: [x]\n  wordings: [y]", "line 3 is repeated"),
        ("- {scenario: a, wordings: [x]}\n- {scenario: a, wordings: [y]}", "already in"),
        ("- {scenario: a, wordings: [x], split: test}", "split"),
        ("scenario: a", "must be a list"),
        ("# nothing yet", "no dev scenarios"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        load_dev(written(tmp_path, text))


def test_about_three_names_in_ten_are_in_test():
    assert 0.28 < sum(split_of(f"name_{number}") == "test" for number in range(5000)) / 5000 < 0.32


def test_dev_never_opens_the_test_folder_and_holds_back_test_names(tmp_path):
    folder = tmp_path / "evals/cases"
    written(folder, "- {scenario: a, wordings: [x]}\n- {scenario: hidden, wordings: [x]}", "dev/a.yaml")
    written(folder, "- {scenario: unseen, split: dev, wordings: [x]}", "pinned.yml")
    unreadable = written(folder, "{{{", "test/a.yaml")
    for path in (folder, tmp_path):
        dev = load_dev(path)
        assert ([case.id for case in dev.cases], dev.held_back) == (["a.1", "unseen.1"], ["hidden"])
    for path in (unreadable, unreadable.parent):
        with pytest.raises(InputError, match="Only `supportpilot-eval milestone`"):
            load_dev(path)
    unreadable.unlink()
    assert [case.id for case in load_test(folder)] == ["hidden.1"]


def test_filters_and_samples(tmp_path):
    text = "".join(f"- {{scenario: {name}, tags: [t{name}], wordings: [x, y, z]}}\n" for name in "abcd")
    cases = load_dev(written(tmp_path, text)).cases
    assert [case.id for case in select(cases, ["a", "b.2"], ["tb"])] == ["b.2"]
    assert {case.scenario for case in sample(cases, 4)} == set("abcd")
    assert sample(cases, 5) == sample(cases[::-1], 5)[::-1]
    with pytest.raises(InputError, match="Tags: ta, tb"):
        select(cases, [], ["typo"])


DRAFT = "# About a.\n- scenario: a\n  wordings: [x]\n\n# About the other.\n- scenario: hidden\n  wordings: [y]  # why\n"


def test_filing_copies_a_draft_with_its_comments(tmp_path):
    draft, folder = written(tmp_path, DRAFT), tmp_path / "cases"
    assert file_scenarios(folder, [draft]) == {"dev": ["a"], "test": ["hidden"]}
    assert (folder / "test/cases.yaml").read_text() == DRAFT[DRAFT.index("# About the") :]
    assert draft.read_text() == DRAFT
    with pytest.raises(InputError, match="already in"):
        file_scenarios(folder, [draft])


def test_filing_swaps_misplaced_scenarios_between_files_of_one_name(tmp_path):
    written(tmp_path, DRAFT, "dev/x.yaml")
    written(tmp_path, "- {scenario: b, wordings: [x]}\n- {scenario: unseen, wordings: [x]}", "test/x.yaml")
    file_scenarios(tmp_path, [tmp_path])
    assert [s.scenario for s in read_scenarios(tmp_path / "dev/x.yaml")] == ["a", "b"]
    assert [s.scenario for s in read_scenarios(tmp_path / "test/x.yaml")] == ["unseen", "hidden"]
    assert file_scenarios(tmp_path, [tmp_path]) == {"dev": [], "test": []}


def test_pinning_keeps_a_whole_file_in_dev(tmp_path):
    path = written(tmp_path, DRAFT, "dev/x.yaml")
    file_scenarios(tmp_path, [path], pin=True)
    assert path.read_text() == DRAFT + "  split: dev\n"


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.lists(st.text("ab 退#:-\n'|", min_size=1).filter(str.strip), min_size=1, max_size=3),
    st.sampled_from([None, "|", '"']),
    st.sampled_from([None, True, False]),
    st.booleans(),
)
def test_filing_never_changes_a_case(tmp_path_factory, wordings, style, flow, pin):
    root = tmp_path_factory.mktemp("filing")
    # The shared list is written as an anchor.
    items = [{"scenario": name, "wordings": wordings} for name in ("a", "hidden", "b")]
    draft = written(root, yaml.dump(items, default_style=style, default_flow_style=flow, allow_unicode=True))
    file_scenarios(root / "cases", [draft], pin=pin)
    filed = load_dev(root / "cases").cases + load_test(root / "cases")
    assert sorted(filed, key=lambda case: case.id) == sorted(
        (case for scenario in read_scenarios(draft) for case in scenario.cases), key=lambda case: case.id
    )
