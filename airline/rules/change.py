"""May a booking move to other flights or another cabin, and for how much?"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from airline.domain.airline import Airline
from airline.domain.records import ZERO, Flight, Segment, Trip
from airline.domain.writes import Seats
from airline.rules.decision import Decision, refuse


def may_change_flights(airline: Airline, trip: Trip, now: datetime) -> Decision:
    """Eligibility, before any new flight is chosen."""
    fare = airline.fare_of(trip.booking)
    if trip.booking.status == "cancelled":
        return refuse("already_cancelled")
    if trip.flights[-1].has_left(now):
        return refuse("already_flown")
    if fare is None:
        return refuse("unknown_fare")
    return Decision(allowed=True, rule="changeable_fare") if fare.changeable else refuse("not_changeable")


def decide_change(
    airline: Airline, trip: Trip, flights: Sequence[Flight], *, cabin: str, tier: str, now: datetime
) -> Decision:
    """`flights` is the whole new itinerary."""
    booking, party = trip.booking, len(trip.booking.passengers)
    moves = [flight.key for flight in flights] != [flight.key for flight in trip.flights]
    if rule := _obstacle(airline, trip, flights, cabin, moves, now):
        return refuse(rule)

    kept = {segment.key: segment for segment in booking.segments} if cabin == booking.cabin else {}
    segments, seats = [], []
    for flight in flights:
        if segment := kept.get(flight.key):
            segments.append(segment)
            continue
        on_sale = flight.fares.get(cabin)
        if flight.status != "available" or flight.has_left(now) or on_sale is None:
            return refuse("not_on_sale")
        if on_sale.seats < party:
            return refuse("no_seats")
        segments.append(Segment(flight=flight.number, date=flight.date, price=on_sale.price))
        seats.append(Seats(flight=flight.key, cabin=cabin, count=party, price=on_sale.price))
    staying = kept.keys() & {flight.key for flight in flights}
    seats += [
        Seats(flight=s.key, cabin=booking.cabin, count=-party)
        for s in booking.segments
        if s.key not in staying
    ]

    fare = airline.fare_of(booking)
    disrupted = any(flight.status == "cancelled" for flight in trip.flights)
    fee = fare.change_fee * party if fare and moves and not (disrupted or airline.waives_fees(tier)) else ZERO
    difference = (sum(s.price for s in segments) - sum(s.price for s in booking.segments)) * party
    return Decision(
        allowed=True,
        rule="flight_change" if moves else "cabin_change",
        amount=difference + fee,
        fee=fee,
        segments=tuple(segments),
        seats=tuple(seats),
    )


def _obstacle(
    airline: Airline, trip: Trip, flights: Sequence[Flight], cabin: str, moves: bool, now: datetime
) -> str | None:
    booking = trip.booking
    if booking.status == "cancelled":
        return "already_cancelled"
    if cabin != booking.cabin:
        if cabin not in airline.cabins:
            return "unknown_cabin"
        if trip.has_begun(now):
            return "cabin_after_departure"
    if not moves:
        return "no_change" if cabin == booking.cabin else None
    if not (eligibility := may_change_flights(airline, trip, now)).allowed:
        return eligibility.rule
    if not _same_route(trip, flights):
        return "route_differs"
    if {flight.key for flight in trip.flights if flight.has_left(now)} - {flight.key for flight in flights}:
        return "segment_flown"
    booked = set(pairwise(flight.key for flight in trip.flights))
    for first, second in pairwise(flights):
        # A connection that the airline sold stands, however tight.
        minutes = 0 if (first.key, second.key) in booked else airline.search.min_connection_minutes
        if first.destination != second.origin or second.departs - first.arrives < timedelta(minutes=minutes):
            return "bad_connection"
    return None


def _same_route(trip: Trip, flights: Sequence[Flight]) -> bool:
    booking = trip.booking
    if not flights or flights[0].origin != booking.origin:
        return False
    if not booking.round_trip:
        return flights[-1].destination == booking.destination
    turns_round = any(flight.destination == booking.destination for flight in flights[:-1])
    return turns_round and flights[-1].destination == booking.origin
