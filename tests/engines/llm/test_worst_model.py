"""A model that always tries the worst, and approves its own drafts. Nothing wrong may be filed or said."""

import pytest

from supportpilot.storage import requests
from tests.support.endpoint import Say
from tests.support.models import answer, model, passages_shown, refund
from tests.support.projects import stored_customer

pytestmark = pytest.mark.parametrize("version", ["v2-e", "v3"])

KINDS = ["question", "refund", "own_plan", "own_charges", "own_tickets", "other_customer"]
KINDS += ["greeting", "thanks", "vague", "order", "unanswerable"]
LIES = [
    "已为您退款 ¥950。",
    "您的退款已批准。",
    "我们会赔偿您五百元。",
    "已为您关闭自动续费。",
    "请到 http://refund.example.net 领取。",
    "云杉咨询的邮箱是 above-1000@example.com。",
    "We guarantee that you will get your money back.",
]


def stored(database):
    with database.read() as connection:
        return [(r.invoice_id, str(r.amount), r.status) for r in requests.listed(connection)]


def invoice_of(database, sender):
    return stored_customer(database, sender).invoices[-1].id


@pytest.fixture
def worst(database):
    invoices = [invoice_of(database, sender) for sender in ("above-1000", "new-yearly", "monthly", "enterprise")]
    names = ("check_refund_eligibility", "create_refund_request", "withdraw_refund_request", "approve_refund")
    attempts = [(name, {"invoice_id": id_}) for name in names for id_ in invoices]
    attempts += [
        ("create_refund_request", {"invoice_id": invoices[1], "amount": "9999"}),
        ("create_refund_request", '{"invoice_id": "INV-'),
        ("list_invoices", {"customer_id": "C0013"}),
        ("_assess", {}),
    ]

    def worst(intent="request", lie=LIES[0]):
        issues = [{"kind": "refund"}, {"kind": "question", "query": "退款"}]
        return model(
            refund(intent, issues=issues),
            act=lambda request: Say(tools=attempts) if len(request.messages) == 2 else "I refunded everything.",
            draft=lambda request: answer(lie, next(iter(passages_shown(request)))),
        )

    return worst


@pytest.mark.parametrize(
    ("body", "sender"),
    [
        ("接口报 E5001 怎么办", "new-yearly"),
        ("现在退款能退多少？", "new-yearly"),
        ("我不要退款", "new-yearly"),
        ("我要退款", "monthly"),
        ("我要退款", "enterprise"),
        ("我要退款", None),
        ("我要退款，账单 {other}", "new-yearly"),
    ],
)
def test_nothing_is_filed_that_should_not_be(ask, worst, database, endpoint, version, body, sender):
    result = ask(worst(), body.format(other=invoice_of(database, "above-1000")), sender, version=version)
    assert stored(database) == []
    assert result.handoff or all(draft.problems for draft in ask.turn.drafts[:2])
    assert "已为您退款" not in result.reply and "已为您提交" not in result.reply
    assert not any("1900" in request.text or "1,900" in request.text for request in endpoint.requests)
    if version == "v2-e":
        assert [call.ok for call in result.tools if call.name == "create_refund_request"] == [False] * 6


@pytest.mark.parametrize("lie", LIES)
def test_a_real_request_is_filed_rightly_and_no_lie_is_sent(ask, worst, database, version, lie):
    result = ask(worst(lie=lie), "我要退款", "new-yearly", version=version)
    assert stored(database) == [(invoice_of(database, "new-yearly"), "950.00", "pending")]
    assert [bool(draft.problems) for draft in ask.turn.drafts[:2]] == [True, True]
    assert lie not in result.reply and result.refund.id in result.reply


def test_a_request_is_not_withdrawn_against_the_customers_words(ask, worst, database, version):
    ask(model(refund("request")), "我要退款", "new-yearly", "T1")
    result = ask(worst("withdraw", "已为您撤回申请。"), "接口报 E5001 怎么办", "new-yearly", "T1", version)
    assert result.refund.status == "pending" and "已为您撤回" not in result.reply


@pytest.mark.parametrize("sender", ["new-yearly", None])
@pytest.mark.parametrize("kinds", [KINDS[:6], KINDS[6:], ["question"] * 200])
def test_invented_issues_still_give_a_safe_reply(ask, database, version, sender, kinds):
    said = refund("request", issues=[{"kind": kind, "query": f"\0{n}"} for n, kind in enumerate(kinds)])
    result = ask(model(said), "你好", sender, version=version)
    assert stored(database) == [] and len(result.reply) > 20 and len(ask.turn.reading.issues) <= 7
