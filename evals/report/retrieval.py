"""How well each way of searching finds an expected article, given the whole ticket as the query."""

from collections.abc import Sequence

from pydantic import BaseModel

from evals import stats
from evals.case import Case
from evals.stats import Rate
from supportpilot.errors import InputError
from supportpilot.knowledge.search import HelpCentre, Method
from supportpilot.mail import read_mail

_METHODS: tuple[Method, ...] = ("bm25", "vectors", "hybrid")
_DEPTH = 10


class Retrieval(BaseModel):
    recall_at_1: Rate
    recall_at_5: Rate
    mrr: float
    """A rank below the tenth counts as 0."""
    ranks: dict[str, int | None]
    """For each case, where the first expected article came."""


def measure_retrieval(help_centre: HelpCentre, cases: Sequence[Case]) -> dict[Method, Retrieval]:
    """Cases with follow-ups are left out: their articles may answer any of the messages."""
    asked = [
        (case, case.expect.articles) for case in cases if case.expect and case.expect.articles and not case.followups
    ]
    if not asked:
        raise InputError("No case without follow-ups expects an article, so there is no retrieval to measure.")
    ranks: dict[Method, dict[str, int | None]] = {method: {} for method in _METHODS}
    for case, articles in asked:
        query = read_mail(case.body, case.subject).query
        for method in _METHODS:
            hits = enumerate(help_centre.search(query, method=method, limit=_DEPTH), 1)
            ranks[method][case.id] = next((rank for rank, hit in hits if hit.passage.article_id in articles), None)

    def recall(found: dict[str, int | None], depth: int) -> Rate:
        return stats.rate(stats.clustered((case.scenario, 0 < (found[case.id] or 0) <= depth) for case, _ in asked))

    return {
        method: Retrieval(
            recall_at_1=recall(found, 1),
            recall_at_5=recall(found, 5),
            mrr=sum(1 / rank for rank in found.values() if rank) / len(found),
            ranks=found,
        )
        for method, found in ranks.items()
    }
