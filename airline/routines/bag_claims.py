"""Money for a bag that came late: what had to be bought, and the bag's fee."""

from decimal import Decimal
from typing import Literal

from pydantic import Field

from airline.dialogue.fields import Code, OwnWords
from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.domain.records import Amount
from airline.domain.terms import Terms
from airline.domain.writes import amend
from airline.routines.baggage import MissingBags, MissingFields
from airline.routines.payment_methods import method_behind, payment_facts
from airline.routines.refunds import payout_card
from airline.rules import Decision
from airline.rules.baggage import decide_bag_fee, decide_expenses
from airline.rules.decision import NEEDS_PERSON

TOOL_FOR = {"expenses": "claim_bag_expenses", "bag_fee": "refund_bag_fee"}


class ClaimFields(MissingFields):
    claim: Literal["expenses", "bag_fee"] = "expenses"
    amount: Amount | None = Field(default=None, description="What was spent in all")
    currency: Code | None = None

    def unvouched(self, own: OwnWords) -> set[str]:
        return set() if self.amount is None or self.amount in own.sums() else {"amount"}


class BagClaim(MissingBags):
    tools = (
        Tool(
            TOOL_FOR["expenses"],
            "Offer to repay what was bought because a bag was late.",
            {"claim": "expenses"},
        ),
        Tool(
            TOOL_FOR["bag_fee"], "Offer to refund a late bag's fee.", {"claim": "bag_fee"}, only=("booking",)
        ),
    )
    schema = ClaimFields
    stages = ("booking", "bags", "quote")
    variables = "method quote"
    fields: ClaimFields
    quote: Decision

    def settle_quote(self) -> Outcome | None:
        fields, now = self.fields, self.turn.now
        if fields.claim == "bag_fee":
            self.quote = decide_bag_fee(self.airline, self.trip, self.reports, now)
        else:
            spent = (fields.amount or Decimal(0), fields.currency or self.airline.currency)
            self.quote = decide_expenses(self.airline, self.trip, self.reports, spent, now)
        self.values["quote"] = self.quote
        if self.quote.rule == "over_expense_limit":
            return self.ask("amount") if fields.amount is None else self.escalate(self.quote.rule)
        return None if self.quote.allowed else self.refuse(self.quote.rule, offers_person=True)

    def conclude(self) -> Outcome:
        quote, booking, claim = self.quote, self.booking, self.fields.claim
        if (entry := payout_card(self, claim, quote)) is None:
            return self.escalate(NEEDS_PERSON)
        facts = {
            "about": ("baggage", "compensation"),
            "bag": ("some",),
            "code": (booking.code,),
            "claim": (claim,),
            "form": ("refund",),
        }
        terms = Terms(
            facts=facts | payment_facts(self, [entry]),
            amount=quote.amount,
            currency=quote.currency or booking.currency,
        )
        write = amend(booking, payments=(entry,))
        return self.offer(claim, TOOL_FOR[claim], quote.rule, write, terms, method=method_behind(self, entry))
