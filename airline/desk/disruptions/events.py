"""Record a cancellation or a delay on its flights."""

import datetime as dt
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from airline.desk.desk import Desk
from airline.desk.disruptions.told import note_reinstated
from airline.domain.airports import airport
from airline.domain.errors import Conflict, DeskError, NotFound
from airline.domain.records import AirportCode, Flight, FlightKey, Record
from airline.reservations import provides
from airline.reservations.search import DAY, dates_between
from airline.reservations.sql import SqlReservations

LONGEST_WINDOW = 7 * DAY
Number = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, pattern=r"^[\w-]{1,20}$")]


class Event(Record):
    """One flight, or all that leave or reach an airport in a window."""

    flight: Number | None = None
    date: dt.date | None = None
    airport: AirportCode | None = None
    start: dt.datetime | None = Field(default=None, description="With no zone, the airport's time")
    end: dt.datetime | None = None
    cancelled: bool = False
    delayed: int | None = Field(default=None, gt=0, le=7 * 24 * 60, description="Minutes after the timetable")
    cause: Literal["airline", "extraordinary"] | None = Field(
        default=None, description="Within the airline's control, or beyond it as weather is"
    )

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if self.cancelled == bool(self.delayed):
            raise ValueError("say either that it is cancelled, or by how many minutes it is delayed")
        flight, window = (self.flight, self.date), (self.airport, self.start, self.end)
        is_one_flight = all(flight) and not any(window)
        is_window = all(window) and not any(flight)
        if not (is_one_flight or is_window):
            raise ValueError("give a flight and its date, or else an airport with a start and an end")
        if any(day and not 2000 <= day.year < 3000 for day in (self.date, self.start, self.end)):
            raise ValueError("that year is not in the timetable")
        return self


def record(desk: Desk, event: Event) -> list[Flight]:
    """Returns the flights. An airline's own system is not written to, so it must show the event already."""
    system, now = desk.reservations, desk.clock()
    if not provides(system, "bookings_on"):
        raise DeskError("The reservation adapter has no method bookings_on, so nobody can be told")
    flights = _in_window(desk, event) if event.airport else [_named(desk, event)]
    note_reinstated(desk.store.database, system, now)  # first, since this event may cancel the flight again
    if isinstance(system, SqlReservations):
        return system.revise([flight.key for flight in flights], lambda flight: _after(flight, event, now))
    for flight in flights:
        shown = _after(flight, event, now)
        if (shown.leaves, shown.status == "cancelled") != (flight.leaves, flight.status == "cancelled"):
            raise Conflict(
                f"Your reservation system does not show that for flight {flight.number}: record it there first"
            )
    return flights


def _named(desk: Desk, event: Event) -> Flight:
    assert event.flight and event.date
    flight = next(iter(desk.reservations.flights({FlightKey(event.flight, event.date)})), None)
    if flight is None:
        raise NotFound(f"There is no flight {event.flight} on {event.date}")
    if not _can_happen_to(flight, event):
        raise Conflict(f"Flight {flight.number} on {flight.date} is recorded as {flight.status} already")
    return flight


def _can_happen_to(flight: Flight, event: Event) -> bool:
    """A cancelled flight cannot be delayed. It can be cancelled again, to tell those who were missed."""
    if flight.status == "cancelled":
        return event.cancelled
    return flight.status not in ("flying", "landed")


def _in_window(desk: Desk, event: Event) -> list[Flight]:
    assert event.airport and event.start and event.end
    code, system = event.airport, desk.reservations
    zone = airport(code).zone or dt.UTC
    start, end = (time if time.tzinfo else time.replace(tzinfo=zone) for time in (event.start, event.end))
    if not start < end <= start + LONGEST_WINDOW:
        raise DeskError(f"The window must end after it starts, and within {LONGEST_WINDOW.days} days")
    if not provides(system, "departures"):
        raise DeskError("The reservation adapter has no method departures, so name each flight")
    # A flight is filed under the day that it leaves, which may be well before it arrives.
    days = dates_between(start.date() - 2 * DAY, end.date() + DAY)
    found = [f for day in days for f in system.departures(code, day) if start <= f.departs <= end]
    if isinstance(system, SqlReservations):
        found += [f for day in days for f in system.arrivals(code, day) if start <= f.arrives <= end]
    if not (found := [flight for flight in found if _can_happen_to(flight, event)]):
        raise NotFound(f"No flight is still to leave or reach {code} in that window")
    return found


def _after(flight: Flight, event: Event, now: dt.datetime) -> Flight:
    changes: dict[str, object] = {"extraordinary": event.cause == "extraordinary"} if event.cause else {}
    if event.delayed:
        late = dt.timedelta(minutes=event.delayed)
        changes |= {"expected_departure": flight.departs + late, "expected_arrival": flight.arrives + late}
    elif flight.status != "cancelled" or flight.cancelled_at is None:
        changes["cancelled_at"] = now
    return flight.model_copy(update=changes | {"status": "delayed" if event.delayed else "cancelled"})
