"""Which payment method a customer means, and what replies call it."""

from collections.abc import Sequence
from decimal import Decimal

from airline.dialogue.booking_job import BookingJob
from airline.dialogue.state import Option
from airline.domain.airports import today_at
from airline.domain.records import Entry, PaymentMethod
from airline.language.reading import Reading


def method_behind(job: BookingJob, entry: Entry) -> PaymentMethod:
    """A guest is told the kind of payment and nothing from the profile."""
    known = job.turn.customer.method(entry.method) if job.turn.customer else None
    return known or PaymentMethod(id="", form=entry.form)


def payment_facts(methods: Sequence[PaymentMethod]) -> dict[str, tuple[str, ...]]:
    return {
        "method": tuple(method.form for method in methods),
        "brand": tuple(method.brand for method in methods),
        "card": tuple(method.ending for method in methods),
    }


def choose_payment(job: BookingJob, amount: Decimal) -> PaymentMethod:
    """The one that the customer named, else the one that paid for the booking, else a question."""
    methods, booking = job.holder.payment_methods, job.booking
    payers = [method for entry in booking.ledger for method in methods if method.id == entry.method]
    usable = [method for method in methods if _can_settle(job, method, amount)]
    if amount < 0 and (credits := [method for method in payers if method.form == "credit"]):
        usable = credits  # or a change would turn credit into cash
    if job.turn.customer is None:
        if amount > 0 or not (original := [method for method in payers if method in usable]):
            raise job.refuse("guest_payment", offers_person=True, amount=amount)
        return original[0]
    if not usable:
        raise job.refuse("no_payment", offers_person=True, amount=amount)

    named = None
    for said, reading in job.heard:
        picked = [method for method in methods if (said.field, said.value) == ("payment", method.id)]
        found = picked or _named(reading, methods, asked=said.field == "payment")
        named = named if found is None else found
    fitting = [method for method in (methods if named is None else named) if method in usable]
    if choice := fitting if len(fitting) == 1 else [method for method in payers if method in fitting][:1]:
        return choice[0]
    options = [Option(value=m.id, label=job.word("method_option", method=m)) for m in fitting or usable]
    question = job.ask("payment", options, amount=amount)
    raise (
        question if fitting else job.refuse("unusable_payment" if named else "unknown_payment", then=question)
    )


def _can_settle(job: BookingJob, method: PaymentMethod, amount: Decimal) -> bool:
    if method.form == "certificate" or (method.form == "credit" and amount < 0):
        return False
    expired = method.expires and method.expires < today_at(job.booking.origin, job.turn.now)
    return not expired and (method.balance is None or method.balance >= amount)


def _named(reading: Reading, methods: Sequence[PaymentMethod], *, asked: bool) -> list[PaymentMethod] | None:
    """None if the message names no method; empty if it names one that the profile lacks."""
    forms = reading.values("method") + [form for form in reading.values("form") if form == "credit"]
    brands = reading.values("brand")
    loose = [digits for digits in reading.values("digits") if len(digits) >= 4]
    if endings := reading.values("card") or (loose if asked or forms or brands else []):
        return [
            method
            for method in methods
            if endings[-1] == method.ending or (len(endings[-1]) > 4 and method.id.endswith(endings[-1]))
        ]
    if brands:
        return [method for method in methods if method.brand == brands[-1]]
    return [method for method in methods if method.form == forms[-1]] if forms else None
