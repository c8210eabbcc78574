"""The graph's context. It holds services only, and nothing about any ticket."""

from dataclasses import dataclass, field
from datetime import datetime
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

    runtime: Runtime = field(default_factory=lambda: _of_this_project()[0])
    database: Database = field(default_factory=lambda: _of_this_project()[1])
    trial: int = 0
    """Trials of the same model call are cached apart."""
    backlog_since: datetime | None = None
    """Replies sent after this cannot have caused the messages at hand, which were all written before."""

    @property
    def project(self) -> Project:
        return self.runtime.project

    @property
    def lifecycle(self) -> Lifecycle:
        return Lifecycle(self.runtime.project, self.database)
