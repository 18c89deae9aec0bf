"""The arguments of a change."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from airline.domain.records import Flight, Trip
from airline.reader.arguments import Arguments
from airline.reader.bookings import describes, upcoming_trips
from airline.reader.cabins import read_cabin
from airline.reader.cancellations import is_bereavement
from airline.reader.days import day_of, read_day
from airline.reader.flights import read_flight
from airline.reader.legs import read_leg
from airline.reader.party import read_passengers
from airline.reader.passage import Clause, Passage
from airline.reader.payments import read_payment
from airline.reader.products import read_fare
from airline.routines.journeys import DIRECTIONS, MOST_JOURNEYS, directions_of


def read_change(given: Arguments) -> None:
    passage = given.passage
    # "Move my husband to Friday", but not "my husband is ill, so move it to Friday".
    is_for_some = any(
        clause.has("relative", "me") and clause.has("about", "cabin_step") for clause in passage.clauses
    )
    read_passengers(given, doubted_by=("relative", "me") if is_for_some and not passage.has("we") else ())
    read_cabin(given, {trip.booking.cabin for trip in given.trips})
    read_fare(given)
    if is_bereavement(given):
        given.fields["reason"] = "bereavement"
    read_payment(given)
    if given.asked not in ("passengers", "payment", "cabin"):
        _read_journeys(given)


def _read_journeys(given: Arguments) -> None:
    passage, asked_leg = given.passage, given.question.leg if given.question else None
    halves = _halves(given) if any(len(trip.legs) > 1 for trip in given.trips) else None
    if given.asked == "leg" and not halves and (moved := _only_half_moved(given)):
        given.fields |= {"leg": moved, "journeys": [_journey(given, _by_direction(passage)[moved], moved)]}
        return
    leg = "both" if halves or _shifts_both(given) else read_leg(given, moving=True)
    if leg and not passage.has("also") and (given.asked == "leg" or not asked_leg):
        given.fields["leg"] = leg
    if given.asked == "leg" and leg and given.earlier.get("journeys") and not _names_a_new_day(given, leg):
        return  # "the March 11 flight" names a direction, and no new day
    if halves:
        journeys = [_journey(given, half, direction) for direction, half in halves.items()]
    else:
        journeys = [_journey(given, passage, None if leg == "both" else leg or asked_leg)]
    if journeys := [journey for journey in journeys if journey.keys() - {"leg"}]:
        given.fields["journeys"] = journeys


def _halves(given: Arguments) -> Mapping[str, Passage] | None:
    """ "The outbound to the 12th and the return to the 17th": each direction, with a day or a flight of its own."""
    halves = _by_direction(given.passage)
    is_each_moved = all(_is_moved(given, half, n) for n, half in enumerate(halves.values()))
    return halves if is_each_moved else None


def _only_half_moved(given: Arguments) -> str | None:
    """ "Both in business, with the outbound on the 12th and the return still on the 15th"."""
    halves = _by_direction(given.passage)
    moved = [leg for n, (leg, half) in enumerate(halves.items()) if _is_moved(given, half, n)]
    if len(moved) != 1 or not all(half.has_value("leg", leg) for leg, half in halves.items()):
        return None
    ((leg, other),) = [(leg, half) for leg, half in halves.items() if leg not in moved]
    days, booked = other.find("day", "ordinal"), _next_flights(given, leg)
    is_as_booked = days and all(describes(day, booked, given.turn.now) for day in days)
    return (
        moved[0] if is_as_booked and not other.mentions("time", "quality", "direction", "negation") else None
    )


def _names_a_new_day(given: Arguments, leg: str) -> bool:
    """ "The return, on March 17"."""
    if leg == "both" or not given.passage.has_value("leg", leg):
        return False
    booked = [flight for trip in given.trips for flight in _flights_of(trip, leg)]
    return any(not describes(day, booked, given.turn.now) for day in given.passage.wished("day"))


def _flights_of(trip: Trip, leg: str) -> Sequence[Flight]:
    return trip.flights_of(0 if leg == "outbound" else len(trip.legs) - 1)


def _by_direction(passage: Passage) -> dict[str, Passage]:
    runs: dict[str | None, list[Clause]] = {}
    direction = None
    for clause in passage.clauses:
        named = set(clause.values("leg")) - {"both"} or _heading(clause)
        direction = named.pop() if len(named) == 1 else direction
        runs.setdefault(direction, []).append(clause)
    if "outbound" not in runs and None in runs:
        runs["outbound"] = runs.pop(None)
    return {leg: passage.part(runs.get(leg, [])) for leg in DIRECTIONS}


def _heading(clause: Clause) -> set[str]:
    """ "Out on the 18th", "back on the 22nd"."""
    is_bare = clause.has("day", "ordinal") and clause.only("heading_for", "day", "ordinal", "time")
    return set(clause.values("heading_for")) if is_bare else set()


def _shifts_both(given: Arguments) -> bool:
    """ "Move the outbound and the return a day later"."""
    if not any(len(trip.legs) == 2 for trip in given.trips):
        return False
    for first, second in pairwise(given.passage.clauses):
        names_each = {*first.values("leg"), *second.values("leg")} == {"outbound", "return"}
        is_list = second.is_joined and first.tokens[-1].has("leg") and not second.has("about", "go")
        if names_each and is_list and any(day.from_booked for day in second.values("day")):
            return True
    return False


def _is_moved(given: Arguments, half: Passage, journey: int) -> bool:
    """ "To the 17th", "on flight 415", "leave a day later", or an unbooked day: "March 17 for the return"."""
    if any(token.role == "to" or token.has("flight") for token in half.wished("day", "ordinal", "flight")):
        return True
    shifted = [half.clause_of(token) for token in half.wished("day") if day_of(token).from_booked]
    if any(clause.has("go", "leg") for clause in shifted):  # not "the meeting is a day later"
        return True
    booked = [flight for trip in given.trips if len(trip.legs) == 2 for flight in trip.flights_of(journey)]
    is_named = half.has("leg") or any(map(_heading, half.clauses))
    days = half.wished("day", "ordinal") if is_named and booked else []
    return len(days) == 1 and not describes(days[0], booked, given.turn.now)


def _journey(given: Arguments, passage: Passage, leg: str | None) -> dict[str, Any]:
    booked = _next_flights(given, leg or given.earlier.get("leg"))
    day = read_day(given, passage, booked)
    flights = [flight for trip in given.trips for flight in trip.flights]
    has_new_day = bool(day) or "date" in given.unclear
    flight = read_flight(given, passage, flights, has_new_day=has_new_day)
    # A new time is on the booked day only if no word that is unknown may have named another.
    is_same_day = passage.mentions("day", "ordinal") or given.earlier.get("journeys") or given.question
    if flight and not (has_new_day or is_same_day) and passage.unknown:
        given.doubt("date", [flight.date for flight in booked])
    return {"leg": leg} | day | flight | _other_airport(given, passage)


def _next_flights(given: Arguments, leg: str | None) -> list[Flight]:
    """Of each journey that may be meant, the first flight that has not left."""
    flights = []
    for trip in given.trips:
        is_narrowed = leg not in (None, "both") and 1 < len(trip.legs) <= MOST_JOURNEYS
        for n in range(len(trip.legs)):
            if not is_narrowed or directions_of(trip)[n] == leg:
                flights += [flight for flight in trip.flights_of(n) if not flight.has_left(given.turn.now)][
                    :1
                ]
    return flights


def _other_airport(given: Arguments, passage: Passage) -> dict[str, Any]:
    """ "Into San Francisco instead", which the routine refuses with its reason."""
    if passage.has("either"):
        return {}
    flights = [flight for trip in upcoming_trips(given.turn) for flight in trip.flights]
    for token in passage.wished("place"):
        is_wanted = token.role and passage.clause_of(token).has("instead", "go") and passage.is_placed(token)
        if is_wanted and not describes(token, flights, given.turn.now):
            return {"origin" if token.role == "from" else "destination": token.tags["place"].split()}
    flights = [flight for trip in given.trips for flight in trip.flights]
    for token in passage.denied("place"):  # "to Graz instead of Madrid", and Graz is not a word that we know
        is_replaced = any(t.role and t.text.istitle() for t in passage.clause_of(token).unknown)
        if is_replaced and describes(token, flights, given.turn.now):
            given.doubt("destination")
    return {}
