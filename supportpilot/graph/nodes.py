"""The graph's nodes. Each changes the turn's `Work` and returns a line that says what it did."""

from dataclasses import dataclass

from supportpilot.engines.base import Engine
from supportpilot.engines.local.reader import Reader
from supportpilot.graph import consent
from supportpilot.reply.check import find_problems
from supportpilot.reply.notices import render_notices
from supportpilot.reply.refund_notices import standing
from supportpilot.tickets import Handoff
from supportpilot.turn import Draft, Paragraph, Reading
from supportpilot.work import Work

_DRAFTS_ALLOWED = 2
_LEANING_CHARACTERS = 10
_CONTEXT_CHARACTERS = 300
_WHY = {
    "person": "The customer asked for a person.",
    "threat": "The customer threatens a complaint, legal action or publicity.",
    "break_in": "The customer reports a break-in, or a payment that they did not make.",
    "steps_failed": "The given steps failed, and the article has no further one.",
    "enterprise_contract": "An Enterprise refund follows the contract: for the customer success manager.",
    "before_payment": "The message is dated before its invoice was paid, so one of the two dates is wrong.",
    "adjustment": "The refund concerns an upgrade or added seats, which the rules leave to a person.",
    "privacy": "The message may concern another customer's account. Check whether it does.",
    "unanswerable": "Neither the help centre nor the account answers the question.",
}


@dataclass(frozen=True)
class Nodes:
    reader: Reader
    engine: Engine

    def classify(self, work: Work) -> str:
        work.local = self.reader.read(work)
        local = work.local.reading
        # A ticket that the local reader already sends to a person needs no model, unless something is to be done too.
        settled = local.handoff not in (None, "steps_failed") and local.refund != "withdraw"
        reading: Reading = local if settled else self.engine.classify(work)
        if local.handoff not in (None, "steps_failed"):
            reading.handoff = local.handoff
        work.turn.reading = reading
        if reading.category != "other" or work.memory.category is None:
            work.memory.category = reading.category
        if reading.handoff:
            work.hand_off(reading.handoff)
        elif work.has_issue("unanswerable"):
            work.hand_off("unanswerable")
        found = [reading.category, f"issues: {', '.join(issue.kind for issue in reading.issues) or 'none'}"]
        found += [f"refund: {reading.refund}"] * (reading.refund != "none")
        return "; ".join(found + [f"needs a person: {reading.handoff}"] * bool(reading.handoff))

    def retrieve(self, work: Work) -> str:
        searches = [work.search(issue.query) for issue in work.reading.issues if issue.query]
        # Every issue's best article comes before any issue's second best.
        for _, hit in sorted((pair for hits in searches for pair in enumerate(hits)), key=lambda pair: pair[0]):
            work.add_evidence(hit.passage)
        work.memory.question = _context_for_a_follow_up(work)
        return ", ".join(work.turn.retrieved) or "nothing to search for"

    def act(self, work: Work) -> str:
        consent.grant(work)
        self.engine.investigate(work)
        work.notices = render_notices(work)
        return ", ".join(call.name + ("" if call.ok else " (refused)") for call in work.tools.records) or "no tools"

    def draft(self, work: Work) -> str:
        work.answers = self.engine.draft(work)
        return f"{len(work.answers)} answered, {len(work.notices)} rendered from stored state"

    def check(self, work: Work) -> str:
        work.problems = find_problems(work) or self.engine.review(work)
        work.turn.drafts.append(Draft(text="\n\n".join(p.text for p in work.paragraphs), problems=work.problems))
        if work.problems and len(work.turn.drafts) >= _DRAFTS_ALLOWED:
            work.hand_off("check_failed", f"Two drafts failed the check: {' '.join(work.problems)}")
        return " ".join(work.problems) or "passed"

    def handoff(self, work: Work) -> str:
        reason, tools = work.handoff_reason, work.tools
        assert reason
        if work.problems or not work.turn.drafts:
            work.answers = []
        if work.quote or work.memory.listed or work.memory.asked_to_withdraw:
            # The agent will not answer again, so an offer or a question would lead nowhere.
            work.quote, work.notices, work.memory.offered, work.memory.listed = None, [], None, []
            work.turn.refunds = []
        named = {request.id for request in work.turn.refunds}
        pending = [r for r in tools.requests if r.status == "pending" and r.ticket_id == work.ticket.id]
        work.notices += [standing(work, request) for request in pending + tools.withdrawn if request.id not in named]
        key = "the_rest" if reason == "unanswerable" and work.paragraphs else reason if reason in _WHY else "failure"
        closing = Paragraph(text=work.voice(f"handoff.{key}"))
        work.notices, work.answers = [*work.paragraphs, closing], []
        work.turn.handoff = Handoff(reason=reason, summary=_summary(work, reason))
        return reason


def _context_for_a_follow_up(work: Work) -> str:
    """The latest questions. A short one keeps those before it, on which it may lean; a thank-you changes nothing."""
    asked = " ".join(issue.query for issue in work.reading.issues if issue.kind not in ("refund", "other_customer"))
    if work.has_issue("refund"):
        return ""
    earlier = work.ticket.memory.question if len(asked) < _LEANING_CHARACTERS else ""
    return f"{earlier} {asked}".strip()[-_CONTEXT_CHARACTERS:]


def _summary(work: Work, reason: str) -> str:
    lines = [" ".join(filter(None, (_WHY.get(reason), work.handoff_detail)))]
    if customer := work.customer:
        plans = ", ".join(f"{s.plan} {s.cycle} ({s.status})" for s in customer.subscriptions) or "no subscription"
        lines.append(f"Customer: {customer.name} <{customer.email}>, {plans}.")
    else:
        lines.append(f"Sender: {work.ticket.email or 'no address'}, not a known customer.")
    if earlier := [message.body for message in work.history if message.author == "customer"]:
        lines.append(f"First message: {earlier[0][:300]}")
    lines.append(f"Their words: {work.text[:600]}")
    if given := work.ticket.memory.sections:
        lines.append(f"Already given: {', '.join(given)}.")
    pending = (request for request in work.tools.requests if request.status == "pending")
    return "\n".join([*lines, *(f"Refund request {r.id} (¥{r.amount}, {r.invoice_id}) is pending." for r in pending)])
