"""Which of a booking's passengers a cancellation or a change is for. The whole party is never a guess."""

import re
from collections.abc import Sequence

from airline.domain.records import Trip
from airline.language.tags import Tag, TagGroup
from airline.language.text import without_accents
from airline.language.tokens import Token
from airline.reader.arguments import Arguments
from airline.reader.bookings import named_passengers
from airline.reader.passage import Clause, Passage

_KATAKANA = re.compile("[ァ-ヶ]")
_ANYONE_ELSE: TagGroup = ("relative", "me", "we", "negation", "kept", "unable", "joiner")


def read_passengers(given: Arguments, *, doubted_by: Sequence[Tag]) -> None:
    """Someone is taken as meant right after the verb, or in answer to the question. Any other sign leads to it."""
    passage, parties = given.passage, [trip for trip in given.trips if len(trip.booking.passengers) > 1]
    if not parties:
        return
    party, named = parties[0].booking.passengers, named_passengers(passage, parties[0])
    acting = [clause for clause in passage.clauses if clause.has("about", "remove", "cabin_step")]
    named_there = named_passengers(passage.part(acting), parties[0])
    # "Cancel Maria and Luis" is for both, and "keep Luis and cancel Maria" is not.
    listed = passage.part(
        [clause for clause in passage.clauses if clause in acting or _is_list_item(clause, parties)]
    )
    is_for_some = any(named_there) and not all(named_passengers(listed, parties[0]))
    if given.asked == "passengers" and (any(named) or passage.has("every", "me")):
        named[0] = named[0] or passage.has("me")
        everyone = passage.has("every") and not any(named)
        if not passage.mentions("negation", "kept", "unable"):
            given.fields["passengers"] = [
                p.name for p, is_so in zip(party, named, strict=True) if is_so or everyone
            ]
    elif len(parties) == sum(named) == 1 and _is_singled_out(passage, parties[0]):
        given.fields["passengers"] = [party[named.index(True)].name]
    elif any(map(_may_name_someone, acting)) or (is_for_some and not passage.has("we")):
        given.doubt("passengers")
    elif passage.has("every") and not passage.mentions("partial"):
        return
    elif (any(named) and not all(named)) or passage.mentions(*doubted_by) or passage.denied("every"):
        given.doubt("passengers")


def _is_list_item(clause: Clause, trips: Sequence[Trip]) -> bool:
    return clause.is_joined and is_a_name(clause.tokens[0], trips) and not clause.mentions("kept", "go")


def is_a_name(token: Token, trips: Sequence[Trip]) -> bool:
    """A word of any passenger's name."""
    names = " ".join(person.name for trip in trips for person in trip.booking.passengers)
    return _bare(token.text) in map(_bare, names.split())


def _bare(word: str) -> str:
    return without_accents(word.casefold()).rstrip("s")


def _is_singled_out(passage: Passage, trip: Trip) -> bool:
    """ "Cancel only Luis", "move Luis's return"; but not "Luis is ill, so cancel", nor "cancel Luis and me"."""
    if passage.mentions(*_ANYONE_ELSE) or any(clause.is_joined for clause in passage.clauses):
        return False
    for verb in passage.find("about", "remove"):
        clause = passage.clause_of(verb)
        target = clause.object_of(verb)
        target = clause.object_of(target) if target and target.has("partial") else target
        if target and is_a_name(target, [trip]):
            return True
    return False


def _may_name_someone(clause: Clause) -> bool:
    """A name in another script than the ticket's cannot be matched: "билет Луиса", "ルイスを"."""
    words = [
        token.text for token in clause.unknown if token is not clause.tokens[0] or _KATAKANA.match(token.text)
    ]
    return any(_KATAKANA.match(word) or (word.istitle() and not word.isascii()) for word in words)
