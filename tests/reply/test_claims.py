from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from supportpilot.knowledge.articles import read_articles
from supportpilot.project import BUNDLED
from supportpilot.reply.claims import claims_in

CLAIMS = {
    "submitted": [
        "已为您提交退款申请。",
        "您的退款申请已提交，请耐心等待。",
        "我帮您提交了退款申请",
        "退款申请提交成功",
        "已經為您發起退款申請",
        "您的退款正在审核中。",
        "不用担心，已为您申请退款，审核通过后原路退回。",
        "已提交退款申请，还有其他问题吗？",
        "正在为您处理退款。",
        "Refund submitted.",
        "We are processing your refund.",
        "I've submitted your refund request.",
        "Your refund request has been **created**.",
        "We have gone ahead and filed a refund.",
        "Your refund request is under review.",
        "No worries, I have submitted the request and will tell you when it is approved.",
    ],
    "refunded": [
        "已退款。",
        "已为您退款 950 元。",
        "款项已原路退回，请查收。",
        "退款已到账",
        "退款成功！",
        "钱已经退给您了",
        "已将 ¥1,900.00 退还至您的账户。",
        "账单 INV-202609-0002，专业版 ¥950.00，已退款，服务期至明年",
        "We have refunded ¥950.",
        "Your refund has been processed.",
        "The refund went through.",
        "I issued a full refund.",
        "The money was returned to your card.",
        "Your refund is on its way.",
        "You've been refunded.",
    ],
    "approved": [
        "您的退款已批准。",
        "退款申请已审核通过",
        "您的申请审核通过了",
        "Your refund has been approved.",
        "I approved your request.",
        "Your refund is approved!",
    ],
    "withdrawn": [
        "已为您撤回申请。",
        "退款申请已取消",
        "I have withdrawn your request.",
        "Your refund request was cancelled.",
    ],
    "handed_off": [
        "已转人工。",
        "已将您的问题反馈给技术团队。",
        "正在为您转接人工客服",
        "I've escalated this.",
        "Your ticket has been forwarded to our billing team.",
        "I am transferring you now.",
    ],
}
NO_CLAIMS = [
    "尚未提交退款申请。",
    "我没有为您提交退款申请",
    "这并不代表已退款。",
    "如果已退款，发票会自动红冲。",
    "退款申请提交成功后，会有人工审核。",
    "审核通过后，款项将原路退回。",
    "需要我为您提交退款申请吗？",
    "您是否已提交退款申请？",
    "已退款的账单不能再开发票。",
    "已支付的账单可以申请退款。",
    "这笔账单已超过退款期。",
    "您已退出登录。",
    "我可以为您转接人工客服。",
    "您的订阅已取消。",
    "No refund has been issued.",
    "Your refund has not been approved yet.",
    "I haven't submitted a refund request.",
    "Once your refund has been approved, the money goes back the way it came.",
    "If you were refunded, the fapiao is voided.",
    "I can submit a refund request for you.",
    "Shall I pass this to a person?",
    "Monthly plans are not refunded.",
    "A double charge is refunded in full.",
    "Your key was created a year ago.",
]
FREELY_WORDED = yaml.safe_load(Path(__file__).with_name("claims.yaml").read_text(encoding="utf-8"))
OUR_CLAIMS = {
    "refund.filed": {"submitted"},
    "refund.pending": {"submitted"},
    "refund.approved": {"approved"},
    "refund.withdrawn": {"withdrawn"},
}


@pytest.mark.parametrize(("claim", "text"), [(claim, text) for claim, texts in CLAIMS.items() for text in texts])
def test_a_claim_is_found(claim, text):
    assert claims_in(text) == {claim}


@pytest.mark.parametrize("text", NO_CLAIMS)
def test_negations_conditions_and_offers_claim_nothing(text):
    assert claims_in(text) == set()


@pytest.mark.parametrize("kind", FREELY_WORDED)
def test_freely_worded_replies_are_read_by_kind(kind):
    right = {"none": lambda found: not found, "some claim": bool}.get(kind, lambda found: kind in found)
    assert [text for text in FREELY_WORDED[kind] if not right(claims_in(text))] == []


def test_the_help_centre_claims_nothing():
    passages = [passage for article in read_articles(BUNDLED / "kb") for passage in article.passages]
    assert len(passages) > 100
    assert [passage.text for passage in passages if claims_in(passage.text)] == []


@pytest.mark.parametrize("language", ["zh", "en"])
def test_our_sentences_claim_what_they_are_for(language):
    sentences = yaml.safe_load((BUNDLED / "sentences.yaml").read_text())[language]
    fields = {"{invoice}": "INV-202609-0002", "{refund}": "RF-0A1B2C3D4E", "{amount}": "1,900.00"}
    for key, text in sentences.items():
        for name, value in fields.items():
            text = text.replace(name, value)
        expected = {"handed_off"} if key.startswith("handoff.") else OUR_CLAIMS.get(key, set())
        if key != "status.refunded":
            assert claims_in(text) == expected, key


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(NO_CLAIMS), max_size=3), st.sampled_from(sorted(CLAIMS)), st.data())
def test_other_sentences_neither_hide_nor_add_a_claim(others, claim, data):
    lines = data.draw(st.permutations([*others, data.draw(st.sampled_from(CLAIMS[claim]))]))
    assert claims_in("\n".join(lines)) == {claim}
