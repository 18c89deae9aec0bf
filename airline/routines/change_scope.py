"""The first stages of a change: who moves, to which cabin or fare, and on which journeys."""

from airline.dialogue.outcome import Outcome
from airline.reservations import provides
from airline.routines.change_fields import ChangeFields
from airline.routines.journeys import Direction, JourneyFields, directions_of
from airline.routines.parts import PartJob
from airline.routines.people import some_of
from airline.routines.quoted import BEYOND_PRICE
from airline.routines.upgrades import cabin_and_fare
from airline.rules import Decision, may_change_flights

ANOTHER_DAY_MAY_DO = (
    "no_flights",
    "not_on_sale",
    "no_seats",
    "bad_connection",
    "no_change",
    "unknown_flight",
)


class ChangeScope(PartJob):
    fields: ChangeFields
    cabin: str | None  # None if the cabin stays as it is
    fare: str | None  # likewise
    leg: list[int]  # the journeys whose flights are to be chosen

    def settle_passengers(self) -> Outcome | None:
        moving = some_of(self, self.booking.passengers, self.fields.passengers)
        if isinstance(moving, Outcome):
            return moving
        if len(moving) == len(self.booking.passengers):
            return None
        if self._is_quoted:
            return self.escalate("unsupported")
        return self.split_off(moving) if self.airline.changes.in_part else self.refuse("some_passengers")

    @property
    def _is_quoted(self) -> bool:
        """The reservation system sets its own prices."""
        return provides(self.turn.reservations, "quote")

    def settle_cabin(self) -> Outcome | None:
        if isinstance(wanted := cabin_and_fare(self, self.fields.cabin, self.fields.fare), Outcome):
            return wanted
        self.cabin, self.fare = wanted
        self.values |= {"cabin": self.cabin or self.booking.cabin, "fare": self.fare}
        return None

    def settle_leg(self) -> Outcome | None:
        trip, is_leg_unclear = self.trip, "leg" in self.unclear
        self.leg = []
        if not self._needs_search:
            must_ask = is_leg_unclear and self._may_mix and len(trip.legs) > 1
            return self.ask_leg() if must_ask else None
        eligibility = self._eligibility([])
        if not eligibility.allowed:
            return self._refusal(eligibility)

        to_fly = [n for n in range(len(trip.legs)) if not trip.flights_of(n)[-1].has_left(self.turn.now)]
        named = self._named_legs
        if not named and len(to_fly) == 1:
            named = to_fly
        elif not named and self.disruption and not is_leg_unclear:
            named = [self.disruption.leg]
        elif not named or (is_leg_unclear and len(to_fly) > 1):
            return self.ask_leg(to_fly)
        self.leg = [n for n in named if n in to_fly]

        changes_cabin = self.cabin not in (None, self.booking.cabin)
        if changes_cabin and len(self.leg) < len(trip.legs) and not self._may_mix:
            self.note("cabin_all_flights")
        for leg in self.leg:
            if obstacle := self._obstacle(leg):
                return obstacle
        return None if self.leg else self.refuse("segment_flown")

    @property
    def _needs_search(self) -> bool:
        """False if the whole itinerary is given, or if only the cabin or the fare changes."""
        if self.fields.flights:
            return False
        describes_flights = any(journey.replacing("leg").given() for journey in self.fields.journeys)
        if describes_flights or "date" in self.unclear or "flight" in self.unclear:
            return True
        return not (self.cabin or self.fare)

    def _obstacle(self, leg: int) -> Outcome | None:
        """Why this journey cannot move as asked, whatever flights there are."""
        eligibility = self._eligibility([leg])
        if not eligibility.allowed:
            return self._refusal(eligibility)
        is_place_unknown = "destination" in self.unclear
        allows_other_airports = any(row.other_airports for row in eligibility.rows)
        if (is_place_unknown or self._is_elsewhere(leg)) and not allows_other_airports:
            return self.refuse("route_differs")
        return self.escalate("unsupported") if is_place_unknown else None

    @property
    def _named_legs(self) -> list[int]:
        said = {self.fields.leg, *(journey.leg for journey in self.fields.journeys)}
        return sorted({n for leg in said for n in self.legs_named(leg)})

    @property
    def _may_mix(self) -> bool:
        """One journey may take another fare by itself, and another cabin if the airline allows."""
        return self.airline.changes.mixed_cabins or self.cabin is None

    def _eligibility(self, legs: list[int]) -> Decision:
        tier, reason = self.holder.tier, self.fields.reason or "other"
        ours = may_change_flights(self.airline, self.trip, self.turn.now, tier=tier, reason=reason, legs=legs)
        if self._is_quoted and ours.rule not in BEYOND_PRICE:
            return Decision(allowed=True, rule="quoted")
        return ours

    def _direction(self, leg: int) -> Direction:
        return directions_of(self.trip)[leg]

    def _journey(self, leg: int) -> JourneyFields:
        said = {journey.leg for journey in self.fields.journeys}
        # On a one-way booking, "my return" can only be that flight.
        direction = "return" if len(self.trip.legs) == 1 and said == {"return"} else self._direction(leg)
        return self.fields.journey(direction, is_first=leg == self.leg[0])

    def _is_elsewhere(self, leg: int) -> bool:
        journey, flights = self._journey(leg), self.trip.flights_of(leg)
        ends = ((journey.origin, flights[0].origin), (journey.destination, flights[-1].destination))
        return any(wanted and airport not in wanted for wanted, airport in ends)

    def _refusal(self, decision: Decision) -> Outcome:
        if decision.rule in ANOTHER_DAY_MAY_DO and (self.leg or self.fields.flights):
            leg = self._direction(self.leg[0]) if len(self.leg) == 1 else None
            return self.refuse(decision.rule, then=self.ask("date", leg=leg))
        return self.refusal_of(decision)
