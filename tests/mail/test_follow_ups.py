"""A later message's subject can show a machine or hold an action back. Beside a body, it starts none."""

import pytest

from supportpilot.storage import tickets
from supportpilot.tickets import Inbound

ASKED = "How do I export my vouchers to Excel?"
HOW_MUCH = "How much would I get back if I cancelled now?"
DEMAND = "Please refund my yearly plan"
BOUNCES = ["Undeliverable: Hello", "Mail delivery failed: returning message", "[EXT] Returned mail: Hi", "退信：你好"]
REPEATS = ["{}", " {} ", "Re: {}", "RE: Re[2]: {}", "回复：{}", "[EXT] AW: {}", "[Case 12] {}", "{} [#12]", "Vá: {}"]


@pytest.mark.parametrize("ticket", [None, "T1"])
@pytest.mark.parametrize("subject", BOUNCES)
def test_a_demand_under_the_subject_of_a_bounce_is_answered_and_files_nothing(say, subject, ticket):
    say(ASKED, "new-yearly", "T1", subject="Hello")
    result = say("I want a refund.", "new-yearly", ticket, subject=subject)
    assert result.reply
    assert result.refund is None
    assert say("I want a refund.", "new-yearly", result.id, subject=f"Re: {subject}").refund


def test_each_message_of_a_burst_is_read_under_its_own_subject(say, agent):
    say(ASKED, "new-yearly", "T1", subject="Hello")
    agent.receive(Inbound(body="I want a refund.", subject=BOUNCES[0], ticket_id="T1"))
    assert say(ASKED, "new-yearly", "T1", subject="Re: Hello").refund is None


@pytest.mark.parametrize("body", ["Thanks", "See the subject.", ""])
@pytest.mark.parametrize("form", [*REPEATS, "Ticket 12: {}"])
def test_a_repeated_subject_files_nothing(say, form, body):
    say(HOW_MUCH, "new-yearly", "T1", subject=DEMAND)
    assert say(body, "new-yearly", "T1", subject=form.format(DEMAND)).refund is None


@pytest.mark.parametrize("body", ["Thanks", ""])
@pytest.mark.parametrize("form", REPEATS)
def test_a_repeated_subject_is_not_answered_again(say, form, body):
    assert say("", ticket="T1", subject=ASKED).sources
    result = say(body, ticket="T1", subject=form.format(ASKED))
    assert (result.sources, result.handoff) == ([], None)


@pytest.mark.parametrize("form", [*REPEATS, "Ticket 12: {}", "My yearly plan", ""])
def test_a_subject_that_takes_nothing_back_lets_a_yes_stand(say, form):
    subject = "Not sure that I want a refund"
    say(HOW_MUCH, "new-yearly", "T1", subject=subject)
    assert say("Yes, please go ahead.", "new-yearly", "T1", subject=form.format(subject)).refund


def test_a_body_counts_even_if_it_is_the_subject_word_for_word(say):
    assert say(HOW_MUCH, "new-yearly", "T1", subject=DEMAND).refund is None
    assert say(DEMAND, "new-yearly", "T1", subject=DEMAND).refund


@pytest.mark.parametrize(
    "subject", ["Do not refund yet", "Refund - wait, do not refund it yet", "Re: Refund (do not refund yet)"]
)
def test_a_new_subject_holds_back_a_yes(say, subject):
    say(HOW_MUCH, "new-yearly", "T1", subject="Refund")
    assert say("OK", "new-yearly", "T1", subject=subject).refund is None


def test_a_new_subject_fetches_a_person(say):
    say(ASKED, ticket="T1", subject="Export")
    assert say("See the subject.", ticket="T1", subject="I want to talk to a human").handoff.reason == "person"


def test_a_new_subject_files_only_if_it_is_the_whole_message(say):
    say(ASKED, "new-yearly", "T1", subject="Export")
    assert say("See the subject.", "new-yearly", "T1", subject=DEMAND).refund is None
    assert say("", "new-yearly", "T1", subject=DEMAND).refund


def test_each_message_keeps_its_subject_and_is_stored_once(say, database):
    for key, subject in enumerate([ASKED, ASKED, "Invoices"]):
        for _ in range(2):
            say("", ticket="T1", subject=subject, key=str(key))
    with database.read() as connection:
        theirs = [(m.subject, m.body) for m in tickets.conversation(connection, "T1") if m.author == "customer"]
    assert theirs == [(ASKED, ASKED), (ASKED, ""), ("Invoices", "Invoices")]
