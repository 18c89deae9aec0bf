"""What a journey becomes on other flights, in another cabin or on another fare, and what that costs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from airline.domain.money import ZERO
from airline.domain.records import BookedJourney, Paid, Segment, Trip
from airline.domain.writes import Seats
from airline.rules.decision import NEEDS_PERSON, Decision, refuse
from airline.rules.disruption import given_up
from airline.rules.extras import carried_over
from airline.rules.fares import dearer, priced, supplement, take_seats, ticketing
from airline.rules.itinerary import Route, holding, keys_of
from airline.rules.ledger import fares_of, price_of, taxes_of
from airline.rules.tariff import Tariff


@dataclass(frozen=True)
class JourneyMove:
    """What is asked for one journey."""

    leg: int
    booked: BookedJourney
    flights: Route
    cabin: str
    fare: str | None  # if another is wanted
    keeps_price: bool = False  # the new flights cost what the old ones did

    @property
    def changes_flights(self) -> bool:
        return keys_of(self.flights) != keys_of(self.booked.flights)

    @property
    def changes_cabin(self) -> bool:
        return self.cabin != self.booked.cabin

    @property
    def changes_airports(self) -> bool:
        return (self.flights[0].origin, self.flights[-1].destination) != self.booked.ends

    @property
    def changes_anything(self) -> bool:
        return self.changes_flights or self.changes_cabin or self.fare is not None


def price_moves(tariff: Tariff, moves: Sequence[JourneyMove], terms: Decision) -> Decision:
    """`terms`, which allow the moves and give the fee, with the whole sum, the seats and the new booking."""
    trip, journeys, taken = tariff.trip, list[BookedJourney](), list[Seats]()
    for move in moves:
        if isinstance(moved := _moved(tariff, move), Decision):
            return moved
        journey, seats = moved
        journeys.append(journey)
        taken += seats
    extras = carried_over(tariff, journeys)
    if not extras.allowed:
        return extras
    flights = [flight for journey in journeys for flight in journey.flights]
    changes = {**holding(trip, journeys), **extras.changes, "disrupted": given_up(trip, flights)}
    difference, taxes = _difference(tariff, changes["segments"])
    return replace(
        terms,
        amount=difference + terms.fee + extras.amount,
        taxes=taxes,
        extras=extras.amount,
        changes=changes,
        seats=(*taken, *_released(trip, journeys, taken)),
    )


def _moved(tariff: Tariff, move: JourneyMove) -> tuple[BookedJourney, list[Seats]] | Decision:
    """The journey as it would be, and the seats to take."""
    airline, trip, booked = tariff.airline, tariff.trip, move.booked
    if not move.changes_anything:
        return booked, []
    if isinstance(ticketed := ticketing(airline, booked, move.cabin, move.fare), str):
        return refuse(ticketed)
    journey = booked._replace(flights=move.flights, cabin=move.cabin, fare=ticketed.fare)
    currency, fare = trip.booking.currency, airline.fare_name(journey)
    if isinstance(more := _step_up(tariff, move, fare), Decision):
        return more

    # A seat that the booking has keeps its price, whichever journey it was part of.
    alike = [other for other in trip.journeys if (other.cabin, other.fare) == (move.cabin, booked.fare)]
    held = {segment.key: segment for other in alike for segment in other.segments}
    segments, seats = [], []
    for flight in move.flights:
        if flight.key in held and not move.changes_cabin:
            segments.append(dearer(airline, held[flight.key], more, currency))
            continue
        if isinstance(taken := take_seats(flight, move.cabin, trip.seated, tariff.now), Decision):
            return taken
        segment = priced(airline, flight, move.cabin, fare, trip.party, currency)
        if isinstance(segment, Decision):
            if not move.keeps_price:
                return segment
            segment = Segment(flight=flight.number, date=flight.date, price=ZERO)
        segments.append(segment)
        seats.append(taken)
    if move.keeps_price:
        segments = _at_price_of([dearer(airline, old, more, currency) for old in booked.segments], segments)
    history = {"cancels_as": ticketed.cancels_as, "bought_in": ticketed.bought_in}
    return journey._replace(segments=tuple(segment.model_copy(update=history) for segment in segments)), seats


def _step_up(tariff: Tariff, move: JourneyMove, fare: str) -> Decimal | Decision:
    """What a dearer fare in the same cabin adds to each seat."""
    if move.fare is None or move.changes_cabin:
        return ZERO
    airline, currency = tariff.airline, tariff.trip.booking.currency
    old, new = (supplement(airline, name, currency) for name in (airline.fare_name(move.booked), fare))
    if old is None or new is None:
        return refuse(NEEDS_PERSON)
    return new - old if new > old else refuse("lower_fare")


def _at_price_of(old: Sequence[Segment], new: Sequence[Segment]) -> list[Segment]:
    """The new flights cost what the old ones did, now and in any later change. The last takes what is left."""
    kinds = {"adult", *(kind for segment in old for kind in segment.young)}
    left = {kind: (fares_of(old, [kind]), taxes_of(old, [kind])) for kind in kinds}
    repriced = []
    for segment in new:
        shares = {}
        for kind, (price, taxes) in left.items():
            own = segment.paid_by(kind)
            fare, tax = price - taxes, taxes
            if segment is not new[-1]:
                fare, tax = min(own.price - own.taxes, fare), min(own.taxes, tax)
            shares[kind] = Paid(price=fare + tax, taxes=tax)
            left[kind] = (price - fare - tax, taxes - tax)
        adult = shares.pop("adult")
        repriced.append(
            segment.model_copy(update={"price": adult.price, "taxes": adult.taxes, "young": shares})
        )
    return repriced


def _difference(tariff: Tariff, new: Sequence[Segment]) -> tuple[Decimal, Decimal]:
    """In price, and the part of that which is taxes."""
    booking, party = tariff.trip.booking, tariff.trip.party
    difference = fares_of(new, party) - fares_of(booking.segments, party)
    # Of a booking bought below its price, nothing comes back until the new flights are paid for.
    spare = max(booking.value - fares_of(new, party) - price_of(booking.extras), ZERO)
    if spare < -difference and not tariff.airline.changes.refund_anywhere:
        return ZERO - spare, ZERO
    return difference, taxes_of(new, party) - taxes_of(booking.segments, party)


def _released(trip: Trip, journeys: Sequence[BookedJourney], taken: Sequence[Seats]) -> list[Seats]:
    kept = {(flight.key, journey.cabin) for journey in journeys for flight in journey.flights}
    kept -= {(seats.flight, seats.cabin) for seats in taken}
    return [
        Seats(flight=segment.key, cabin=journey.cabin, count=-trip.seated, release=segment.seats)
        for journey in trip.journeys
        for segment in journey.segments
        if (segment.key, journey.cabin) not in kept
    ]
