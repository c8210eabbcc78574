"""The `receive` node: stores a message, and reads all that the turn starts from."""

import time
from typing import Any

from sqlalchemy.exc import IntegrityError

from supportpilot.errors import BusinessError, InputError
from supportpilot.fields import Account
from supportpilot.files import validated
from supportpilot.graph.services import Services
from supportpilot.mail import Words, read_follow_up, read_mail
from supportpilot.quotes import Request
from supportpilot.reading.situation import Situation
from supportpilot.state import State, Update
from supportpilot.storage import attachments, audit, customers, handoffs, loops, outbox, requests, tickets
from supportpilot.tickets import Inbound, Message, Ticket, now


def receive(state: State, services: Services) -> Update:
    """Leaves `loaded` empty if there is nothing to say. With a checkpointer, it also clears the last turn."""
    ticket_id = state.ticket_id
    if state.message is not None:
        fields: dict[str, Any] = {"body": state.message} if isinstance(state.message, str) else state.message
        ticket_id = store(services, validated(Inbound, {"ticket_id": ticket_id} | fields, "message")).ticket_id
    again = state.loaded is not None and state.turn is None and state.message is None
    fresh = vars(State(ticket_id=ticket_id, restarts=state.restarts + 1 if again else 0, started=time.time()))
    if state.decided and state.message is None:
        return fresh | _for_a_decision(services, state.decided)
    if ticket_id is None:
        raise InputError("Give the graph a `message`, or the `ticket_id` of one that waits.")
    return fresh | _for_messages(services, ticket_id)


def examined(services: Services, inbound: Inbound) -> Inbound:
    """As it is stored: its time has a zone, and it is known whether a machine wrote it."""
    at = inbound.received_at
    automatic = inbound.automatic or _reads_as_automatic(services, inbound)
    zoned = at.replace(tzinfo=at.tzinfo or services.project.config.timezone)
    return inbound.model_copy(update={"automatic": automatic, "received_at": zoned})


def store(services: Services, inbound: Inbound, queued_by: str | None = None) -> Message:
    inbound = examined(services, inbound)
    try:
        with services.database.write() as connection:
            return tickets.receive(connection, inbound, queued_by)
    except IntegrityError:
        # On PostgreSQL, the same key or new ticket id arrived at the same moment. It can be found now.
        with services.database.write() as connection:
            return tickets.receive(connection, inbound, queued_by)


def unanswered(ticket: Ticket, conversation: list[Message]) -> list[Message]:
    return [m for m in conversation if m.author == "customer" and m.id > ticket.answered_through and not m.automatic]


def decision_key(request_id: str) -> str:
    """The key of the message that tells the customer a request's decision."""
    return f"decision:{request_id}"


def _for_messages(services: Services, ticket_id: str) -> Update:
    project, business, database = services.project, services.project.business, services.database
    with database.read() as connection:
        ticket = tickets.get(connection, ticket_id)
        conversation = [] if ticket.handoff else tickets.in_view(connection, ticket)
        if not (waiting := unanswered(ticket, conversation)):
            return {}
        unsent = outbox.unsent(connection, ticket.id) if ticket.channel else set()
        words = _words(ticket, conversation, waiting)
        attached = bool(ticket.channel) and attachments.any_essential(connection, [m.id for m in waiting])
        most = services.runtime.settings.supportpilot_replies_a_day
        loop = loops.suspected_loop(connection, ticket, words, most, services.backlog_since or now())
        # The business's own function may be slow, so it is asked outside any transaction.
        account = None if business.find_account else customers.by_email(connection, business, ticket.email)
        theirs = requests.of_customer(connection, account.id) if account else []
    if loop:
        with database.write() as connection:
            handoffs.take_over(connection, ticket_id, audit.AGENT, loop)
        return {}
    trouble: Update = {}
    if business.find_account:
        try:
            account, theirs = _looked_up(services, ticket.email)
        except BusinessError as error:
            trouble = State().failing(error)
    if account and ticket.customer_id is None:
        with database.write() as connection:
            tickets.update(connection, ticket_id, customer_id=account.id)
    apart = {message.id for message in waiting} | unsent
    situation = Situation(
        ticket=ticket,
        history=[m for m in conversation if m.id > ticket.returned_after and m.id not in apart and not m.automatic],
        waiting=waiting,
        words=words,
        rests_on_attachment=attached,
        language=project.language_of(words.own or words.doubtful, ticket.memory.language),
        account=account,
        requests=theirs,
        may_wait=(ticket.waiting_since or now()) + services.patience > now(),
        at=waiting[0].at,
        day=project.day_of(waiting[0].at),
    )
    return {"loaded": situation, "requests": theirs} | trouble


def _looked_up(services: Services, email: str | None) -> tuple[Account | None, list[Request]]:
    account = services.lifecycle.account_of(email)
    with services.database.read() as connection:
        return account, requests.of_customer(connection, account.id) if account else []


def _words(ticket: Ticket, conversation: list[Message], waiting: list[Message]) -> Words:
    replies = [m.body for m in conversation if m.author != "customer"]
    theirs = [m.body for m in conversation if m.author == "customer" and m.id < waiting[0].id]
    burst = [
        read_mail(m.body, m.subject)
        if m is conversation[0]
        else read_follow_up(m.body, m.subject, ticket.subject, replies=replies, theirs=theirs)
        for m in waiting
    ]
    return Words.merged(burst)


def _for_a_decision(services: Services, request_id: str) -> Update:
    """The customer is told once, even if a person has the ticket."""
    project = services.project
    with services.database.read() as connection:
        request = requests.get(connection, request_id)
        # One that needed no approval, or that the customer withdrew, was told of in that turn.
        decided = request.status != "pending" and request.approvals_needed and request.withdrawn_in is None
        if not decided or tickets.message_by_key(connection, decision_key(request.id)):
            return {}
        ticket = tickets.get(connection, request.ticket_id)
        account = customers.by_id(connection, project.business, request.customer_id)
        # The turn that filed the request may have died before it stored the language.
        first = "" if ticket.memory.language else read_mail(tickets.conversation(connection, ticket.id)[0].body).own
    language = project.language_of(first, ticket.memory.language)
    situation = Situation(ticket=ticket, language=language, account=account, at=now(), day=project.day_of(now()))
    return {"loaded": situation, "requests": [request], "decided": request.id, "ticket_id": ticket.id}


def _reads_as_automatic(services: Services, inbound: Inbound) -> bool:
    first_subject = None
    if inbound.ticket_id:
        with services.database.read() as connection:
            first_subject = tickets.subject_of(connection, inbound.ticket_id)
            replies = [] if first_subject is None else tickets.latest_replies(connection, inbound.ticket_id)
    if first_subject is None:
        return read_mail(inbound.body, inbound.subject).automatic
    return read_follow_up(inbound.body, inbound.subject, first_subject, replies=replies).automatic
