"""The parts of an airline's file that price things: fares, their conditions, extras and children's fares."""

import datetime as dt
from typing import Annotated, Literal, Self

from jinja2 import TemplateSyntaxError
from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt, model_validator

from airline.domain.conditions import condition
from airline.domain.money import ZERO, Listed
from airline.domain.records import AirportCode, Record

# What a `when` may read. It is asked once for each passenger and journey.
FACTS = {
    "fare": "The journey's fare",
    "cabin": "The journey's cabin",
    "tier": "The tier of the booking's holder, in lower case",
    "channel": "Where the booking was sold, in lower case. It is `direct` unless the record says otherwise",
    "passenger": "`adult`, `child` or `infant`",
    "party": "How many passengers the booking has",
    "days_before": "Whole days until the journey leaves; negative once it has",
    "hours_before": "Whole hours until the journey leaves",
    "km": "The great-circle distance from the journey's origin to its destination",
    "region": 'The first of `regions` that holds both the origin and the destination, or `""`',
    "origin": "The airport that the journey leaves from",
    "destination": "The airport where the journey ends",
    "partner": "True if another airline operates any flight of the journey",
    "no_show": "True if the party failed to turn up for any flight of the booking",
    "same_day": "True for a change to another flight on the day of travel",
    "reason": "The customer's reason: `change_of_plan`, `health`, `weather`, `bereavement` or `other`",
}


def _readable(source: str) -> str:
    try:
        unknown = condition(source).names - FACTS.keys()
    except TemplateSyntaxError as error:
        raise ValueError(f"this is not a condition: {error.message}") from error
    if unknown:
        raise ValueError(f"a condition cannot read {min(unknown)}, only {', '.join(FACTS)}")
    return source


When = Annotated[str, AfterValidator(_readable)]
Applies = Annotated[
    dict[str, str],
    Field(description="The condition in words, by language. Help articles show it"),
]
Referral = Literal["person", "seller"]


class Row(Record):
    """A fare condition or a waiver. The first row that fits and has the key `cancel` (or `change`) decides."""

    name: str = Field(min_length=1, description="The name that the audit trail and `airline decide` show")
    when: When | None = Field(
        default=None, description="The condition under which the row applies. Without it, any ticket fits"
    )
    applies: Applies = Field(default_factory=dict)
    airports: tuple[AirportCode, ...] = Field(
        default=(), description="Limits the row to journeys that use one of these airports"
    )
    origins: tuple[AirportCode, ...] = Field(
        default=(), description="Limits the row to journeys that start at one of these airports"
    )
    first_day: dt.date | None = Field(
        default=None, description="Limits the row to journeys that leave on or after this day"
    )
    last_day: dt.date | None = Field(
        default=None, description="Limits the row to journeys that leave on or before this day"
    )
    reason: str | dict[str, str] = Field(
        default="", description="An explanation for the customer: one text, or one per language"
    )
    cancel: Literal["refund", "credit", "taxes", "never", Referral] | None = Field(
        default=None,
        description="What cancelling gives: money, flight credit, only the taxes, or a refusal. `person` "
        "refers it to staff, and `seller` to whoever sold the booking",
    )
    cancel_fee: Listed = Field(
        default=ZERO, description="The fee for cancelling, per passenger. An infant pays none"
    )
    change: Literal["difference", "flat", "never", Referral] | None = Field(
        default=None,
        description="`difference` charges the fee and the difference in fare, and `flat` only the fee. The "
        "other values are as for `cancel`",
    )
    change_fee: Listed = Field(
        default=ZERO, description="The fee for changing flights, per passenger. An infant pays none"
    )
    other_airports: bool = Field(
        default=False,
        description="Whether a change may be to other airports. The difference in fare is then always charged",
    )

    @model_validator(mode="after")
    def _decides_something(self) -> Self:
        for action in ("cancel", "change"):
            if f"{action}_fee" in self.model_fields_set and getattr(self, action) is None:
                raise ValueError(f"{self.name} has a {action}_fee, so it needs `{action}` too")
        if not (self.cancel or self.change):
            raise ValueError(f"{self.name} needs `cancel` or `change`")
        if self.first_day and self.last_day and self.first_day > self.last_day:
            raise ValueError(f"the first_day of {self.name} is after its last_day")
        return self


class FareRule(Record):
    """A fare's own terms, which apply when no row of `conditions` decides."""

    cancel: Literal["refund", "credit", "taxes", "never"] = Field(
        description="What cancelling gives: money, flight credit, only the taxes, or a refusal"
    )
    changeable: bool = Field(
        description="Whether flights may be changed, for the fee and the difference in fare"
    )
    cancel_fee: Listed = Field(
        default=ZERO, description="The fee for cancelling, per passenger. An infant pays none"
    )
    change_fee: Listed = Field(
        default=ZERO, description="The fee for changing flights, per passenger. An infant pays none"
    )
    other_airports: bool = Field(default=False, description="Whether a change may be to other airports")
    seat_choice: bool = Field(default=True, description="Whether passengers may choose their seats")
    cabins: tuple[str, ...] = Field(
        default=(), description="The cabins in which this fare is sold. Customers in them may move up to it"
    )
    supplement: Listed = Field(
        default=ZERO, description="What this fare adds to the cabin's price, per passenger and flight"
    )
    sold_as: tuple[str, ...] = Field(
        default=(),
        description="Other names that records use for this fare. Name a cabin here to give this fare to new "
        "bookings in it, and to imported ones that name only the cabin",
    )

    def as_row(self, name: str) -> Row:
        return Row(
            name=f"fares.{name}",
            cancel=self.cancel,
            cancel_fee=self.cancel_fee,
            change="difference" if self.changeable else "never",
            change_fee=self.change_fee,
            other_airports=self.other_airports,
        )

    @property
    def worth(self) -> tuple[int, bool]:
        """For telling which of two fares allows less."""
        return ("never", "taxes", "credit", "refund").index(self.cancel), self.changeable


class PriceRow(Record):
    when: When = Field(description="The condition under which this price applies")
    applies: Applies = Field(default_factory=dict)
    price: Listed = Field(description="The price of one")


class ExtraKind(Record):
    """Something that is added for one passenger on one journey."""

    names: dict[str, Annotated[tuple[str, ...], Field(min_length=1)]] = Field(
        min_length=1, description="What customers call it, by language. Replies use the first name"
    )
    price: Listed = Field(description="The price of one, unless a row of `prices` applies")
    prices: tuple[PriceRow, ...] = Field(
        default=(), description="Prices for particular cases. The first row that applies is used"
    )
    most: PositiveInt = Field(default=1, description="The most that one passenger may have on one journey")
    when: When | None = Field(default=None, description="The condition under which it is sold")
    applies: Applies = Field(default_factory=dict)
    refundable: bool = Field(
        default=True,
        description="Whether its price is refunded when it is removed or the journey is cancelled",
    )
    checked_bag: bool = Field(
        default=False,
        description="Set this on the extra that is a checked bag, so that `baggage.free` applies to it",
    )


class YoungFare(Record):
    """What a child or an infant pays. An infant has no seat, and pays no fees."""

    under: PositiveInt = Field(
        description="The passenger must be under this age on the day of the first flight"
    )
    percent: NonNegativeInt = Field(
        le=100, description="The percentage of the adult fare that they pay, before taxes"
    )
    pays_taxes: bool = Field(
        default=True, description="If true, they pay the same taxes as an adult. Otherwise they pay none"
    )
