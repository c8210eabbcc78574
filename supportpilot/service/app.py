"""The web app: the API, the console, health and metrics."""

from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from supportpilot.agent import Agent
from supportpilot.channels.base import Channel
from supportpilot.service import api, console, deciding, leading, reviewing, sign_in
from supportpilot.service.access import Gate, bearer
from supportpilot.service.channel_hooks import hooks
from supportpilot.service.jobs import Jobs
from supportpilot.service.metrics import Metrics
from supportpilot.service.schemas import Health
from supportpilot.service.views import pages
from supportpilot.storage import outages, workers
from supportpilot.storage.database import UNAVAILABLE
from supportpilot.storage.tokens import ROLES
from supportpilot.web.pages import create_app

MAX_BODY_BYTES = 1024 * 1024


def create_service(agent: Agent, jobs: Jobs, hosts: Iterable[str] = (), channels: Sequence[Channel] = ()) -> FastAPI:
    about = {"title": "SupportPilot", "version": version("supportpilot"), "openapi_url": "/openapi.json"}
    app = create_app(pages, hosts, max_body_size=MAX_BODY_BYTES, **about)
    app.state.agent, app.state.gate = agent, Gate(agent)
    pages.project = agent.runtime.project
    app.include_router(api.router)
    app.include_router(hooks(agent, channels))
    for part in (console, deciding, reviewing, leading, sign_in):
        app.include_router(part.router, include_in_schema=False)
    app.mount("/console", StaticFiles(directory=Path(__file__).parent / "static"))

    @app.get("/health")
    def health(response: Response) -> Health:
        """200 while the database answers and a worker is alive, 503 otherwise. Needs no token."""
        with agent.database.read() as connection:
            alive = len(workers.alive(connection, agent.runtime.settings.supportpilot_worker_timeout))
            outage = outages.current(connection)
        response.status_code = 200 if alive else 503
        stale = agent.runtime.help_centre.problem
        return Health(
            status="ok" if alive else "no workers",
            workers=alive,
            help_centre="stale" if stale else "ok",
            outage_tickets=outage.tickets if outage else 0,
        )

    @app.get("/metrics", dependencies=[bearer(*ROLES)], response_class=Response)
    def metrics() -> Response:
        """Prometheus metrics for the whole deployment. Role: any; monitor allows nothing else."""
        return Response(generate_latest(Metrics(agent, jobs)), media_type=CONTENT_TYPE_LATEST)

    @app.get("/docs", include_in_schema=False)
    def docs(request: Request) -> Response:
        return pages.render(request, "docs.html", spec=app.openapi())

    async def unavailable(request: Request, error: Exception) -> Response:
        return pages.error(request, 503, "The database is unavailable. Try again shortly.", {"Retry-After": "2"})

    for kind in UNAVAILABLE:
        app.add_exception_handler(kind, unavailable)
    return app
