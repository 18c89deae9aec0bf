"""Has the airline cancelled or moved a leg, and what does that entitle the customer to?"""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from airline.domain.airline import Airline
from airline.domain.records import Booking, Flight, FlightKey, Trip
from airline.rules.decision import NEEDS_PERSON
from airline.rules.law import europe, us


@dataclass(frozen=True)
class Disruption:
    rule: str
    leg: int
    refundable: bool = True
    source: str | None = None
    under_us_law: bool = False
    under_european_law: bool = False

    def refund_due(self, today: dt.date) -> dt.date | None:
        """Records do not tell debit from credit cards, so the earlier of the US deadlines is kept."""
        dates = []
        if self.under_us_law:
            dates.append(us.refund_due(today, credit_card=True))
        if self.under_european_law:
            dates.append(today + europe.REFUND_DAYS * europe.DAY)
        return min(dates, default=None)


def us_scope(airline: Airline, flights: Sequence[Flight]) -> us.Scope | None:
    return us.scope(code for f in flights for code in (f.origin, f.destination)) if airline.rights else None


def european_journey(
    airline: Airline, flights: Sequence[Flight]
) -> europe.Journey | Literal["unsure"] | None:
    first, rights = flights[0], airline.rights
    return (
        europe.journey(first.origin, flights[-1].destination, rights.carrier_country, first.date)
        if rights
        else None
    )


def disruptions(airline: Airline, trip: Trip, now: dt.datetime) -> list[Disruption]:
    if trip.booking.status != "active" or not any(
        f.status == "cancelled" or f.expected_arrival or f.expected_departure for f in trip.flights
    ):
        return []
    troubles = [
        found for leg in range(len(trip.legs)) if (found := _of_leg(airline, trip.flights_of(leg), leg, now))
    ]
    if trip.has_begun(now) and not (airline.rights or airline.cancellation.in_part):
        # Neither the law nor the airline's own rules refund the rest of a trip.
        return [replace(trouble, refundable=False) for trouble in troubles]
    return troubles


def _of_leg(airline: Airline, flights: Sequence[Flight], leg: int, now: dt.datetime) -> Disruption | None:
    first, last = flights[0], flights[-1]
    scope, journey = us_scope(airline, flights), european_journey(airline, flights)
    european = journey.source("8") if isinstance(journey, europe.Journey) else None
    if any(flight.status == "cancelled" for flight in flights):
        sources = [source for source in (us.REFUND if scope else None, european) if source]
        return Disruption(
            "airline_cancelled",
            leg,
            source="; ".join(sources) or None,
            under_us_law=bool(scope),
            under_european_law=bool(european),
        )
    if not airline.rights or last.has_left(now):
        return None
    long_wait = any(
        europe.may_give_up(flight.leaves - flight.departs) for flight in flights if not flight.has_left(now)
    )
    if scope and us.is_significant(
        scope, leaves_earlier=first.departs - first.leaves, arrives_later=last.lands - last.arrives
    ):
        return Disruption(
            "significant_change",
            leg,
            source=us.REFUND,
            under_us_law=True,
            under_european_law=bool(european) and long_wait,
        )
    if long_wait and isinstance(journey, europe.Journey):
        return Disruption("five_hour_delay", leg, source=journey.source("6 and 8"), under_european_law=True)
    if long_wait and journey == "unsure":
        return Disruption(NEEDS_PERSON, leg, refundable=False)
    shortest = dt.timedelta(minutes=airline.search.min_connection_minutes)
    if any(b.leaves - a.lands < min(shortest, b.departs - a.arrives) for a, b in pairwise(flights)):
        return Disruption("missed_connection", leg, refundable=False)
    return None


def given_up(trip: Trip, kept: Sequence[Flight] = ()) -> tuple[FlightKey, ...]:
    """The booking's `disrupted` once it has only the `kept` flights."""
    staying = {flight.key for flight in kept}
    troubled = [f.key for f in trip.flights if f.status in ("cancelled", "delayed") and f.key not in staying]
    return tuple(dict.fromkeys([*trip.booking.disrupted, *troubled]))


def is_moved(flight: Flight) -> bool:
    return flight.status == "cancelled" or (flight.leaves, flight.lands) != (flight.departs, flight.arrives)


def place_in_line(airline: Airline, booking: Booking, tier: str) -> tuple[bool, int, float]:
    """For seats on other flights: children alone and assistance, the airline's tiers, then who booked first."""
    tiers = [name.casefold() for name in airline.disruptions.first_tiers]
    needs_care = booking.assistance or all(person.type != "adult" for person in booking.passengers)
    rank = tiers.index(tier.casefold()) if tier.casefold() in tiers else len(tiers)
    return not needs_care, rank, booking.booked_at.timestamp()
