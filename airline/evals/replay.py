"""Play stored conversations on two projects, each on its own copy of the same records, and compare them."""

import datetime as dt
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from airline.desk import Desk, Reply
from airline.desk.store import Store, TurnRecord
from airline.domain.records import Flight, FlightKey, Record
from airline.reservations import Reservations
from airline.reservations.sql import SqlReservations
from airline.review.past import Past
from airline.review.stored import conversation_with_turns, is_customers
from airline.storage import Database

# Case numbers, new booking codes, bag reports and new credit are drawn at random.
_REFERENCE = re.compile(r"(?<![A-Za-z0-9])(?:[A-Z][A-Z0-9]{5,}|\d[A-Z0-9]*[A-Z][A-Z0-9]*)(?![A-Za-z0-9])")


class ReplayedAnswer(Record):
    reply: str
    offered: list[str]  # "cancel MG4410 -416.00 USD"
    written: list[str]


class Difference(Record):
    turn: int
    text: str
    current: ReplayedAnswer
    edited: ReplayedAnswer

    @property
    def in_sums(self) -> bool:
        return (self.current.offered, self.current.written) != (self.edited.offered, self.edited.written)


class Replayed(Record):
    conversation: str
    as_stored: bool  # the current project took the same steps, for the same sums, as at the time
    not_restored: list[str]  # bookings that were played with a later write still on them
    differences: list[Difference]


class _Copy(SqlReservations):
    """In memory. A flight is copied in when it is first wanted."""

    def __init__(self, past: Past) -> None:
        super().__init__(Database("sqlite://"))
        self._past = past
        self.load(past.records)

    def flights(self, keys: Collection[FlightKey]) -> Sequence[Flight]:
        self.load(self._past.flights(keys))
        return super().flights(keys)

    def departures(self, origin: str, date: dt.date) -> Sequence[Flight]:
        self.load(self._past.departures(origin, date))
        return super().departures(origin, date)


def play(desk: Desk, past: Past, customer: str | None, turns: Iterable[TurnRecord]) -> list[TurnRecord]:
    """Each message at its own time. The desk's store and reservation system are not used."""
    copy = _Copy(past)
    desk = replace(desk, reservations=copy, store=Store(copy.database))
    try:
        for turn in turns:
            desk.clock = lambda at=turn.at: at  # type: ignore[misc]
            desk.send("replay", turn.text, customer=customer)
        return desk.store.transcript("replay")
    finally:
        copy.database.close()


def replay(name: str, store: Store, source: Reservations, current: Desk, edited: Desk) -> Replayed:
    conversation, transcript = conversation_with_turns(store, name)
    turns = list(filter(is_customers, transcript))
    past = Past(source, store, conversation.owner, transcript[0].at)
    before, after = (play(desk, past, conversation.customer, turns) for desk in (current, edited))
    known = {booking.code for booking in past.bookings} | {
        record.number for record in past.records if isinstance(record, Flight)
    }
    pairs = zip(turns, _answers(before, known), _answers(after, known), strict=True)
    return Replayed(
        conversation=name,
        as_stored=[course(turn.reply) for turn in turns] == [course(turn.reply) for turn in before],
        not_restored=past.not_restored,
        differences=[
            Difference(turn=turn.number, text=turn.text, current=one, edited=other)
            for turn, one, other in pairs
            if one != other
        ],
    )


def course(reply: Reply) -> object:
    """What a turn did, whatever its words."""
    tools = [(tool.name, tool.outcome) for tool in reply.tools if tool.outcome not in ("handoff", "error")]
    return tools, reply.asking, reply.offer and reply.offer.amount


def _answers(turns: list[TurnRecord], known: set[str]) -> Iterator[ReplayedAnswer]:
    def steady(text: str) -> str:
        def shown(found: re.Match[str]) -> str:
            return found[0] if found[0] in known or len(found[0]) < 6 else "<new>"

        return _REFERENCE.sub(shown, text)

    for turn in turns:
        items = turn.reply.offer.items if turn.reply.offer else []
        writes = [e for e in turn.events if e["kind"] == "write" and e["result"] == "applied"]
        yield ReplayedAnswer(
            reply=steady(turn.reply.reply),
            offered=[f"{i.action} {steady(i.booking)} {i.amount} {i.currency}" for i in items],
            written=[f"{e['action']} {steady(e['booking'])} {e['amount']}" for e in writes],
        )
