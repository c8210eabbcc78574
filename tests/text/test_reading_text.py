from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from supportpilot.mail import read_mail
from supportpilot.text.figures import ids_in, numbers_in
from supportpilot.text.language import detect_language, reply_length
from supportpilot.text.normalize import fold, storable
from supportpilot.text.segments import clauses, list_items, sentences
from tests.support.projects import PROJECT

error_codes = PROJECT.error_codes.found_in
quick = settings(max_examples=150, derandomize=True, deadline=None)


def test_folding_mends_width_case_and_traditional_characters():
    assert fold("發票ＡＰＩ帳號\u200b") == "发票api账号"


@pytest.mark.parametrize("text", ["还有e5001和", "Ｅ５００１", "(E5001)", "error E-5001."])
def test_error_codes_are_found(text):
    assert error_codes(text) == ["E5001"]


@pytest.mark.parametrize("text", ["E50011", "code5001", "phone 5001", "E500"])
def test_other_digits_are_no_error_code(text):
    assert error_codes(text) == []


@pytest.mark.parametrize(
    ("text", "so_far", "language"),
    [
        ("请问 API rate limit 是多少", None, "zh"),
        ("Where is 设置 > 发票管理 in the app", None, "en"),
        ("refund", None, "en"),
        ("E5001", None, "en"),
        ("E5001", "zh", "zh"),
        ("E5001？", None, "zh"),
        ("导入时报错 The file is not in a valid format and it cannot be read 怎么办", None, "zh"),
        ("“We are unable to find the page that you want” 是啥意思", None, "zh"),
        ('I get "您的账号没有权限，请联系管理员" at login', None, "en"),
        ("Как вернуть деньги?", None, "en"),
        ("환불해 주세요", "zh", "en"),
        ("請求書を再発行してください", None, "en"),
        ("ok", "zh", "zh"),
        ("INV-202609-0002", "en", "en"),
        ("and how long does that take", "zh", "en"),
    ],
)
def test_language(text, so_far, language):
    assert detect_language(text, so_far) == language


def test_length_is_in_characters_or_words():
    assert (reply_length("您好 再见", "zh"), reply_length("hello there you", "en")) == (4, 3)


def test_numbers_are_whole_and_ids_are_not_numbers():
    assert numbers_in("1,000.00元, 139 和 INV-202609-0002") == {Decimal(1000), Decimal(139)}
    assert ids_in("账单inv-202609-0002。") == ["INV-202609-0002"]


def test_figures_do_not_end_a_sentence_or_clause():
    assert sentences("Use 5.2 or later. 好吗？好") == ["Use 5.2 or later.", "好吗？", "好"]
    assert clauses("付了 1,900 元，请退") == ["付了 1,900 元", "请退"]


@quick
@given(st.decimals(min_value=0, max_value=10**9, places=2))
def test_any_amount_is_read_back_with_or_without_separators(amount):
    assert numbers_in(f"共¥{amount:,}元") == numbers_in(f"{amount} yuan") == {amount}


@quick
@given(st.text(st.characters()))
def test_any_text_can_be_stored_and_read(text):
    stored = storable(text)
    assert "\0" not in stored.encode().decode()
    assert len(read_mail(stored).own) <= len(stored)
    assert all(part in stored for part in clauses(stored))


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("hi\n- one?\n- two\nthanks", ["one?", "two"]),
        ("1. one 2. two", ["one", "two"]),
        ("(1)甲\n(2)乙", ["甲", "乙"]),
        ("问题一:甲?问题二:乙?", ["甲?", "乙?"]),
        ("- only one", []),
        ("why - and how - is it so?", []),
        ("we have 3. they have 4. why?", []),
        ("1.5 or\n2.5?", []),
        ("-5 here\n-6 there", []),
    ],
)
def test_a_list_takes_two_bullets_or_numbers_that_count_up(text, items):
    assert list_items(text) == items
