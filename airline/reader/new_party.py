"""Who is to travel on a new booking."""

from itertools import pairwise, product
from typing import Any

from airline.domain.records import Passenger
from airline.reader.arguments import Arguments
from airline.reader.names import Name, birth_dates, names_in
from airline.reader.passage import Passage
from airline.routines.people import known_people, named_in

Person = dict[str, Any]  # a name, and perhaps a date of birth


def read_party(given: Arguments) -> None:
    """The customer alone is assumed only if nobody else may be meant."""
    passage, asked = given.passage, given.asked == "passengers"
    earlier = given.earlier.get("passengers", [])
    if given.asked == "born":
        _read_births(given, earlier)
        return
    me, people = _me(given), _people(given, asked=asked)
    names = [person["name"] for person in people]
    party = [person for person in me if person["name"] not in names] + people
    if not asked and (joined := _joined_party(given, party)):
        given.fields["passengers"] = joined
        return
    size = _read_size(given, people)
    if asked and party:
        adds_to_earlier = len(party) < size and len(earlier + party) <= size
        given.fields["passengers"] = earlier + party if adds_to_earlier else party
    elif people and _are_plainly_named(given, people) and _is_everyone(passage, party, size, has_me=bool(me)):
        given.fields["passengers"] = party
    elif people or size > 1 or _loses_someone(given) or _may_mean_others(passage, has_me=bool(me)):
        given.doubt("passengers")
        # "Me and my wife": only her name is missing.
        if me and not given.earlier and (people or _is_with_a_relative(passage)):
            others = max(len(people), len(passage.find("relative")))
            given.fields |= {"passengers": me, "party_size": max(size, 1 + others)}
    elif me or size == 1:
        given.fields |= {"passengers": me, "party_size": 1}


def _joined_party(given: Arguments, newcomers: list[Person]) -> list[Person]:
    """The party after "add my son Tim Doe", if it was settled before and that is all that is said of it."""
    passage, earlier, request = given.passage, given.earlier, given.turn.conversation.active
    if not (earlier and request and passage.has("adding")) or "passengers" in request.unclear:
        return []
    if passage.mentions("remove", "negation", "instead", "name_cue", "number", "we") or passage.is_about(
        "book"
    ):
        return []
    party: list[Person] = earlier.get("passengers") or [
        {"name": person.name} for person in known_people(given.turn.customer)[:1]
    ]
    new = [person for person in newcomers if person["name"] not in [other["name"] for other in party]]
    is_settled = len(party) >= earlier.get("party_size", 1)
    # "Add Priority Boarding" adds nobody.
    surnames = {person["name"].split()[-1] for person in party}
    are_people = passage.has("relative", "people") or all(p["name"].split()[-1] in surnames for p in new)
    return party + new if new and is_settled and are_people and _have_full_names(given, new) else []


def _me(given: Arguments) -> list[Person]:
    customer = given.turn.customer
    if customer and given.passage.has("me", "for_me"):
        return [{"name": f"{customer.first_name} {customer.last_name}"}]
    return []


def _read_size(given: Arguments, people: list[Person]) -> int:
    """How many travel, or 0 if that has not been said."""
    passage, asked = given.passage, given.asked == "passengers"
    counts = [count for clause in passage.clauses if (count := clause.count_of("people")) is not None]
    size: int = sum(counts) or (given.earlier.get("party_size", 0) if asked else 0)
    alters_party = passage.mentions("remove", "adding", "negation") and (
        people or passage.mentions("relative")
    )
    if counts:
        given.fields["party_size"] = size
    elif given.earlier and alters_party and not asked:
        given.fields["party_size"] = 1  # whoever is named next is the whole party
    return size


def _are_plainly_named(given: Arguments, people: list[Person]) -> bool:
    if given.earlier and given.passage.mentions("adding", "remove", "name_cue", "negation", "also", "bag"):
        return False  # it alters a party, and does not list one
    return _have_full_names(given, people)


def _have_full_names(given: Arguments, people: list[Person]) -> bool:
    passage, known = given.passage, _travellers(given)
    if len(passage.find("relative")) > len(people):
        return False
    have_surnames = all(" " in person["name"] or named_in(known, person["name"]) for person in people)
    return have_surnames and all(_is_introduced(passage, name) for name in names_in(passage, asked=False))


