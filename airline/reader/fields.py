"""For each bundled routine, how its fields are read from a passage."""

from collections.abc import Callable

from airline.reader.address import read_address
from airline.reader.arguments import Arguments
from airline.reader.bookings import describes, read_leg, trips_asked_about
from airline.reader.cancellations import read_cancellation
from airline.reader.changes import read_change
from airline.reader.counts import count_bags
from airline.reader.days import day_of, day_tokens
from airline.reader.names import read_correction
from airline.reader.payments import read_payment
from airline.reader.products import read_extras
from airline.reader.sales import read_sale
from airline.routines.account import AccountFields
from airline.routines.bag_claims import ClaimFields
from airline.routines.baggage import SearchFields
from airline.routines.cancel import CancelFields
from airline.routines.change_fields import ChangeFields
from airline.routines.compensation import CompensationFields
from airline.routines.extra_bags import BagFields
from airline.routines.extras import ExtraFields
from airline.routines.itinerary import StatusFields
from airline.routines.passengers import CorrectionFields
from airline.routines.sale_fields import SaleFields
from airline.routines.seats import SeatFields

_ABSURD_SUM = 10**9


def _read_extra_bags(given: Arguments) -> None:
    passage = given.passage
    if passage.wished("special_item"):
        given.fields["special"] = True
    if (count := count_bags(given)) is not None:
        given.fields["total" if passage.has("total") else "add"] = -count if passage.has("remove") else count
        given.fields |= {"each": True} if passage.has("each") else {}
        if passage.has("every") and not passage.has("each", "total") and given.asked != "bags":
            given.doubt("bags")  # "a bag for both of us"
    elif passage.has("remove"):
        given.fields["add"] = 0
        given.unclear.pop("bags", None)
    read_payment(given)


def _read_seats(given: Arguments) -> None:
    passage = given.passage
    if kinds := passage.values("assistance"):
        given.fields["assistance"] = max(kinds, key=lambda kind: kind != "any")
        return
    flights = [flight for trip in given.trips for flight in trip.flights]
    if numbers := [token for token in passage.find("flight") if describes(token, flights, given.turn.now)]:
        given.fields["flight"] = numbers[-1].tags["flight"]
    elif given.asked != "seat" and (
        leg := read_leg(given) or ("both" if "both" in passage.values("leg") else None)
    ):
        given.fields["leg"] = leg
    held = {seat for trip in given.trips for segment in trip.booking.segments for seat in segment.seats}
    seats = [token for token in passage.find("seat") if token.role != "from"]
    seats = [token for token in seats if token.tags["seat"] not in held] or seats
    kinds = [kind for kind in passage.values("seat_kind") if kind != "middle"]
    if seats:
        _share_out(given, list({token.tags["seat"]: token.start for token in seats}.items()))
    elif kinds and not {"window", "aisle"} <= {*kinds}:
        given.fields["prefer"] = kinds
    elif passage.mentions("seat", "seat_kind"):
        given.doubt("seat")


def _share_out(given: Arguments, seats: list[tuple[str, int]]) -> None:
    """A seat goes to the one person who is named in its clause."""
    party = list(
        dict.fromkeys(person.first_name for trip in given.trips for person in trip.booking.passengers)
    )
    wanted = []
    for seat, start in seats:
        clause = next(c for c in given.passage.clauses if any(token.start == start for token in c.tokens))
        words = {token.text.casefold().removesuffix("'s") for token in clause.tokens}
        names = [name for name in party if name.casefold() in words]
        if not names and clause.has("relative"):
            names = party[1:]
        if not names and any(token.has("me", "self") for token in clause.tokens):
            names = party[:1]
        is_alone = len(clause.find("seat")) == 1 and len(names) == 1 and len(party) > 1
        wanted.append({"seat": seat} | ({"passenger": names[0]} if is_alone else {}))
    named = {one.get("passenger") for one in wanted} - {None}
    speaks_of_people = given.passage.mentions("relative") or any(
        name.casefold() in given.passage.text.casefold() for name in party[1:]
    )
    is_shared_out = len(named) >= len(wanted) - 1  # the last seat goes to whoever is left
    is_for_anyone = len(party) > 1 and not speaks_of_people and not named
    if is_shared_out or is_for_anyone:
        given.fields["seats"] = wanted
    else:
        given.doubt("seat")


