import pytest

from supportpilot.engines.local.refund_intent import is_a_question, is_hedged, overall
from supportpilot.text.normalize import fold


@pytest.mark.parametrize(
    "text",
    [
        "如果还连不上，我就退款",
        "退的话扣钱吗",
        "这笔能退吗？",
        "给我退款。算了，不退了",
        "我想退款，不过还没想好",
        "If it fails again, I want a refund",
        "Can I get a refund?",
        "Refund me. Actually, never mind",
    ],
)
def test_conditions_questions_and_second_thoughts_are_hedges(text):
    assert is_hedged(fold(text))


@pytest.mark.parametrize(
    "text",
    [
        "我要退款",
        "剩多少退多少，直接办",
        "如果方便请今天回复。店关了。请退款",
        "Could you refund it, if possible",
        "Please send the money back",
    ],
)
def test_plain_requests_are_not(text):
    assert not is_hedged(fold(text))


def test_questions():
    assert is_a_question("专业版那个呢") and is_a_question("what about pro")
    assert not is_a_question("专业版那个") and not is_a_question("the pro one")


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        (["none", "request", "none"], "request"),
        (["ask", "request"], "request"),
        (["request", "ask"], "ask"),
        (["request", "withdraw"], "withdraw"),
        (["request", "decline"], "decline"),
        (["decline", "request"], "ask"),
        (["ask", "decline"], "ask"),
        (["none"], "none"),
    ],
)
def test_the_last_word_counts_and_a_contradiction_is_a_question(said, meant):
    assert overall(said) == meant
