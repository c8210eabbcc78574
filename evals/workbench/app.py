"""Puts the pages together."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from evals.analysis.labels import Labeller
from evals.workbench import grouping, overview, reading, regressions
from evals.workbench.desk import Desk
from evals.workspace import Workspace
from supportpilot.web.pages import create_app


def create_workbench(workspace: Workspace, reader: Labeller, first_run: str | None = None) -> FastAPI:
    desk = Desk(workspace, reader, first_run)
    app = create_app(desk.pages)
    app.state.desk = desk
    app.mount("/assets", StaticFiles(directory=Path(__file__).parent / "static"))
    for pages in (reading, regressions, grouping, overview):
        app.include_router(pages.router)
    return app
