"""The staff console. Its forms go through htmx, so that a refusal leaves what was typed in place."""

import secrets
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from supportpilot.agent import Agent
from supportpilot.errors import RefusedError
from supportpilot.files import validated
from supportpilot.service.access import TheAgent, signed_in
from supportpilot.service.api import own_key
from supportpilot.service.schemas import Find, Offset, PathId
from supportpilot.service.views import RequestCase, show
from supportpilot.storage import audit, customers, overview, requests, tickets
from supportpilot.storage.later_messages import UnseenMessagesError
from supportpilot.storage.tokens import Token
from supportpilot.tickets import Body, Inbound, now

Person = Annotated[Token, signed_in("staff", "approver")]
Staff = Annotated[Token, signed_in("staff")]
Approver = Annotated[Token, signed_in("approver")]
Typed = Annotated[Body, Form()]
FormKey = Annotated[str, Form(pattern=r"^[0-9a-f]{16}$")]
"""Made with the page, so that a form sent twice counts once."""
PAGE = 25

router = APIRouter()


def _go_to_ticket(ticket_id: str) -> Response:
    return Response(headers={"HX-Redirect": f"/tickets/{quote(ticket_id)}"})


@router.get("/")
def home(agent: TheAgent, person: Person) -> Response:
    with agent.database.read() as connection:
        demo = customers.exist(connection, demo=True)
    return RedirectResponse("/try" if demo else "/approvals" if "approver" in person.roles else "/inbox", 303)


@router.get("/try")
def try_form(request: Request, agent: TheAgent, person: Person) -> Response:
    demo = agent.runtime.project.demo(agent.runtime.project.day_of(now()))
    people = {email: each.account.get("name", "") for email, each in demo.items() if each.featured}
    with agent.database.read() as connection:
        return show(request, connection, person, "try.html", people=people)


@router.post("/try")
def try_ticket(
    agent: TheAgent,
    person: Person,
    body: Typed,
    email: Annotated[str, Form()] = "",
    ticket_id: Annotated[str, Form()] = "",
) -> Response:
    _require_demo(agent)
    inbound = validated(Inbound, {"body": body, "email": email or None, "ticket_id": ticket_id or None}, "The ticket")
    return _go_to_ticket(agent.receive(inbound, queued_by=person.name).ticket_id)


def _require_demo(agent: Agent) -> None:
    with agent.database.read() as connection:
        if not customers.exist(connection, demo=True):
            raise RefusedError("Nobody may write as a real customer, and this database has no demo customers.")


@router.get("/approvals")
def approvals(request: Request, agent: TheAgent, person: Person, offset: Offset = 0) -> Response:
    with agent.database.read() as connection:
        cases = [
            RequestCase.of(connection, agent.runtime.project, r)
            for r in requests.listed(connection, "pending", None, PAGE, offset)
        ]
        return show(request, connection, person, "approvals.html", cases=cases, offset=offset, page=PAGE)


@router.post("/requests/{request_id}/{decision}")
def decide(
    request: Request,
    agent: TheAgent,
    person: Approver,
    request_id: PathId,
    decision: Literal["approve", "reject"],
    note: Annotated[str, Form()] = "",
    seen_through: Annotated[int | None, Form()] = None,
) -> Response:
    overtaken = False
    try:
        if decision == "approve":
            agent.approve(request_id, person.name, seen_through)
        else:
            agent.reject(request_id, person.name, note)
    except UnseenMessagesError:
        overtaken = True
    with agent.database.read() as connection:
        case = RequestCase.of(connection, agent.runtime.project, requests.get(connection, request_id))
        return show(request, connection, person, "decided.html", case=case, overtaken=overtaken)


@router.get("/inbox")
def inbox(request: Request, agent: TheAgent, person: Person, offset: Offset = 0) -> Response:
    with agent.database.read() as connection:
        lines = overview.ticket_lines(connection, PAGE, offset, with_staff=True)
        return show(request, connection, person, "inbox.html", lines=lines, offset=offset, page=PAGE)


@router.get("/tickets")
def ticket_list(request: Request, agent: TheAgent, person: Person, find: Find = "", offset: Offset = 0) -> Response:
    with agent.database.read() as connection:
        lines = overview.ticket_lines(connection, PAGE, offset, find=find)
        return show(request, connection, person, "tickets.html", lines=lines, find=find, offset=offset, page=PAGE)


@router.get("/tickets/{ticket_id:path}")
def ticket_page(request: Request, agent: TheAgent, person: Person, ticket_id: PathId, shown: int = -1) -> Response:
    """The open page asks again and again, with the number of audit entries that it shows."""
    with agent.database.read() as connection:
        trail = [entry for entry in audit.trail(connection, ticket_id) if entry.action != audit.STEP]
    if len(trail) == shown:
        return Response(status_code=204)
    result = agent.result(ticket_id)
    with agent.database.read() as connection:
        ticket = tickets.get(connection, ticket_id)
        content = {
            "ticket": ticket,
            "result": result,
            "trail": trail,
            "senders": {entry.detail["message_id"]: entry.actor for entry in trail if entry.action == "reply.sent"},
            "conversation": tickets.conversation(connection, ticket_id),
            "customer": customers.by_email(connection, agent.runtime.project.business, ticket.email),
            "cases": [
                RequestCase.of(connection, agent.runtime.project, each)
                for each in requests.of_ticket(connection, ticket_id)
            ],
            "turns": tickets.turns(connection, ticket_id),
            "key": secrets.token_hex(8),
        }
        return show(request, connection, person, "ticket.html", **content)


@router.post("/tickets/{ticket_id:path}/take-over")
def take_over(agent: TheAgent, person: Staff, ticket_id: PathId) -> Response:
    agent.take_over(ticket_id, person.name)
    return _go_to_ticket(ticket_id)


@router.post("/tickets/{ticket_id:path}/reply")
def reply(agent: TheAgent, person: Staff, ticket_id: PathId, body: Typed, key: FormKey) -> Response:
    agent.reply_as_staff(ticket_id, person.name, body, own_key(person, key))
    return _go_to_ticket(ticket_id)


@router.post("/tickets/{ticket_id:path}/hand-back")
def hand_back(agent: TheAgent, person: Staff, ticket_id: PathId, seen_through: Annotated[int, Form()]) -> Response:
    agent.hand_back(ticket_id, person.name, seen_through)
    return _go_to_ticket(ticket_id)
