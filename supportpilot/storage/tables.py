"""The schema. A change here needs a migration, and a new `database.REVISION`."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
    text,
)


class Utc(TypeDecorator[datetime]):
    """SQLite drops time zones, so every moment is stored as UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return None if value is None else value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return None if value is None else value.replace(tzinfo=UTC)


def _belongs_to(name: str, parent: str) -> Column[str]:
    return Column(name, Text, ForeignKey(f"{parent}.id", ondelete="CASCADE"), nullable=False, index=True)


metadata = MetaData()

customers = Table(
    "customers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("email", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("demo", Boolean, nullable=False, index=True),
    Column("account", Text, nullable=False, server_default=""),
)

# The ids in each account, so that no two customers can claim the same item.
owned_ids = Table(
    "owned_ids",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    _belongs_to("customer_id", "customers"),
)

_WITH_STAFF = text("handoff IS NOT NULL")
WAITS = text("waiting_since IS NOT NULL")
tickets = Table(
    "tickets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("email", Text),
    Column("customer_id", Text, ForeignKey("customers.id", ondelete="CASCADE"), index=True),
    Column("subject", Text, nullable=False),
    Column("created_at", Utc, nullable=False),
    Column("answered_through", Integer, nullable=False),
    Column("handoff", JSON(none_as_null=True)),
    Column("memory", JSON, nullable=False),
    Column("returned_after", Integer, nullable=False, default=0),
    Column("channel", Text),
    Column("address", Text),
    Column("claimed_email", Text),
    Column("always_review", Boolean, nullable=False, server_default=false()),
    Column("owner", Text),
    Column("waiting_since", Utc),
    Column("waiting_for", Text),
    Column("retry_at", Utc),
    # Kept up for the overview, which could not work them out quickly from many tickets.
    Column("first_handoff", Text),
    Column("reopened", Boolean, nullable=False, server_default=false()),
    Column("first_reply_seconds", Float),
    Column("cost", Float, nullable=False, server_default="0"),
    Index("tickets_waiting", "waiting_since", sqlite_where=WAITS, postgresql_where=WAITS),
    Index("tickets_by_address", "address"),
    Index("tickets_by_sender", "email"),
    Index("tickets_by_age", "created_at"),
    Index("tickets_with_staff", "created_at", sqlite_where=_WITH_STAFF, postgresql_where=_WITH_STAFF),
)

