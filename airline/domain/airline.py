"""An airline's fare rules and figures, as written in `configs/airlines/`."""

from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from airline.domain.money import ZERO, Amount, Currency, Listed, Price
from airline.domain.records import BookedJourney, Booking, Form, Record
from airline.domain.tariff import ExtraKind, FareRule, Row, YoungFare

Reason = Literal["change_of_plan", "health", "weather", "bereavement", "other"]


class CancellationRules(Record):
    grace_hours: NonNegativeInt = Field(
        description="Any fare is refunded in full this long after booking; 0 for never"
    )
    grace_notice_days: NonNegativeInt = Field(
        default=0, description="Only if it was booked at least this long before departure"
    )
    insured_reasons: tuple[Reason, ...] = Field(
        default=(), description="Reasons for which an insured booking is refunded in full"
    )
    refund_days_min: PositiveInt = Field(
        description="The fewest business days that a refund takes, as customers are told"
    )
    refund_days_max: PositiveInt = Field(description="The most business days that it takes")
    credit_months: PositiveInt | None = Field(
        default=None, description="How long flight credit lasts. Left out, the airline issues none"
    )
    in_part: bool = Field(
        default=True, description="Some passengers, one journey or the unflown rest may be cancelled"
    )
    funds_wait: bool = Field(
        default=False, description="A refund to a gift card cannot be spent until those days have passed"
    )


class ChangeRules(Record):
    in_part: bool = Field(default=True, description="Some of the party may move, which splits the booking")
    mixed_cabins: bool = Field(
        default=False, description="One journey may move to another cabin without the others"
    )
    refund_anywhere: bool = Field(
        default=False, description="A lower fare may be refunded to a method that did not pay"
    )
    bags_follow_cabin: bool = Field(
        default=True, description="Bags that a lower cabin does not include are then charged for"
    )


class Search(Record):
    options: int = Field(
        default=4, ge=2, le=9, description="How many flights are offered at once, from 2 to 9"
    )
    min_connection_minutes: NonNegativeInt = Field(
        default=0, description="The shortest connection that is sold"
    )
    max_connection_hours: PositiveInt = Field(
        default=24, description="The longest connection that is offered"
    )


class Disruptions(Record):
    quiet_minutes: NonNegativeInt = Field(
        default=30, description="A shorter delay is not announced, unless it costs a connection"
    )
    link_hours: PositiveInt = Field(default=72, description="How long the link in a notice works")
    first_tiers: tuple[str, ...] = Field(
        default=(),
        description="Proposed seats in this order, after children alone and passengers with assistance",
    )


class Baggage(Record):
    delivery_hours: PositiveInt = Field(
        description="How soon a found bag is delivered, as customers are told"
    )
    fee: Listed | None = Field(
        default=None, description="For each bag beyond the free ones, unless bags are one of the `extras`"
    )
    free: dict[str, dict[str, NonNegativeInt]] = Field(
        default_factory=dict,
        description="Per passenger, by tier and then by cabin or fare. A tier that is not listed gets `regular`",
    )
    most: PositiveInt = Field(default=10, description="Checked bags per passenger")
    expense_limit: Price = Field(
        default=ZERO, description="For a delayed bag, per booking. A person decides above it"
    )


class Rights(Record):
    """An airline that has this section applies US, EU, UK and Montreal rules."""

    carrier_country: str = Field(pattern="^[A-Z]{2}$", description="The airline's country, as two capitals")
    takes_reductions: bool = Field(
        default=False, description="Halves EU and UK compensation where the law allows"
    )
    holds_fares: bool = Field(
        default=False,
        description="Meets the US 24-hour rule with a free hold, and not with free cancellation",
    )


class Care(Record):
    """Vouchers, per passenger. The law may call for them sooner."""

    meal: Price = Field(description="A meal voucher, per passenger")
    hotel: Price = Field(description="A hotel voucher, per passenger")
    after_hours: PositiveInt | None = Field(
        default=None, description="The delay that earns them. Left out, only where the law says so"
    )


