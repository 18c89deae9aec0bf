"""Flights, with their prices and free seats."""

import datetime as dt
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AwareDatetime, Field, StringConstraints

from airline.domain.airports import airport
from airline.domain.money import ZERO, Amount
from airline.domain.records.base import Record

STOPOVER = dt.timedelta(hours=24)  # a longer stay ends a journey
AirportCode = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, pattern="^[A-Za-z]{3}$")]


class FlightKey(NamedTuple):
    flight: str
    date: dt.date


class Fare(Record):
    price: Amount = Field(ge=0)  # for an adult, taxes included
    seats: int = Field(ge=0)
    taxes: Amount = Field(default=ZERO, ge=0)
    currency: str | None = None  # if not the airline's
    allotted: int | None = None  # `seats` as last imported, which tells how many the desk has sold since


class Flight(Record):
    number: str
    date: dt.date  # the timetable's, which may differ from the day at the airport
    origin: AirportCode
    destination: AirportCode
    departs: AwareDatetime
    arrives: AwareDatetime
    status: Literal["available", "on_time", "delayed", "flying", "landed", "cancelled"] = "available"
    expected_departure: AwareDatetime | None = None  # estimated, then actual
    expected_arrival: AwareDatetime | None = None
    fares: dict[str, Fare] = Field(default_factory=dict)  # by cabin
    taken: tuple[str, ...] = ()  # seats, such as 14C
    cancelled_at: AwareDatetime | None = None  # when passengers were told
    extraordinary: bool | None = None  # the cause of a disruption was beyond the airline; None if not known
    local_times: bool = True  # False for a timetable that gives every time in one zone
    carrier: str = ""  # the code of the airline that operates it, if that is another

    @property
    def leaves(self) -> dt.datetime:
        return self.expected_departure or self.departs

    @property
    def lands(self) -> dt.datetime:
        return self.expected_arrival or self.arrives + (self.leaves - self.departs)

    @property
    def key(self) -> FlightKey:
        return FlightKey(self.number, self.date)

    @property
    def local_departure(self) -> dt.datetime:
        return self.clock_at(self.origin, self.departs)

    @property
    def local_arrival(self) -> dt.datetime:
        return self.clock_at(self.destination, self.arrives)

    def clock_at(self, code: str, moment: dt.datetime) -> dt.datetime:
        zone = airport(code).zone if self.local_times else None
        return moment.astimezone(zone or self.departs.tzinfo)

    def __hash__(self) -> int:
        return hash((self.number, self.date))

    def has_left(self, now: dt.datetime) -> bool:
        """The clock counts as well as the status, which a reservation system may update late."""
        if self.status == "cancelled":
            return False
        return self.status in ("flying", "landed") or self.leaves <= now


def route_of(flights: Sequence[Flight]) -> dict[str, Any]:
    """A booking's `origin`, `destination` and `round_trip`. A round trip goes to where it stays away longest."""
    round_trip = len(flights) > 1 and flights[-1].destination == flights[0].origin
    last = flights[-1]
    if round_trip:
        away = [pair for pair in pairwise(flights) if pair[0].destination != flights[0].origin]
        last, _ = max(away or pairwise(flights), key=lambda pair: pair[1].departs - pair[0].arrives)
    return {"origin": flights[0].origin, "destination": last.destination, "round_trip": round_trip}


def ends_journey(first: Flight, second: Flight) -> bool:
    return first.destination != second.origin or second.departs - first.arrives > STOPOVER
