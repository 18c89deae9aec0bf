"""Flights as journeys: where each ends, whether they connect, and the booking that holds them."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import pairwise
from typing import Any

from airline.domain.airline import Airline
from airline.domain.records import BookedJourney, Flight, FlightKey, Trip, ends_journey

Route = tuple[Flight, ...]


def keys_of(flights: Sequence[Flight]) -> list[FlightKey]:
    return [flight.key for flight in flights]


def as_journeys(trip: Trip, flights: Sequence[Flight]) -> list[Route] | None:
    """A new itinerary, cut into as many journeys as the trip has. None if it does not divide so."""
    routes, rest = [], tuple(flights)
    for journey, following in pairwise(trip.journeys):
        stops = list(enumerate(pairwise(rest), 1))
        # Where it ends as booked; else where the next begins as booked; else at a break.
        ends = [n for n, (flight, _) in stops if flight.destination == journey.ends[1]]
        ends += [n for n, (_, flight) in stops if flight.key == following.flights[0].key]
        ends += [n for n, pair in stops if ends_journey(*pair)]
        if not ends:
            return None
        routes.append(rest[: ends[0]])
        rest = rest[ends[0] :]
    return [*routes, rest] if rest else None


def connect(airline: Airline, routes: Sequence[Route], booked: Sequence[Flight] = ()) -> bool:
    """A connection that the airline sold stands, however tight. A journey may start from any airport."""
    sold, shortest = set(pairwise(keys_of(booked))), timedelta(minutes=airline.search.min_connection_minutes)
    for first, second in pairwise(flight for route in routes for flight in route):
        is_new = (first.key, second.key) not in sold
        lands = first.lands if airline.rights and is_new else first.arrives
        needed = shortest if is_new else timedelta(0)
        if second.departs - lands < needed:
            return False
    return all(first.destination == second.origin for route in routes for first, second in pairwise(route))


def holding(trip: Trip, journeys: Sequence[BookedJourney]) -> dict[str, Any]:
    """The fields of the booking, once it has these journeys in place of its own."""
    booking, first, last = trip.booking, journeys[0], journeys[-1]
    segments = tuple(
        segment.model_copy(
            update={
                "journey": journey.number,
                "cabin": None if journey.cabin == first.cabin else journey.cabin,
                "fare": None if journey.fare == first.fare else journey.fare,
            }
        )
        for journey in journeys
        for segment in journey.segments
    )
    changes: dict[str, Any] = {"segments": segments, "cabin": first.cabin, "fare": first.fare}
    if first.flights[0].key != trip.flights[0].key:
        changes["first_departure"] = booking.first_departure or trip.flights[0].departs
    if [journey.ends for journey in journeys] != [journey.ends for journey in trip.journeys]:
        returns = len(journeys) > 1 and last.ends[1] == first.ends[0]
        changes |= {"origin": first.ends[0], "destination": (first if returns else last).ends[1]}
        changes["round_trip"] = returns
    return changes
