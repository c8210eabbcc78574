"""Starting a version, and following one back to its first ancestor."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from evals.runs import checked_label
from evals.workspace import Workspace, write_whole
from supportpilot.errors import InputError
from supportpilot.files import parse_yaml
from supportpilot.project import Project
from supportpilot.versions import Version, load_version, version_files

_HINT = """\
# Make one change. `set` replaces a value of the parent's; `append` adds to a prompt or a list:
#   set: {retrieval: {top_k: 3}}
#   append: {prompts: {draft: Give the amount first.}}
"""


class _Dumper(yaml.SafeDumper):
    """Writes a prompt line by line, as a person would."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def start_version(
    workspace: Workspace, name: str, parent: str | None, about: dict[str, str], edits: dict[str, Sequence[str]]
) -> Path:
    """`about` has the change and the aim; `edits` has the KEY=VALUE texts to `set` and to `append`."""
    project = workspace.settings.project
    if checked_label(name) in version_files(project):
        raise InputError(f"There is already a version {name}: {version_files(project)[name]}.")
    inherited = load_version(project, parent)
    content: dict[str, Any] = {"parent": inherited.name, **about}
    content |= {verb: _nested(assignments, inherited) for verb, assignments in edits.items() if assignments}
    return write_version(workspace, name, content, _HINT * (not any(edits.values())))


def write_version(workspace: Workspace, name: str, content: dict[str, Any], comment: str = "") -> Path:
    """A version that does not load leaves no file."""
    path = workspace.root / "versions" / f"{name}.yaml"
    write_whole(path, as_yaml({"format": 1, **content}) + comment)
    try:
        load_version(workspace.settings.project, name)
    except InputError:
        path.unlink()
        raise
    return path


def as_yaml(content: dict[str, Any]) -> str:
    return yaml.dump(content, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120)


def lineage(project: Project, name: str | None) -> list[Version]:
    """Oldest first."""
    versions = [load_version(project, name)]
    while parent := versions[0].parent:
        versions.insert(0, load_version(project, parent))
    return versions


def _nested(assignments: Sequence[str], parent: Version) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for assignment in assignments:
        key, equals, text = assignment.partition("=")
        if not equals:
            raise InputError(f"{assignment!r} must be KEY=VALUE, such as retrieval.top_k=3.")
        *groups, last = key.strip().split(".")
        place, old = result, parent.content.model_dump()
        for group in groups:
            place, old = place.setdefault(group, {}), old.get(group, {})
            if not isinstance(place, dict) or not isinstance(old, dict):
                raise InputError(f"{key}: {group} has no parts.")
        # A prompt is text, whatever colons it holds.
        value = text if isinstance(old.get(last), str) else parse_yaml(text, Path(key))
        is_list = isinstance(old.get(last), list) or groups == ["handoff_phrases"]
        place[last] = [text] if is_list and not isinstance(value, list) else value
    return result
