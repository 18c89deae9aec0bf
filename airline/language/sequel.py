"""Is what follows a yes a request of its own, which cannot alter the offer?

It must be plainly about another booking, or about something that offers of this kind leave alone.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from airline.domain.terms import Terms
from airline.language.reading import SMALL_WORDS, Reading
from airline.language.restatement import PAYMENT
from airline.language.tags import TagGroup
from airline.language.tokens import Names, Token

LINKS: TagGroup = ("joiner", "also", "then")
_NEVER: TagGroup = (
    *("caveat", "negation", "no", "delay", "abandon", "instead", "either", "trailing_off", "person"),
    "firm",  # a second yes may be the Spanish "if"
)
# What an offer may be made of. These belong to a second request only if it names another booking.
_TERMS: TagGroup = (
    *("day", "time", "flight", "cabin", "cabin_step", "quality", "direction", "leg", "place", "insurance"),
    *("sum", "paying", "remove", "price", *PAYMENT),
)
_SUBJECTS: TagGroup = ("about", "seat", "seat_kind", "assistance", "bag", "account", "claim", "address_cue")
_EXTRAS = {"bags", "delivery", "seat", "assistance", "faq"}
# By an offer's action, what else may be asked for on the same booking. A balance or a receipt always may.
_LEAVES_ALONE = {
    "cancel": {"delivery"},
    "change": _EXTRAS,
    "sale": {"delivery"},
    "bags": {"seat", "assistance"},
    "seat": _EXTRAS - {"seat"},
    "assistance": _EXTRAS - {"assistance"},
    "correction": _EXTRAS,
    "delivery": {"seat", "assistance", "faq", "compensation"},
    **dict.fromkeys(("compensation", "voucher", "goodwill"), _EXTRAS),
    **dict.fromkeys(("expenses", "bag_fee"), _EXTRAS - {"bags"}),
}
_MOST_TOKENS = 80
_MOST_UNKNOWN = 3  # runs of unknown words: the more there are, the likelier that one is a condition


def is_separate(rest: Reading, names: Names, terms: Sequence[Terms], *, new_sentence: bool) -> bool:
    tokens = rest.tokens
    if len(tokens) > _MOST_TOKENS or any(map(_may_hold_back, tokens)) or rest.has_value("bag", "none"):
        return False
    unknown_runs = sum(b.is_unlisted and not a.is_unlisted for a, b in pairwise(tokens))
    if unknown_runs > _MOST_UNKNOWN:
        return False
    # Without "and" or "too" it may be a correction: "Yes, change my seat".
    is_added = tokens[0].has(*LINKS) or rest.has("also", "too")
    requests = [part for part in _parts(rest) if not _is_idle(part)]
    if not requests or not (is_added or new_sentence):
        return False
    return all(
        _stands_alone(part) and _leaves_alone(part, names, terms, is_added=is_added) for part in requests
    )


def _may_hold_back(token: Token) -> bool:
    return token.negated or (token.has(*_NEVER) and not token.has("then", "hedge"))


def _parts(rest: Reading) -> Iterator[Reading]:
    """Cut at each sentence and link, but not at the "too" of "cancela también el de Miami"."""
    inside = [b for a, b in pairwise(rest.tokens) if b.has("too") and not a.has("pause", *LINKS)]
    return Reading(rest.text, tuple(t for t in rest.tokens if t not in inside)).split("stop", *LINKS)


def _is_idle(part: Reading) -> bool:
    return all(
        token.has("pause", "courtesy", "thanks", "bye", "filler", "aside", "hedge")
        and not token.has(*_SUBJECTS)
        for token in part.tokens
    )


def _stands_alone(request: Reading) -> bool:
    """It ends on its own subject, and not on "…, go ahead", an afterthought or a condition."""
    clauses = [clause for clause in request.split("pause") if not _is_idle(clause)]
    for token, following in pairwise(request.tokens):
        if token.has("hedge") and not (token.has("leading") or following.has("pause", "courtesy", "thanks")):
            return False  # "if you can waive the fee"
    goes_ahead = any(not token.has(*_SUBJECTS, "requests", "courtesy") for token in request.find("proceed"))
    return not goes_ahead and clauses[-1].has(*_SUBJECTS, "address_word", "place", "digits")


def _leaves_alone(request: Reading, names: Names, terms: Sequence[Terms], *, is_added: bool) -> bool:
    topics, actions = _topics(request), {entry.action for entry in terms}
    if not topics:
        return False
    if _names_another_booking(request, names, terms):
        # Put bare, "Yes. Cancel the other trip" and "Yes. The Miami one" correct the offer.
        offered = {topic for entry in terms for topic in (entry.action, *entry.facts.get("about", ()))}
        may_correct = not is_added and topics & (offered | {"cancel", "change"})
        # A second clause may be back on the offer: "add a bag to my other trip, make it Saturday".
        telling = [clause for clause in request.split("pause") if clause.has(*_SUBJECTS, *_TERMS)]
        return len(telling) == 1 and not may_correct
    if topics == {"cancel"} == actions:
        # One more cancellation takes nothing from this one, whichever booking it means.
        says_which = request.has("place", "other") and not request.has("leg", "relative", *PAYMENT)
        return is_added and says_which and not request.unknown and not _only_asks(request)
    if topics == {"balance"}:
        return (request.is_question or request.has("enquires")) and not request.has("paying", "sum")
    own: TagGroup = ("place", "home") if topics == {"delivery"} else ()
    if any(token.has(*_TERMS) and not token.has(*own, "hedge") for token in request.tokens):
        return False
    if topics == {"receipt"}:
        return True
    allowed = all(topics <= _LEAVES_ALONE.get(action, set()) for action in actions)
    return is_added and allowed and (topics == {"faq"} or _asks_for_it(request))


def _asks_for_it(request: Reading) -> bool:
    """A wish, an order or the bare thing. "My seat comes with me" and "do my bags go too?" are about the offer."""
    if _only_asks(request):
        return False
    is_bare = all(
        t.has(*_SUBJECTS, *SMALL_WORDS, "number", "hedge") and not t.has("copula", "own")
        for t in request.tokens
    )
    return (
        is_bare
        or request.has("want", "requests", "proceed", "address_cue", "mislaid")
        or request.is_about("book")
    )


def _only_asks(request: Reading) -> bool:
    """ "Do my bags go too?", but not "can you add a bag?"."""
    if not request.is_question:
        return False
    if not request.has("requests"):
        return True
    opener = next((token for token in request.tokens if not token.has("pause", "courtesy")), None)
    return opener is not None and opener.has("asks") and not opener.has("requests")


def _topics(request: Reading) -> set[str]:
    topics = {_topic(token, request) for token in request.find(*_SUBJECTS)} - {""}
    if topics & {"bags", "seat", "assistance"}:
        topics.discard("book")  # "add a bag", "book 13D"
    # On its own, "my account" or "my address" may be where the offer's money or bag is to go.
    return topics - {"account"} if topics & {"balance", "receipt"} else topics


def _topic(token: Token, request: Reading) -> str:
    about = token.tags.get("about", "")
    if token.has("claim"):
        return "compensation"
    if token.has("assistance"):
        return "assistance"
    if token.has("seat", "seat_kind"):
        return "seat"
    if token.has("bag") or about == "baggage":
        return "delivery" if request.has("address_cue", "address_word", "mislaid", "home") else "bags"
    if kind := token.tags.get("account"):
        # Miles and charges may be how the offer is to be paid.
        return {"balance": "balance", "receipt": "receipt", "details": "account"}.get(kind, "payment")
    return str(about)


def _names_another_booking(request: Reading, names: Names, terms: Sequence[Terms]) -> bool:
    offered = {code for entry in terms for code in entry.facts.get("code", ())}
    codes = {token.tags["code"] for token in request.find("code")}
    if codes or request.has("this_one"):
        # Unless it is one of their own, a code may be a slip or a flight's number.
        return not request.has("this_one") and codes <= names.codes - offered
    airports = {code for entry in terms for code in entry.origins + entry.destinations}
    has_route = all(entry.origins for entry in terms)
    for token, following in pairwise([*request.tokens, request.tokens[-1]]):
        is_trip = token.has("trip") or following.has("trip")
        is_a_flight = following.has("flight_cue", "single")  # "the other one" may be of this booking
        if token.has("other") and is_trip and not is_a_flight and not _moves_to(token, request):
            return True
        if token.has("place") and is_trip and has_route and airports.isdisjoint(token.tags["place"].split()):
            return not _moves_to(token, request)
    return False


def _moves_to(token: Token, request: Reading) -> bool:
    """In "change it to the Miami one", that is where the offered booking is to go."""
    return token.role == "to" and request.is_about("change", "book") and not request.has("bag", "seat")
