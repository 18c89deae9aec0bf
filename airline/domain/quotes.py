"""What the desk asks of a reservation system that sets its own prices, and what that answers."""

import datetime as dt
from typing import Any, Literal

from pydantic import AwareDatetime, ConfigDict, Field

from airline.domain.airline import Reason
from airline.domain.money import ZERO, Amount, Currency
from airline.domain.records import Booking, Flight, PaymentMethod, Record


class QuoteRequest(Record):
    action: Literal["cancel", "change", "bags"]
    booking: Booking
    passengers: tuple[int, ...] = ()  # places in the party, from 0; none means all
    journeys: tuple[int, ...] = ()  # the same for the journeys that are cancelled or move

    reason: Reason = "other"
    refund_method: Literal["refund", "credit"] | None = None  # if the customer chose

    flights: tuple[Flight, ...] = ()  # for a change, the whole new itinerary
    date: dt.date | None = None  # for `alternatives`, in place of flights
    cabin: str | None = None  # if another is wanted
    fare: str | None = None  # likewise

    bags: int = 0  # to add

    @property
    def code(self) -> str:
        return self.booking.code


class Quote(Record):
    """Keys beyond these are kept, so that `confirm` gets back whatever `quote` needs to tell it."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, from_attributes=True)
    id: str
    amount: Amount | None  # what the customer pays; for a cancellation, the refund with either sign
    currency: Currency | None = None
    expires: AwareDatetime | None = None
    fee: Amount = Field(default=ZERO, ge=0)  # the part of it that is a fee
    # With `seller`, the money moves between the airline and whoever sold the ticket, who settles with the customer.
    form: Literal["refund", "credit", "seller"] = "refund"
    flights: tuple[Flight, ...] = ()  # of one of the `alternatives`
    payment: PaymentMethod | None = None  # set by the desk: what the customer chose to pay with


def as_quote(answer: Any) -> Quote:
    """From a `Quote`, a dictionary, or any object with those attributes."""
    return Quote.model_validate(answer)
