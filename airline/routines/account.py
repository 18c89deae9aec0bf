"""The customer's details and balances, what a charge was for, and receipts. Changes nothing."""

from airline.dialogue import identity
from airline.dialogue.booking_job import BookingJob
from airline.dialogue.job import Outcome, Tool
from airline.dialogue.lazy import cached_property
from airline.dialogue.state import Option
from airline.domain.records import Trip
from airline.language.tokens import Token
from airline.routines.payments import method_behind

SUBJECTS = ("details", "balance", "charge", "receipt", "other")
ENTRIES_SHOWN = 10


class Account(BookingJob):
    tools = (
        Tool("get_account", "Tell the customer's details or balances, or ask what they need."),
        Tool("explain_charges", "Tell what a charge was for.", {"account": "charge"}, ("account.charge",)),
        Tool("get_receipt", "Give the receipt of a booking.", {"account": "receipt"}, ("account.receipt",)),
    )
    variables = "entries funds kind mailed subject unmatched"
    free_text = True

    def eligible(self, trip: Trip) -> bool:
        return True

    def must_fit(self, clue: Token) -> bool:
        return False

    @cached_property
    def subject(self) -> str:
        subject = None
        for said, reading in self.heard:
            named = (
                [said.value]
                if said.field in ("account", "subject") and said.value
                else reading.values("account")
            )
            named += ["balance"] * bool(
                {"gift_card", "certificate"} & {*reading.values("method")}
                or "credit" in reading.values("form")
            )
            named += ["charge"] * reading.has("sum")
            subject = max(named, key=SUBJECTS.index, default=subject)
        if subject is None:
            raise self.ask(
                "subject", [Option(value=s, label=self.word("subject", subject=s)) for s in SUBJECTS]
            )
        return str(subject)

    def conclude(self) -> Outcome:
        customer = self.turn.customer
        if self.subject == "other":
            return self.refuse("account_change", offers_person=True)
        if self.subject == "receipt":
            return self._receipt()
        if self.subject == "charge":
            return self._charges()
        if customer is None:
            return self.refuse("guest_account", offers_person=True)
        return self.done(self.subject, funds=[m for m in customer.payment_methods if m.balance])

    def _entries(self, trips: list[Trip], *, payouts: bool = True) -> list[dict[str, object]]:
        return [
            {"booking": t.booking, "entry": e, "method": method_behind(self, e)}
            for t in trips
            for e in (t.booking.ledger if payouts else t.booking.payments)
        ]

    def _charges(self) -> Outcome:
        identity.require(self)
        readings = [reading for _, reading in self.heard]
        trips = [self.trip] if any(reading.has("code") for reading in readings) else self.turn.trips
        sums = {amount for reading in readings for amount, _ in reading.values("sum")}
        entries = self._entries(sorted(trips, key=lambda trip: trip.booking.booked_at))
        matching = [line for line in entries if abs(line["entry"].amount) in sums]  # type: ignore[attr-defined]
        unmatched = bool(sums) and not matching
        text = self.word("charges", entries=(matching or entries)[-ENTRIES_SHOWN:], unmatched=unmatched)
        return Outcome("done", text, offers_person=not entries or unmatched)

    def _receipt(self) -> Outcome:
        text = self.word("receipt", entries=self._entries([self.trip], payouts=False))
        if mail := self.turn.mail(text):
            self.turn.mails.append(mail)
        return Outcome("done", f"{text}\n{self.word('mailed')}" if mail else text)
