"""The payment methods that a passage names, and the form of a refund."""

from airline.language.tags import TagGroup
from airline.language.tokens import Token
from airline.reader.arguments import Arguments
from airline.reader.passage import Clause

ABSURD_SUM = 10**9
_TAGS: TagGroup = ("method", "brand", "card")
_MOST_EXACT_FIRST: TagGroup = ("card", "digits", "brand", "method", "form")


def read_payment(given: Arguments) -> None:
    passage = given.passage
    named = [method for clause in passage.clauses for method in _methods_in(given, clause)]
    methods = list({method["method"]: method for method in named}.values())
    may_be_refused = passage.mentions("negation", "kept", "unable") and not passage.wished(*_TAGS, "form")
    if len(methods) == 1 and not may_be_refused:
        given.fields["payment"] = [*_earlier_methods(given), *methods]
    elif len(methods) > 1 and _is_split(given):
        given.fields["payment"] = methods
    elif methods or passage.denied(*_TAGS):
        given.doubt("payment")


def _methods_in(given: Arguments, clause: Clause) -> list[dict[str, str]]:
    tokens = [*clause.find(*_TAGS), *(t for t in clause.find("form") if t.tags["form"] == "credit")]
    digits = [token for token in clause.find("digits") if len(token.tags["digits"]) >= 4]
    if tokens:
        digits = [token for token in digits if _is_on_file(given, token)]
    elif given.asked != "payment":
        return []
    # "My Visa card ending 4242" is one method, best known by its digits.
    cards = [token for token in tokens if token.has("card")]
    kinds = [token for token in tokens if token.tags.get("method") != "card"]
    sums = [str(amount) for amount, _ in clause.values("sum")]
    limit = {"up_to": sums[0]} if sums and given.passage.has("rest") else {}
    return [{"method": _name(token)} | limit for token in cards or digits or kinds or tokens]


def _earlier_methods(given: Arguments) -> list[dict[str, str]]:
    """Asked how to pay for the rest of a new booking, the customer adds a method."""
    is_a_sale = "journeys" in given.earlier and "booking" not in given.earlier
    adds = given.asked == "payment" and is_a_sale and not given.passage.has("instead", "no")
    return given.earlier.get("payment", []) if adds else []


def _is_split(given: Arguments) -> bool:
    """ "My gift card, and the rest on my Visa", but not "my Visa or my gift card"."""
    passage = given.passage
    is_listed = any(clause.is_joined for clause in passage.clauses_with(*_TAGS))
    return (is_listed or passage.has("rest") or given.asked == "payment") and not passage.has("either")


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
