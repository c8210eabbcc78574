"""Follows docs/businesses.md as a newcomer would."""

import io
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from evals.cli import main as evals
from supportpilot.cli import main as supportpilot
from supportpilot.project import BUNDLED, MARKER

GUIDE = (BUNDLED / "docs/businesses.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def test_a_newcomer_adds_an_action(monkeypatch, capsys):
    def run(line, typed="", main=supportpilot):
        monkeypatch.setattr(sys, "argv", shlex.split(line))
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        assert not ended.value.code, out + err
        return out

    (code,), (sentences, case), (member,) = blocks("python"), blocks("yaml"), blocks("json")
    assert len(code.splitlines()) < 60
    init, cd, article = blocks("sh")[0].splitlines()
    run(init)
    monkeypatch.chdir(cd.removeprefix("cd "))
    subprocess.run(article, shell=True, check=True)
    Path(MARKER).write_text(Path(MARKER).read_text().replace("business: none", "business: business.py"))
    Path("languages").mkdir(exist_ok=True)
    files = {"business.py": code, "languages/en.yaml": sentences, "members.jsonl": member}
    for name, content in (files | {"evals/cases/dev/cases.yaml": case}).items():
        Path(name).write_text(content)

    importing, chat, *dialogue = blocks("console")[0].splitlines()
    run(importing.removeprefix("$ "))
    typed = "".join(f"{line.removeprefix('> ')}\n" for line in dialogue[::2])
    said = " ".join(run(chat.removeprefix("$ "), typed).split())
    assert re.search(".*".join(map(re.escape, dialogue[1::2])), said), said
    assert json.loads(run("supportpilot-eval run --json", main=evals))["passed"] == 1
