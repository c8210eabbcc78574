"""The one entry point to the agent, for the command line, the service and the harness."""

import time
from collections.abc import Callable
from copy import copy
from datetime import datetime

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from supportpilot import telemetry
from supportpilot.graph import checkpoints
from supportpilot.mail import Words, read_mail
from supportpilot.runtime import Runtime
from supportpilot.storage import audit, customers, handoffs, loops, refunds, tickets
from supportpilot.storage.database import Database
from supportpilot.text.language import detect_language
from supportpilot.tickets import Handoff, Inbound, Memory, Message, Refund, Source, Ticket, now
from supportpilot.tools import Toolbox
from supportpilot.turn import Result, Step, Turn
from supportpilot.work import Work

OnStep = Callable[[Step], None]
_MOST_RESTARTS = 3


class Agent:
    """Cheap to make and safe to share between threads. Every method may be repeated after a crash."""

    def __init__(self, runtime: Runtime, database: Database, *, trial: int = 0) -> None:
        self.runtime = runtime
        self.database = database
        self._trial = trial
        self._written_by: datetime | None = None

    def for_backlog(self) -> "Agent":
        """For messages that are all written already. None can be a robot's answer to a reply that it now gives."""
        agent = copy(self)
        agent._written_by = now()
        return agent

    def handle(self, inbound: Inbound, on_step: OnStep | None = None) -> Result:
        """Stores a message, answers it, and sums up its ticket."""
        ticket_id = self.receive(inbound).ticket_id
        self.answer(ticket_id, on_step)
        return self.result(ticket_id)

    def receive(self, inbound: Inbound, queued_by: str | None = None) -> Message:
        """Stores a message. With `queued_by`, a worker answers it; without, the caller is about to."""
        inbound = inbound.model_copy(update={"automatic": inbound.automatic or self._reads_as_automatic(inbound)})
        try:
            with self.database.write() as connection:
                return tickets.receive(connection, inbound, queued_by)
        except IntegrityError:
            # On PostgreSQL, the same key or new ticket id arrived at the same moment. It can be found now.
            with self.database.write() as connection:
                return tickets.receive(connection, inbound, queued_by)

    def answer(self, ticket_id: str, on_step: OnStep | None = None) -> Turn | None:
        """Gives one reply to all of a ticket's unanswered messages. None if there are none, or a person has it."""
        restarts = 0
        while True:
            started = time.perf_counter()
            with self.database.read() as connection:
                ticket = tickets.get(connection, ticket_id)
                conversation = tickets.conversation(connection, ticket_id)
                waiting = _unanswered(ticket, conversation)
                if ticket.handoff or not waiting:
                    return None
                work = self._work(connection, ticket, conversation, waiting, on_step)
                replies_a_day = self.runtime.settings.supportpilot_replies_a_day
                loop = loops.suspected_loop(connection, ticket, work.words, replies_a_day, self._written_by or now())
            if loop:
                self.take_over(ticket_id, audit.AGENT, loop)
                return None
            with work.help_centre.expecting(work.text):
                checkpoint = checkpoints.start(self.runtime.graph, {"refund_id": None}, work)
            turn = _finished(work, started)
            telemetry.export(self.runtime.settings, turn)
            with self.database.write() as connection:
                current = tickets.get(connection, ticket_id, lock=True)
                if checkpoint and (filed := work.tools.filed):
                    refunds.save_checkpoint(connection, filed.id, checkpoint)
                if current.handoff or current.answered_through != ticket.answered_through:
                    continue
                # The customer wrote again meanwhile, perhaps to take something back: answer it all at once.
                latest = _unanswered(current, tickets.conversation(connection, ticket_id))[-1]
                if latest.id != waiting[-1].id and restarts < _MOST_RESTARTS:
                    restarts += 1
                    continue
                _store(connection, work, waiting[-1].id)
                return turn

    def approve(self, refund_id: str, by: str, seen_through: int | None = None) -> Refund:
        """Records one person's approval and, once it is the last one needed, tells the customer."""
        with self.database.write() as connection:
            refund = refunds.approve(connection, refund_id, by, seen_through)
        self.announce(refund.id)
        return refund

    def reject(self, refund_id: str, by: str, note: str) -> Refund:
        """The customer is told the note."""
        with self.database.write() as connection:
            refund = refunds.reject(connection, refund_id, by, note)
        self.announce(refund.id)
        return refund

    def announce(self, refund_id: str, on_step: OnStep | None = None) -> Turn | None:
        """Resumes a decided request's ticket and writes the reply, once, even if a person has the ticket."""
        started, key = time.perf_counter(), decision_key(refund_id)
        with self.database.read() as connection:
            refund = refunds.get(connection, refund_id)
            if refund.status not in ("approved", "rejected") or tickets.message_by_key(connection, key):
                return None
            checkpoint = refunds.load_checkpoint(connection, refund.id)
            work = self._work(connection, tickets.get(connection, refund.ticket_id), [], [], on_step)
        # An import may have changed the customer's address since they wrote.
        work.tools.requests = [refund]
        if checkpoint:
            checkpoints.resume(self.runtime.graph, checkpoint, work)
        else:
            checkpoints.start(self.runtime.graph, {"refund_id": refund.id}, work)
        turn = _finished(work, started)
        telemetry.export(self.runtime.settings, turn)
        with self.database.write() as connection:
            tickets.get(connection, refund.ticket_id, lock=True)
            if tickets.message_by_key(connection, key):
                return None
            tickets.add_reply(connection, turn, key)
            refunds.drop_checkpoint(connection, refund.id)
        return turn

    def take_over(self, ticket_id: str, by: str, handoff: Handoff | None = None) -> None:
        """Leaves the ticket to people. A reply that the agent is working on is dropped."""
        with self.database.write() as connection:
            handoffs.take_over(connection, ticket_id, by, handoff)

    def reply_as_staff(self, ticket_id: str, by: str, body: str, key: str | None = None) -> Message:
        """Sends a person's reply, taking the ticket over if need be."""
        with self.database.write() as connection:
            return handoffs.reply(connection, ticket_id, by, body, key)

    def hand_back(self, ticket_id: str, by: str, seen_through: int | None = None) -> None:
        """The agent starts afresh after message `seen_through`, by default the latest."""
        with self.database.write() as connection:
            handoffs.hand_back(connection, ticket_id, by, seen_through)

    def result(self, ticket_id: str) -> Result:
        with self.database.read() as connection:
            ticket = tickets.get(connection, ticket_id)
            conversation = tickets.conversation(connection, ticket_id)
            result = Result.of(ticket, tickets.turns(connection, ticket_id), refunds.of_ticket(connection, ticket_id))
        replies = [message for message in conversation if message.author != "customer"]
        if replies and replies[-1].author == "staff":
            result.reply, result.sources = replies[-1].body, []
        if not result.engine:
            result.language = detect_language(conversation[0].body, None)
        last = conversation[-1]
        if last.automatic or (
            last.author == "customer" and ticket.handoff and ticket.handoff.reason == loops.MAIL_LOOP
        ):
            result.reply, result.sources = "", []
        if not ticket.handoff and _unanswered(ticket, conversation):
            result.outcome = "queued"
        return result

    def _reads_as_automatic(self, inbound: Inbound) -> bool:
        subject, replies = inbound.subject, []
        if inbound.ticket_id:
            with self.database.read() as connection:
                if ticket := tickets.find(connection, inbound.ticket_id):
                    # A subject that only repeats the ticket's says nothing about this message.
                    subject = "" if subject == ticket.subject and inbound.body.strip() else subject
                    replies = _replies(tickets.conversation(connection, ticket.id))
        return read_mail(inbound.body, subject, replies=replies).automatic

    def _work(
        self,
        connection: Connection,
        ticket: Ticket,
        conversation: list[Message],
        waiting: list[Message],
        on_step: OnStep | None,
    ) -> Work:
        runtime, remembered = self.runtime, ticket.memory
        policy = runtime.project.config.refunds
        customer = customers.by_email(connection, ticket.email)
        replies = _replies(conversation)
        burst = [read_mail(m.body, ticket.subject if m is conversation[0] else "", replies=replies) for m in waiting]
        words = Words.merged(burst)
        # A decision has no words, and the turn that filed the request may have died before it stored the language.
        said = (
            words if waiting or remembered.language else read_mail(tickets.conversation(connection, ticket.id)[0].body)
        )
        language = detect_language(said.own or said.doubtful, remembered.language)
        at: datetime = waiting[0].at if waiting else now()
        turn_id = waiting[0].id if waiting else 0
        requests = refunds.of_customer(connection, customer.id) if customer else []
        return Work(
            ticket=ticket,
            history=[m for m in conversation if m.id > ticket.returned_after and m not in waiting and not m.automatic],
            text=words.own,
            subject=words.subject,
            words=words,
            voice=runtime.voices[language],
            help_centre=runtime.help_centre,
            tools=Toolbox(self.database, policy, customer, ticket.id, turn_id, policy.day_of(at), requests),
            turn=Turn(
                ticket_id=ticket.id,
                at=at,
                message="\n\n".join(message.body for message in waiting),
                language=language,
                engine=runtime.engine_name,
                version=runtime.version.id,
                account=customer,
            ),
            memory=Memory(language=language, category=remembered.category, invoice_id=remembered.invoice_id),
            on_step=on_step,
            trial=self._trial,
        )


