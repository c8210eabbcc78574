"""Each message keeps its own subject. Until now only a ticket's first had one, which was the ticket's."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("messages", sa.Column("subject", sa.Text(), nullable=False, server_default=""))
    op.execute(
        """UPDATE messages SET subject = (SELECT subject FROM tickets WHERE tickets.id = messages.ticket_id)
        WHERE id IN (SELECT min(id) FROM messages GROUP BY ticket_id)"""
    )
