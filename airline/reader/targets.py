"""Which bookings a request is for: those that it names, or else the one in hand."""

from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from airline.dialogue.booking_job import BookingJob
from airline.dialogue.job import Job, job_of
from airline.dialogue.state import CustomerRequest
from airline.dialogue.turn import Turn
from airline.domain.errors import Unsupported
from airline.domain.records import Trip
from airline.language.tokens import Token
from airline.project import Routine
from airline.reader.bookings import describes, fitting_trips, named_trips, upcoming_trips
from airline.reader.passage import Passage
from airline.routines.change_fields import ChangeFields

# Answers to these name no booking: "my sister in Chicago is ill".
_NOT_ABOUT_THE_BOOKING = (
    *("reason", "address", "name", "surname", "passenger", "passengers"),
    *("payment", "amount", "seat", "leg", "date", "flight"),
)


class Target(NamedTuple):
    """The booking of one call."""

    code: str | None  # if it is certain
    trips: list[Trip]  # that it may be about
    doubt: list[str] | None = None  # the codes to ask between


def targets_of(
    turn: Turn,
    routine: Routine,
    passage: Passage,
    whole: Passage,
    adds_to: CustomerRequest | None,
    inherited: str | None,
) -> list[Target]:
    """`adds_to` is the open request, if it is of this routine. `inherited` is the previous request's booking."""
    job_type = job_of(routine)
    if "booking" not in job_type.schema.model_fields or "bookings" in job_type.schema.model_fields:
        return [Target(None, [])]
    candidates = _candidates(job_type(turn, CustomerRequest(routine=routine.name)))
    asked = adds_to.question.field if adds_to and adds_to.question else None
    if codes := _codes(turn, passage, asked):
        return [Target(code, [trip for trip in turn.trips if trip.booking.code == code]) for code in codes]
    settled = turn.records.trip(adds_to.booking if adds_to else None)
    previous = _with_code(candidates, inherited)
    if previous and previous != settled and passage.has("about"):
        settled = None  # the "it" of "upgrade AB1234, then cancel it" is not the open request's booking
    is_aside = passage.is_question and not passage.has("about", "thing")  # "is Newark cheaper?"
    if settled and (asked in _NOT_ABOUT_THE_BOOKING or (is_aside and turn.open_offers)):
        return [Target(None, [settled])]
    is_moving = job_type.schema is ChangeFields and asked != "booking"
    if target := _without_the_place(turn, passage, candidates):
        return [target]
    found = named_trips(passage, candidates, turn.now, moving=is_moving, cues=routine.file.cues)
    if found and _wants_the_other_booking(passage):
        return [_one_of(_remaining(candidates, found, settled) or candidates)]
    if len(candidates) > 1 and _is_named_by_its_neighbour(passage):
        return [_one_of(candidates)]
    if several := _several(turn, passage, candidates, found):
        return [_one_of([trip]) for trip in several]
    assumed = settled or previous
    if not found and assumed is None and passage is not whole:
        found = named_trips(whole, candidates, turn.now, moving=True)
    if found:
        denied = [token.tags["code"] for token in passage.denied("code")]
        found = [trip for trip in found if trip.booking.code not in denied] or found
    else:
        found = _remaining(candidates, _ruled_out(turn, passage, candidates, settled), settled)
    if found:
        return [_one_of([assumed] if assumed and assumed in found else found)]
    if assumed:
        return [Target(None if settled else inherited, [assumed])]
    if (elsewhere := _elsewhere(turn, passage, candidates, is_moving)) is not None:
        return [_one_of(elsewhere) if len(elsewhere) == 1 else Target(None, candidates, doubt=[])]
    focus = _with_code(candidates, turn.conversation.focus)
    return [Target(None, [focus] if focus else candidates)]


def _one_of(trips: list[Trip]) -> Target:
    codes = [trip.booking.code for trip in trips]
    return Target(codes[0], trips) if len(trips) == 1 else Target(None, trips, doubt=codes)


def _with_code(trips: list[Trip], code: str | None) -> Trip | None:
    return next((trip for trip in trips if trip.booking.code == code), None)


def _codes(turn: Turn, passage: Passage, asked: str | None) -> list[str]:
    """The customer's own codes, or else the first unknown one, unless that may be part of an address."""
    if asked == "name" or not turn.records.bookings:
        return []
    # "I'm ill. And is AB1234 refundable?" gives the reason for the booking that was asked about.
    naming = [c for c in passage.clauses if not (asked == "reason" and c.asks and not c.has("about"))]
    codes = list(dict.fromkeys(passage.part(naming).values("code")))
    if known := [code for code in codes if turn.records.trip(code)]:
        return known
    return codes[:1] if asked == "booking" or not passage.has("address_word") else []


def _ruled_out(turn: Turn, passage: Passage, candidates: list[Trip], settled: Trip | None) -> list[Trip]:
    """ "Not Chicago", "the other one"."""
    places = passage.denied("place")
    ruled_out = [
        trip for trip in candidates if any(describes(place, trip.flights, turn.now) for place in places)
    ]
    if passage.has("other") and (in_hand := settled or turn.records.trip(turn.conversation.focus)):
        ruled_out.append(in_hand)
    return ruled_out


