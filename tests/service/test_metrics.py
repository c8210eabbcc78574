import pytest

from supportpilot.agent import Agent
from supportpilot.runtime import Runtime
from supportpilot.service.metrics import Metrics
from supportpilot.service.recovery import Heartbeat
from supportpilot.settings import Settings


@pytest.mark.parametrize(("prices", "costs"), [({}, []), ({"llm_price_input": 0, "llm_price_output": 0}, [0])])
def test_an_unknown_cost_is_absent_also_after_a_turn_that_was_free(database, jobs, prices, costs):
    Heartbeat(database, "w", 15).beat({"turns": 2, "model_calls": 3, "cost": 0})
    agent = Agent(Runtime(Settings(llm_model="m", **prices)), database)
    [cost] = (metric for metric in Metrics(agent, jobs).collect() if metric.name == "supportpilot_cost")
    assert [sample.value for sample in cost.samples] == costs
