"""Which flight a customer wants on a day: its number, its times, its qualities."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from airline.domain.records import Flight
from airline.language.dates import MINUTES_PER_DAY
from airline.language.tokens import Token
from airline.reader.arguments import Arguments
from airline.reader.bookings import describes
from airline.reader.passage import Passage
from airline.reader.telling import is_told

Fields = dict[str, Any]
Span = tuple[int, int]  # of minutes after midnight
ANY_FLIGHT: Fields = {"numbers": []}  # forgets an earlier choice, so that the routine lists the flights


def read_flight(given: Arguments, passage: Passage, booked: Sequence[Flight], *, has_new_day: bool) -> Fields:
    """Whatever it cannot read, it leaves open: the routine then lists the day's flights."""
    if numbers := _numbers(given, passage, booked):
        return {"numbers": numbers}
    qualities = {token.tags["quality"] for token in passage.wished("quality")}
    if any("numbers" in journey or "leave_at" in journey for journey in given.earlier.get("journeys", ())):
        qualities -= {"same_time"}  # as the flight on offer
    bests = qualities - {"nonstop", "same_time"}  # such as "cheapest"
    found = _route(passage, qualities)
    hours = _sure_hours(given, passage, booked, has_new_day)
    if hours is None or len(bests) > 1:
        return found | ANY_FLIGHT
    if hours:
        found |= hours
    elif "same_time" in qualities:
        found["same_time"] = True
    directions = {token.tags["direction"] for token in passage.wished("direction")}
    # "Later" is about the hour only where nothing else is.
    says_more = found.keys() - {"nonstop"} or has_new_day or given.earlier.get("journeys")
    if bests and all(passage.is_placed(token) for token in passage.wished("quality")):
        found["prefer"] = bests.pop()
    elif len(directions) == 1 and not says_more:
        found["prefer"] = "later" if directions.pop() > 0 else "earlier"
    elif (directions or bests) and not found:
        return ANY_FLIGHT
    return found


def _route(passage: Passage, qualities: set[str]) -> Fields:
    found: Fields = {}
    if "nonstop" in qualities and not passage.has("either"):
        found["nonstop"] = True
    if avoided := [token for token in passage.find("place") if _is_avoided(passage, token)]:
        found["avoid"] = [code for token in avoided for code in token.tags["place"].split()]
    return found


def _sure_hours(
    given: Arguments, passage: Passage, booked: Sequence[Flight], has_new_day: bool
) -> Fields | None:
    """None if more was said than can be read: "the cheapest that lands before lunch" is not simply the cheapest."""
    named = [token for token in passage.tokens if token.has("time")]
    times = [token for token in named if not _is_booked_time(given, passage, token, booked, has_new_day)]
    placed = [token for token in times if passage.is_placed(token) or given.asked == "flight"]
    wished = [token for token in map(_turned_round, placed) if not token.negated]
    hours = _hours(passage, wished)
    if hours is None or "arrive_by" in hours:
        return hours
    affirmed = [token for token in times if not token.negated]
    has_unread_time = len(wished) < len(affirmed or times)
    speaks_of_arriving = any(map(passage.is_placed, passage.find("arrive")))
    return None if has_unread_time or speaks_of_arriving or passage.denied("quality") else hours


def _is_open_ended(token: Token) -> bool:
    """As "after 8am" is."""
    (start, end), *others = token.tags["time"].spans
    return not others and (start <= 0 or end >= MINUTES_PER_DAY)


def _turned_round(token: Token) -> Token:
    """ "I can't fly before 11" is "from 11"."""
    if not (token.negated and _is_open_ended(token)):
        return token
    start, end = token.tags["time"].spans[0]
    rest_of_day = (end + 1, MINUTES_PER_DAY) if start <= 0 else (0, start - 1)
    time = replace(token.tags["time"], spans=(rest_of_day,))
    return replace(token, tags={**token.tags, "time": time}, negated=False)


def _numbers(given: Arguments, passage: Passage, booked: Sequence[Flight]) -> list[str]:
    is_answer = given.asked in ("date", "flight")
    named = [t for t in passage.find("flight") if t.role != "from" and not is_told(passage, t)]
    new = [t for t in named if is_answer or t.role == "to" or not describes(t, booked, given.turn.now)]
    # A connection may keep one of the booked flights.
    chosen = [t for t in named if new and t.start >= new[0].start]
    if passage.has("either") and len(chosen) > 1:
        return []
    numbers = [token.tags["flight"] for token in chosen]
    if is_answer and not numbers and not passage.unknown:
        numbers = [digits for digits in passage.values("digits") if len(digits) in (3, 4)]
    return list(dict.fromkeys(numbers))


def _is_booked_time(
    given: Arguments, passage: Passage, token: Token, booked: Sequence[Flight], has_new_day: bool
) -> bool:
    """As in "move my 3pm to Friday", but not "move it to Friday at 3pm"."""
    if given.asked in ("date", "flight") or not describes(token, booked, given.turn.now):
        return False
    if _is_open_ended(token) or passage.only("time"):
        return False
    if token.role == "from" or token.negated:
        return True
    later = [t for t in passage.find("time", "day", "ordinal") if t.start > token.start]
    is_replaced = any(t.has("time") or t.role == "to" for t in later)
    return token.role != "to" and (is_replaced or not (has_new_day or given.earlier.get("journeys")))


def _is_avoided(passage: Passage, place: Token) -> bool:
    return any(word.has("avoid") for word in passage.clause_of(place).words_beside(place))


def _hours(passage: Passage, tokens: list[Token]) -> Fields | None:
    """None if the times contradict each other."""
    arrivals = [token for token in tokens if passage.clause_of(token).has("arrive")]
    spans = [(0, MINUTES_PER_DAY)]
    for token in tokens:
        if token not in arrivals:
            spans = _overlaps(spans, token.tags["time"].spans)
    deadlines = {end for token in arrivals for start, end in token.tags["time"].spans if start < end}
    if not spans or len(deadlines) != len(arrivals) or len(deadlines) > 1 or MINUTES_PER_DAY in deadlines:
        return None
    found: Fields = {"arrive_by": _clock(deadlines.pop() + 1)} if deadlines else {}
    (start, end), *_ = spans
    if start == end:
        return found | {"leave_at": [_clock(start) for start, _ in spans]}
    if start > 0:
        found["leave_after"] = _clock(start)
    if end < MINUTES_PER_DAY:
        found["leave_before"] = _clock(end)
    return found


def _overlaps(first: Sequence[Span], second: Sequence[Span]) -> list[Span]:
    shared = [(max(a[0], b[0]), min(a[1], b[1])) for a in first for b in second]
    return [(start, end) for start, end in shared if start <= end]


def _clock(minute: int) -> str:
    return dt.time(*divmod(min(max(minute, 0), MINUTES_PER_DAY - 1), 60)).isoformat("minutes")
