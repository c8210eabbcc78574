from concurrent.futures import ThreadPoolExecutor

import pytest

from supportpilot.storage import requests, tickets
from supportpilot.tickets import Inbound
from tests.conftest import TODAY


def write(agent, body):
    agent.receive(Inbound(body=body, email="new-yearly@example.com", ticket_id="T1", received_at=TODAY))


def turns(database):
    with database.read() as connection:
        return tickets.turns(connection, "T1")


def test_a_burst_gets_one_reply_however_many_answer_it(agent, database):
    write(agent, "你好")
    write(agent, "E5001")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(agent.answer, ["T1"] * 4))
    [turn] = turns(database)
    assert (turn.message, turn.sources[0].id) == ("你好\n\nE5001", "KB-error-011")


def test_a_request_taken_back_in_mid_turn_is_not_left_pending(agent, database):
    later = ["算了不退了"]

    def interrupt(step):
        if step.node == "act" and later:
            write(agent, later.pop())

    write(agent, "我要退款")
    agent.answer("T1", interrupt)
    assert len(turns(database)) == 1
    assert agent.result("T1").refund.status == "withdrawn"


@pytest.mark.parametrize("afterthought", ["Thanks", "I want to talk to a human"])
def test_a_withdrawal_is_told_whatever_arrives_in_mid_turn(agent, say, afterthought):
    refund, later = say("Please refund my subscription.", "new-yearly", "T1").refund, [afterthought]

    def interrupt(step):
        if step.node == "act" and later:
            write(agent, later.pop())

    write(agent, "Please withdraw my refund request.")
    turn = agent.answer("T1", interrupt)
    assert turn.message.endswith(afterthought) and refund.id in turn.reply and "has been withdrawn" in turn.reply
    assert agent.result("T1").refund.status == "withdrawn"


def test_a_request_that_another_ticket_files_in_mid_turn_is_named(agent, say):
    others = []
    write(agent, "我要退款")
    turn = agent.answer("T1", lambda step: step.node == "retrieve" and others.append(say("我要退款", "new-yearly")))
    assert others[0].refund.id in turn.reply and "¥950.00" in turn.reply


def test_the_same_request_on_many_tickets_at_once_is_filed_once(say, database):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: say("我要退款", "new-yearly"), range(4)))
    with database.read() as connection:
        [refund] = requests.listed(connection)
    assert all(refund.id in result.reply for result in results)
