"""Sell a new booking: who travels, the price, the payment and the offer. `sale_search.py` chooses the flights."""

from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.airports import today_at
from airline.domain.records import (
    INFANT_AGE,
    Booking,
    Customer,
    Entry,
    Passenger,
    Trip,
    route_of,
)
from airline.domain.terms import Terms
from airline.domain.writes import Sale, twin_of
from airline.routines.choosing import schedule_of
from airline.routines.parts import new_code
from airline.routines.payment_methods import payment_facts, with_methods
from airline.routines.payments import price_or, settle_sale
from airline.routines.people import known_people
from airline.routines.sale_fields import SaleFields
from airline.routines.sale_search import SaleSearch
from airline.rules import Decision
from airline.rules.sales import type_of, with_bags
from airline.rules.tariff import Tariff


class NewBooking(SaleSearch):
    tools = (Tool("book_flight", "Search flights for a new trip, and offer to book them."),)
    schema = SaleFields
    stages = ("cabin", "flight", "passengers", "quote", "payment")
    variables = (
        "amount booking cabin count currency fare flights leg method passenger payments price quote "
        "round_trip route"
    )
    buyer: Customer
    passengers: tuple[Passenger, ...]
    booking: Booking  # as it would be, but for its payments
    quote: Decision
    payment: list[Entry]

    @property
    def special(self) -> bool:
        """Something that this airline does not sell through the desk."""
        fields, airline = self.fields, self.airline
        if fields.special and not airline.extras:
            return True
        return fields.infant and "infant" not in airline.passengers

    def settle_passengers(self) -> Outcome | None:
        if self.turn.customer is None:
            return self.refuse("guest_sale", offers_person=True)
        self.buyer = self.turn.customer
        known = known_people(self.buyer) + [
            person for trip in self.turn.trips for person in trip.booking.passengers
        ]
        party = [person.passenger(known) for person in self.fields.passengers] or [known[0]]
        day = self.flight[0].date
        self.passengers = tuple(
            person.model_copy(update={"type": type_of(self.airline, person, day)})
            for person in dict.fromkeys(filter(None, party))
        )
        companions = [person for person in self.passengers if person.name != known[0].name]
        is_child_missing = len(companions) < self.fields.young
        is_in_doubt = "passengers" in self.unclear and not self.request.quote_only
        if len(self.passengers) < self.party_size or is_child_missing or is_in_doubt:
            at_least = self.fields.young + 1 if is_child_missing else self.fields.young  # with their adult
            return self.ask("passengers", count=max(self.party_size, at_least))
        if any(person.is_under(INFANT_AGE, day) and person.type != "infant" for person in self.passengers):
            return self.escalate("unsupported")
        return self._ask_birth_date(companions)

    def _ask_birth_date(self, companions: list[Passenger]) -> Outcome | None:
        """Everyone's, if the airline wants them. Otherwise only the children's, since their fares go by it."""
        if self.terms.needs_birth_dates:
            lacking = [person for person in self.passengers if person.born is None]
            return self.ask("born", passenger=lacking[0]) if lacking else None
        lacking = [person for person in companions if person.born is None]
        known_young = sum(person.type != "adult" for person in self.passengers)
        said_young = max(self.fields.young, 1 if self.fields.infant else 0)
        if self.airline.passengers and lacking and known_young < said_young:
            return self.ask("born", passenger=lacking[-1])  # children are usually named last
        return None

    def settle_quote(self) -> Outcome | None:
        if "bags" in self.unclear:
            return self.ask("bags")
        if "insurance" in self.unclear:
            return self.ask_yes_no(
                "insurance", *(Option(fields={"insurance": wanted}) for wanted in (True, False))
            )
        others = [trip.booking for trip in self.turn.trips]
        if twin := twin_of(self.passengers, [flight.key for flight in self.flight], others):
            return self.refuse("already_booked", booking=twin)
        quote = self._decide(
            self.routes, [person.type for person in self.passengers], insured=self.fields.insurance
        )
        if quote.allowed:
            trip = Trip(booking=self._booking(quote), flights=self.flight)
            quote = with_bags(
                Tariff(self.airline, trip, self.buyer.tier, self.turn.now), quote, self.fields.bags
            )
            self.booking = trip.booking.model_copy(update=dict(quote.changes))
        if not quote.allowed:
            return self.refuse(quote.rule, offers_person=True)
        self.quote, cap = quote, self.fields.max_price
        self.values |= {"quote": quote, "currency": quote.currency}
        if self.fields.special:
            self.note("extras_afterwards")
        if cap is not None and quote.amount > cap:
            return self.refuse("over_budget", amount=quote.amount)
        return None

    def _booking(self, quote: Decision) -> Booking:
        return Booking(
            code=new_code(self),
            customer=self.buyer.id,
            **route_of(self.flight),
            cabin=self.cabin,
            fare=self.fare,
            segments=quote.segments,
            passengers=self.passengers,
            ledger=(Entry(kind="purchase", amount=quote.amount, form="card", method=""),),
            currency=quote.currency or self.airline.currency,
            booked_at=self.turn.now,
            insured=self.fields.insurance,
        )

    def settle_payment(self) -> Outcome | None:
        today = today_at(self.flight[0].origin, self.turn.now)
        found = settle_sale(self, self.fields.payment, self.buyer, self.terms, self.quote, today)
        if isinstance(found, Outcome):
            return price_or(self, self.quote.amount, found)
        self.payment = found
        return None

    def conclude(self) -> Outcome:
        flights, booking = self.flight, self.booking.model_copy(update={"ledger": tuple(self.payment)})
        facts = {
            "about": ("book",),
            "flight": tuple(flight.number for flight in flights),
            "cabin": (self.cabin,),
            "money": ("pay",),
            "form": tuple(entry.form for entry in self.payment),
            "insurance": ("with" if booking.insured else "without",),
            "schedule": schedule_of(flights),
        }
        terms = Terms(
            facts=facts | payment_facts(self, self.payment),
            amount=self.quote.amount,
            currency=booking.currency,
            origins=(booking.origin,),
            destinations=(booking.destination,),
            departures=tuple(flight.local_departure for flight in flights),
        )
        sale = Sale(booking=booking, seats=self.quote.seats, payments=booking.ledger)
        payments = with_methods(self, self.payment)
        return self.offer(
            "sale", "book_flight", "sale", sale, terms, booking=booking, flights=flights, payments=payments
        )
