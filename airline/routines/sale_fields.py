"""What a request for a new booking holds."""

from pydantic import Field

from airline.dialogue.fields import OwnWords
from airline.domain.records import (
    Amount,
)
from airline.routines.journeys import TripFields
from airline.routines.payment_methods import Payments
from airline.routines.people import People


class SaleFields(TripFields):
    round_trip: bool = False
    cabin: str | None = None
    fare: str | None = None
    passengers: People = Field(
        default_factory=list, description="Everyone who travels; if left out, the customer alone"
    )
    party_size: int | None = Field(default=None, ge=1, le=999)
    young: int = Field(default=0, ge=0, le=999, description="How many are children or infants")
    bags: int = Field(default=0, ge=0, le=999, description="Checked, in all")
    insurance: bool = False
    infant: bool = False
    special: bool = Field(default=False, description="A pet or sports gear")
    payment: Payments = Field(default_factory=list)
    max_price: Amount | None = None

    def unvouched(self, own: OwnWords) -> set[str]:
        return set() if all(person.is_vouched(own) for person in self.passengers) else {"passengers"}
