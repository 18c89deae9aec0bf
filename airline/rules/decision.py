from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from airline.domain.records import ZERO, Segment
from airline.domain.writes import Seats


@dataclass(frozen=True, kw_only=True)
class Decision:
    allowed: bool
    rule: str
    amount: Decimal = ZERO  # what the customer pays, fee included
    fee: Decimal = ZERO
    forms: tuple[Literal["refund", "credit"], ...] = ()  # how a cancellation may be paid out, best first
    segments: tuple[Segment, ...] = ()  # the itinerary after a change
    seats: tuple[Seats, ...] = ()

    @property
    def refund(self) -> Decimal:
        """What the customer is paid, as money or credit."""
        return max(-self.amount, ZERO)


def refuse(rule: str) -> Decision:
    return Decision(allowed=False, rule=rule)
