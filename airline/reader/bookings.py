"""Which booking a passage is about, and which of its passengers it names."""

import datetime as dt
from collections.abc import Sequence

from airline.dialogue.turn import Turn
from airline.domain.airports import today_at
from airline.domain.records import Flight, Passenger, Trip
from airline.language.text import without_accents
from airline.language.tokens import Token
from airline.reader.passage import Passage
from airline.reservations.search import is_number


def upcoming_trips(turn: Turn) -> list[Trip]:
    return [trip for trip in turn.trips if trip.is_upcoming(turn.now)]


def describes(token: Token, flights: Sequence[Flight], now: dt.datetime) -> bool:
    """Does this place, flight number, day or time fit any of these flights?"""
    tags = token.tags
    if "place" in tags:
        return any(code in (f.origin, f.destination) for f in flights for code in tags["place"].split())
    if "flight" in tags:
        return any(is_number(tags["flight"], flight.number) for flight in flights)
    if "ordinal" in tags:
        return "digits" in tags and any(flight.date.day == tags["ordinal"] for flight in flights)
    if "day" in tags:
        return any(tags["day"].names(flight.date, today_at(flight.origin, now)) for flight in flights)
    return "time" in tags and any(flight.local_departure in tags["time"] for flight in flights)


def named_trips(
    passage: Passage,
    trips: Sequence[Trip],
    now: dt.datetime,
    *,
    moving: bool,
    cues: Sequence[str] = ("about",),
) -> list[Trip]:
    """The bookings that it may mean: none if it says nothing of that. A trip that is `moving` has new days too."""
    days = passage.wished("day", "ordinal")
    if moving:
        days = [day for day in days if _is_the_booked_day(passage, day)]
    places = passage.find("place") or [t for t in passage.denied("place") if _is_given_up(passage, t)]
    found: list[Trip] = []
    flights = [token for token in passage.find("flight") if not (moving and token.role == "to")]
    # In "my sister from Chicago is coming, so cancel the 22nd", the day says more than the place.
    is_by_the_way = all(passage.clause_of(place).is_story and not place.negated for place in places)
    by_weight = (flights, days, places) if is_by_the_way else (places, flights, days)
    for clues in by_weight:
        found = _narrowed(passage, clues, found or trips, now, cues) or found
        if len(found) == 1:
            return found
    return _hinted(passage, found or trips) or found


def _narrowed(
    passage: Passage, clues: list[Token], trips: Sequence[Trip], now: dt.datetime, cues: Sequence[str]
) -> list[Trip]:
    """The trips that fit all of these clues, or else all of the more telling ones, or else any."""
    fits: dict[Token, set[str]] = {}  # by code, as whole trips are slow to compare
    for clue in clues:
        if fitting := fitting_trips(clue, trips, now):
            fits[clue] = {trip.booking.code for trip in fitting}
    if not fits:
        return []
    beside_the_verb = [clue for clue in fits if passage.clause_of(clue).matches([*cues, "adding"])]
    verbs = [verb for verb in passage.find("command") if verb.has("about")]
    objects = [
        clue for clue in fits if any(passage.clause_of(verb).object_of(verb) is clue for verb in verbs)
    ]
    ends = [clue for clue in fits if clue.role]  # "from Atlanta to Boston"
    for telling in (list(fits), beside_the_verb, objects, ends):
        if telling and (common := set.intersection(*(fits[clue] for clue in telling))):
            return [trip for trip in trips if trip.booking.code in common]
    return [trip for trip in trips if any(trip.booking.code in codes for codes in fits.values())]


def trips_asked_about(turn: Turn, passage: Passage) -> list[str]:
    """The codes of those that a question names, or else of the one in hand. No code means all that are to come."""
    if turn.trips and (codes := passage.values("code")):
        return [code for code in codes if turn.records.trip(code)] or codes[:1]
    is_past = any(day.is_past for day in passage.values("day"))
    upcoming = [] if is_past else upcoming_trips(turn)
    for trips in (upcoming, turn.trips):
        clues = passage.find("place") or passage.find("flight") or passage.find("day", "ordinal")
        found = [fitting[0] for clue in clues if len(fitting := fitting_trips(clue, trips, turn.now)) == 1]
        if found := found or named_trips(passage, trips, turn.now, moving=False):
            return list(dict.fromkeys(trip.booking.code for trip in found))
    current = _in_hand(turn, passage, upcoming)
    return [current] if current and not passage.has("every", "other") else []


def _in_hand(turn: Turn, passage: Passage, upcoming: list[Trip]) -> str | None:
    if turn.conversation.active:
        return turn.conversation.active.booking
    focus = turn.conversation.focus
    # "My flight" is not the one that was just cancelled.
    is_gone = upcoming and focus not in [trip.booking.code for trip in upcoming]
    means_next = (passage.has("thing") or passage.is_about("status")) and not passage.has("disrupted")
    return None if passage.has("total") or (is_gone and means_next) else focus


def _is_the_booked_day(passage: Passage, token: Token) -> bool:
    """ "Thursday's flight" and "from the 4th", but not "to Thursday"."""
    days, clause = passage.find("day", "ordinal"), passage.clause_of(token)
    before, after = clause.before(token)[-1:], clause.after(token)[:1]
    if before and after and before[0].has("own") and after[0].has("thing", "leg"):
        return token.role != "to"  # "my March 4 flight"
    return token.role == "from" or (token.role != "to" and any(day.role == "to" for day in days))


def _is_given_up(passage: Passage, place: Token) -> bool:
    """ "We're not going to Chicago" names a trip; "not Chicago" and "don't touch Chicago" rule one out."""
    clause = passage.clause_of(place)
    return clause.mentions("go", "unable") and not clause.mentions("about", "kept")


def fitting_trips(clue: Token, trips: Sequence[Trip], now: dt.datetime) -> list[Trip]:
    fitting = [trip for trip in trips if describes(clue, trip.flights, now)]
    if not (clue.has("place") and clue.role):
        return fitting
    # Where a trip goes says more than where it stops over.
    airports = clue.tags["place"].split()
    if clue.role == "from":
        return [trip for trip in fitting if trip.booking.origin in airports] or fitting
    return [trip for trip in fitting if trip.destination in airports] or fitting


def _hinted(passage: Passage, trips: Sequence[Trip]) -> list[Trip]:
    """ "My return" is on a round trip, and "my flight was cancelled" is the one that was."""
    if passage.has("disrupted"):
        return [
            trip
            for trip in trips
            if any(flight.status in ("cancelled", "delayed") for flight in trip.flights)
        ]
    if passage.has_value("leg", "return"):
        return [trip for trip in trips if trip.booking.round_trip]
    return [trip for trip in trips if _names_a_companion(passage, trip)]


def _names_a_companion(passage: Passage, trip: Trip) -> bool:
    companions = trip.booking.passengers[1:]
    return bool(companions) and any(person in companions for person in named_passengers(passage, trip))


def named_passengers(passage: Passage, trip: Trip) -> list[Passenger]:
    """By first name. Customers who introduce themselves single out nobody."""
    clauses = [c for c in passage.clauses if c.has("about") or not c.has("surname_cue", "name_cue")]
    words = {bare_name(token.text) for clause in clauses for token in clause.tokens}
    return [person for person in trip.booking.passengers if bare_name(person.first_name) in words]


def bare_name(word: str) -> str:
    """The same for "Luis", "luís" and "Luis's"."""
    return without_accents(word.casefold()).rstrip("s")
