"""For each bundled routine, how its fields are read from a passage."""

from collections.abc import Callable

from airline.reader.arguments import Arguments
from airline.reader.bags import read_claim, read_extra_bags, read_search
from airline.reader.bookings import trips_asked_about
from airline.reader.cancellations import read_cancellation
from airline.reader.changes import read_change
from airline.reader.corrections import read_correction
from airline.reader.days import day_of, day_tokens
from airline.reader.payments import ABSURD_SUM
from airline.reader.products import read_extras
from airline.reader.sales import read_sale
from airline.reader.seats import read_seats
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

_SUBJECTS = ("details", "balance", "charge", "receipt", "other")  # of an account; a later one says more


def read_fields(schema: type, given: Arguments) -> None:
    """A project's schema that extends a bundled one is read as that one is."""
    for base in reversed(schema.__mro__):
        if base in _READERS:
            _READERS[base](given)


def _read_compensation(given: Arguments) -> None:
    said = given.passage.values("claim")
    claims = [claim for claim in said if claim in ("meal", "hotel", "goodwill", "compensation")]
    if set(claims) <= {"compensation"}:  # what happened says more than that word does
        claims += [claim for claim in said if claim in ("denied_boarding", "downgrade")]
    if claims:
        given.fields["claim"] = claims[-1]
    elif given.passage.has_value("form", "refund"):
        given.fields["claim"] = "refund"


def _read_account(given: Arguments) -> None:
    passage = given.passage
    subjects = passage.values("account")
    if passage.has_value("method", "gift_card", "certificate") or passage.has_value("form", "credit"):
        subjects.append("balance")
    if passage.has("sum"):
        subjects.append("charge")
    if subjects:
        given.fields["subject"] = max(subjects, key=_SUBJECTS.index)
    if sums := [amount for amount, _ in passage.values("sum") if amount < ABSURD_SUM]:
        given.fields["amount"] = str(round(sums[0], 2))


def _read_status(given: Arguments) -> None:
    passage, today = given.passage, given.turn.now.date()
    if numbers := passage.values("flight"):
        dates = [date for token in day_tokens(passage)[-1:] for date in day_of(token).dates(today, today)]
        given.fields["flight"] = numbers[-1]
        if dates:
            given.fields["date"] = dates[0].isoformat()
    elif codes := trips_asked_about(given.turn, passage):
        given.fields["bookings"] = codes


_READERS: dict[type, Callable[[Arguments], None]] = {
    CancelFields: read_cancellation,
    ChangeFields: read_change,
    SaleFields: read_sale,
    BagFields: read_extra_bags,
    ExtraFields: read_extras,
    SeatFields: read_seats,
    CorrectionFields: read_correction,
    SearchFields: read_search,
    ClaimFields: read_claim,
    CompensationFields: _read_compensation,
    AccountFields: _read_account,
    StatusFields: _read_status,
}
