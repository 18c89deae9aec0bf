"""A new booking, and corrections to its passengers."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from difflib import SequenceMatcher

from airline.domain.airline import Airline, Sales
from airline.domain.records import ZERO, Booking, Entry, Flight, Passenger, PaymentMethod, Segment
from airline.rules.change import connect, take_seats
from airline.rules.decision import Decision, refuse


def decide_sale(
    airline: Airline,
    terms: Sales,
    flights: Sequence[Flight],
    *,
    cabin: str,
    party: int,
    insured: bool,
    now: dt.datetime,
) -> Decision:
    """Fares and insurance; bags are priced apart."""
    if party > terms.most_passengers:
        return refuse("too_many_passengers")
    if insured and terms.insurance is None:
        return refuse("no_insurance")
    if not connect(airline, flights):
        return refuse("bad_connection")
    seats = []
    for flight in flights:
        if isinstance(taken := take_seats(flight, cabin, party, now), Decision):
            return taken
        seats.append(taken)
    segments = tuple(Segment(flight=f.number, date=f.date, price=f.fares[cabin].price) for f in flights)
    each = sum((segment.price for segment in segments), ZERO) + (terms.insurance or ZERO) * insured
    return Decision(allowed=True, rule="sale", amount=each * party, segments=segments, seats=tuple(seats))


def split_payment(terms: Sales, methods: Sequence[PaymentMethod], amount: Decimal) -> list[Entry]:
    """Stored funds first, a certificate before the others since its rest is lost. The entries may fall short."""
    entries, used = [], Counter[str]()
    for method in sorted(methods, key=lambda method: (method.balance is None, method.form != "certificate")):
        share = amount if method.balance is None else min(method.balance, amount)
        if share > 0 and used[method.form] < terms.most_methods.get(method.form, 1):
            entries.append(Entry(kind="purchase", amount=share, form=method.form, method=method.id))
            amount, used[method.form] = amount - share, used[method.form] + 1
    return entries


def decide_correction(terms: Sales, booking: Booking, position: int, new: Passenger) -> Decision:
    """A limit on letters holds once per passenger, or several corrections would add up to another person."""
    old = booking.passengers[position]
    if old == new:
        return refuse("same_details")
    if terms.name_letters is not None:
        before = f"{old.first_name} {old.last_name}".casefold()
        orders = (f"{new.first_name} {new.last_name}", f"{new.last_name} {new.first_name}")
        letters = min(_letters_changed(before, name.casefold()) for name in orders)
        if position in booking.corrected or letters > terms.name_letters:
            return refuse("not_a_correction")
    return Decision(allowed=True, rule="passenger_correction")


def _letters_changed(old: str, new: str) -> int:
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return sum(
        max(end - start, new_end - new_start)
        for kind, start, end, new_start, new_end in edits
        if kind != "equal"
    )
