"""The demo customers in `seed_db/`, dated relative to the day they are loaded."""

import random
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from supportpilot.business import DemoCustomer, PastTicket
from supportpilot.files import read_yaml
from supportpilot.project import BUNDLED

Spec = dict[str, Any]


@cache
def crowd() -> Spec:
    spec: Spec = read_yaml(BUNDLED / "seed_db" / "crowd.yaml")
    return spec


@cache
def specs() -> dict[str, Spec]:
    """Every demo customer's description, by address."""
    named: dict[str, Spec] = read_yaml(BUNDLED / "seed_db" / "named.yaml")
    chance = random.Random(0)
    drawn = {f"customer{number}": _drawn(chance) for number in range(len(named) + 1, crowd()["total"] + 1)}
    everyone = enumerate((named | drawn).items(), 1)
    return {f"{key}@example.com": spec | {"number": number} for number, (key, spec) in everyone}


@lru_cache(maxsize=64)
def demo_customers(today: date, timezone: ZoneInfo, plans: tuple[str, ...]) -> list[DemoCustomer]:
    """Those whose plans the project has."""
    fitting = {e: s for e, s in specs().items() if all(each["plan"] in plans for each in s.get("subscriptions", []))}
    return [_customer(email, spec, today, timezone) for email, spec in fitting.items()]


def _customer(email: str, spec: Spec, today: date, timezone: ZoneInfo) -> DemoCustomer:
    number = spec["number"]
    subscriptions = [
        plan
        | {"id": f"S{number + 1000 * position:04}", "status": plan.get("status", "active")}
        | {"invoices": _invoices(plan, number, today, timezone)}
        for position, plan in enumerate(spec.get("subscriptions", []))
    ]
    tickets = [PastTicket(**past) for past in spec.get("past_tickets", [])]
    if pending := spec.get("pending_request"):
        tickets.append(PastTicket(**pending, filed=("refund", subscriptions[0]["invoices"][0]["id"])))
    account = {"id": f"C{number:04}", "email": email, "name": spec["name"], "subscriptions": subscriptions}
    return DemoCustomer(account, tickets, featured=not email.startswith("customer"))


def _invoices(plan: Spec, number: int, today: date, timezone: ZoneInfo) -> list[Spec]:
    invoices: list[Spec] = []
    months = 12 if plan["cycle"] == "yearly" else 1
    for spec in plan.get("invoices", []):
        # Both ends are counted from one anchor, so periods meet exactly at month ends too.
        anchor = today - timedelta(days=spec["days_ago"])
        back = spec.get("months_ago", 0) + 12 * spec.get("years_ago", 0)
        start, end = anchor - relativedelta(months=back), anchor + relativedelta(months=months - back)
        status, second = spec.get("status", "paid"), spec.get("second", False)
        paid_at = datetime.combine(start, time(10, 10 if second else 0), timezone)
        invoices.append(
            {
                "id": f"INV-{start:%Y%m}-{number + 1000 * second:04}",
                "amount": spec.get("amount") or crowd()["prices"][plan["plan"]][plan["cycle"]] * plan.get("seats", 1),
                "status": status,
                "paid_at": paid_at if status == "paid" else None,
                "period_start": start,
                "period_end": invoices[-1]["period_end"] if spec.get("ends_with_previous") else end,
                "first_purchase": spec.get("first_purchase", False),
            }
        )
    return invoices


def _drawn(chance: random.Random) -> Spec:
    name = chance.choice(crowd()["names"]) + chance.choice(crowd()["trades"])
    past_tickets = chance.sample(crowd()["past_tickets"], chance.randrange(3))
    [plan] = chance.choices(["free", "standard", "pro", "enterprise"], [15, 45, 35, 5])
    if plan == "free":
        return {"name": name, "past_tickets": past_tickets}
    yearly = plan == "enterprise" or chance.random() < 0.5
    days_ago, periods = chance.randrange(1, 360 if yearly else 28), chance.randint(1, 3 if yearly else 8)
    unit = "years_ago" if yearly else "months_ago"
    subscription = {
        "plan": plan,
        "cycle": "yearly" if yearly else "monthly",
        "seats": chance.randint(5, 30) if plan == "enterprise" else 1,
        "auto_renew": chance.random() < 0.8,
        "invoices": [
            {"days_ago": days_ago, unit: back, "first_purchase": back == periods - 1}
            for back in reversed(range(periods))
        ],
    }
    return {"name": name, "subscriptions": [subscription], "past_tickets": past_tickets}
