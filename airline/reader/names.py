"""Names and dates of birth in a passage. Names are in Latin letters, as on a ticket."""

import datetime as dt
import re
from contextlib import suppress
from itertools import pairwise, product
from typing import Any

from airline.domain.records import Passenger
from airline.language.tags import TagGroup
from airline.language.tokens import Token
from airline.reader.arguments import Arguments
from airline.reader.bookings import named_passengers
from airline.reader.passage import Passage
from airline.routines.people import PARTICLES, known_people, named_in

_LATIN = re.compile(r"[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ']{0,39}")
_NEVER: TagGroup = (
    "about",
    "title",
    "me",
    "relative",
    "people",
    "joiner",
    "born",
    "name_cue",
    "courtesy",
    "thanks",
    "agree",
    "no",
)


def names_in(passage: Passage, *, asked: bool) -> list[tuple[str, Token]]:
    """Runs of capitalised words, not all known, each with its first token. In an answer, any case will do."""
    runs: list[list[Token]] = [[]]
    tokens = passage.tokens
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        run, joins = runs[-1], bool(after) and (token.text == "-" or token.text.casefold() in PARTICLES)
        if run and passage.text[run[-1].end : token.start].strip():
            runs.append(run := [])  # a word that joins clauses stood between
        if (run and (joins or (token.text == "." and len(run[-1].text) == 1))) or _may_be_name(
            token, asked, opens=before is None or before.has("stop")
        ):
            run.append(token)
        elif run:
            runs.append([])
    named = [
        run
        for run in runs
        if any(t in passage.unknown or (asked and (len(run) > 1 or t.has("code", "place"))) for t in run)
    ]
    texts = [passage.text[run[0].start : run[-1].end].strip("-. ") for run in named]
    return [
        (t.title() if t.islower() or t.isupper() else t, run[0]) for t, run in zip(texts, named, strict=True)
    ]


def _may_be_name(token: Token, asked: bool, *, opens: bool) -> bool:
    if not _LATIN.fullmatch(token.text) or token.has(*_NEVER) or token.text == "I" or token.negated:
        return False
    is_unknown = token.tags.keys() <= {"maybe_code"}
    return (asked and is_unknown) or (token.text[0].isupper() and (asked or is_unknown or not opens))


def birth_dates(passage: Passage, today: dt.date) -> dict[int, dt.date]:
    """By where they start. A date that could be read two ways is none."""
    found = {}
    for position, token in enumerate(passage.tokens):
        years = [
            t.tags["number"]
            for t in passage.tokens[position + 1 : position + 3]
            if 1900 <= t.tags.get("number", 0) < 2000
        ]
        dates = set()
        for year, month, day in token.tags["day"].written if token.has("day") else ():
            with suppress(ValueError, TypeError, IndexError):
                dates.add(dt.date(year or years[0], month, day))
        if len(dates) == 1 and dt.date(1900, 1, 1) <= (date := dates.pop()) < today:
            found[token.start] = date
    return found


def read_party(given: Arguments) -> None:
    """Who is to travel on a new booking. The customer alone is assumed only if nobody else may be meant."""
    passage, customer, asked = given.passage, given.turn.customer, given.asked == "passengers"
    earlier = given.earlier.get("passengers", [])
    if given.asked == "born":
        _read_births(given, earlier)
        return
    people = _people(given, asked=asked)
    me = (
        [{"name": f"{customer.first_name} {customer.last_name}"}]
        if customer and passage.has("me", "for_me")
        else []
    )
    counts = [count for clause in passage.clauses if (count := clause.count_of("people")) is not None]
    size = sum(counts) or (given.earlier.get("party_size", 0) if asked else 0)
    if (
        given.earlier
        and not (counts or asked)
        and passage.mentions("remove", "adding", "negation")
        and (people or passage.mentions("relative"))
    ):
        given.fields["party_size"] = 1  # whoever is named next is the whole party
    if counts:
        given.fields["party_size"] = size
    known = _travellers(given)
    is_whole = all(" " in person["name"] or named_in(known, person["name"]) for person in people)
    party = [person for person in me if person["name"] not in [p["name"] for p in people]] + people
    if asked and party:
        given.fields["passengers"] = (
            earlier + party if len(party) < size and len(earlier + party) <= size else party
        )
        return
    is_complete = len(party) == size or (not size and (len(party) == 1) != passage.has("we"))
    is_first = not given.earlier or not passage.mentions("adding", "remove", "name_cue", "negation", "also")
    if (
        people
        and is_whole
        and all(_is_introduced(passage, first, name) for name, first in names_in(passage, asked=False))
        and is_first
        and len(passage.find("relative")) <= len(people)
        and (is_complete or (me and not size))
    ):
        given.fields["passengers"] = party
    elif (
        people
        or size > 1
        or passage.mentions("relative", "we", "name_cue")
        or (passage.mentions("one_person") and not me)
        or _may_hold_name(passage, is_me=bool(me))
    ):
        given.doubt("passengers")
        # "Me and my wife": only her name is missing.
        pairs = product(passage.find("me"), passage.find("relative"))
        is_with_relative = any(len({passage.clause_of(t).sentence for t in pair}) == 1 for pair in pairs)
        if me and (people or is_with_relative) and not given.earlier:
            given.fields |= {
                "passengers": me,
                "party_size": max(size, 1 + max(len(people), len(passage.find("relative")))),
            }
    elif me or size == 1:
        given.fields |= {"passengers": me, "party_size": 1}


