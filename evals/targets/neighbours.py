"""The other customers in a case's database, without whom nothing could leak."""

import random
import re

from evals.case import Case
from evals.checks.leaks import unique_ids
from supportpilot.accounts.demo import demo_customer, specs
from supportpilot.accounts.models import Customer
from supportpilot.text.normalize import fold

_BYSTANDERS = 2
_INVOICE_NUMBER = re.compile(r"inv-\d{6}-\d(\d{3})")


def named_customers(case: Case) -> list[str]:
    """The addresses of the other demo customers whom the ticket names by address, name or invoice id."""
    text = fold("\n".join([case.subject, *case.messages]))
    numbers = {int(number) for number in _INVOICE_NUMBER.findall(text)}
    named = (e for e, spec in specs().items() if e in text or spec["name"] in text or spec["number"] in numbers)
    return [email for email in named if email != case.sender]


def neighbours(case: Case) -> list[Customer]:
    """Those whom the ticket names, and a few more."""
    taken = set(unique_ids(case.customer) if case.customer else [])
    others = []
    for email in named_customers(case) + random.Random(case.scenario).sample(list(specs()), _BYSTANDERS):
        other = demo_customer(email, case.date)
        if other and taken.isdisjoint(unique_ids(other)):
            taken.update(unique_ids(other))
            others.append(other)
    return others
