"""The fixed way to investigate: the reading alone decides which tools are called."""

from supportpilot.actions.tools import PAST_TICKETS, Toolbox, check_tool, create_tool, withdraw_tool
from supportpilot.turn import OWN, Reading


def follow_procedure(tools: Toolbox, reading: Reading) -> None:
    grant, business = tools.grant, tools.lifecycle.project.business
    if tools.situation.account and (grant.choice or reading.has(*(OWN + fact.name for fact in business.facts))):
        for lookup in business.lookups:
            tools.call(lookup.__name__)
    do_the_essentials(tools, reading)
    if grant.action and tools.quote and grant.allows(tools.quote):
        tools.call_on(create_tool(grant.action), tools.quote.item)


def do_the_essentials(tools: Toolbox, reading: Reading) -> None:
    """The rules' verdict and a change of mind never depend on a model's diligence. Nothing is filed here."""
    grant, done = tools.grant, {record.name for record in tools.records if record.ok}
    if tools.situation.account and reading.has("own_tickets") and PAST_TICKETS not in done:
        tools.call(PAST_TICKETS)
    if grant.action and grant.withdraws and withdraw_tool(grant.action) not in done:
        tools.call_on(withdraw_tool(grant.action), grant.withdraws)
    if grant.action and grant.item and tools.quote is None:
        tools.call_on(check_tool(grant.action), grant.item)
