"""Which of a booking's passengers a cancellation or a change is for. The whole party is never a guess."""

import re
from collections.abc import Sequence

from airline.dialogue.turn import Turn
from airline.domain.records import Passenger, Trip
from airline.language.tags import Tag, TagGroup
from airline.language.tokens import Token
from airline.reader.arguments import Arguments
from airline.reader.bookings import bare_name, named_passengers
from airline.reader.passage import Clause, Passage

_KATAKANA = re.compile("[ァ-ヶ]")
_ANYONE_ELSE: TagGroup = ("relative", "me", "we", "negation", "kept", "unable", "joiner")


def read_passengers(given: Arguments, *, doubted_by: Sequence[Tag]) -> None:
    """Someone is taken as meant right after the verb, or in answer to the question. Any other sign leads to it."""
    passage, parties = given.passage, [trip for trip in given.trips if len(trip.booking.passengers) > 1]
    if not parties:
        return
    party, named = parties[0].booking.passengers, named_passengers(passage, parties[0])
    if given.asked == "passengers" and (named or passage.has("every", "me")):
        _read_answer(given, party, named)
    elif given.asked == "passengers" and _says_everyone(passage):
        given.fields["passengers"] = [person.name for person in party]
    elif len(parties) == 1 and len(named) == 1 and _is_singled_out(passage, parties[0]):
        given.fields["passengers"] = [named[0].name]
    elif _may_be_for_some(passage, parties):
        given.doubt("passengers")
    elif passage.has("every") and not passage.mentions("partial"):
        return
    elif 0 < len(named) < len(party) or passage.mentions(*doubted_by) or passage.denied("every"):
        given.doubt("passengers")


def _read_answer(given: Arguments, party: Sequence[Passenger], named: list[Passenger]) -> None:
    if given.passage.mentions("negation", "kept", "unable"):
        return
    if given.passage.has("whole_party"):  # "everyone but Luis" is not for Luis
        return
    meant = [party[0], *named] if given.passage.has("me") else named
    # With nobody named, the answer was "everyone".
    given.fields["passengers"] = [person.name for person in party if person in meant or not meant]


def _says_everyone(passage: Passage) -> bool:
    """In a sentence of its own, and with no exception after it."""
    first = passage.part([clause for clause in passage.clauses if clause.sentence == 0])
    if passage.mentions("negation", "kept", "unable", "relative", "one_person", "partial", "other"):
        return False
    return not first.is_question and first.only("whole_party", "agree", "people", "code")


def takes_someone_off(turn: Turn, clause: Clause) -> bool:
    """ "Take Luis off", "remove Luis"."""
    return any(
        is_a_name(name, turn.trips) and (verb.has("remove") or (verb.has("go") and after.has("taken_off")))
        for verb, name, after in zip(clause.tokens, clause.tokens[1:], clause.tokens[2:], strict=False)
        if not verb.negated
    )


def _may_be_for_some(passage: Passage, parties: list[Trip]) -> bool:
    """ "Cancel Maria and Luis" is for both, and "keep Luis and cancel Maria" is not."""
    trip, acting = parties[0], passage.clauses_with("about", "remove", "cabin_step")
    if any(map(_may_name_someone, acting)):
        return True
    if passage.has("we") or not named_passengers(passage.part(acting), trip):
        return False
    listed = [clause for clause in passage.clauses if clause in acting or _is_list_item(clause, parties)]
    return len(named_passengers(passage.part(listed), trip)) < len(trip.booking.passengers)


def _is_list_item(clause: Clause, trips: Sequence[Trip]) -> bool:
    return clause.is_joined and is_a_name(clause.tokens[0], trips) and not clause.mentions("kept", "go")


def is_a_name(token: Token, trips: Sequence[Trip]) -> bool:
    """A word of any passenger's name."""
    names = " ".join(person.name for trip in trips for person in trip.booking.passengers)
    return bare_name(token.text) in map(bare_name, names.split())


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
        # "Luis is staying on, so move his flight".
        is_theirs = any(word.has("own") and word.has("one_person") for word in clause.after(verb)[:2])
        if is_theirs and _is_the_only_subject(passage, trip):
            return True
    return False


def _is_the_only_subject(passage: Passage, trip: Trip) -> bool:
    """The passage opens with a companion's name, and names nobody else."""
    first, holder = passage.tokens[0], trip.booking.passengers[0]
    is_companion = is_a_name(first, [trip]) and "'" not in first.text and first.text != holder.first_name
    return is_companion and not any(t.text.istitle() and not is_a_name(t, [trip]) for t in passage.unknown)


def _may_name_someone(clause: Clause) -> bool:
    """A name in another script than the ticket's cannot be matched: "билет Луиса", "ルイスを"."""
    for token in clause.unknown:
        is_capitalised = token.text.istitle() and token is not clause.tokens[0]
        if _KATAKANA.match(token.text) or (is_capitalised and not token.text.isascii()):
            return True
    return False
