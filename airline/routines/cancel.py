"""Cancel a booking, for a refund or for flight credit."""

from collections.abc import Sequence
from typing import Literal, Self

from pydantic import Field

from airline.dialogue.booking_job import BookingFields
from airline.dialogue.fields import OwnWords, Several
from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.airline import Reason
from airline.domain.quotes import QuoteRequest
from airline.domain.records import Entry, Flight
from airline.domain.terms import Terms
from airline.domain.writes import amend
from airline.reservations import provides
from airline.routines.journeys import Leg, directions_of
from airline.routines.parts import PartJob
from airline.routines.payment_methods import payment_facts, with_methods
from airline.routines.people import some_of
from airline.routines.quoted import Quoted, offer_quoted, priced
from airline.routines.refunds import as_credit, pay_back
from airline.rules import Decision, decide_cancel, may_change_flights, reason_matters
from airline.rules.cancel import needs_split
from airline.rules.ledger import with_fee
from airline.rules.tariff import reads

TOOL_FOR = {"refund": "initiate_refund", "credit": "initiate_flight_credits"}
ASKED_REASONS: tuple[Reason, ...] = ("change_of_plan", "health", "weather", "other")
_SCOPE = ("booking", "passengers", "leg", "reason", "unclear", "quote_only", "also")


class CancelFields(BookingFields):
    passengers: Several[str] = Field(default_factory=list, description="Names, if not all")
    leg: Leg | None = None
    reason: Reason | None = Field(default=None, description="If the customer gave one")
    refund_method: Literal["refund", "credit"] | None = None

    def then(self, later: Self) -> Self:
        stale = ("passengers", "leg") if self.is_other_booking(later) else ()
        return self.replacing(*stale, **later.given())

    def unvouched(self, own: OwnWords) -> set[str]:
        return {"reason"} if self.reason and self.reason not in own.reasons() else set()


