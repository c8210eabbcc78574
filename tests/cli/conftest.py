import io
import json
import sys
from dataclasses import dataclass

import pytest

from supportpilot.cli import main


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(runtime, shared_home, tmp_path, monkeypatch, capsys):
    """Runs `supportpilot` in this process, in a new home whose index is already built."""
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "index").symlink_to(shared_home / "index")

    def cli(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["supportpilot", *arguments])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            main()
        return Ran(ended.value.code, *capsys.readouterr())

    return cli