def _read_missing(given: Arguments) -> None:
    """The first number of "one of my two bags"."""
    tokens, checked = given.passage.tokens, max((trip.booking.bags for trip in given.trips), default=1)
    bags = [n for n, token in enumerate(tokens) if token.tags.get("about") == "baggage"]
    near = tokens if given.asked == "bags" else [token for n in bags for token in tokens[max(n - 4, 0) : n]]
    counts = [
        checked if token.has("every") else token.tags["number"]
        for token in near
        if token.has("every", "number")
    ]
    if counts and 0 < counts[0] <= checked:
        given.fields["bags"] = counts[0]


def _read_search(given: Arguments) -> None:
    passage = given.passage
    if given.asked != "address":
        _read_missing(given)
    if given.asked not in ("bags", "booking", "surname"):
        read_address(given)
    given.fields |= {"damaged": True} if passage.has("damaged") else {}
    if passage.mentions("urgent") and "address" not in given.fields:
        given.fields["urgent"] = True


def _read_claim(given: Arguments) -> None:
    passage = given.passage
    if given.asked != "amount":
        _read_missing(given)
    if "bag_fee" in passage.values("claim"):
        given.fields["claim"] = "bag_fee"
    bare = [
        token.tags.get("decimal") or token.tags.get("number") for token in passage.find("digits", "decimal")
    ]
    sums = set(
        passage.values("sum") or [(number, None) for number in bare if number and given.asked == "amount"]
    )
    # Not a price apiece, the bag's fee, or what the customer only thinks of spending.
    is_spent = not passage.matches(("each", "claim.bag_fee")) and (
        not passage.is_question or passage.matches(("claim.expenses",))
    )
    if len(sums) == 1 and is_spent:  # several may be parts, or parts and their total
        amount, currency = sums.pop()
        given.fields |= (
            {"amount": str(round(amount, 2)), "currency": currency} if amount < _ABSURD_SUM else {}
        )


def _read_compensation(given: Arguments) -> None:
    claims = [
        claim
        for claim in given.passage.values("claim")
        if claim in ("meal", "hotel", "goodwill", "compensation")
    ]
    if set(claims) <= {"compensation"}:  # what happened says more than that word does
        claims += [c for c in given.passage.values("claim") if c in ("denied_boarding", "downgrade")]
    if claims or "refund" in given.passage.values("form"):
        given.fields["claim"] = claims[-1] if claims else "refund"


def _read_account(given: Arguments) -> None:
    passage, subjects = given.passage, ("details", "balance", "charge", "receipt", "other")
    has_funds = {"gift_card", "certificate"} & {*passage.values("method")} or "credit" in passage.values(
        "form"
    )
    named = passage.values("account")
    if has_funds:
        named.append("balance")
    if passage.has("sum"):
        named.append("charge")
    given.fields |= {"subject": max(named, key=subjects.index)} if named else {}
    sums = [amount for amount, _ in passage.values("sum") if amount < _ABSURD_SUM]
    given.fields |= {"amount": str(round(sums[0], 2))} if sums else {}


def _read_status(given: Arguments) -> None:
    passage, today = given.passage, given.turn.now.date()
    if numbers := passage.values("flight"):
        dates = [date for token in day_tokens(passage)[-1:] for date in day_of(token).dates(today, today)]
        given.fields |= {"flight": numbers[-1]} | ({"date": dates[0].isoformat()} if dates else {})
    elif codes := trips_asked_about(given.turn, passage):
        given.fields["bookings"] = codes


READERS: dict[type, Callable[[Arguments], None]] = {
    CancelFields: read_cancellation,
    ChangeFields: read_change,
    SaleFields: read_sale,
    BagFields: _read_extra_bags,
    ExtraFields: read_extras,
    SeatFields: _read_seats,
    CorrectionFields: read_correction,
    SearchFields: _read_search,
    ClaimFields: _read_claim,
    CompensationFields: _read_compensation,
    AccountFields: _read_account,
    StatusFields: _read_status,
}
