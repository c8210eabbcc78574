"""The console's requests: approving, rejecting and withdrawing them, and the list of those decided."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from supportpilot.agent import Agent
from supportpilot.service.access import Approver, Person, TheAgent, Withdrawer
from supportpilot.service.schemas import After, Find, PathId
from supportpilot.service.views import RequestCase, show
from supportpilot.storage import requests
from supportpilot.storage.later_messages import UnseenMessagesError
from supportpilot.storage.tokens import Token

router = APIRouter()


@router.get("/approvals")
def approvals(request: Request, agent: TheAgent, person: Person, after: After = None) -> Response:
    with agent.database.read() as connection:
        page = requests.pending_page(connection, after)
        cases = [RequestCase.of(connection, agent.runtime.project, each) for each in page.items]
        return show(request, connection, person, "approvals.html", page=page.of(cases))


@router.get("/approvals/decided")
def decided(request: Request, agent: TheAgent, person: Person, find: Find = "", after: After = None) -> Response:
    with agent.database.read() as connection:
        page = requests.decided_page(connection, find, after)
        return show(request, connection, person, "decisions.html", page=page, find=find)


@router.post("/requests/{request_id}/withdraw")
def withdraw(request: Request, agent: TheAgent, person: Withdrawer, request_id: PathId) -> Response:
    agent.withdraw(request_id, person.name)
    return _card(request, agent, person, request_id)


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
    try:
        if decision == "approve":
            agent.approve(request_id, person.name, seen_through)
        else:
            agent.reject(request_id, person.name, note)
    except UnseenMessagesError:
        return _card(request, agent, person, request_id, overtaken=True)
    return _card(request, agent, person, request_id)


def _card(request: Request, agent: Agent, person: Token, request_id: str, *, overtaken: bool = False) -> Response:
    with agent.database.read() as connection:
        case = RequestCase.of(connection, agent.runtime.project, requests.get(connection, request_id))
        return show(request, connection, person, "decided.html", case=case, overtaken=overtaken)
