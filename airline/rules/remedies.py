"""What the airline pays after a disruption: compensation, vouchers and goodwill, each once per journey."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from airline.domain.airline import Airline
from airline.domain.airports import today_at
from airline.domain.records import ZERO, BookedJourney, Booking, Flight, Payout, Trip
from airline.rules.decision import NEEDS_PERSON, Decision, refuse
from airline.rules.disruption import european_journey
from airline.rules.incidents import by_partner, denied_boarding, downgrade, for_each, paying
from airline.rules.law import europe
from airline.rules.law.europe import HOUR

AT_THE_AIRPORT = 12 * HOUR  # before the scheduled departure
NO_LONG_DELAY = ("no_long_delay", "under_three_hours")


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


def at_most_owed(airline: Airline, trip: Trip, journey: BookedJourney) -> Decision | None:
    """The party's compensation under EU 261 or UK261, with no rerouting and unless the cause excuses it."""
    covered, last = european_journey(airline, journey.flights), journey.flights[-1]
    if not isinstance(covered, europe.Journey):
        return None
    is_excused = any(flight.extraordinary for flight in journey.flights)
    if gone := next((flight for flight in journey.flights if flight.status == "cancelled"), None):
        notice = gone.departs - (gone.cancelled_at or gone.departs)
        each = europe.for_cancellation(covered, notice, None, extraordinary=is_excused, reduces=False)
    else:
        each = decide_delay(airline, covered, last.lands - last.arrives, is_excused)
    return for_each(each, paying(trip, journey)) if each.allowed else None


def qualifies_for_goodwill(airline: Airline, booking: Booking, tier: str) -> bool:
    """Whatever happened to its flights."""
    if not (terms := airline.goodwill):
        return False
    has_tier = tier.casefold() in map(str.casefold, terms.tiers)
    return has_tier or booking.cabin in terms.cabins or (terms.insured and booking.insured)


def _went_wrong(flight: Flight) -> bool:
    lands_late = flight.lands > flight.arrives
    is_brought_forward = flight.departs - flight.leaves > HOUR
    return flight.status in ("cancelled", "delayed") or lands_late or is_brought_forward


@dataclass(frozen=True)
class Leg:
    """One journey of a trip. Each method gives the party's sum, or None if nothing happened that it is for."""

    airline: Airline
    trip: Trip
    journey: BookedJourney
    given_up: Sequence[Flight]  # its disrupted flights that the customer left
    tier: str
    now: dt.datetime

    @property
    def flights(self) -> Sequence[Flight]:
        return self.journey.flights

    @property
    def event(self) -> str:
        return event_of(self.journey.number)

    @property
    def active(self) -> bool:
        return self.trip.booking.status == "active"

    @property
    def troubled(self) -> list[Flight]:
        """A booking that was cancelled before anything went wrong has no claim."""
        current = self.flights if self.active else ()
        return [flight for flight in (*self.given_up, *current) if _went_wrong(flight)]

    @property
    def cancelled(self) -> Flight | None:
        return next((flight for flight in self.troubled if flight.status == "cancelled"), None)

    @property
    def extraordinary(self) -> bool | None:
        causes = {flight.extraordinary for flight in self.troubled}
        return causes.pop() if len(causes) == 1 else None

    @property
    def is_muddled(self) -> bool:
        """Part of the booking was cancelled since, and the records do not keep whose seats, or on which journey."""
        flight = self.cancelled or next(iter(self.given_up), None)
        if not (flight and self.active):
            return False
        since = (flight.cancelled_at - europe.DAY).date() if flight.cancelled_at else dt.date.min
        return any(e.kind == "cancel" and (e.on or since) >= since for e in self.trip.booking.ledger)

    def compensation(self) -> Decision | None:
        if denied := denied_boarding(self.airline, self.trip, self.journey):
            return denied
        return for_each(self._for_disruption(), paying(self.trip, self.journey)) if self.troubled else None

    def _for_disruption(self) -> Decision:
        """Per passenger."""
        journey, first, last = european_journey(self.airline, self.flights), self.flights[0], self.flights[-1]
        late, is_covered = last.lands - last.arrives, isinstance(journey, europe.Journey)
        # After these, the records do not show how late the customer really arrived, or what notice they had.
        is_unclear = (
            bool(self.given_up)
            or any(a.lands > b.leaves for a, b in pairwise(self.flights))
            or first.departs - first.leaves > HOUR
        )
        is_short = not (self.cancelled or is_unclear) and late < europe.LONG_DELAY
        if is_short and not is_covered:
            return refuse("no_long_delay")
        partner_may_owe = not is_short and any(by_partner(self.airline, f) for f in self.troubled)
        if self.is_muddled or partner_may_owe:
            return refuse(NEEDS_PERSON)
        if isinstance(journey, europe.Journey):
            if self.cancelled:
                return self._for_cancellation(journey, self.cancelled)
            if is_unclear:
                return refuse(NEEDS_PERSON)
            if last.status != "landed":
                return refuse("not_arrived")
        return decide_delay(self.airline, journey, late, self.extraordinary)

    def _for_cancellation(self, journey: europe.Journey, flight: Flight) -> Decision:
        first, last = self.flights[0], self.flights[-1]
        is_rerouted = flight not in self.flights
        whole_leg = (flight.origin, flight.destination) == (first.origin, last.destination)
        can_compare_times = whole_leg and self.active
        if flight.cancelled_at is None or (is_rerouted and not can_compare_times):
            return refuse(NEEDS_PERSON)
        notice = flight.departs - flight.cancelled_at
        reduces = bool(self.airline.rights and self.airline.rights.takes_reductions)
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
        leaves_on_a_later_day = today_at(waiting.origin, waiting.leaves) > today_at(
            waiting.origin, planned.departs
        )
        if overnight and not leaves_on_a_later_day:
            return None
        is_cancelled = planned.status == "cancelled"
        delay = planned.leaves - planned.departs  # not the customer's own later choice
        by_law = isinstance(journey, europe.Journey) and (is_cancelled or europe.owes_care(journey, delay))
        by_policy = care and care.after_hours and (is_cancelled or delay >= care.after_hours * HOUR)
        if not (by_law or by_policy):
            return None
        if care is None or by_partner(self.airline, planned):
            return refuse(NEEDS_PERSON)
        source = journey.source("9") if by_law and isinstance(journey, europe.Journey) else None
        amount = ZERO - (care.hotel if overnight else care.meal)
        each = Decision(
            allowed=True, rule="care", amount=amount, currency=self.airline.currency, source=source
        )
        return for_each(each, self.trip.seated)

    def goodwill(self) -> Decision | None:
        terms, booking, legal = self.airline.goodwill, self.trip.booking, self.compensation()
        if not (terms and legal):
            return None
        may_be_compensated = legal.allowed or legal.rule in (NEEDS_PERSON, "not_arrived", "choose_first")
        if may_be_compensated or booking.payout("compensation", self.event):
            return None  # one event is not paid for twice
        if not qualifies_for_goodwill(self.airline, booking, self.tier):
            return None
        last = self.flights[-1]
        if terms.late_minutes is None:
            delayed = bool(self.given_up)
        else:
            late = last.lands - last.arrives
            delayed = last.status == "landed" and late >= dt.timedelta(minutes=terms.late_minutes)
        if not (self.cancelled or delayed):
            return None
        amount = terms.cancelled if self.cancelled else terms.delayed
        each = Decision(allowed=True, rule="goodwill", amount=-amount, currency=self.airline.currency)
        return for_each(each, self.trip.seated) if amount else None


