"""Which of the customer's payment methods pay for something, or get money back."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from airline.dialogue.booking_job import BookingJob
from airline.dialogue.job import Job
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.airline import Sales
from airline.domain.airports import today_at
from airline.domain.records import ZERO, Customer, Entry, PaymentMethod
from airline.routines.payment_methods import ORIGINAL, Payment, with_methods
from airline.routines.refunds import Kind, Settlement, pay_back
from airline.rules.decision import Decision
from airline.rules.ledger import out_of_pocket
from airline.rules.sales import split_payment


def spendable(job: Job, holder: Customer, currency: str) -> list[PaymentMethod]:
    """The holder's cards, and their funds in this currency, less any refund that has yet to be paid in."""
    terms = job.airline.cancellation
    since = job.turn.now.date() - dt.timedelta(days=terms.refund_days_min)
    entries = [entry for trip in job.turn.trips for entry in trip.booking.ledger] if terms.funds_wait else []
    on_their_way = [entry for entry in entries if entry.kind == "cancel" and entry.on and entry.on > since]
    methods = []
    for method in holder.payment_methods:
        if method.id in job.turn.conversation.declined:
            continue
        if method.balance is not None and (method.currency or job.airline.currency) != currency:
            continue
        if method.balance and method.form == "gift_card":
            left = method.balance + sum(entry.amount for entry in on_their_way if entry.method == method.id)
            methods.append(method.model_copy(update={"balance": max(left, ZERO)}))
        else:
            methods.append(method)
    return methods


def price_or(job: Job, amount: Decimal, obstacle: Outcome) -> Outcome:
    """A customer who only asks the price is told it, and not asked how they would pay."""
    return job.done("price", amount=amount) if job.request.quote_only else obstacle


def settle_difference(
    job: BookingJob, named: Sequence[Payment], kind: Kind, amount: Decimal
) -> Settlement | Outcome:
    """What is to be paid, or paid back, on a booking."""
    named = [payment for payment in named if payment.method != ORIGINAL]
    may_refund_anywhere = job.airline.changes.refund_anywhere and job.turn.customer
    if amount > 0 or (amount < 0 and may_refund_anywhere):
        entries = _with_any_method(job, named, kind, amount)
        return entries if isinstance(entries, Outcome) else Settlement(entries)
    # The latest to pay is the first to be paid back, unless the customer names another that paid.
    payers = [method for method, _ in reversed(out_of_pocket(job.booking))]
    wanted = [method.id for payment in named for method in payment.among(job.holder.payment_methods)]
    if amount and named and set(wanted).isdisjoint(payers):
        job.note("only_to_what_paid")
    return pay_back(job, kind, -amount, [*wanted, *payers])


def _with_any_method(
    job: BookingJob, named: Sequence[Payment], kind: Kind, amount: Decimal
) -> list[Entry] | Outcome:
    """With what the customer named, else with what paid for the booking, else a question."""
    if job.turn.customer is None:
        return job.refuse("guest_payment", offers_person=True, amount=amount)
    methods, terms = spendable(job, job.holder, job.booking.currency), job.airline.sales
    paying = [entry for entry in job.booking.payments if entry.amount > 0]
    payers = [method for entry in paying for method in methods if method.id == entry.method]
    usable = [method for method in methods if _can_settle(job, method, amount)]
    if amount < 0 and (credits := [method for method in payers if method.form == "credit"]):
        usable = credits  # or a change would turn credit into cash
    wanted = [method for payment in named for method in payment.among(methods)]
    if amount > 0 and len(named) > 1 and terms and terms.splits_changes:
        shares = split_payment(terms, [method for method in wanted if _can_settle(job, method, ZERO)], amount)
        if sum(share.amount for share in shares) == amount:
            return [share.model_copy(update={"kind": kind}) for share in shares]
    if not usable:
        return job.refuse("no_payment", offers_person=True, amount=amount)
    wanted_ids = {method.id for method in wanted}
    fitting = [method for method in usable if method.id in wanted_ids] if named else usable
    if not fitting:
        is_short = amount > 0 and any(_can_settle(job, method, ZERO) for method in wanted)
        today = today_at(job.booking.origin, job.turn.now)
        return _refuse(job, wanted, today, _ask(job, usable, [], amount), is_short=is_short)
    likely = fitting if len(fitting) == 1 else [method for method in payers if method in fitting]
    # Which of several gift cards is spent matters to the customer, whichever paid before.
    names_several_funds = named and len(fitting) > 1 and fitting[0].balance is not None
    if not likely or names_several_funds or "payment" in job.unclear:
        return _ask(job, fitting, [], amount)
    return [Entry(kind=kind, amount=amount, form=likely[0].form, method=likely[0].id)]


