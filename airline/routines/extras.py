"""Add or take off the extras that the airline's file lists, for a passenger and a journey."""

from typing import Self

from pydantic import Field

from airline.dialogue.booking_job import BookingFields
from airline.dialogue.fields import Several
from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.records import Extra
from airline.domain.terms import Terms
from airline.domain.writes import amend
from airline.routines.journeys import Leg, directions_of
from airline.routines.parts import PartJob
from airline.routines.payment_methods import Payments, payment_facts, with_methods
from airline.routines.payments import price_or, settle_difference
from airline.routines.people import ask_who, some_of
from airline.rules import Decision
from airline.rules.extras import add_extras, remove_extras
from airline.rules.ledger import with_fee
from airline.rules.tariff import Tariff


class ExtraFields(BookingFields):
    kind: str | None = None
    passengers: Several[str] = Field(default_factory=list)
    leg: Leg | None = None
    count: int = Field(default=1, ge=1, le=99, description="For each of them")
    remove: bool = False
    payment: Payments = Field(default_factory=list)

    def then(self, later: Self) -> Self:
        stale = ("passengers", "leg") if self.is_other_booking(later) else ()
        return self.replacing(*stale, **later.given())


class Extras(PartJob):
    tools = (Tool("change_extras", "Offer to add or remove a pet, sports gear, a meal or another extra."),)
    schema = ExtraFields
    stages = ("booking", "kind", "passengers", "leg", "quote")
    variables = "amount kind lines method payments quote"
    fields: ExtraFields
    kind: str
    passengers: list[int]
    leg: list[int]
    quote: Decision

    def settle_kind(self) -> Outcome | None:
        kinds, said = self.airline.extras, (self.fields.kind or "").casefold()
        if not self.trip.is_upcoming(self.turn.now):
            return self.refuse("not_upcoming")
        if not kinds:
            return self.escalate("unsupported")
        for name, kind in kinds.items():
            if said in (word.casefold() for words in ([name], *kind.names.values()) for word in words):
                self.kind = self.values["kind"] = name
                return None
        question = self.ask(
            "kind", [Option(label=self.word("extra", kind=k), fields={"kind": k}) for k in kinds]
        )
        return self.refuse("unknown_extra", then=question) if said else question

    @property
    def _held(self) -> list[Extra]:
        return [extra for extra in self.booking.extras if extra.kind == self.kind]

    def settle_passengers(self) -> Outcome | None:
        """If several passengers could be meant and none is named, ask. The whole party is never assumed."""
        party, holders = self.booking.passengers, {extra.passenger for extra in self._held}
        if self.fields.remove and not holders:
            return self.refuse("no_such_extra")
        likely = (
            holders
            if self.fields.remove
            else {n for n, kind in enumerate(self.trip.party) if kind != "infant"}
        )
        if not self.fields.passengers and len(likely) > 1:
            return ask_who(self, [party[place] for place in sorted(likely)])
        named = some_of(self, party, self.fields.passengers) if self.fields.passengers else likely
        if isinstance(named, Outcome):
            return named
        self.passengers = sorted(named & likely or named)
        return None

    def settle_leg(self) -> Outcome | None:
        journeys, now = self.trip.journeys, self.turn.now
        held = {extra.journey for extra in self._held if extra.passenger in self.passengers}
        to_fly = [n for n, journey in enumerate(journeys) if not journey.flights[0].has_left(now)]
        likely = [n for n in to_fly if journeys[n].number in held or not self.fields.remove]
        if len(likely) > 1 and (self.fields.leg is None or "leg" in self.unclear):
            return self.ask_leg(likely)
        self.leg = [n for n in to_fly if n in (self.legs_named(self.fields.leg) or likely)]
        return None if self.leg else self.refuse("not_upcoming")

    def settle_quote(self) -> Outcome | None:
        tariff = Tariff(self.airline, self.trip, self.holder.tier, self.turn.now)
        tickets = [(place, leg) for place in self.passengers for leg in self.leg] * self.fields.count
        decide = remove_extras if self.fields.remove else add_extras
        self.quote = self.values["quote"] = decide(tariff, self.kind, tickets)
        return None if self.quote.allowed else self.refuse(self.quote.rule, offers_person=True)

    def conclude(self) -> Outcome:
        booking, quote, removes = self.booking, self.quote, self.fields.remove
        paid = settle_difference(self, self.fields.payment, "extras", quote.amount)
        if isinstance(paid, Outcome):
            return price_or(self, quote.amount, paid)
        fewer, more = sorted((booking.extras, quote.changes["extras"]), key=len)
        changed = list(more)
        for extra in fewer:
            changed.remove(extra)
        names, is_bag = directions_of(self.trip), self.airline.extras[self.kind].checked_bag
        facts = {
            "code": (booking.code,),
            "leg": ("both",) if len(self.leg) > 1 else (names[self.leg[0]],),
            "money": ("pay" if quote.amount > 0 else "free",),
            "form": ("refund",) if quote.amount < 0 else (),
            "about": ("baggage",) if is_bag else (),
            "bag": ("some",) if is_bag else (),
        }
        entries = with_fee(booking, paid.entries, "extras", quote.kept)
        shares = with_methods(self, paid.entries, paid.issued)
        return self.offer(
            "extras",
            "change_extras",
            quote.rule,
            amend(booking, payments=entries, issued=paid.issued, **quote.changes),
            Terms(
                facts=facts | payment_facts(self, paid.entries),
                amount=quote.amount,
                currency=booking.currency,
            ),
            wording="removal" if removes else "extras",
            lines=self.trip.extras(changed),
            payments=shares,
            method=shares[0][1] if shares else None,
        )
