"""Lays out an editable project folder."""

import json
import re
import shutil
from pathlib import Path

from supportpilot.errors import InputError
from supportpilot.files import read_text
from supportpilot.project import BUNDLED, MARKER

_IGNORED = (".env", ".supportpilot/")
# The default version needs all of these, so a folder of the same name that is already there gets the files it lacks.
_NEEDED = ("examples", "versions", "adapters")
_CASES = """\
# Your eval cases. Remove the "# " before each line below, and make it your own.
# `split: dev` keeps a scenario in dev. Of those without it, about 30% are held back, by name, for milestones.
#
# - scenario: delivery_time
#   split: dev
#   date: 2026-10-01
#   customer: null
#   wordings:
#     - How long does delivery take?
#   expect: {articles: [shipping], facts: ["3 working days"]}
"""
# These entries of sentences.yaml name CloudLedger's articles. Each runs up to the next empty line.
_ARTICLE_ENTRIES = re.compile(r"^(rule_articles|sections|plan_articles):.*\n(?:.+\n)*", re.MULTILINE)
_NO_ARTICLES = {
    "rule_articles": "{}  # such as {first_purchase: refunds, renewal: refunds, monthly: refunds, prorated: refunds}",
    "sections": "{}  # such as {refund_rules: refunds, refund_timing: refunds, auto_renew: billing, past_due: billing}",
    "plan_articles": "[]  # such as [pricing]",
}


def create_project(folder: Path, product: str | None = None) -> dict[str, bool]:
    """CloudLedger's project, or one about `product`. Says of each part whether it was written to. Nothing is lost."""
    if (folder / MARKER).exists():
        raise InputError(f"{folder} is already a project. Nothing was changed.")
    if product is not None and not product.strip():
        raise InputError("The product's name is empty.")
    # The marker is last, so that a run that was cut short can be repeated.
    parts = _own_parts(product.strip()) if product else _bundled_parts()
    try:
        return {".gitignore": _ignore(folder / ".gitignore")} | {
            name: _place(folder / name, content, fill=name in _NEEDED) for name, content in parts.items()
        }
    except OSError as error:
        raise InputError(f"Cannot write {error.filename or folder}: {error.strerror}.") from error


def _bundled_parts() -> dict[str, Path | str]:
    names = ("kb", *_NEEDED, "evals/cases", "sentences.yaml", ".env.example", MARKER)
    return {name: BUNDLED / name for name in names if (BUNDLED / name).exists()}


def _own_parts(product: str) -> dict[str, Path | str]:
    def emptied(entry: re.Match[str]) -> str:
        return f"{entry[1]}: {_NO_ARTICLES[entry[1]]}\n"

    name = json.dumps(product, ensure_ascii=False)
    named = f"product: {{zh: {name}, en: {name}}}"
    # CloudLedger's examples stay: they teach the classifiers what is, and is not, a refund request or a handoff.
    shared = {key: part for key, part in _bundled_parts().items() if key not in ("kb", "evals/cases", MARKER)}
    # A project falls back to the bundled folder that it lacks, and git keeps no empty folder: each gets a file.
    return shared | {
        "kb/.gitkeep": "",
        "evals/cases/dev/cases.yaml": _CASES,
        "sentences.yaml": _ARTICLE_ENTRIES.sub(emptied, read_text(BUNDLED / "sentences.yaml")),
        MARKER: re.sub(r"(?m)^product:.*$", lambda _: named, read_text(BUNDLED / MARKER)),
    }


def _ignore(file: Path) -> bool:
    """Adds to a .gitignore that is already there, or the keys in .env and customers' tickets would be committed."""
    lines = file.read_bytes().splitlines() if file.exists() else []
    if missing := [name for name in _IGNORED if name.encode() not in lines]:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("a", encoding="utf-8") as stream:
            stream.write("\n" * bool(lines) + "\n".join(missing) + "\n")
    return bool(missing)


def _place(target: Path, content: Path | str, *, fill: bool = False) -> bool:
    if (target.exists() or target.is_symlink()) and not (fill and target.is_dir()):
        return False
    target.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Path) and content.is_dir():
        # Not copytree, which would copy the modes of a read-only installation.
        placed = [_place(target / file.relative_to(content), file) for file in content.rglob("*") if file.is_file()]
        return any(placed)
    if isinstance(content, Path):
        shutil.copyfile(content, target)
    else:
        target.write_text(content, encoding="utf-8")
    return True
