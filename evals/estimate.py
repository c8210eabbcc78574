"""What a run with a model will cost, before it starts."""

from collections.abc import Sequence

from evals.case import Case
from evals.report.summary import spending
from evals.report.tables import counted, money
from evals.runs import Identity, all_runs
from evals.workspace import Workspace

# Rough figures for one message, used until there is a run to go by.
_CALLS = {"procedure": 3, "tool_loop": 5}
_EVIDENCE_TOKENS, _OUTPUT_TOKENS, _CHARACTERS_A_TOKEN = 400, 100, 3


def estimate(workspace: Workspace, agent: Identity, cases: Sequence[Case], repeat: int) -> str:
    basis, (calls, read, written) = _from_a_run(workspace, agent, len(cases)) or _from_prompts(agent, cases)
    calls, read, written = calls * repeat, read * repeat, written * repeat
    settings, cost = workspace.settings, None
    if settings.llm_price_input is not None and settings.llm_price_output is not None:
        cost = (read * settings.llm_price_input + written * settings.llm_price_output) / 1e6
    return (
        f"Estimate for {counted(len(cases) * repeat, 'conversation')}, {basis}: {calls:,.0f} model calls, "
        f"{read:,.0f} tokens in, {written:,.0f} out, cost {money(cost, agent.currency)}. Cached calls are free."
    )


def _from_a_run(workspace: Workspace, agent: Identity, cases: int) -> tuple[str, tuple[float, float, float]] | None:
    assert agent.version
    for run in all_runs(workspace.runs):
        other = run.info.agent
        alike = other.version and other.version.content["investigate"] == agent.version.content["investigate"]
        if alike and other.model == agent.model and not run.info.resumable:
            scores = run.scores()
            if (usage := spending(scores).usage) and usage.model_calls:
                scale = cases / len(scores)
                figures = (usage.model_calls * scale, usage.input_tokens * scale, usage.output_tokens * scale)
                return f"going by the run {run.info.label}", figures
    return None


def _from_prompts(agent: Identity, cases: Sequence[Case]) -> tuple[str, tuple[float, float, float]]:
    assert agent.version
    content = agent.version.content
    calls = _CALLS[content["investigate"]] * sum(len(case.messages) for case in cases)
    prompts = content["prompts"].values()
    read = sum(map(len, prompts)) / len(prompts) / _CHARACTERS_A_TOKEN + _EVIDENCE_TOKENS
    return "roughly", (calls, calls * read, calls * _OUTPUT_TOKENS)
