"""The payment methods that a passage names, and the form of a refund."""

from airline.language.tags import TagGroup
from airline.language.tokens import Token
from airline.reader.arguments import Arguments

_TAGS: TagGroup = ("method", "brand", "card")


def read_payment(given: Arguments) -> None:
    passage, methods = given.passage, []
    for clause in passage.clauses:
        tokens = [*clause.find(*_TAGS), *(t for t in clause.find("form") if t.tags["form"] == "credit")]
        digits = [
            t
            for t in clause.find("digits")
            if len(t.tags["digits"]) >= 4 and (tokens or given.asked == "payment")
        ]
        # "My Visa card ending 4242" is one method, best known by its digits.
        exact = [t for t in tokens if t.has("card")] or [
            t for t in digits if _is_on_file(given, t) or not tokens
        ]
        kinds = [t for t in tokens if t.tags.get("method") != "card"] or tokens
        sums = [str(amount) for amount, _ in clause.values("sum")]
        for token in exact or kinds:
            methods.append(
                {"method": _name(token)} | ({"up_to": sums[0]} if sums and passage.has("rest") else {})
            )
    methods = list({method["method"]: method for method in methods}.values())
    is_split = (
        passage.has("rest")
        or given.asked == "payment"
        or any(c.is_joined and c.has(*_TAGS) for c in passage.clauses)
    )
    if len(methods) == 1 and (
        passage.wished(*_TAGS, "form") or not passage.mentions("negation", "kept", "unable")
    ):
        adds = given.asked == "payment" and "journeys" in given.earlier and "booking" not in given.earlier
        earlier = given.earlier.get("payment", []) if adds and not passage.has("instead", "no") else []
        given.fields["payment"] = [*earlier, *methods]
    elif len(methods) > 1 and is_split and not passage.has("either"):
        given.fields["payment"] = methods
    elif methods or passage.denied(*_TAGS):
        given.doubt("payment")


def _is_on_file(given: Arguments, token: Token) -> bool:
    methods, digits = given.turn.customer.payment_methods if given.turn.customer else (), token.tags["digits"]
    return any(digits == method.ending or method.id.endswith(digits) for method in methods)


def _name(token: Token) -> str:
    return str(
        next(token.tags[tag] for tag in ("card", "digits", "brand", "method", "form") if tag in token.tags)
    )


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
