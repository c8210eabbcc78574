"""A ticket has an owner, can wait out an outage, and carries the overview's figures. Drafts keep their review."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_WAITS = sa.text("waiting_since IS NOT NULL")
_EARLIER_ROLES = {"helpdesk", "staff", "approver", "billing", "monitor"}


def upgrade() -> None:
    for name in ("owner", "waiting_for", "first_handoff"):
        op.add_column("tickets", sa.Column(name, sa.Text()))
    for name in ("waiting_since", "retry_at"):
        op.add_column("tickets", sa.Column(name, sa.DateTime()))
    op.add_column("tickets", sa.Column("reopened", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("tickets", sa.Column("first_reply_seconds", sa.Float()))
    op.add_column("tickets", sa.Column("cost", sa.Float(), nullable=False, server_default="0"))
    op.create_index("tickets_waiting", "tickets", ["waiting_since"], sqlite_where=_WAITS, postgresql_where=_WAITS)
    for name in ("review", "reviewed_by", "category"):
        op.add_column("outbox", sa.Column(name, sa.Text()))
    op.add_column("outbox", sa.Column("reviewed_at", sa.DateTime()))
    op.create_index("ix_outbox_reviewed_at", "outbox", ["reviewed_at"])
    op.create_table(
        "gaps",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("ticket_id", sa.Text(), sa.ForeignKey("tickets.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("at", sa.DateTime(), nullable=False, index=True),
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("encoder", sa.Text()),
        sa.Column("vector", sa.LargeBinary()),
        sqlite_autoincrement=True,
    )
    connection = op.get_bind()
    _fill_in_figures(connection)
    _fill_in_gaps(connection)
    tokens = sa.table("tokens", sa.column("name"), sa.column("roles", sa.JSON()))
    for name, roles in connection.execute(sa.select(tokens)).all():
        if set(roles) == _EARLIER_ROLES:
            connection.execute(tokens.update().where(tokens.c.name == name).values(roles=sorted([*roles, "lead"])))


def _fill_in_figures(connection: sa.Connection) -> None:
    if connection.dialect.name == "sqlite":
        seconds = "(julianday(min(at)) - julianday(tickets.created_at)) * 86400"
        reason, cost = "json_extract(detail, '$.reason')", "json_extract(memory, '$.cost')"
    else:
        seconds = "extract(epoch FROM min(at) - tickets.created_at)"
        reason, cost = "detail ->> 'reason'", "CAST(memory ->> 'cost' AS float)"
    op.execute(
        f"""UPDATE tickets SET cost = coalesce({cost}, 0),
        first_reply_seconds = (SELECT {seconds} FROM messages WHERE ticket_id = tickets.id AND author <> 'customer'),
        first_handoff = (
            SELECT {reason} FROM audit_log WHERE ticket_id = tickets.id AND action = 'ticket.handed_off'
            ORDER BY id LIMIT 1
        )"""
    )


def _fill_in_gaps(connection: sa.Connection) -> None:
    traces = sa.text(
        "SELECT ticket_id, stored_at, turn FROM traces JOIN tickets ON tickets.id = ticket_id "
        "WHERE first_handoff = 'unanswerable' ORDER BY traces.id"
    )
    insert = sa.text("INSERT INTO gaps (ticket_id, at, question) VALUES (:ticket_id, :at, :question)")
    for ticket_id, at, stored in connection.execute(traces):
        turn = json.loads(stored)
        if (turn.get("handoff") or {}).get("reason") == "unanswerable":
            asked = [issue["query"] for issue in turn["reading"]["issues"] if issue["kind"] == "unanswerable"]
            question = " ".join(asked).strip() or turn["message"]
            connection.execute(insert, {"ticket_id": ticket_id, "at": at, "question": question[:300]})
