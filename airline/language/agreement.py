"""Is a reply nothing but a yes?

Every word must be agreement, courtesy, a small word or a fact of the offer. That is not enough, since
"right, that's my Visa" only agrees with information: the reply must also give an order, or approve.
"""

import datetime as dt
from collections.abc import Sequence
from itertools import islice, pairwise

from airline.domain.terms import Terms
from airline.language.language import Language
from airline.language.reading import Reading
from airline.language.restatement import PAYMENT, restates, states_fact, without_address
from airline.language.tags import TagGroup
from airline.language.tokens import Token

_AGREEMENT: TagGroup = ("agree", "proceed")
_COURTESY: TagGroup = ("courtesy", "thanks", "bye", "pause", "greeting", "heard", "remark")
_SMALL: TagGroup = ("nod", "filler", "neutral", "want", "thing")
_NEVER: TagGroup = ("question", "trailing_off", "negation", "no", "not_consent", "delay", "abandon")
# What a clause must name for a wish or a trip in it to be about the offer.
_DEEDS: TagGroup = ("about", "proceed", "form", "deed")
_TRIP: TagGroup = ("trip", "flight", "day", "vague_day", "time", "place")


def agrees(
    reading: Reading, language: Language, terms: Sequence[Terms], today: dt.date, *, plainly: bool
) -> bool:
    """`plainly`: an acknowledgement such as "ok" is not enough."""
    whole = reading
    for entry in terms:
        reading = without_address(reading, entry.address)
    if _is_ruled_out(reading):
        return False
    reading = _without_gratitude(reading, backwards=language.marks_follow)
    clauses = list(reading.split("pause"))
    facts = [token for token in reading.tokens if states_fact(token)]
    if not all(map(_is_accounted_for, clauses)) or not restates(facts, terms, today):
        return False
    if _may_keep_trip(reading, terms) or any(_is_doubtful(clause, terms) for clause in clauses):
        return False
    if any(_orders(clause, is_firm=reading.has("firm")) for clause in clauses):
        return True
    if plainly and (reading.has("heard") or not reading.has("firm")):
        return False
    return _approves(reading, clauses) and not _only_acknowledges(reading, whole)


def _is_ruled_out(reading: Reading) -> bool:
    words = [token for token in reading.tokens if not token.has("pause")]
    if not words or words[-1].has("unfinished"):
        return True
    if reading.has(*_NEVER) or any(token.negated for token in reading.tokens):
        return True
    # Without its accent, the Spanish yes is also "if".
    return any(
        a.has("hypothetical") and not b.has("pause", "courtesy", "thanks", "yes_word", "never_after_if")
        for a, b in pairwise(reading.tokens)
    )


def _without_gratitude(reading: Reading, *, backwards: bool) -> Reading:
    """Leave out what is thanked for: "thanks for making this so easy today"."""
    kept, thanking = [], False
    step = -1 if backwards else 1
    for token in reading.tokens[::step]:
        if thanking and _may_be_thanked_for(token):
            continue
        thanking = token.has("thanks")
        kept.append(token)
    return Reading(reading.text, tuple(kept[::step]))


def _may_be_thanked_for(token: Token) -> bool:
    if token.has("proceed", "thanks"):
        return False
    is_small = token.has("filler", "courtesy", "neutral", "thing") and not states_fact(token)
    is_today = token.has("day") and token.tags["day"].from_today == 0
    return token.has("thanked_for") or is_small or is_today


def _is_accounted_for(clause: Reading) -> bool:
    allowed = _AGREEMENT + _COURTESY + _SMALL
    if clause.has("sum", *PAYMENT):
        allowed += ("of_payment",)
    if clause.has("handles") and not clause.has(*_DEEDS, *PAYMENT, "sum", "home"):
        return False
    # An "is" may only lead to approval: "that's just what I needed", but not "that's the offer".
    links = [a for a, b in pairwise(clause.tokens) if a.has("copula") and b.has("agree")]
    return all(token.has(*allowed) or states_fact(token) or token in links for token in clause.tokens)


