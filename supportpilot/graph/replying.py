"""The `reply` node: stores the reply, its trace and its audit entry in one transaction, unless it was overtaken."""

import time

from sqlalchemy import Connection

from supportpilot import telemetry
from supportpilot.fields import AnyAccount
from supportpilot.graph.receiving import decision_key
from supportpilot.graph.services import Services
from supportpilot.state import State, Update
from supportpilot.storage import audit, gaps, handoffs, loops, outages, requests, tickets
from supportpilot.tickets import Memory
from supportpilot.turn import Turn, Usage

_MOST_RESTARTS = 3
_LEANING_CHARACTERS = 10
_CONTEXT_CHARACTERS = 300


def reply(state: State, services: Services) -> Update:
    turn = _turn(state, services)
    telemetry.export(services.runtime.settings, turn)
    with services.database.write() as connection:
        stored = (
            _store_decision(connection, state.decided, turn)
            if state.decided
            else _store_answer(connection, state, turn)
        )
    # With a checkpointer, `decided` would still be there for the thread's next run.
    return {"turn": turn, "reply": turn.reply, "decided": None} if stored else {}


def _turn(state: State, services: Services) -> Turn:
    runtime, situation = services.runtime, state.situation
    # The link goes to the section that the answer came from.
    passages = sorted(state.passages, key=lambda passage: passage.id not in state.sections)
    known = {p.article_id: p.source for p in reversed(passages)}
    cited = dict.fromkeys(id_ for paragraph in state.paragraphs for id_ in paragraph.cites)
    sources = [known[id_] for id_ in cited]
    texts = [paragraph.text for paragraph in state.paragraphs]
    spoken_of = {request.id for request in state.proposal.requests} if state.proposal else set()
    searched = sorted((pair for hits in state.hits.values() for pair in enumerate(hits)), key=lambda pair: pair[0])
    return Turn(
        ticket_id=situation.ticket.id,
        at=situation.at,
        message="\n\n".join(message.body for message in situation.waiting),
        language=situation.language,
        engine=runtime.engine_name,
        version=runtime.version.id,
        account=AnyAccount.abridged(situation.account, lambda: _mentions(state)) if situation.account else None,
        reading=None if state.decided else state.reading,
        retrieved=list(dict.fromkeys(p.article_id for p in (*(hit for _, hit in searched), *state.found))),
        fetched=list(dict.fromkeys(id_ for notice in state.notices for id_ in notice.cites)),
        passages=state.passages,
        tools=state.tools,
        notices=[notice.text for notice in state.notices],
        drafts=state.drafts,
        reply=runtime.project.voices[situation.language].reply(texts, sources),
        sources=sources,
        suggested=[passage.source for passage in state.suggested if state.handoff],
        requests=[r for r in state.requests if r.id in spoken_of or any(r.id in text for text in texts)],
        handoff=state.handoff,
        steps=state.steps,
        model_calls=state.model_calls,
        seconds=time.time() - state.started,
    )


def _mentions(state: State) -> str:
    return f"{[m.body for m in state.situation.waiting]} {state.paragraphs} {state.tools} {state.requests}"


def _store_decision(connection: Connection, request_id: str, turn: Turn) -> bool:
    ticket = tickets.get(connection, turn.ticket_id, lock=True)
    if tickets.message_by_key(connection, decision_key(request_id)):
        return False
    tickets.add_reply(connection, turn, decision_key(request_id), ticket=ticket)
    return True


def _store_answer(connection: Connection, state: State, turn: Turn) -> bool:
    situation, proposal = state.situation, state.proposal
    ticket, through = situation.ticket, situation.waiting[-1].id
    current = tickets.get(connection, ticket.id, lock=True)
    if current.handoff or current.answered_through != ticket.answered_through:
        return False
    # The customer wrote again meanwhile, perhaps to take something back: answer it all at once.
    if tickets.last_from_customer(connection, ticket.id) != through and state.restarts < _MOST_RESTARTS:
        return False
    memory = _memory(state)
    figures = {"cost": current.cost + (Usage.of(turn.model_calls).cost or 0), "reopened": _reopened(state)}
    changes = {"answered_through": through, **figures, **outages.OVER}
    tickets.update(connection, ticket.id, memory=memory.model_dump(mode="json"), **changes)
    tickets.add_reply(connection, turn, ticket=current.model_copy(update={"memory": memory, **changes}))
    loops.record_exchange(connection, ticket, through, situation.words)
    if proposal and proposal.offer and proposal.quote and proposal.quote.amount and proposal.quote.day == situation.day:
        requests.add_quote(connection, ticket.id, proposal.quote)
    if turn.handoff:
        handoffs.take_over(connection, ticket.id, audit.AGENT, turn.handoff)
        if turn.handoff.reason == "unanswerable":
            asked = [issue.query for issue in state.reading.issues if issue.kind == "unanswerable" and issue.query]
            gaps.add(connection, ticket.id, asked or [situation.words.query])
    return True


def _reopened(state: State) -> bool:
    """They came back for more, after a reply that had left no question open."""
    ticket, courtesy = state.situation.ticket, all(i.kind in ("thanks", "greeting") for i in state.reading.issues)
    settled = (ticket.memory.question or ticket.memory.item) and not ticket.memory.offer
    return ticket.reopened or bool(settled and not courtesy)


def _memory(state: State) -> Memory:
    earlier, reading, proposal, calls = state.situation.ticket.memory, state.reading, state.proposal, state.model_calls
    return Memory(
        language=state.situation.language,
        category=reading.category if reading.category != "other" else earlier.category or "other",
        offer=proposal.offer if proposal else None,
        item=proposal.quote.item if proposal and proposal.quote else earlier.item,
        action=proposal.action if proposal and proposal.quote else earlier.action,
        question=_context_for_a_follow_up(state),
        sections=state.sections,
        tokens_used=earlier.tokens_used + sum(call.input_tokens + call.output_tokens for call in calls),
        cost=earlier.cost + sum(call.cost or 0 for call in calls),
    )


def _context_for_a_follow_up(state: State) -> str:
    """The latest questions. A short one keeps those before it, on which it may lean; a thank-you changes nothing."""
    if state.reading.has("action"):
        return ""
    asked = " ".join(issue.query for issue in state.reading.issues if issue.kind != "other_customer")
    earlier = state.situation.ticket.memory.question if len(asked) < _LEANING_CHARACTERS else ""
    return f"{earlier} {asked}".strip()[-_CONTEXT_CHARACTERS:]
