"""The built-in reservation system."""

import datetime as dt
import secrets
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple, TypeVar, cast

from sqlalchemy import Connection, Table, bindparam, insert, or_, select, update

from airline.domain.errors import Conflict
from airline.domain.records import Bag, Booking, Customer, Flight, FlightKey, Record
from airline.domain.writes import BookingWrite, Delivery, Sale, Split
from airline.storage import Database, Prepared, tables

R = TypeVar("R", bound=Record)
Merge = Callable[[Record, Record], Record]
TABLES: dict[type[Record], Table] = {
    Customer: tables.customers,
    Flight: tables.flights,
    Booking: tables.bookings,
    Bag: tables.bags,
}
_LOOKED_UP_BY = {
    kind: [c.name for c in table.columns if c.name != "record"] for kind, table in TABLES.items()
}
FLIGHTS_PER_QUERY = 20
_EARLIER = select(tables.writes.c.conflict).where(tables.writes.c.key == bindparam("key"))


class Loaded(NamedTuple):
    added: int
    changed: int


class SqlReservations:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._add = {
            table: Prepared(database.insert_if_new(table)) for table in (*TABLES.values(), tables.writes)
        }

    def customer(self, customer_id: str) -> Customer | None:
        return next(iter(self._find(Customer, id=customer_id)), None)

    def booking(self, code: str) -> Booking | None:
        return next(iter(self._find(Booking, code=code)), None)

    def bookings(self, customer_id: str) -> Sequence[Booking]:
        return self._find(Booking, customer=customer_id)

    def flights(self, keys: Collection[FlightKey]) -> Sequence[Flight]:
        found, remaining = [], iter(set(keys))
        while batch := list(islice(remaining, FLIGHTS_PER_QUERY)):
            numbers = {f"number{n}": key.flight for n, key in enumerate(batch)}
            dates = {f"date{n}": key.date for n, key in enumerate(batch)}
            rows = self.database.fetch(_flights_query(len(batch)), numbers | dates)
            found += [_parsed(Flight, record) for (record,) in rows]
        return found

    def departures(self, origin: str, date: dt.date) -> Sequence[Flight]:
        return self._find(Flight, origin=origin, date=date)

    def arrivals(self, destination: str, date: dt.date) -> Sequence[Flight]:
        return self._find(Flight, destination=destination, date=date)

    def bookings_on(self, keys: Collection[FlightKey]) -> Iterator[Booking]:
        """A page at a time, so that no connection is held while the caller works."""
        code, record = tables.bookings.c.code, tables.bookings.c.record
        dates = or_(*(record.contains(f'"{date}"') for date in {key.date for key in keys}))
        page = select(code, record).where(code > bindparam("after"), dates).order_by(code).limit(1000)
        after = ""
        while True:
            with self.database.read() as connection:
                if not (rows := connection.execute(page, {"after": after}).all()):
                    return
            after = rows[-1].code
            for booking in (Booking.model_validate_json(row.record) for row in rows):
                if any(segment.key in keys for segment in booking.segments):
                    yield booking

    def revise(self, keys: Collection[FlightKey], change: Callable[[Flight], Flight]) -> list[Flight]:
        """Under their locks, so that no seat sold meanwhile is lost."""
        with self.database.write() as connection:
            flights = [change(_lock(connection, Flight, number=n, date=date)) for n, date in sorted(keys)]
            for flight in flights:
                _save(connection, flight)
        return flights

    def bags(self, code: str) -> Sequence[Bag]:
        return self._find(Bag, booking=code)

    def report_bag(self, bag_id: str, prefix: str) -> Bag:
        with self.database.write() as connection:
            bag = _lock(connection, Bag, id=bag_id)
            if bag.report is None:
                bag = bag.model_copy(update={"report": f"{prefix}{secrets.randbelow(100_000):05d}"})
                _save(connection, bag)
            return bag

    def apply(self, key: str, write: BookingWrite) -> None:
        self._once(key, lambda connection: _amend(connection, write))

    sell = split = apply

    def deliver(self, key: str, write: Delivery) -> None:
        self._once(
            key, lambda connection: [write.applied_to(_lock(connection, Bag, id=bag)) for bag in write.bags]
        )

    def _once(self, key: str, changes: Callable[[Connection], list[Record]]) -> None:
        with self.database.write() as connection:
            # Taking the key first makes a second writer with it wait for the answer.
            is_new_key = self._add[tables.writes].run(connection, {"key": key}).rowcount
            if not is_new_key:
                conflict = connection.scalar(_EARLIER, {"key": key})
            else:
                try:
                    changed, conflict = changes(connection), None
                except Conflict as error:
                    changed, conflict = [], str(error)
                    connection.execute(update(tables.writes).filter_by(key=key), {"conflict": conflict})
                for record in changed:
                    _save(connection, record)
        if conflict:
            raise Conflict(conflict)

    def load(self, records: Iterable[Record], merge: Merge | None = None) -> Loaded:
        """All or nothing. A record that is there already stays as it is, or becomes `merge(stored, new)`."""
        added, changed, remaining = 0, 0, iter(records)
        with self.database.write() as connection:
            while batch := list(islice(remaining, 2000)):
                for kind, table in TABLES.items():
                    own = [record for record in batch if type(record) is kind]
                    if merge:
                        were_changed = [_merge(connection, record, merge) for record in own]
                        changed += were_changed.count(True)
                    if own:
                        added += self._add[table].run(connection, *map(_row, own)).rowcount
        return Loaded(added, changed)

    def put(self, record: Record) -> None:
        """Add a record or replace it, as the airline's other systems do."""
        with self.database.write() as connection:
            _save(connection, record)

    def _find(self, kind: type[R], **where: object) -> list[R]:
        rows = self.database.fetch(_query(TABLES[kind], *where), where)
        return [_parsed(kind, record) for (record,) in rows]


