"""The console's drafts. A draft's page is never redrawn, so what is sent is what was read."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import RedirectResponse

from supportpilot.service.access import Person, Staff, TheAgent
from supportpilot.service.schemas import After, Typed
from supportpilot.service.views import go_to, show, ticket_url, ticket_view
from supportpilot.storage import drafts

DraftId = Annotated[int, Path(ge=0, lt=2**31)]

router = APIRouter(prefix="/drafts")


@router.get("")
def draft_list(request: Request, agent: TheAgent, person: Person, after: After = None) -> Response:
    with agent.database.read() as connection:
        return show(request, connection, person, "drafts.html", page=drafts.page(connection, after))


@router.get("/{draft_id}")
def draft_page(request: Request, agent: TheAgent, person: Person, draft_id: DraftId) -> Response:
    with agent.database.read() as connection:
        draft = drafts.get(connection, draft_id)
        content = ticket_view(connection, agent.runtime.project, draft.ticket_id)
        return show(request, connection, person, "draft.html", draft=draft, **content)


@router.get("/{draft_id}/next")
def next_draft(agent: TheAgent, person: Person, draft_id: DraftId) -> Response:
    with agent.database.read() as connection:
        following = drafts.next_for(connection, person.name, draft_id)
    return RedirectResponse(f"/drafts/{following}" if following else "/drafts", 303)


@router.post("/{draft_id}/send")
def send(agent: TheAgent, person: Staff, draft_id: DraftId, body: Typed) -> Response:
    with agent.database.write() as connection:
        drafts.send(connection, draft_id, person.name, body)
    return go_to(f"/drafts/{draft_id}/next")


@router.post("/{draft_id}/discard")
def discard(agent: TheAgent, person: Staff, draft_id: DraftId) -> Response:
    with agent.database.write() as connection:
        drafts.discard(connection, draft_id, person.name)
        return go_to(ticket_url(drafts.get(connection, draft_id).ticket_id))
