"""Accounts that come from the business's own function."""

import sys

import pytest

from evals.targets.own import OwnAgent
from evals.trace import Trace
from supportpilot.errors import BusinessError, RefusedError
from tests.support.evals import case
from tests.support.projects import demo_customer, write_to

BUSINESS = """
from dataclasses import replace

from supportpilot.businesses import subscriptions

accounts, asked = {}, []


def find_account(email):
    asked.append(email)
    if isinstance(found := accounts.get(email), Exception):
        raise found
    return found


def business(config):
    return replace(subscriptions.business(config), find_account=find_account)
"""
EMAIL = "new-yearly@example.com"


@pytest.fixture
def agent(agent_with, tmp_path):
    (tmp_path / "business.py").write_text(BUSINESS)
    return agent_with(business="business.py")


@pytest.fixture
def system(agent):
    """The business's module. It knows of a larger payment than the database does."""
    system = sys.modules["project_business"]
    system.accounts[EMAIL] = billed(amount=990)
    return system


def billed(**invoice):
    customer = demo_customer(EMAIL).model_dump()
    customer["subscriptions"][0]["invoices"][0] |= invoice
    return customer


def test_it_is_asked_at_the_ticket_and_again_at_the_approval(agent, system):
    refund = write_to(agent, "我要退款", "new-yearly").refund
    assert (refund.amount, system.asked) == (990, [EMAIL])
    for account, cause in ((billed(amount=990, status="void"), "now void"), (None, "no longer has this account")):
        system.accounts[EMAIL] = account
        with pytest.raises(RefusedError, match=cause):
            agent.approve(refund.id, "li")
    system.accounts[EMAIL] = TimeoutError()
    with pytest.raises(BusinessError, match="find_account failed"):
        agent.approve(refund.id, "li")
    system.accounts[EMAIL] = billed(amount=990)
    assert agent.approve(refund.id, "li").status == "approved"


def test_whom_it_does_not_know_is_a_stranger_whatever_is_stored(agent, system):
    result = write_to(agent, "我要退款", "prorated")
    assert result.refund is None and "注册邮箱" in result.reply


def test_a_failure_is_waited_out_without_showing_its_message(agent, system):
    system.accounts[EMAIL] = OSError("key=secret")
    result = write_to(agent, "我要退款", "new-yearly")
    assert (result.outcome, result.refund) == ("queued", None)
    assert "find_account" in result.waiting_for and "secret" not in result.model_dump_json()


@pytest.mark.parametrize("found", [{"id": "C1"}, demo_customer("prorated")])
def test_a_wrong_account_goes_to_a_person(agent, system, found):
    system.accounts[EMAIL] = found
    result = write_to(agent, "我要退款", "new-yearly")
    assert (result.handoff.reason, result.refund) == ("business_failed", None)
    assert "find_account" in result.handoff.summary


def test_an_eval_case_never_calls_it(agent, system):
    trace = Trace.of(case("我要退款"))
    OwnAgent(agent.runtime).play(trace.case, trace)
    assert ([request.amount for request in trace.facts.refunds], system.asked) == ([950], [])
