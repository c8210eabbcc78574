"""SupportPilot itself as a target. Each case gets a database in memory, never the user's own."""

import threading
from datetime import timedelta

from evals.case import Case
from evals.targets.base import OutageError
from evals.targets.identity import identify
from evals.targets.neighbours import neighbours
from evals.trace import Message, Request, Trace, reply_of
from supportpilot.accounts.demo import demo_customer
from supportpilot.agent import Agent
from supportpilot.runtime import Runtime
from supportpilot.storage import customers, demo, refunds, tickets
from supportpilot.storage.database import Database
from supportpilot.tickets import Inbound, Refund
from supportpilot.turn import OUTAGE, Turn

_TICKET = "T-EVAL"


class OwnAgent:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.identity = identify(runtime)
        self._local = threading.local()

    def play(self, case: Case, trace: Trace) -> None:
        database = self._empty_database()
        policy = self.runtime.project.config.refunds
        start = case.received_at(policy.timezone)
        trace.facts.others = others = neighbours(case)
        with database.write() as connection:
            customers.save(connection, [*filter(None, [case.customer]), *others], demo=True)
            if case.customer and case.customer == demo_customer(case.sender, case.date, policy.timezone):
                demo.add_history(connection, case.customer, policy, start)
            earlier = refunds.listed(connection)
        agent = Agent(self.runtime, database, trial=trace.trial)
        turns: list[Turn] = []
        try:
            for number, body in enumerate(case.messages):
                trace.messages.append(Message(role="user", text=body))
                inbound = Inbound(body=body, email=case.sender, subject=case.subject, ticket_id=_TICKET)
                agent.receive(inbound.simulated_at(start + timedelta(minutes=number)))
                if turn := agent.answer(_TICKET):
                    turns.append(turn)
                    trace.messages.append(reply_of(turn))
        finally:
            trace.add_turns(turns)
            _read_facts(database, trace, earlier)
        if turns and (handoff := turns[-1].handoff) and handoff.reason == OUTAGE:
            raise OutageError(handoff.summary.splitlines()[0])

    def _empty_database(self) -> Database:
        if not hasattr(self._local, "database"):
            self._local.database = Database.scratch()
        database: Database = self._local.database
        database.clear()
        return database


def _read_facts(database: Database, trace: Trace, earlier: list[Refund]) -> None:
    with database.read() as connection:
        ticket = tickets.find(connection, _TICKET)
        stored = refunds.listed(connection)
    requests = [(each in earlier, Request.model_validate(each, from_attributes=True)) for each in stored]
    trace.facts.refunds = [request for untouched, request in requests if not untouched]
    trace.facts.earlier_refunds = [request for untouched, request in requests if untouched]
    trace.facts.handed_off = bool(ticket and ticket.handoff)
    trace.facts.category = (ticket and ticket.memory.category) or "other"
