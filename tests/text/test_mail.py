import pytest

from supportpilot.text.mail import own_subject, own_words, with_quotes


@pytest.mark.parametrize(
    "tail",
    [
        "\n> 请退款",
        "\n\n-----Original Message-----\n请退款",
        "\n------------------ 原始邮件 ------------------\n请退款",
        "\n\nOn Mon, 5 Oct 2026, Lin <lin@example.com> wrote:\n请退款",
        "\n在 2026年10月1日，王五 写道：\n请退款",
        "\n发件人：王五\n发送时间：昨天\n请退款",
        "\n\n--\n王五 律师\n请退款",
        "\nBest regards,\nLin\nComplaints Department",
        "\n发自我的iPhone",
        "\n<!-- 请退款 -->",
    ],
)
def test_quotes_and_signatures_are_dropped(tail):
    assert own_words("发票在哪里开" + tail) == "发票在哪里开"


@pytest.mark.parametrize(
    "body",
    [
        "金额 > 1000 要审核吗",
        "第一行\n第二行",
        "日期：10月1日\n导入失败",
        "Best\nway to import?",
        "发件人：我\n日期：今天\n请退款",
    ],
)
def test_the_customers_own_lines_stay(body):
    assert own_words(body) == body


def test_words_below_a_quote_or_in_a_postscript_stay():
    assert own_words("On Monday, Support wrote:\n> Shall I?\nYes please") == "Yes please"
    assert own_words("Hi\nRegards,\nLin\nP.S. where is my fapiao") == "Hi\nP.S. where is my fapiao"
    assert own_words("背景如上\n-----\n怎么导出？") == "背景如上\n怎么导出？"


def test_quoted_lines_can_be_had_back():
    assert with_quotes("同事问：\n> 怎么导出") == "同事问：\n怎么导出"


def test_a_subject_that_echoes_an_earlier_mail_is_not_the_customers():
    assert own_subject("Re: 退款") == own_subject("回复：退款") == ""
    assert own_subject("Refund") == "Refund"
