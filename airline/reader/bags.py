"""How many bags a passage speaks of, and the arguments of requests for extra and missing bags."""

from decimal import Decimal

from airline.reader.address import read_address
from airline.reader.arguments import Arguments
from airline.reader.passage import Clause
from airline.reader.payments import ABSURD_SUM, read_payment
from airline.reader.telling import is_told


def count_bags(given: Arguments) -> int | None:
    """The one number that goes with the bags. Several are a doubt."""
    passage = given.passage
    counts = _counts(given)
    # "Two for me and one for Luis".
    has_others = any(c.is_joined and not c.has("bag", "about") for c in passage.clauses_with("number"))
    is_in_doubt = has_others or _is_recounted(given) or _describes_a_bag(given)
    if len(counts) == 1 and not is_in_doubt and not _may_add_to_offer(given, min(counts)):
        return counts.pop()
    if counts or (passage.has("bag") and not given.earlier):
        given.doubt("bags")
    return None


def _is_recounted(given: Arguments) -> bool:
    """ "Two bags is too many, add one", but not "my old one"."""
    passage = given.passage
    for number in passage.find("number") if passage.has("bag") else ():
        clause = passage.clause_of(number)
        is_last = all(token.has("pause", "courtesy") for token in clause.after(number))
        is_pronoun = any(token.has("determiner") for token in clause.before(number)[-2:])
        if is_last and not is_pronoun and not clause.has("bag") and {number.tags["number"]} != _counts(given):
            return True
    return False


def _may_add_to_offer(given: Arguments, count: int) -> bool:
    """Beside an offer of two, "one more" and "another bag" may mean three, and "one fewer" one."""
    passage = given.passage
    offered = given.earlier.get("add") or given.earlier.get("bags") or 0
    if (
        given.asked == "bags"
        or count > offered
        or passage.has("no", "instead", "partial", "total", "wrong", "each")
    ):
        return False
    rests = [passage.clause_of(number).after(number)[:1] for number in passage.find("number")]
    is_relative = any(word.has("glue") and not word.has("copula") for rest in rests for word in rest)
    return is_relative or passage.has("remove", "also") or passage.is_about("book")


def _describes_a_bag(given: Arguments) -> bool:
    """ "One of them is a carry-on" gives no new count."""
    passage = given.passage
    if passage.has("bag"):
        return False
    rests = [passage.clause_of(number).after(number) for number in passage.find("number")]
    return any(word.is_unlisted or word.has("about") for rest in rests for word in rest)


def _counts(given: Arguments) -> set[int]:
    passage = given.passage
    bags = [bag for bag in passage.find("bag") if not is_told(passage, bag)]
    if passage.has("bag") and not bags:
        return set()
    beside_bags = [passage.clause_of(bag).count_of("bag") for bag in bags]
    if counts := {count for count in beside_bags if count is not None}:
        return counts
    is_follow_up = given.asked == "bags" or (given.earlier and not passage.has("bag"))
    if is_follow_up:
        return {number for number in passage.values("number") if number < 100}
    is_one = passage.has_value("bag", "one") or any(map(_has_article, passage.clauses))
    return {1} if is_one else set()


def _has_article(clause: Clause) -> bool:
    """ "A hold bag"."""
    pairs = zip(clause.tokens, clause.tokens[2:], strict=False)
    return any(article.has("article") and bag.has("bag") for article, bag in pairs)


def read_extra_bags(given: Arguments) -> None:
    passage = given.passage
    if passage.wished("special_item"):
        given.fields["special"] = True
    if (count := count_bags(given)) is not None:
        given.fields["total" if passage.has("total") else "add"] = -count if passage.has("remove") else count
        if passage.has("each"):
            given.fields["each"] = True
        elif passage.has("every") and not passage.has("total") and given.asked != "bags":
            given.doubt("bags")  # "a bag for both of us"
    elif passage.has("remove"):
        given.fields["add"] = 0
        given.unclear.pop("bags", None)
    read_payment(given)


def read_search(given: Arguments) -> None:
    passage = given.passage
    if given.asked != "address":
        _read_missing(given)
    if given.asked not in ("bags", "booking", "surname"):
        read_address(given)
    if passage.has("damaged"):
        given.fields["damaged"] = True
    if passage.mentions("urgent") and "address" not in given.fields:
        given.fields["urgent"] = True


def read_claim(given: Arguments) -> None:
    passage = given.passage
    if given.asked != "amount":
        _read_missing(given)
    if passage.has_value("claim", "bag_fee"):
        given.fields["claim"] = "bag_fee"
        return
    # Not a price apiece, nor what the customer only thinks of spending.
    only_asks = passage.is_question and not passage.has_value("claim", "expenses")
    sums = _sums(given)
    if len(sums) == 1 and not (only_asks or passage.has("each")):  # several may be parts, and their total
        amount, currency = sums.pop()
        if amount < ABSURD_SUM:
            given.fields |= {"amount": str(round(amount, 2)), "currency": currency}


def _sums(given: Arguments) -> set[tuple[Decimal, str | None]]:
    """In answer to "how much?", a number needs no currency."""
    passage = given.passage
    if passage.has("sum") or given.asked != "amount":
        return set(passage.values("sum"))
    numbers = [
        token.tags.get("decimal") or token.tags.get("number") for token in passage.find("digits", "decimal")
    ]
    return {(number, None) for number in numbers if number}


def _read_missing(given: Arguments) -> None:
    """The first number of "one of my two bags"."""
    tokens, checked = given.passage.tokens, max((trip.booking.bags for trip in given.trips), default=1)
    bags = [n for n, token in enumerate(tokens) if token.is_about("baggage")]
    near = tokens if given.asked == "bags" else [token for n in bags for token in tokens[max(n - 4, 0) : n]]
    if first := next((token for token in near if token.has("every", "number")), None):
        count = checked if first.has("every") else first.tags["number"]
        if 0 < count <= checked:
            given.fields["bags"] = count
