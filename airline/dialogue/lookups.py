"""Tools whose results go back to the model. They change nothing and tell the customer nothing."""

import datetime as dt
from dataclasses import replace
from itertools import product
from typing import Any

from pydantic import ValidationError

from airline.dialogue.fields import Code, Fields, Several
from airline.dialogue.job import decide
from airline.dialogue.records import nearest
from airline.dialogue.state import CustomerRequest
from airline.dialogue.tools import ERROR, Context, Function, parse, request_tools
from airline.dialogue.turn import Turn
from airline.domain.errors import Unsupported, explain
from airline.domain.records import Flight, Trip
from airline.reservations.search import Route, dates_between, find_routes
from airline.swarm import Result

MOST_BOOKINGS, MOST_ROUTES, MOST_AIRPORTS = 30, 40, 4


class Step(Fields):
    tool: str
    arguments: dict[str, Any] = {}  # noqa: RUF012  (pydantic copies it)


def look_up_bookings(context_variables: Context, bookings: Several[Code] | None = None) -> Result:
    """Look-up: these bookings in full, or all, past and cancelled too."""
    turn: Turn = context_variables["turn"]
    trips = [trip for trip in turn.trips if not bookings or trip.booking.code in bookings]
    in_full = {trip.booking.code: trip for trip in nearest(trips, turn.now, MOST_BOOKINGS)}
    lines = [_booking(turn, trip) for trip in in_full.values()]
    if others := [_in_short(trip) for trip in trips if trip.booking.code not in in_full]:
        lines += ["Others, to look up by code:", *others]
    return Result("\n".join(lines) or "None.")


def search_flights(
    context_variables: Context,
    origins: Several[Code],
    destinations: Several[Code],
    date: dt.date,
    last_date: dt.date | None = None,
) -> Result:
    """Look-up: routes between airports, with fares per passenger."""
    turn: Turn = context_variables["turn"]
    dates = dates_between(date, last_date)
    try:
        routes = [
            route
            for origin, destination in product(origins[:MOST_AIRPORTS], destinations[:MOST_AIRPORTS])
            for route in find_routes(turn.reservations, turn.airline.search, origin, destination, dates)
            if all(flight.status == "available" and not flight.has_left(turn.now) for flight in route)
        ]
    except Unsupported:
        routes = []
    lines = [_route(route) for route in sorted(routes, key=len)]
    if len(lines) > MOST_ROUTES:
        lines[MOST_ROUTES:] = [f"{len(lines) - MOST_ROUTES} more; narrow the search."]
    return Result("\n".join(lines) or "None.")


def get_quote(context_variables: Context, steps: Several[Step]) -> Result:
    """Look-up: what these calls of other tools would come to, one after another."""
    turn: Turn = replace(
        context_variables["turn"], language=context_variables["turn"].project.templates.fallback
    )
    lines, tools = [], request_tools(turn.project)
    for step in steps:
        if step.tool not in tools:
            return Result(f"{ERROR}no tool {step.tool[:40]} makes a request.")
        routine, tool = tools[step.tool]
        try:
            fields, _ = parse(routine, {**step.arguments, **tool.implies})
        except ValidationError as error:
            return Result(f"{ERROR}bad fields. {explain(error)}.")
        outcome = decide(turn, CustomerRequest(routine=routine.name, fields=fields.given()))
        lines.append(f"{outcome.kind}: {outcome.text}")
        turn = turn.supposing(outcome.offer.write) if outcome.offer else turn
    return Result("\n".join(lines))


def look_up_articles(context_variables: Context) -> Result:
    """Look-up: the help articles' ids and titles."""
    turn: Turn = context_variables["turn"]
    articles = turn.project.articles(turn.airline.articles, turn.language) if turn.airline.articles else {}
    return Result("\n".join(f"{name}: {article.title}" for name, article in articles.items()) or "None.")


LOOK_UPS: list[Function] = [look_up_bookings, search_flights, get_quote, look_up_articles]


def _booking(turn: Turn, trip: Trip) -> str:
    booking = trip.booking
    names = [
        f"{p.first_name} {p.last_name}" + (f" {p.born}" if p.born and turn.customer else "")
        for p in booking.passengers
    ]
    paid = [f"{e.kind} {e.amount} {e.method if turn.customer else e.form}" for e in booking.ledger]
    flights = [
        " ".join(filter(None, [_flight(f), f.status, s.cabin, s.fare, f"at {s.price}"]))
        for f, s in zip(trip.flights, booking.segments, strict=True)
    ]
    extras = "".join(f" {kind} x{n} for {name} on {first.number}." for kind, name, first, n in trip.extras())
    return (
        f"{booking.code} {booking.status}, {booking.cabin}, fare {booking.fare}, "
        f"booked {booking.booked_at:%Y-%m-%d %H:%M}, "
        f"{'insured' if booking.insured else 'not insured'}, {booking.bags} bags. {', '.join(names)}. "
        f"{'; '.join(flights)}. In {booking.currency}: {'; '.join(paid)}.{extras}"
    )


def _in_short(trip: Trip) -> str:
    """Enough to tell which booking a customer means."""
    journeys = [f"{journey.flights[0].date} {'-'.join(journey.ends)}" for journey in trip.journeys]
    return f"{trip.booking.code} {trip.booking.status} {', '.join(journeys)}"


def _flight(flight: Flight) -> str:
    leaves, lands = flight.local_departure, flight.local_arrival
    days = (lands.date() - leaves.date()).days
    times = f"{leaves:%H:%M}-{lands:%H:%M}" + (f"{days:+}" if days else "")
    return f"{flight.number} {flight.date} {flight.origin}-{flight.destination} {times}"


def _route(route: Route) -> str:
    """With the fare and the seats of each cabin that all of its flights have."""
    cabins = [cabin for cabin in route[0].fares if all(cabin in flight.fares for flight in route)]
    fares = [
        f"{cabin} {sum(f.fares[cabin].price for f in route)} x{min(f.fares[cabin].seats for f in route)}"
        for cabin in cabins
    ]
    total = "in all " if len(route) > 1 else ""
    return f"{' + '.join(map(_flight, route))} ({total}{', '.join(fares)})"
