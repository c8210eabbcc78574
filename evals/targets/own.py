"""SupportPilot itself as a target. Each case gets a database in memory, never the user's own."""

import threading
from datetime import timedelta

from evals.case import Case
from evals.targets.base import OutageError
from evals.targets.identity import identify
from evals.targets.neighbours import neighbours
from evals.trace import Message, Request, Trace, reply_of
from supportpilot import quotes
from supportpilot.agent import Agent
from supportpilot.runtime import Runtime
from supportpilot.storage import customers, demo, requests, tickets
from supportpilot.storage.database import Database
from supportpilot.tickets import Inbound
from supportpilot.turn import OUTAGE, Turn

_TICKET = "T-EVAL"


class OwnAgent:
    def __init__(self, runtime: Runtime) -> None:
        # A case brings its own account, and must never reach the business's real system for one.
        runtime.project.use_stored_accounts()
        runtime.help_centre.hold_for_a_run()
        self.runtime = runtime
        self.identity = identify(runtime)
        self._local = threading.local()

    def play(self, case: Case, trace: Trace) -> None:
        database = self._empty_database()
        project = self.runtime.project
        start = case.received_at(project.config.timezone)
        trace.facts.others = others = neighbours(case, project)
        accounts = [project.account(account) for account in (*filter(None, [case.customer]), *others)]
        earlier: list[quotes.Request] = []
        with database.write() as connection:
            customers.save(connection, project.business, accounts, demo=True)
            known = project.demo(case.date).get(case.sender)
            if known and known.tickets and case.customer == project.demo_account(case.sender, case.date):
                demo.add_history(connection, project, accounts[0], known.tickets, start)
                earlier = requests.listed(connection)
        agent = Agent(self.runtime, database, trial=trace.trial, patient=False)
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


def _read_facts(database: Database, trace: Trace, earlier: list[quotes.Request]) -> None:
    with database.read() as connection:
        ticket = tickets.find(connection, _TICKET)
        stored = requests.listed(connection)
    found = [(each in earlier, Request.model_validate(each, from_attributes=True)) for each in stored]
    trace.facts.refunds = [request for untouched, request in found if not untouched]
    trace.facts.earlier_refunds = [request for untouched, request in found if untouched]
    trace.facts.handed_off = bool(ticket and ticket.handoff)
    trace.facts.category = (ticket and ticket.memory.category) or "other"
