"""The built-in reservation system."""

import datetime as dt
import secrets
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy import Connection, Select, Table, bindparam, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from airline.domain.errors import Conflict
from airline.domain.records import Bag, Booking, Customer, Flight, FlightKey, Record
from airline.domain.writes import BookingWrite, Delivery, Write
from airline.storage import Database, tables

R = TypeVar("R", bound=Record)
TABLES: dict[type[Record], Table] = {
    Customer: tables.customers,
    Flight: tables.flights,
    Booking: tables.bookings,
    Bag: tables.bags,
}
_FLIGHTS = select(tables.flights.c.number, tables.flights.c.date, tables.flights.c.record).where(
    tables.flights.c.number.in_(bindparam("numbers", expanding=True)),
    tables.flights.c.date.in_(bindparam("dates", expanding=True)),
)
_EARLIER = select(tables.writes.c.conflict).where(tables.writes.c.key == bindparam("key"))


class SqlReservations:
    def __init__(self, database: Database) -> None:
        self.database = database

    def customer(self, customer_id: str) -> Customer | None:
        return next(iter(self._find(Customer, id=customer_id)), None)

    def booking(self, code: str) -> Booking | None:
        return next(iter(self._find(Booking, code=code)), None)

    def bookings(self, customer_id: str) -> Sequence[Booking]:
        return self._find(Booking, customer=customer_id)

    def flights(self, keys: Collection[FlightKey]) -> Sequence[Flight]:
        # Two plain lists use the primary key on every database; a list of pairs makes SQLite scan.
        wanted = {"numbers": list({key.flight for key in keys}), "dates": list({key.date for key in keys})}
        with self.database.read() as connection:
            rows = connection.execute(_FLIGHTS, wanted)
            return [
                Flight.model_validate_json(record) for number, date, record in rows if (number, date) in keys
            ]

    def departures(self, origin: str, date: dt.date) -> Sequence[Flight]:
        return self._find(Flight, origin=origin, date=date)

    def bags(self, code: str) -> Sequence[Bag]:
        return self._find(Bag, booking=code)

    def report_bag(self, bag_id: str, prefix: str) -> Bag:
        with self.database.write() as connection:
            bag = _lock(connection, Bag, id=bag_id)
            if bag.report is None:
                bag = bag.model_copy(update={"report": f"{prefix}{secrets.randbelow(100_000):05d}"})
                _replace(connection, bag)
            return bag

    def apply(self, key: str, write: Write) -> None:
        code = write.booking if isinstance(write, Delivery) else write.booking.code
        with self.database.write() as connection:
            # Locks are always taken as booking, customer, then flights in order, so writers cannot deadlock.
            booking = _lock(connection, Booking, code=code)
            if earlier := connection.execute(_EARLIER, {"key": key}).first():
                conflict = earlier.conflict
            else:
                try:
                    changed = (
                        _deliver(connection, write)
                        if isinstance(write, Delivery)
                        else _amend(connection, booking, write)
                    )
                    conflict = None
                except Conflict as error:
                    changed, conflict = [], str(error)
                for record in changed:
                    _replace(connection, record)
                connection.execute(insert(tables.writes), {"key": key, "conflict": conflict})
        if conflict:
            raise Conflict(conflict)

    def load(self, records: Iterable[Record]) -> int:
        """Add the records that are not there yet, all or nothing, and return how many those were."""
        added, remaining = 0, iter(records)
        dialect: Any = sqlite if self.database.engine.name == "sqlite" else postgresql
        with self.database.write() as connection:
            while batch := list(islice(remaining, 2000)):
                for kind, table in TABLES.items():
                    if rows := [_row(record) for record in batch if type(record) is kind]:
                        add = dialect.insert(table).on_conflict_do_nothing().returning(table.c[0])
                        added += len(connection.execute(add, rows).all())
        return added

    def put(self, record: Record) -> None:
        """Add a record or replace it, as the airline's other systems do."""
        if not self.load([record]):
            with self.database.write() as connection:
                _replace(connection, record)

    def _find(self, kind: type[R], **where: object) -> list[R]:
        with self.database.read() as connection:
            records = connection.scalars(_query(TABLES[kind], *where), where)
            return [kind.model_validate_json(record) for record in records]


def _amend(connection: Connection, current: Booking, write: BookingWrite) -> list[Record]:
    write.check_against(current)
    customer = _lock(connection, Customer, id=current.customer)
    keys = sorted({seats.flight for seats in write.seats})
    flights = {key: _lock(connection, Flight, number=key.flight, date=key.date) for key in keys}
    for seats in write.seats:
        flights[seats.flight] = seats.applied_to(flights[seats.flight])
    return [write.booking, write.applied_to(customer), *flights.values()]


def _deliver(connection: Connection, delivery: Delivery) -> list[Record]:
    return [delivery.applied_to(_lock(connection, Bag, id=bag_id)) for bag_id in delivery.bags]


@cache
def _query(table: Table, *columns: str) -> Select[Any]:
    conditions = (table.c[column] == bindparam(column) for column in columns)
    return select(table.c.record).where(*conditions).order_by(*table.primary_key)


def _lock(connection: Connection, kind: type[R], **where: object) -> R:
    record = connection.scalar(_query(TABLES[kind], *where).with_for_update(), where)
    if record is None:
        raise Conflict(f"No such {kind.__name__.lower()}")
    return kind.model_validate_json(record)


def _row(record: Record) -> dict[str, object]:
    columns = (column.name for column in TABLES[type(record)].columns if column.name != "record")
    return {name: getattr(record, name) for name in columns} | {"record": record.model_dump_json()}


def _replace(connection: Connection, record: Record) -> None:
    table, row = TABLES[type(record)], _row(record)
    key = {column.name: row.pop(column.name) for column in table.primary_key}
    connection.execute(update(table).filter_by(**key), row)
