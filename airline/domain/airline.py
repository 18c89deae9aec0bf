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
        description="For this many hours after booking, any fare is refunded in full. 0 turns this off"
    )
    grace_notice_days: NonNegativeInt = Field(
        default=0,
        description="The grace period applies only to bookings made at least this many days before departure",
    )
    insured_reasons: tuple[Reason, ...] = Field(
        default=(),
        description="An insured booking is refunded in full when it is cancelled for one of these reasons",
    )
    refund_days_min: PositiveInt = Field(
        description="The fewest business days that a refund takes, as customers are told"
    )
    refund_days_max: PositiveInt = Field(description="The most business days that a refund takes")
    credit_months: PositiveInt | None = Field(
        default=None, description="How many months flight credit lasts. Without it, the airline issues none"
    )
    in_part: bool = Field(
        default=True,
        description="Whether a customer may cancel only some passengers, one journey, or the rest of a trip",
    )
    funds_wait: bool = Field(
        default=False,
        description="If true, a refund to a gift card cannot be spent for `refund_days_min` calendar days",
    )


class ChangeRules(Record):
    in_part: bool = Field(
        default=True,
        description="Whether some passengers may change flights without the others, which splits the booking",
    )
    mixed_cabins: bool = Field(
        default=False, description="Whether one journey may move to another cabin while the others stay"
    )
    refund_anywhere: bool = Field(
        default=False,
        description="Whether the refund after a change to cheaper flights may go to a method that did not pay",
    )
    bags_follow_cabin: bool = Field(
        default=True,
        description="Whether a move to a lower cabin charges for the bags that are no longer free",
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
        default=30,
        description="A shorter delay is not announced, unless it makes passengers miss a connection",
    )
    link_hours: PositiveInt = Field(default=72, description="How long the link in a notice works")
    first_tiers: tuple[str, ...] = Field(
        default=(),
        description="These tiers get seats on other flights first, in this order. Unaccompanied children and "
        "passengers who need assistance come before them",
    )


class Baggage(Record):
    delivery_hours: PositiveInt = Field(
        description="How soon a found bag is delivered, as customers are told"
    )
    fee: Listed | None = Field(
        default=None,
        description="The price of each bag beyond the free ones, unless bags are one of the `extras`",
    )
    free: dict[str, dict[str, NonNegativeInt]] = Field(
        default_factory=dict,
        description="Free bags per passenger, by tier and then by cabin or fare. A tier that is not listed "
        "gets what `regular` does",
    )
    most: PositiveInt = Field(
        default=10, description="The most checked bags per passenger, unless bags are one of the `extras`"
    )
    expense_limit: Price = Field(
        default=ZERO,
        description="The most that the desk repays per booking for things bought while a bag was delayed. A "
        "person decides larger claims",
    )


class Rights(Record):
    """An airline that has this section applies US, EU, UK and Montreal rules."""

    carrier_country: str = Field(
        pattern="^[A-Z]{2}$", description="The country that licenses the airline, as two capital letters"
    )
    takes_reductions: bool = Field(
        default=False, description="Whether to halve EU and UK compensation where the law allows it"
    )
    holds_fares: bool = Field(
        default=False,
        description="Set this if you meet the US 24-hour rule by holding fares free of charge, instead of by "
        "free cancellation",
    )


class Care(Record):
    """Vouchers in a disruption, one for each passenger with a seat. The law may require them sooner."""

    meal: Price = Field(description="The value of a meal voucher")
    hotel: Price = Field(description="The value of a hotel voucher")
    after_hours: PositiveInt | None = Field(
        default=None,
        description="A delay of this many hours, or a cancellation, earns vouchers. Without it, they are "
        "given only where the law requires them",
    )


