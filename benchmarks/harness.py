"""The harness's own cost: 1,000 cases of one HTTP call and one text check, 32 at a time, against two peers."""

import json
import statistics
from collections.abc import Iterator

from benchmarks.figures import Figure, report
from benchmarks.inputs import unseen_tickets
from benchmarks.sandbox import HARNESS, NO_PEERS, PEERS, Cost, Sandbox, sandbox
from tests.support.endpoint import KEY, MODEL, Endpoint

_CASES, _AT_ONCE, _ROUNDS = 1000, 32, 5
_FACT = "发票管理"
_PEERS = (
    ("Inspect AI", "inspect_run.py", "a sixth or less", 1 / 6, 1),
    ("pydantic-evals, which saves nothing", "pydantic_run.py", "0.5× or less", 0.5, _ROUNDS),
)


def _write_inputs(box: Sandbox, url: str) -> None:
    """JSON is YAML too."""
    bodies = [ticket["body"] for ticket in unseen_tickets(_CASES)]
    expect = {"facts": [_FACT]}
    scenarios = [{"scenario": f"s{n}", "split": "dev", "wordings": [b], "expect": expect} for n, b in enumerate(bodies)]
    request = {"model": MODEL, "messages": [{"role": "user", "content": "{{message}}"}]}
    http = {"headers": {"Authorization": f"Bearer {KEY}"}, "send": {"url": f"{url}/chat/completions", "json": request}}
    job = {"url": url, "key": KEY, "model": MODEL, "at_once": _AT_ONCE, "fact": _FACT, "bodies": bodies}
    files = {"cases.yaml": scenarios, "agent.yaml": {"http": http, "concurrency": _AT_ONCE}, "job.json": job}
    for name, content in files.items():
        (box.folder / name).write_text(json.dumps(content, ensure_ascii=False), encoding="utf-8")


def _cpu_seconds(cost: Cost) -> float:
    if (passed := json.loads(cost.output.splitlines()[-1])["passed"]) != _CASES:
        raise RuntimeError(f"Only {passed} of {_CASES} cases passed, so the work was not the same.")
    return cost.cpu_seconds


def figures() -> Iterator[Figure]:
    with sandbox() as box, Endpoint(lambda _: f"您好，请在 设置 > {_FACT} 申请。", delay=0.02) as endpoint:
        _write_inputs(box, endpoint.url)
        command = (HARNESS, "run", "--target", "agent.yaml", "--cases", "cases.yaml", "--json")
        # The first run also compiles our modules, as installing did the peers'.
        alone = _cpu_seconds(box.run(*command))
        # Inspect keeps its own files in the user's folders otherwise.
        folders = {f"XDG_{kind}_HOME": str(box.folder / kind) for kind in ("DATA", "CACHE")}
        for name, script, target, most, rounds in _PEERS:
            what = f"CPU time for {_CASES:,} cases, against {name}"
            if not PEERS.exists():
                yield Figure(what, f"{alone:.2f} s; the peer is {NO_PEERS}", target)
                continue
            # In turn, since a shared machine's speed drifts.
            pairs = [
                (_cpu_seconds(box.run(*command)), _cpu_seconds(box.run_peer(script, "job.json", **folders)))
                for _ in range(rounds)
            ]
            ratio = statistics.median(ours / theirs for ours, theirs in pairs)
            ours, theirs = map(statistics.median, zip(*pairs, strict=True))
            yield Figure(what, f"{ratio:.2f}× ({ours:.2f} s against {theirs:.2f} s)", target, ratio <= most)


def main() -> bool:
    return report(figures())
