"""The arguments of a request for seats or for assistance."""

from airline.language.tokens import Token
from airline.reader.arguments import Arguments
from airline.reader.bookings import describes
from airline.reader.legs import read_leg
from airline.reader.passage import Clause, Passage
from airline.reader.telling import is_told


def read_seats(given: Arguments) -> None:
    passage = given.passage
    if kinds := passage.values("assistance"):
        given.fields["assistance"] = next((kind for kind in kinds if kind != "any"), "any")
        return
    _read_flight(given)
    held = {seat for trip in given.trips for segment in trip.booking.segments for seat in segment.seats}
    seats = [t for t in passage.find("seat") if t.role != "from" and not is_told(passage, t)]
    seats = [token for token in seats if token.tags["seat"] not in held] or seats
    wanted = [token for token in passage.find("seat_kind") if not _may_be_unwanted(passage, token)]
    kinds = [token.tags["seat_kind"] for token in wanted if token.tags["seat_kind"] != "middle"]
    names_both_sides = "window" in kinds and "aisle" in kinds
    if seats:
        _share_out(given, {token.tags["seat"]: token for token in seats})
    elif kinds and not names_both_sides and not (passage.has("seat") and "together" in kinds):
        given.fields["prefer"] = kinds
    elif passage.mentions("seat", "seat_kind"):
        given.doubt("seat")


def _may_be_unwanted(passage: Passage, kind: Token) -> bool:
    """ "I hate the window", "any seat but a window"."""
    clause = passage.clause_of(kind)
    verb = clause.word_before(kind)
    if verb is None:
        earlier = [other for other in passage.clauses if other.start < clause.start]
        is_open = bool(earlier) and earlier[-1].tokens[-1].is_about("seat")
        return is_open and clause.contrasts
    subject = clause.before(verb)[-1:]
    return verb.is_unlisted and any(word.has("self", "we") and not word.has("own") for word in subject)


def _read_flight(given: Arguments) -> None:
    passage = given.passage
    flights = [flight for trip in given.trips for flight in trip.flights]
    if numbers := [token for token in passage.find("flight") if describes(token, flights, given.turn.now)]:
        given.fields["flight"] = numbers[-1].tags["flight"]
    elif given.asked == "seat":
        return
    elif leg := read_leg(given):
        given.fields["leg"] = leg
    elif passage.has_value("leg", "both"):
        given.fields["leg"] = "both"


def _share_out(given: Arguments, seats: dict[str, Token]) -> None:
    passage = given.passage
    party = list(
        dict.fromkeys(person.first_name for trip in given.trips for person in trip.booking.passengers)
    )
    owners = {seat: _owner(passage.clause_of(token), party) for seat, token in seats.items()}
    named = set(owners.values()) - {None}
    names_a_companion = any(name.casefold() in passage.text.casefold() for name in party[1:])
    is_shared_out = len(named) >= len(seats) - 1  # the last seat goes to whoever is left
    is_for_anyone = len(party) > 1 and not (named or names_a_companion or passage.mentions("relative"))
    if is_shared_out or is_for_anyone:
        given.fields["seats"] = [
            {"seat": seat, "passenger": owner} if owner else {"seat": seat} for seat, owner in owners.items()
        ]
    else:
        given.doubt("seat")


def _owner(clause: Clause, party: list[str]) -> str | None:
    """A seat goes to the one person who is named in its clause."""
    if len(party) < 2 or len(clause.find("seat")) != 1:
        return None
    words = {token.text.casefold().removesuffix("'s") for token in clause.tokens}
    names = [name for name in party if name.casefold() in words]
    if not names and clause.has("relative"):
        names = party[1:]
    elif not names and clause.mentions("me", "self"):
        names = party[:1]
    return names[0] if len(names) == 1 else None
