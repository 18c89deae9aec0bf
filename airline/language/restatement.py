"""Do the facts that a reply repeats match the offer?"""

import datetime as dt
import re
from collections.abc import Sequence
from decimal import Decimal

from airline.domain.terms import Terms
from airline.language.reading import Reading
from airline.language.tags import TagGroup
from airline.language.tokens import Token

PAYMENT: TagGroup = ("form", "method", "brand", "card", "money")
# Tags whose value the offer must share.
_FACTS: TagGroup = (
    *("about", "code", "flight", "cabin", "cabin_step", "leg", "home", "seat", "seat_kind", "assistance"),
    *("claim", "insurance", "bag", "name_cue", *PAYMENT),
)
_FIGURES: TagGroup = ("sum", "digits", "decimal")
_COUNTS: TagGroup = ("every", "several", "single", "number")


def states_fact(token: Token) -> bool:
    return token.has(*_FACTS, *_FIGURES, *_COUNTS, "deed", "day", "time", "place", "ordinal", "own_plans")


def restates(facts: Sequence[Token], terms: Sequence[Terms], today: dt.date) -> bool:
    """Each fact must be the offer's. Facts of only some of its writes must, kind by kind, name them all."""
    named: dict[str, set[int]] = {}
    for token in facts:
        if _is_of_the_whole(token, terms):
            continue
        fitting = {n for n, entry in enumerate(terms) if _fits(token, entry, today)}
        if not fitting:
            return False
        if token.has(*PAYMENT):  # says nothing against a write that moves no money
            fitting |= {n for n, entry in enumerate(terms) if not entry.amount}
        if len(fitting) < len(terms):
            named.setdefault(_kind_of(token), set()).update(fitting)
    narrows = len(terms) > 1 and any(token.has("single") for token in facts)
    return not narrows and all(len(writes) == len(terms) for writes in named.values())


def _kind_of(fact: Token) -> str:
    if fact.has("code"):
        return "code"
    return "sum" if fact.has(*_FIGURES) else "other"


def without_address(reading: Reading, address: str) -> Reading:
    """Leave out the offer's address, restated from its start to any of its commas."""
    lines = address.split(",") if address else []
    for count in range(len(lines), 0, -1):
        beginning = re.escape(",".join(lines[:count]))
        if found := re.search(rf"(?<!\d){beginning}(?!\d)", reading.text, re.IGNORECASE):
            rest = [t for t in reading.tokens if not found.start() <= t.start < found.end()]
            return Reading(reading.text, tuple(t for t in rest if not t.has("address_cue")))
    return reading


def _is_of_the_whole(token: Token, terms: Sequence[Terms]) -> bool:
    """The total of several writes, "all of them" or their number."""
    if len(terms) == 1:
        return False
    if token.has("pair"):
        return len(terms) == 2
    counts_them = token.tags.get("number") == len(terms) and not token.has("digits")  # "the two"
    if token.has("every", "several") or counts_them:
        return True
    currencies = {entry.currency for entry in terms}
    total = abs(sum((entry.amount for entry in terms), Decimal()))
    return len(currencies) == 1 and _is_sum(token, total, currencies.pop())


def _fits(token: Token, terms: Terms, today: dt.date) -> bool:
    tags = token.tags
    if "deed" in tags:  # "add it" accepts only an offer to add something
        if terms.action not in tags["deed"].split():
            return False
        tags = {name: value for name, value in tags.items() if name != "about"}
    if stated := [tag for tag in _FACTS if tag in tags]:
        return all(str(tags[tag]) in terms.facts.get(tag, ()) for tag in stated)
    if "day" in tags or "time" in tags:
        return token.role != "from" and any(_is_then(token, time, today) for time in terms.departures)
    if "place" in tags:
        airports = {"from": terms.origins, "to": terms.destinations, None: terms.origins + terms.destinations}
        return any(code in airports[token.role] for code in tags["place"].split())
    if "ordinal" in tags:
        return "digits" in tags and any(time.day == tags["ordinal"] for time in terms.departures)
    if token.has(*_FIGURES) or tags.get("number", 0) > 9:
        named = terms.facts.get("card", ()) + terms.facts.get("flight", ())
        return tags.get("digits") in named or _is_sum(token, abs(terms.amount), terms.currency)
    if "own_plans" in tags:  # any other reason might earn other terms
        return terms.facts.get("stated_reason") in (("",), ("change_of_plan",))
    return token.has("deed", "filler", "thing")


def _is_sum(token: Token, amount: Decimal, currency: str) -> bool:
    if token.has("sum"):
        return bool(token.tags["sum"] == (amount, currency))
    return amount != 0 and token.tags.get("decimal", token.tags.get("number")) == amount


def _is_then(token: Token, time: dt.datetime, today: dt.date) -> bool:
    day, hours = token.tags.get("day"), token.tags.get("time")
    if day and not (day.names(time.date(), today) and day.weekday in (None, time.weekday())):
        return False
    if day and day.week == "next" and time.date() != day.dates(today, time.date())[-1]:
        return False  # "next Friday" may not be this week's
    return not hours or time in hours
