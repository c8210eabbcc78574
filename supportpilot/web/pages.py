"""Templates, and an app that shows errors as pages."""

import json
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.exceptions import HTTPException

from supportpilot.errors import InputError, NotFoundError, RefusedError, SupportPilotError, describe
from supportpilot.project import Project
from supportpilot.web.guards import OwnSiteOnly

_HERE = Path(__file__).parent
_STATUS = {NotFoundError: 404, InputError: 422, RefusedError: 409, SupportPilotError: 500}


def _record_lists(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {k: v for k, v in fields.items() if isinstance(v, list) and all(isinstance(row, dict) for row in v)}


def _pretty(content: object) -> str:
    return json.dumps(content, ensure_ascii=False, indent=2, default=str)


def _page_path(request: Request) -> str:
    """When htmx asks for a part, the page is still the one that asked."""
    return urlsplit(request.headers.get("hx-current-url", request.url.path)).path


class Pages:
    """Renders the templates in `folder`, which holds a `layout.html` that extends our `base.html`."""

    def __init__(self, folder: Path) -> None:
        self.environment = Environment(
            loader=FileSystemLoader([folder, _HERE / "templates"]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.environment.globals["page_path"] = _page_path
        self.environment.globals["money"] = lambda amount: self.project.config.currency(amount)
        self.environment.filters.update(
            moment=self._moment, record_lists=_record_lists, pretty=_pretty, words=lambda name: name.replace("_", " ")
        )

    @cached_property
    def project(self) -> Project:
        """Whose currency and time zone the pages show. Assign it, or it is that of the working directory."""
        return Project.current()

    def _moment(self, at: datetime) -> str:
        return at.astimezone(self.project.config.timezone).strftime("%Y-%m-%d %H:%M:%S %Z")

    def render(self, request: Request, template: str, status: int = 200, **context: Any) -> HTMLResponse:
        return HTMLResponse(self.environment.get_template(template).render(request=request, **context), status)

    def error(self, request: Request, status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
        """A page for a browser; `{"detail": …}` for a program, and for htmx, which shows it in the alert bar."""
        if "text/html" not in request.headers.get("accept", ""):
            return JSONResponse({"detail": detail}, status, headers)
        page = self.render(request, "error.html", status, code=status, detail=detail)
        page.headers.update(headers or {})
        return page


def create_app(pages: Pages, hosts: Iterable[str] = (), **options: Any) -> FastAPI:
    """An app with the shared files under /static, closed to other sites. `options` go to FastAPI."""
    options.setdefault("openapi_url", None)
    app = FastAPI(docs_url=None, redoc_url=None, **options)
    app.mount("/static", StaticFiles(directory=_HERE / "static"))
    app.add_middleware(OwnSiteOnly, hosts=hosts)

    @app.exception_handler(SupportPilotError)
    async def ours(request: Request, error: SupportPilotError) -> Response:
        status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
        return pages.error(request, status, str(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: Any) -> Response:
        return pages.error(request, 422, describe(error))

    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        return pages.error(request, error.status_code, error.detail, error.headers)

    return app