KINDS: dict[Payout, Callable[[Leg], Decision | None]] = {
    "compensation": Leg.compensation,
    "meal": Leg.meal,
    "hotel": Leg.hotel,
    "goodwill": Leg.goodwill,
}


def event_of(journey: int) -> str:
    """The same after any rebooking, split or cancellation of another journey."""
    return {0: "outbound", 1: "return"}.get(journey, f"journey-{journey + 1}")


def remedies(
    airline: Airline, trip: Trip, given_up: Sequence[Flight], *, tier: str, now: dt.datetime
) -> list[tuple[Payout, Decision]]:
    """For the whole party, the legal ones first. `given_up` holds the flights of `booking.disrupted`."""
    trip, booking = _as_bought(trip), trip.booking
    homes = {flight: _journey_of(flight, trip) for flight in given_up}
    legs = [
        Leg(airline, trip, journey, [f for f in given_up if homes[f] == journey.number], tier, now)
        for journey in trip.journeys
    ]
    claims: list[tuple[Payout, str, Decision | None]] = [
        (kind, leg.event, decide(leg)) for kind, decide in KINDS.items() for leg in legs
    ]
    # A payout that is recorded for a journey with no claim may really have been for another journey.
    # A second one of that kind could then pay twice for one event, so a person checks it.
    paid_with_no_claim = {
        kind for kind, event, decision in claims if booking.payout(kind, event) and not decision
    }
    downgrades: list[tuple[Payout, str, Decision | None]] = [
        ("downgrade", f"{leg.event}-{segment.flight}", downgrade(airline, trip, leg.journey, place, now))
        for leg in legs
        for place, segment in enumerate(leg.journey.segments)
        if segment.incident == "downgraded"
    ]
    compensations, others = claims[: len(legs)], claims[len(legs) :]
    found: list[tuple[Payout, Decision]] = []
    if None in homes.values():  # its journey is gone, with its route, its fares and its number
        found.append(("compensation", refuse(NEEDS_PERSON)))
    for kind, event, decision in compensations + downgrades + others:
        if paid := booking.payout(kind, event):
            rule = "already_paid" if paid.amount else "paid_before_split"
            decision = replace(refuse(rule), amount=paid.amount, currency=paid.currency)
        elif decision and decision.allowed and kind in paid_with_no_claim & {"compensation", "goodwill"}:
            decision = refuse(NEEDS_PERSON)
        if decision:
            found.append((kind, replace(decision, event=event)))
    return found


def _as_bought(trip: Trip) -> Trip:
    """The refund of a whole booking must not make its passengers look as if they had paid no fare."""
    if trip.booking.status == "active":
        return trip
    ledger = tuple(entry for entry in trip.booking.ledger if entry.kind != "cancel")
    return Trip(booking=trip.booking.model_copy(update={"ledger": ledger}), flights=trip.flights)


def _journey_of(flight: Flight, trip: Trip) -> int | None:
    """The one that holds the flight, or else shares most of its ends. None if no single journey does."""
    holding = [journey.number for journey in trip.journeys if flight in journey.flights]
    shared_ends = {}
    for journey in trip.journeys:
        origin, destination = journey.ends
        shared_ends[journey.number] = [flight.origin == origin, flight.destination == destination].count(True)
    candidates = holding or [number for number, count in shared_ends.items() if count]
    most = max((shared_ends[number] for number in candidates), default=0)
    best = [number for number in candidates if shared_ends[number] == most]
    return best[0] if len(best) == 1 else None
