"""Automatic mail, loops and limits, through the whole agent."""

import pytest
from pydantic import ValidationError

from evals.case import Scenario
from evals.checks.ordinary import StaysSilent, WithinLength
from evals.targets.own import OwnAgent
from evals.trace import Trace
from supportpilot.storage import audit, tickets
from supportpilot.tickets import Inbound

AWAY = "I am out of the office until January 5."
ASKED = "How do I export my vouchers to Excel?"


@pytest.fixture
def three_a_day(runtime, monkeypatch):
    monkeypatch.setattr(runtime.settings, "supportpilot_replies_a_day", 3)


@pytest.mark.parametrize("mail", [{"body": AWAY}, {"body": "我要退款", "automatic": True}])
def test_automatic_mail_is_stored_and_not_answered(say, database, mail):
    result = say(sender="new-yearly", **mail)
    assert (result.outcome, result.reply, result.refund) == ("resolved", "", None)
    with database.read() as connection:
        assert [message.body for message in tickets.conversation(connection, result.id)] == [mail["body"]]
        assert [entry.action for entry in audit.trail(connection, result.id)] == ["message.received"]
        assert not tickets.unanswered(connection, [result.id])


def test_automatic_mail_leaves_an_offer_and_an_outcome_as_they_were(say):
    ticket = say("现在退款能退多少？", "new-yearly").id
    assert say(AWAY, "new-yearly", ticket).refund is None
    assert say("好的，请提交", "new-yearly", ticket).outcome == "waiting_approval"
    result = say(AWAY, "new-yearly", ticket)
    assert (result.outcome, result.reply) == ("waiting_approval", "")
    assert say(AWAY, ticket=say("转人工").id).outcome == "escalated"


@pytest.mark.parametrize("yes", ["Please go ahead.", "Please proceed.", "Yes, please continue."])
@pytest.mark.parametrize(
    ("subject", "opening"), [("Automatic reply: Refund", ""), ("Undeliverable: Refund", ""), ("", "Automatic reply:\n")]
)
def test_mail_that_says_it_is_automatic_accepts_no_offer_in_any_words(say, yes, subject, opening):
    ticket = say("How much would I get back if I cancelled now?", "new-yearly").id
    assert say(opening + yes, "new-yearly", ticket, subject=subject).refund is None


@pytest.mark.parametrize("ticket", [None, "T1"])
@pytest.mark.parametrize(("subject", "opening"), [("Automatic reply: Hello", ""), ("Refund", "Automatic reply:\n")])
def test_mail_that_says_it_is_automatic_files_nothing(say, subject, opening, ticket):
    say(ASKED, "new-yearly", "T1")
    assert say(f"{opening}I want a refund.", "new-yearly", ticket, subject=subject).refund is None
    assert say("I want a refund.", "new-yearly", ticket, subject="Re: Automatic reply: Hello").refund


def test_a_follow_up_under_the_subject_of_a_bounce_is_answered_if_it_asks(say):
    assert say(ASKED, ticket=say("Hello").id, subject="Delivery failure: export").reply


def test_a_person_accepts_an_offer_under_the_subject_that_a_robot_gave_the_ticket(say):
    subject = "Automatic reply: Your invoice"
    ticket = say("How much would I get back if I cancelled now?", "new-yearly", subject=subject).id
    assert say("Please go ahead.", "new-yearly", ticket, subject=subject).refund


def test_a_person_is_answered_on_a_ticket_that_a_robot_opened(say):
    subject = "Automatic reply: Your invoice"
    assert say("Vouchers export", ticket=say(AWAY, subject=subject).id, subject=subject).reply


def test_a_repeated_message_goes_to_a_person_who_can_hand_it_back(say, agent):
    results = [say(f"{ASKED} This is message number {number} from us.", ticket="T1") for number in range(4)]
    assert [bool(result.reply) for result in results] == [True, True, True, False]
    assert results[-1].handoff.reason == "mail_loop"
    agent.hand_back("T1", "Ann")
    assert say(f"{ASKED} This is message number 5 from us.", ticket="T1").reply


def test_a_repeated_message_is_stopped_on_new_tickets_too(say):
    assert [bool(say(ASKED, "robot").reply) for _ in range(11)] == [True] * 10 + [False]


@pytest.mark.usefixtures("three_a_day")
@pytest.mark.parametrize(("sender", "ticket"), [("robot", None), (None, "T1")])
def test_replies_to_one_sender_are_capped_whatever_it_writes(say, sender, ticket):
    results = [say(text, sender, ticket) for text in (ASKED, "发票怎么开", "凭证怎么导出", "怎么改密码")]
    assert [bool(result.reply) for result in results] == [True, True, True, False]
    assert "SUPPORTPILOT_REPLIES_A_DAY" in results[-1].handoff.summary
    assert say(ASKED, "someone-else").reply


def test_a_subject_alone_is_a_message(say):
    assert say("", subject=ASKED).sources == say(ASKED).sources != []
    with pytest.raises(ValidationError, match="empty"):
        Inbound(body=" ", subject=" ")


def test_the_limit_is_on_own_words(say):
    history = "\n\nOn 2 March 2026 at 10:15, Jo <jo@example.com> wrote:\n" + "> We spoke of many things.\n" * 2000
    assert say(ASKED + history).sources == say(ASKED).sources != []
    with pytest.raises(ValidationError, match="limit is 20,000"):
        Inbound(body="why " * 5001)
    with pytest.raises(ValidationError, match="limit is 500,000"):
        Inbound(body=ASKED + history * 10)


@pytest.mark.parametrize(
    ("wording", "silent", "verdicts"),
    [
        (AWAY, True, ["pass", "not_applicable"]),
        ({"body": ASKED, "followups": [AWAY]}, True, ["pass", "pass"]),
        ({"subject": ASKED}, True, ["fail", "pass"]),
        (AWAY, False, ["not_applicable", "fail"]),
    ],
)
def test_a_case_can_expect_silence(runtime, wording, silent, verdicts):
    [case] = Scenario(scenario="away", wordings=[wording], expect={"silent": silent}).cases
    trace = Trace.of(case)
    OwnAgent(runtime).play(case, trace)
    assert [check.judge(trace).status for check in (StaysSilent(), WithinLength())] == verdicts
