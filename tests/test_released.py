"""What the released code stored (see released/README.md) works on this code, through commands and HTTP alone."""

import base64
import hmac
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import httpx
import psycopg
import pytest

from tests.support.receiver import Receiver
from tests.support.waiting import eventually

RELEASED = Path(__file__).parent / "released"
PACKAGES = {"supportpilot": "supportpilot.cli", "supportpilot-eval": "evals.cli"}
OPENED_AT, TWO_DAYS_LATER = "2026-10-01T09:00:00+08:00", "2026-10-03T09:00:00+08:00"


def text_of(name):
    return (RELEASED / name).read_text(encoding="utf-8")


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def holds(found, **expected):
    """Later releases may add fields."""
    assert {key: found.get(key) for key in expected} == expected


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs a command in this process, and gives its standard output."""

    def command(program, *arguments):
        monkeypatch.setattr(sys, "argv", [program, *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            import_module(PACKAGES[program]).main()
        out, err = capsys.readouterr()
        assert not ended.value.code, out + err
        return out

    return command


@contextmanager
def served(folder, settings, program, *arguments):
    """A client of a command that serves pages, run as a process of its own."""
    words = [sys.executable, "-u", "-c", f"from {PACKAGES[program]} import main; main()", *arguments, "--port", "0"]
    with subprocess.Popen(words, cwd=folder, env=os.environ | settings, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())
            assert address, f"{program} did not start."
            hooks = {"response": [lambda response: response.is_redirect or response.raise_for_status()]}
            with httpx.Client(base_url=address[0], timeout=60, trust_env=False, event_hooks=hooks) as client:
                yield client
        finally:
            process.kill()


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def deployment(request, tmp_path_factory):
    """The released database behind today's `serve`. Each test keeps to tickets of its own."""
    folder, printed = tmp_path_factory.mktemp("released"), json.loads(text_of("printed.json"))[request.param]
    with Receiver() as receiver:
        dump = text_of(f"{request.param}.sql").replace("http://receiver.invalid", receiver.url)
        if request.param == "sqlite":
            url = f"sqlite:///{folder / 'released.db'}"
            with closing(sqlite3.connect(folder / "released.db")) as connection:
                connection.executescript(dump)
        else:
            url = request.getfixturevalue("postgres").new_database()
            with psycopg.connect(url) as connection:
                connection.execute(dump)
        settings = {"SUPPORTPILOT_HOME": str(folder / "home"), "SUPPORTPILOT_DATABASE_URL": url}
        with served(folder, settings, "supportpilot", "serve") as api:
            api.headers["Authorization"] = f"Bearer {printed['token']}"
            api.post("/sign-in", data={"token": printed["token"]})
            yield SimpleNamespace(
                api=api,
                settings=settings,
                receiver=receiver,
                webhook_secret=printed["webhook_secret"],
                refunds={refund["ticket_id"]: refund for refund in printed["refunds"]},
                listed_at_first=api.get("/api/refunds").json(),
            )


@pytest.fixture
def old(deployment, monkeypatch):
    for name, value in deployment.settings.items():
        monkeypatch.setenv(name, value)
    return deployment


def ticket(old, id_, messages):
    """The ticket, once it has that many messages."""

    def look():
        found = old.api.get(f"/api/tickets/{id_}").json()
        return found if len(found["messages"]) >= messages else None

    found = eventually(look, 20)
    assert len(found["messages"]) == messages
    return found


def write_in(old, id_, body):
    old.api.post(f"/api/tickets/{id_}/messages", json={"body": body, "received_at": TWO_DAYS_LATER})


def events_of(old, ticket_id):
    return [post for post in old.receiver.accepted if json.loads(post.body)["ticket_id"] == ticket_id]


def test_the_requests_are_listed_as_they_were(old, command):
    for found, released in zip(old.listed_at_first, old.refunds.values(), strict=True):
        holds(found, **released)
    listed = {each["id"]: each for each in json.loads(command("supportpilot", "refunds", "list", "--json"))}
    holds(listed[old.refunds["approved"]["id"]], **old.refunds["approved"])
    assert all(listed[released["id"]].keys() >= released.keys() for released in old.refunds.values())


