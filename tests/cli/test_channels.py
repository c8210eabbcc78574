import pytest

CUSTOMER = "new-yearly@example.com"


def test_a_lead_lets_categories_out_and_takes_them_back(cli, monkeypatch):
    assert cli("channels", "list", "--json").json == []
    for name, value in {
        "URL": "https://a.test",
        "ACCOUNT_ID": "1",
        "BOT_TOKEN": "t",
        "WEBHOOK_SECRET": "s" * 16,
    }.items():
        monkeypatch.setenv(f"CHATWOOT_{name}", value)

    def let_out(*categories):
        assert cli("channels", "let-out", "chatwoot", *categories).status == 0
        return cli("channels", "list", "--json").json[0]["let_out"]

    assert let_out("other") == ["other"]
    assert len(let_out("all")) > 1
    assert let_out("none") == []


@pytest.mark.parametrize("words", [("fax", "all"), ("mail", "gossip")])
def test_an_unknown_channel_or_category_is_an_error(cli, words):
    assert cli("channels", "let-out", *words).status == 2


def test_forget_asks_first(cli):
    ticket_id = cli("run", "E5001 in zanzibar", "--email", CUSTOMER, "--json").json["id"]
    assert cli("forget", CUSTOMER, typed="n\n").status == 1
    assert "zanzibar" in cli("show", ticket_id).out
    assert "2 message(s)" in cli("forget", CUSTOMER.upper(), "--yes").out
    shown = cli("show", ticket_id)
    assert shown.status == 0 and "zanzibar" not in shown.out
    assert [cli("forget", address, "--yes").status for address in (CUSTOMER, "nonsense")] == [2, 2]
