"""What a seat costs today, and which fare a journey has after it moves to another cabin or fare."""

from collections.abc import Collection
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from airline.domain.airline import Airline
from airline.domain.money import ZERO, rounded
from airline.domain.records import BookedJourney, Flight, Paid, PassengerType, Segment
from airline.domain.writes import Seats
from airline.rules.decision import NEEDS_PERSON, Decision, refuse


def take_seats(flight: Flight, cabin: str, party: int, now: datetime) -> Seats | Decision:
    """The seats at today's price, or the refusal."""
    on_sale = flight.fares.get(cabin)
    if flight.status != "available" or flight.has_left(now) or on_sale is None:
        return refuse("not_on_sale")
    if on_sale.seats < party:
        return refuse("no_seats")
    return Seats(flight=flight.key, cabin=cabin, count=party, price=on_sale.price)


def supplement(airline: Airline, fare: str, currency: str) -> Decimal | None:
    return airline.in_currency(airline.fares[fare].supplement, currency) if fare in airline.fares else ZERO


def priced(
    airline: Airline, flight: Flight, cabin: str, fare: str, party: Collection[PassengerType], currency: str
) -> Segment | Decision:
    """A seat that is on sale. Nothing is converted: with no price in this currency, a person decides."""
    on_sale, more = flight.fares[cabin], supplement(airline, fare, currency)
    if more is None or (on_sale.currency or airline.currency) != currency:
        return refuse(NEEDS_PERSON)
    price, young = on_sale.price + more, {}
    for kind, terms in airline.passengers.items():
        if kind in party:
            taxes = on_sale.taxes if terms.pays_taxes else ZERO
            share = rounded((price - on_sale.taxes) * terms.percent / 100, currency)
            young[kind] = Paid(price=share + taxes, taxes=taxes)
    return Segment(flight=flight.number, date=flight.date, price=price, taxes=on_sale.taxes, young=young)


def dearer(airline: Airline, segment: Segment, more: Decimal, currency: str) -> Segment:
    """The same seat, with a higher supplement. A child's share is rounded as it would be in a sale."""
    young, fare = dict(segment.young), segment.price - segment.taxes
    for kind, terms in airline.passengers.items():
        if paid := young.get(kind):
            old, new = (rounded(adult * terms.percent / 100, currency) for adult in (fare, fare + more))
            young[kind] = Paid(price=paid.price + new - old, taxes=paid.taxes)
    return segment.model_copy(update={"price": segment.price + more, "young": young})


class Ticketing(NamedTuple):
    """The fare of a journey, and what `Segment` remembers of how it came by it."""

    fare: str
    cancels_as: str | None
    bought_in: str | None


def ticketing(airline: Airline, journey: BookedJourney, cabin: str, wanted: str | None) -> Ticketing | str:
    """After a move to this cabin, or to the `wanted` fare. A string is the rule that refuses it."""
    first, booked = journey.segments[0], airline.fare_name(journey)
    if airline.fare_follows_cabin or (cabin == journey.cabin and wanted in (None, booked)):
        return Ticketing(journey.fare, first.cancels_as, first.bought_in)
    listed = [name for name, fare in airline.fares.items() if cabin in fare.cabins]
    if wanted and wanted != booked and wanted not in listed:
        return "fare_not_sold" if listed else NEEDS_PERSON
    if listed:
        fare = next(name for name in (wanted, booked, listed[0]) if name and name in listed)
        # A fare that was moved up cannot move down. Otherwise a customer could move up, change flights
        # for free, and get the supplement back by way of another cabin.
        if first.cancels_as and booked in listed and _lower(airline, booked, fare) != booked:
            return "lower_fare"
        lower = _lower(airline, fare, first.cancels_as or booked)
        return Ticketing(fare, None if lower == fare else lower, None)
    # Where a cabin has one fare, moving up keeps the fare that was bought, and moving below it gives that up.
    rank = {name: place for place, name in enumerate(airline.cabins)}
    bought_in = first.bought_in or journey.cabin
    if rank[cabin] >= rank.get(bought_in, 0):
        return Ticketing(journey.fare, first.cancels_as, None if cabin == bought_in else bought_in)
    usual = airline.fares_in(cabin)[0]
    lower = _lower(airline, usual, booked) if usual in airline.fares else booked
    return Ticketing(journey.fare if lower == booked else lower, first.cancels_as, None)


def _lower(airline: Airline, first: str, second: str) -> str:
    """The one that allows less; of two alike, the one with the higher fee for cancelling."""
    if first not in airline.fares or second not in airline.fares:
        return second

    def worth(name: str) -> tuple[int, bool, Decimal]:
        fare = airline.fares[name]
        return *fare.worth, -(airline.in_currency(fare.cancel_fee, airline.currency) or ZERO)

    return min(first, second, key=worth)
