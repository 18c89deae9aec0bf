"""Who was told what, and what became of each booking."""

import datetime as dt
from collections import defaultdict
from decimal import Decimal
from typing import Any, Literal

from sqlalchemy import Connection, Row, bindparam, case, exists, func, select, update

from airline.dialogue.state import Offer
from airline.domain.records import Booking, FlightKey, Record
from airline.reservations import Lookup
from airline.storage import Database, Prepared
from airline.storage.tables import cases, told

Fate = Literal[
    "quiet",  # the delay was too small to tell
    "told",  # and nothing more is due
    "waiting",  # for the customer to choose
    "held",  # a pause or a limit keeps the refund back
    "person",  # staff have to decide
    "rebooked",
    "refunded",
    "replaced",  # by a later notice
]
UNDECIDED: tuple[Fate, ...] = ("waiting", "held")

_WAITING = Prepared(select(told.c.record).filter_by(customer=bindparam("customer"), state="waiting"))
_OPEN = select(told).where(told.c.booking == bindparam("booking"), told.c.state.in_([*UNDECIDED, "person"]))


class Proposal(Record):
    fields: dict[str, Any]  # of the request that offers it
    flights: tuple[FlightKey, ...] = ()  # the seats that it counts on; none if there were none to be had
    cabin: str = ""
    seats: int = 0
    leaves: dt.datetime | None = None


class Telling(Record):
    """What one booking was told about one of its journeys."""

    booking: str
    conversation: str
    flight: FlightKey
    rule: str  # of its disruption, or `delayed` if that gives no rights
    late: dt.timedelta  # the most that any of the journey's flights had moved
    is_cancelled: bool = False  # they were told so, and the flight has not been reinstated since
    under_us_law: bool = False
    proposal: Proposal | None = None


class Counts(Record):
    flight: str
    date: dt.date
    affected: int = 0
    told: int = 0
    rebooked: int = 0
    refunded: int = 0
    waiting: int = 0
    with_person: int = 0
    owed: dict[str, Decimal]  # under EU 261 and UK261, by currency, before any reduction for a rerouting


def amend(connection: Connection, row: Row[Any], **changes: object) -> bool:
    """False if its state has changed since it was read."""
    same = {"booking": row.booking, "journey": row.journey, "number": row.number, "state": row.state}
    return bool(connection.execute(update(told).filter_by(**same), changes).rowcount)


def waiting_for(database: Database, customer: str) -> list[Telling]:
    rows = database.fetch(_WAITING, {"customer": customer})
    return [Telling.model_validate_json(record) for (record,) in rows]


def fate_of(booking: Booking, flight: FlightKey) -> Fate | None:
    """None while the booking still holds the flight."""
    if booking.status == "cancelled":
        return "refunded"
    if any(segment.key == flight for segment in booking.segments):
        return None
    return "refunded" if booking.ledger[-1].kind == "cancel" else "rebooked"


def note_write(connection: Connection, offer: Offer) -> None:
    """Count a booking as rebooked or refunded at once. A write by another system is left to the sweep."""
    after = next((one for one in getattr(offer.write, "bookings", ()) if one.code == offer.booking), None)
    if after is None or offer.action not in ("cancel", "change"):
        return
    for row in connection.execute(_OPEN, {"booking": after.code}).all():
        if fate := fate_of(after, FlightKey(row.flight, row.date)):
            amend(connection, row, state=fate)


def note_reinstated(database: Database, reservations: Lookup, now: dt.datetime) -> None:
    """Mark the announced cancellations that have been withdrawn, so that another one is news again."""
    earliest = now.date() - dt.timedelta(days=1)  # a flight's date is in its own time zone
    as_cancelled = (told.c.date >= earliest, told.c.record.contains('"is_cancelled":true'))
    with database.read() as connection:
        announced = connection.execute(select(told.c.flight, told.c.date).where(*as_cancelled).distinct())
        keys = {FlightKey(*row) for row in announced}
    for flight in reservations.flights(keys) if keys else ():
        if flight.status == "cancelled":
            continue
        rows = select(told).where(*as_cancelled).filter_by(flight=flight.number, date=flight.date)
        with database.write() as connection:
            for row in connection.execute(rows.order_by(*told.primary_key).with_for_update()).all():
                telling = Telling.model_validate_json(row.record).model_copy(update={"is_cancelled": False})
                amend(connection, row, record=telling.model_dump_json())


def counts(database: Database, since: dt.date) -> list[Counts]:
    """By flight, the latest first."""
    has_case = exists().where(cases.c.conversation == told.c.conversation, cases.c.status != "closed")
    state = case((told.c.state.in_([*UNDECIDED, "person"]) & has_case, "with_person"), else_=told.c.state)
    rows = (
        select(told.c.date, told.c.flight, state.label("state"), told.c.currency, told.c.thousandths)
        .where(told.c.date >= since, told.c.state != "replaced")
        .subquery()
    )
    groups = (rows.c.date, rows.c.flight, rows.c.state, rows.c.currency)
    query = select(*groups, func.count(), func.sum(rows.c.thousandths)).group_by(*groups)
    found: dict[tuple[dt.date, str], dict[str, Any]] = defaultdict(
        lambda: defaultdict[str, Any](int, owed={})
    )
    with database.read() as connection:
        for date, flight, fate, currency, count, owed in connection.execute(query):
            one = found[date, flight]
            one["affected"] += count
            if fate != "quiet":
                one["told"] += count
            if fate in ("rebooked", "refunded", "waiting", "with_person"):
                one[fate] += count
            if owed:
                one["owed"][currency] = one["owed"].get(currency, 0) + Decimal(owed) / 1000
    return [Counts(date=key[0], flight=key[1], **found[key]) for key in sorted(found, reverse=True)]
