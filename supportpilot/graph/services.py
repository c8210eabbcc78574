"""The graph's context. It holds services only, and nothing about any ticket."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache

from supportpilot.actions.lifecycle import Lifecycle
from supportpilot.project import Project
from supportpilot.runtime import Runtime
from supportpilot.settings import Settings
from supportpilot.storage.database import Database
from supportpilot.storage.opening import open_database


@cache
def _of_this_project() -> tuple[Runtime, Database]:
    settings = Settings.load()
    return Runtime(settings), open_database(settings)


@dataclass(frozen=True)
class Services:
    """By default, those of the project in the working directory."""

    own_runtime: Runtime | None = None
    own_database: Database | None = None
    trial: int = 0
    """Trials of the same model call are cached apart."""
    backlog_since: datetime | None = None
    """Replies sent after this cannot have caused the messages at hand, which were all written before."""
    patient: bool = True
    """Whether tickets wait out an outage. An eval case does not: its run must see the outage."""

    @property
    def patience(self) -> timedelta:
        return timedelta(minutes=self.runtime.settings.supportpilot_outage_minutes * self.patient)

    # Opened at first use, in a node: a LangGraph server makes the context on its event loop, where nothing may block.
    @property
    def runtime(self) -> Runtime:
        return self.own_runtime or _of_this_project()[0]

    @property
    def database(self) -> Database:
        return self.own_database or _of_this_project()[1]

    @property
    def project(self) -> Project:
        return self.runtime.project

    @property
    def lifecycle(self) -> Lifecycle:
        return Lifecycle(self.runtime.project, self.database)
