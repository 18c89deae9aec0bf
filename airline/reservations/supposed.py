"""The records as they would be after a write, so that one step can be priced on top of another."""

import datetime as dt
from collections.abc import Collection, Sequence
from typing import Any, cast

from airline.domain.records import Bag, Booking, Customer, Flight, FlightKey
from airline.domain.writes import BookingWrite, Delivery, Write
from airline.reservations.protocol import Reservations


class _Supposed:
    def __init__(self, real: Reservations, write: BookingWrite) -> None:
        self._real, self._write, self._owner = real, write, write.booking.customer
        self._bookings = {booking.code: booking for booking in write.bookings}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def customer(self, customer_id: str) -> Customer | None:
        customer = self._real.customer(customer_id)
        return self._write.applied_to(customer) if customer and customer.id == self._owner else customer

    def booking(self, code: str) -> Booking | None:
        return self._bookings.get(code) or self._real.booking(code)

    def bookings(self, customer_id: str) -> Sequence[Booking]:
        others = [other for other in self._real.bookings(customer_id) if other.code not in self._bookings]
        return [*others, *self._bookings.values()] if customer_id == self._owner else others

    def flights(self, keys: Collection[FlightKey]) -> Sequence[Flight]:
        return [self._with_seats(flight) for flight in self._real.flights(keys)]

    def departures(self, origin: str, date: dt.date) -> Sequence[Flight]:
        return [self._with_seats(flight) for flight in self._real.departures(origin, date)]

    def _with_seats(self, flight: Flight) -> Flight:
        for seats in self._write.seats:
            if seats.flight == flight.key:
                flight = seats.applied_to(flight)
        return flight


class _Delivered:
    def __init__(self, real: Reservations, write: Delivery) -> None:
        self._real, self._write = real, write

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def bags(self, code: str) -> Sequence[Bag]:
        arranged = {"deliver_to": self._write.address}
        bags = self._real.bags(code)
        return [bag.model_copy(update=arranged) if bag.id in self._write.bags else bag for bag in bags]


def supposing(reservations: Reservations, write: Write) -> Reservations:
    if isinstance(write, BookingWrite):
        return cast(Reservations, _Supposed(reservations, write))
    if isinstance(write, Delivery):
        return cast(Reservations, _Delivered(reservations, write))
    return reservations
