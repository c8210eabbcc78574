"""Imports inside the harness flow one way."""

import re
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import evals


def test_no_package_imports_one_that_imports_it():
    root, uses = Path(evals.__file__).parent, defaultdict(set)
    for path in root.rglob("*.py"):
        own = path.relative_to(root).parts[0].removesuffix(".py")
        uses[own] |= set(re.findall(r"from evals(?:\.| import )(\w+)", path.read_text(encoding="utf-8"))) - {own}
    order = list(TopologicalSorter(uses).static_order())
    assert order.index("case") < order.index("runs") < order.index("cli")
