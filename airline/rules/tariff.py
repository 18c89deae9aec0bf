"""Which row of the airline's file decides, for one passenger on one journey."""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any, Literal

from airline.domain.airline import Airline, Reason
from airline.domain.airports import airport, distance_km
from airline.domain.conditions import condition
from airline.domain.money import ZERO
from airline.domain.records import BookedJourney, Trip
from airline.domain.tariff import Row
from airline.rules.decision import NEEDS_PERSON, Decision

Action = Literal["cancel", "change"]
Ticket = tuple[int, int]  # a passenger's place in the party, and a journey's in the trip
HOUR = dt.timedelta(hours=1)


@dataclass(frozen=True)
class Tariff:
    """An airline's file, as it bears on one booking at one moment."""

    airline: Airline
    trip: Trip
    tier: str
    now: dt.datetime
    reason: Reason = "other"

    def facts(self, journey: BookedJourney, place: int, *, same_day: bool = False) -> dict[str, Any]:
        """What `domain.tariff.FACTS` lists."""
        airline, booking, (origin, destination) = self.airline, self.trip.booking, journey.ends
        hours = (journey.flights[0].departs - self.now) // HOUR
        return {
            "fare": airline.fare_name(journey),
            "cabin": journey.cabin,
            "tier": self.tier.casefold(),
            "channel": booking.channel.casefold(),
            "passenger": self.trip.party[place],
            "party": len(booking.passengers),
            "days_before": hours // 24,
            "hours_before": hours,
            "km": round(distance_km(origin, destination)),
            "region": region_of(airline, origin, destination),
            "origin": origin,
            "destination": destination,
            "partner": any(flight.carrier not in ("", airline.code) for flight in journey.flights),
            "no_show": any(segment.incident == "no_show" for segment in booking.segments),
            "same_day": same_day,
            "reason": self.reason,
        }

    def row(self, action: Action, ticket: Ticket, *, same_day: bool = False) -> Row | None:
        """None if no row fits and the fare is not known."""
        place, journey = ticket[0], self.trip.journeys[ticket[1]]
        if action == "cancel" and journey.segments[0].cancels_as:
            journey = journey._replace(fare=journey.segments[0].cancels_as)
        rows = [row for row in self.airline.conditions if getattr(row, action) and _covers(row, journey)]
        facts = self.facts(journey, place, same_day=same_day) if rows else {}
        if found := next((row for row in rows if holds(row.when, facts)), None):
            return found
        fare = self.airline.fare_of(journey)
        return fare.as_row(self.airline.fare_name(journey)) if fare else None

    def fee(self, action: Action, rows: Mapping[Ticket, Row]) -> Decimal | None:
        """For all of these tickets. None if a fee has no price in the booking's currency."""
        airline, by_passenger = self.airline, dict[int, Decimal]()
        if airline.waives_fees(self.tier):
            return ZERO
        for (place, _), row in rows.items():
            if self.trip.party[place] == "infant":
                continue
            fee = airline.in_currency(getattr(row, f"{action}_fee"), self.trip.booking.currency)
            if fee is None:
                return None
            so_far = by_passenger.get(place, ZERO)
            by_passenger[place] = so_far + fee if airline.fees_per_journey else max(so_far, fee)
        return sum(by_passenger.values(), ZERO)


def holds(when: str | None, facts: Mapping[str, Any]) -> bool:
    return when is None or _holds_for(when, tuple((name, facts[name]) for name in condition(when).names))


@lru_cache(maxsize=8192)
def _holds_for(when: str, facts: tuple[tuple[str, Any], ...]) -> bool:
    """Remembered, because one request asks about each row several times for each passenger."""
    return bool(condition(when).holds(**dict(facts)))


def reads(row: Row, fact: str) -> bool:
    return row.when is not None and fact in condition(row.when).names


def region_of(airline: Airline, origin: str, destination: str) -> str:
    ends = [{code, airport(code).country} for code in (origin, destination)]
    return next(
        (name for name, places in airline.regions.items() if all(end & {*places} for end in ends)), ""
    )


def _covers(row: Row, journey: BookedJourney) -> bool:
    if not (row.airports or row.origins or row.first_day or row.last_day):
        return True
    day = journey.flights[0].date
    used = {code for flight in journey.flights for code in (flight.origin, flight.destination)}
    if row.airports and used.isdisjoint(row.airports):
        return False
    if row.origins and journey.flights[0].origin not in row.origins:
        return False
    return (row.first_day or day) <= day <= (row.last_day or day)


def referral(action: Action, rows: Iterable[Row | None], *, is_disrupted: bool) -> Decision | None:
    """What the law owes after a disruption is not for a seller to decide."""
    for row in filter(None, rows):
        if (who := getattr(row, action)) in ("person", "seller"):
            rule = NEEDS_PERSON if is_disrupted else f"for_{who}"
            return Decision(allowed=False, rule=rule, rows=(row,))
    return None


def distinct(rows: Iterable[Row]) -> tuple[Row, ...]:
    return tuple({row.name: row for row in rows}.values())