class Cancellation(PartJob):
    tools = (
        Tool("check_cancellation", "Start a cancellation when no refund method is chosen.", only=_SCOPE),
        Tool(TOOL_FOR["refund"], "Offer to cancel for a refund.", {"refund_method": "refund"}),
        Tool(TOOL_FOR["credit"], "Offer to cancel for flight credit.", {"refund_method": "credit"}),
    )
    schema = CancelFields
    stages = ("booking", "leg", "passengers", "reason", "quote", "refund_method")
    variables = "changeable credit given_up leaving payouts quote reason"
    fields: CancelFields
    leg: list[int]  # empty for every journey
    passengers: list[int]  # empty for the whole party
    reason: Reason
    quote: Decision
    refund_method: str

    @property
    def reason_matters(self) -> bool:
        tier, now = self.holder.tier, self.turn.now
        return not provides(self.turn.reservations, "quote") and reason_matters(
            self.airline, self.trip, tier=tier, now=now, legs=self.leg, places=self.passengers
        )

    def stage_of(self, fact: str) -> str:
        return "passengers" if fact == "reason_matters" else super().stage_of(fact)

    def settle_leg(self) -> Outcome | None:
        said = None if self.fields.leg == "both" else self.fields.leg
        self.leg = []
        if len(self.trip.legs) > 1:
            self.leg = self.legs_named(said)
            names_no_journey = said and not self.leg
            return self.ask_leg() if "leg" in self.unclear or names_no_journey else None
        # Once one direction is cancelled, naming it again must not cancel the other.
        remaining = "return" if self.trip.journeys[0].number else "outbound"
        has_cancelled = any(entry.kind == "cancel" for entry in self.booking.ledger)
        if said and said != remaining and has_cancelled and self.booking.status == "active":
            return self.refuse("direction_gone")
        return None

    def settle_passengers(self) -> Outcome | None:
        leaving = some_of(self, self.booking.passengers, self.fields.passengers)
        if isinstance(leaving, Outcome):
            return leaving
        self.passengers = sorted(leaving) if len(leaving) < len(self.booking.passengers) else []
        is_ours = not provides(self.turn.reservations, "quote")
        if is_ours and needs_split(self.airline, self.trip, self.passengers, self.leg, self.turn.now):
            self.passengers = []
            return self.split_off(leaving)
        return None

    def settle_reason(self) -> Outcome | None:
        if self.fields.reason is None and self.reason_matters:
            is_partial = self.leg or self.passengers or self.rest
            if (
                self.request.quote_only and not is_partial
            ):  # that answer gives the sum for either kind of reason
                return Outcome("redirect", routine="booking_facts", fields={"facts": ["cancel"]})
            options = [
                Option(label=self.word("reason", reason=r), fields={"reason": r}) for r in ASKED_REASONS
            ]
            return self.ask("reason", options)
        self.reason = self.fields.reason or "other"
        return None

    def settle_quote(self) -> Outcome | None:
        airline, trip, tier, now = self.airline, self.trip, self.holder.tier, self.turn.now
        ours = decide_cancel(
            airline, trip, tier=tier, reason=self.reason, now=now, legs=self.leg, places=self.passengers
        )
        request = QuoteRequest(
            action="cancel",
            booking=self.booking,
            journeys=tuple(self.leg),
            passengers=tuple(self.passengers),
            reason=self.reason,
            refund_method=self.fields.refund_method,
        )
        self.quote = self.take_quote(priced(self, request, ours))
        if self.quote.allowed:
            return None
        return self.refusal_of(
            self.quote, changeable=may_change_flights(airline, trip, now, tier=tier).allowed
        )

    def settle_refund_method(self) -> Outcome | None:
        # Credit would land on a profile that a guest has not proved to be theirs.
        forms = [form for form in self.quote.forms if form == "refund" or self.turn.customer]
        if not forms:
            return self.refuse("guest_credit", offers_person=True)
        wanted = self.fields.refund_method
        if isinstance(self.quote, Quoted):  # the offer says what form it takes
            self.refund_method = forms[0]
            return None
        needs_no_choice = len(forms) == 1 or self.request.quote_only
        if wanted in forms or (wanted is None and needs_no_choice):
            self.refund_method = wanted or forms[0]
            return None
        options = [
            Option(label=self.word(f"option_{form}"), fields={"refund_method": form}) for form in forms
        ]
        question = self.ask("refund_method", options)
        return self.refuse(f"no_{wanted}", then=question) if wanted else question

    def conclude(self) -> Outcome:
        quote, booking = self.quote, self.booking
        if isinstance(quote, Quoted):
            return self._offer_quoted(quote)
        paid = (
            pay_back(self, "cancel", quote.refund)
            if self.refund_method == "refund"
            else as_credit(self, quote)
        )
        if isinstance(paid, Outcome):
            return paid
        entries = with_fee(booking, paid.entries, "cancel", quote.fee + quote.kept)
        write = amend(booking, seats=quote.seats, payments=entries, issued=paid.issued, **quote.changes)
        is_for_reason = quote.rule == "insured_reason" or any(reads(row, "reason") for row in quote.rows)
        reason = self.reason if is_for_reason else None
        kept = [] if write.booking.status == "cancelled" or self.passengers else write.booking.segments
        given_up = [flight for flight in self.trip.flights if all(flight.key != s.key for s in kept)]
        party = booking.passengers
        staying = write.booking.passengers if self.passengers else ()
        return self.offer(
            "cancel",
            TOOL_FOR[self.refund_method],
            quote.rule,
            self.written(write),
            self._terms(paid.entries, given_up, reason),
            wording="cancel" if write.booking.status == "cancelled" and not self.rest else "cancel_part",
            payouts=with_methods(self, paid.entries, paid.issued),
            credit=paid.issued[0] if self.refund_method == "credit" else None,
            reason=reason,
            given_up=given_up,
            leaving=[party[place] for place in self.passengers] or party,
            staying=self.rest.passengers if self.rest else staying,
            code=self.values.get("code"),
        )

    def _offer_quoted(self, quote: Quoted) -> Outcome:
        trip, party = self.trip, self.booking.passengers
        chosen = [flight for leg in self.leg or range(len(trip.legs)) for flight in trip.flights_of(leg)]
        flights = [flight for flight in chosen if not flight.has_left(self.turn.now)] or chosen
        leaving = [party[place] for place in self.passengers] or party
        terms, tool = self._terms((), flights, None), TOOL_FOR[self.refund_method]
        return offer_quoted(self, "cancel", tool, quote, terms, given_up=flights, leaving=leaving)

    def _terms(self, payments: Sequence[Entry], flights: Sequence[Flight], reason: str | None) -> Terms:
        booking, names = self.booking, directions_of(self.trip)
        # A yes that names one flight or direction of several asks for less than the offer does.
        # So the terms hold a flight, a direction or a place only if it is all that is given up.
        legs = [leg for leg in range(len(names)) if self.trip.flights_of(leg)[-1] in flights]
        only, is_one_journey = flights if len(flights) == 1 else (), len(legs) == 1
        is_whole = len(legs) == len(names) and not (self.passengers or self.rest)
        direction = (names[legs[0]],) if is_one_journey and len(names) > 1 else ()
        facts = {
            "about": ("cancel",),
            "code": (booking.code,),
            "form": (self.refund_method,),
            "flight": tuple(flight.number for flight in only),
            "leg": ("both",) if is_whole else direction,
            "stated_reason": (reason or "",),
            "schedule": tuple(flight.departs.isoformat() for flight in self.trip.flights),
        }
        return Terms(
            facts=facts | (payment_facts(self, payments) if self.refund_method == "refund" else {}),
            amount=self.quote.amount,
            currency=booking.currency,
            origins=(flights[0].origin,) if is_one_journey else (),
            destinations=(flights[-1].destination,) if is_one_journey else (),
            departures=tuple(flight.local_departure for flight in only),
        )
