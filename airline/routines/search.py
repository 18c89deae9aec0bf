"""Find direct and one-stop itineraries, and narrow them to a wish."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache

from airline.dialogue.job import Job
from airline.dialogue.resolver import is_number
from airline.dialogue.state import Option
from airline.domain.airline import Search
from airline.domain.records import Flight
from airline.language.dates import clock_time
from airline.reservations import Reservations
from airline.routines.wishes import Wish

Route = tuple[Flight, ...]
DAY = dt.timedelta(days=1)
FAR = 1000 * DAY  # nothing is on sale so far ahead
_BEST: dict[str, Callable[[Route, Decimal], float | Decimal]] = {
    "earliest": lambda route, price: route[0].departs.timestamp(),
    "latest": lambda route, price: -route[0].departs.timestamp(),
    "fastest": lambda route, price: (route[-1].arrives - route[0].departs).total_seconds(),
    "cheapest": lambda route, price: price,
}


def find_routes(
    reservations: Reservations, limits: Search, origin: str, destination: str, dates: Sequence[dt.date]
) -> Iterator[Route]:
    departures = cache(reservations.departures)
    shortest, longest = (
        dt.timedelta(minutes=limits.min_connection_minutes),
        dt.timedelta(hours=limits.max_connection_hours),
    )
    for date in dates:
        for first in departures(origin, date):
            if first.destination == destination:
                yield (first,)
            elif first.status == "available":
                for second in (
                    *departures(first.destination, date),
                    *departures(first.destination, date + DAY),
                ):
                    if (
                        second.destination == destination
                        and shortest <= second.departs - first.arrives <= longest
                    ):
                        yield first, second


def narrow(ranked: list[Route], prices: Mapping[Route, Decimal], wish: Wish, booked: Flight) -> list[Route]:
    if wish.picked:
        return [route for route in ranked if [flight.key for flight in route] == wish.picked]
    fitting = [route for route in ranked if _fits(route, wish, booked)]
    for quality in sorted(wish.qualities & _BEST.keys()):
        fitting = sorted(fitting, key=lambda route: _BEST[quality](route, prices[route]))[:1]
    return fitting


def route_options(job: Job, ranked: list[Route], prices: Mapping[Route, Decimal]) -> list[Option]:
    """The best of each day in turn, and always the cheapest."""
    hours = {route: route[-1].arrives - route[0].departs for route in ranked}
    cheapest, longest = min(ranked, key=prices.__getitem__), min(hours.values()) * 4
    seen: Counter[dt.date] = Counter()
    turn_of = {}
    for route in ranked:
        if route is cheapest or hours[route] < longest:
            turn_of[route] = seen[route[0].date]
            seen[route[0].date] += 1
    shown = sorted(turn_of, key=turn_of.__getitem__)[: min(job.airline.search.options, job.turn.most_options)]
    if prices[cheapest] < min(prices[route] for route in shown):
        shown[-1] = cheapest
    return [
        Option(
            value=" ".join(f"{f.number}@{f.date}" for f in route),
            label=job.word("route_option", route=route, price=prices[route]),
        )
        for route in sorted(shown, key=lambda route: route[0].departs)
    ]


def _fits(route: Route, wish: Wish, booked: Flight) -> bool:
    leaves, was = route[0].local_departure, booked.local_departure
    hours = (
        clock_time(was.hour, was.minute, "am" if was.hour < 12 else "pm")
        if "same_time" in wish.qualities
        else wish.hours
    )
    # With a date, "earlier" is about the time of day; without one, about the booked flight.
    later, earlier = (
        (leaves.time() > was.time(), leaves.time() < was.time())
        if wish.dates
        else (leaves > was, leaves < was)
    )
    return (
        (hours is None or leaves in hours)
        and {1: later, -1: earlier, 0: True}[wish.direction]
        and ("nonstop" not in wish.qualities or len(route) == 1)
        and (not wish.via or any(flight.destination in wish.via for flight in route))
        and all(any(is_number(number, flight.number) for flight in route) for number in wish.including)
    )


def closeness(route: Route, wish: Wish, booked: Flight) -> tuple[int, float]:
    """Fewest stops first, then nearest to the wished or booked time of day."""
    leaves, was = route[0].local_departure, booked.local_departure
    if wish.direction and not wish.dates:
        return len(route), abs((leaves - was).total_seconds())
    minutes = abs((leaves.hour - was.hour) * 60 + leaves.minute - was.minute)
    return len(route), wish.hours.distance(leaves) if wish.hours else minutes