def test_a_pending_request_is_approved_and_the_customer_told_once(old, command):
    id_ = old.refunds["pending"]["id"]
    assert id_ in old.api.get("/approvals").text
    assert "已通过审核" in command("supportpilot", "refunds", "approve", id_, "--by", "Wang Lei")
    command("supportpilot", "refunds", "approve", id_, "--by", "Wang Lei")
    found = ticket(old, "pending", 3)
    assert found["outcome"] == "resolved" and all(part in found["reply"] for part in (id_, "¥950.00", "订阅已结束"))
    holds(found["refund"], id=id_, status="approved", approved_by=["Wang Lei"])
    [post] = eventually(lambda: events_of(old, "pending"), 20)
    holds(json.loads(post.body)["data"], id=id_, invoice_id="INV-202609-7001", amount="950.00", status="approved")


def test_a_pending_request_is_rejected_with_its_note(old):
    old.api.post(f"/api/refunds/{old.refunds['rejected']['id']}/reject", json={"note": "上周仍在使用"})
    found = ticket(old, "rejected", 3)
    assert found["refund"]["status"] == "rejected" and "上周仍在使用" in found["reply"]


def test_the_second_approval_completes_a_large_request(old):
    id_ = old.refunds["large"]["id"]
    holds(old.api.post(f"/api/refunds/{id_}/approve").json(), status="approved", approved_by=["Li Na", "mei"])
    found = ticket(old, "large", 3)
    assert found["language"] == "en" and all(part in found["reply"] for part in (id_, "approved", "¥2,850.00"))


def test_a_refunded_invoice_is_not_refunded_again(old):
    write_in(old, "approved", "INV-202609-7003 我要退款")
    holds(ticket(old, "approved", 5)["refund"], id=old.refunds["approved"]["id"], status="approved")


def test_a_yes_to_the_open_offer_files_the_quoted_amount(old):
    # It was quoted on day 14. Worked out anew on day 16, the amount would be prorated.
    write_in(old, "offer", "好的")
    holds(ticket(old, "offer", 4)["refund"], invoice_id="INV-202609-7004", amount="950.00", status="pending")


def test_a_pick_from_the_open_list_files_that_invoice(old):
    write_in(old, "which", "第二个")
    holds(ticket(old, "which", 4)["refund"], invoice_id="INV-202609-7006", amount="950.00", status="pending")


def test_a_handed_off_ticket_stays_with_staff_until_they_hand_it_back(old, command):
    kept = json.loads(command("supportpilot", "run", "接口报 E5001", "--ticket", "person", "--json"))
    assert (kept["outcome"], kept["handoff"]["reason"]) == ("escalated", "person")
    assert "我是小梅" in ticket(old, "person", 4)["reply"] and "/tickets/person" in old.api.get("/inbox").text
    page = old.api.get("/tickets/person").text
    assert all(part in page for part in ("转人工", "我是小梅", "望山民宿", "Hand back"))
    old.api.post("/api/tickets/person/hand-back", json={})
    write_in(old, "person", "接口报 E5001")
    assert "Retry-After" in ticket(old, "person", 6)["reply"]


def test_every_ticket_shows_with_its_released_trace(old):
    pages = {each["id"]: old.api.get(f"/tickets/{each['id']}").text for each in old.api.get("/api/tickets").json()}
    assert len(pages) == len(text_of("tickets.jsonl").splitlines()) and all("classify" in p for p in pages.values())
    assert all(part in pages["approved"] for part in ("create_refund_request", "INV-202609-7003", "¥374.00", "Li Na"))
    assert "event: refund.approved" in old.api.get("/api/tickets/approved/events").text


def test_the_undelivered_event_arrives_with_its_signature(old):
    post = eventually(lambda: events_of(old, "approved"), 20)[0]
    key = base64.b64decode(old.webhook_secret.removeprefix("whsec_"))
    signed = f"{post.headers['webhook-id']}.{post.headers['webhook-timestamp']}.".encode() + post.body
    assert post.headers["webhook-signature"] == "v1," + base64.b64encode(hmac.digest(key, signed, "sha256")).decode()
    event = json.loads(post.body)
    holds(event, type="refund.approved", customer_id="C3", email="approved@example.org", actor="Li Na")
    holds(event["data"], id=old.refunds["approved"]["id"], invoice_id="INV-202609-7003", amount="374.00")