def _content(clause: Reading) -> list[Token]:
    """What it says beyond yes and thank you."""
    return [token for token in clause.tokens if not token.has("nod", *_AGREEMENT, *_COURTESY)]


def _names_something(token: Token) -> bool:
    return token.has("thing") or states_fact(token)


def _orders(clause: Reading, *, is_firm: bool) -> bool:
    """ "Go ahead", a wish, or a verb that opens the clause: "just cancel", but not "the change"."""
    openers = (t for t in _content(clause) if t.has("command", "states", "determiner") or _names_something(t))
    commands = any(token.has("command") for token in islice(openers, 1))
    wishes = clause.has("want") and (is_firm or clause.has("about", "deed", "flight", "day"))
    return clause.has("proceed") or wishes or commands


def _approves(reading: Reading, clauses: Sequence[Reading]) -> bool:
    """Does a reply that gives no order still say yes, and state nothing beside it?"""
    approves_sum = reading.has("sum") and any(not token.has("yes_word") for token in reading.find("agree"))
    # "Ah yes, the Visa" only remembers it.
    is_firm = (reading.has("firm") or approves_sum) and not reading.has("heard")
    if any(_is_statement(clause, is_firm=is_firm) for clause in clauses):
        return False
    # A nod ("right") counts only on its own and up front; after a sum it is asking back.
    opening = next((c for c in clauses if not all(token.has(*_COURTESY) for token in c.tokens)), None)
    return reading.has("agree") or bool(opening and not _content(opening))


def _is_statement(clause: Reading, *, is_firm: bool) -> bool:
    """It is not a bare yes, approval ("Friday works") or a detail beside a firm yes ("yes, to my card")."""
    content = _content(clause)
    named = [token for token in content if _names_something(token)]
    if approval := next((token for token in clause.find("agree") if not token.has("yes_word")), None):
        # "My card works" and "I confirm I paid" are not about the offer.
        details: TagGroup = ("method", "brand")
        if not (is_firm or approval.has("firm")):
            details += ("the_offer",)
        is_aside = bool(named) and (clause.has("own") or all(token.has(*details) for token in named))
        goes_on = any(t.start > approval.start and t.has("states", "copula") for t in content)
        return goes_on or (is_aside and not clause.has(*_DEEDS, "sum"))
    if not content:
        return False
    if clause.has("states", "copula") or content[0].has("own", "joiner") or content[-1].has("own"):
        return True
    if named:
        return not (is_firm and any(map(states_fact, named)))
    return not (is_firm or clause.has("agree", "nod"))


def _only_acknowledges(reading: Reading, whole: Reading) -> bool:
    """As do "ah, okay", "yes, I understand" and "yes, the date is correct"."""
    is_firm = reading.has("firm")
    accepts = any(not token.has("yes_word") for token in reading.find("firm"))
    if any(token.was_made_of("remark") for token in whole.tokens) and not accepts:
        return True
    if not is_firm and any(not token.has("agree") for token in reading.find("heard", "bye")):
        return True
    if any(token.has("greeting") for token in reading.tokens[1:]):  # "yes, hello" answers the phone
        return True
    # The grammar makes one `agree` of "is correct" and of "is fine" alike.
    if not any(token.was_made_of("verifies") for token in whole.tokens):
        return False
    if any(map(_names_something, reading.tokens)):
        # "Yes, $412 is correct" restates the offer, while "yes, the card is correct" checks a detail.
        return not (is_firm and reading.has("sum"))
    return not is_firm and len(reading.find("agree", "nod")) > 1


def _may_keep_trip(reading: Reading, terms: Sequence[Terms]) -> bool:
    """ "The flight is fine" and "go ahead with the trip" decline a cancellation."""
    if "cancel" in reading.values("about"):
        return False
    if reading.has("own_plans"):  # "ok, change of plan" takes any request back
        return True
    names_trip = any(not token.has("single") for token in reading.find(*_TRIP))
    cancels = any(entry.action == "cancel" for entry in terms)
    return cancels and names_trip and not reading.has("about", "form", "deed")


