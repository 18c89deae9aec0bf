"""Erase what was said, on request or by age. Bookings and ledgers stay, and so do tools, rules and sums."""

import datetime as dt
from contextlib import suppress

from sqlalchemy import Connection, delete, func, select, update

from airline.desk.desk import Desk
from airline.desk.queue import put_case
from airline.desk.store import Stale, Store, TurnRecord, advance
from airline.dialogue.state import Case, Conversation, Guest, load_conversation
from airline.domain.errors import DeskError
from airline.domain.records import Bag
from airline.storage.tables import (
    INTENT_IS_KEPT,
    bags,
    bookings,
    cases,
    conversations,
    intents,
    outbox,
    terms,
    turns,
)

ERASED = "[erased]"
_HAS_TEXT = turns.c.said.is_not(None)
_SETTLED = intents.c.state != "pending"


def forget(desk: Desk, customer: str, *, compact: bool = True) -> int:
    """Returns the number of conversations."""
    desk.settle()
    if desk.store.unsettled(customer):
        raise DeskError(f"A write for {customer} is not settled yet, so nothing was erased; try again later")
    theirs = select(conversations.c.record).filter_by(customer=customer).with_for_update()
    with desk.store.database.write() as connection:
        found = list(map(load_conversation, connection.scalars(theirs)))
        open_cases = [case for conversation in found for case in _open_cases(connection, conversation.id)]
        if open_cases:
            raise DeskError(
                f"Nothing was erased: resolve {', '.join(open_cases)} first, still open for {customer}"
            )
        for conversation in found:
            _erase_state(connection, conversation)
            _erase_text(connection, conversation.id)
        connection.execute(update(intents).where(intents.c.customer == customer, _SETTLED), {"record": "{}"})
        connection.execute(delete(outbox).filter_by(customer=customer, channel="email"))
        _erase_addresses(connection, customer)
    desk.store.database.scrub(compact=compact)
    return len(found)


def expire(store: Store, before: dt.datetime) -> int:
    """Erase older turns, and return how many. A conversation waits while it has an open case or write."""
    old_turns = select(turns.c.conversation).where(turns.c.said < before.timestamp())
    old_offers = select(intents.c.offer).where(intents.c.at < before.timestamp(), INTENT_IS_KEPT, _SETTLED)
    with store.database.read() as connection:
        due, old = set(connection.scalars(old_turns)), connection.scalars(old_offers).all()
    erased = 0
    for id in due - {offer.conversation for offer in store.unsettled()}:
        with suppress(Stale), store.database.write() as connection:  # one each, so that turns go on between
            erased += _expire(connection, id, before)
    for start in range(0, len(old), 500):
        with store.database.write() as connection:
            some = intents.c.offer.in_(old[start : start + 500])
            connection.execute(update(intents).where(some), {"record": "{}"})
    return erased


def _expire(connection: Connection, id: str, before: dt.datetime) -> int:
    stored = select(conversations.c.record).filter_by(id=id).with_for_update()
    conversation = load_conversation(connection.execute(stored).scalar_one())
    if _open_cases(connection, id):
        return 0
    erased = _erase_text(connection, id, before)
    if left := connection.scalar(select(func.count()).where(turns.c.conversation == id, _HAS_TEXT)):
        conversation.history = conversation.history[-left:]
        conversation.wanted = [one for one in conversation.wanted if one.at >= before]
        advance(connection, conversation)
    else:
        _erase_state(connection, conversation)
    return erased


def _open_cases(connection: Connection, conversation: str) -> list[str]:
    query = select(cases.c.id).where(cases.c.conversation == conversation, cases.c.status != "closed")
    return list(connection.scalars(query))


def _erase_state(connection: Connection, old: Conversation) -> None:
    kept = {"id", "customer", "version", "turns", "language", "agent", "topic", "needed_person"}
    blank = Conversation(
        **old.model_dump(include=kept), guest=Guest(holder=old.guest.holder), status="resolved"
    )
    advance(connection, blank)
    connection.execute(delete(terms).filter_by(conversation=old.id))


def _erase_text(connection: Connection, id: str, before: dt.datetime | None = None) -> int:
    """Of a conversation's turns and cases. Returns the number of turns."""
    lines = select(turns.c.record).filter_by(conversation=id)
    if before:
        lines = lines.where(_HAS_TEXT)
    found = map(TurnRecord.model_validate_json, connection.scalars(lines).all())
    due = [turn for turn in found if not before or turn.at < before]
    for turn in due:
        reply = turn.reply.model_copy(
            update={"reply": ERASED, "options": [], "cards": None, "model_error": None}
        )
        # 0.1.0 kept a provider's error whole, and it may quote the message.
        events = [{k: v for k, v in event.items() if k not in ("text", "error")} for event in turn.events]
        blank = turn.model_copy(update={"text": ERASED, "reply": reply, "events": events})
        line = update(turns).filter_by(conversation=id, number=turn.number)
        connection.execute(line, {"said": None, "record": blank.model_dump_json()})
    for record in connection.scalars(select(cases.c.record).filter_by(conversation=id)).all():
        case = Case.model_validate_json(record)
        if not before or case.opened_at < before:
            erased: dict[str, object] = {
                "summary": ERASED,
                "name": None,
                "departs": None,
                "departs_zone": None,
                "held": None,
                "prepared": [],
                "notes": [],
            }
            put_case(connection, case.model_copy(update=erased))
    return len(due)


def _erase_addresses(connection: Connection, customer: str) -> None:
    """Of bags that have arrived. An airline's own reservation system keeps its own."""
    codes = select(bookings.c.code).filter_by(customer=customer)
    theirs = select(bags.c.record).where(bags.c.booking.in_(codes)).with_for_update()
    for bag in map(Bag.model_validate_json, connection.scalars(theirs).all()):
        if bag.deliver_to and (bag.returned_at or bag.trace == "delivered"):
            blank = bag.model_copy(update={"deliver_to": ERASED})
            connection.execute(update(bags).filter_by(id=bag.id), {"record": blank.model_dump_json()})
