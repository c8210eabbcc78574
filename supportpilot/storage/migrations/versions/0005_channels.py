"""A ticket knows its channel. Replies leave through an outbox, and attachments are kept with their message."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for name in ("channel", "address", "claimed_email"):
        op.add_column("tickets", sa.Column(name, sa.Text()))
    op.add_column("tickets", sa.Column("always_review", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_index("tickets_by_address", "tickets", ["address"])
    op.add_column("messages", sa.Column("reference", sa.Text()))
    op.create_index("ix_messages_reference", "messages", ["reference"])
    op.create_table(
        "channels",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("let_out", sa.JSON(), nullable=False),
        sa.Column("position", sa.JSON(), nullable=False),
        sa.Column("problem", sa.Text()),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.Integer(), primary_key=True),
        _ticket(),
        sa.Column("message_id", sa.Integer(), sa.ForeignKey("messages.id", ondelete="CASCADE"), unique=True),
        sa.Column("state", sa.Text(), nullable=False, index=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("sent_at", sa.DateTime()),
        sa.Column("claimed_by", sa.Text()),
        sa.Column("retry_at", sa.DateTime()),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("last_error", sa.Text()),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "attachments",
        sa.Column("id", sa.Integer(), primary_key=True),
        _ticket(),
        sa.Column(
            "message_id", sa.Integer(), sa.ForeignKey("messages.id", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("media_type", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("essential", sa.Boolean(), nullable=False),
        sa.Column("content", sa.LargeBinary()),
        sqlite_autoincrement=True,
    )


def _ticket() -> sa.Column[str]:
    return sa.Column(
        "ticket_id", sa.Text(), sa.ForeignKey("tickets.id", ondelete="CASCADE"), nullable=False, index=True
    )
