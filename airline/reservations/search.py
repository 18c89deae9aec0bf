"""Find direct and one-stop routes in the timetable."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from functools import cache

from airline.domain.airline import Search
from airline.domain.records import Flight, FlightKey
from airline.reservations.protocol import Reservations

Route = tuple[Flight, ...]
DAY = dt.timedelta(days=1)
MOST_DAYS = 14  # in one search


def dates_between(first: dt.date, last: dt.date | None) -> list[dt.date]:
    if first.year == dt.MAXYEAR:  # adding days could overflow
        return []
    days = (last - first).days + 1 if last and last > first else 1
    return [first + step * DAY for step in range(min(days, MOST_DAYS))]


def find_routes(
    reservations: Reservations, limits: Search, origin: str, destination: str, dates: Sequence[dt.date]
) -> Iterator[Route]:
    departures = cache(reservations.departures)
    shortest = dt.timedelta(minutes=limits.min_connection_minutes)
    longest = dt.timedelta(hours=limits.max_connection_hours)
    for date in dates:
        for first in departures(origin, date):
            if first.destination == destination:
                yield (first,)
            elif first.status == "available":
                onward = (*departures(first.destination, date), *departures(first.destination, date + DAY))
                for second in onward:
                    if (
                        second.destination == destination
                        and shortest <= second.departs - first.arrives <= longest
                    ):
                        yield first, second


def is_number(said: str, flight: str) -> bool:
    """ "123" is HAT123, and "DA1919" is 1919."""
    said_prefix, own_prefix = said.rstrip("0123456789"), flight.rstrip("0123456789")
    if said_prefix and own_prefix and said_prefix != own_prefix:
        return False
    return said.removeprefix(said_prefix).lstrip("0") == flight.removeprefix(own_prefix).lstrip("0")


def numbered(
    reservations: Reservations, number: str, dates: Sequence[dt.date], like: Sequence[Flight]
) -> list[Flight]:
    """The flight on each of these days, however its number is written: `like` shows that "23" may be HAT023."""
    digits = re.sub(r"^\D+", "", number)
    carriers = {flight.number.rstrip("0123456789") for flight in like} | {""}
    spellings = {number, *(carrier + padded for carrier in carriers for padded in (digits, digits.zfill(3)))}
    found = reservations.flights({FlightKey(name, date) for name in spellings for date in dates})
    return sorted((f for f in found if is_number(number, f.number)), key=lambda flight: flight.departs)
