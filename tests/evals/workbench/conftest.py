import httpx
import pytest

from evals.workbench.app import create_workbench
from tests.support.reviewing import LIN, labels, workspace

__all__ = ["labels", "workspace"]


@pytest.fixture
def site(serving, workspace):
    return serving(create_workbench(workspace, LIN))


@pytest.fixture
def client(site):
    with httpx.Client(base_url=site, follow_redirects=True, trust_env=False, timeout=120) as client:
        yield client
