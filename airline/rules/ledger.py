"""What part of a booking is worth, and which payment methods get that back."""

from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from typing import Any

from airline.domain.money import ZERO, rounded
from airline.domain.records import Booking, Entry, Extra, Form, PassengerType, Segment, Trip


def fares_of(segments: Iterable[Segment], party: Collection[PassengerType]) -> Decimal:
    """Taxes included."""
    return sum((segment.paid_by(kind).price for segment in segments for kind in party), ZERO)


def taxes_of(segments: Iterable[Segment], party: Collection[PassengerType]) -> Decimal:
    return sum((segment.paid_by(kind).taxes for segment in segments for kind in party), ZERO)


def price_of(extras: Iterable[Extra]) -> Decimal:
    return sum((extra.price for extra in extras), ZERO)


def listed_price(trip: Trip) -> Decimal:
    return fares_of(trip.booking.segments, trip.party) + price_of(trip.booking.extras)


def as_paid(trip: Trip, listed: Decimal) -> Decimal:
    """A booking may have been bought for less than its prices come to. Each part is then worth less in step."""
    value, whole = trip.booking.value, listed_price(trip)
    return listed if value >= whole else rounded(listed * value / whole, trip.booking.currency)


def out_of_pocket(booking: Booking) -> dict[tuple[str, Form], Decimal]:
    """What each method has paid and not had back, in the order that they first paid."""
    forms: dict[str, Form] = {}
    paid: dict[str, Decimal] = {}
    for entry in booking.payments:
        method = entry.instead_of or entry.method
        forms.setdefault(method, entry.form)
        paid[method] = paid.get(method, ZERO) + entry.amount
    return {(method, forms[method]): net for method, net in paid.items() if net > 0}


def refund_entries(
    booking: Booking, total: Decimal, kind: Any = "cancel", first: Sequence[str] = ()
) -> tuple[Entry, ...]:
    """Share a refund among the methods that paid, none getting more than it is out of pocket."""
    entries, payers = [], out_of_pocket(booking)

    def rank(payer: tuple[str, Form]) -> int:
        method, _ = payer
        return first.index(method) if method in first else len(first)

    for method, form in sorted(payers, key=rank):
        if (share := min(payers[method, form], total)) > 0:
            entries.append(Entry(kind=kind, amount=-share, form=form, method=method))
            total -= share
    return tuple(entries)


def with_fee(booking: Booking, entries: Sequence[Entry], kind: Any, fee: Decimal) -> tuple[Entry, ...]:
    """What the airline keeps is written down even if no money moves, or a later refund would return it."""
    if entries:
        return (entries[0].model_copy(update={"fee": fee}), *entries[1:])
    if not fee:
        return ()
    purchase = booking.ledger[0]
    return (Entry(kind=kind, amount=ZERO, form=purchase.form, method=purchase.method, fee=fee),)
