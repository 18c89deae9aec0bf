"""Reservations, conversations and cases."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Date, Double, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    tables: dict[str, list[Column]] = {  # type: ignore[type-arg]
        "customers": [Column("id", String, primary_key=True)],
        "flights": [
            Column("number", String, primary_key=True),
            Column("date", Date, primary_key=True),
            Column("origin", String, nullable=False),
            Column("destination", String, nullable=False),
        ],
        "bookings": [
            Column("code", String, primary_key=True),
            Column("customer", String, nullable=False, index=True),
        ],
        "bags": [
            Column("id", String, primary_key=True),
            Column("booking", String, nullable=False, index=True),
        ],
        "conversations": [
            Column("id", String, primary_key=True),
            Column("customer", String, index=True),
            Column("version", Integer, nullable=False),
            Column("topic", String, nullable=False),
            Column("status", String, nullable=False),
            Column("needed_person", Boolean, nullable=False),
        ],
        "turns": [
            Column("conversation", String, primary_key=True),
            Column("number", Integer, primary_key=True),
            Column("key", String),
        ],
        "cases": [
            Column("id", String, primary_key=True),
            Column("conversation", String, nullable=False, index=True),
            Column("status", String, nullable=False, index=True),
            Column("opened", Double, nullable=False),
        ],
        "intents": [
            Column("offer", String, primary_key=True),
            Column("customer", String, nullable=False),
            Column("state", String, nullable=False),
            Column("cents", BigInteger, nullable=False),
            Column("currency", String, nullable=False),
        ],
        "outbox": [
            Column("id", String, primary_key=True),
            Column("channel", String, nullable=False),
            Column("customer", String),
            Column("due", Double, nullable=False, index=True),
            Column("attempts", Integer, nullable=False),
        ],
    }
    for name, columns in tables.items():
        op.create_table(name, *columns, Column("record", Text, nullable=False))
    op.create_table("writes", Column("key", String, primary_key=True), Column("conflict", String))
    op.create_index("ix_flights_origin_date", "flights", ["origin", "date"])
    op.create_index("ix_intents_state_customer", "intents", ["state", "customer"])
    op.create_table(
        "guesses",
        Column("subject", String, primary_key=True),
        Column("attempt", String, primary_key=True),
        Column("at", Double, nullable=False, index=True),
    )
