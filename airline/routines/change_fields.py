"""What a request to change a booking holds."""

from typing import Literal, Self

from pydantic import Field

from airline.dialogue.booking_job import BookingFields
from airline.dialogue.fields import OwnWords, Several
from airline.domain.records import Amount
from airline.routines.journeys import Leg, TripFields
from airline.routines.payment_methods import Payments


class ChangeFields(TripFields, BookingFields):
    leg: Leg | None = Field(default=None, description="The directions that move")
    cabin: str | None = Field(default=None, description="A cabin, or up or down")
    fare: str | None = None
    reason: Literal["bereavement"] | None = None
    passengers: Several[str] = Field(default_factory=list, description="Names, if not all")
    payment: Payments = Field(default_factory=list)
    max_price: Amount | None = None

    def then(self, later: Self) -> Self:
        earlier = self
        if self.is_other_booking(later):
            days = [journey.replacing("leg", "numbers").given() for journey in self.journeys[:1]]
            earlier = self.replacing("leg", "flights", "passengers", journeys=days)
        elif later.leg not in (None, "both") and self.journeys:
            # "No, only the return": keep what was said of the return, or else move the day and times over to it.
            own = [journey for journey in self.journeys if journey.leg in (later.leg, None)]
            moved = [self.journeys[0].replacing("numbers", "origin", "destination", leg=later.leg)]
            earlier = self.replacing(journeys=[journey.given() for journey in own or moved])
        return TripFields.then(earlier, later)

    def named(self) -> set[str]:
        return super().named() | ({"cabin"} if self.fare else set())

    def unvouched(self, own: OwnWords) -> set[str]:
        return {"reason"} if self.reason and self.reason not in own.reasons() else set()
