"""What a person reviews at the end."""

import difflib

from evals.history.lineage import as_yaml
from supportpilot.files import read_text
from supportpilot.project import Project
from supportpilot.reading.classifier.examples import example_files
from supportpilot.versions import load_version


def version_diff(project: Project, old: str, new: str) -> str:
    """A unified diff of everything that the two versions decide, and of the examples that the new one adds."""
    before, after = (load_version(project, name).content for name in (old, new))
    texts = [(old, new, as_yaml(before.model_dump()), as_yaml(after.model_dump()))]
    for path in example_files(project, [name for name in after.examples if name not in before.examples]):
        texts.append(("/dev/null", f"examples/{path.name}", "", read_text(path)))
    return "".join(
        line
        for first, second, was, is_ in texts
        for line in difflib.unified_diff(
            was.splitlines(keepends=True), is_.splitlines(keepends=True), first, second, n=1
        )
    )
