"""What the airline pays after a disruption: compensation, vouchers and goodwill, each once per leg."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from airline.domain.airline import Airline
from airline.domain.airports import today_at
from airline.domain.records import ZERO, Flight, Payout, Trip
from airline.rules.decision import NEEDS_PERSON, Decision, refuse
from airline.rules.disruption import european_journey
from airline.rules.law import europe
from airline.rules.law.europe import HOUR

AT_THE_AIRPORT = 12 * HOUR  # before the scheduled departure


def decide_delay(
    airline: Airline, journey: europe.Journey | str | None, late: dt.timedelta, extraordinary: bool | None
) -> Decision:
    """Per passenger."""
    if not (airline.rights and journey):
        return refuse("not_covered")
    if isinstance(journey, str):
        return refuse(NEEDS_PERSON)
    return europe.for_delay(
        journey, late, extraordinary=extraordinary, reduces=airline.rights.takes_reductions
    )


@dataclass(frozen=True)
class Leg:
    """One direction of a trip. Each method gives the sum per passenger, or None if nothing happened that it is for."""

    airline: Airline
    trip: Trip
    number: int
    given_up: Sequence[Flight]  # its disrupted flights that the customer left
    tier: str
    now: dt.datetime

    @property
    def flights(self) -> Sequence[Flight]:
        return self.trip.flights_of(self.number)

    @property
    def active(self) -> bool:
        return self.trip.booking.status == "active"

    @property
    def troubled(self) -> list[Flight]:
        """A booking that was cancelled before anything went wrong has no claim."""
        current = self.flights if self.active else ()
        return [
            f
            for f in (*self.given_up, *current)
            if f.status in ("cancelled", "delayed") or f.lands > f.arrives or f.departs - f.leaves > HOUR
        ]

    @property
    def cancelled(self) -> Flight | None:
        return next((flight for flight in self.troubled if flight.status == "cancelled"), None)

    @property
    def extraordinary(self) -> bool | None:
        causes = {flight.extraordinary for flight in self.troubled}
        return causes.pop() if len(causes) == 1 else None

    def compensation(self) -> Decision | None:
        if not self.troubled:
            return None
        journey, last = european_journey(self.airline, self.flights), self.flights[-1]
        if isinstance(journey, europe.Journey):
            if self.cancelled:
                return self._for_cancellation(journey, self.cancelled)
            if self.given_up or any(a.lands > b.leaves for a, b in pairwise(self.flights)):
                return refuse(NEEDS_PERSON)  # the records do not show how late the customer really arrived
            if self.flights[0].departs - self.flights[0].leaves > HOUR:
                return refuse(NEEDS_PERSON)  # it counts as cancelled, with notice that the records lack
            if last.status != "landed":
                return refuse("not_arrived")
        return decide_delay(self.airline, journey, last.lands - last.arrives, self.extraordinary)

    def _for_cancellation(self, journey: europe.Journey, flight: Flight) -> Decision:
        first, last = self.flights[0], self.flights[-1]
        is_rerouted = flight not in self.flights
        whole_leg = (flight.origin, flight.destination) == (first.origin, last.destination)
        if flight.cancelled_at is None or (is_rerouted and not (whole_leg and self.active)):
            return refuse(NEEDS_PERSON)
        notice, reduces = (
            flight.departs - flight.cancelled_at,
            bool(self.airline.rights and self.airline.rights.takes_reductions),
        )
        rerouting = (flight.departs - first.leaves, last.lands - flight.arrives) if is_rerouted else None
        decision = europe.for_cancellation(
            journey, notice, rerouting, extraordinary=flight.extraordinary, reduces=reduces
        )
        # The sum depends on the replacement, so that is settled first.
        return refuse("choose_first") if decision.allowed and self.active and not is_rerouted else decision

    def meal(self) -> Decision | None:
        return self._care(overnight=False)

    def hotel(self) -> Decision | None:
        return self._care(overnight=True)

    def _care(self, *, overnight: bool) -> Decision | None:
        care, journey = self.airline.care, european_journey(self.airline, self.flights)
        waiting = next((flight for flight in self.flights if not flight.has_left(self.now)), None)
        if not (self.active and self.troubled and waiting):
            return None
        planned = next((flight for flight in self.given_up if flight.origin == waiting.origin), waiting)
        if not planned.departs - AT_THE_AIRPORT <= self.now <= waiting.leaves + AT_THE_AIRPORT:
            return None
        if overnight and today_at(waiting.origin, waiting.leaves) <= today_at(
            waiting.origin, planned.departs
        ):
            return None
        is_cancelled = planned.status == "cancelled"
        delay = planned.leaves - planned.departs  # not the customer's own later choice
        by_law = isinstance(journey, europe.Journey) and (is_cancelled or europe.owes_care(journey, delay))
        if not (by_law or (care and care.after_hours and (is_cancelled or delay >= care.after_hours * HOUR))):
            return None
        if care is None:
            return refuse(NEEDS_PERSON)
        source = journey.source("9") if by_law and isinstance(journey, europe.Journey) else None
        amount = ZERO - (care.hotel if overnight else care.meal)
        return Decision(
            allowed=True, rule="care", amount=amount, currency=self.airline.currency, source=source
        )

    def goodwill(self) -> Decision | None:
        terms, booking, legal = self.airline.goodwill, self.trip.booking, self.compensation()
        if (
            not (terms and legal)
            or legal.allowed
            or legal.rule in (NEEDS_PERSON, "not_arrived", "choose_first")
        ):
            return None  # one event is not paid for twice
        if booking.payout("compensation", event_of(self.number)):
            return None
        has_tier = self.tier.casefold() in map(str.casefold, terms.tiers)
        if not (has_tier or booking.cabin in terms.cabins or (terms.insured and booking.insured)):
            return None
        last = self.flights[-1]
        if terms.late_minutes is None:
            delayed = bool(self.given_up)
        else:
            delayed = last.status == "landed" and last.lands - last.arrives >= dt.timedelta(
                minutes=terms.late_minutes
            )
        amount = terms.cancelled if self.cancelled else terms.delayed if delayed else ZERO
        return (
            Decision(allowed=True, rule="goodwill", amount=-amount, currency=self.airline.currency)
            if amount
            else None
        )


KINDS: dict[Payout, Callable[[Leg], Decision | None]] = {
    "compensation": Leg.compensation,
    "meal": Leg.meal,
    "hotel": Leg.hotel,
    "goodwill": Leg.goodwill,
}


def event_of(leg: int) -> str:
    """The same after any rebooking."""
    return ("outbound", "return")[leg]


def remedies(
    airline: Airline, trip: Trip, given_up: Sequence[Flight], *, tier: str, now: dt.datetime
) -> list[tuple[Payout, Decision]]:
    """For the whole party, the legal ones first. `given_up` holds the flights of `booking.disrupted`."""
    found, booking = [], trip.booking
    for kind, decide in KINDS.items():
        for number in range(len(trip.legs)):
            own = [flight for flight in given_up if _leg_of(flight, trip) == number]
            if paid := booking.payout(kind, event_of(number)):
                found.append(
                    (kind, replace(refuse("already_paid"), amount=paid.amount, currency=paid.currency))
                )
            elif decision := decide(Leg(airline, trip, number, own, tier, now)):
                amount = decision.amount * len(booking.passengers)
                found.append((kind, replace(decision, amount=amount, event=event_of(number))))
    return found


def _leg_of(flight: Flight, trip: Trip) -> int:
    booking = trip.booking
    return int(
        len(trip.legs) > 1 and (flight.origin == booking.destination or flight.destination == booking.origin)
    )
