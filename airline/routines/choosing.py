"""Choose the days and then the route of one direction, or ask."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal

from airline.dialogue.drawing import flight_card
from airline.dialogue.job import Job
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.records import Flight
from airline.reservations.search import DAY, Route, dates_between, find_routes, is_number, numbered
from airline.routines.journeys import Direction, JourneyFields, NamedFlight

FAR = 1000 * DAY  # nothing is on sale so far ahead
MOST_AIRPORTS = 4  # that are searched for one end of a journey
Prices = Mapping[Route, Decimal]
_BEST: dict[str, Callable[[Route, Decimal], float | Decimal]] = {
    "earliest": lambda route, price: route[0].departs.timestamp(),
    "latest": lambda route, price: -route[0].departs.timestamp(),
    "fastest": lambda route, price: (route[-1].arrives - route[0].departs).total_seconds(),
    "cheapest": lambda route, price: price,
}


def ask_date(job: Job, leg: Direction | None, today: dt.date) -> Outcome:
    """With the days that the customer may have meant, if the reader found any."""
    dates = set()
    for written in job.unclear.get("date", ()):
        with suppress(ValueError):
            dates.add(dt.date.fromisoformat(written))
    options = [
        Option(
            label=job.word("day", date=date), fields={"journeys": [{"leg": leg, "date": date.isoformat()}]}
        )
        for date in sorted(dates)
        if date >= today
    ]
    return job.ask("date", options, reply="ask_which_date" if options else None, leg=leg)


def days_of(journey: JourneyFields, booked: dt.date, today: dt.date) -> list[dt.date]:
    """The days that were asked for and can still be flown."""
    first = journey.date or booked + (journey.days_later or 0) * DAY
    return [date for date in dates_between(first, journey.last_date) if today <= date < today + FAR]


def refuse_date(job: Job, leg: Direction) -> Outcome:
    """None of the days that were named can still be flown."""
    return job.refuse("bad_date", then=job.ask("date", leg=leg))


def routes_between(job: Job, ends: Iterable[tuple[str, str]], dates: Sequence[dt.date]) -> list[Route]:
    """`ends` are pairs of an origin and a destination."""
    reservations, search = job.turn.reservations, job.airline.search
    return [route for pair in ends for route in find_routes(reservations, search, *pair, dates)]


def schedule_of(flights: Route) -> tuple[str, ...]:
    """For an offer's terms: if any of these times changes, it is no longer the same deal."""
    return tuple(f"{flight.departs.isoformat()} {flight.arrives.isoformat()}" for flight in flights)


def look_up(job: Job, named: Sequence[NamedFlight]) -> Route | None:
    found = [numbered(job.turn.reservations, one.flight, [one.date], _own_flights(job)) for one in named]
    return tuple(days[0] for days in found) if all(found) else None


def chain(job: Job, numbers: Sequence[str], date: dt.date) -> Route:
    """These flights one after another, starting on that day. Empty if the timetable has no such thing."""
    route: list[Flight] = []
    for number in numbers:
        dates = [route[-1].date, route[-1].date + DAY] if route else [date]
        days = numbered(job.turn.reservations, number, dates, _own_flights(job))
        onward = [flight for flight in days if not route or flight.departs >= route[-1].arrives]
        if not onward:
            return ()
        route.append(onward[0])
    return tuple(route)


def _own_flights(job: Job) -> list[Flight]:
    return [flight for trip in job.turn.trips for flight in trip.flights]


def choose_route(
    job: Job,
    leg: Direction,
    journey: JourneyFields,
    prices: Prices,
    booked: Flight | None,
    *,
    must_ask: Callable[[Route], bool],
) -> Route | Outcome:
    """The only route that fits what was said. `booked` is the flight that it replaces.

    Even the only route is put as a question if `must_ask` holds for it.
    """
    ranked = sorted(prices, key=lambda route: (len(route), _distance(route, journey, booked), prices[route]))
    fitting = [route for route in ranked if _fits(route, journey, booked)]
    fitting = [route for route in fitting if len(route) == len(journey.numbers)] or fitting
    if fitting and (measure := _BEST.get(journey.prefer or "")):
        fitting = [min(fitting, key=lambda route: measure(route, prices[route]))]
    if len(fitting) == 1 and not (must_ask(fitting[0]) or "flight" in job.unclear):
        return fitting[0]
    options = route_options(job, leg, fitting or ranked, prices)
    question = job.ask("flight", options, leg=leg, flight=ranked[0][0])
    return question if fitting else job.refuse("no_match", then=question)


