"""Conversations, their turns and cases, and the intents behind writes."""

import datetime as dt
from collections.abc import Mapping
from typing import Any, Literal

from sqlalchemy import Connection, bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError

from airline.desk.reply import Reply
from airline.dialogue.state import Case, Conversation, Offer
from airline.domain.records import Record
from airline.storage import Database
from airline.storage.tables import cases, conversations, intents, turns

Settlement = Literal["pending", "applied", "refused"]

_LOAD = select(conversations.c.record).where(conversations.c.id == bindparam("id"))
_ADVANCE = update(conversations).where(
    conversations.c.id == bindparam("key"), conversations.c.version == bindparam("seen")
)
_UNSETTLED = select(intents.c.record).where(
    intents.c.customer == bindparam("customer"), intents.c.state == "pending"
)
_SETTLE = update(intents).where(intents.c.offer == bindparam("key"))


class Stale(Exception):
    """Another turn of this conversation was saved first."""


class TurnRecord(Record):
    """A line of the transcript, with its audit trail."""

    at: dt.datetime
    text: str
    reply: Reply
    events: list[dict[str, Any]]


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def load(self, conversation_id: str) -> Conversation | None:
        with self.database.read() as connection:
            record = connection.scalar(_LOAD, {"id": conversation_id})
        return Conversation.model_validate_json(record) if record else None

    def save(
        self,
        conversation: Conversation,
        turn: TurnRecord,
        case: Case | None,
        settled: Mapping[str, Settlement],
    ) -> None:
        """The conversation, its turn, its case and the results of its writes: all or nothing."""
        with self.database.write() as connection:
            _advance(connection, conversation)
            connection.execute(
                insert(turns),
                {
                    "conversation": conversation.id,
                    "number": conversation.turns,
                    "record": turn.model_dump_json(),
                },
            )
            if case:
                row = {"status": case.status, "record": case.model_dump_json()}
                if not connection.execute(update(cases).filter_by(id=case.id), row).rowcount:
                    connection.execute(
                        insert(cases), row | {"id": case.id, "conversation": case.conversation}
                    )
            for key, state in settled.items():
                connection.execute(_SETTLE, {"key": key, "state": state})

    def update(self, conversation: Conversation) -> None:
        with self.database.write() as connection:
            _advance(connection, conversation)

    def intend(self, conversation: Conversation, offer: Offer) -> None:
        """Record an accepted offer before its write, so that a crash after this point cannot lose it."""
        with self.database.write() as connection:
            _advance(connection, conversation)
            row = {
                "offer": offer.id,
                "customer": offer.customer,
                "state": "pending",
                "record": offer.model_dump_json(),
            }
            connection.execute(insert(intents), row)

    def unsettled(self, customer: str) -> list[Offer]:
        with self.database.read() as connection:
            return [
                Offer.model_validate_json(record)
                for record in connection.scalars(_UNSETTLED, {"customer": customer})
            ]

    def settlement(self, offer_id: str) -> Settlement:
        with self.database.read() as connection:
            state: Settlement = connection.execute(
                select(intents.c.state).filter_by(offer=offer_id)
            ).scalar_one()
        return state

    def transcript(self, conversation_id: str, after: int = 0) -> list[TurnRecord]:
        query = select(turns.c.record).where(turns.c.conversation == conversation_id, turns.c.number > after)
        with self.database.read() as connection:
            return [
                TurnRecord.model_validate_json(record)
                for record in connection.scalars(query.order_by(turns.c.number))
            ]

    def cases(self) -> list[Case]:
        """Those that wait for a person, oldest first."""
        with self.database.read() as connection:
            records = connection.scalars(select(cases.c.record).where(cases.c.status != "closed"))
            return sorted(map(Case.model_validate_json, records), key=lambda case: case.opened_at)


def _advance(connection: Connection, conversation: Conversation) -> None:
    """Save over the version that was loaded, or not at all. This is what keeps turns one at a time."""
    seen = conversation.version
    conversation.version += 1
    row = {
        "customer": conversation.customer or conversation.guest.holder,
        "version": conversation.version,
        "record": conversation.model_dump_json(),
    }
    try:
        if seen == 0:
            connection.execute(insert(conversations), row | {"id": conversation.id})
        elif not connection.execute(_ADVANCE, row | {"key": conversation.id, "seen": seen}).rowcount:
            raise Stale
    except IntegrityError:
        raise Stale from None
