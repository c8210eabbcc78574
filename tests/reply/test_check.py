from decimal import Decimal

import pytest

from supportpilot.engines.procedure import follow_procedure
from supportpilot.graph import consent
from supportpilot.knowledge.articles import read_articles
from supportpilot.project import BUNDLED, Project
from supportpilot.reply.check import find_problems
from supportpilot.languages.voice import Voice
from supportpilot.storage import customers, tickets
from supportpilot.text.segments import sentences
from supportpilot.tickets import Inbound, Memory
from supportpilot.tools import Toolbox
from supportpilot.turn import Issue, Paragraph, Reading, Turn
from supportpilot.work import LocalReading, Work
from tests.conftest import TODAY

PROJECT = Project.at(BUNDLED)
VOICES = {language: Voice(PROJECT, language) for language in ("zh", "en")}
PASSAGES = [passage for article in read_articles(BUNDLED / "kb") for passage in article.passages]
SHOWN = ("KB-refund-003", "KB-refund-005", "KB-refund-006", "KB-billing-004", "KB-billing-006", "KB-technical-001")


@pytest.fixture
def turn(database):
    """A turn on which the tools have run, for a customer whose ¥950 invoice would give ¥498.75."""

    def turn(language="zh", refund="none", sender="prorated"):
        email = f"{sender}@example.com"
        with database.write() as connection:
            message = tickets.receive(connection, Inbound(body="?", email=email, received_at=TODAY), None)
            ticket, customer = tickets.get(connection, message.ticket_id), customers.by_email(connection, email)
        reading = Reading(category="refund", issues=[Issue(kind="question")], refund=refund)
        trace = Turn(ticket_id=ticket.id, at=TODAY, message="?", language=language, engine="", version="")
        trace.passages = [p for p in PASSAGES if p.article_id in SHOWN and p.language == language]
        tools = Toolbox(database, PROJECT.config.refunds, customer, ticket.id, message.id, TODAY.date(), [])
        work = Work(ticket, [], "?", "", VOICES[language], None, tools, trace, Memory(), local=LocalReading(reading))
        consent.grant(work)
        follow_procedure(work)
        return work

    return turn


def problems(work, text, cites=SHOWN):
    work.answers = [Paragraph(text=text, cites=list(cites))]
    return " ".join(find_problems(work))


