"""Reconsider a routine by the records: "I want to fly home on Friday" is a change if that trip is booked."""

from airline.dialogue.turn import Turn
from airline.domain.records import Flight
from airline.language.tokens import Token
from airline.project import Routine
from airline.reader.bookings import describes, upcoming_trips
from airline.reader.passage import Passage
from airline.reader.routine_names import (
    CANCEL,
    CHANGE,
    EXTRA_BAGS,
    EXTRAS,
    LOST_BAGGAGE,
    OTHER_THINGS,
    SALES,
    SEATS,
    VAGUE,
)
from airline.reader.scoring import Scorer


def reconsidered(scorer: Scorer, routine: Routine, passage: Passage) -> Routine:
    turn, meant = scorer.turn, _meant(scorer, routine, passage)
    if meant == EXTRA_BAGS and turn.airline.bag_extra:
        meant = EXTRAS
    return turn.project.routines[meant] if meant in turn.project.served else routine


def _meant(scorer: Scorer, routine: Routine, passage: Passage) -> str:
    turn = scorer.turn
    flights = [flight for trip in upcoming_trips(turn) for flight in trip.flights]
    booked = [_is_booked(place, flights) for place in passage.find("place")]  # for each place
    is_cued = passage.is_about(routine.topic)
    if routine.name == SALES:
        if _books_something_else(passage):
            return OTHER_THINGS
        if not (is_cued or booked) and any(_is_booked(place, flights) for place in passage.denied("place")):
            return VAGUE  # "I can't go to Miami"
        if booked and all(booked) and passage.is_about("cancel"):
            return CANCEL  # "cancel my ticket from New York to Miami"
        if not is_cued and _drops_a_direction(turn, passage, booked):
            return CANCEL
        return CHANGE if flights and not is_cued and _alters_a_booked_trip(passage, booked) else SALES
    if routine.name == CHANGE and not is_cued and _is_new_trip(passage, booked):
        return SALES
    if routine.name == SEATS and not passage.has("seat", "seat_kind"):
        if len(booked) > 1 and not all(booked):
            return SALES  # "a seat from Boston to Miami"
        if _is_seat_on_another_day(turn, passage, flights):
            return CHANGE
    if _is_undecided(routine, passage):
        return VAGUE
    if routine.name == LOST_BAGGAGE and _is_about_checking(scorer, passage):
        return EXTRA_BAGS
    return routine.name


def _books_something_else(passage: Passage) -> bool:
    """ "Book a hotel in Miami", but not "book a flight and a hotel"."""
    things = [
        t for t in passage.find("other_thing", "claim") if t.has("other_thing") or t.tags["claim"] == "hotel"
    ]
    if not things or passage.has("flight", "flight_cue", "one_way") or len(passage.find("place")) > 1:
        return False
    verbs = [token for token in passage.find("about") if token.is_about("book")]
    if not verbs:
        return not passage.has("place")
    return any(passage.clause_of(verb).object_of(verb) in things for verb in verbs)


def _drops_a_direction(turn: Turn, passage: Passage, booked: list[bool]) -> bool:
    """ "Make Chicago a one-way"."""
    has_round_trip = any(trip.booking.round_trip for trip in upcoming_trips(turn))
    names_booked_place = len(booked) == 1 and booked[0]
    return has_round_trip and names_booked_place and passage.has("one_way") and not passage.has("day")


def _alters_a_booked_trip(passage: Passage, booked: list[bool]) -> bool:
    """ "Fly home on Friday", "business to Miami", "into San Francisco instead"."""
    has_details_of_a_sale = passage.has("people", "one_way", "me", "relative") or len(passage.find("day")) > 1
    if has_details_of_a_sale or not all(booked):
        return len(booked) == 1 and passage.has("instead")
    is_upgrade = passage.has("cabin") and len(booked) < 2
    names_one_end = bool(booked) and len(passage.wished("place")) < 2
    return is_upgrade or names_one_end or passage.has("home", "instead")


def _is_new_trip(passage: Passage, booked: list[bool]) -> bool:
    """ "Boston to Denver on Friday", when no such trip is booked."""
    if len(booked) < 2 or passage.has("instead"):
        return False
    return passage.has("me", "one_way") or not all(booked)


def _is_undecided(routine: Routine, passage: Passage) -> bool:
    """ "Cancel or change it", "I don't want this flight"."""
    names_both = {"cancel", "change"} <= {token.tags.get("about") for token in passage.tokens}
    if routine.topic in ("cancel", "change") and names_both and passage.has("either"):
        return True
    return (
        routine.topic == "cancel" and bool(passage.denied("thing")) and not passage.matches(routine.file.cues)
    )


def _is_seat_on_another_day(turn: Turn, passage: Passage, flights: list[Flight]) -> bool:
    """ "Is there a seat on Friday?"."""
    days = passage.wished("day")
    is_new = days and not any(describes(day, flights, turn.now) for day in days)
    return bool(flights and is_new) and not passage.has("assistance")


def _is_about_checking(scorer: Scorer, passage: Passage) -> bool:
    """ "One more bag" reports no loss."""
    is_likelier = next(iter(scorer.score(passage.clauses))).name == EXTRA_BAGS
    return (passage.has("adding") or is_likelier) and not passage.has("address")


def _is_booked(place: Token, flights: list[Flight]) -> bool:
    """ "From Boston" is not said of a flight to Boston."""
    ends = {"from": ("origin",), "to": ("destination",), None: ("origin", "destination")}[place.role]
    return any(getattr(flight, end) in place.tags["place"].split() for flight in flights for end in ends)