def _is_everyone(passage: Passage, party: list[Person], size: int, *, has_me: bool) -> bool:
    if size:
        return len(party) == size
    if has_me:
        return True
    # Several names with no "we" may leave out the customer, and so may one name with it.
    return len(party) > 1 if passage.has("we") else len(party) == 1


def _loses_someone(given: Arguments) -> bool:
    """ "Jane can't come", said of a booking that is being made."""
    passage = given.passage
    is_of_a_thing = passage.mentions("bag", "insurance", "leg", "extra", "day", "time")
    return (
        bool(given.earlier and passage.unknown) and passage.mentions("remove", "unable") and not is_of_a_thing
    )


def _may_mean_others(passage: Passage, *, has_me: bool) -> bool:
    if passage.mentions("relative", "we", "name_cue") or (passage.mentions("one_person") and not has_me):
        return True
    return _may_hold_name(passage, has_me=has_me)


def _is_with_a_relative(passage: Passage) -> bool:
    pairs = product(passage.find("me"), passage.find("relative"))
    return any(passage.clause_of(me).sentence == passage.clause_of(other).sentence for me, other in pairs)


def _travellers(given: Arguments) -> list[Passenger]:
    """Those whom a first name is enough for."""
    booked = [person for trip in given.turn.trips for person in trip.booking.passengers]
    return known_people(given.turn.customer) + booked


def _people(given: Arguments, *, asked: bool) -> list[Person]:
    """A date of birth goes to the name before it."""
    passage = given.passage
    names = [name for name in names_in(passage, asked=asked) if asked or _is_more_than_a_capital(given, name)]
    births = birth_dates(passage, given.turn.now.date())
    people = []
    for position, name in enumerate(names):
        until = len(passage.text) if name is names[-1] else names[position + 1].first.start
        person = {"name": name.text}
        if born := [date for start, date in births.items() if name.first.start < start < until]:
            person["born"] = born[0].isoformat()
        people.append(person)
    return people


def _is_more_than_a_capital(given: Arguments, name: Name) -> bool:
    """Any one word that opens a clause may have one."""
    clause = given.passage.clause_of(name.first)
    if " " in name.text or clause.is_joined or clause.tokens[0] is not name.first:
        return True
    return bool(named_in(_travellers(given), name.text))


def _is_introduced(passage: Passage, name: Name) -> bool:
    """A name follows "for", "my wife" or a comma. Capitals at the start, or around a city, may be anything."""
    start, end = name.first.start, name.first.start + len(name.text)
    before = [token for token in passage.tokens if token.start < start]
    has_place = any(place.text[0].isupper() for place in passage.find("place") if start <= place.start < end)
    if not before or before[-1].has("stop") or has_place:
        return False
    # Not "I'm visiting Jane Doe", whose subject is somebody else.
    lead_up = passage.clause_of(name.first).before(name.first)
    has_subject = any(
        token.has("speaker", "self", "we") and not token.has("own", "me") for token in lead_up[:1]
    )
    return not has_subject or any(token.has("for_whom", "about", "people", "want") for token in lead_up)


def _may_hold_name(passage: Passage, *, has_me: bool) -> bool:
    """ "For my nephew", "Will Price", or two words in a row that are not known, as in "book sarah miller"."""
    for clause in passage.clauses:
        unknown = clause.unknown
        if any(clause.word_after(token) in unknown for token in clause.find("for_whom")):
            return True
        for pair in pairwise(clause.tokens):
            is_capitalised = all(
                t.text.istitle() and not t.has("place", "day", "cabin", "brand", "self") for t in pair
            )
            if is_capitalised or (all(token in unknown for token in pair) and not has_me):
                return True
    return False


def _read_births(given: Arguments, earlier: list[Person]) -> None:
    customer = given.turn.customer
    known = [person for person in known_people(customer) if person.born]
    dates = iter(birth_dates(given.passage, given.turn.now.date()).values())
    holder = [{"name": person.name} for person in known_people(customer)[:1]]
    party = [dict(person) for person in earlier or holder]
    for person in party:
        if not (person.get("born") or named_in(known, person["name"])) and (date := next(dates, None)):
            person["born"] = date.isoformat()
    if party != earlier:
        given.fields["passengers"] = party
