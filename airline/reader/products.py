"""The airline's own words in a message, for its fares and its extras, and the requests for those."""

import re
from dataclasses import replace

from airline.domain.airline import Airline
from airline.language.reading import Reading
from airline.language.tags import Tag
from airline.reader.arguments import Arguments
from airline.reader.bags import count_bags
from airline.reader.bookings import named_passengers
from airline.reader.legs import read_leg
from airline.reader.passage import Clause
from airline.reader.payments import read_payment

_Product = tuple[Tag, str, str]  # its tag, the tag's value, and a name for it


def with_products(reading: Reading, airline: Airline, language: str) -> Reading:
    """Tags each word of such a name. A name may have a plural or another ending."""
    fares: list[_Product] = [
        ("fare", fare, fare.replace("_", " ")) for fare in airline.fares if fare not in airline.cabins
    ]
    extras: list[_Product] = [
        ("extra", kind, name)
        for kind, extra in airline.extras.items()
        for name in extra.names.get(language, (kind,))
        if not extra.checked_bag
    ]
    folded = reading.text.casefold()
    named = [(tag, value, name) for tag, value, name in fares + extras if name.casefold() in folded]
    if not named:
        return reading
    tokens = list(reading.tokens)
    for tag, value, name in sorted(named, key=lambda product: len(product[2])):
        whole_word = r"(?<![a-z]){}(?:e?s)?(?![a-z])" if name.isascii() else "{}"
        for found in re.finditer(whole_word.format(re.escape(name)), reading.text, re.IGNORECASE):
            for n, token in enumerate(tokens):
                # "Basic economy" is a cabin, although there is a basic fare.
                if token.start < found.end() and found.start() < token.end and not token.has("cabin"):
                    tags = token.tags | {tag: value}
                    tags.pop("other_thing", None)
                    tags.pop("maybe_code", None)
                    tokens[n] = replace(token, tags=tags)
    return Reading(reading.text, tuple(tokens))


def asks_for_extra(clause: Clause) -> bool:
    if not clause.mentions("extra") or clause.has("price", "hypothetical"):
        return False
    return clause.has("adding", "remove", "want") or clause.is_about("cancel", "book")


def read_fare(given: Arguments) -> None:
    """ "To Flex", but not "my Flex ticket"."""
    passage, wanted = given.passage, set()
    for token in passage.find("fare"):
        clause = passage.clause_of(token)
        before = clause.before(token)[-2:]
        is_booked = any(other.has("own") or other.tags.get("role") == "from" for other in before)
        is_target = clause.has("cabin_step") or any(other.tags.get("role") == "to" for other in before)
        if not is_booked and (is_target or given.asked == "cabin" or clause.only("fare", "no", "instead")):
            wanted.add(token.tags["fare"])
    if len(wanted) == 1:
        given.fields["fare"] = wanted.pop()
        given.unclear.pop("cabin", None)
        if given.fields.get("cabin") in ("up", "down"):
            del given.fields["cabin"]
    elif wanted:
        given.doubt("cabin")


def read_extras(given: Arguments) -> None:
    passage, bag = given.passage, given.turn.airline.bag_extra
    kinds = {token.tags["extra"] for token in passage.tokens if token.has("extra")}
    if not kinds and bag and passage.mentions("bag"):
        kinds = {bag}
    if len(kinds) == 1:
        given.fields["kind"] = kinds.pop()
        gives_up = passage.has("remove") or passage.is_about("cancel") or passage.denied("extra", "bag")
        given.fields["remove"] = bool(gives_up)
        counts = (
            [count_bags(given)]
            if given.fields["kind"] == bag
            else [c.count_of("extra") for c in passage.clauses]
        )
        if count := next(filter(None, counts), None):
            given.fields["count"] = min(count, 99)
    if leg := read_leg(given):
        given.fields["leg"] = leg
    _read_who(given)
    read_payment(given)


def _read_who(given: Arguments) -> None:
    """Whatever is not plain is left out, and the routine asks."""
    passage, customer = given.passage, given.turn.customer
    if len(given.trips) != 1 or passage.has("relative") or passage.mentions("negation", "kept"):
        return
    party, named = given.trips[0].booking.passengers, named_passengers(passage, given.trips[0])
    is_for_all = passage.has("each") or (given.asked == "passengers" and passage.has("every"))
    own = f"{customer.first_name} {customer.last_name}" if customer and passage.has("me", "for_me") else None
    names = [person.name for person in party if is_for_all or person in named or person.name == own]
    # "Two bags for Anna and me" may be two in all.
    if len(names) == 1 or (names and (passage.has("each") or given.fields.get("count", 1) == 1)):
        given.fields["passengers"] = names
