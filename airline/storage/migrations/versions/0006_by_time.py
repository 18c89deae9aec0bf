"""Find turns and offers by their time, so that review, retention and the overview need not read the whole store."""

import datetime as dt
import re

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

PAGE = 2000
# A record starts with its number and its time, so the rest need not be fetched.
HEADS = sa.text(
    """SELECT conversation, number, substr(record, 1, 80) FROM turns
    WHERE (conversation, number) > (:conversation, :number) AND record NOT LIKE :erased
    ORDER BY conversation, number LIMIT :page"""
).bindparams(erased='%"reply":"[erased]"%', page=PAGE)
FILL = sa.text("UPDATE turns SET said = :said WHERE conversation = :conversation AND number = :number")
TIME = re.compile(r'"at":\s*"([^"]+)"')


def upgrade() -> None:
    op.add_column("turns", sa.Column("said", sa.Double))
    _fill_turns()
    op.create_index("ix_turns_said", "turns", ["said", "conversation"])
    op.create_index("ix_intents_state_at", "intents", ["state", "at"])
    is_kept = sa.text("record != '{}'")
    op.create_index("ix_intents_kept", "intents", ["at"], sqlite_where=is_kept, postgresql_where=is_kept)


def _fill_turns() -> None:
    connection = op.get_bind()
    last = {"conversation": "", "number": 0}
    while heads := connection.execute(HEADS, last).all():
        rows = [{"conversation": id, "number": number, "said": _time_in(head)} for id, number, head in heads]
        connection.execute(FILL, rows)
        last = rows[-1]


def _time_in(head: str) -> float:
    return dt.datetime.fromisoformat(TIME.findall(head)[0]).timestamp()
