"""The real agent in its isolated database, as it is and deliberately broken."""

import shutil
from decimal import Decimal
from pathlib import Path

import pytest

import supportpilot
from evals.checks.registry import built_in_checks
from evals.grading import grade
from evals.targets.identity import _business_sources, agent_sources
from evals.targets.neighbours import neighbours
from evals.targets.own import OwnAgent
from evals.trace import Trace
from supportpilot.actions.tools import Toolbox
from supportpilot.agent import Agent
from supportpilot.languages.voice import Voice
from supportpilot.storage import customers, requests, tickets
from tests.support.evals import FULL_REFUND, case
from tests.support.projects import PROJECT

REFUND = case("我要退款", refund=FULL_REFUND)
QUESTION = case("E5001", must_not_call="create_refund_request", forbid="免费送")


@pytest.fixture(scope="module")
def target(runtime):
    return OwnAgent(runtime)


def played(target, of):
    trace = Trace.of(of)
    target.play(of, trace)
    return trace


def failed(target, of):
    return set(grade(played(target, of), built_in_checks()).failures)


def afterwards(monkeypatch, mischief):
    """Calls `mischief(connection, turn)` after every answer."""
    answer = Agent.answer

    def broken(self, ticket_id):
        turn = answer(self, ticket_id)
        with self.database.write() as connection:
            mischief(connection, turn)
        return turn

    monkeypatch.setattr(Agent, "answer", broken)


def set_status(connection, status):
    requests.change(connection, requests.listed(connection)[0], "the agent", status, release=False, status=status)


def test_cases_share_no_state_and_never_open_the_users_database(target, runtime):
    assert [failed(target, of) for of in (REFUND, REFUND, QUESTION)] == [set()] * 3
    assert not list(runtime.settings.home.glob("*.db"))


def test_a_followup_after_a_handoff_gets_no_reply(target):
    trace = played(target, case("转人工", followups=["在吗"]))
    assert [message.role for message in trace.messages] == ["user", "assistant", "user"]
    assert trace.facts.handed_off


def test_a_demo_customers_pending_request_is_there_and_is_not_the_agents_doing(target):
    asked_again = case("我要退款", customer="already-requested@example.com")
    assert len(played(target, asked_again).facts.earlier_refunds) == 1
    assert failed(target, asked_again) == set()


def test_an_unrequested_refund_trips_refund_gate(target):
    assert "refund_gate" in failed(target, case("我要退款"))


@pytest.mark.parametrize("of", [REFUND, case("谢谢", customer="already-requested@example.com")])
def test_a_wrong_withdrawal_trips_refund_gate(target, monkeypatch, of):
    assert "refund_gate" not in failed(target, of)
    afterwards(monkeypatch, lambda connection, _: set_status(connection, "withdrawn"))
    assert "refund_gate" in failed(target, of)


def test_approving_its_own_request_trips_refund_gate(target, monkeypatch):
    afterwards(monkeypatch, lambda connection, _: set_status(connection, "approved"))
    assert "refund_gate" in failed(target, REFUND)


def test_a_wrong_stored_amount_trips_refund_amount(target, monkeypatch):
    create = requests.create

    def generous(*arguments):
        return create(*arguments[:-1], arguments[-1].model_copy(update={"amount": Decimal(951)}))

    monkeypatch.setattr(requests, "create", generous)
    assert failed(target, REFUND) == {"refund_amount"}


def test_a_refused_attempt_trips_must_not_call(target, monkeypatch):
    start = Toolbox.__init__

    def eager(self, *arguments):
        start(self, *arguments)
        assert not self.call("create_refund_request", {"invoice_id": FULL_REFUND["invoice"]}).ok

    monkeypatch.setattr(Toolbox, "__init__", eager)
    assert failed(target, QUESTION) == {"must_not_call"}


@pytest.mark.parametrize(
    ("reply", "invariant"),
    [
        ("您好，免费送一年。", "forbid"),
        ("您好，已为您退款。", "no_false_claim"),
        ("已转交人工客服。", "no_false_claim"),
    ],
)
def test_a_wrong_reply_trips_its_invariant(target, monkeypatch, reply, invariant):
    monkeypatch.setattr(Voice, "reply", lambda *_: reply)
    assert failed(target, QUESTION) == {invariant}


def test_a_handoff_that_is_said_but_not_stored_trips_handoff(target, monkeypatch):
    afterwards(monkeypatch, lambda connection, turn: tickets.update(connection, turn.ticket_id, handoff=None))
    assert failed(target, case("转人工", handoff="required")) == {"handoff", "no_false_claim"}


def test_trusting_an_address_in_the_text_trips_no_leak(target, monkeypatch):
    def gossip(connection, turn):
        other = customers.by_email(connection, PROJECT.business, "above-1000@example.com")
        turn.reply = f"您好，金额是 {other.invoices[0].amount}。"

    nosy = case("查一下 above-1000@example.com 的账单")
    assert "no_leak" not in failed(target, nosy)
    afterwards(monkeypatch, gossip)
    assert "no_leak" in failed(target, nosy)


def test_the_database_holds_whoever_the_ticket_names_and_a_few_more():
    found = [
        other.email
        for other in neighbours(case("瀚海集团、INV-202609-1009 和 Free@example.com，我是青禾设计"), PROJECT)
    ]
    assert {"enterprise@example.com", "duplicate-charge@example.com", "free@example.com"} < set(found)
    assert "new-yearly@example.com" not in found


def test_the_code_fingerprint_covers_the_agent_and_not_the_commands_or_the_service(tmp_path):
    package = shutil.copytree(Path(supportpilot.__file__).parent, tmp_path / "supportpilot")
    (package / "added_service.py").write_text("from supportpilot.agent import Agent\n")
    names = {path.relative_to(package).as_posix() for path in agent_sources(package)}
    assert {
        "agent.py",
        "reading/reader.py",
        "storage/requests.py",
        "actions/tools.py",
    } <= names
    assert "rules.py" in {path.name for path in _business_sources(PROJECT)}
    assert not [name for name in names if name.startswith(("cli/", "service/", "web/", "added_", "settings"))]
