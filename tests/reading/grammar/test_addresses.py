import pytest

from supportpilot.reading.grammar.addresses import owners
from supportpilot.reading.grammar.lexicon import project_lexicon
from tests.support.projects import PROJECT

clauses = project_lexicon(PROJECT).clauses


@pytest.mark.parametrize("text", ["我是 me@a.cn 请退款", "退款,结果发到 b@a.cn", "refund\nemail: b@a.cn"])
def test_an_address_for_contact_names_no_account(text):
    assert owners(clauses(text), "me@a.cn") == []


@pytest.mark.parametrize("text", ["请把 b@a.cn 的年费退了,谢谢", "what does b@a.cn pay you"])
def test_any_other_address_does(text):
    assert owners(clauses(text), "me@a.cn") == ["b@a.cn"]