class Goodwill(Record):
    """Per passenger, and only when asked."""

    cancelled: Price = Field(description="For a cancelled flight, per passenger")
    delayed: Price = Field(description="For a delayed flight, per passenger")
    form: Literal["certificate", "credit"] = Field(description="How it is paid")
    tiers: tuple[str, ...] = Field(default=(), description="Members of these tiers qualify")
    cabins: tuple[str, ...] = Field(default=(), description="Bookings in these cabins qualify")
    insured: bool = Field(default=False, description="Insured bookings qualify")
    late_minutes: PositiveInt | None = Field(
        default=None,
        description="The delay on arrival that counts. Left out, one counts once the flight is given up",
    )


class Sales(Record):
    cabin: str = Field(description="Sold unless the customer names another")
    most_passengers: PositiveInt = Field(description="With a seat, on one booking")
    insurance: Listed | None = Field(default=None, description="Per passenger. Left out, none is sold")
    most_methods: dict[Form, NonNegativeInt] = Field(
        default_factory=dict, description="How many of each form one payment may use; otherwise one"
    )
    splits_changes: bool = Field(
        default=False, description="A change or an extra may be paid with several methods too"
    )
    needs_birth_dates: bool = Field(default=False, description="Every passenger's date of birth is asked for")
    name_letters: PositiveInt | None = Field(
        default=None, description="How many a passenger's one correction may change. Left out, any"
    )


class Seating(Record):
    rows: tuple[PositiveInt, PositiveInt] = Field(description="The first row and the last")
    letters: str = Field(
        pattern="^[A-K]+( [A-K]+)*$", description="The seats of a row, with a space for an aisle"
    )


Origin = Annotated[str, Field(pattern=r"^https?://[a-z0-9.-]+(:[0-9]+)?$")]


class Brand(Record):
    logo: str | None = Field(
        default=None,
        pattern=r"^([\w-]+/)*[\w-]+\.(svg|png|jpg|webp)$",
        description="An SVG, PNG, JPG or WebP file, by its path in the project",
    )
    colour: str = Field(
        default="#1457c5",
        pattern="^#[0-9A-Fa-f]{6}$",
        description="Of buttons and the customer's messages, in quotes",
    )
    embed_origins: tuple[Origin, ...] = Field(
        default=(), description="Sites that may put the chat in a frame, such as `https://www.example.com`"
    )


class PayoutLimits(Record):
    """Refunds, credit, compensation and vouchers all count. A day is a calendar day in UTC."""

    per_write: Price | None = Field(default=None, description="For one write. Left out, no limit")
    per_customer: Price | None = Field(default=None, description="To one customer in a day (UTC)")
    per_day: Price | None = Field(default=None, description="To all customers in a day (UTC)")


