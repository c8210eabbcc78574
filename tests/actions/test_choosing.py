import pytest

from supportpilot.actions.choosing import pick
from supportpilot.businesses.subscriptions.models import Customer
from tests.support.choosing import choose_invoice, invoices, mentions
from tests.support.projects import demo_customer


def changed(person, position, **fields):
    content = person.model_dump()
    content["subscriptions"][0]["invoices"][position] |= fields
    return Customer.model_validate(content)


TWO, DOUBLE = demo_customer("two-subscriptions"), demo_customer("duplicate-charge")
PRO, STANDARD = (invoice.id for invoice in TWO.invoices)
FIRST, SECOND = (invoice.id for invoice in DOUBLE.invoices)


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("专业版退款", PRO),
        ("標準版退款", STANDARD),
        ("refund my Pro plan", PRO),
        ("退标准版，专业版保留", STANDARD),
        ("refund Standard but keep Pro", STANDARD),
        ("专业版不要退，退标准版", STANDARD),
        ("专业版不要了，退款", PRO),
        ("I don't need Pro any more, refund it", PRO),
        ("I don't need a refund for Pro, only for Standard", STANDARD),
        (f"退{STANDARD.lower()}吧", STANDARD),
        (f"{PRO} 不要了，请退款", PRO),
        (f"账单{PRO.removeprefix('INV-')}退款", PRO),
        ("我要退款", None),
        ("你们太不专业了，退款", None),
        ("按退款标准给我退", None),
        ("be professional and refund me", None),
        ("a pro rata refund, please", None),
        (f"refund me, but keep {PRO}", None),
    ],
)
def test_with_two_subscriptions_the_text_decides_or_we_ask(text, chosen):
    choice = choose_invoice(TWO, text)
    assert (choice.kind, choice.items) == (("item", [chosen]) if chosen else ("several", [PRO, STANDARD]))


def test_the_latest_paid_invoice_is_the_default():
    overdue = demo_customer("past-due")
    assert choose_invoice(overdue, "退款").item == overdue.invoices[0].id
    renewed = demo_customer("renewal-day-7")
    assert choose_invoice(renewed, "退款").item == renewed.invoices[1].id


def test_a_refunded_period_does_not_fall_back_to_the_one_before():
    renewed = changed(demo_customer("renewal-day-7"), 1, status="refunded")
    assert choose_invoice(renewed, "退款").item == renewed.invoices[1].id


def test_after_a_refunded_duplicate_the_original_is_meant():
    assert choose_invoice(changed(DOUBLE, 1, status="refunded"), "退款").item == FIRST


@pytest.mark.parametrize("text", ["扣了两次", f"{FIRST} 扣了两次", f"{FIRST} 和 {SECOND}"])
def test_a_double_charge_means_the_later_of_the_pair(text):
    assert choose_invoice(DOUBLE, text, "duplicate").item == SECOND


def test_nothing_is_chosen_that_is_not_there():
    assert choose_invoice(TWO, "扣了两次", "duplicate").kind == "no_items"
    assert choose_invoice(TWO, f"退 {FIRST}").kind == "unknown_id"
    assert choose_invoice(TWO, f"退 {PRO}1").kind == "unknown_id"
    assert choose_invoice(demo_customer("free"), "退款").kind == "no_items"


def test_an_id_of_another_form_is_recognised():
    person = changed(demo_customer("monthly"), 0, id="202607-0001")
    assert choose_invoice(person, "退 202607-0001").item == "202607-0001"


def test_the_invoice_under_discussion_stands_until_another_is_described():
    assert choose_invoice(TWO, "退吧", under_discussion=STANDARD).item == STANDARD
    assert choose_invoice(TWO, "退专业版", under_discussion=STANDARD).item == PRO


@pytest.mark.parametrize(
    ("answer", "picked"),
    [
        ("第一个", PRO),
        ("2", STANDARD),
        ("后面那个", STANDARD),
        ("the second one", STANDARD),
        ("first", PRO),
        ("374 的", STANDARD),
        ("专业的", PRO),
        (STANDARD, STANDARD),
        ("not the first one, the second", STANDARD),
        ("后面再说", None),
        ("wait a second", None),
        ("let me ask my boss first", None),
        ("我第一次遇到这种事", None),
        ("都行", None),
    ],
)
def test_picking_from_our_list(answer, picked):
    assert pick(invoices(TWO), mentions(answer)) == picked


@pytest.mark.parametrize(
    "words",
    [
        "请退还{}—{}年度的费用",
        "请退{}年至{}年的年费",
        "refund {} to {}",
        "refund invoice {}/{}",
        "refund invoice {}.9.24-{}.9.24",
    ],
)
def test_a_range_of_years_means_the_invoice_that_begins_in_the_first(words):
    renewed = demo_customer("renewal-day-7")
    chosen = [choose_invoice(renewed, words.format(year, year + 1)) for year in (2025, 2026, 2022)]
    assert [choice.item or choice.kind for choice in chosen] == [*(each.id for each in renewed.invoices), "no_fit"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("refund 2026–27", "item"),
        ("Our 2022-2023 books are closed. Refund us.", "item"),
        ("refund me, but keep 2026-2027", "no_fit"),
        ("refund 2026", "no_fit"),
        ("refund ¥2026 - 2027", "no_fit"),
        ("refund 2026 - 2027 yuan", "no_fit"),
        ("refund 2026 - 14 days have not passed", "no_fit"),
        ("refund invoice 2026-0007", "unknown_id"),
        ("refund INV-2026-2027", "unknown_id"),
    ],
)
def test_an_amount_or_an_id_is_no_range_of_years(text, kind):
    assert choose_invoice(demo_customer("new-yearly"), text).kind == kind


def test_an_id_may_look_like_a_range_of_years():
    person = changed(demo_customer("renewal-day-7"), 0, id="2026-2027")
    assert choose_invoice(person, "refund invoice 2026-2027").item == "2026-2027"
