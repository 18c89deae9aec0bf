"""What a customer wants of each direction of a trip, be it a new one or one that changes."""

import datetime as dt
from typing import Any, Literal, Self, get_args

from pydantic import Field

from airline.dialogue.fields import Code, Fields, Several
from airline.domain.errors import Unsupported
from airline.domain.records import Trip

# The journeys between the first and the last of a multi-city trip go by their numbers.
Direction = Literal["outbound", "return", "2", "3", "4"]
Leg = Literal[Direction, "both"]
DIRECTIONS: tuple[Direction, ...] = ("outbound", "return")
MOST_JOURNEYS = len(get_args(Direction))
_DAYS = {"date", "last_date", "days_later"}
_FLIGHT = {"numbers", "leave_at", "leave_after", "leave_before", "arrive_by", "same_time"}


def directions_of(trip: Trip) -> list[Direction]:
    count, between = len(trip.legs), get_args(Direction)[2:]
    if count > MOST_JOURNEYS:
        raise Unsupported("a trip of so many journeys")
    return ["outbound", *between[: count - 2], "return"] if count > 1 else ["outbound"]


class JourneyFields(Fields):
    leg: Direction | None = None
    origin: Several[Code] = Field(default_factory=list, description="Airport codes")
    destination: Several[Code] = Field(default_factory=list)
    date: dt.date | None = None
    last_date: dt.date | None = Field(default=None, description="For a range")
    days_later: int | None = Field(default=None, ge=-999, le=999, description="Than booked")
    leave_at: Several[dt.time] = Field(default_factory=list)
    leave_after: dt.time | None = None
    leave_before: dt.time | None = None
    arrive_by: dt.time | None = None
    same_time: bool = False
    numbers: Several[Code] = Field(default_factory=list, description="Of its flights")
    nonstop: bool = False
    avoid: Several[Code] = Field(default_factory=list)
    prefer: Literal["cheapest", "fastest", "earliest", "latest", "earlier", "later"] | None = None

    def then(self, later: Self) -> Self:
        """A new day keeps the flight, and a new description of the flight keeps the day."""
        named, stale = later.model_fields_set, set[str]()
        if named & _DAYS:
            stale |= _DAYS
        if named & _FLIGHT:
            stale |= _FLIGHT | {"prefer"}
        if named & {"prefer", "nonstop", "avoid", "origin", "destination"}:
            stale |= {"numbers"}
        if later.prefer in ("earliest", "latest", "earlier", "later"):
            stale |= {"leave_at", "same_time"}  # or there would be nothing left to prefer
        if "numbers" in named:
            stale |= {"nonstop", "avoid"}
        return self.replacing(*stale, **later.given())

    @property
    def has_day(self) -> bool:
        return self.date is not None or self.days_later is not None

    @property
    def describes_flight(self) -> bool:
        return any(getattr(self, name) for name in (*_FLIGHT, "nonstop", "avoid", "prefer"))


class NamedFlight(Fields):
    flight: Code
    date: dt.date


class TripFields(Fields):
    journeys: Several[JourneyFields] = Field(
        default_factory=list, description="One for each direction, with what was said of it"
    )
    flights: Several[NamedFlight] = Field(default_factory=list, description="Or the whole itinerary")

    def then(self, later: Self) -> Self:
        changes: dict[str, Any] = later.given()
        if later.flights:
            return self.replacing("journeys", **changes)
        if not later.journeys:
            return self.replacing(**changes)
        by_leg = {journey.leg: journey for journey in self.journeys}
        for position, journey in enumerate(later.journeys[:MOST_JOURNEYS]):
            leg = journey.leg
            if leg is None and len(later.journeys) > 1:
                leg = "outbound" if position == 0 else "return"
            elif leg is None:  # it is about the first direction that has been spoken of, if any
                leg = next(filter(None, by_leg), None)
            by_leg[leg] = by_leg.get(leg, JourneyFields()).then(journey).replacing(leg=leg)
        return self.replacing("flights", **changes | {"journeys": [j.given() for j in by_leg.values()]})

    def named(self) -> set[str]:
        named = super().named() | {name for journey in self.journeys for name in journey.model_fields_set}
        if self.flights or named & _DAYS:
            named.add("date")
        if self.flights or named & _FLIGHT:
            named.add("flight")
        named.discard("leg")  # a journey's own `leg` does not say which of them move
        if self.flights or "leg" in self.model_fields_set:
            named.add("leg")
        return named

    def journey(self, leg: Direction, *, is_first: bool) -> JourneyFields:
        """What was said with no direction holds for each, but a date or a flight only for the first."""
        by_leg = {journey.leg: journey for journey in self.journeys}
        shared = by_leg.get(None, JourneyFields())
        if not is_first:
            shared = shared.replacing("date", "last_date", "numbers", "origin", "destination")
        return shared.then(by_leg.get(leg, JourneyFields()))
