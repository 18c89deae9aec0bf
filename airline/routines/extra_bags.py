"""Add checked bags to a booking."""

from typing import Self

from pydantic import Field

from airline.dialogue.booking_job import BookingFields, BookingJob
from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.domain.quotes import QuoteRequest
from airline.domain.terms import Terms
from airline.domain.writes import amend
from airline.reservations import provides
from airline.routines.payment_methods import Payments, payment_facts, with_methods
from airline.routines.payments import price_or, settle_difference
from airline.routines.quoted import Quoted, offer_quoted, priced
from airline.rules import Decision
from airline.rules.extras import price_bags

_COUNTS = ("add", "total", "each")


class BagFields(BookingFields):
    add: int | None = Field(default=None, ge=-999, le=999)
    total: int | None = Field(default=None, ge=0, le=999, description="Or how many in all")
    each: bool = Field(default=False, description="The count is per passenger")
    special: bool = Field(default=False, description="A pet, sports gear or a heavy bag")
    payment: Payments = Field(default_factory=list)

    def then(self, later: Self) -> Self:
        return self.replacing(*(_COUNTS if "bags" in later.named() else ()), **later.given())

    def named(self) -> set[str]:
        return super().named() | ({"bags"} if self.model_fields_set & {"add", "total"} else set())


class ExtraBags(BookingJob):
    tools = (Tool("add_bags", "Offer to add checked bags to a booking."),)
    schema = BagFields
    stages = ("booking", "bags", "quote")
    variables = "added amount method payments quote total"
    fields: BagFields
    bags: int  # in all, once these are added
    quote: Decision

    @property
    def special(self) -> bool:
        return self.fields.special and not self.airline.extras

    def stage_of(self, fact: str) -> str:
        return fact if fact == "special" else super().stage_of(fact)

    def settle_bags(self) -> Outcome | None:
        fields, booking = self.fields, self.booking
        if not self.trip.is_upcoming(self.turn.now):
            return self.refuse("not_upcoming")
        if (self.airline.bag_extra and not provides(self.turn.reservations, "quote")) or fields.special:
            return self._as_extra()
        if (fields.add is None and fields.total is None) or "bags" in self.unclear:
            return self.ask("bags")
        times = len(booking.passengers) if fields.each else 1
        if fields.total is None:
            self.bags = booking.bags + (fields.add or 0) * times
        else:
            self.bags = fields.total * times
        return self.refuse("fewer_bags") if self.bags <= booking.bags else None

    def _as_extra(self) -> Outcome:
        """This airline sells it by passenger and journey."""
        fields, add = self.fields, self.fields.add or 0
        everyone = [person.name for person in self.booking.passengers] if fields.each else []
        wanted = {"passengers": everyone, "count": min(abs(add), 99) or 1, "remove": add < 0}
        wanted |= {"kind": None if fields.special else self.airline.bag_extra}
        return Outcome(
            "redirect", routine="extras", fields=wanted | {"payment": fields.given().get("payment", [])}
        )

    def settle_quote(self) -> Outcome | None:
        airline, booking, tier = self.airline, self.booking, self.holder.tier
        free = min(airline.free_bags(tier, j.cabin, airline.fare_name(j)) for j in self.trip.journeys)
        self.quote = price_bags(
            airline,
            self.bags,
            paid=booking.paid_bags,
            party=self.trip.seated,
            free=free,
            currency=booking.currency,
        )
        request = QuoteRequest(action="bags", booking=booking, bags=self.bags - booking.bags)
        self.quote = priced(self, request, self.quote)
        return None if self.quote.allowed else self.refuse(self.quote.rule, offers_person=True)

    def conclude(self) -> Outcome:
        booking, quote = self.booking, self.quote
        if isinstance(quote, Quoted):
            terms = Terms(facts={"about": ("baggage",), "bag": ("some",), "code": (booking.code,)})
            added = self.bags - booking.bags
            return offer_quoted(self, "bags", "add_bags", quote, terms, self.fields.payment, added=added)
        paid = settle_difference(self, self.fields.payment, "bags", quote.amount)
        if isinstance(paid, Outcome):
            return price_or(self, quote.amount, paid)
        payments = tuple(paid.entries)
        facts = {
            "about": ("baggage",),
            "bag": ("some",),
            "code": (booking.code,),
            "money": ("pay" if payments else "free",),
        }
        shares = with_methods(self, payments)
        return self.offer(
            "bags",
            "add_bags",
            quote.rule,
            amend(booking, payments=payments, **quote.changes),
            Terms(
                facts=facts | payment_facts(self, payments), amount=quote.amount, currency=booking.currency
            ),
            added=self.bags - booking.bags,
            total=self.bags,
            quote=quote,
            payments=shares,
            method=shares[0][1] if shares else None,
        )