def _parsed(kind: type[R], text: str) -> R:
    """Records are frozen, but the dictionaries in them are not, so each caller gets its own."""
    record: Record = _shared(kind, text)
    if isinstance(record, Flight):
        record = record.model_copy(update={"fares": dict(record.fares)})
    elif isinstance(record, Booking):
        segments = [segment.model_copy(update={"young": dict(segment.young)}) for segment in record.segments]
        record = record.model_copy(update={"segments": tuple(segments)})
    return cast(R, record)


@lru_cache(maxsize=256)
def _shared(kind: type[R], text: str) -> R:
    """The same records are read turn after turn. The text is the key, so none is stale."""
    return kind.model_validate_json(text)


def _amend(connection: Connection, write: BookingWrite) -> list[Record]:
    # Locks are always taken as booking, customer, then flights in order, so writers cannot deadlock.
    if isinstance(write, Split):
        write.check_rest(_held(connection, Booking, code=write.rest.code))
    write.check_against(_held(connection, Booking, code=write.booking.code))
    customer = _lock(connection, Customer, id=write.booking.customer)
    if isinstance(write, Sale) and not isinstance(write, Split):
        others = _query(tables.bookings, "customer").run(connection, {"customer": customer.id}).rows
        write.check_others(_parsed(Booking, record) for (record,) in others)
    keys = sorted({seats.flight for seats in write.seats})
    flights = {key: _lock(connection, Flight, number=key.flight, date=key.date) for key in keys}
    for seats in write.seats:
        flights[seats.flight] = seats.applied_to(flights[seats.flight])
    return [*write.bookings, write.applied_to(customer), *flights.values()]


def _merge(connection: Connection, new: Record, merge: Merge) -> bool:
    """Locks only what changes, so that a long import holds up as few sales as it can."""
    kind, table = type(new), TABLES[type(new)]
    key = {column.name: getattr(new, column.name) for column in table.primary_key}
    found = _query(table, *key).run(connection, key).rows
    if not found:
        return False
    stored = kind.model_validate_json(found[0][0])
    if merge(stored, new) == stored:
        return False
    _save(connection, merge(_lock(connection, kind, **key), new))
    return True


@cache
def _flights_query(count: int) -> Prepared:
    """Written with OR, because `IN` with a list of pairs makes SQLite scan the table."""
    number, date = tables.flights.c.number, tables.flights.c.date
    pairs = [(number == bindparam(f"number{n}")) & (date == bindparam(f"date{n}")) for n in range(count)]
    return Prepared(select(tables.flights.c.record).where(or_(*pairs)))


@cache
def _query(table: Table, *columns: str, lock: bool = False) -> Prepared:
    conditions = (table.c[column] == bindparam(column) for column in columns)
    query = select(table.c.record).where(*conditions).order_by(*table.primary_key)
    return Prepared(query.with_for_update() if lock else query)


@cache
def _update(table: Table) -> Prepared:
    keys = (column == bindparam(f"its_{column.name}") for column in table.primary_key)
    return Prepared(update(table).where(*keys))


def _held(connection: Connection, kind: type[R], **where: object) -> R | None:
    rows = _query(TABLES[kind], *where, lock=True).run(connection, where).rows
    return _parsed(kind, rows[0][0]) if rows else None


def _lock(connection: Connection, kind: type[R], **where: object) -> R:
    if (record := _held(connection, kind, **where)) is None:
        raise Conflict(f"No such {kind.__name__.lower()}")
    return record


def _row(record: Record) -> dict[str, object]:
    return {name: getattr(record, name) for name in _LOOKED_UP_BY[type(record)]} | {
        "record": record.model_dump_json()
    }


def _save(connection: Connection, record: Record) -> None:
    table, row = TABLES[type(record)], _row(record)
    keys = {column.name for column in table.primary_key}
    changes = {f"its_{name}" if name in keys else name: value for name, value in row.items()}
    updated = _update(table).run(connection, changes).rowcount
    if not updated:
        connection.execute(insert(table), row)
