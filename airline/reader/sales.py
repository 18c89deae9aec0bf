"""The arguments of a new booking."""

from collections.abc import Sequence
from typing import Any

from airline.domain.records import Flight
from airline.reader.arguments import Arguments
from airline.reader.bags import count_bags
from airline.reader.bookings import describes
from airline.reader.cabins import read_cabin
from airline.reader.new_journeys import read_sale_journeys
from airline.reader.new_party import read_party
from airline.reader.payments import read_payment
from airline.routines.journeys import DIRECTIONS

_NOT_ABOUT_THE_PARTY = ("origin", "destination", "date", "flight", "payment", "bags", "cabin")


def read_sale(given: Arguments) -> None:
    passage = given.passage
    if given.asked not in _NOT_ABOUT_THE_PARTY or passage.has("relative", "name_cue", "people"):
        read_party(given)
    if given.asked == "passengers" and given.earlier.get("young") and passage.only("me", "for_me", "partial"):
        given.fields |= {"young": 0, "infant": False, "party_size": 1}  # "just me"
    if given.asked in ("passengers", "born"):
        return
    read_sale_journeys(given)
    _read_cabin_and_fare(given)
    read_payment(given)
    _read_bags(given)
    _read_insurance(given)
    _read_special_cases(given)
    _read_same_as_booked(given)


def _read_cabin_and_fare(given: Arguments) -> None:
    passage = given.passage
    read_cabin(given, set())
    if given.fields.get("cabin") in ("up", "down"):
        del given.fields["cabin"]
        given.doubt("cabin")
    elif "cabin" not in given.fields and any(c.has("cabin") and len(c.unknown) < 3 for c in passage.clauses):
        named = set(passage.values("cabin"))
        if len(named) == 1 and named != {"business"}:  # which may be the purpose of the trip
            given.fields["cabin"] = named.pop()
        else:
            given.doubt("cabin")
    if len(fares := {*passage.values("fare")}) == 1:
        given.fields["fare"] = fares.pop()
    elif fares:
        given.doubt("cabin")


def _read_same_as_booked(given: Arguments) -> None:
    """ "The same dates and passengers" are those of the booking that is named, or was last dealt with."""
    passage, turn = given.passage, given.turn
    trip = turn.records.trip(next(iter(passage.values("code")), turn.conversation.focus))
    if trip is None:
        return
    if any(clause.has("people") for clause in passage.clauses_with("same")):
        given.fields["passengers"] = [{"name": person.name} for person in trip.booking.passengers]
        given.unclear.pop("passengers", None)
    is_same_days = any(day.from_booked == 0 for day in passage.values("day"))
    goes_elsewhere = any(not describes(place, trip.flights, turn.now) for place in passage.find("place")[:1])
    if is_same_days and not goes_elsewhere:
        said = {journey["leg"]: journey for journey in given.fields.get("journeys", ())}
        wishes = {
            name: value for name, value in said.get("outbound", {}).items() if name in ("prefer", "nonstop")
        }
        given.fields["journeys"] = [
            wishes | said.get(leg, {}) | {"leg": leg} | _as_booked(trip.flights_of(n))
            for n, leg in enumerate(DIRECTIONS[: len(trip.legs)])
        ]
        given.unclear.pop("date", None)


def _as_booked(flights: Sequence[Flight]) -> dict[str, Any]:
    first, last = flights[0], flights[-1]
    return {"origin": [first.origin], "destination": [last.destination], "date": first.date.isoformat()}


def _read_bags(given: Arguments) -> None:
    passage = given.passage
    if passage.denied("bag") or passage.has_value("bag", "none"):
        given.fields["bags"] = 0
    elif (passage.has("bag") or given.asked == "bags") and (count := count_bags(given)) is not None:
        size = given.fields.get("party_size") or given.earlier.get("party_size") or 1
        party = max(size, len(given.fields.get("passengers", ())))
        given.fields["bags"] = count * party if passage.has("each") else count


def _read_insurance(given: Arguments) -> None:
    passage = given.passage
    for token in passage.tokens:
        if not token.has("insurance"):
            continue
        # "No bags or insurance": a "no" earlier in the clause may reach this far.
        is_refused = any(t.has("no") or t.tags.get("bag") == "none" for t in passage.clause_of(token).tokens)
        if token.tags["insurance"] == "without" or token.negated or is_refused:
            given.fields["insurance"] = False
        elif passage.is_placed(token):
            given.fields["insurance"] = True
        else:
            given.doubt("insurance")


def _read_special_cases(given: Arguments) -> None:
    """Special items, and children."""
    passage = given.passage
    if any(not token.has("infant") for token in passage.wished("special_item", "extra")):
        given.fields["special"] = True
    if young := passage.find("young"):
        counts = [passage.clause_of(token).count_of("young") or 1 for token in young]
        given.fields["young"] = sum(counts)
        if passage.has("infant"):
            given.fields["infant"] = True
