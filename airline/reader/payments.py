"""The payment methods that a passage names, and the form of a refund."""

from itertools import pairwise

from airline.dialogue.state import Option
from airline.dialogue.turn import Turn
from airline.domain.records import PaymentMethod
from airline.language.reading import Reading
from airline.language.tags import TagGroup
from airline.language.tokens import Token
from airline.reader.arguments import Arguments
from airline.reader.passage import Clause
from airline.routines.payment_methods import Payment

ABSURD_SUM = 10**9
_TAGS: TagGroup = ("method", "brand", "card")
_MOST_EXACT_FIRST: TagGroup = ("card", "digits", "brand", "method", "form")


def read_payment(given: Arguments) -> None:
    passage = given.passage
    named = [method for clause in passage.clauses for method in _methods_in(given, clause)]
    methods = [m for n, m in enumerate(named) if all(m["method"] != seen["method"] for seen in named[:n])]
    may_be_refused = passage.mentions("negation", "kept", "unable") and not passage.wished(*_TAGS, "form")
    if methods and _says_more(given, methods):
        given.doubt("payment")
    elif len(methods) == 1 and not may_be_refused and _has_split(given):
        _amend_split(given, methods[0])
    elif len(methods) == 1 and not may_be_refused:
        given.fields["payment"] = [*_earlier_methods(given), *methods]
    elif len(methods) > 1 and _is_split(given):
        given.fields["payment"] = methods
    elif methods or passage.denied(*_TAGS):
        given.doubt("payment")


def contradicts_pick(turn: Turn, reading: Reading, option: Option) -> bool:
    """ "Gift cards first, then my Visa" does not pick the first option."""
    tokens = _method_tokens(reading)
    if not tokens:
        return False
    if picked := option.fields.get("payment"):
        return not all(
            _on_file(turn, _name(token)) & _on_file(turn, picked[-1]["method"]) for token in tokens
        )
    return any(first.has(*_TAGS, "form") and then.has("ordinal") for first, then in pairwise(reading.tokens))


def _method_tokens(reading: Reading) -> list[Token]:
    return [t for t in reading.find(*_TAGS, "form") if t.has(*_TAGS) or t.tags["form"] == "credit"]


def _on_file(turn: Turn, name: str) -> set[PaymentMethod]:
    return set(Payment(method=name).among(turn.customer.payment_methods if turn.customer else ()))


def _methods_in(given: Arguments, clause: Clause) -> list[dict[str, str]]:
    tokens = _method_tokens(clause)
    digits = [token for token in clause.find("digits") if len(token.tags["digits"]) >= 4]
    if tokens:
        digits = [token for token in digits if _is_on_file(given, token)]
    elif given.asked != "payment":
        return []
    if not digits and (fund := _known_by_balance(given, clause)):
        return [{"method": fund.id}]
    # "My Visa card ending 4242" is one method, best known by its digits. A gift card beside it is another.
    exact = [token for token in tokens if token.has("card")] or digits
    kinds = [token for token in tokens if token.tags.get("method") != "card"]
    known = {method for token in exact for method in _on_file(given.turn, _name(token))}
    others = [t for t in kinds if known and (own := _on_file(given.turn, _name(t))) and not own & known]
    sums = [str(amount) for amount, _ in clause.values("sum")]
    limit = {"up_to": sums[0]} if sums and given.passage.has("rest") and not clause.has("rest") else {}
    return [{"method": _name(token)} | limit for token in [*others, *exact] or kinds or tokens]


def _known_by_balance(given: Arguments, clause: Clause) -> PaymentMethod | None:
    """ "The $500 certificate", where there are several."""
    tokens, sums = _method_tokens(clause), clause.find("sum")
    if len(tokens) != 1 or len(sums) != 1 or clause.after(sums[0])[:1] != (tokens[0],):
        return None
    found = _on_file(given.turn, _name(tokens[0]))
    funds = [method for method in found if method.balance == sums[0].tags["sum"][0]]
    naming = [token for token in _method_tokens(given.passage) if _on_file(given.turn, _name(token)) & found]
    return funds[0] if len(found) > len(funds) == len(naming) == 1 else None