def route_options(job: Job, leg: Direction, ranked: Sequence[Route], prices: Prices) -> list[Option]:
    """The best of each day in turn, and always the cheapest."""
    seen, round_of = Counter[dt.date](), {}
    for route in ranked:
        round_of[route] = seen[route[0].date]
        seen[route[0].date] += 1
    most = min(job.airline.search.options, job.turn.most_options)
    shown = sorted(round_of, key=lambda route: round_of[route])[:most]
    cheapest = min(ranked, key=prices.__getitem__)
    if prices[cheapest] < min(prices[route] for route in shown):
        shown[-1] = cheapest
    return [
        Option(
            label=job.word("route_option", route=route, price=prices[route]),
            card=flight_card(job.turn, route, prices[route], job.values["currency"]),
            fields={
                "journeys": [{"leg": leg, "date": str(route[0].date), "numbers": [f.number for f in route]}]
            },
        )
        for route in sorted(shown, key=lambda route: route[0].departs)
    ]


def _fits(route: Route, journey: JourneyFields, booked: Flight | None) -> bool:
    stops = {flight.destination for flight in route[:-1]}
    return (
        _leaves_in_time(route[0], journey, booked)
        and _arrives_in_time(route, journey)
        and not (journey.nonstop and stops)
        and stops.isdisjoint(journey.avoid)
        and all(any(is_number(number, flight.number) for flight in route) for number in journey.numbers)
    )


def _leaves_in_time(flight: Flight, journey: JourneyFields, booked: Flight | None) -> bool:
    leaves, after, before = flight.local_departure, _naive(journey.leave_after), _naive(journey.leave_before)
    if journey.last_date and after and before and after > before:
        # "From Saturday 6pm to Sunday 9am" is one stretch of time, and not so many hours of each day.
        after = after if flight.date == journey.date else None
        before = before if flight.date == journey.last_date else None
    if (after and leaves.time() < after) or (before and leaves.time() > before):
        return False
    if journey.leave_at and leaves.time() not in map(_naive, journey.leave_at):
        return False
    if booked is None:
        return True
    was = booked.local_departure
    # With a date, "earlier" is about the time of day; without one, about the booked flight.
    shift = (leaves.replace(was.year, was.month, was.day) if journey.has_day else leaves) - was
    if journey.prefer == "earlier" and shift >= dt.timedelta(0):
        return False
    if journey.prefer == "later" and shift <= dt.timedelta(0):
        return False
    return not journey.same_time or leaves.time() == was.time()


def _arrives_in_time(route: Route, journey: JourneyFields) -> bool:
    lands, limit = route[-1].local_arrival, _naive(journey.arrive_by)
    return limit is None or (lands.date() <= (journey.last_date or route[0].date) and lands.time() <= limit)


def _naive(time: dt.time | None) -> dt.time | None:
    """Times are the airport's, whatever zone a model adds."""
    return time.replace(tzinfo=None) if time is not None else None


def _distance(route: Route, journey: JourneyFields, booked: Flight | None) -> int:
    """In minutes, from the wished or the booked time of day."""
    wished = list(journey.leave_at)
    if bound := journey.leave_after or journey.leave_before:
        wished.append(bound)
    if booked and not wished:
        wished.append(booked.local_departure.time())
    leaves = route[0].local_departure
    return min((abs((leaves.hour - t.hour) * 60 + leaves.minute - t.minute) for t in wished), default=0)


def spliced(booked: Route, named: Route) -> Route | None:
    """Named flights replace the booked ones between their two airports, if the rest still connects."""
    origins, destinations = [f.origin for f in booked], [f.destination for f in booked]
    if named[0].origin not in origins or named[-1].destination not in destinations:
        return None
    before = booked[: origins.index(named[0].origin)]
    after = booked[destinations.index(named[-1].destination) + 1 :]
    if after and after[0].departs < named[-1].arrives:
        return None
    return before + named + after
