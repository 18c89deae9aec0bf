"""Conversations, their turns and cases, and the intents behind writes."""

import datetime as dt
from collections.abc import Collection, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, bindparam, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from airline.desk import payouts
from airline.desk.disruptions.told import note_write
from airline.desk.outbox import Channel, Notice, Outbox, after_write
from airline.desk.queue import BY_URGENCY, OPEN, hear, put_case
from airline.desk.reply import Reply
from airline.dialogue.state import Case, Conversation, Offer, Wanted, load_conversation
from airline.domain.airline import PayoutLimits
from airline.domain.records import Record
from airline.storage import Database, Prepared
from airline.storage.tables import cases, conversations, intents, requests, terms, turns

Settlement = Literal["pending", "applied", "refused"]
Settled = Sequence[tuple[Offer, Settlement]]

_LOAD = Prepared(select(conversations.c.record).where(conversations.c.id == bindparam("id")))
_START = Prepared(insert(conversations))
_ADVANCE = Prepared(update(conversations).filter_by(id=bindparam("key"), version=bindparam("seen")))
_ADD_TURN = Prepared(insert(turns))
_TURNS = select(turns.c.record).where(turns.c.conversation == bindparam("id"))
_KEYED = Prepared(_TURNS.where(turns.c.key == bindparam("key")))
_LATER = _TURNS.where(turns.c.number > bindparam("after")).order_by(turns.c.number)
_INTEND = Prepared(insert(intents))
_PENDING = Prepared(select(intents.c.record).filter_by(state="pending"))
_PENDING_FOR = Prepared(select(intents.c.record).filter_by(state="pending", customer=bindparam("customer")))
_SETTLE = Prepared(update(intents).filter_by(offer=bindparam("key"), state="pending"))
_ADD_REQUEST = Prepared(insert(requests))
_UPDATE_REQUEST = Prepared(update(requests).filter_by(conversation=bindparam("of"), id=bindparam("key")))
_ADD_TERM = Prepared(insert(terms))
_OPEN_CASES = Prepared(
    select(cases.c.record)
    .where(cases.c.conversation == bindparam("id"), cases.c.status != "closed")
    .order_by(cases.c.opened)
)


class Stale(Exception):
    """Another turn of this conversation was saved first."""


class TurnRecord(Record):
    """A line of the transcript, with its audit trail."""

    number: int
    at: dt.datetime
    text: str  # the customer's
    reply: Reply
    staff: str | None = None  # who wrote the reply, if a person did
    key: str | None = None
    policy: str  # the version of the project and the airline's file
    events: list[dict[str, Any]]


class Traces(NamedTuple):
    """What a turn leaves for staff."""

    case: Case | None
    wanted: list[Wanted]
    terms: list[str]


