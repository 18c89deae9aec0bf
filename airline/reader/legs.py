"""Which direction of a trip a passage is about."""

from airline.domain.records import Trip
from airline.language.tokens import Token
from airline.reader.arguments import Arguments
from airline.reader.bookings import describes
from airline.reader.passage import Clause
from airline.routines.journeys import MOST_JOURNEYS, directions_of


def read_leg(given: Arguments, *, moving: bool = False) -> str | None:
    """The direction that the passage plainly names. Where it speaks of both, but not alike, that is a doubt."""
    passage = given.passage
    round_trips = [trip for trip in given.trips if 1 < len(trip.legs) <= MOST_JOURNEYS]
    if not round_trips:
        return None
    signs = _signs(given, round_trips[0], moving)
    named = set(signs.values())
    # "…and the return is fine" names a direction too, but asks nothing of it.
    asking = [token for clause in passage.clauses if _asks_something(clause) for token in clause.tokens]
    if named and given.asked != "leg" and asking and signs.keys().isdisjoint(asking):
        given.doubt("leg")
        return None
    denied = {token.tags["leg"] for token in passage.denied("leg")}
    if len(named) == 1 and named.isdisjoint(denied):
        return named.pop()
    if named or any(token.has("leg") and not token.has("every") for token in passage.tokens):
        given.doubt("leg")
    return None


def _signs(given: Arguments, trip: Trip, moving: bool) -> dict[Token, str]:
    """The words that point to a direction: its name, or else its place, flight or day."""
    passage, is_answer = given.passage, given.asked == "leg"
    # A bare "both" may be both passengers.
    signs = {token: token.tags["leg"] for token in passage.find("leg") if is_answer or not token.has("every")}
    is_settled = signs and (is_answer or "both" in signs.values())
    has_one_left = moving and trip.journeys[-2].flights[-1].has_left(given.turn.now)
    if is_settled or has_one_left or len(given.trips) != 1:
        return signs
    find = passage.find if signs or is_answer else passage.wished
    hints = find("place", "flight", "day", "ordinal", "heading_for")
    return signs | {token: leg for token in hints if (leg := _leg_of(given, token, trip, moving))}


def _asks_something(clause: Clause) -> bool:
    if clause.has_value("leg", "both") and clause.only("leg"):  # "move it a day later, both ways"
        return True
    return (
        clause.has("about", "want", "seat", "instead")
        or len(clause.find("day", "ordinal", "time", "leg")) > 1
    )


def _leg_of(given: Arguments, token: Token, trip: Trip, moving: bool) -> str | None:
    passage, is_answer = given.passage, given.asked == "leg"
    if token.has("heading_for"):
        way = str(token.tags["heading_for"])
        # "Going back" is no more than "back".
        is_outweighed = way != "return" and passage.has_value("heading_for", "return")
        return way if token.has("home") or (is_answer and not is_outweighed) else None
    if token.has("place"):
        leg = _leg_by_place(passage.clause_of(token), token, trip)
        # "Our flight to Chicago" may be the whole trip, except in answer to "which part?".
        return None if leg == "outbound" and not is_answer else leg
    if moving and not is_answer and (token.role == "to" or _answers_when(given, token)):
        return None  # it is the new day or flight
    journeys = zip(directions_of(trip), trip.journeys, strict=False)
    legs = [leg for leg, journey in journeys if describes(token, journey.flights, given.turn.now)]
    return legs[0] if len(legs) == 1 else None


def _answers_when(given: Arguments, token: Token) -> bool:
    """Asked when to return, the customer may well name the day of the outbound."""
    is_settled = (given.question and given.question.leg) or given.earlier.get("leg")
    return bool(is_settled) and given.asked in ("date", "flight") and token.has("day", "ordinal")


def _leg_by_place(clause: Clause, place: Token, trip: Trip) -> str | None:
    role = place.role or _role_in_route(clause, place)
    if role is None:
        return None
    airports, legs = place.tags["place"].split(), []
    for leg, journey in zip(directions_of(trip), trip.journeys, strict=False):
        origin, destination = journey.ends
        if (destination if role == "to" else origin) in airports:
            legs.append(leg)
    return legs[0] if len(legs) == 1 else None


def _role_in_route(clause: Clause, place: Token) -> str | None:
    """As in "ORD-LGA"."""
    before, after = clause.word_before(place), clause.word_after(place)
    if after and after.has("place"):
        return "from"
    return "to" if before and before.has("place") else None
