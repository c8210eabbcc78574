"""`batch` of 1,000 and of 10,000 tickets, no two alike, on the local engine."""

import time
from collections.abc import Iterator

from benchmarks.figures import Figure, report
from benchmarks.inputs import unseen_tickets, write_lines
from benchmarks.sandbox import AGENT, sandbox

_SMALL, _LARGE = 1000, 10_000


def _handled(tickets: list[dict[str, str]]) -> tuple[float, float]:
    """Milliseconds a ticket, and peak megabytes. Timed from the first result, as the start would flatter the larger."""
    with sandbox() as box:
        box.set_up()
        process = box.start(AGENT, "batch", write_lines(box.folder / "tickets.jsonl", tickets), "--json")
        printed = [time.perf_counter() for line in process.stdout if '"outcome"' in line]
        cost = box.finish(process, printed[0])
    if len(printed) != len(tickets):
        raise RuntimeError(f"Only {len(printed)} of {len(tickets)} tickets were handled.")
    return 1000 * (printed[-1] - printed[0]) / (len(printed) - 1), cost.megabytes


def figures() -> Iterator[Figure]:
    tickets = unseen_tickets(_SMALL + _LARGE)
    (small, small_peak), (large, large_peak) = _handled(tickets[:_SMALL]), _handled(tickets[_SMALL:])
    value = f"{large / small:.2f}× ({large:.1f} ms against {small:.1f} ms)"
    within = max(small, large) <= 1.2 * min(small, large)
    yield Figure(f"Time a ticket, in {_LARGE:,} against {_SMALL:,}", value, "within 1.2×", within)
    value = f"{large_peak / small_peak:.2f}× ({large_peak:.0f} MB against {small_peak:.0f} MB)"
    yield Figure("Peak memory", value, "flat: within 5%", large_peak <= 1.05 * small_peak)


def main() -> bool:
    return report(figures())
