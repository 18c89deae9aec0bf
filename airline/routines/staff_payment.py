"""A payment that a member of staff decides on, where no rule gives one. No agent has this tool."""

from typing import Literal

from airline.dialogue.booking_job import BookingFields, BookingJob
from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.domain.money import ZERO
from airline.domain.records import Entry, PaymentMethod, Trip
from airline.domain.terms import Terms
from airline.domain.writes import amend
from airline.routines.payment_methods import payment_facts, with_methods
from airline.routines.refunds import fresh_funds, payout_card
from airline.rules.decision import Decision
from airline.rules.grants import EXCEPTION


class PaymentFields(BookingFields):
    kind: Literal["compensation", "goodwill", "expenses"] = "goodwill"
    form: Literal["card", "credit"] = "card"


class StaffPayment(BookingJob):
    tools = (Tool("pay_customer", "Offer the sum that a member of staff grants."),)
    schema = PaymentFields
    variables = "amount kind"
    fields: PaymentFields

    def eligible(self, trip: Trip) -> bool:
        return True

    def conclude(self) -> Outcome:
        booking, kind = self.booking, self.fields.kind
        concession = self.request.grant.concession if self.request.grant else None
        if not (concession and concession.amount):
            return self.refuse("no_sum")
        # The ledger gets it under the events that the desk's own payouts use, so that it cannot be claimed again.
        events = ["bags"] if kind == "expenses" else ["outbound", "return"][: len(self.trip.legs)]
        amount = ZERO - concession.amount
        entry = payout_card(
            self, kind, Decision(allowed=True, rule=EXCEPTION, amount=amount, event=events[0])
        )
        issued: tuple[PaymentMethod, ...] = ()
        if self.fields.form == "credit" and self.turn.customer:
            issued = (fresh_funds(self, "credit", self.airline.cancellation.credit_months),)
            entry = Entry(kind=kind, amount=amount, form="credit", method=issued[0].id, event=events[0])
        if entry is None:
            return self.refuse("no_payment", amount=amount)
        marks = [entry.model_copy(update={"amount": ZERO, "event": event}) for event in events[1:]]
        facts = {"about": ("compensation",), "code": (booking.code,), "claim": (kind,)} | payment_facts(
            self, [entry]
        )
        return self.offer(
            kind,
            "pay_customer",
            EXCEPTION,
            amend(booking, payments=(entry, *marks), issued=issued),
            Terms(facts=facts, amount=amount, currency=booking.currency),
            wording="payment",
            kind=kind,
            amount=amount,
            method=with_methods(self, [entry], issued)[0][1],
        )
