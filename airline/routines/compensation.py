"""What is owed after a delay, a cancellation, denied boarding or a downgrade, and where an earlier refund stands."""

from typing import Any, Literal

from airline.dialogue.booking_job import BookingFields, BookingJob
from airline.dialogue.job import Tool
from airline.dialogue.lazy import cached_property
from airline.dialogue.outcome import Outcome
from airline.domain.airports import today_at
from airline.domain.records import Entry, PaymentMethod, Payout, Trip
from airline.domain.terms import Terms
from airline.domain.writes import amend
from airline.routines.payment_methods import method_behind, payment_facts
from airline.routines.refunds import new_funds, payout_card
from airline.rules import Decision
from airline.rules.decision import NEEDS_PERSON
from airline.rules.disruption import disruptions, european_journey
from airline.rules.ledger import out_of_pocket
from airline.rules.remedies import KINDS, NO_LONG_DELAY, event_of, qualifies_for_goodwill, remedies

Remedy = tuple[Payout, Decision]
MONEY = ("compensation", "downgrade")
INCIDENTS = {"denied_boarding": "denied_boarding", "downgrade": "downgraded"}  # by claim


class CompensationFields(BookingFields):
    claim: (
        Literal["compensation", "denied_boarding", "downgrade", "meal", "hotel", "goodwill", "refund"] | None
    ) = None


