"""The customer's details and balances, what a charge was for, and receipts. Changes nothing."""

from typing import Literal, NamedTuple, get_args

from pydantic import Field

from airline.dialogue.booking_job import BookingFields, BookingJob
from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.records import Amount, Booking, Entry, PaymentMethod, Trip
from airline.routines.facts import balances
from airline.routines.payment_methods import method_behind

Subject = Literal["details", "balance", "charge", "receipt", "other"]
ENTRIES_SHOWN = 10


class AccountFields(BookingFields):
    subject: Subject | None = None
    amount: Amount | None = Field(default=None, description="Of a charge")


class PaymentLine(NamedTuple):
    booking: Booking
    entry: Entry
    method: PaymentMethod


class Account(BookingJob):
    tools = (
        Tool(
            "get_account",
            "Tell the customer's details or balances, or ask what they need.",
            only=("subject",),
        ),
        Tool("explain_charges", "Tell what a charge was for.", {"subject": "charge"}),
        Tool("get_receipt", "Give the receipt of a booking.", {"subject": "receipt"}, only=("booking",)),
    )
    schema = AccountFields
    stages = ("subject",)
    variables = "entries funds kind mailed subject totals unmatched"
    fields: AccountFields
    subject: Subject

    def eligible(self, trip: Trip) -> bool:
        return True

    def settle_subject(self) -> Outcome | None:
        if self.fields.subject is None:
            subjects = get_args(Subject)
            return self.ask(
                "subject",
                [Option(label=self.word("subject", subject=s), fields={"subject": s}) for s in subjects],
            )
        self.subject = self.fields.subject
        return None

    def conclude(self) -> Outcome:
        if self.subject == "other":
            return self.refuse("account_change", offers_person=True)
        if self.subject == "receipt":
            return self.settle_booking() or self._receipt()
        if self.subject == "charge":
            return (self.settle_booking() if self.fields.booking else self.identify()) or self._charges()
        if self.turn.customer is None:
            return self.refuse("guest_account", offers_person=True)
        return self.done(self.subject, **balances(self.turn.customer, self.airline.currency))

    def _charges(self) -> Outcome:
        trips, amount = [self.trip] if self.fields.booking else self.turn.trips, self.fields.amount
        bookings = sorted((trip.booking for trip in trips), key=lambda booking: booking.booked_at)
        lines = [
            PaymentLine(b, entry, method_behind(self, entry))
            for b in bookings
            for entry in b.ledger
            if entry.amount and entry.kind != "split"
        ]
        matching = [line for line in lines if abs(line.entry.amount) == amount]
        unmatched = amount is not None and not matching
        text = self.word("charges", entries=(matching or lines)[-ENTRIES_SHOWN:], unmatched=unmatched)
        return Outcome("done", text, offers_person=not lines or unmatched)

    def _receipt(self) -> Outcome:
        lines = [
            PaymentLine(self.booking, entry, method_behind(self, entry)) for entry in self.booking.payments
        ]
        text = self.word("receipt", entries=lines)
        mail = self.turn.copy_by_mail(text)
        return Outcome("done", f"{text}\n{self.word('mailed')}" if mail else text, mail=mail)
