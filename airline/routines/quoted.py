"""Requests that a reservation system prices for itself. Its figure is offered, unless the law gives more."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from typing import Any, cast

from airline.dialogue import quoting
from airline.dialogue.booking_job import BookingJob
from airline.dialogue.outcome import Outcome
from airline.domain.errors import Refused
from airline.domain.money import ZERO
from airline.domain.quotes import Quote, QuoteRequest, as_quote
from airline.domain.terms import Terms
from airline.domain.writes import Confirmation
from airline.reservations import Pricing
from airline.reservations.search import Route
from airline.routines.payment_methods import Payment, method_behind, payment_facts
from airline.routines.payments import price_or, settle_difference
from airline.rules.decision import NEEDS_PERSON, Decision, refuse

# Our own refusals that hold whoever sets the price.
BEYOND_PRICE = (
    *("already_cancelled", "already_flown", "segment_flown", "needs_adult", "no_change", "bad_connection"),
    *("for_person", "for_seller", "some_passengers", "one_direction"),
)
MOST_DAYS = 3
MOST_QUOTES = 12  # for one list of flights


@dataclass(frozen=True, kw_only=True)
class Quoted(Decision):
    quote: Quote


def priced(job: BookingJob, request: QuoteRequest, ours: Decision) -> Decision:
    return priced_by(partial(quoting.quote, job.turn), request, ours)


def priced_by(
    ask: Callable[[QuoteRequest], Quote | Refused | None], request: QuoteRequest, ours: Decision
) -> Decision:
    """The system's decision, or `ours` where it makes none."""
    found = None if ours.rule in BEYOND_PRICE else ask(request)
    if found is None:
        return ours
    is_by_law = ours.allowed and bool(ours.source or ours.rule in ("airline_cancelled", "free_rebooking"))
    if isinstance(found, Refused):
        return refuse("law_gives_more" if is_by_law else "by_system")
    if found.amount is None or found.currency is None:
        return refuse(NEEDS_PERSON)
    is_cancellation = request.action == "cancel"
    amount = ZERO - abs(found.amount) if is_cancellation else found.amount
    is_worse = amount > ours.amount or (bool(amount) and found.currency != request.booking.currency)
    forces_credit = is_cancellation and found.form == "credit" and request.refund_method != "credit"
    if is_by_law and (is_worse or forces_credit):
        return refuse("law_gives_more")
    cancels_all = is_cancellation and not (request.journeys or request.passengers)
    return Quoted(
        allowed=True,
        rule=ours.rule if is_by_law else "quoted",
        amount=amount,
        fee=found.fee,
        currency=found.currency,
        forms=("credit" if found.form == "credit" else "refund",) if is_cancellation else (),
        changes={"status": "cancelled"} if cancels_all else {},
        quote=found,
    )


def alternatives(
    job: BookingJob, leg: int, dates: Sequence[dt.date], cabin: str | None
) -> dict[Route, Decimal] | Decision:
    """The routes that the system would move this journey to, with their prices, or its refusal of every day."""
    prices: dict[Route, Decimal] = {}
    refusals = 0
    for date in dates[:MOST_DAYS]:
        request = QuoteRequest(action="change", booking=job.booking, journeys=(leg,), date=date, cabin=cabin)
        try:
            found = cast(Pricing, job.turn.reservations).alternatives(request)
        except Refused:
            found, refusals = (), refusals + 1
        for quote in map(as_quote, found):
            if quote.flights and quote.amount is not None and quote.currency == job.booking.currency:
                prices[quote.flights] = min(quote.amount, prices.get(quote.flights, quote.amount))
    if refusals == len(dates[:MOST_DAYS]):
        return refuse("law_gives_more" if job.disruption and job.airline.rights else "by_system")
    return prices


def offer_quoted(
    job: BookingJob,
    action: str,
    tool: str,
    decision: Quoted,
    terms: Terms,
    named: Sequence[Payment] = (),
    **values: Any,
) -> Outcome:
    """Worded by `offer_quoted` and `receipt_quoted` of the job's routine."""
    quote, method = decision.quote, None
    # What our own rules would have said of the money is not part of this offer.
    facts = {tag: found for tag, found in terms.facts.items() if tag not in ("method", "brand", "card")}
    if decision.amount > 0 and quote.form != "seller":
        paid = settle_difference(job, named[-1:], "change", decision.amount)
        if isinstance(paid, Outcome):
            return price_or(job, decision.amount, paid)
        method, facts = method_behind(job, paid.entries[0]), facts | payment_facts(job, paid.entries)
    write = Confirmation(code=job.booking.code, quote=quote.model_copy(update={"payment": method}))
    terms = terms.model_copy(
        update={"facts": facts, "amount": decision.amount, "currency": decision.currency}
    )
    job.values |= {"currency": decision.currency, "form": quote.form, "method": method}
    outcome = job.offer(action, tool, decision.rule, write, terms, wording="quoted", quote=decision, **values)
    return replace(
        outcome, explain=lambda fact: job.word("explain_quoted", fact=fact, quote=decision, **values)
    )
