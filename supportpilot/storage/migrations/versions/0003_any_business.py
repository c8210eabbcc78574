"""Accounts become JSON in their business's shape, and refund requests become requests for any action."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_BATCH = 500


def upgrade() -> None:
    op.add_column("customers", sa.Column("account", sa.Text(), nullable=False, server_default=""))
    op.create_index("tickets_by_sender", "tickets", ["email"])
    op.create_table(
        "owned_ids",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("kind", sa.Text(), primary_key=True),
        _belongs_to("customer_id", "customers"),
    )
    op.create_table(
        "requests",
        sa.Column("id", sa.Text(), primary_key=True),
        _belongs_to("ticket_id", "tickets"),
        _belongs_to("customer_id", "customers"),
        sa.Column("turn_id", sa.Integer(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("item_id", sa.Text(), nullable=False),
        sa.Column("holds", sa.Text(), unique=True),
        sa.Column("quote", sa.JSON(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False, index=True),
        sa.Column("approved_by", sa.JSON(), nullable=False),
        sa.Column("note", sa.Text()),
        sa.Column("withdrawn_in", sa.Integer()),
        sa.Column("created_at", sa.DateTime(), nullable=False),
    )
    op.create_table(
        "offered_quotes",
        sa.Column("id", sa.Integer(), primary_key=True),
        _belongs_to("ticket_id", "tickets"),
        sa.Column("item_id", sa.Text(), nullable=False, index=True),
        sa.Column("quote", sa.JSON(), nullable=False),
    )
    connection, found = op.get_bind(), sa.MetaData()
    names = ("customers", "subscriptions", "invoices", "refund_requests", "quotes", "tickets")
    found.reflect(connection, only=[*names, "owned_ids", "requests", "offered_quotes"])
    _move_accounts(connection, found.tables)
    _move_requests(connection, found.tables)
    _move_offers(connection, found.tables)
    # A paused run held nothing but its request's id.
    for table in ("checkpoints", "quotes", "refund_requests", "invoices", "subscriptions"):
        op.drop_table(table)


def _belongs_to(name: str, parent: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text(), sa.ForeignKey(f"{parent}.id", ondelete="CASCADE"), nullable=False, index=True)


def _batches(connection: sa.Connection, table: sa.Table) -> Iterator[list[Any]]:
    page = sa.select(table).order_by(table.c.id).limit(_BATCH)
    rows = connection.execute(page).mappings().all()
    while rows:
        yield list(rows)
        rows = connection.execute(page.where(table.c.id > rows[-1]["id"])).mappings().all()


def _move_accounts(connection: sa.Connection, tables: Any) -> None:
    customers, subscriptions, invoices = (tables[name] for name in ("customers", "subscriptions", "invoices"))
    for people in _batches(connection, customers):
        theirs = subscriptions.c.customer_id.in_([person["id"] for person in people])
        billed = sa.select(invoices).join(subscriptions).where(theirs)
        bills, plans = defaultdict(list), defaultdict(list)
        owned = []
        for row in connection.execute(billed.order_by(*invoices.c["period_start", "paid_at", "id"])).mappings():
            paid_at = row["paid_at"] and row["paid_at"].replace(tzinfo=UTC).isoformat()
            bill = {**row, "amount": Decimal(row["amount"]).scaleb(-2), "paid_at": paid_at}
            bills[bill.pop("subscription_id")].append(bill)
        for row in connection.execute(sa.select(subscriptions).where(theirs).order_by(subscriptions.c.id)).mappings():
            plan = {**row, "invoices": bills[row["id"]]}
            plans[plan.pop("customer_id")].append(plan)
            ids = [(plan["id"], "id"), *((bill["id"], "invoice") for bill in plan["invoices"])]
            owned += [{"id": id_, "kind": kind, "customer_id": row["customer_id"]} for id_, kind in ids]
        accounts = [
            {key: p[key] for key in ("id", "email", "name")} | {"subscriptions": plans[p["id"]]} for p in people
        ]
        changes = [{"known_id": each["id"], "account": json.dumps(each, default=str)} for each in accounts]
        connection.execute(customers.update().where(customers.c.id == sa.bindparam("known_id")), changes)
        if owned:
            connection.execute(tables["owned_ids"].insert(), owned)


def _quote(assessment: dict[str, Any], approvals: int) -> dict[str, Any]:
    facts = dict(assessment)
    own = {key: facts.pop(key) for key in ("day", "rule", "amount")}
    return own | {
        "verdict": "allow",
        "approvals": approvals,
        "facts": facts,
        "action": "refund",
        "item": facts["invoice"]["id"],
    }


def _move_requests(connection: sa.Connection, tables: Any) -> None:
    kept = ("id", "ticket_id", "customer_id", "turn_id", "status", "approved_by", "note", "created_at")
    for rows in _batches(connection, tables["refund_requests"]):
        moved = [
            {name: row[name] for name in kept}
            | {
                "action": "refund",
                "item_id": row["invoice_id"],
                "quote": _quote(row["assessment"], row["approvals_needed"]),
            }
            | {"holds": f"refund {row['invoice_id']}" if row["status"] in ("pending", "approved") else None}
            for row in rows
        ]
        connection.execute(tables["requests"].insert(), moved)
    for rows in _batches(connection, tables["quotes"]):
        # The old format kept no count of approvals with a quote. Two is the safe side, for the few days that it holds.
        moved = [
            {"ticket_id": r["ticket_id"], "item_id": r["invoice_id"], "quote": _quote(r["assessment"], 2)} for r in rows
        ]
        connection.execute(tables["offered_quotes"].insert(), moved)


def _move_offers(connection: sa.Connection, tables: Any) -> None:
    tickets, quotes = tables["tickets"], tables["quotes"]
    for rows in _batches(connection, tickets):
        for row in rows:
            memory, offer = row["memory"], None
            if offered := memory.get("offered"):
                latest = sa.select(quotes.c.assessment).filter_by(invoice_id=offered).order_by(quotes.c.id.desc())
                amount = (connection.scalar(latest.limit(1)) or {}).get("amount")
                offer = {"kind": "confirm", "items": [offered], "amount": amount}
            elif memory.get("listed"):
                offer = {"kind": "choose", "items": memory["listed"], "wanted": memory.get("listed_for_request", False)}
            elif memory.get("no_duplicate"):
                offer = {"kind": "not_found"}
            if offer or memory.get("invoice_id"):
                moved = memory | {"offer": offer and offer | {"action": "refund"}, "item": memory.get("invoice_id")}
                connection.execute(tickets.update().filter_by(id=row["id"]).values(memory=moved))
