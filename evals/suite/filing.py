"""Files each scenario under `dev/` or `test/`, keeping its text and comments."""

import json
import textwrap
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from evals.case import Split, split_of
from evals.suite.loading import TextLoader, in_test_folder, read_all, scenario_files
from evals.suite.tables import is_table, read_table
from evals.workspace import write_whole
from supportpilot.errors import InputError
from supportpilot.files import parse_yaml, read_text


@dataclass(frozen=True)
class Block:
    """One scenario's place in a file."""

    item: dict[str, Any]
    text: str

    @property
    def split(self) -> Split:
        return "dev" if self.item.get("split") else split_of(self.item["scenario"])

    def pinned(self) -> "Block":
        if self.split == "dev":
            return self
        return _block(self.item | {"split": "dev"}, f"{self.text}  split: dev\n")


def file_scenarios(folder: Path, drafts: Sequence[Path], *, pin: bool = False) -> dict[Split, list[str]]:
    """Returns the names that it filed. A draft outside `folder` is copied; one inside it is moved."""
    folder = folder.resolve()
    sources = list(dict.fromkeys(file.resolve() for draft in drafts for file in scenario_files(draft)))
    if pin and (hidden := next((source for source in sources if in_test_folder(source, folder)), None)):
        raise InputError(f"{hidden} is in the test split. Add `split: dev` to each scenario that you have read.")
    read_all(dict.fromkeys([*(file.resolve() for file in scenario_files(folder)), *sources]))
    filed: dict[Split, list[str]] = {"dev": [], "test": []}
    arriving: dict[Path, list[Block]] = defaultdict(list)
    staying: dict[Path, list[Block]] = {}
    for source in sources:
        blocks = _blocks(source)
        # A table is filed as YAML.
        name = f"{source.stem}.yaml" if is_table(source) else source.name
        kept: list[Block] = []
        placed = [block.pinned() for block in blocks] if pin else blocks
        for block, original in zip(placed, blocks, strict=True):
            in_place = source.is_relative_to(folder / block.split)
            (kept if in_place else arriving[folder / block.split / name]).append(block)
            if not in_place or block is not original:
                filed[block.split].append(block.item["scenario"])
        if source.is_relative_to(folder) and kept != blocks:
            if is_table(source):
                raise InputError(f"{source} is a table, which is never rewritten. File it from outside {folder}.")
            staying[source] = kept
    # Every scenario is written to its new place before any is taken from its old one.
    for path, blocks in arriving.items():
        _write(path, (_blocks(path) if path.exists() else []) + blocks)
    for path, blocks in staying.items():
        _write(path, blocks + arriving.get(path, []))
    return filed


def _write(path: Path, blocks: list[Block]) -> None:
    if blocks:
        write_whole(path, "\n".join(block.text for block in blocks))
    else:
        path.unlink()


def _blocks(path: Path) -> list[Block]:
    if is_table(path):
        # Through JSON, so that a figure is the text that YAML would give.
        return [_block(item, "") for item in json.loads(json.dumps(read_table(path), default=str))]
    text = read_text(path)
    items = parse_yaml(text, path, TextLoader)
    root = yaml.compose(text, TextLoader)
    if not items or root is None:
        return []
    lines = text.split("\n")
    starts = [0]
    for node in root.value[1:]:
        start = node.start_mark.line
        while start > starts[-1] and lines[start - 1].startswith("#"):
            start -= 1
        starts.append(start)
    spans = zip(items, starts, [*starts[1:], len(lines)], strict=True)
    texts = ((item, "\n".join(line for line in lines[start:end] if line != "---")) for item, start, end in spans)
    return [_block(item, textwrap.dedent(text).strip("\n") + "\n") for item, text in texts]


def _block(item: dict[str, Any], text: str) -> Block:
    """With `text` if it means the same alone, which it does not with anchors or in flow style."""
    try:
        # Twice, to be sure that another scenario can follow it.
        if parse_yaml(text + text, Path(), TextLoader) == [item, item]:
            return Block(item, text)
    except InputError:
        pass
    dumped = yaml.dump([item], Dumper=_NoAnchors, allow_unicode=True, sort_keys=False)
    return Block(item, dumped)


class _NoAnchors(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True
