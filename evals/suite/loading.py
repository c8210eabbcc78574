"""Reads scenario files. The dev split is read without opening the test folder."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, ClassVar

import yaml

from evals.case import Case, Scenario
from evals.suite import tables
from supportpilot.errors import InputError
from supportpilot.files import parse_yaml, read_text, validated
from supportpilot.project import Project

YAML = (".yaml", ".yml")
_TOO_FEW_TO_SPLIT = 3
"""A draft this small runs whole if chance would leave none of it in dev."""


class TextLoader(yaml.CSafeLoader):
    """Keeps `yes`, `5.20` and `2027-05-20` as typed, and refuses a repeated key instead of dropping one."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        start: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for start, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise ValueError(f"the key on line {key.start_mark.line + 1} is repeated")
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


@dataclass(frozen=True)
class DevSplit:
    cases: list[Case]
    held_back: list[str]
    """Scenarios in the files that were read whose names put them in test."""


def scenario_files(path: Path, suffixes: Sequence[str] = (*YAML, *tables.SUFFIXES)) -> list[Path]:
    if not path.is_dir():
        return [path] if path.exists() else []
    found = (file for file in path.rglob("*") if file.suffix.lower() in suffixes)
    return sorted(file for file in found if not file.name.startswith((".", "~$")))


def in_test_folder(file: Path, folder: Path) -> bool:
    """Whether it is in the `test` folder of `folder`, or of any `evals/cases`."""
    return file.resolve().is_relative_to(folder.resolve() / "test") or _is_under(file, "evals/cases/test")


def _is_under(path: Path, folders: str) -> bool:
    return f"/{folders}/" in f"{path.resolve().as_posix()}/"


def read_scenarios(path: Path, project: Project | None = None) -> list[Scenario]:
    content = tables.read_table(path) if tables.is_table(path) else parse_yaml(read_text(path), path, TextLoader) or []
    if not isinstance(content, list):
        raise InputError(f"{path} must be a list, with each scenario starting `- scenario: NAME`.")
    scenarios, context = [], (project or Project.current()).context
    for number, item in enumerate(content, 1):
        name = item.get("scenario") if isinstance(item, dict) else None
        scenarios.append(validated(Scenario, item, f"{path}, scenario {name or number}", **context))
    return scenarios


def read_all(files: Iterable[Path]) -> list[Scenario]:
    places: dict[str, Path] = {}
    scenarios, project = [], Project.current()
    for path in files:
        for scenario in read_scenarios(path, project):
            if earlier := places.get(scenario.scenario):
                raise InputError(f"{path}: the scenario {scenario.scenario} is already in {earlier}.")
            places[scenario.scenario] = path
            scenarios.append(scenario)
    return scenarios


def load_dev(path: Path) -> DevSplit:
    if in_test_folder(path, path):
        raise InputError(f"{path} is the test split. Only `supportpilot-eval milestone` runs it.")
    scenarios = read_all(file for file in scenario_files(path) if not in_test_folder(file, path))
    if not scenarios:
        raise InputError(
            f"There are no dev scenarios at {path}. Write some in a YAML file, such as:\n"
            "- {scenario: delivery, split: dev, wordings: [When will it arrive], expect: {articles: [shipping]}}"
        )
    held_back = [scenario.scenario for scenario in scenarios if scenario.belongs_in == "test"]
    if len(held_back) == len(scenarios) <= _TOO_FEW_TO_SPLIT and not _is_under(path, "evals/cases"):
        held_back = []
    held = set(held_back)
    return DevSplit([case for each in scenarios if each.scenario not in held for case in each.cases], held_back)


def load_test(folder: Path) -> list[Case]:
    """For milestones and the suite check alone."""
    scenarios = read_all(scenario_files(folder))
    return [case for scenario in scenarios if scenario.belongs_in == "test" for case in scenario.cases]


def named(patterns: Sequence[str], scenario: str, case_id: str) -> bool:
    """Whether a scenario name or case id, perhaps with `*`, matches. No pattern matches everything."""
    return not patterns or any(fnmatchcase(scenario, each) or fnmatchcase(case_id, each) for each in patterns)


def select(cases: list[Case], scenarios: Sequence[str], tags: Sequence[str]) -> list[Case]:
    """Those with any of the names and any of the tags."""
    for name in scenarios:
        if not any(named([name], case.scenario, case.id) for case in cases):
            raise InputError(f"No dev scenario or case is called {name!r}.")
    known = sorted({tag for case in cases for tag in case.tags})
    if unknown := set(tags) - set(known):
        raise InputError(f"No dev case has the tag {min(unknown)!r}. Tags: {', '.join(known)}.")
    return [c for c in cases if named(scenarios, c.scenario, c.id) and (not tags or set(tags) & set(c.tags))]


def sample(cases: list[Case], count: int) -> list[Case]:
    """The same cases every time, so that samples can be compared, from as many scenarios as possible."""
    shuffled = sorted(cases, key=lambda case: random.Random(case.id).random())
    taken: dict[str, int] = {}
    rounds = {}
    for case in shuffled:
        rounds[case.id] = taken[case.scenario] = taken.get(case.scenario, 0) + 1
    chosen = {case.id for case in sorted(shuffled, key=lambda case: rounds[case.id])[:count]}
    return [case for case in cases if case.id in chosen]
