"""An airline's fare rules and figures, as written in `configs/airlines/`."""

from typing import Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from airline.domain.records import ZERO, Amount, Booking, Record

Reason = Literal["change_of_plan", "health", "weather", "other"]


class FareRule(Record):
    cancel: Literal["refund", "credit", "never"]
    changeable: bool
    cancel_fee: Amount = Field(default=ZERO, ge=0)  # fees are per passenger
    change_fee: Amount = Field(default=ZERO, ge=0)
    sold_as: tuple[str, ...] = ()  # other names that bookings use for this fare


class Cancellation(Record):
    grace_hours: NonNegativeInt
    grace_notice_days: NonNegativeInt = 0
    insured_reasons: tuple[Reason, ...] = ()
    refund_days_min: PositiveInt
    refund_days_max: PositiveInt
    credit_months: PositiveInt | None = None  # none: the airline issues no flight credit


class Search(Record):
    options: int = Field(default=4, ge=2, le=9)
    min_connection_minutes: NonNegativeInt = 0
    max_connection_hours: PositiveInt = 24


class Baggage(Record):
    delivery_hours: PositiveInt


class Airline(Record):
    name: str
    code: str = Field(pattern="^[A-Z0-9]{2}$")
    cabins: tuple[str, ...] = Field(min_length=1)  # lowest first
    fares: dict[str, FareRule]
    fare_follows_cabin: bool = False
    fee_waiver_tiers: tuple[str, ...] = ()
    cancellation: Cancellation
    search: Search = Search()
    baggage: Baggage
    figures: dict[str, Amount] = Field(default_factory=dict)  # the airline's own, for its steps and replies

    @model_validator(mode="after")
    def _credit_has_a_lifetime(self) -> Self:
        if not self.cancellation.credit_months and any(f.cancel == "credit" for f in self.fares.values()):
            raise ValueError("a fare cancels for credit, so cancellation.credit_months is needed")
        return self

    def fare_of(self, booking: Booking) -> FareRule | None:
        name = booking.cabin if self.fare_follows_cabin else booking.fare
        return self.fares.get(name) or next((f for f in self.fares.values() if name in f.sold_as), None)

    def waives_fees(self, tier: str) -> bool:
        return tier.casefold() in map(str.casefold, self.fee_waiver_tiers)
