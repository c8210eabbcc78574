"""Which invoice a message is about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from supportpilot.accounts.models import Customer, Invoice, Subscription
from supportpilot.refunds.rules import earlier_twin, payment_order, same_charge
from supportpilot.text.figures import ids_in, numbers_in
from supportpilot.text.normalize import HAN, fold

# 标准 and 专业 are everyday words too, as in 退款标准 and 太不专业.
_AS_A_PLAN = r"{0}(?:版|套餐|订阅|的?那|[年月]付)|(?:^|\s)退?{0}[的吧]*(?:$|\s)"
_WORDS_FOR = {
    "standard": re.compile(_AS_A_PLAN.format("标准") + r"|(?<![a-z])standard(?![a-z]| (?:pr[ao]|policy|refund|of))"),
    "pro": re.compile(_AS_A_PLAN.format("专业") + r"|(?<![a-z])pro(?![a-z]|[- ]rat)|professional (?:plan|sub|one)"),
    "enterprise": re.compile(r"企业版|enterprise"),
    "yearly": re.compile(r"年付|年费|包年|按年|年度|yearly|annual"),
    "monthly": re.compile(r"月付|月费|包月|按月|monthly"),
}
_ORDINAL = r"第[{0}{1}](?![次天时])|the {2}(?! time)|{2} (?:one|invoice)|^\W*(?:{1}|{2})\W*(?:please\W*)?$"
_ORDINALS = (
    re.compile(_ORDINAL.format("一", 1, "first") + r"|前(?:者|一[个笔张]|面[那的])|former"),
    re.compile(_ORDINAL.format("二", 2, "second") + r"|后(?:者|一[个笔张]|面[那的])|latter"),
    re.compile(_ORDINAL.format("三", 3, "third")),
)
# Not wanting a thing any more (不要了, "don't need") is a reason to refund it, not to spare it.
_SPARED = re.compile(
    r"保留|留着|留下|继续用|还要用|接着用|不[退动是]|不要(?!了)|别[退动]|不用退|\bkeep|\bleave|\bstay"
    r"|(?:\bnot\b|n't)(?! (?:need|use|using)\b(?!.*(?:refund|back|cancel)))"
)
_PART = re.compile(rf"[,;。!?\n]|(?<=[{HAN}]) (?=[{HAN}])|\. |\b(?:but|and)\b|(?=\bnot\b)")
_LOOSE_ID = re.compile(r"(?<![a-z0-9])(?:inv[-_ ]?)?(20\d{4})[-_ ](\d{4})(?!\d)|inv[-_ ]?(\d{6})(\d{4})(?!\d)")


@dataclass(frozen=True)
class Choice:
    kind: Literal["invoice", "several", "not_theirs", "no_duplicate", "no_invoices"]
    invoice_ids: list[str] = field(default_factory=list)

    @property
    def invoice_id(self) -> str | None:
        return self.invoice_ids[0] if self.kind == "invoice" else None


def named_invoices(customer: Customer, text: str) -> tuple[list[str], list[str]]:
    """The invoice ids in `text`: the customer's own, and any others."""
    typed = fold(text)
    text = _LOOSE_ID.sub(lambda found: f"inv-{found[1] or found[3]}-{found[2] or found[4]}", typed)
    own = [invoice.id for invoice in customer.invoices if _names(text, invoice.id) or _names(typed, invoice.id)]
    known = {id_.upper() for id_ in own}
    return own, [id_ for id_ in ids_in(text) if id_.startswith("INV-") and id_ not in known]


