"""What the desk needs of a reservation system."""

import datetime as dt
from collections.abc import Collection, Sequence
from typing import Protocol

from airline.domain.records import Bag, Booking, Customer, Flight, FlightKey, Trip
from airline.domain.writes import Write


class Reservations(Protocol):
    def customer(self, customer_id: str) -> Customer | None: ...

    def booking(self, code: str) -> Booking | None: ...

    def bookings(self, customer_id: str) -> Sequence[Booking]: ...

    def flights(self, keys: Collection[FlightKey]) -> Sequence[Flight]:
        """Those that exist, in any order."""

    def departures(self, origin: str, date: dt.date) -> Sequence[Flight]: ...

    def bags(self, code: str) -> Sequence[Bag]: ...

    def report_bag(self, bag_id: str, prefix: str) -> Bag:
        """File a missing-bag report whose reference starts with `prefix`, unless the bag has one."""

    def apply(self, key: str, write: Write) -> None:
        """Apply all of the write or raise `Conflict`. A key seen before gets the same answer and no effect."""


def with_flights(reservations: Reservations, bookings: Sequence[Booking]) -> list[Trip]:
    keys = {segment.key for booking in bookings for segment in booking.segments}
    flights = {flight.key: flight for flight in reservations.flights(keys)} if keys else {}
    return [Trip(booking=b, flights=tuple(flights[segment.key] for segment in b.segments)) for b in bookings]
