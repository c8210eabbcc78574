"""Where channels post their events."""

from collections.abc import Sequence

from fastapi import APIRouter, HTTPException, Request
from starlette.concurrency import run_in_threadpool

from supportpilot.agent import Agent
from supportpilot.channels.base import Call, Channel, UnsignedError
from supportpilot.channels.desk import Desk
from supportpilot.errors import NotFoundError


def hooks(agent: Agent, channels: Sequence[Channel]) -> APIRouter:
    router, by_name = APIRouter(include_in_schema=False), {channel.name: channel for channel in channels}

    @router.post("/channels/{name}", status_code=204)
    async def hear(name: str, request: Request) -> None:
        """Answers only once the event is stored."""
        if name not in by_name:
            raise NotFoundError(f"No channel {name!r} is set up.")
        call = Call(request.headers, request.query_params, await request.body())
        try:
            await run_in_threadpool(by_name[name].hear, Desk(agent, name), call)
        except UnsignedError as error:
            raise HTTPException(401, str(error)) from error

    return router
