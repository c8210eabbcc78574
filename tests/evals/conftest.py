import json
import shutil
import sys
from dataclasses import dataclass

import pytest

from evals.cli import main
from supportpilot.project import BUNDLED, MARKER
from supportpilot.runtime import Runtime

# By their names, `one` is in dev, and `hidden` and `person` are in test.
DEV = """\
- scenario: one
  tags: [api]
  wordings: [E5001, 接口报 E5001]
  expect: {articles: [KB-error-011], facts: [Retry-After]}
- scenario: person
  split: dev
  tags: [handoff]
  wordings: [转人工]
  expect: {handoff: required}
"""
TEST = """\
- scenario: hidden
  tags: [api]
  wordings: [E5002 暗号甲, E5001 暗号乙]
  expect: {facts: [无人会说的话|365]}
"""


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def command(capsys, monkeypatch):
    """`command("run", "--json")` runs supportpilot-eval in this process."""

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["supportpilot-eval", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Outcome(ended.value.code, *capsys.readouterr())

    return command


@pytest.fixture
def loaded_models(monkeypatch, runtime):
    """Every version in the test uses the session's classifiers."""
    monkeypatch.setattr(Runtime, "classifier", runtime.classifier)
    monkeypatch.setattr(Runtime, "embedder", runtime.embedder)


@pytest.fixture
def project(tmp_path, monkeypatch, loaded_models, shared_home):
    """The working directory as a project with three small scenarios."""
    shutil.copy(BUNDLED / MARKER, tmp_path)
    monkeypatch.setenv("SUPPORTPILOT_KB", str(BUNDLED / "kb"))
    (tmp_path / "home").mkdir(exist_ok=True)
    (tmp_path / "home" / "index").symlink_to(shared_home / "index")
    for split, text in (("dev", DEV), ("test", TEST)):
        (tmp_path / "evals" / "cases" / split).mkdir(parents=True)
        (tmp_path / "evals" / "cases" / split / "small.yaml").write_text(text)
    return tmp_path
