"""The project folder: what a team edits and commits."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from supportpilot.files import read_yaml, validated
from supportpilot.refunds.rules import Policy
from supportpilot.text.language import Language

MARKER = "supportpilot.yaml"
_PACKAGE = Path(__file__).parent
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
"""CloudLedger's own project: inside the wheel, or the checkout."""


class ProjectFile(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal[1] = 1
    product: dict[Language, str]
    default_version: str
    refunds: Policy = Policy()


@dataclass(frozen=True)
class Project:
    root: Path
    config: ProjectFile

    @classmethod
    def at(cls, root: Path) -> "Project":
        return cls(root, validated(ProjectFile, read_yaml(root / MARKER), root / MARKER))

    @classmethod
    def current(cls) -> "Project":
        """The one that the working directory is in, or else CloudLedger's."""
        return cls.at(find_project_folder() or BUNDLED)

    def path(self, name: str) -> Path:
        """The project's own file or folder of that name, or else the bundled one."""
        own = self.root / name
        return own if own.exists() else BUNDLED / name


def find_project_folder() -> Path | None:
    """The nearest project folder at or above the working directory."""
    here = Path.cwd()
    return next((folder for folder in (here, *here.parents) if (folder / MARKER).is_file()), None)