def settle_sale(
    job: Job, named: Sequence[Payment], buyer: Customer, terms: Sales, quote: Decision, today: dt.date
) -> list[Entry] | Outcome:
    """The stored funds that the customer named, and a card for the rest."""
    amount, methods = quote.amount, spendable(job, buyer, quote.currency or job.airline.currency)
    usable = [m for m in methods if m.balance != 0 and not (m.expires and m.expires < today)]
    # For each name that the customer gave, the methods that it fits, the fullest first.
    found = [sorted(payment.among(usable), key=lambda m: -(m.balance or ZERO)) for payment in named]
    wanted = list({method.id: method for some in found for method in some}.values())
    cards = [m for m in wanted if m.balance is None] or [m for m in usable if m.balance is None]
    funds = [method for method in wanted if method.balance is not None]
    # Whoever has stored funds is asked before their card is charged.
    named_none_of_several = not wanted and len(usable) > 1
    has_choice = named_none_of_several or len(cards) > 1 or "payment" in job.unclear
    entries = split_payment(terms, funds if has_choice else funds + cards, amount)
    rest = amount - sum(entry.amount for entry in entries)
    for form, count in Counter(method.form for method in funds).items():
        if count > (most := terms.most_methods.get(form, 1)):
            job.note("most_methods", count=most, method=PaymentMethod(id=form, form=form))
    if all(found) and not rest:
        return entries
    spent = {method.id for method in wanted}
    left = cards if wanted and len(cards) > 1 else [method for method in usable if method.id not in spent]
    if not left and all(found):
        return job.refuse("no_payment", offers_person=True, amount=amount)
    kept = [payment for payment, some in zip(named, found, strict=True) if some and some[0] in funds]
    question = _ask(job, left or usable, kept, rest or amount)
    if not all(found):
        return _refuse(job, named[found.index([])].among(methods), today, question, is_short=True)
    if entries:
        question.text = f"{job.word('covered_so_far', payments=with_methods(job, entries))}\n{question.text}"
    return question


def _refuse(
    job: Job, meant: Sequence[PaymentMethod], today: dt.date, question: Outcome, *, is_short: bool
) -> Outcome:
    """Say why the fullest of the methods that the customer meant will not do."""
    if not meant:
        return job.refuse("unknown_payment", then=question)
    method = max(meant, key=lambda one: one.balance or ZERO)
    why = "expired" if method.expires and method.expires < today else "balance" if is_short else "form"
    return job.refuse("unusable_payment", then=question, method=method, why=why)


def _ask(job: Job, methods: Sequence[PaymentMethod], kept: Sequence[Payment], amount: Decimal) -> Outcome:
    options = [
        Option(
            label=job.word("method_option", method=method),
            fields={"payment": [*(payment.given() for payment in kept), {"method": method.id}]},
        )
        for method in methods
    ]
    return job.ask("payment", options, amount=amount)


def _can_settle(job: BookingJob, method: PaymentMethod, amount: Decimal) -> bool:
    if method.form == "certificate" or (method.form == "credit" and amount < 0):
        return False
    expired = method.expires and method.expires < today_at(job.booking.origin, job.turn.now)
    return not expired and (method.balance is None or method.balance >= amount)