def _travellers(given: Arguments) -> list[Passenger]:
    """Those whom a first name is enough for."""
    booked = [person for trip in given.turn.trips for person in trip.booking.passengers]
    return known_people(given.turn.customer) + booked


def _people(given: Arguments, *, asked: bool) -> list[dict[str, Any]]:
    passage = given.passage
    names = [
        (name, first)
        for name, first in names_in(passage, asked=asked)
        if asked
        or " " in name
        or named_in(_travellers(given), name)
        or passage.clause_of(first).tokens[0] is not first
        or passage.clause_of(first).is_joined
    ]
    births = birth_dates(passage, given.turn.now.date())
    people = []
    for (name, first), following in zip(names, [*names[1:], None], strict=False):
        born = [
            date
            for start, date in births.items()
            if first.start < start < (following[1].start if following else 10**6)
        ]
        people.append({"name": name} | ({"born": born[0].isoformat()} if born else {}))
    return people


def _is_introduced(passage: Passage, first: Token, name: str) -> bool:
    """A name follows "for", "my wife" or a comma. Capitals at the start, or around a city, may be anything."""
    before = [token for token in passage.tokens if token.start < first.start][-1:]
    has_place = any(
        t.text[0].isupper() for t in passage.find("place") if first.start <= t.start < first.start + len(name)
    )
    return bool(before) and not before[0].has("stop") and not has_place


def _may_hold_name(passage: Passage, *, is_me: bool) -> bool:
    """ "For my nephew", "Will Price", or two words in a row that are not known, as in "book sarah miller"."""
    for clause in passage.clauses:
        unknown = clause.unknown
        if any(clause.neighbour(token, 1) in unknown for token in clause.find("for_whom")):
            return True
        for pair in pairwise(clause.tokens):
            is_capitalised = all(
                t.text.istitle() and not t.has("place", "day", "cabin", "brand", "self") for t in pair
            )
            if is_capitalised or (all(token in unknown for token in pair) and not is_me):
                return True
    return False


def _read_births(given: Arguments, earlier: list[dict[str, Any]]) -> None:
    customer = given.turn.customer
    known = [person for person in known_people(customer) if person.born]
    dates = iter(birth_dates(given.passage, given.turn.now.date()).values())
    party = [dict(person) for person in earlier] or [
        {"name": person.name} for person in known_people(customer)[:1]
    ]
    for person in party:
        if not (person.get("born") or named_in(known, person["name"])) and (date := next(dates, None)):
            person["born"] = date.isoformat()
    if party != earlier:
        given.fields["passengers"] = party


def read_correction(given: Arguments) -> None:
    passage, customer = given.passage, given.turn.customer
    party = [person for trip in given.trips for person in trip.booking.passengers]
    names = [
        re.sub("'s$", "", name) for name, _ in names_in(passage, asked=given.asked in ("name", "passenger"))
    ]
    surnames = {person.last_name.casefold() for person in party}
    old = [party[found[0]].name for name in names if (found := named_in(party, name))]
    for trip in given.trips[:1] if not old else ():
        old = [
            p.name
            for p, is_named in zip(trip.booking.passengers, named_passengers(passage, trip), strict=True)
            if is_named
        ]
    new = [
        name
        for name in names
        if not named_in(party, name) and (name.casefold() not in surnames or given.asked == "name")
    ]
    if customer and not new and passage.has("me"):
        new = [f"{customer.first_name} {customer.last_name}"]
    births = list(birth_dates(passage, given.turn.now.date()).values())
    given.fields |= {"passenger": old[0]} if old else {}
    given.fields |= {"born": births[-1].isoformat()} if births else {}
    if len(names) > 1 and named_in(party, names[-1]):
        new = names[-1:]  # "it says Jon, but I am John", although the booking says John
    given.fields |= {"name": new[-1]} if new and (len(new) == 1 or given.asked == "name") else {}
