import re
import tomllib

from supportpilot.project import BUNDLED

PYPROJECT = tomllib.loads((BUNDLED / "pyproject.toml").read_text(encoding="utf-8"))
READ_AT_RUN_TIME = "supportpilot.yaml sentences.yaml .env.example kb seed_db versions examples adapters evals/cases"


def test_the_wheel_carries_the_project():
    carried = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    present = [name for name in READ_AT_RUN_TIME.split() if (BUNDLED / name).exists()]
    assert {name: carried.get(name) for name in present} == {name: f"supportpilot/bundled/{name}" for name in present}


def test_every_dependency_is_pinned_to_a_version():
    lines = (BUNDLED / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pinned = {re.fullmatch(r"([\w-]+)==[\w.]+", line)[1] for line in lines if not line.startswith("#")}
    project = PYPROJECT["project"]
    needed = project["dependencies"] + project["optional-dependencies"]["dev"]
    assert {re.match(r"[\w-]+", requirement)[0].lower() for requirement in needed} <= pinned
