"""Which payment method a customer means, and what replies call it."""

import datetime as dt
from collections.abc import Sequence
from decimal import Decimal

from airline.dialogue.booking_job import BookingJob
from airline.dialogue.job import Job
from airline.dialogue.state import Option
from airline.domain.airline import Sales
from airline.domain.airports import today_at
from airline.domain.records import ZERO, Customer, Entry, Form, PaymentMethod, Payout
from airline.language.reading import Reading
from airline.rules.decision import NEEDS_PERSON, Decision
from airline.rules.sales import split_payment


def method_behind(job: Job, entry: Entry) -> PaymentMethod:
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
    payers = [method for entry in booking.payments for method in methods if method.id == entry.method]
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


def choose_payments(job: Job, holder: Customer, terms: Sales, amount: Decimal, today: dt.date) -> list[Entry]:
    """For a sale: the stored funds that the customer named, and a card for the rest."""
    usable = [m for m in holder.payment_methods if m.balance != 0 and not (m.expires and m.expires < today)]
    named: list[PaymentMethod] = []
    problem = None
    for said, reading in job.heard:
        asked = said.field == "payment"
        found = [m for m in usable if asked and said.value == m.id] or _all_named(
            reading, usable, asked=asked
        )
        if found is not None:
            adds = (asked or reading.has("also")) and not reading.has("instead", "no")
            named, problem = [*named, *found] if adds else found, None if found else "unknown_payment"
    named = list({method.id: method for method in named}.values())
    cards = [m for m in named if m.balance is None] or [m for m in usable if m.balance is None]
    funds = [method for method in named if method.balance is not None]
    # Whoever has stored funds is asked before their card is charged.
    has_choice = len(cards) > 1 or (not named and len(usable) > 1)
    entries = split_payment(terms, funds if has_choice else funds + cards, amount)
    rest = amount - sum(entry.amount for entry in entries)
    if not (rest or problem):
        return entries
    left = (
        cards
        if named and len(cards) > 1
        else [method for method in usable if all(method.id != m.id for m in named)]
    )
    if not left:
        raise job.refuse("no_payment", offers_person=True, amount=amount)
    options = [Option(value=m.id, label=job.word("method_option", method=m)) for m in left]
    question = job.ask("payment", options, amount=rest or amount)
    raise job.refuse(problem, then=question) if problem else question


def _all_named(
    reading: Reading, methods: Sequence[PaymentMethod], *, asked: bool
) -> list[PaymentMethod] | None:
    found = [_up_to(_named(part, methods, asked=asked), part) for part in reading.split("pause", "joiner")]
    if all(some is None for some in found):
        return None
    return [] if [] in found else [method for some in found for method in some or ()]


def _up_to(methods: list[PaymentMethod] | None, words: Reading) -> list[PaymentMethod] | None:
    """ "$100 from my gift card" spends no more of it."""
    sums = [amount for amount, _ in words.values("sum")]
    if not (sums and methods and len(methods) == 1 and methods[0].balance):
        return methods
    return [methods[0].model_copy(update={"balance": min(methods[0].balance, round(sums[0], 2))})]


def payout_card(job: BookingJob, kind: Payout, decision: Decision) -> Entry:
    """Money owed goes to the card that paid, or for a signed-in customer to any of theirs."""
    own = job.turn.customer.payment_methods if job.turn.customer else ()
    cards = [e.method for e in job.booking.payments if e.form == "card"] + [
        m.id for m in own if m.form == "card"
    ]
    if not cards:
        raise job.refuse(NEEDS_PERSON)
    return Entry(
        kind=kind,
        amount=decision.amount,
        currency=decision.currency,
        event=decision.event,
        form="card",
        method=cards[0],
    )


def new_funds(name: str, form: Form, months: int | None, today: dt.date) -> PaymentMethod:
    """Empty, for a payment to fill. From January 31 or February 29, the months run over rather than short."""
    years, month = divmod(today.month - 1 + (months or 0), 12)
    expires = dt.date(today.year + years, month + 1, 1) + dt.timedelta(days=today.day - 1)
    return PaymentMethod(id=f"{form}_{name}", form=form, balance=ZERO, expires=expires if months else None)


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
