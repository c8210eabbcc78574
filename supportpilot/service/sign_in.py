"""Signing in to the console with a token, and out again."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from supportpilot.service.access import CONSOLE_ROLES, COOKIE, TheAgent, gate_of
from supportpilot.service.views import pages
from supportpilot.storage import tokens

_OWN_PAGE = re.compile(r"/[a-z][!-~]*")
"""Never `//host` or `/\\host`, which lead to another site."""

router = APIRouter()


@router.get("/sign-in")
def form(request: Request, then: str = "/") -> Response:
    return pages.render(request, "sign_in.html", wrong=False, then=then)


@router.post("/sign-in")
def sign_in(
    request: Request, agent: TheAgent, token: Annotated[str, Form()], then: Annotated[str, Form()] = "/"
) -> Response:
    with agent.database.write() as connection:
        linked = tokens.use_link(connection, token.strip())
    person = linked or gate_of(request).admit(request, tokens.by_secret, token.strip(), CONSOLE_ROLES)
    if person is None:
        return pages.render(request, "sign_in.html", 401, wrong=True, then=then)
    with agent.database.write() as connection:
        cookie = tokens.sign_in(connection, person)
    response = RedirectResponse(then if _OWN_PAGE.fullmatch(then) else "/", 303)
    response.set_cookie(COOKIE, cookie, httponly=True, samesite="lax", secure=request.url.scheme == "https")
    return response


@router.post("/sign-out")
def sign_out(request: Request, agent: TheAgent) -> Response:
    with agent.database.write() as connection:
        tokens.sign_out(connection, request.cookies.get(COOKIE, ""))
    response = RedirectResponse("/sign-in", 303)
    response.delete_cookie(COOKIE)
    return response