class Goodwill(Record):
    """Paid for each passenger with a seat, when the customer asks and no compensation is due."""

    cancelled: Price = Field(description="The sum for a cancelled flight")
    delayed: Price = Field(description="The sum for a delayed flight")
    form: Literal["certificate", "credit"] = Field(description="How it is paid")
    tiers: tuple[str, ...] = Field(default=(), description="Members of these tiers qualify")
    cabins: tuple[str, ...] = Field(default=(), description="Bookings in these cabins qualify")
    insured: bool = Field(default=False, description="Whether insured bookings qualify")
    late_minutes: PositiveInt | None = Field(
        default=None,
        description="How late a flight must land to count as delayed. Without it, a delay counts only once "
        "the customer has changed or cancelled the flight",
    )


class Sales(Record):
    cabin: str = Field(description="The cabin that is sold unless the customer names another")
    most_passengers: PositiveInt = Field(
        description="The most passengers on one booking, not counting infants"
    )
    insurance: Listed | None = Field(
        default=None, description="The price of insurance per passenger. Without it, none is sold"
    )
    most_methods: dict[Form, NonNegativeInt] = Field(
        default_factory=dict,
        description="How many payment methods of each kind one payment may use. The default is one of each",
    )
    splits_changes: bool = Field(
        default=False, description="Whether a change or an extra may also be paid with several methods"
    )
    needs_birth_dates: bool = Field(
        default=False, description="Whether to ask for every passenger's date of birth"
    )
    name_letters: PositiveInt | None = Field(
        default=None,
        description="If set, each passenger's details may be corrected once, by at most this many letters of "
        "the name. Without it, there is no limit",
    )


class Seating(Record):
    rows: tuple[PositiveInt, PositiveInt] = Field(
        description="The numbers of the cabin's first and last rows"
    )
    letters: str = Field(
        pattern="^[A-K]+( [A-K]+)*$",
        description="The seat letters of a row, with a space for each aisle, as in `ABC DEF`",
    )


Origin = Annotated[str, Field(pattern=r"^https?://[a-z0-9.-]+(:[0-9]+)?$")]


class Brand(Record):
    logo: str | None = Field(
        default=None,
        pattern=r"^([\w-]+/)*[\w-]+\.(svg|png|jpg|webp)$",
        description="The path in the project of an SVG, PNG, JPG or WebP file",
    )
    colour: str = Field(
        default="#1457c5",
        pattern="^#[0-9A-Fa-f]{6}$",
        description="The colour of buttons and of the customer's messages. Put it in quotes",
    )
    embed_origins: tuple[Origin, ...] = Field(
        default=(), description="Sites that may put the chat in a frame, such as `https://www.example.com`"
    )


class PayoutLimits(Record):
    """Refunds, credit, compensation and vouchers all count. A day is a calendar day in UTC."""

    per_write: Price | None = Field(
        default=None, description="The most that one write may pay out. Without it, there is no limit"
    )
    per_customer: Price | None = Field(
        default=None, description="The most that one customer may be paid in a day"
    )
    per_day: Price | None = Field(
        default=None, description="The most that all customers together may be paid in a day"
    )


