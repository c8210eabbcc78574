"""The conditions under which the benchmarks' figures mean what they say."""

import pytest

from benchmarks.figures import Figure, report
from benchmarks.inputs import unseen_tickets
from benchmarks.script import Script
from evals.case import Scenario
from evals.targets.own import OwnAgent
from evals.trace import Trace
from supportpilot.runtime import Runtime
from tests.support.endpoint import Endpoint


def test_no_two_unseen_tickets_are_alike():
    assert len({ticket["body"] for ticket in unseen_tickets(11_000)}) == 11_000


@pytest.mark.parametrize(("met", "passes"), [(True, True), (None, True), (False, False)])
def test_only_a_missed_target_fails_a_report(met, passes, capsys):
    assert report([Figure("What", "1", "2", met)]) == passes
    assert ("missed" in capsys.readouterr().out) != passes


def test_the_script_makes_only_the_needed_tool_calls_one_a_round(shared_home):
    written = {"scenario": "s", "tags": ["refund"], "customer": "new-yearly@example.com", "wordings": ["我要退款"]}
    [case] = Scenario.model_validate(written).cases
    trace = Trace.of(case)
    with Endpoint(Script([case])) as endpoint:
        OwnAgent(Runtime(endpoint.settings(supportpilot_home=shared_home), "v2-e")).play(case, trace)
    assert trace.facts.tools == ["list_invoices", "check_refund_eligibility", "create_refund_request"]
    assert len(trace.facts.refunds) == 1
    assert len(endpoint.requests) == 7
