"""The workbench with 100 traces and with 10,000, over HTTP on loopback. Both sizes take turns, so noise hits both.

python -m benchmarks.workbench
"""

import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from benchmarks.figures import Figure, print_header, print_row, report
from evals.analysis.failure_types import FailureTypes
from evals.analysis.labels import Labeller, Labels
from evals.checks.registry import built_in_checks
from evals.runs import Identity, Run
from evals.targets.own import OwnAgent
from evals.trace import Trace
from evals.workbench.app import create_workbench
from evals.workbench.shelf import reading_order
from evals.workspace import Workspace
from supportpilot.runtime import Runtime
from supportpilot.settings import Settings
from supportpilot.web.server import address, listen, server
from tests.support.evals import case

_SIZES = (100, 10_000)
_TARGET = 1.5
_LABELLED = 0.1
_ROUNDS = 60
_READER = Labeller(name="benchmark", is_model=True)
_TICKETS = ("E5001 是什么意思", "我要退款", "What does E3001 mean?", "转人工", "发票怎么开")


@dataclass
class Site:
    client: httpx.Client
    pages: dict[str, str]
    trace: str = ""

    def open(self, page: str) -> None:
        self.trace = self.client.get(self.pages[page]).raise_for_status().url.path

    def label_and_open_next(self) -> None:
        saved = self.client.post(f"{self.trace}/label", data={"verdict": "fail", "note": "答非所问"}).raise_for_status()
        self.trace = self.client.get(saved.headers["HX-Redirect"]).raise_for_status().url.path


def _played(home: Path) -> list[Trace]:
    """Real traces of the local engine, to be copied."""
    agent = OwnAgent(Runtime(Settings(supportpilot_home=home), engine="local"))
    traces = [Trace.of(case(body, facts="Retry-After", tags=["api"])) for body in _TICKETS]
    for trace in traces:
        agent.play(trace.case, trace)
    return traces


def _run(workspace: Workspace, label: str, played: list[Trace], size: int, shift: int) -> Run:
    """The two runs differ in one case out of twenty."""
    traces = []
    for number in range(size):
        own = played[number % len(played)]
        messages = played[(number + shift * (number % 20 == 0)) % len(played)].messages
        traces.append(
            own.model_copy(update={"case_id": f"c{number}", "scenario": f"s{number // 4}", "messages": messages})
        )
    run = Run.of_traces(workspace.runs, label, Identity(name=label), traces, "cases", "")
    run.grade([check for check in built_in_checks() if not check.invariant])
    return run


@contextmanager
def _site(folder: Path, played: list[Trace], size: int) -> Iterator[Site]:
    workspace = Workspace(Settings(supportpilot_home=folder / "home"), folder)
    before, run = _run(workspace, "before", played, size, 1), _run(workspace, "after", played, size, 0)
    read = reading_order(run.scores())[: int(size * _LABELLED)]
    answers = [(score, "fail", f"第 {number % 200} 种问题") for number, score in enumerate(read)]
    labels = Labels(workspace).give_all(run, answers, _READER)
    with FailureTypes(workspace).editing() as taxonomy:
        for number in range(6):
            taxonomy.assign([label.trace for label in labels[number::7]], f"Type {number}", _READER)
    pair = f"a={before.id}&b={run.id}"
    pages = {
        "Reopening": "/",
        "New kinds of failure": f"/runs/{run.id}/saturation",
        "Failure types": "/types",
        "Runs and trends": "/runs",
        "One run": f"/runs/{run.id}",
        "One run, filtered": f"/runs/{run.id}?only=failed&tag=api",
        "Comparison": f"/compare?{pair}",
        "Side by side": f"/compare/case?{pair}&case=c0",
        "Live queue": "/live-queue",
        "Markdown export": "/types/failure-types.md",
        "CSV export": f"/runs/{run.id}/failures.csv",
    }
    listener, served = listen(0), server(create_workbench(workspace, _READER))
    url, thread = address(listener), threading.Thread(target=served.run, args=([listener],))
    thread.start()
    try:
        with httpx.Client(base_url=url, follow_redirects=True, trust_env=False, timeout=300) as client:
            yield Site(client, pages)
    finally:
        served.should_exit = True
        thread.join()


def _milliseconds(sites: list[Site], action: Callable[[Site], None], rounds: int) -> list[float]:
    """The median for each site."""
    taken: list[list[float]] = [[] for _ in sites]
    for _ in range(rounds):
        for site, times in zip(sites, taken, strict=True):
            started = time.perf_counter()
            action(site)
            times.append(1000 * (time.perf_counter() - started))
    return [statistics.median(times) for times in taken]


def main() -> bool:
    """Prints each figure, and returns whether the target is met."""
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        played = _played(Path(scratch) / "agent")
        sites = [stack.enter_context(_site(Path(scratch) / str(size), played, size)) for size in _SIZES]
        print_header("Page, in ms (first time)", *(f"{size:,} traces" for size in _SIZES))
        for page in sites[0].pages:
            first, later = (_milliseconds(sites, lambda site, page=page: site.open(page), rounds) for rounds in (1, 3))
            cells = (f"{warm:.1f} ({cold:.0f})" for warm, cold in zip(later, first, strict=True))
            print_row(page, *cells)
        for site in sites:
            site.open("Reopening")
        small, large = _milliseconds(sites, Site.label_and_open_next, _ROUNDS)
    print()
    what = f"Saving a label and opening the next trace, with {_SIZES[1]:,} traces against {_SIZES[0]}"
    value = f"{large / small:.2f}× ({large:.1f} ms against {small:.1f} ms)"
    return report([Figure(what, value, f"within {_TARGET}×", large <= _TARGET * small)])


if __name__ == "__main__":
    sys.exit(not main())