class Airline(Record):
    name: str = Field(description="The airline's name, as customers read it")
    code: str = Field(
        pattern="^[A-Z0-9]{2}$",
        description="The airline's designator, two capitals or digits. A flight with any other `carrier` is a"
        " partner's",
    )
    currency: str = Field(
        default="USD",
        pattern="^[A-Z]{3}$",
        description="The currency of every sum in this file that does not name one",
    )
    cabins: tuple[str, ...] = Field(min_length=1, description="The cabins, from lowest to highest")
    fares: dict[str, FareRule] = Field(description="Each fare's own terms, by its name")
    fare_follows_cabin: bool = Field(
        default=False,
        description="If true, a booking's fare is the one named after its current cabin, so a change of cabin"
        " changes its terms",
    )
    conditions: tuple[Row, ...] = Field(
        default=(), description="Rows that override the fares' own terms. They are tried in order"
    )
    regions: dict[str, tuple[str, ...]] = Field(
        default_factory=dict,
        description="Named lists of countries (two capital letters) or airports, for the fact `region`",
    )
    tiers: tuple[str, ...] = Field(
        default=(),
        description="Loyalty tiers that this file names nowhere else, so that `airline check` knows them",
    )
    fee_waiver_tiers: tuple[str, ...] = Field(
        default=(), description="Members of these tiers pay no fee to cancel or change"
    )
    fees_per_journey: bool = Field(
        default=False,
        description="If true, a fee is charged for each journey. Otherwise each passenger pays once, at the "
        "highest fee that applies",
    )
    passengers: dict[Literal["child", "infant"], YoungFare] = Field(
        default_factory=dict, description="Fares for children and infants"
    )
    extras: dict[str, ExtraKind] = Field(
        default_factory=dict, description="The extras that are on sale, by name"
    )
    clock: Literal[12, 24] | None = Field(
        default=None,
        description="Whether times use the 12-hour or the 24-hour clock. Without it, the customer's language decides",
    )
    cancellation: CancellationRules = Field(description="Terms that apply to every cancellation")
    changes: ChangeRules = Field(default=ChangeRules(), description="Terms that apply to every change")
    search: Search = Field(default=Search(), description="Which flights are offered")
    baggage: Baggage = Field(description="Allowances, fees and delayed bags")
    rights: Rights | None = Field(
        default=None, description="Turns on the US, EU, UK and Montreal rules. Without it, no law is applied"
    )
    care: Care | None = Field(
        default=None,
        description="Meal and hotel vouchers. Without it, a person arranges what the law requires",
    )
    disruptions: Disruptions = Field(default=Disruptions(), description="Notices of cancellations and delays")
    goodwill: Goodwill | None = Field(
        default=None, description="Payments for a disruption that the law does not require"
    )
    sales: Sales | None = Field(
        default=None,
        description="Terms for new bookings and name corrections. Without it, the desk offers neither",
    )
    seating: dict[str, Seating] = Field(
        default_factory=dict,
        description="Seat maps, by cabin. Seats cannot be chosen in a cabin that has none",
    )
    brand: Brand = Field(default=Brand(), description="How the web chat looks, and where it may be embedded")
    staff_limits: dict[Literal["agent", "supervisor"], Listed] = Field(
        default_factory=dict,
        description="The most that one exception by staff may cost the airline, by role. A role that is not "
        "listed cannot grant exceptions",
    )
    payout_limits: dict[Currency, PayoutLimits] = Field(
        default_factory=dict,
        description="The most that the desk pays out by itself, by currency. A payout above a limit, or in a "
        "currency that is not listed, waits for staff. Without it, there are no limits",
    )
    articles: str | None = Field(
        default=None, pattern=r"^[\w-]+$", description="The help centre's folder under `data/articles/`"
    )
    demo_records: Literal["demo", "europe"] = Field(
        default="demo",
        description="Which sample records to use when there is no database and the project has no CSV files "
        "of its own",
    )
    figures: dict[str, Amount] = Field(
        default_factory=dict, description="Named numbers of your own, for use in steps, replies and articles"
    )

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        terms: list[FareRule | Row] = [*self.fares.values(), *self.conditions]
        if not self.cancellation.credit_months and any(rule.cancel == "credit" for rule in terms):
            raise ValueError("a fare cancels for credit, so cancellation.credit_months is needed")
        cabins = {*self.seating, *(cabin for fare in self.fares.values() for cabin in fare.cabins)}
        cabins |= {name for free in self.baggage.free.values() for name in free} - self.fares.keys()
        if self.sales:
            cabins.add(self.sales.cabin)
        if unknown := cabins - set(self.cabins):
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
        # A fare with a cabin's name gets no allowance of its own: the booking may have left that cabin.
        return max(free.get(cabin, 0), 0 if fare in self.cabins else free.get(fare, 0))

    @property
    def bag_extra(self) -> str | None:
        """The kind of extra that checked bags are sold as, if they are sold by passenger and journey."""
        return next((name for name, kind in self.extras.items() if kind.checked_bag), None)

    def waives_fees(self, tier: str) -> bool:
        return tier.casefold() in map(str.casefold, self.fee_waiver_tiers)
