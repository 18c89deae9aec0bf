"""A booking without some of its passengers, and the booking of their own that they may move to."""

from collections.abc import Collection, Sequence
from typing import Any

from airline.domain.airline import Airline
from airline.domain.money import ZERO
from airline.domain.records import Booking, Entry, Trip
from airline.rules.ledger import as_paid, fares_of, price_of, refund_entries

CHILD_AGE = 12  # for an airline that has no child's fare


def may_travel(airline: Airline, trip: Trip, places: Collection[int]) -> bool:
    """Children are not left without an adult, and each infant needs a lap."""
    age = airline.passengers["child"].under if "child" in airline.passengers else CHILD_AGE
    adults = [
        place
        for place in places
        if trip.party[place] == "adult"
        and not trip.booking.passengers[place].is_under(age, trip.flights[0].date)
    ]
    infants = [place for place in places if trip.party[place] == "infant"]
    return len(adults) >= max(len(infants), 1)


def others(trip: Trip, places: Collection[int]) -> list[int]:
    return [place for place in range(len(trip.party)) if place not in places]


def only(trip: Trip, places: Sequence[int]) -> dict[str, Any]:
    """The booking's fields that go by a passenger's place, for these passengers alone."""
    booking, renumbered = trip.booking, {old: new for new, old in enumerate(places)}
    return {
        "passengers": tuple(booking.passengers[n].model_copy(update={"type": trip.party[n]}) for n in places),
        "segments": tuple(
            segment.model_copy(update={"seats": seats_of(segment.seats, places)})
            for segment in booking.segments
        ),
        "corrected": tuple(renumbered[place] for place in booking.corrected if place in renumbered),
        "extras": tuple(
            extra.model_copy(update={"passenger": renumbered[extra.passenger]})
            for extra in booking.extras
            if extra.passenger in renumbered
        ),
    }


def seats_of(seats: Sequence[str], places: Collection[int]) -> tuple[str, ...]:
    return tuple(seat for place, seat in enumerate(seats) if place in places)


def bags_leaving(airline: Airline, trip: Trip, places: Collection[int], tier: str) -> int:
    """Bags belong to the party. Those that only these passengers' allowance covered go with them."""
    booking = trip.booking
    free = airline.free_bags(tier, booking.cabin, airline.fare_name(booking))
    unused = max(free * trip.seated + booking.paid_bags - booking.bags, 0)
    allowance = free * sum(trip.party[place] != "infant" for place in places)
    return min(max(allowance - unused, 0), booking.bags)


def divide(
    airline: Airline, trip: Trip, places: Collection[int], code: str, tier: str
) -> tuple[Booking, Trip]:
    """The booking as those who stay leave it, and the new one of those at `places`, with what they paid."""
    booking, bags = trip.booking, bags_leaving(airline, trip, places, tier)
    extras = [extra for extra in booking.extras if extra.passenger in places]
    listed = fares_of(booking.segments, [trip.party[place] for place in places]) + price_of(extras)
    first = booking.ledger[0]
    nothing = (Entry(kind="split", amount=ZERO, form=first.form, method=first.method),)
    moved = refund_entries(booking, as_paid(trip, listed), "split") or nothing
    # What was paid out for the whole party must not be claimed again on the new booking.
    claimed = [entry.model_copy(update={"amount": ZERO}) for entry in booking.ledger if entry.event]
    staying = only(trip, others(trip, places)) | {
        "bags": booking.bags - bags,
        "ledger": booking.ledger + moved,
        "version": booking.version + 1,
    }
    leaving = only(trip, sorted(places)) | {
        "code": code,
        "bags": bags,
        "paid_bags": 0,
        "ledger": (*(entry.model_copy(update={"amount": ZERO - entry.amount}) for entry in moved), *claimed),
        "version": 0,
    }
    return booking.model_copy(update=staying), Trip(
        booking=booking.model_copy(update=leaving), flights=trip.flights
    )
