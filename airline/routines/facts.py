"""Answers from the records and the rules. A reader chooses facts by their ids, and templates word them."""

import datetime as dt
from collections import Counter
from collections.abc import Callable
from decimal import Decimal
from typing import Any, Literal, get_args

from pydantic import Field

from airline.dialogue.booking_job import BookingFields, BookingJob
from airline.dialogue.fields import AnyNumber, Code, Several
from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.domain.airline import Reason
from airline.domain.quotes import QuoteRequest
from airline.domain.records import ZERO, Customer, Trip
from airline.domain.writes import Sale, Write
from airline.reservations import provides, with_flights
from airline.routines.payment_methods import with_methods
from airline.routines.quoted import BEYOND_PRICE, Quoted, priced
from airline.rules import decide_cancel, may_change_flights
from airline.rules.decision import refuse

OfBooking = Literal[
    "flights",
    "duration",
    "passengers",
    "fare",
    "insurance",
    "bags",
    "extras",
    "seats",
    "booked",
    "paid",
    "cancel",
    "change",
]
OfCustomer = Literal["history", "tier", "balances"]
OfOffer = Literal["timing", "fee", "method", "undo", "expiry"]
# What cannot be done, each with why and with what can.
Limit = Literal[
    "no_later_insurance",
    "no_party_change",
    "no_split_cabin",
    "no_other_airport",
    "no_fewer_bags",
    "no_exceptions",
]
Fact = Literal[OfBooking, OfCustomer, OfOffer, Limit]
MOST_BOOKINGS = 12
# With no offer open, the booking's own facts come nearest.
_INSTEAD_OF_OFFER = {
    "fee": ("cancel", "change"),
    "method": ("paid",),
    "undo": ("cancel",),
    "expiry": ("expiry", "balances"),
}
# A question counts under the topic that it is about.
_TOPICS = {
    "seats": "seat",
    "cancel": "cancel",
    "undo": "cancel",
    "change": "change",
    "timing": "compensation",
    "tier": "account",
    "balances": "account",
}
_MEASURES: dict[str, Callable[[Trip], Any]] = {
    "paid": lambda trip: trip.booking.paid,
    "duration": lambda trip: sum(durations(trip), dt.timedelta()),
    "departure": lambda trip: trip.flights[0].departs,
    "booked": lambda trip: trip.booking.booked_at,
}


class QuestionFields(BookingFields):
    facts: Several[Fact] = Field(default_factory=list)
    bookings: AnyNumber[Code] = Field(
        default_factory=list, description="If left out, all upcoming ones. Sums are totalled"
    )
    compare: Literal["paid", "duration", "departure", "booked"] | None = None


def durations(trip: Trip) -> list[dt.timedelta]:
    """Of each direction, with its stops."""
    legs = map(trip.flights_of, range(len(trip.legs)))
    return [flights[-1].arrives - flights[0].departs for flights in legs]


def balances(customer: Customer, currency: str) -> dict[str, Any]:
    """Only funds in the airline's currency are added up."""
    funds = [method for method in customer.payment_methods if method.balance]
    own = [method for method in funds if method.currency in (None, currency)]
    counts = Counter(method.form for method in own)
    totals = {
        form: sum(m.balance or ZERO for m in own if m.form == form) for form, n in counts.items() if n > 1
    }
    return {"funds": funds, "totals": totals}


