"""Money that goes back: to what paid it, or as new flight credit."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import count
from typing import Literal

from airline.dialogue.booking_job import BookingJob
from airline.dialogue.outcome import Outcome
from airline.domain.airports import today_at
from airline.domain.records import ZERO, Entry, Form, PaymentMethod, Payout
from airline.rules.decision import NEEDS_PERSON, Decision
from airline.rules.ledger import refund_entries

Kind = Literal["change", "bags", "extras", "cancel"]


@dataclass(frozen=True)
class Settlement:
    entries: Sequence[Entry] = ()
    issued: tuple[PaymentMethod, ...] = ()  # new stored funds, which the entries fill


def pay_back(job: BookingJob, kind: Kind, total: Decimal, first: Sequence[str] = ()) -> Settlement | Outcome:
    """What was paid with funds that have since expired comes back as new ones."""
    entries, issued, today = [], list[PaymentMethod](), today_at(job.booking.origin, job.turn.now)
    for entry in refund_entries(job.booking, total, kind, first):
        funds = job.holder.method(entry.method) if entry.form != "card" else None
        if funds and (funds.currency or job.airline.currency) != job.booking.currency:
            return job.refuse(NEEDS_PERSON)
        if funds and funds.expires and funds.expires < today:
            issued.append(fresh_funds(job, funds.form, job.airline.cancellation.credit_months, issued))
            entries.append(entry.model_copy(update={"method": issued[-1].id, "instead_of": funds.id}))
        else:
            entries.append(entry)
    return Settlement(entries, tuple(issued))


def as_credit(job: BookingJob, quote: Decision) -> Settlement:
    credit = fresh_funds(job, "credit", quote.credit_months)
    entry = Entry(kind="cancel", amount=quote.amount, form="credit", method=credit.id)
    if quote.changes.get("status") == "cancelled":
        return Settlement([entry], (credit,))
    # The booking goes on, so its ledger must show whose payments became credit.
    shares = refund_entries(job.booking, quote.refund)
    entries = [
        entry.model_copy(update={"amount": share.amount, "instead_of": share.method}) for share in shares
    ]
    return Settlement(entries, (credit,))


def fresh_funds(
    job: BookingJob, form: Form, months: int | None, beside: Sequence[PaymentMethod] = ()
) -> PaymentMethod:
    """Named after the booking, and unlike any that the customer has."""
    booking, taken = job.booking, {method.id for method in (*job.holder.payment_methods, *beside)}
    names = (f"{booking.code}-{number}" if number > 1 else booking.code for number in count(1))
    name = next(name for name in names if f"{form}_{name}" not in taken)
    return new_funds(name, form, months, today_at(booking.origin, job.turn.now), booking.currency)


def new_funds(name: str, form: Form, months: int | None, today: dt.date, currency: str) -> PaymentMethod:
    """Empty, for a payment to fill. An expiry on a day that its month lacks runs over into the next month."""
    years, month = divmod(today.month - 1 + (months or 0), 12)
    expires = dt.date(today.year + years, month + 1, 1) + dt.timedelta(days=today.day - 1)
    return PaymentMethod(
        id=f"{form}_{name}", form=form, balance=ZERO, currency=currency, expires=expires if months else None
    )


def payout_card(job: BookingJob, kind: Payout, decision: Decision) -> Entry | None:
    """Money owed goes to the card that paid, or for a signed-in customer to any of theirs."""
    own = job.turn.customer.payment_methods if job.turn.customer else ()
    cards = [entry.method for entry in job.booking.payments if entry.form == "card"]
    cards += [method.id for method in own if method.form == "card"]
    if not cards:
        return None
    amount, currency, event = decision.amount, decision.currency, decision.event
    return Entry(kind=kind, amount=amount, currency=currency, event=event, form="card", method=cards[0])