messages = Table(
    "messages",
    metadata,
    Column("id", Integer, primary_key=True),
    _belongs_to("ticket_id", "tickets"),
    Column("author", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("at", Utc, nullable=False),
    Column("key", Text, unique=True),
    Column("automatic", Boolean, nullable=False, server_default=false()),
    # What the ticket's channel knows the message by.
    Column("reference", Text, index=True),
    Column("subject", Text, nullable=False, server_default=""),
    sqlite_autoincrement=True,
)

attachments = Table(
    "attachments",
    metadata,
    Column("id", Integer, primary_key=True),
    _belongs_to("ticket_id", "tickets"),
    Column("message_id", Integer, ForeignKey("messages.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("media_type", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("essential", Boolean, nullable=False),
    Column("content", LargeBinary),
    sqlite_autoincrement=True,
)

channels = Table(
    "channels",
    metadata,
    Column("name", Text, primary_key=True),
    Column("let_out", JSON, nullable=False),
    Column("position", JSON, nullable=False),
    Column("problem", Text),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Integer, primary_key=True),
    _belongs_to("ticket_id", "tickets"),
    Column("message_id", Integer, ForeignKey("messages.id", ondelete="CASCADE"), unique=True),
    Column("state", Text, nullable=False, index=True),
    Column("created_at", Utc, nullable=False),
    Column("sent_at", Utc),
    Column("claimed_by", Text),
    Column("retry_at", Utc),
    Column("failures", Integer, nullable=False),
    Column("last_error", Text),
    # What a person did with the agent's draft, and the ticket's category then.
    Column("review", Text),
    Column("reviewed_by", Text),
    Column("reviewed_at", Utc, index=True),
    Column("category", Text),
    sqlite_autoincrement=True,
)

# The questions that the help centre could not answer.
gaps = Table(
    "gaps",
    metadata,
    Column("id", Integer, primary_key=True),
    _belongs_to("ticket_id", "tickets"),
    Column("at", Utc, nullable=False, index=True),
    Column("question", Text, nullable=False),
    Column("encoder", Text),
    Column("vector", LargeBinary),
    sqlite_autoincrement=True,
)

# One row for each message that the agent answered.
exchanges = Table(
    "exchanges",
    metadata,
    Column("message_id", Integer, primary_key=True),
    _belongs_to("ticket_id", "tickets"),
    Column("sender", Text, nullable=False),
    Column("at", Utc, nullable=False),
    Column("gist", Text, nullable=False),
    Index("exchanges_by_sender", "sender", "at"),
)

# Requests and quotes name an item without a foreign key: they outlive an import that replaces it.
requests = Table(
    "requests",
    metadata,
    Column("id", Text, primary_key=True),
    _belongs_to("ticket_id", "tickets"),
    _belongs_to("customer_id", "customers"),
    Column("turn_id", Integer, nullable=False),
    Column("action", Text, nullable=False),
    Column("item_id", Text, nullable=False),
    # The action and the item, for as long as no second request for them may exist.
    Column("holds", Text, unique=True),
    Column("quote", JSON, nullable=False),
    Column("status", Text, nullable=False, index=True),
    Column("approved_by", JSON, nullable=False),
    Column("note", Text),
    Column("withdrawn_in", Integer),
    Column("created_at", Utc, nullable=False),
)

quotes = Table(
    "offered_quotes",
    metadata,
    Column("id", Integer, primary_key=True),
    _belongs_to("ticket_id", "tickets"),
    Column("item_id", Text, nullable=False, index=True),
    Column("quote", JSON, nullable=False),
)

traces = Table(
    "traces",
    metadata,
    Column("id", Integer, primary_key=True),
    _belongs_to("ticket_id", "tickets"),
    Column("stored_at", Utc, nullable=False, index=True),
    Column("turn", Text, nullable=False),
    sqlite_autoincrement=True,
)

NOT_RELAYED = text("NOT relayed")
audit_log = Table(
    "audit_log",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ticket_id", Text, ForeignKey("tickets.id", ondelete="CASCADE"), index=True),
    Column("at", Utc, nullable=False),
    Column("actor", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("detail", JSON, nullable=False),
    # Whether the jobs that follow from the entry are in the service's queue.
    Column("relayed", Boolean, nullable=False, default=False),
    Index("entries_to_relay", "id", sqlite_where=NOT_RELAYED, postgresql_where=NOT_RELAYED),
    sqlite_autoincrement=True,
)

tokens = Table(
    "tokens",
    metadata,
    Column("name", Text, primary_key=True),
    Column("hash", Text, nullable=False, unique=True),
    Column("roles", JSON, nullable=False),
    Column("created_at", Utc, nullable=False),
    Column("revoked_at", Utc),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("token_name", Text, ForeignKey("tokens.name", ondelete="CASCADE"), nullable=False),
    Column("expires_at", Utc, nullable=False),
)

webhooks = Table(
    "webhooks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("url", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("events", JSON, nullable=False),
    Column("disabled", Boolean, nullable=False, server_default=false()),
    Column("paused_until", Utc),
)

# A row stands until its webhook has accepted the entry.
deliveries = Table(
    "deliveries",
    metadata,
    Column("entry_id", Integer, ForeignKey("audit_log.id", ondelete="CASCADE"), primary_key=True),
    Column("webhook_id", Text, ForeignKey("webhooks.id", ondelete="CASCADE"), primary_key=True),
    Column("failures", Integer, nullable=False, default=0),
    Column("last_error", Text),
)

workers = Table(
    "workers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Utc, nullable=False),
    Column("counts", JSON, nullable=False),
)
