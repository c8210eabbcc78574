from datetime import timedelta

import pytest
from playwright.sync_api import expect

from supportpilot.service import questions
from supportpilot.storage import figures, gaps
from supportpilot.tickets import now
from tests.service.conftest import fits_and_is_saved

expect.set_options(timeout=30_000)
HOUR = timedelta(hours=1)
ASKED = {
    "a": "Do you have an office in Berlin?",
    "b": "Are you hiring engineers?",
    "c": "Is there a Berlin office?",
    "d": "你们在柏林有办公室吗？",
}


@pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
def test_each_ticket_is_counted_as_what_became_of_it(agent, say, mail, database):
    conversations = {
        ("monthly", "thanked"): ["E5001", "谢谢"],
        ("monthly", "came-back"): ["E5001", "E5002"],
        ("past-due", "handed-back"): ["转人工"],
    }
    for (sender, ticket_id), bodies in conversations.items():
        for body in bodies:
            say(body, sender, ticket_id, at=now() - timedelta(minutes=10))
    agent.hand_back("handed-back", "li")
    say("Out of office", "monthly", at=now(), automatic=True)
    say("E5001", "monthly", at=now() - 2 * HOUR)
    mail("E5001", "prorated")
    with database.read() as connection:
        found = figures.between(connection, now() - HOUR, now())
    assert found.states == {"resolved": 1, "reopened": 1, "handed off": 1, "open": 1}
    assert (found.handoffs, len(found.waits)) == ({"person": 1}, 3)
    assert 600 < found.median_wait < 660


def test_questions_are_grouped_across_wordings_and_ranked_by_senders(agent, say, database):
    for sender, question in ASKED.items():
        assert say(question, sender, sender, at=now()).handoff.reason == "unanswerable"
    with database.write() as connection:
        gaps.add(connection, "b", [ASKED["b"]] * 5)
    for _ in ("encoded", "read back"):
        groups = questions.grouped(questions.with_vectors(agent, now() - HOUR))
        assert [(g.senders, sorted({gap.ticket_id for gap in g.examples})) for g in groups] == [
            (3, ["a", "c", "d"]),
            (1, ["b"]),
        ]


def test_the_page_draws_its_figures(person, site, new_token, say):
    lead = person(site, new_token("zhao", "lead"))
    lead.goto(f"{site}/overview")
    expect(lead.get_by_label("Unanswered questions")).to_contain_text("There was no such question.")
    for days, (sender, question) in enumerate(ASKED.items()):
        for body in (f"{question} <b>", "E5001"):
            say(body, sender, at=now() - timedelta(days=days))
    lead.get_by_role("link", name="Week").click()
    expect(lead.get_by_label("Resolved", exact=True)).to_contain_text("50%")
    expect(lead.get_by_role("img", name="1 resolved, 0 reopened, 0 open, 1 handed off")).to_have_count(4)
    expect(lead.get_by_label("Unanswered questions")).to_contain_text("3 senders")
    assert lead.locator("main b").count() == 0
    fits_and_is_saved(lead, "overview")
