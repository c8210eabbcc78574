"""What a project sets in supportpilot.yaml shows in the rules and in the replies."""

from decimal import Decimal

import pytest
from pydantic import ValidationError

from supportpilot.errors import InputError, RefusedError
from tests.support.projects import demo_customer, project_with, save, write_to

REFUND = "Please refund my subscription."


def paying(name, amount, **plan):
    customer = demo_customer(name).model_dump()
    customer["subscriptions"][0] |= plan
    customer["subscriptions"][0]["invoices"][-1]["amount"] = amount
    return customer


def test_money_back_holds_on_any_plan_and_only_within_its_days(agent_with):
    agent = agent_with(refunds={"money_back_days": 30})
    for sender in ("monthly", "first-day-15"):
        result = write_to(agent, REFUND, sender)
        assert (result.refund.rule, result.refund.amount) == ("money_back", demo_customer(sender).invoices[-1].amount)
        assert "30-day" in result.reply and "14 days" not in result.reply
    assert write_to(agent, REFUND, "prorated").refund.rule == "prorated"


def test_without_proration_nothing_is_refunded_after_the_window(agent_with):
    agent = agent_with(refunds={"prorated_share": None})
    late = write_to(agent, REFUND, "first-day-15")
    assert (late.refund, late.outcome) == (None, "resolved") and "has passed" in late.reply
    assert write_to(agent, REFUND, "first-day-14").refund.rule == "first_purchase"


def test_with_refunds_off_nothing_is_offered_and_a_waiting_request_can_only_be_rejected(agent_with, say):
    waiting = say(REFUND, "prorated").refund
    agent = agent_with(refunds=False)
    for body in (REFUND, "yes, go ahead"):
        result = write_to(agent, body, "new-yearly", "T1")
        assert result.refund is None and "950" not in result.reply and "go ahead" not in result.reply
    assert "Pro" in write_to(agent, "Which plan am I on?", "new-yearly").reply
    with pytest.raises(RefusedError, match="can only be rejected"):
        agent.approve(waiting.id, "li")
    agent.reject(waiting.id, "li", "We no longer refund.")
    assert "We no longer refund." in agent.result(waiting.ticket_id).reply


def test_a_project_has_its_own_plans(agent_with, database):
    agent = agent_with(plans=["starter", "team_plus"], refunds={"contract_plans": ["team_plus"]})
    project = agent.runtime.project
    with pytest.raises(ValidationError, match="starter, team_plus"):
        project.account(demo_customer("new-yearly"))
    customer = paying("two-subscriptions", 950, plan="starter")
    customer["subscriptions"][1]["plan"] = "team_plus"
    save(database, customer, project=project)
    asked = write_to(agent, REFUND, "two-subscriptions")
    assert asked.refund is None and "Starter" in asked.reply and "Team Plus" in asked.reply
    assert write_to(agent, "Please refund my Team Plus plan.", "two-subscriptions").outcome == "escalated"
    filed = write_to(agent, "Please refund my Starter plan.", "two-subscriptions").refund
    assert filed.invoice_id == customer["subscriptions"][0]["invoices"][-1]["id"]


@pytest.mark.parametrize(
    ("currency", "paid", "too_fine", "refunded", "written"),
    [
        ({"symbol": "₩", "decimals": 0}, "95001", "950.5", "49876", "₩49,876"),
        ({"symbol": "KD", "decimals": 3, "after": True}, "95.001", "9.5001", "49.876", "49.876 KD"),
    ],
)
def test_amounts_have_the_currencys_decimals(agent_with, database, currency, paid, too_fine, refunded, written):
    agent = agent_with(currency=currency)
    with pytest.raises(ValidationError, match="decimal places"):
        agent.runtime.project.account(paying("prorated", too_fine))
    save(database, paying("prorated", paid), project=agent.runtime.project)
    result = write_to(agent, REFUND, "prorated")
    assert result.refund.amount.as_tuple() == Decimal(refunded).as_tuple()
    assert written in result.reply and "¥" not in result.reply


def test_a_ticket_gets_one_of_the_projects_own_categories(agent_with, tmp_path):
    (tmp_path / "kb").mkdir()
    article = "---\ncategory: shipping\n---\n# Delivery time\nDelivery takes 3 working days."
    (tmp_path / "kb" / "delivery.md").write_text(article)
    agent = agent_with(categories={"shipping": "delivery times and costs"})
    assert write_to(agent, "How long does delivery take?").category == "shipping"
    assert {write_to(agent, body, "new-yearly").category for body in (REFUND, "I cannot sign in")} == {"other"}


@pytest.mark.parametrize("refunds", [{"money_back": 30}, {"prorated_share": 2}, "sometimes"])
def test_a_wrong_policy_is_named(tmp_path, refunds):
    with pytest.raises(InputError, match=r"supportpilot\.yaml.*refunds"):
        _ = project_with(tmp_path, refunds=refunds).business
