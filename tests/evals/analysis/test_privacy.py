import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evals.analysis.privacy import StandIns
from tests.support.evals import DAY
from tests.support.projects import demo_customer


def replaced(text):
    stand_ins = StandIns()
    stand_ins.learn(text)
    return stand_ins.apply(text)


@pytest.mark.parametrize(
    ("text", "detail"),
    [
        ("邮箱是Wang.Wei@qq.com，谢谢", "Wang.Wei"),
        ("电话13912345678请回电", "13912345678"),
        ("Tel13912345678", "13912345678"),
        ("手机+86 139-1234-5678", "1234"),
        ("手机１３９１２３４５６７８", "１２３４"),
        ("座机021-61234567", "61234567"),
        ("call +44 20 7946 0958", "7946"),
        ("my number is 555-123-2002.", "2002"),
        ("身份证310101198001012345", "19800101"),
        ("税号91310115MA1K3YJ12X", "MA1K3YJ12X"),
        ("卡号6225 8812 3456 7890", "8812"),
        ("密码是Hunter2024!", "Hunter"),
        ("key sk-abcdefghijklmnop1234", "abcdef"),
        ("地址：上海市浦东新区张江路88号3楼", "张江"),
        ("抬头是上海青禾设计有限公司", "青禾"),
        ("我叫王小明，请联系王小明", "王小明"),
        ("请处理\n\n财务 周岚", "周岚"),
        ("请找欧经理或李女士", "李"),
        ("Hi, my name is John Smith and I paid.", "Smith"),
        ("Please help.\n\nRegards,\nAnna Berg", "Berg"),
    ],
)
def test_a_personal_detail_is_replaced(text, detail):
    assert detail not in replaced(text)


@pytest.mark.parametrize(
    "text",
    [
        "INV-202609-0002 的 ¥950.00 在 2026-09-24 10:00 付的，报 E5001",
        "RF-B8EBB4FBE3 怎么样了，退 13800.00 元",
        "我是管理员，我是会计。谢谢您",
        "密码是多少？忘记密码了",
        "写信给 support@cloudledger.com 或 pro@example.com",
        "Thanks, that worked. Best plan for 20 seats?",
    ],
)
def test_what_a_case_needs_stays(text):
    assert replaced(text) == text


def test_each_detail_keeps_one_stand_in():
    first, second, again = replaced("13912345678 15012345678 13912345678").split()
    assert first == again != second


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(["Pro", "user", "10", "paid", "2026", "00", "青禾", "a.b*("]) | st.text("ab1 -", max_size=4))
def test_no_name_or_id_damages_the_record(name):
    account = demo_customer("new-yearly@example.com", DAY).model_copy(update={"name": name, "id": name.strip() or "x"})
    safe = account.model_validate(StandIns([account]).apply(account.model_dump(mode="json")))
    assert safe.subscriptions == account.subscriptions
    assert safe.email != account.email
