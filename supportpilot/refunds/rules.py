"""The refund rules. The first that fits decides, and nothing else produces an amount."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta
from pydantic import Field

from supportpilot.accounts.models import CENT, SHANGHAI, Invoice, Record, Subscription

Rule = Literal[
    "not_paid",
    "already_requested",
    "before_payment",
    "duplicate_charge",
    "enterprise_contract",
    "adjustment",
    "monthly",
    "first_purchase",
    "renewal",
    "no_whole_month_left",
    "prorated",
]
HANDED_OFF: tuple[Rule, ...] = ("before_payment", "enterprise_contract", "adjustment")
_DEPENDS_ON_THE_DAY: tuple[Rule, ...] = ("first_purchase", "renewal", "prorated", "no_whole_month_left")
_HALF_A_YEAR = 183
_FURTHEST_EAST = timedelta(hours=14)
"""How long before UTC a day can begin."""
_DAYS_A_MONTH = 365.25 / 12


class Policy(Record):
    """The figures in the rules, from the project file."""

    first_purchase_days: int = Field(14, ge=0)
    renewal_days: int = Field(7, ge=0)
    prorated_share: Decimal = Field(Decimal("0.9"), gt=0, le=1)
    second_approval_above: Decimal = Field(Decimal(1000), ge=0)
    quote_days: int = Field(7, ge=0)
    timezone: ZoneInfo = SHANGHAI

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.timezone).date()

    def approvals_needed(self, amount: Decimal) -> int:
        return 2 if amount > self.second_approval_above else 1


class Assessment(Record):
    """What the rules say about one invoice on one day."""

    invoice: Invoice
    day: date
    rule: Rule
    amount: Decimal | None = None
    """None when the rule refunds nothing."""
    days_since_payment: int | None = None
    months_left: int | None = None
    period_months: int = 12
    """What proration divides by."""
    twin_id: str | None = None


def whole_months_left(day: date, period_end: date) -> int:
    """The largest n for which `day` plus n calendar months is not after the period's end."""
    months = (period_end.year - day.year) * 12 + period_end.month - day.month
    if months > 0 and day + relativedelta(months=months) > period_end:
        months -= 1
    return max(months, 0)


def months_of_period(invoice: Invoice) -> int:
    """To the nearest month, since some billing systems end a year on its last day and others on the day after."""
    return max(round((invoice.period_end - invoice.period_start).days / _DAYS_A_MONTH), 1)


def payment_order(invoice: Invoice) -> tuple[float, str]:
    return (invoice.paid_at.timestamp() if invoice.paid_at else 0, invoice.id)


def same_charge(one: Invoice, other: Invoice) -> bool:
    return (one.amount, one.period_start, one.period_end) == (other.amount, other.period_start, other.period_end)


def _paid_before(invoice: Invoice, subscription: Subscription) -> list[Invoice]:
    paid = (other for other in subscription.invoices if other.status == "paid")
    return sorted((other for other in paid if payment_order(other) < payment_order(invoice)), key=payment_order)


def earlier_twin(invoice: Invoice, subscription: Subscription) -> Invoice | None:
    return next((other for other in _paid_before(invoice, subscription) if same_charge(invoice, other)), None)


def overlaps_earlier(invoice: Invoice, subscription: Subscription) -> bool:
    return any(
        other.period_start < invoice.period_end and invoice.period_start < other.period_end
        for other in _paid_before(invoice, subscription)
    )


def renewed_since(refunded: Assessment, invoices: Iterable[Invoice]) -> bool:
    """Whether a new charge was paid since the customer asked for that refund. Its twin or an older upgrade is none."""
    return any(
        invoice.status == "paid"
        and invoice.paid_at is not None
        and invoice.paid_at >= datetime.combine(refunded.day, time.min, UTC) - _FURTHEST_EAST
        and payment_order(invoice) > payment_order(refunded.invoice)
        and not same_charge(invoice, refunded.invoice)
        for invoice in invoices
    )


def assess(
    invoice: Invoice, subscription: Subscription, day: date, policy: Policy, *, requested: bool = False
) -> Assessment:
    """Judge `invoice` on `day`. `requested` says that it has a pending or approved request."""
    if invoice.status != "paid" or invoice.paid_at is None:
        return Assessment(invoice=invoice, day=day, rule="not_paid")
    elapsed = (day - policy.day_of(invoice.paid_at)).days
    period_months = months_of_period(invoice)
    # A period that has not begun must not refund more than was paid.
    months = min(whole_months_left(day, invoice.period_end), period_months)
    twin = earlier_twin(invoice, subscription)
    prorated = (invoice.amount * months * policy.prorated_share / period_months).quantize(CENT, ROUND_HALF_UP)
    table: tuple[tuple[Rule, bool, Decimal | None], ...] = (
        ("already_requested", requested, None),
        ("before_payment", elapsed < 0, None),
        ("duplicate_charge", twin is not None, invoice.amount),
        ("enterprise_contract", subscription.plan == "enterprise", None),
        ("adjustment", overlaps_earlier(invoice, subscription), None),
        ("monthly", (invoice.period_end - invoice.period_start).days < _HALF_A_YEAR, None),
        ("first_purchase", invoice.first_purchase and elapsed <= policy.first_purchase_days, invoice.amount),
        ("renewal", not invoice.first_purchase and elapsed <= policy.renewal_days, invoice.amount),
        ("no_whole_month_left", months < 1, None),
        ("prorated", True, prorated),
    )
    rule, amount = next((rule, amount) for rule, fits, amount in table if fits)
    return Assessment(
        invoice=invoice,
        day=day,
        rule=rule,
        amount=amount or None,
        days_since_payment=elapsed,
        months_left=months,
        period_months=period_months,
        twin_id=twin.id if twin else None,
    )


def honouring_quotes(today: Assessment, quotes: Iterable[Assessment], policy: Policy) -> Assessment:
    """Today's assessment, or a better one that was quoted recently for the same, unchanged invoice."""
    if today.rule not in _DEPENDS_ON_THE_DAY:
        return today
    holding = (
        quote
        for quote in quotes
        if quote.invoice == today.invoice
        and quote.rule in _DEPENDS_ON_THE_DAY
        and 0 <= (today.day - quote.day).days <= policy.quote_days
    )
    return max((today, *holding), key=lambda assessment: assessment.amount or 0)
