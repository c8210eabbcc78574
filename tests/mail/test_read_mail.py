import pytest

from supportpilot.mail import read_mail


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
    assert read_mail("发票在哪里开" + tail).own == "发票在哪里开"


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
    assert read_mail(body).own == body


def test_words_below_a_quote_or_in_a_postscript_stay():
    assert read_mail("On Monday, Support wrote:\n> Shall I?\nYes please").own == "Yes please"
    assert read_mail("Hi\nRegards,\nLin\nP.S. where is my fapiao").own == "Hi\nP.S. where is my fapiao"
    assert read_mail("背景如上\n-----\n怎么导出？").own == "背景如上\n怎么导出？"


def test_quoted_lines_can_be_had_back():
    assert read_mail("同事问：\n> 怎么导出").quoted == "怎么导出"


def test_a_subject_that_echoes_an_earlier_mail_is_not_the_customers():
    assert read_mail("Hi", "Re: 退款").subject == read_mail("Hi", "回复：退款").subject == ""
    assert read_mail("Hi", "Refund").subject == "Refund"