def decision_key(refund_id: str) -> str:
    """The key of the message that tells the customer a request's decision."""
    return f"decision:{refund_id}"


def _unanswered(ticket: Ticket, conversation: list[Message]) -> list[Message]:
    return [m for m in conversation if m.author == "customer" and m.id > ticket.answered_through and not m.automatic]


def _replies(conversation: list[Message]) -> list[str]:
    return [message.body for message in conversation if message.author != "customer"]


def _finished(work: Work, started: float) -> Turn:
    turn = work.turn
    titles = {passage.article_id: passage.title for passage in turn.passages}
    cited = dict.fromkeys(id_ for paragraph in work.paragraphs for id_ in paragraph.cites)
    turn.sources = [Source(id=id_, title=titles[id_]) for id_ in cited]
    turn.reply = work.voice.reply([paragraph.text for paragraph in work.paragraphs], turn.sources)
    turn.tools, turn.notices = work.tools.records, [notice.text for notice in work.notices]
    turn.seconds = time.perf_counter() - started
    return turn


def _store(connection: Connection, work: Work, answered_through: int) -> None:
    turn, ticket_id = work.turn, work.ticket.id
    handoff = turn.handoff.model_dump() if turn.handoff else None
    tickets.update(
        connection,
        ticket_id,
        answered_through=answered_through,
        handoff=handoff,
        memory=work.memory.model_dump(mode="json"),
    )
    tickets.add_reply(connection, turn)
    loops.record_exchange(connection, work.ticket, answered_through, work.words)
    if work.quote and work.quote.day == work.tools.day:
        refunds.add_quote(connection, ticket_id, work.quote)
    if handoff:
        audit.record(connection, ticket_id, audit.AGENT, "ticket.handed_off", handoff)
