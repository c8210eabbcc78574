import re
import tomllib
from importlib.metadata import packages_distributions

from supportpilot.project import BUNDLED

PYPROJECT = tomllib.loads((BUNDLED / "pyproject.toml").read_text(encoding="utf-8"))
READ_AT_RUN_TIME = "supportpilot.yaml sentences.yaml .env.example kb seed_db versions examples adapters evals/cases"


def test_the_wheel_carries_the_project():
    carried = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    present = [name for name in READ_AT_RUN_TIME.split() if (BUNDLED / name).exists()]
    assert {name: carried.get(name) for name in present} == {name: f"supportpilot/bundled/{name}" for name in present}


def test_every_library_that_is_imported_is_declared():
    sources = [path for package in ("supportpilot", "evals") for path in (BUNDLED / package).rglob("*.py")]
    imports = re.compile(r"^\s*(?:from (\w+)\S* import|import (\w+))", re.MULTILINE)
    modules = {a or b for path in sources for a, b in imports.findall(path.read_text(encoding="utf-8"))}
    declared = {re.match(r"[\w-]+", line)[0].lower() for line in PYPROJECT["project"]["dependencies"]} | {
        "supportpilot"
    }
    owners = {module: names for module, names in packages_distributions().items() if module in modules}
    assert [m for m, names in owners.items() if not declared & {name.lower().replace("_", "-") for name in names}] == []


def test_every_dependency_is_pinned_to_a_version():
    lines = (BUNDLED / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pinned = {re.fullmatch(r"([\w-]+)==[\w.]+(; .+)?", line)[1] for line in lines if not line.startswith("#")}
    project = PYPROJECT["project"]
    needed = project["dependencies"] + project["optional-dependencies"]["dev"]
    assert {re.match(r"[\w-]+", requirement)[0].lower() for requirement in needed} <= pinned