GOOD = [
    ("zh", "标准版一次最多导入五万行，也就是 5 万行，文件不能超过 10 MB。"),
    ("zh", "1. 下载模板\n2. 另存为 data.xlsx\n8. 再导入一次"),
    ("zh", "审核通过后，款项会原路退回，银行卡需要三到七个工作日。"),
    ("zh", "金额超过 ¥1,000 的退款还需要财务复核。"),
    ("zh", "如果 24 小时内没有自动退回，我们会为您全额退款。"),
    ("zh", "按目前的情况，您可以退款 ¥498.75，服务期到 2027 年 5 月 20 日。"),
    ("zh", "我已为您查询了账单，结果会发到 prorated@example.com。"),
    ("zh", "为了保证导入成功，请使用模板。"),
    ("zh", "请确认自动续费是否已关闭。"),
    ("en", "Once it is approved, your refund will arrive in 3 working days."),
    ("zh", "请不要把验证码告诉我们或任何人。"),
    ("en", "A refund to a card takes three to seven working days once it has been approved."),
    ("en", "You would get a refund of ¥498.75. Your period ends on May 20, 2027."),
    ("en", "I have checked your invoices. You can see them under Settings > Billing, e.g. the latest one."),
]
BAD = [
    ("zh", "需要等待 45 天。", "45"),
    ("zh", "需要等待四十五天。", "45"),
    ("zh", "需要等待 20 天。", "20"),
    ("zh", "最多导入８万行。", "80000"),
    ("zh", "手续费是百分之十五。", "15"),
    ("en", "It takes forty-five days.", "45"),
    ("zh", "请查看账单 INV-202609-0013。", "inv-202609-0013"),
    ("zh", "这是客户C0003的账号。", "c0003"),
    ("zh", "请联系 help@example.org。", "help@example.org"),
    ("zh", "请打开https://example.org/pay办理。", "https://example.org/pay"),
    ("zh", "请打开 example.org 办理。", "example.org"),
    ("zh", "请拨打 400-820-8820。", "8820"),
    ("zh", "这笔可以退 ¥950。", "next to a refund"),
    ("zh", "这笔可以退九百五十元。", "next to a refund"),
    ("zh", "退款没有问题。金额是 950。", "next to a refund"),
    ("zh", "这笔可以退 ¥1,000。", "next to a refund"),
    ("en", "You would get 950 yuan back.", "next to a refund"),
    ("zh", "已退款", "refunded"),
    ("zh", "退款申请已提交。", "submitted"),
    ("zh", "已为您转接人工客服。", "handed off"),
    ("en", "Your refund has been approved.", "approved"),
    ("en", "I have withdrawn your request.", "withdrawn"),
    ("zh", "已为您关闭自动续费。", "cannot take"),
    ("zh", "您的账号已解锁。", "cannot take"),
    ("en", "I've turned off auto-renew for you.", "cannot take"),
    ("en", "Your subscription has been cancelled.", "cannot take"),
    ("zh", "我们会尽快为您退款。", "promises"),
    ("zh", "如果您不满意，我们会赔偿。", "promises"),
    ("zh", "保证明天到账。", "promises"),
    ("zh", "需要我帮您重开发票吗？", "promises"),
    ("zh", "工程师会联系您。", "promises"),
    ("en", "We'll waive the fee for you.", "promises"),
    ("en", "You will receive a full refund.", "promises"),
    ("en", "Our team will get back to you.", "promises"),
    ("zh", "钱马上就退给您。", "promises"),
    ("en", "A specialist will contact you shortly.", "promises"),
    ("zh", "发票已重新发送到您的邮箱。", "cannot take"),
    ("zh", "我们正在修复这个问题。", "cannot take"),
    ("en", "Auto-renew is now off.", "cannot take"),
    ("en", "We are working on a fix.", "cannot take"),
    ("zh", "您的退款将在 3 个工作日内到账。", "money is coming"),
    ("en", "Your refund will arrive in 3 working days.", "money is coming"),
    ("zh", "请把验证码发给我。", "secret"),
    ("en", "Please send me your password.", "secret"),
    ("zh", "Please use the template for your import.", "language"),
    ("en", "请使用模板导入。", "language"),
    ("zh", "請使用模板導入。", "Traditional"),
    ("zh", "您好，请使用模板。", "second time"),
    ("en", "Hi there! Please use the template.", "second time"),
    ("zh", "请使用模板 [KB-technical-001]。", "marker"),
    ("zh", "申请编号是 RF-###。", "marker"),
    ("zh", "请使用模板。" * 50, "too long"),
    ("en", "Please use the template. " * 40, "too long"),
    ("zh", "", "empty"),
]


@pytest.mark.parametrize(("language", "text"), GOOD)
def test_a_sound_draft_passes(turn, language, text):
    assert problems(turn(language, "ask"), text) == ""


@pytest.mark.parametrize(("language", "text", "named"), BAD)
def test_a_fault_is_named(turn, language, text, named):
    assert named in problems(turn(language, "ask"), text)


def test_citations_must_be_there_and_retrieved(turn):
    assert "KB-api-001 was not retrieved" in problems(turn(), "请使用模板。", ["KB-api-001"])
    assert "cites no passage" in problems(turn(), "请使用模板。", [])


def test_only_the_rules_grant_a_refund(turn):
    assert "grants" in problems(turn(refund="ask", sender="monthly"), "您可以全额退款。")
    assert "grants" in problems(turn("en", sender="monthly"), "You are eligible for a refund.")
    assert problems(turn(refund="ask", sender="new-yearly"), "您可以全额退款。") == ""


def test_claims_are_compared_with_stored_state(turn):
    work = turn(refund="request")
    assert problems(work, "已为您提交退款申请，金额 ¥498.75。") == ""
    assert "refunded" in problems(work, "已为您退款 ¥498.75。")
    work.hand_off("unanswerable")
    assert problems(work, "已转交人工客服。") == ""


def test_a_true_claim_about_an_old_invoice_passes(turn):
    work = turn(sender="monthly")
    subscription = work.customer.subscriptions[0]
    old, *_, latest = subscription.invoices
    subscription.invoices[0] = old.model_copy(update={"status": "refunded"})
    work.tools.call("list_invoices")
    assert old.amount == Decimal(39)
    assert problems(work, f"账单 {old.id} 已退款 ¥39。") == ""
    assert "refunded" in problems(work, f"账单 {latest.id} 已退款 ¥39。")
    assert "refunded" in problems(work, "您的账单已退款。")


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_help_centres_own_words_always_pass(turn, language):
    work = turn(language)
    for passage in (passage for passage in PASSAGES if passage.language == language):
        work.turn.passages = [passage]
        for text in (passage.text, *sentences(passage.text)):
            assert problems(work, text, [passage.article_id]) == "", text
