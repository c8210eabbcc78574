"""A business that sells plans by the month or the year, and refunds their invoices."""

from decimal import Decimal
from functools import partial
from pathlib import Path

from supportpilot.business import Business
from supportpilot.businesses.subscriptions.demo import demo_customers
from supportpilot.businesses.subscriptions.facts import OwnCharges, OwnPlan, list_invoices, list_subscriptions
from supportpilot.businesses.subscriptions.models import Customer
from supportpilot.businesses.subscriptions.refund import Refund
from supportpilot.businesses.subscriptions.rules import Options
from supportpilot.files import validated
from supportpilot.project import MARKER, ProjectFile


def business(config: ProjectFile) -> Business:
    options = validated(Options, config.model_extra or {}, MARKER)
    policy = options.policy.model_copy(update={"timezone": config.timezone, "decimals": config.currency.decimals})
    return Business(
        account=Customer,
        actions=[Refund(policy, config.currency)] if options.refunds else [],
        facts=[OwnPlan(), OwnCharges(policy)],
        lookups=[list_subscriptions, list_invoices],
        demo=partial(demo_customers, timezone=config.timezone, plans=tuple(options.plans)),
        languages=Path(__file__).parent / "languages",
        figures={
            "money_back_days": policy.money_back_days,
            "first_purchase_days": policy.first_purchase_days,
            "renewal_days": policy.renewal_days,
            "share": str(policy.prorated_share),
            "fee": f"{((1 - (policy.prorated_share or 1)) * Decimal(100)).normalize():f}",
            "second_approval_above": f"{policy.second_approval_above:,}",
        },
        names={f"plan.{plan}": plan.replace("_", " ") for plan in options.plans if plan != "free"},
        break_in_categories=("account", "billing", "refund"),
    )
