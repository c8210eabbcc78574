import re

import pytest

from supportpilot.scaffold import create_project
from tests.cli.conftest import cli  # noqa: F401
from tests.support.endpoint import Endpoint
from tests.teaching.kettles import ARTICLES, NEAR_MISSES, QUESTIONS


def written(request):
    """A model that knows the kettles' questions by their headings."""
    sections = re.findall(r"^<(\d+)> (.*)$", request.messages[-1]["content"], re.MULTILINE)
    title = re.search(r"^Article: (.*)$", request.text, re.MULTILINE)[1]
    answer = {number: QUESTIONS.get(heading, [f"Tell me about {heading}"]) for number, heading in sections}
    return answer | {"near": NEAR_MISSES.get(title, [])}


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An untaught project, as the working directory."""
    create_project(root := tmp_path / "kettles", "Kettles")
    settings = root / "supportpilot.yaml"
    settings.write_text(
        settings.read_text().replace("[en, zh]", "[en]") + "help_centre: {url: https://help.example.com}\n"
    )
    for name, text in ARTICLES.items():
        (root / f"kb/{name}.md").write_text(text, encoding="utf-8")
    monkeypatch.chdir(root)
    return root


@pytest.fixture
def model(monkeypatch):
    with Endpoint(written) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        yield endpoint
