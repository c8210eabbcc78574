"""Who may do what, and how often."""

import time
from collections import Counter
from collections.abc import Callable
from threading import Lock
from typing import Annotated, Any
from urllib.parse import quote, urlencode

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sqlalchemy import Connection

from supportpilot.agent import Agent
from supportpilot.storage import tokens
from supportpilot.storage.tokens import Role, Token

COOKIE = "supportpilot_sign_in"
_WRONG_TOKENS_A_MINUTE = 30
_BEARER = HTTPBearer(auto_error=False, description="A token from `supportpilot tokens create`.")


class RateLimit:
    """So many calls in a minute for each key, counted in this process."""

    def __init__(self, calls: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._calls, self._clock = calls, clock
        self._counts: Counter[str] = Counter()
        self._ends = 0.0
        self._lock = Lock()

    def count(self, key: str) -> None:
        with self._lock:
            if (moment := self._clock()) >= self._ends:
                self._counts, self._ends = Counter(), moment + 60
            self._counts[key] += 1
            if self._counts[key] > self._calls:
                wait = int(self._ends - moment) + 1
                detail = f"Too many requests: the limit is {self._calls} a minute. Try again in {wait} s."
                raise HTTPException(429, detail, {"Retry-After": str(wait)})


class Gate:
    def __init__(self, agent: Agent) -> None:
        self._database = agent.database
        self._by_token = RateLimit(agent.runtime.settings.supportpilot_rate_limit)
        self._by_address = RateLimit(_WRONG_TOKENS_A_MINUTE)

    def admit(
        self, request: Request, find: Callable[[Connection, str], Token | None], secret: str, roles: tuple[Role, ...]
    ) -> Token | None:
        """None for an unknown secret. Guesses from an address never shut out a valid token from the same one."""
        with self._database.read() as connection:
            token = find(connection, secret)
        if token is None:
            # A cookie is no guess: it comes from a tab that was left open, which must not bar the sign-in page.
            if find is not tokens.by_sign_in:
                self._by_address.count(request.client.host if request.client else "")
            return None
        self._by_token.count(token.name)
        if not set(roles) & set(token.roles):
            raise HTTPException(403, f"This needs the role {' or '.join(roles)}, which {token.name} does not have.")
        return token


def gate_of(request: Request) -> Gate:
    gate: Gate = request.app.state.gate
    return gate


async def _agent_of(request: Request) -> Agent:
    agent: Agent = request.app.state.agent
    return agent


TheAgent = Annotated[Agent, Depends(_agent_of)]


def bearer(*roles: Role) -> Any:
    """A dependency for the API: the caller's token, which has one of `roles`."""

    def caller(request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]) -> Token:
        if token := gate_of(request).admit(request, tokens.by_secret, given.credentials if given else "", roles):
            return token
        raise HTTPException(401, "Send a valid token as `Authorization: Bearer …`.", {"WWW-Authenticate": "Bearer"})

    return Depends(caller)


def signed_in(*roles: Role) -> Any:
    """A dependency for the console: the token that the person signed in with, which has one of `roles`."""

    def person(request: Request) -> Token:
        if token := gate_of(request).admit(request, tokens.by_sign_in, request.cookies.get(COOKIE, ""), roles):
            return token
        if "hx-request" in request.headers:
            # A redirect would throw away what they were typing.
            raise HTTPException(401, "You are signed out. Sign in again in another tab, then carry on here.")
        wanted = f"{quote(request.scope['path'])}?{request.url.query}".removesuffix("?")
        if wanted == "/" or request.method != "GET":
            raise HTTPException(303, "Sign in first.", {"Location": "/sign-in"})
        raise HTTPException(303, "Sign in first.", {"Location": f"/sign-in?{urlencode({'then': wanted})}"})

    return Depends(person)


CONSOLE_ROLES: tuple[Role, ...] = ("staff", "approver", "lead")
Person = Annotated[Token, signed_in(*CONSOLE_ROLES)]
Staff = Annotated[Token, signed_in("staff")]
Approver = Annotated[Token, signed_in("approver")]
Withdrawer = Annotated[Token, signed_in("staff", "approver")]
Lead = Annotated[Token, signed_in("lead")]
