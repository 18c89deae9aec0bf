"""Move a booking to other flights or another cabin.

The earlier stages are in `change_scope.py` and `change_search.py`. Here the change is priced and offered.
"""

from collections.abc import Sequence

from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.domain.records import Entry, Flight, Trip
from airline.domain.terms import Terms
from airline.domain.writes import amend
from airline.routines.change_fields import ChangeFields
from airline.routines.change_search import ChangeSearch
from airline.routines.choosing import schedule_of
from airline.routines.payment_methods import payment_facts, with_methods
from airline.routines.payments import price_or, settle_difference
from airline.routines.quoted import Quoted, offer_quoted
from airline.routines.refunds import Settlement
from airline.rules import Decision
from airline.rules.itinerary import keys_of
from airline.rules.ledger import with_fee


class Change(ChangeSearch):
    tools = (
        Tool(
            "valid_to_change_flight",
            "Check that a booking can be changed, and suggest other days.",
            only=("booking", "unclear"),
        ),
        Tool("change_flight", "Search and offer other flights or another cabin."),
    )
    schema = ChangeFields
    stages = ("booking", "passengers", "cabin", "leg", "date", "flight", "quote", "payment")
    variables = "after amount cabin fare flight method new payments price quote route"
    quote: Decision
    payment: Settlement

    def settle_quote(self) -> Outcome | None:
        self.quote = self.take_quote(self._decide(self.flight))
        if not self.quote.allowed:
            return self._refusal(self.quote)
        cap = self.fields.max_price
        if cap is not None and self.quote.amount > cap:
            return self.refuse("over_budget", amount=self.quote.amount)
        return None

    def settle_payment(self) -> Outcome | None:
        if isinstance(self.quote, Quoted):
            return None
        found = settle_difference(self, self.fields.payment, "change", self.quote.amount)
        if isinstance(found, Outcome):
            return price_or(self, self.quote.amount, found)
        self.payment = found
        return None

    def conclude(self) -> Outcome:
        if self.request.proposed == self.request.fields:
            self.note("proposal")
        quote = self.quote
        new = [flight for flight in self.flight if flight.key not in keys_of(self.trip.flights)]
        if isinstance(quote, Quoted):
            terms, named = self._terms(new, ()), self.fields.payment
            return offer_quoted(
                self, "change", "change_flight", quote, terms, named, flights=self.flight, new=new
            )
        paid = self.payment
        entries = with_fee(self.booking, paid.entries, "change", quote.fee)
        write = amend(self.booking, seats=quote.seats, payments=entries, issued=paid.issued, **quote.changes)
        payments = with_methods(self, paid.entries, paid.issued)
        return self.offer(
            "change",
            "change_flight",
            quote.rule,
            self.written(write),
            self._terms(new, paid.entries),
            wording="change_part" if self.rest else "change",
            after=Trip(booking=write.booking, flights=self.flight),
            flights=self.flight,
            new=new,
            payments=payments,
            method=payments[0][1] if payments else None,
        )

    def _cabin_step(self, cabin: str) -> tuple[str, ...]:
        """Which of "upgrade" (1) and "downgrade" (-1) restates the offer. Another fare counts as an upgrade."""
        rank = {name: place for place, name in enumerate(self.airline.cabins)}
        step = rank.get(cabin, 0) - rank.get(self.booking.cabin, 0)
        if step < 0:
            return ("-1",)
        return ("1",) if step > 0 or self.fare else ()

    def _terms(self, new: list[Flight], payments: Sequence[Entry]) -> Terms:
        quote, cabin = self.quote, self.cabin or self.booking.cabin
        money = "pay" if quote.amount > 0 else "free"
        facts = {
            "about": ("change",),
            "code": (self.booking.code,),
            "flight": tuple(flight.number for flight in new),
            "cabin": (cabin,),
            "cabin_step": self._cabin_step(cabin),
            "leg": ("both",) if len(self.leg) > 1 else tuple(self._direction(leg) for leg in self.leg),
            "form": ("refund",) if quote.amount < 0 else (),
            "money": (money,) if quote.amount >= 0 else (),
            "schedule": schedule_of(self.flight),
        }
        return Terms(
            facts=facts | (payment_facts(self, payments) if quote.amount else {}),
            amount=quote.amount,
            currency=self.booking.currency,
            origins=tuple(flight.origin for flight in new),
            destinations=tuple(flight.destination for flight in new),
            departures=tuple(flight.local_departure for flight in new),
        )
