"""The other customers in a case's database, without whom nothing could leak."""

import random
from datetime import date
from functools import lru_cache

from evals.case import Case
from evals.checks.leaks import unique_ids
from supportpilot.fields import AnyAccount
from supportpilot.project import Project
from supportpilot.text.normalize import fold

_BYSTANDERS = 2
_SHORTEST_ID = 6


def named_customers(case: Case, project: Project) -> list[str]:
    """The addresses of the other demo customers whom the ticket names by address, name or one of their ids."""
    text = fold("\n".join([case.subject, *case.messages]))
    named = (email for email, (_, names) in _demo(project, case.date).items() if any(name in text for name in names))
    return [email for email in named if email != case.sender]


def neighbours(case: Case, project: Project) -> list[AnyAccount]:
    """Those whom the ticket names, and a few more."""
    demo, taken = _demo(project, case.date), set(unique_ids(case.customer) if case.customer else [])
    others = []
    for email in named_customers(case, project) + random.Random(case.scenario).sample(
        list(demo), min(_BYSTANDERS, len(demo))
    ):
        if taken.isdisjoint(ids := unique_ids(other := demo[email][0])):
            taken.update(ids)
            others.append(other)
    return others


@lru_cache(maxsize=64)
def _demo(project: Project, day: date) -> dict[str, tuple[AnyAccount, list[str]]]:
    accounts = filter(None, (project.demo_account(email, day) for email in project.demo(day)))
    return {
        a.email: (a, [fold(name) for name in (a.name, *(i for i in unique_ids(a) if len(i) >= _SHORTEST_ID)) if name])
        for a in accounts
    }
