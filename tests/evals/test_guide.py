"""Runs the commands of docs/iterating.md in a shell, on a few cases in place of the whole suite."""

import os
import re
import subprocess
import sys
from pathlib import Path

from supportpilot.project import BUNDLED

SMALL_SUITE = """
rm -r evals/cases/* && mkdir evals/cases/test
echo '- {scenario: hidden, wordings: [E5002], expect: {facts: [365]}}' > evals/cases/test/small.yaml
"""


def test_the_guide_goes_from_a_failure_to_a_kept_version(tmp_path, runtime, shared_home):
    guide = (BUNDLED / "docs/iterating.md").read_text()
    first, *rest = re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)
    script = first + SMALL_SUITE + "".join(rest)
    script = re.sub(r"(?m)^(.*)  # exits 1$", r"\1 && exit 9 || test $? = 1", script)
    script = re.sub(r"(?m)  # exits 1 if .*$", " || test $? = 1", script)
    (tmp_path / "home").mkdir()
    (tmp_path / "home/index").symlink_to(shared_home / "index")
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(["bash", "-ec", script], env=environment, capture_output=True, text=True)
    assert done.returncode == 0 and "Traceback" not in done.stderr and "Error:" not in done.stderr, done.stderr
    for line in re.search(r"```text\n(.*?)```", guide, re.DOTALL)[1].splitlines():
        assert line in done.stdout
    assert "keep (against before)" in done.stdout and "Dev less test" in done.stdout
    assert '"version": "red-lane"' in (tmp_path / "practice/evals/records/baseline.json").read_text()


def test_the_references_examples_work(project, command, capsys):
    reference = (BUNDLED / "docs/evals.md").read_text()
    check, parrot = re.findall(r"```python\n(.*?)```", reference, re.DOTALL)
    exec(parrot, {})
    assert capsys.readouterr().out == "0\n"
    (project / "evals/custom_checks.py").write_text(check)
    (project / "example.yaml").write_text(re.search(r"```yaml\n(.*?)```", reference, re.DOTALL)[1])
    assert command("run", "--cases", "example.yaml", "--json").json["checks"]["no_exclamation"]["total"] == 2
