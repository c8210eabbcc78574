"""The `handoff` node: what the customer is told, and the summary for the person who takes over."""

from dataclasses import replace

from supportpilot.graph.services import Services
from supportpilot.knowledge.answers import MOST_SUGGESTED
from supportpilot.reply.action_notices import standing
from supportpilot.reply.notices import render
from supportpilot.reply.speaker import Speaker
from supportpilot.state import State, Update, distinct
from supportpilot.tickets import Handoff
from supportpilot.turn import Paragraph, Passage

_WHY = {
    "person": "The customer asked for a person.",
    "threat": "The customer threatens a complaint, legal action or publicity.",
    "break_in": "The customer reports a break-in, or a payment that they did not make.",
    "steps_failed": "The given steps failed, and the article has no further one.",
    "privacy": "The message may concern another customer's account. Check whether it does.",
    "attachment": "The message may rest on an attachment, which the agent cannot read.",
    "unanswerable": "Neither the help centre nor the account answers the question.",
}


def handoff(state: State, services: Services) -> Update:
    assert state.handoff
    runtime, situation, reason, proposal = services.runtime, state.situation, state.handoff.reason, state.proposal
    update: Update = {"answers": [] if state.problems or state.failure or not state.drafts else state.answers}
    if proposal and proposal.offer:
        # The agent will not answer again, so a question would lead nowhere.
        update |= {"proposal": None, "notices": []}
    elif proposal and not state.notices:
        update |= render(state, runtime)
    state = replace(state, **update)
    speaker = Speaker(runtime, situation.language)
    told = {request.id for request in state.proposal.requests} if state.proposal else set()
    # An attempt at this turn that was overtaken may have done something already.
    news = [
        request
        for request in state.requests
        if situation.turn_id in (request.turn_id, request.withdrawn_in)
        or (request.status == "pending" and request.ticket_id == situation.ticket.id)
    ]
    said = [*state.paragraphs, *(standing(speaker, situation.account, r) for r in news if r.id not in told)]
    by_rule = bool(proposal and proposal.quote and proposal.quote.rule == reason)
    key = "the_rest" if reason == "unanswerable" and said else reason
    closing = Paragraph(text=speaker.voice(f"handoff.{key}", "handoff.rule" if by_rule else "handoff.failure"))
    suggested = _suggested(state, said) if reason == "unanswerable" else []
    offer = [Paragraph(text=speaker.voice.suggesting([passage.source for passage in suggested]))] if suggested else []
    return update | {
        "notices": [*said, closing, *offer],
        "suggested": suggested,
        "answers": [],
        "passages": distinct(state.passages + speaker.quoted),
        "handoff": Handoff(reason=reason, summary=_summary(state, services)),
    }


def _suggested(state: State, said: list[Paragraph]) -> list[Passage]:
    cited = {id_ for paragraph in said for id_ in paragraph.cites}
    first = {passage.article_id: passage for passage in reversed(state.suggested)}
    return [p for p in state.suggested if first[p.article_id] is p and p.article_id not in cited][:MOST_SUGGESTED]


def _summary(state: State, services: Services) -> str:
    assert state.handoff
    situation, money = state.situation, services.project.config.currency
    lines = [" ".join(filter(None, (_WHY.get(state.handoff.reason), state.handoff.summary)))]
    if account := situation.account:
        lines.append(f"Customer: {account.name} <{account.email}>.")
    elif claimed := situation.ticket.claimed_email:
        lines.append(f"Sender: claims to be {claimed}, which is not verified.")
    else:
        lines.append(f"Sender: {situation.ticket.email or 'no address'}, not a known customer.")
    if earlier := [message.body for message in situation.history if message.author == "customer"]:
        lines.append(f"First message: {earlier[0][:300]}")
    lines.append(f"Their words: {(situation.words.own or situation.words.doubtful)[:600]}")
    if given := situation.ticket.memory.sections:
        lines.append(f"Already given: {', '.join(given)}.")
    for request in state.requests:
        if request.status == "pending":
            amount = "" if request.amount is None else f"{money(request.amount)}, "
            lines.append(f"The {request.action} request {request.id} ({amount}{request.item_id}) is pending.")
    return "\n".join(lines)