def _says_more(given: Arguments, methods: list[dict[str, str]]) -> bool:
    """Than these methods can hold: which of several is meant, or a share that would not be kept to."""
    offered = {abs(offer.amount) for offer in given.turn.open_offers}
    for clause in given.passage.clauses:
        if _known_by_balance(given, clause):
            continue
        tokens = _method_tokens(clause)
        found = {method for token in tokens for method in _on_file(given.turn, _name(token))}
        funds = [method for method in found if method.balance is not None]
        is_counted = any(a.has("ordinal", "quality") and b in tokens for a, b in pairwise(clause.tokens))
        if is_counted and len(funds) > 1:
            return True
        if not (found and (sums := {amount for amount, _ in clause.values("sum")} - offered)):
            continue
        is_one_fund = len(found) == len(funds) == 1
        is_limit = given.passage.has("rest") and not clause.has("rest")
        if is_one_fund and (is_limit or sums == {funds[0].balance}):
            continue
        if funds or (len(methods) > 1 and not clause.has("rest")):
            return True
    return False


def _has_split(given: Arguments) -> bool:
    earlier = given.earlier.get("payment", [])
    is_offered = any(len(offer.terms.facts.get("method", ())) > 1 for offer in given.turn.open_offers)
    return given.asked != "payment" and bool(earlier) and (len(earlier) > 1 or is_offered)


def _amend_split(given: Arguments, method: dict[str, str]) -> None:
    """One method is named where several are to pay. It takes their place only if the message says so."""
    turn, passage = given.turn, given.passage
    found = _on_file(turn, method["method"])
    endings = {ending for offer in turn.open_offers for ending in offer.terms.facts.get("card", ())}
    is_offered = any(one.ending in endings for one in found)
    if passage.has("rest") and all(one.balance is None for one in found):
        earlier = given.earlier["payment"]
        funds = [one for one in earlier if any(m.balance for m in _on_file(turn, one["method"]))]
        given.fields["payment"] = [*funds, method]
    elif is_offered and passage.has("instead", "partial") and not passage.has("sum", "agree"):
        given.fields["payment"] = [method]
    elif not (is_offered and passage.has("agree")):  # which only remarks on the offer
        given.doubt("payment")


def _earlier_methods(given: Arguments) -> list[dict[str, str]]:
    """Asked how to pay for the rest of a new booking, the customer adds a method."""
    is_a_sale = "journeys" in given.earlier and "booking" not in given.earlier
    adds = given.asked == "payment" and is_a_sale and not given.passage.has("instead", "no")
    return given.earlier.get("payment", []) if adds else []


def _is_split(given: Arguments) -> bool:
    """ "My gift card, and the rest on my Visa", but not "my Visa or my gift card"."""
    passage = given.passage
    is_listed = any(clause.is_joined for clause in passage.clauses_with(*_TAGS))
    return (is_listed or passage.has("rest", "then") or given.asked == "payment") and not passage.has(
        "either"
    )


def _is_on_file(given: Arguments, token: Token) -> bool:
    methods, digits = given.turn.customer.payment_methods if given.turn.customer else (), token.tags["digits"]
    return any(digits == method.ending or method.id.endswith(digits) for method in methods)


def _name(token: Token) -> str:
    return str(next(token.tags[tag] for tag in _MOST_EXACT_FIRST if tag in token.tags))


def read_refund_method(given: Arguments) -> None:
    passage = given.passage
    tokens = [token for token in passage.tokens if token.has("form", *_TAGS)]
    wanted = {token.tags.get("form", "refund") for token in tokens if not token.negated}
    refused = {token.tags.get("form", "refund") for token in tokens if token.negated}
    if not wanted and len(refused) == 1:
        wanted = {"refund", "credit"} - refused
    # "Credit is useless to me" names credit too.
    is_plain = given.asked == "refund_method" or any(t.negated or passage.is_placed(t) for t in tokens)
    if len(wanted) == 1 and is_plain and not wanted & refused:
        given.fields["refund_method"] = wanted.pop()
    elif tokens:
        given.doubt("refund_method")
