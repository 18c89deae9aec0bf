"""A booking joined to its flights, and cut into journeys. Nothing here is stored."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from airline.domain.records.base import Record
from airline.domain.records.bookings import Booking, Extra, Segment
from airline.domain.records.customers import (
    INFANT_AGE,
    PassengerType,
)
from airline.domain.records.flights import (
    Flight,
    ends_journey,
    route_of,
)


class BookedJourney(NamedTuple):
    """One direction of a trip, or one stage of a multi-city one."""

    number: int  # stays the same when another journey is given up
    segments: tuple[Segment, ...]
    flights: tuple[Flight, ...]
    cabin: str
    fare: str

    @property
    def ends(self) -> tuple[str, str]:
        return self.flights[0].origin, self.flights[-1].destination


class Trip(Record):
    """A booking with its flights, in the order of its segments."""

    booking: Booking
    flights: tuple[Flight, ...]

    @cached_property
    def legs(self) -> tuple[range, ...]:
        """For each journey, the positions of its flights."""
        booking, flights = self.booking, self.flights
        numbers = [segment.journey for segment in booking.segments]
        if None in numbers:
            starts = {n for n, pair in enumerate(pairwise(flights), 1) if ends_journey(*pair)}
            turns = [n for n, flight in enumerate(flights, 1) if flight.destination == booking.destination]
            starts.update(turns[:1] if booking.round_trip else ())
        else:
            starts = {n for n, (first, second) in enumerate(pairwise(numbers), 1) if first != second}
        return tuple(range(*bounds) for bounds in pairwise(sorted({0, *starts, len(flights)})))

    @cached_property
    def journeys(self) -> tuple[BookedJourney, ...]:
        found, booking = [], self.booking
        for place, leg in enumerate(self.legs):
            segments = booking.segments[leg.start : leg.stop]
            first = segments[0]
            number = place if first.journey is None else first.journey
            cabin, fare = first.cabin or booking.cabin, first.fare or booking.fare
            found.append(BookedJourney(number, segments, self.flights_of(place), cabin, fare))
        return tuple(found)

    @cached_property
    def party(self) -> tuple[PassengerType, ...]:
        """Each passenger's type. Where records give none, a baby whose fare was not paid is an infant."""
        booking, day = self.booking, self.flights[0].date
        types = tuple(person.type for person in booking.passengers)
        babies = [person.is_under(INFANT_AGE, day) for person in booking.passengers]
        if not any(babies) or "infant" in types:
            return types
        fares = sum(segment.paid_by(kind).price for segment in booking.segments for kind in types)
        is_free = booking.value < fares and not all(babies)
        return tuple("infant" if baby and is_free else kind for baby, kind in zip(babies, types, strict=True))

    @property
    def seated(self) -> int:
        return sum(kind != "infant" for kind in self.party)

    @property
    def destination(self) -> str:
        """Some exports give a round trip's origin as its destination."""
        booking = self.booking
        return (
            booking.destination
            if booking.destination != booking.origin
            else route_of(self.flights)["destination"]
        )

    def extras(self, some: Sequence[Extra] | None = None) -> list[tuple[str, str, Flight, int]]:
        """Some extras, or all, as lines to show: the kind, the passenger, the journey's first flight, and a count."""
        firsts = {journey.number: journey.flights[0] for journey in self.journeys}
        party = self.booking.passengers
        counts = Counter(
            (e.kind, e.passenger, e.journey) for e in (self.booking.extras if some is None else some)
        )
        return [
            (kind, party[who].name, firsts[n], count)
            for (kind, who, n), count in counts.items()
            if n in firsts
        ]

    def flights_of(self, leg: int) -> tuple[Flight, ...]:
        return self.flights[self.legs[leg].start : self.legs[leg].stop]

    def is_upcoming(self, now: dt.datetime) -> bool:
        last = self.flights[-1]
        return self.booking.status == "active" and not last.has_left(now)

    def has_begun(self, now: dt.datetime) -> bool:
        return any(flight.has_left(now) for flight in self.flights)
