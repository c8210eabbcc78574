import pytest

from supportpilot.text.hedges import is_a_question, is_courtesy, is_hedged, is_thanks, keeps_the_request, takes_back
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
        "下周我要退款",
        "你们说过给我退款",
        "把差价退给我",
        "我老婆总说“快退款”",
        "买家要求退款",
        "Refund it. No, forget that",
        "I'll want a refund next month",
        "Refund me. Actually, never mind",
    ],
)
def test_conditions_questions_and_second_thoughts_are_hedges(text):
    assert is_hedged(fold(text))


@pytest.mark.parametrize(
    "text",
    [
        "我要退款",
        "明天之前退给我",
        "「确认退款」",
        "算了，退款吧",
        "买家退货太多，店不开了，请退款",
        "退款，我算了下有五百",
        "“智能记账”名不副实，退款",
        "考虑再三，决定退款",
        "Refund it by next week",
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


def test_taking_back_and_keeping():
    assert takes_back("算了") and takes_back("oh, never mind") and not takes_back("no, that's all")
    assert keeps_the_request("别撤销") and keeps_the_request("don't withdraw it") and not keeps_the_request("撤销吧")


def test_courtesies_and_thanks_are_whole_clauses():
    assert is_courtesy("麻烦你了") and is_courtesy("please.") and not is_courtesy("麻烦再等等")
    assert is_thanks("谢谢啦") and is_thanks("thank you!") and not is_thanks("thanks but no")
