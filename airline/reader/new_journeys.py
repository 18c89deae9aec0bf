"""Where and when a new booking goes, there and back."""

import datetime as dt
from dataclasses import replace
from itertools import pairwise
from typing import Any

from airline.domain.airports import airport
from airline.language.dates import Day
from airline.language.tokens import Token
from airline.reader.arguments import Arguments
from airline.reader.days import day_of, day_tokens, read_day
from airline.reader.flights import read_flight
from airline.reader.names import birth_dates
from airline.reader.passage import Passage
from airline.routines.journeys import DIRECTIONS
from airline.routines.people import PARTICLES

_ENDS = ("origin", "destination")
# Some of these are also the codes of airports.
_TIME_ZONES = {"EST", "EDT", "CST", "CDT", "MST", "MDT", "PST", "PDT", "GMT", "UTC", "BST", "CET", "JST"}
_NEXT_TO = 12  # characters between the two places of a route


def read_sale_journeys(given: Arguments) -> None:
    today = given.turn.now.date()
    births = birth_dates(given.passage, today)
    clauses = [
        clause
        for clause in given.passage.clauses
        if not any(t.start in births and clause.has("born") for t in clause.tokens)
    ]
    passage = given.passage.part(clauses)
    earlier = {journey.get("leg"): journey for journey in given.earlier.get("journeys", ())}
    there, back = _there_and_back(given, passage)
    outbound = _ends(given, there, earlier.get("outbound", {})) | _when(given, there) if there else {}
    leaves = outbound.get("date") or earlier.get("outbound", {}).get("date")
    after = dt.date.fromisoformat(leaves) if leaves else None
    homeward = _when(given, back, after) if back else {}
    if "days_later" in homeward and after:
        homeward["date"] = (after + dt.timedelta(days=homeward.pop("days_later"))).isoformat()
    if "days_later" in outbound:
        del outbound["days_later"]
        given.doubt("date")
    journeys = [
        {"leg": leg} | found for leg, found in zip(DIRECTIONS, (outbound, homeward), strict=True) if found
    ]
    if journeys:
        given.fields["journeys"] = journeys
    _read_round_trip(given, passage, has_return=bool(back))


def _when(given: Arguments, passage: Passage, after: dt.date | None = None) -> dict[str, Any]:
    doubts = given.unclear.get("date")
    day = read_day(given, passage, [], after)
    if given.earlier and given.unclear.get("date") is not doubts:
        day = {"date": None}  # the day that it had no longer holds
    return day | read_flight(given, passage, [], has_new_day=True)


def _read_round_trip(given: Arguments, passage: Passage, *, has_return: bool) -> None:
    placed_days = [token for token in day_tokens(passage) if passage.is_placed(token)]
    has_two_days = len(placed_days) > 1 and len(given.unclear.get("date", ())) > 1
    if passage.has("one_way") or passage.denied("leg"):
        given.fields["round_trip"] = False
    elif has_return or any(t.tags["leg"] != "outbound" and not t.has("every") for t in passage.find("leg")):
        given.fields["round_trip"] = True
    elif has_two_days and not passage.has("either"):
        given.doubt("round_trip")


def _there_and_back(given: Arguments, passage: Passage) -> tuple[Passage | None, Passage | None]:
    """Cut where the return begins: at a word for it, or at the second day of "May 21-28"."""
    if given.question and given.question.leg == "return":
        return None, passage
    cut = _start_of_return(given, passage)
    if cut is None:
        return passage, None
    as_days = {token.start: token for token in _ends_of_ranges(passage)}
    there, back = [], []
    for clause in passage.clauses:
        tokens = [as_days.get(token.start, token) for token in clause.tokens]
        if before := tuple(token for token in tokens if token.start < cut.start):
            there.append(replace(clause, tokens=before))
        if after := tuple(token for token in tokens if token.start >= cut.start):
            back.append(replace(clause, tokens=after))
    return passage.part(there), passage.part(back)


def _ends_of_ranges(passage: Passage) -> list[Token]:
    """The 28 of "May 21-28", read as a day."""
    tokens = passage.tokens
    return [
        Token({"day": Day(written=((None, None, last.tags["number"]),))}, last.text, last.start, last.end)
        for first, dash, last in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if first.has("day")
        and day_of(first).written
        and dash.text in "-–"
        and last.tags.get("number", 99) <= 31
    ]


def _start_of_return(given: Arguments, passage: Passage) -> Token | None:
    if passage.has("one_way"):
        return None
    days = [token for token in day_tokens(passage) if not token.negated]
    find = passage.find if given.earlier.get("round_trip") else passage.wished
    returns = [
        t
        for t in find("leg", "heading_for")
        if t.tags.get("leg") == "return" or (len(days) == 2 and t.tags.get("heading_for") == "return")
    ]
    cuts = _ends_of_ranges(passage)[-1:] + [t for t in returns if len(days) < 2 or t.start > days[0].start]
    if len(days) == 2 and (returns or passage.has_value("leg", "both")):
        cuts.append(days[1])
    if not cuts:
        return None
    has_no_day_out = days and days[0].start >= cuts[0].start  # "a return ticket on Friday"
    return None if has_no_day_out and not given.earlier else cuts[0]


def _places(passage: Passage) -> list[Token]:
    coded = [token for token in passage.unknown if token.text.isupper() and airport(token.text).country]
    zones = [b for a, b in pairwise(passage.tokens) if a.has("time") and b.text in _TIME_ZONES]
    in_names = [b for a, b in pairwise(passage.tokens) if {a.text, b.text} <= PARTICLES]  # "de la Cruz"
    places = sorted(
        [t for t in passage.find("place") if t not in in_names] + [t for t in coded if t not in zones],
        key=lambda token: token.start,
    )
    direct = [token for token in places if not passage.clause_of(token).is_story]
    return direct if len(direct) >= 2 else places


def _ends(given: Arguments, passage: Passage, earlier: dict[str, Any]) -> dict[str, Any]:
    """An end that two places could be is left for the routine to ask."""
    places = _places(passage)
    is_routed = (
        all(earlier.get(end) for end in _ENDS) and given.asked not in _ENDS and not passage.denied("place")
    )
    if is_routed and places and all(passage.clause_of(place).is_story for place in places):
        return {end: [] for end in _ENDS}  # "I live closer to Boston" may be about either
    denied = {code for token in passage.denied("place") for code in token.tags["place"].split()}
    wrong = [end for end in _ENDS if denied & {*earlier.get(end, ())}]

    def end_of(place: Token, following: Token | None) -> str | None:
        if place.role:
            return "origin" if place.role == "from" else "destination"
        if wrong:  # "Frankfurt, not London" replaces the end that London was
            return wrong[0]
        if given.asked in _ENDS and len(places) == 1:
            return given.asked
        if following and following.role != "from" and following.start - place.end < _NEXT_TO:
            return "origin"  # "Boston to Miami", "BOS-MIA"
        if len(places) > 1 or not earlier.get("destination"):
            return "destination"
        return None if earlier.get("origin") else "origin"

    ends: dict[str, list[set[str]]] = {end: [] for end in _ENDS}
    for place, following in zip(places, [*places[1:], None], strict=False):
        if (end := end_of(place, following)) and not passage.clause_of(place).has("avoid"):
            ends[end].append(set(place.tags.get("place", place.text).split()))
    agreed = {end: set.intersection(*found) for end, found in ends.items() if found}
    return {end: sorted(codes) for end, codes in agreed.items() if codes}