class Compensation(BookingJob):
    tools = (
        Tool(
            "offer_compensation",
            "Work out and offer what is owed: compensation, a downgrade refund, meal or hotel vouchers, goodwill.",
        ),
        Tool("get_refund_status", "Tell where a refund stands.", {"claim": "refund"}, only=("booking",)),
    )
    schema = CompensationFields
    variables = "entries entry funds has_rights kind late method more qualifies quote"
    fields: CompensationFields

    @property
    def claim(self) -> str | None:
        return self.fields.claim

    def eligible(self, trip: Trip) -> bool:
        if self.claim == "refund":
            return bool(_refunds(trip) or disruptions(self.airline, trip, self.turn.now))
        if self.claim in INCIDENTS:  # if no booking shows it, any may be meant
            return self._shows_incident(trip) or not any(map(self._shows_incident, self.turn.trips))
        return bool(self._remedies(trip))

    def _shows_incident(self, trip: Trip) -> bool:
        return any(segment.incident == INCIDENTS[self.claim or ""] for segment in trip.booking.segments)

    def _remedies(self, trip: Trip) -> list[Remedy]:
        holder, keys = self.turn.holder, trip.booking.disrupted
        given_up = self.turn.reservations.flights(set(keys)) if keys else []
        return remedies(self.airline, trip, given_up, tier=holder.tier if holder else "", now=self.turn.now)

    @cached_property
    def _all(self) -> list[Remedy]:
        return self._remedies(self.trip)

    @cached_property
    def remedy(self) -> Remedy | None:
        """The one asked for, or else the first that is due. If none is, the reason why."""
        return min(filter(self._is_meant, self._all), key=_rank, default=None)

    def _is_meant(self, remedy: Remedy) -> bool:
        """What was not asked for may be offered, but is never refused."""
        kind, decision = remedy
        if self.claim in ("downgrade", "meal", "hotel", "goodwill"):
            return kind == self.claim
        if self.claim == "denied_boarding":
            return kind == "compensation"
        if decision.allowed:
            return kind in MONEY or bool(self.turn.customer)
        return kind not in ("meal", "hotel")

    @property
    def quote(self) -> Decision:
        if self.remedy:
            return self.remedy[1]
        is_general = self.claim in (None, "compensation") and self.booking.status == "active"
        return Decision(allowed=False, rule="no_long_delay" if is_general else "nothing_owed")

    def conclude(self) -> Outcome:
        if self.claim in INCIDENTS and not self._shows_incident(self.trip):
            return self.refuse("not_on_record", offers_person=True)
        if self.claim == "refund" and (entries := _refunds(self.trip)):
            return self.done(
                "refund_status", entries=[(entry, method_behind(self, entry)) for entry in entries]
            )
        if (
            self.claim == "refund"
            and self.trip.is_upcoming(self.turn.now)
            and "flight_cancel" in self.turn.project.agent_of
        ):
            return Outcome("redirect", routine="flight_cancel")
        if self.quote.rule == "choose_first" and "flight_modification" in self.turn.project.served:
            return Outcome(
                "redirect", self.word("refused_choose_first"), "choose_first", routine="flight_modification"
            )
        if not (self.remedy and self.quote.allowed):
            claimed = self.claim if self.claim in KINDS else "compensation"
            kind = self.remedy[0] if self.remedy else claimed
            return self.refuse(
                self.quote.rule,
                offers_person=self.quote.rule not in ("not_arrived", "not_flown", "choose_first"),
                quote=self.quote,
                kind=kind,
                **self._on_record(self.quote.event),
            )
        return self._offer(*self.remedy)

    def _on_record(self, event: str) -> dict[str, Any]:
        """A refusal first owns the delay or the cancellation that the customer knows of, and then says why."""
        journeys = [j for j in self.trip.journeys if not event or event == event_of(j.number)]
        troubled = [
            (flight, journey)
            for journey in (journeys if self.booking.status == "active" else ())
            for flight in journey.flights
            if flight.status in ("cancelled", "delayed") or flight.lands > flight.arrives
        ]
        late, journey = troubled[0] if troubled else (None, None)
        return {
            "late": late,
            "has_rights": bool(journey and european_journey(self.airline, journey.flights)),
            "qualifies": qualifies_for_goodwill(self.airline, self.booking, self.holder.tier),
        }

    def _offer(self, kind: Payout, quote: Decision) -> Outcome:
        booking, others = self.booking, self._all
        if kind not in MONEY:
            if self.claim in (None, "compensation"):
                self._note_why_no_money(quote.event)
            if not self.turn.customer:
                return self.refuse("guest_voucher", offers_person=True)
        entry, funds = self._entry(kind, quote)
        if entry is None:
            return self.escalate(NEEDS_PERSON)
        method = funds or method_behind(self, entry)
        is_incident = quote.rule in INCIDENTS and quote.rule != kind
        action = "goodwill" if kind == "goodwill" else "voucher"
        facts: dict[str, tuple[str, ...]] = {
            "about": ("compensation",),
            "code": (booking.code,),
            "claim": (kind, quote.rule) if is_incident else (kind,),
        }
        facts |= (
            payment_facts(self, [entry]) if kind in MONEY else {"form": ("credit",), "method": (entry.form,)}
        )
        more = [other for other, decision in others if decision.allowed and decision is not quote]
        return self.offer(
            "compensation" if kind in MONEY else action,
            "offer_compensation",
            quote.rule,
            amend(booking, payments=(entry,), issued=(funds,) if funds else ()),
            Terms(facts=facts, amount=quote.amount, currency=quote.currency or booking.currency),
            quote=quote,
            kind=kind,
            entry=entry,
            method=method,
            funds=funds,
            more=list(dict.fromkeys(more)),
        )

    def _note_why_no_money(self, event: str) -> None:
        """A customer who asked for compensation and is offered a voucher is told why."""
        for kind, decision in self._all:
            is_refusal = not decision.allowed and decision.rule != NEEDS_PERSON
            if kind == "compensation" and decision.event == event and is_refusal:
                self.note(f"refused_{decision.rule}", quote=decision, kind=kind, **self._on_record(event))

    def _entry(self, kind: Payout, quote: Decision) -> tuple[Entry | None, PaymentMethod | None]:
        if kind == "compensation":
            return payout_card(self, kind, quote), None
        if kind == "downgrade":  # part of the fare, so it goes only to a card that paid as much
            entry = payout_card(self, kind, quote)
            has_paid = entry and out_of_pocket(self.booking).get((entry.method, "card"), 0) >= quote.refund
            return entry if has_paid else None, None
        name, goodwill = f"{self.booking.code}-{kind}-{quote.event}", self.airline.goodwill
        entry = Entry(
            kind=kind,
            amount=quote.amount,
            currency=quote.currency,
            event=quote.event,
            form="voucher",
            method=name.upper(),
        )
        if kind != "goodwill" or not goodwill:
            return entry, None
        funds = new_funds(
            name,
            goodwill.form,
            self.airline.cancellation.credit_months,
            today_at(self.booking.origin, self.turn.now),
            self.airline.currency,
        )
        return entry.model_copy(update={"form": funds.form, "method": funds.id}), funds


def _rank(remedy: Remedy) -> int:
    """Which to speak of first: what is due, what a person must judge, what was paid, and then the refusals."""
    _, decision = remedy
    if decision.allowed:
        return 0
    if decision.rule == NEEDS_PERSON:
        return 1
    if decision.rule in ("already_paid", "paid_before_split"):
        return 2
    return 4 if decision.rule in NO_LONG_DELAY else 3


def _refunds(trip: Trip) -> list[Entry]:
    paid_out = [entry for entry in trip.booking.ledger if entry.amount < 0]
    return [entry for entry in paid_out if entry.form != "voucher" and entry.kind != "split"]