class Airline(Record):
    name: str = Field(description="As customers read it")
    code: str = Field(
        pattern="^[A-Z0-9]{2}$",
        description="Two capitals or digits. A flight with another `carrier` is a partner's",
    )
    currency: str = Field(
        default="USD", pattern="^[A-Z]{3}$", description="Of the sums in this file that name none"
    )
    cabins: tuple[str, ...] = Field(min_length=1, description="Lowest first")
    fares: dict[str, FareRule] = Field(description="Each fare's own terms, by its name")
    fare_follows_cabin: bool = Field(
        default=False, description="A booking's cabin names its fare, so a change of cabin changes its terms"
    )
    conditions: tuple[Row, ...] = Field(
        default=(), description="Rows that come before the fares' own terms, in order"
    )
    regions: dict[str, tuple[str, ...]] = Field(
        default_factory=dict, description="By name, a list of countries (two capitals) or airports"
    )
    tiers: tuple[str, ...] = Field(
        default=(), description="For `airline check`: those that this file names nowhere else"
    )
    fee_waiver_tiers: tuple[str, ...] = Field(
        default=(), description="Their members pay no fee to cancel or change"
    )
    fees_per_journey: bool = Field(
        default=False,
        description="A fee is charged for each journey. Otherwise once, at the highest that applies",
    )
    passengers: dict[Literal["child", "infant"], YoungFare] = Field(
        default_factory=dict, description="Fares for children and infants"
    )
    extras: dict[str, ExtraKind] = Field(
        default_factory=dict, description="What is sold for a passenger and a journey, by its name"
    )
    clock: Literal[12, 24] | None = Field(
        default=None, description="How times are written. Left out, as is usual in the customer's language"
    )
    cancellation: CancellationRules = Field(description="What holds for every cancellation")
    changes: ChangeRules = Field(default=ChangeRules(), description="What holds for every change")
    search: Search = Field(default=Search(), description="Which flights are offered")
    baggage: Baggage = Field(description="Allowances, fees and delayed bags")
    rights: Rights | None = Field(
        default=None, description="Applies US, EU, UK and Montreal rules. Left out, none is applied"
    )
    care: Care | None = Field(default=None, description="Vouchers in a disruption")
    disruptions: Disruptions = Field(default=Disruptions(), description="Notices of cancellations and delays")
    goodwill: Goodwill | None = Field(
        default=None, description="Payments beyond the law, made only when asked"
    )
    sales: Sales | None = Field(default=None, description="New bookings. Left out, none is sold")
    seating: dict[str, Seating] = Field(default_factory=dict, description="Seat maps, by cabin")
    brand: Brand = Field(default=Brand(), description="How the web chat looks, and where it may be embedded")
    staff_limits: dict[Literal["agent", "supervisor"], Listed] = Field(
        default_factory=dict,
        description="By role, the most that one exception may cost. A role that is left out grants none",
    )
    payout_limits: dict[Currency, PayoutLimits] = Field(
        default_factory=dict,
        description="By currency, the most that the desk pays out by itself. Staff release the rest, "
        "and any payout in a currency that is not listed. Left out, no limits",
    )
    articles: str | None = Field(
        default=None, pattern=r"^[\w-]+$", description="The help centre's folder under `data/articles/`"
    )
    demo_records: Literal["demo", "europe"] = Field(
        default="demo", description="The sample records that open with no database"
    )
    figures: dict[str, Amount] = Field(
        default_factory=dict, description="The airline's own numbers, for its steps, replies and articles"
    )

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        terms: list[FareRule | Row] = [*self.fares.values(), *self.conditions]
        if not self.cancellation.credit_months and any(rule.cancel == "credit" for rule in terms):
            raise ValueError("a fare cancels for credit, so cancellation.credit_months is needed")
        cabins = {*self.seating, *(cabin for fare in self.fares.values() for cabin in fare.cabins)}
        cabins |= {name for free in self.baggage.free.values() for name in free} - self.fares.keys()
        if unknown := (cabins | {self.sales.cabin} if self.sales else cabins) - {*self.cabins}:
            raise ValueError(f"{unknown.pop()} is not one of the cabins")
        names = [row.name for row in self.conditions]
        if twice := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"two conditions are named {twice[0]}")
        return self

    def fare_name(self, booked: Booking | BookedJourney) -> str:
        """As this file calls it, if it knows it."""
        name = booked.cabin if self.fare_follows_cabin else booked.fare
        known = (own for own, fare in self.fares.items() if name in fare.sold_as)
        return name if name in self.fares else next(known, name)

    def fare_of(self, booked: Booking | BookedJourney) -> FareRule | None:
        return self.fares.get(self.fare_name(booked))

    def fares_in(self, cabin: str) -> list[str]:
        """Those that are sold in it, the usual one first."""
        return [name for name, fare in self.fares.items() if cabin in (*fare.cabins, *fare.sold_as)] or [
            cabin
        ]

    def in_currency(self, listed: Listed | None, currency: str) -> Decimal | None:
        """None if this file has no such sum in that currency."""
        if isinstance(listed, dict):
            return listed.get(currency)
        return listed if currency == self.currency or not listed else None

    def free_bags(self, tier: str, cabin: str, fare: str = "") -> int:
        by_tier = {name.casefold(): free for name, free in self.baggage.free.items()}
        free = by_tier.get(tier.casefold(), by_tier.get("regular", {}))
        # A fare that is named as a cabin is stands for that cabin, which the booking may have left.
        return max(free.get(cabin, 0), 0 if fare in self.cabins else free.get(fare, 0))

    @property
    def bag_extra(self) -> str | None:
        """The kind of extra that checked bags are sold as, if they are sold by passenger and journey."""
        return next((name for name, kind in self.extras.items() if kind.checked_bag), None)

    def waives_fees(self, tier: str) -> bool:
        return tier.casefold() in map(str.casefold, self.fee_waiver_tiers)