def _is_doubtful(clause: Reading, terms: Sequence[Terms]) -> bool:
    tokens = clause.tokens
    opener = next((token for token in tokens if not token.has(*_AGREEMENT, *_COURTESY)), tokens[0])
    if opener.has("asks") and opener.has("neutral", "of_payment"):
        return True
    names_own_trip = any(a.has("own") and b.has("trip") for a, b in pairwise(tokens))
    means_new_flight = not names_own_trip and all(entry.action in ("change", "sale") for entry in terms)
    # "I want the flight" and "my booking is fine" may both mean "keep it".
    if (clause.has("want") or names_own_trip) and not _is_for_the_offer(clause, means_new_flight):
        return True
    # "Confirm" is only a nod, since "confirm the amount" asks for it to be read back.
    if clause.has("proceed") or (means_new_flight and clause.has("trip")):
        tokens = tuple(token for token in tokens if not token.has("firm"))
    return _is_another_order(clause) or _has_loose_nod(tokens) or _puts_off(clause)


def _is_for_the_offer(clause: Reading, means_new_flight: bool) -> bool:
    """It names the deed or the new flight, or wishes to agree."""
    names_new_flight = (
        means_new_flight and clause.has("flight", "day", "time") and not clause.has("the_offer")
    )
    return clause.has(*_DEEDS) or names_new_flight or _wishes_to_agree(clause.tokens)


def _is_another_order(clause: Reading) -> bool:
    """As are "cancel that request" and "confirm it goes to my card". "To proceed" is none at all."""
    withdraws = clause.has("the_offer") and clause.is_about("cancel", "change")
    checks = clause.has("the_offer", "states") and any(t.has("verifies") for t in clause.find("proceed"))
    is_infinitive = any(
        a.has("role") and not a.has("proceed") and b.has("proceed") for a, b in pairwise(clause.tokens[:2])
    )
    return withdraws or checks or is_infinitive


def _wishes_to_agree(tokens: Sequence[Token]) -> bool:
    """As in "I'd like to accept"."""
    words = [token for token in tokens if not token.has("filler")]
    return any(a.has("want") and b.has("firm") for a, b in pairwise(words))


def _has_loose_nod(tokens: Sequence[Token]) -> bool:
    """In "correct the date" it is no nod. It may open or close a clause that agrees, or describe the offer."""
    content = [n for n, token in enumerate(tokens) if not token.has("nod", "degree", *_AGREEMENT, *_COURTESY)]
    for n, token in enumerate(tokens):
        if token.has("nod") and not token.has(*_AGREEMENT) and content:
            opens = n < content[0] and any(t.has(*_AGREEMENT) for t in tokens[n:])
            follows = any(t.has(*_AGREEMENT) for t in tokens[content[-1] : n])
            judges = tokens[content[-1]].has("day", "time", "flight") and not token.has("verifies")
            closes = n > content[-1] and (follows or judges)
            describes = any(t.has("agree", "thing", "method") for t in tokens[n + 1 : n + 2])
            if not (opens or closes or describes):
                return True
    return False


def _puts_off(clause: Reading) -> bool:
    """ "Go ahead tomorrow" is a delay even if the flight is tomorrow; "to tomorrow" is a restatement."""
    tokens = [token for token in clause.tokens if not token.has("filler") or token.has("day", "time")]
    for position, token in enumerate(tokens):
        if not token.has("day", "time"):
            continue
        before, after = tokens[:position], [t for t in tokens[position:] if not t.has("day", "time")]
        names_flight = bool(after) and after[0].has("thing", "flight", "agree", "nod")
        if token.role == "to" or names_flight or (before and before[-1].has("day", "time", "flight")):
            continue
        day = token.tags.get("day")
        if day and day.from_today is not None:
            return True
        described = any(t.has("flight", "code", "place") or t.role == "to" for t in tokens)
        dated = day and day.written and clause.has("thing")
        if clause.has("proceed", "about") and not (described or dated):
            return True
    return False