def _without_the_place(turn: Turn, passage: Passage, candidates: list[Trip]) -> Target | None:
    """ "The one that doesn't leave from Boston", but not "we aren't going to Boston"."""
    places = [place for place in passage.denied("place") if _is_in_a_description(passage, place)]
    ruled_out = [trip for place in places for trip in fitting_trips(place, candidates, turn.now)]
    if not ruled_out:
        return None
    denied = [place.tags["place"] for place in places]
    clues = [t for t in passage.find("place") if t.tags["place"] not in denied]
    clues += [t for t in passage.find("flight", "day") if t.role != "to"]
    others = [trip for trip in candidates if trip not in ruled_out]
    fitting = [trip for trip in others if all(describes(clue, trip.flights, turn.now) for clue in clues)]
    return _one_of(fitting) if fitting else Target(None, candidates, doubt=[])


def _is_in_a_description(passage: Passage, place: Token) -> bool:
    """Its "not" follows a "which" or a "that"."""
    words = [word for word in passage.clause_of(place).before(place) if not word.has("copula")]
    return any(
        word.has("asks", "determiner") and following.has("negation")
        for word, following in pairwise(words[1:])
    )


def _wants_the_other_booking(passage: Passage) -> bool:
    """In "I fly to Chicago, so cancel my other booking", the trip that is named is ruled out."""
    asking = passage.part([clause for clause in passage.clauses_with("other") if clause.has("about")])
    if asking.has("place", "flight") or any(day.role != "to" for day in asking.find("day", "ordinal")):
        return False  # "cancel my other booking to Miami" says which
    nouns = [asking.clause_of(token).word_after(token) for token in asking.find("other")]
    return any(noun is None or noun.has("thing", "pause", "stop") for noun in nouns)


def _is_named_by_its_neighbour(passage: Passage) -> bool:
    """ "The trip after Chicago"."""
    for place in passage.find("place"):
        before = passage.clause_of(place).before(place)[-2:]
        if (
            len(before) == 2
            and before[0].has("trip")
            and before[1].tags.get("bound_before") in ("before", "after")
        ):
            return True
    return False


def _remaining(candidates: list[Trip], ruled_out: list[Trip], settled: Trip | None) -> list[Trip]:
    """What is left once the settled booking is ruled out. With none settled, all are asked about."""
    if not 0 < len({trip.booking.code for trip in ruled_out}) < len(candidates):
        return []
    if not settled:
        return candidates
    return [trip for trip in candidates if trip not in ruled_out] if settled in ruled_out else []


def _several(turn: Turn, passage: Passage, candidates: list[Trip], found: list[Trip]) -> list[Trip]:
    """ "All my flights", "all my business flights", "both Miami trips", or "Chicago and Miami"."""
    if len(candidates) < 2:
        return []
    for token in passage.wished("every"):
        clause = passage.clause_of(token)
        if len(found) == 2 and clause.has("about") and not passage.has("we", "partial"):
            return found
        if found or clause.unknown or passage.has("partial", "number"):
            continue
        noun = clause.word_after(token)
        if noun and (noun.has("thing", "cabin") or noun.is_about("status")):
            to_come = [trip for trip in candidates if not trip.has_begun(turn.now)]
            return [trip for trip in to_come if noun.tags.get("cabin") in (None, trip.booking.cabin)]
    return _listed(turn, passage, candidates)


def _listed(turn: Turn, passage: Passage, candidates: list[Trip]) -> list[Trip]:
    """ "Cancel Chicago and Miami": each clause names a booking of its own."""
    placed = [clause for clause in passage.clauses if clause.has("place") and not clause.unknown]
    listed = [
        clause for clause in placed if clause.has("about") or (clause.is_joined and not clause.has("go"))
    ]
    each = [named_trips(passage.part([clause]), candidates, turn.now, moving=False) for clause in listed]
    trips = list({found[0].booking.code: found[0] for found in each if len(found) == 1}.values())
    return trips if len(trips) > 1 and len(trips) == len(each) else []


def _candidates(job: Job) -> list[Trip]:
    with suppress(Unsupported):  # the job itself then tells the customer so
        if isinstance(job, BookingJob):
            return job.candidates()
    return upcoming_trips(job.turn)


def _elsewhere(turn: Turn, passage: Passage, candidates: list[Trip], is_moving: bool) -> list[Trip] | None:
    """The flown or cancelled bookings that it names instead: none, if it names a trip that the customer never had."""
    own = [flight for trip in candidates for flight in trip.flights]
    clues = passage.wished("place") if is_moving else passage.wished("place", "flight", "day")
    for token in clues:
        clause = passage.clause_of(token)
        is_new_airport = is_moving and clause.has("instead", "go")
        names_a_trip = clause.has("about") and passage.is_placed(token) and not is_new_airport
        if names_a_trip and not describes(token, own, turn.now):
            return [trip for trip in turn.trips if describes(token, trip.flights, turn.now)]
    return None
