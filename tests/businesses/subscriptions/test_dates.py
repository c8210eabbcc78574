"""Dates, periods and time zones, from a message to its reply."""

from datetime import date, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from pydantic import ValidationError

from evals.suite.loading import read_scenarios
from evals.targets.own import OwnAgent
from evals.trace import Trace
from supportpilot.runtime import Runtime
from supportpilot.settings import Settings
from supportpilot.storage import demo
from supportpilot.tickets import Inbound, now
from tests.support.projects import TODAY, demo_customer, project_with, save, stored_customer

NEW_YORK = ZoneInfo("America/New_York")


@pytest.mark.parametrize("body", ["我要退款", "Please refund my subscription"])
def test_a_message_dated_before_the_payment_is_handed_off(say, body):
    result = say(body, "new-yearly", at=TODAY - timedelta(days=365))
    assert (result.handoff.reason, result.refund) == ("before_payment", None)


def test_a_message_may_be_a_day_ahead_and_no_more():
    assert Inbound(body="hi", received_at=now() + timedelta(hours=23)).received_at > now()
    with pytest.raises(ValidationError, match="more than a day in the future"):
        Inbound(body="hi", received_at=now() + timedelta(hours=25))


@pytest.mark.parametrize("body", ["我要退款", "Please refund my subscription"])
def test_the_reply_divides_by_the_invoices_own_months(say, database, body):
    period = {"period_start": date(2025, 10, 1), "period_end": date(2027, 10, 1), "amount": Decimal(1900)}
    customer = demo_customer("prorated").model_dump()
    customer["subscriptions"][0]["invoices"][-1] |= period
    save(database, customer)
    result = say(body, "prorated")
    assert result.refund.amount == 855
    assert "¥1,900.00 × 12 ÷ 24 × 0.9" in result.reply


def test_the_demo_is_dated_in_the_projects_zone(database, tmp_path):
    project = project_with(tmp_path, timezone="America/New_York")
    with database.write() as connection:
        demo.reset(connection, project)
    [bill] = stored_customer(database, "first-day-14").invoices
    assert (project.day_of(now()) - project.day_of(bill.paid_at)).days == 14


def test_a_case_is_set_in_the_projects_zone_on_any_day(tmp_path, runtime, shared_home):
    version = runtime.project.config.default_version
    project = f"{{product: {{en: Ledger}}, default_version: {version}, refunds: {{timezone: America/New_York}}}}"
    (tmp_path / "supportpilot.yaml").write_text(project)
    (tmp_path / "cases.yaml").write_text(
        "- {scenario: s, date: 2090-03-01, customer: first-day-14@example.com, wordings: [我要退款]}\n"
        "- {scenario: t, date: 2090-03-01, customer: already-requested@example.com, wordings: [谢谢]}",
        encoding="utf-8",
    )
    target = OwnAgent(Runtime(Settings(supportpilot_home=shared_home, supportpilot_kb=runtime.settings.kb)))
    boundary, waiting = (Trace.of(scenario.cases[0]) for scenario in read_scenarios(tmp_path / "cases.yaml"))
    for trace in (boundary, waiting):
        target.play(trace.case, trace)
    assert boundary.turns[0].at.astimezone(NEW_YORK).hour == 12
    assert (
        target.runtime.project.account(boundary.case.customer)
        .invoices[0]
        .paid_at.isoformat()
        .endswith("T10:00:00-05:00")
    )
    assert boundary.turns[0].requests[0].rule == "first_purchase"
    assert [request.status for request in waiting.facts.earlier_refunds] == ["pending"]
