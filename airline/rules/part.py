"""The part of a booking that is given up: what it is worth, the seats that it frees, and what is left."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any

from airline.domain.airline import Airline
from airline.domain.money import ZERO
from airline.domain.records import BookedJourney, Extra, Segment, Trip
from airline.domain.writes import Seats
from airline.rules import party
from airline.rules.disruption import given_up
from airline.rules.itinerary import holding
from airline.rules.ledger import as_paid, fares_of, price_of, taxes_of
from airline.rules.tariff import Ticket


@dataclass(frozen=True)
class Part:
    """What is given up: these passengers' seats on these flights."""

    trip: Trip
    places: Collection[int]
    flights: dict[int, list[int]]  # by journey, their positions in the trip

    @property
    def tickets(self) -> list[Ticket]:
        return [(place, leg) for place in self.places for leg in self.flights]

    @property
    def has_every_flight(self) -> bool:
        return sum(map(len, self.flights.values())) == len(self.trip.flights)

    @property
    def is_whole(self) -> bool:
        return self.has_every_flight and len(self.places) == len(self.trip.party)

    @property
    def is_under_way(self) -> bool:
        """Some of one of its journeys has been flown."""
        return any(own[0] != self.trip.legs[leg].start for leg, own in self.flights.items())

    @property
    def extras(self) -> list[Extra]:
        trip = self.trip
        whole = [trip.journeys[leg].number for leg, own in self.flights.items() if own == [*trip.legs[leg]]]
        return [
            extra
            for extra in trip.booking.extras
            if extra.passenger in self.places and extra.journey in whole
        ]

    def segments(self, leg: int) -> list[Segment]:
        return [self.trip.booking.segments[position] for position in self.flights[leg]]

    def fares(self, tickets: Collection[Ticket]) -> Decimal:
        return sum((fares_of(self.segments(leg), [self.trip.party[place]]) for place, leg in tickets), ZERO)

    def taxes(self, tickets: Collection[Ticket]) -> Decimal:
        return sum((taxes_of(self.segments(leg), [self.trip.party[place]]) for place, leg in tickets), ZERO)

    @property
    def value(self) -> Decimal:
        """Bags and insurance are the whole booking's, and come back only with all of it."""
        if self.is_whole:
            return self.trip.booking.value
        return as_paid(self.trip, self.fares(self.tickets) + price_of(self.extras))


def left_without(airline: Airline, part: Part, tier: str) -> dict[str, Any]:
    """The fields of the booking that change."""
    trip, booking = part.trip, part.trip.booking
    if part.is_whole:
        return {"status": "cancelled", "disrupted": given_up(trip)}
    if staying := party.others(trip, part.places):
        bags = booking.bags - party.bags_leaving(airline, trip, part.places, tier)
        return party.only(trip, staying) | {"bags": bags}
    journeys = _journeys_left(part)
    return holding(trip, journeys) | {
        "extras": tuple(extra for extra in booking.extras if extra not in part.extras),
        "disrupted": given_up(trip, [flight for journey in journeys for flight in journey.flights]),
    }


def _journeys_left(part: Part) -> list[BookedJourney]:
    trip, journeys = part.trip, []
    for leg, journey in enumerate(trip.journeys):
        if kept := [n for n in trip.legs[leg] if n not in part.flights.get(leg, ())]:
            segments = tuple(trip.booking.segments[n] for n in kept)
            flights = tuple(trip.flights[n] for n in kept)
            journeys.append(journey._replace(segments=segments, flights=flights))
    return journeys


def seats_freed(part: Part, now: datetime) -> tuple[Seats, ...]:
    trip = part.trip
    count = sum(trip.party[place] != "infant" for place in part.places)
    return tuple(
        Seats(
            flight=trip.flights[n].key,
            cabin=trip.journeys[leg].cabin,
            count=-count,
            release=party.seats_of(trip.booking.segments[n].seats, part.places),
        )
        for leg, positions in part.flights.items()
        for n in positions
        if not trip.flights[n].has_left(now)
    )
