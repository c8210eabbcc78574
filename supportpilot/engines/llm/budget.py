"""Caps on the tokens and money that one node, and one ticket over all its turns, may use."""

from collections.abc import Sequence
from dataclasses import dataclass

from supportpilot.engines.llm.chat import OVER_BUDGET, Caller
from supportpilot.engines.llm.client import price
from supportpilot.errors import EngineError
from supportpilot.settings import Settings
from supportpilot.state import State
from supportpilot.turn import ModelCall
from supportpilot.versions import Limits


@dataclass(frozen=True)
class Budget:
    limits: Limits
    settings: Settings

    def caller(self, state: State, node: str, calls: list[ModelCall], trial: int, model: str | None = None) -> Caller:
        """Refuses a call whose input would pass a cap, so a cap is overrun by one answer at most."""
        earlier = state.situation.ticket.memory

        def admit(size: int) -> None:
            made, cost = state.model_calls + calls, price(self.settings, size) or 0
            of_node = [call for call in made if call.node == node]
            caps = (
                ("limits.node_tokens", self.limits.node_tokens, _tokens(of_node) + size),
                ("limits.ticket_tokens", self.limits.ticket_tokens, earlier.tokens_used + _tokens(made) + size),
                ("LLM_MAX_NODE_COST", self.settings.llm_max_node_cost, _cost(of_node) + cost),
                ("LLM_MAX_TICKET_COST", self.settings.llm_max_ticket_cost, earlier.cost + _cost(made) + cost),
            )
            for name, cap, needed in caps:
                if cap is not None and needed > cap:
                    raise EngineError(OVER_BUDGET, f"The next model call in {node} would pass {name} ({cap:g}).")

        return Caller(node, calls, trial, model, self.limits.output_tokens, admit)


def _tokens(calls: Sequence[ModelCall]) -> int:
    return sum(call.input_tokens + call.output_tokens for call in calls)


def _cost(calls: Sequence[ModelCall]) -> float:
    return sum(call.cost or 0 for call in calls)
