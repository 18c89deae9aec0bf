"""What a member of staff may do beyond the rules. It is an airline's file with one row more, or some fewer."""

from dataclasses import replace
from decimal import Decimal
from typing import Literal

from pydantic import Field

from airline.domain.airline import Airline
from airline.domain.money import ZERO, Price
from airline.domain.records import Record
from airline.domain.tariff import Row
from airline.rules.decision import Decision, refuse

EXCEPTION = "staff_exception"  # the name of its row and its rule, in the audit trail


class Concession(Record):
    """`allow` refunds or changes a fare that does not permit it, with no fee. `sum` names what moves instead."""

    kind: Literal["waive_fee", "allow", "sum"]
    reason: str = Field(min_length=3, max_length=300, pattern=r"\S")
    amount: Price | None = None  # for `sum`: the refund, the payment to the customer, or a change's price


class Grant(Record):
    """Marks a request as a staff member's. No tool argument can make one."""

    by: str
    concession: Concession | None = None
    worth: Decimal = ZERO  # what the concession costs the airline
    approved_by: str | None = None


def as_granted(airline: Airline, grant: Grant, tier: str) -> Airline:
    """A row that sends a booking to a person has done its work once a person acts."""
    rows = [
        row.model_copy(
            update={action: None for action in ("cancel", "change") if getattr(row, action) == "person"}
        )
        for row in airline.conditions
    ]
    kind = grant.concession.kind if grant.concession else None
    if kind in ("allow", "sum"):
        # It reads `no_show`, so that it holds for a missed flight too.
        anything = Row(name=EXCEPTION, when="no_show or true", cancel="refund", change="difference")
        rows.insert(0, anything)
    waived = (*airline.fee_waiver_tiers, tier) if kind else airline.fee_waiver_tiers
    return airline.model_copy(update={"conditions": tuple(rows), "fee_waiver_tiers": waived})


def with_sum(decision: Decision, concession: Concession | None) -> Decision:
    """A refund is never more than was paid, whoever names it; beyond that there is goodwill."""
    if concession is None or concession.kind != "sum" or concession.amount is None or not decision.allowed:
        return decision
    if not decision.forms:  # a change, whose price is the sum
        return replace(decision, amount=concession.amount, fee=max(concession.amount - decision.amount, ZERO))
    if concession.amount > decision.refund:
        return refuse("more_than_paid")
    kept = decision.kept + decision.refund - concession.amount
    return replace(decision, amount=ZERO - concession.amount, taxes=ZERO, kept=kept)