def test_the_batch_is_not_handled_twice(old, command):
    def sizes():
        ids = [each["id"] for each in old.api.get("/api/tickets").json()]
        return {id_: len(old.api.get(f"/api/tickets/{id_}").json()["messages"]) for id_ in ids}

    before = sizes()
    results = json_lines(command("supportpilot", "batch", RELEASED / "tickets.jsonl", "--json"))
    assert sizes() == before and {result["id"] for result in results} == before.keys()


@pytest.fixture
def enter(tmp_path, monkeypatch):
    """Makes a copy of a released project the working directory."""
    return lambda name: monkeypatch.chdir(shutil.copytree(RELEASED / name, tmp_path / name))


@pytest.mark.parametrize(
    ("name", "product", "days"), [pytest.param("cloudledger", "云簿", 30, marks=pytest.mark.slow), ("acme", "Acme", 21)]
)
def test_a_project_keeps_its_own_sentences_figures_version_and_article(enter, command, name, product, days):
    enter(name)
    bodies = ["我要退款", "pineapple desk 在吗，我有点事情想问", "How long does delivery take?", "你好"]
    rows = [json.dumps({"email": "day-20@example.org", "body": body, "received_at": OPENED_AT}) for body in bodies]
    Path("tickets.jsonl").write_text("\n".join(rows))
    command("supportpilot", "accounts", "import", RELEASED / "accounts.jsonl")
    refund, person, delivery, hello = json_lines(command("supportpilot", "batch", "tickets.jsonl", "--json"))
    holds(refund["refund"], amount="950.00", rule="first_purchase", status="pending", approvals_needed=2)
    assert f"{days} 天内" in refund["reply"] and "财务小组" in refund["reply"] and refund["version"].startswith("ours")
    assert person["outcome"] == "escalated" and "值班同事" in person["reply"]
    assert "3 working days" in delivery["reply"] and [source["id"] for source in delivery["sources"]] == ["shipping"]
    assert product in hello["reply"]


@pytest.fixture
def harness(enter, command, tmp_path):
    """`supportpilot-eval` in the released project, with its runs."""
    enter("cloudledger")
    shutil.copytree(RELEASED / "runs", tmp_path / "home" / "runs")
    return lambda *arguments: command("supportpilot-eval", *arguments)


def test_runs_are_reported_compared_and_scored_again(harness):
    def verdicts(report):
        return {name: (each["passed"], each["total"]) for name, each in json.loads(report)["checks"].items()}

    report = harness("report", "before", "--json")
    holds(json.loads(report), cases=3, passed=2)
    holds(verdicts(report), facts=(1, 2), refund_gate=(3, 3), refund_amount=(1, 1), refund_filed=(1, 1))
    holds(json.loads(harness("compare", "before", "after", "--json")), cases=3, decision="undecided", regressions=[])
    holds(verdicts(harness("rescore", "before", "--json")), **verdicts(report))
    assert "create_refund_request" in harness("show", "after", "--passes", "--steps")
    assert "pineapple desk" in harness("log")


def test_a_new_run_of_the_projects_cases_pairs_with_a_released_one(harness):
    holds(json.loads(harness("run", "--label", "upgraded", "--json")), cases=3, passed=2)
    holds(json.loads(harness("compare", "after", "upgraded", "--json")), cases=3, regressions=[], fixes=[])
    assert not Path("evals/records/case-edits.jsonl").exists()


def test_labels_show_with_and_without_their_run(harness, tmp_path):
    [label] = json_lines(text_of("cloudledger/evals/records/labels.jsonl"))
    assert "No opening hours" in harness("types")
    for home in ("home", "home-of-a-teammate"):
        with served(".", {"SUPPORTPILOT_HOME": str(tmp_path / home)}, "supportpilot-eval", "ui", "--by", "Kai") as ui:
            page = ui.get(f"/traces/{label['run']}/{label['trace']}").text
            assert label["note"] in page and "值班同事" in page
