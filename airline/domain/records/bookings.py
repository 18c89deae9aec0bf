"""Bookings, their ledgers and their checked bags."""

import datetime as dt
from decimal import Decimal
from typing import Literal, Self

from pydantic import AwareDatetime, Field, model_validator

from airline.domain.money import ZERO, Amount, MixedCurrencies
from airline.domain.records.base import Record
from airline.domain.records.customers import (
    Form,
    Passenger,
    PassengerType,
)
from airline.domain.records.flights import (
    AirportCode,
    FlightKey,
)

# What the airline pays beyond the fare. A later refund neither counts nor claws back these.
Payout = Literal["compensation", "downgrade", "goodwill", "meal", "hotel", "expenses", "bag_fee"]
Assistance = Literal["wheelchair", "vision", "hearing", "escort"]


class Paid(Record):
    """What one passenger paid for one flight."""

    price: Amount = ZERO  # taxes included
    taxes: Amount = ZERO


class Segment(Record):
    flight: str
    date: dt.date
    price: Amount  # for an adult, taxes included
    taxes: Amount = ZERO
    young: dict[PassengerType, Paid] = Field(default_factory=dict)  # what a child or an infant paid
    seats: tuple[str, ...] = ()  # in the order of the passengers, with "" for none
    journey: int | None = Field(default=None, ge=0)  # from 0. If left out, the route and the times tell
    cabin: str | None = None  # if not the booking's
    fare: str | None = None  # likewise
    # Paying to move up never makes refundable what was not, and moving back down loses nothing.
    cancels_as: str | None = None  # the fare before it was moved up
    bought_in: str | None = None  # the cabin before it was moved up
    incident: Literal["no_show", "denied_boarding", "downgraded"] | None = None  # for the whole party
    late_minutes: int | None = None  # after denied boarding: how late the replacement arrived

    def paid_by(self, passenger: PassengerType) -> "Paid | Segment":
        """Unless `young` says otherwise, a child pays as an adult does, and an infant nothing."""
        if passenger in self.young:
            return self.young[passenger]
        return Paid() if passenger == "infant" else self

    @property
    def key(self) -> FlightKey:
        return FlightKey(self.flight, self.date)


class Extra(Record):
    """One of something that the airline's file lists under `extras`."""

    kind: str
    passenger: int = Field(ge=0)  # their place in the party
    journey: int = Field(ge=0)
    price: Amount = ZERO


class Entry(Record):
    """A line of a booking's ledger. `amount` is what the customer paid, and `fee` what the airline keeps for good.

    A `split` moves no money: it carries a share of what was paid over to another booking.
    """

    kind: Literal["purchase", "change", "bags", "extras", "cancel", "split"] | Payout
    amount: Amount
    form: Form
    method: str
    fee: Amount = ZERO
    currency: str | None = None  # if not the booking's
    event: str = ""  # the leg or bag that a payout is for
    instead_of: str = ""  # for new credit: the method whose payment it pays back
    on: dt.date | None = None


class Booking(Record):
    code: str
    customer: str
    origin: AirportCode
    destination: AirportCode
    round_trip: bool = False
    cabin: str
    fare: str  # as first bought: a change of cabin leaves it alone
    segments: tuple[Segment, ...] = Field(min_length=1)
    passengers: tuple[Passenger, ...] = Field(min_length=1)
    ledger: tuple[Entry, ...] = Field(min_length=1)
    currency: str = "USD"
    booked_at: AwareDatetime
    insured: bool = False
    bags: int = Field(default=0, ge=0)
    paid_bags: int = Field(default=0, ge=0)
    status: Literal["active", "cancelled"] = "active"
    assistance: tuple[Assistance, ...] = ()
    disrupted: tuple[FlightKey, ...] = ()  # cancelled or delayed flights that the customer gave up
    corrected: tuple[int, ...] = ()  # passengers whose name was changed
    extras: tuple[Extra, ...] = ()
    channel: str = "direct"  # or "agency", "group" and so on
    first_departure: AwareDatetime | None = None  # as first booked, once that has changed
    version: int = 0

    @model_validator(mode="after")
    def _is_in_one_currency(self) -> Self:
        for entry in self.payments:
            if entry.currency not in (None, self.currency):
                raise ValueError(str(MixedCurrencies(entry.currency or "", self.currency)))
        return self

    @property
    def payments(self) -> list[Entry]:
        return [entry for entry in self.ledger if not entry.event]

    @property
    def paid(self) -> Decimal:
        return sum((entry.amount for entry in self.payments), ZERO)

    @property
    def value(self) -> Decimal:
        """What was paid for the flights and extras that it still holds."""
        return max(self.paid - sum(entry.fee for entry in self.payments), ZERO)

    def payout(self, kind: Payout, event: str) -> Entry | None:
        return next((entry for entry in self.ledger if (entry.kind, entry.event) == (kind, event)), None)


class Bag(Record):
    id: str
    booking: str
    trace: Literal["unknown", "delayed", "delivered"] = "unknown"
    found_at: AirportCode | None = None  # the airport that holds it
    report: str | None = None
    deliver_to: str | None = None
    dispatched: bool = False  # it has left for that address
    returned_at: AwareDatetime | None = None  # when a delayed bag reached its owner
    own_fault: bool = False  # not rechecked at customs, not collected, or sent apart by agreement
