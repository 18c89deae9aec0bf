"""What every rule returns: whether a thing is allowed, by which rule, and for how much."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

from airline.domain.records import ZERO, Segment
from airline.domain.tariff import Row
from airline.domain.writes import Seats

NEEDS_PERSON = "needs_person"  # the facts or the law are not certain, and we never guess


@dataclass(frozen=True, kw_only=True)
class Decision:
    allowed: bool
    rule: str
    rows: tuple[Row, ...] = ()  # of the airline's file, that decided
    amount: Decimal = ZERO  # what the customer pays, all of its parts included
    fee: Decimal = ZERO
    taxes: Decimal = ZERO  # the part of `amount` that is taxes
    extras: Decimal = ZERO  # the part that is bags and other extras
    kept: Decimal = ZERO  # what was paid for something that is given up, and does not come back
    forms: tuple[Literal["refund", "credit"], ...] = ()  # how a cancellation may be paid out, best first
    changes: Mapping[str, Any] = field(default_factory=dict)  # the booking's fields that it sets
    seats: tuple[Seats, ...] = ()
    currency: str | None = None  # if not the booking's
    source: str | None = None  # the law behind it
    due: dt.date | None = None  # when the law wants it paid
    credit_months: int | None = None
    event: str = ""  # the leg or bag that a payout is for
    passengers: int = 0  # how many a payout is for

    @property
    def refund(self) -> Decimal:
        """What the customer is paid, as money or credit."""
        return max(-self.amount, ZERO)

    @property
    def difference(self) -> Decimal:
        """In fare."""
        return self.amount - self.fee - self.taxes - self.extras

    @property
    def segments(self) -> tuple[Segment, ...]:
        """The itinerary after a change or a sale."""
        return tuple(self.changes.get("segments", ()))

    @property
    def row(self) -> str | None:
        return ", ".join(row.name for row in self.rows) or None


def refuse(rule: str, source: str | None = None) -> Decision:
    return Decision(allowed=False, rule=rule, source=source)