def choose_invoice(customer: Customer, text: str, *, duplicate: bool, under_discussion: str | None = None) -> Choice:
    """`under_discussion` is the invoice that the conversation settled on earlier, if any."""
    own, foreign = named_invoices(customer, text)
    if foreign and not own:
        return Choice("not_theirs")
    if duplicate:
        return _later_of_the_pair(customer, own)
    if own:
        wanted, _ = named_invoices(customer, _without_spared(text))
        latest = [_latest(subscription).id for subscription in customer.subscriptions if subscription.invoices]
        return _one_or_several(wanted) if wanted else Choice("several", list(dict.fromkeys(own + latest)))
    described = _described(customer.subscriptions, text)
    if under_discussion and any(invoice.id == under_discussion for s in described for invoice in s.invoices):
        return Choice("invoice", [under_discussion])
    paid = [s for s in described if any(invoice.paid_at for invoice in s.invoices)]
    fitting = [s for s in paid if s.status != "canceled"] or paid or [s for s in described if s.invoices]
    if not fitting:
        return Choice("no_invoices")
    return _one_or_several([_latest(subscription).id for subscription in fitting])


def pick_from_list(customer: Customer, listed: Sequence[str], text: str, *, shown: bool = True) -> str | None:
    """The one listed invoice that a text points to. "The first" needs the list to be `shown`."""
    pairs = [pair for id_ in listed if (pair := customer.find_invoice(id_))]
    wanted = _without_spared(text)
    described = _described([subscription for subscription, _ in pairs], text)
    ways = (
        [id_ for id_ in named_invoices(customer, wanted)[0] if id_ in listed],
        [invoice.id for subscription, invoice in pairs if subscription in described and len(pairs) > 1],
        [invoice.id for _, invoice in pairs if invoice.amount in numbers_in(wanted)],
        [id_ for id_, ordinal in zip(listed, _ORDINALS, strict=False) if shown and ordinal.search(wanted)],
    )
    return next((found[0] for found in ways if len(found) == 1), None)


def _names(folded: str, id_: str) -> bool:
    # An id of a few digits cannot be told from a figure in the text.
    distinctive = len(id_) > 5 or not id_.isdigit()
    return distinctive and re.search(rf"(?<![a-z0-9-]){re.escape(fold(id_))}(?!-?[a-z0-9])", folded) is not None


def _without_spared(text: str) -> str:
    """Drops the parts that say what to keep, as in "refund Pro, keep Standard"."""
    return " ".join(part for part in _PART.split(fold(text)) if not _SPARED.search(part))


def _described(subscriptions: Sequence[Subscription], text: str) -> list[Subscription]:
    """The subscriptions that the text singles out by id, plan or cycle; all of them if it does not."""
    wanted = _without_spared(text)
    fitting = [s for s in subscriptions if _names(wanted, s.id)] or list(subscriptions)
    fitting = [s for s in fitting if s.plan in _WORDS_FOR and _WORDS_FOR[s.plan].search(wanted)] or fitting
    return [s for s in fitting if _WORDS_FOR[s.cycle].search(wanted)] or fitting


def _latest(subscription: Subscription) -> Invoice:
    """The latest paid invoice. One that was refunded counts, so that we do not fall back to an older period."""
    paid = [invoice for invoice in subscription.invoices if invoice.status == "paid"]
    refunded = [
        invoice
        for invoice in subscription.invoices
        if invoice.status == "refunded" and all(invoice.period_start >= other.period_end for other in paid)
    ]
    if refunded or paid:
        return max(refunded or paid, key=payment_order)
    return max(subscription.invoices, key=lambda invoice: invoice.period_start)


def _later_of_the_pair(customer: Customer, named: list[str]) -> Choice:
    later: list[str] = []
    for subscription in customer.subscriptions:
        doubles = [i for i in subscription.invoices if i.status == "paid" and earlier_twin(i, subscription)]
        if named:
            pointed = [invoice for invoice in subscription.invoices if invoice.id in named]
            of_their_pair = [invoice for invoice in doubles if any(same_charge(invoice, other) for other in pointed)]
            doubles = [invoice for invoice in of_their_pair if invoice.id in named] or of_their_pair
        if doubles:
            later.append(max(doubles, key=payment_order).id)
    return _one_or_several(later) if later else Choice("no_duplicate")


def _one_or_several(invoice_ids: list[str]) -> Choice:
    return Choice("invoice" if len(invoice_ids) == 1 else "several", invoice_ids)
