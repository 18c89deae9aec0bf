"""The records that one conversation may see."""

import datetime as dt
from collections.abc import Sequence

from airline.dialogue.lazy import cached_property
from airline.dialogue.state import Conversation
from airline.domain.records import Booking, Customer, Trip
from airline.reservations import Reservations, with_flights


class Records:
    """Each is read once. After a write, make new ones."""

    def __init__(self, reservations: Reservations, conversation: Conversation) -> None:
        self.reservations, self._conversation = reservations, conversation

    @cached_property
    def holder(self) -> Customer | None:
        owner = self._conversation.owner
        return self.reservations.customer(owner) if owner else None

    @cached_property
    def bookings(self) -> list[Booking]:
        customer, guest = self._conversation.customer, self._conversation.guest
        if customer:
            found = list(self.reservations.bookings(customer))
        else:
            opened = self.reservations.booking(guest.booking) if guest.booking else None
            found = [opened] if opened else []
        return [booking for booking in found if booking.customer == self._conversation.owner]

    @cached_property
    def trips(self) -> list[Trip]:
        """Soonest first. Jobs and look-ups read bookings only here, so one that lacks a flight spoils no other."""
        return sorted(
            with_flights(self.reservations, self.bookings), key=lambda trip: trip.flights[0].departs
        )

    def is_unreadable(self, code: str) -> bool:
        return self.trip(code) is None and any(booking.code == code for booking in self.bookings)

    def trip(self, code: str | None) -> Trip | None:
        return next((trip for trip in self.trips if trip.booking.code == code), None)


def nearest(trips: Sequence[Trip], now: dt.datetime, most: int) -> list[Trip]:
    """Those with a flight closest to now, before or after, in the order in which they were given."""
    if len(trips) <= most:
        return list(trips)
    by_distance = sorted(trips, key=lambda trip: min(abs(flight.departs - now) for flight in trip.flights))
    codes = {trip.booking.code for trip in by_distance[:most]}
    return [trip for trip in trips if trip.booking.code in codes]


class NoRecords(Records):
    """For a reply that must not depend on the reservation system."""

    def __init__(self, reservations: Reservations, conversation: Conversation) -> None:
        super().__init__(reservations, conversation)
        self.holder, self.bookings, self.trips = None, [], []