class Store:
    def __init__(self, database: Database, channels: Collection[Channel] = ()) -> None:
        self.database, self.outbox = database, Outbox(database, channels)

    def load(self, conversation_id: str) -> Conversation | None:
        record = self.database.first(_LOAD, {"id": conversation_id})
        return load_conversation(record) if record else None

    def save(
        self,
        conversation: Conversation,
        turn: TurnRecord,
        traces: Traces,
        settled: Settled,
        notices: Iterable[Notice],
    ) -> None:
        """The conversation, its turn, its case, the results of its writes and its notices: all or nothing."""
        with self.database.write() as connection:
            advance(connection, conversation, updated=turn.at.timestamp())
            line = {"conversation": conversation.id, "number": turn.number, "key": turn.key}
            _ADD_TURN.run(connection, line | {"said": turn.at.timestamp(), "record": turn.model_dump_json()})
            if traces.case:
                put_case(connection, traces.case)
            if conversation.needed_person and turn.text:
                hear(connection, conversation.id, turn.number)
            # Intents before requests, as `settle` takes them in the background, or the two would deadlock.
            self._settle(connection, settled)
            _trace(connection, conversation.id, traces)
            self.outbox.add(connection, notices)

    def update(
        self, conversation: Conversation, case: Case | None = None, notices: Iterable[Notice] = ()
    ) -> None:
        """A change that is no turn."""
        with self.database.write() as connection:
            advance(connection, conversation)
            if case:
                put_case(connection, case)
            self.outbox.add(connection, notices)

    def intend(self, conversation: Conversation, offer: Offer, limits: PayoutLimits) -> None:
        """Record an accepted offer before its write, so that a crash after this point cannot lose it."""
        row = {
            "offer": offer.id,
            "customer": offer.customer,
            "state": "pending",
            "at": offer.made_at.timestamp(),
            "rule": offer.rule,
            "by_staff": offer.granted_by is not None,
            "record": offer.model_dump_json(),
        }
        with self.database.write() as connection:
            advance(connection, conversation)
            _INTEND.run(
                connection, row | {"thousandths": int(offer.amount * 1000), "currency": offer.terms.currency}
            )
            payouts.count(connection, offer, limits)

    def settle(self, settled: Settled) -> None:
        with self.database.write() as connection:
            self._settle(connection, settled)

    def _settle(self, connection: Connection, settled: Settled) -> None:
        # Rows are taken in one order, or two turns that settle each other's writes would deadlock.
        open_until_now = {
            offer.id
            for offer, state in sorted(settled, key=lambda pair: pair[0].id)
            if _SETTLE.run(connection, {"key": offer.id, "state": state}).rowcount
        }
        each_once = {offer.id: (offer, state) for offer, state in settled}
        for offer, state in each_once.values():
            is_first = offer.id in open_until_now
            if is_first and state == "applied":
                self.outbox.add(connection, after_write(offer))
                note_write(connection, offer)
                served = {"of": offer.conversation, "key": str(offer.request), "outcome": "served"}
                _UPDATE_REQUEST.run(connection, served)  # there may be no turn to do it
            elif is_first and state == "refused":
                payouts.give_back(connection, offer)

    def unsettled(self, customer: str | None = None) -> list[Offer]:
        rows = self.database.fetch(_PENDING_FOR if customer else _PENDING, {"customer": customer})
        return [Offer.model_validate_json(record) for (record,) in rows]

    def settlement(self, offer_id: str) -> Settlement:
        with self.database.read() as connection:
            state: Settlement = connection.execute(
                select(intents.c.state).filter_by(offer=offer_id)
            ).scalar_one()
        return state

    def transcript(self, conversation_id: str, after: int = 0) -> list[TurnRecord]:
        with self.database.read() as connection:
            records = connection.scalars(_LATER, {"id": conversation_id, "after": after})
            return list(map(TurnRecord.model_validate_json, records))

    def turn_with_key(self, conversation_id: str, key: str) -> TurnRecord | None:
        record = self.database.first(_KEYED, {"id": conversation_id, "key": key})
        return TurnRecord.model_validate_json(record) if record else None

    def cases(self, limit: int | None = None, offset: int = 0) -> list[Case]:
        """Those that are open: the claimed ones, then the queue."""
        query = select(cases.c.record).where(OPEN)
        query = query.order_by(cases.c.status, *BY_URGENCY).limit(limit).offset(offset)
        with self.database.read() as connection:
            return list(map(Case.model_validate_json, connection.scalars(query)))

    def count_cases(self) -> int:
        with self.database.read() as connection:
            return connection.scalar(select(func.count()).where(OPEN)) or 0

    def open_case(self, conversation_id: str) -> Case | None:
        record = self.database.first(_OPEN_CASES, {"id": conversation_id})
        return Case.model_validate_json(record) if record else None

    def case(self, case_id: str) -> Case | None:
        with self.database.read() as connection:
            record = connection.scalar(select(cases.c.record).filter_by(id=case_id))
        return Case.model_validate_json(record) if record else None


def _trace(connection: Connection, conversation: str, traces: Traces) -> None:
    for one in traces.wanted:
        row = {"at": one.at.timestamp(), "topic": one.topic, "outcome": one.outcome}
        if not _UPDATE_REQUEST.run(connection, row | {"of": conversation, "key": str(one.id)}).rowcount:
            _ADD_REQUEST.run(connection, row | {"conversation": conversation, "id": str(one.id)})
    if traces.terms:
        _ADD_TERM.run(connection, *({"term": term, "conversation": conversation} for term in traces.terms))


def advance(connection: Connection, conversation: Conversation, **columns: float) -> None:
    """Save over the version that was loaded, or not at all. This is what keeps turns one at a time."""
    seen = conversation.version
    conversation.version += 1
    row = {
        "customer": conversation.owner,
        "version": conversation.version,
        "topic": conversation.topic,
        "status": conversation.status,
        "needed_person": conversation.needed_person,
        "turns": conversation.turns,
        "record": conversation.model_dump_json(),
        **columns,
    }
    try:
        if seen == 0:
            _START.run(connection, row | {"id": conversation.id})
        elif not _ADVANCE.run(connection, row | {"key": conversation.id, "seen": seen}).rowcount:
            raise Stale
    except IntegrityError:
        raise Stale from None