class Answer(BookingJob):
    tools = (
        Tool(
            "answer",
            "Tell facts. cancel and change: what the fare allows. timing to expiry: of the open offer. "
            "no_…: a plain no.",
            only=("facts", "bookings", "compare"),
        ),
    )
    schema = QuestionFields
    stages = ()
    variables = (
        "amount cabin count covered durations fare free funds least lines measure more most payments quote tier "
        "totals trips"
    )
    fields: QuestionFields

    def conclude(self) -> Outcome:
        turn, facts = self.turn, list[str](dict.fromkeys(self.fields.facts))
        of_offer = self._about_offer(facts)
        facts = [
            nearest
            for fact in facts
            if fact not in of_offer
            for nearest in _INSTEAD_OF_OFFER.get(fact, (fact,))
        ]
        of_booking = [fact for fact in dict.fromkeys(facts) if fact in get_args(OfBooking)]
        if not (facts or of_offer or self.fields.compare):
            of_booking = ["flights"]
        needs_records = of_booking or self.fields.compare or "history" in facts
        if needs_records and (question := self.identify()):
            return question
        trips = [
            turn.records.trip(code) for code in filter(None, [self.fields.booking, *self.fields.bookings])
        ]
        if not all(trips):
            return self.refuse("unknown_booking")
        sales = [offer.write for offer in turn.open_offers if offer.action == "sale"]
        if sales and of_booking and not trips:
            lines = self._of_sale(of_booking, sales[0])
        else:
            trips = trips or [*filter(self.eligible, turn.trips)] or [*turn.trips[-1:]]
            lines = self._of_bookings(of_booking, [trip for trip in trips if trip])
        lines += [self._general(fact) for fact in facts if fact not in of_booking]
        topic = _TOPICS.get(self.fields.facts[0]) if self.fields.facts and not of_offer else None
        return Outcome("done", "\n".join(filter(None, lines)), about_offer=tuple(of_offer), topic=topic)

    def _about_offer(self, facts: list[str]) -> list[str]:
        """While new flights are on offer, "when does it land?" is about those."""
        offers = self.turn.open_offers
        moving = {offer.booking for offer in offers if offer.action in ("change", "sale")}
        new_flights = ("flights", "duration") if moving and moving.issuperset(self.fields.bookings) else ()
        return [fact for fact in facts if offers and fact in (*get_args(OfOffer), *new_flights)]

    def _of_bookings(self, facts: list[str], trips: list[Trip]) -> list[str]:
        if not (facts or self.fields.compare):
            return []
        if not trips:
            return [self.word("nothing_upcoming")]
        lines = []
        for trip in trips[:MOST_BOOKINGS] if facts else ():
            self.take(trip)
            lines += [
                self.word("heading"),
                *(self.word(f"fact_{fact}", **self._values(fact)) for fact in facts),
            ]
        if len(trips) > 1:
            if len(trips) > MOST_BOOKINGS:
                lines.append(self.word("more_bookings", more=len(trips) - MOST_BOOKINGS))
            if "paid" in facts:
                lines += self._totals(trips)
            self.values.pop("booking", None)  # so that "it" does not come to mean the last of them
        if measure := self.fields.compare:
            if measure == "paid":  # sums in two currencies do not compare
                trips = [trip for trip in trips if trip.booking.currency == trips[0].booking.currency]
            least, *_, most = sorted([*trips, trips[0]], key=_MEASURES[measure])
            lines.append(self.word("comparison", measure=measure, least=least, most=most))
        return lines

    def _of_sale(self, facts: list[str], sale: Write) -> list[str]:
        """While a booking is on offer, "could I change it later?" is about that one."""
        assert isinstance(sale, Sale)
        self.take(with_flights(self.turn.reservations, [sale.booking])[0])
        lines = [
            self.word(f"fact_{fact}", **self._values(fact))
            for fact in facts
            if fact not in ("paid", "booked")
        ]
        del self.values["booking"]  # its code is not the customer's yet
        return [self.word("heading_sale"), *lines] if lines else []

    def _totals(self, trips: list[Trip]) -> list[str]:
        totals: dict[str, Decimal] = {}
        for trip in trips:
            totals[trip.booking.currency] = totals.get(trip.booking.currency, ZERO) + trip.booking.paid
        return [self.word("total_paid", totals=totals, count=len(trips))]

    def _values(self, fact: str) -> dict[str, Any]:
        airline, booking, trip = self.airline, self.booking, self.trip
        tier, now = self.holder.tier, self.turn.now
        match fact:
            case "duration":
                return {"durations": durations(trip)}
            case "bags":
                # While another cabin is on offer, the question is about that one.
                offered = [
                    o.terms.facts["cabin"][0]
                    for o in self.turn.open_offers
                    if o.booking == booking.code and "cabin" in o.terms.facts
                ]
                sold = [(next(iter(offered), j.cabin), airline.fare_name(j)) for j in trip.journeys]
                # With mixed fares, the allowance that holds all the way.
                free, cabin, fare = min((airline.free_bags(tier, *one), *one) for one in sold)
                return {"cabin": cabin, "fare": fare, "free": free, "lines": trip.extras()}
            case "extras":
                return {"lines": trip.extras()}
            case "paid":
                return {"payments": with_methods(self, [entry for entry in booking.payments if entry.amount])}
            case "change":
                ours = may_change_flights(airline, trip, now, tier=tier)
                is_theirs = provides(self.turn.reservations, "quote") and ours.rule not in BEYOND_PRICE
                return {"quote": refuse("quoted") if is_theirs else ours}
            case "cancel":
                reasons: list[Reason] = ["other", *airline.cancellation.insured_reasons]
                usual, *others = (decide_cancel(airline, trip, tier=tier, reason=r, now=now) for r in reasons)
                if provides(self.turn.reservations, "quote"):
                    quote = priced(self, QuoteRequest(action="cancel", booking=booking), usual)
                    form = quote.quote.form if isinstance(quote, Quoted) else None
                    currency = quote.currency or booking.currency
                    return {"quote": quote, "covered": None, "currency": currency, "form": form}
                insurance_matters = booking.insured and others and others[0].amount != usual.amount
                return {"quote": usual, "covered": others[0] if insurance_matters else None}
        return {}

    def _general(self, fact: str) -> str:
        customer = self.turn.customer
        if fact == "history":
            return self.word("fact_history", trips=self.turn.trips[-MOST_BOOKINGS:])
        if fact not in get_args(OfCustomer):
            return self.word(f"fact_{fact}")
        return (
            self.word(f"fact_{fact}", **balances(customer, self.airline.currency))
            if customer
            else self.word("refused_guest_account")
        )
