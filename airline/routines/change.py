"""Move a booking to other flights or another cabin."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from itertools import islice, product
from typing import Literal, Self

from pydantic import Field

from airline.dialogue.booking_job import BookingFields
from airline.dialogue.fields import OwnWords, Several
from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.domain.airports import today_at
from airline.domain.quotes import QuoteRequest
from airline.domain.records import ZERO, Amount, Entry, Flight, Trip
from airline.domain.terms import Terms
from airline.domain.writes import amend
from airline.reservations import provides
from airline.reservations.search import DAY, Route, find_routes
from airline.routines.choosing import ask_date, chain, choose_route, days_of, look_up, route_options, spliced
from airline.routines.journeys import Direction, JourneyFields, Leg, TripFields, directions_of
from airline.routines.parts import PartJob
from airline.routines.payments import Payments, payment_facts, settle_difference, with_methods
from airline.routines.people import some_of
from airline.routines.quoted import BEYOND_PRICE, MOST_QUOTES, Quoted, alternatives, offer_quoted, priced
from airline.routines.refunds import Settlement
from airline.routines.upgrades import cabin_and_fare
from airline.rules import Decision, decide_change, may_change_flights
from airline.rules.decision import NEEDS_PERSON, refuse
from airline.rules.itinerary import keys_of
from airline.rules.ledger import with_fee

ANOTHER_DAY_MAY_DO = (
    "no_flights",
    "not_on_sale",
    "no_seats",
    "bad_connection",
    "no_change",
    "unknown_flight",
)


class ChangeFields(TripFields, BookingFields):
    leg: Leg | None = Field(default=None, description="The directions that move")
    cabin: str | None = Field(default=None, description="A cabin, or up or down")
    fare: str | None = None
    reason: Literal["bereavement"] | None = None
    passengers: Several[str] = Field(default=[], description="Names, if not all")
    payment: Payments = Field(default=[])
    max_price: Amount | None = None

    def then(self, later: Self) -> Self:
        earlier = self
        if later.booking and self.booking not in (None, later.booking):
            days = [journey.replacing("leg", "numbers").given() for journey in self.journeys[:1]]
            earlier = self.replacing("leg", "flights", "passengers", journeys=days)
        elif later.leg not in (None, "both") and self.journeys:
            # "No, only the return": what was said of it, or else of the one direction, now holds for it.
            own = [journey for journey in self.journeys if journey.leg in (later.leg, None)]
            moved = [self.journeys[0].replacing("numbers", "origin", "destination", leg=later.leg)]
            earlier = self.replacing(journeys=[journey.given() for journey in own or moved])
        return TripFields.then(earlier, later)

    def named(self) -> set[str]:
        return super().named() | ({"cabin"} if self.fare else set())

    def unvouched(self, own: OwnWords) -> set[str]:
        return {"reason"} if self.reason and self.reason not in own.reasons() else set()


class Change(PartJob):
    tools = (
        Tool(
            "valid_to_change_flight",
            "Check that a booking can be changed, and suggest other days.",
            only=("booking", "unclear"),
        ),
        Tool("change_flight", "Search and offer other flights or another cabin."),
    )
    schema = ChangeFields
    stages = ("booking", "passengers", "cabin", "leg", "date", "flight", "quote", "payment")
    variables = "after amount cabin fare flight method new payments price quote route"
    fields: ChangeFields
    cabin: str | None  # these two, if another is wanted
    fare: str | None
    leg: list[int]  # those that move
    date: dict[int, list[dt.date]]  # by leg, the days to search
    flight: Route  # the whole new itinerary
    quote: Decision
    payment: Settlement

    def settle_passengers(self) -> Outcome | None:
        moving = some_of(self, self.booking.passengers, self.fields.passengers)
        if isinstance(moving, Outcome):
            return moving
        if len(moving) == len(self.booking.passengers):
            return None
        if self._is_quoted:
            return self.escalate("unsupported")
        return self.split_off(moving) if self.airline.changes.in_part else self.refuse("some_passengers")

    @property
    def _is_quoted(self) -> bool:
        return provides(self.turn.reservations, "quote")

    def settle_cabin(self) -> Outcome | None:
        if isinstance(wanted := cabin_and_fare(self, self.fields.cabin, self.fields.fare), Outcome):
            return wanted
        self.cabin, self.fare = wanted
        self.values |= {"cabin": self.cabin or self.booking.cabin, "fare": self.fare}
        return None

    def settle_leg(self) -> Outcome | None:
        fields, trip, now = self.fields, self.trip, self.turn.now
        self.leg = []
        is_described = any(journey.replacing("leg").given() for journey in fields.journeys)
        moves = is_described or self.unclear.keys() & {"date", "flight"}
        if fields.flights or ((self.cabin or self.fare) and not moves):
            return self.ask_leg() if "leg" in self.unclear and self._may_mix and len(trip.legs) > 1 else None
        if not (eligibility := self._eligibility([])).allowed:
            return self._refusal(eligibility)
        still_to_fly = [n for n in range(len(trip.legs)) if not trip.flights_of(n)[-1].has_left(now)]
        named = self._named_legs
        if not named and len(still_to_fly) == 1:
            named = still_to_fly
        elif not named and self.disruption and "leg" not in self.unclear:
            named = [self.disruption.leg]
        elif not named or ("leg" in self.unclear and len(still_to_fly) > 1):
            return self.ask_leg(still_to_fly)
        self.leg = [n for n in named if n in still_to_fly]
        if (
            len(self.leg) < len(trip.legs)
            and self.cabin not in (None, self.booking.cabin)
            and not self._may_mix
        ):
            self.note("cabin_all_flights")
        for leg in self.leg:
            if not (eligibility := self._eligibility([leg])).allowed:
                return self._refusal(eligibility)
            is_unknown = "destination" in self.unclear
            if (is_unknown or self._is_elsewhere(leg)) and not any(
                row.other_airports for row in eligibility.rows
            ):
                return self.refuse("route_differs")
            if is_unknown:
                return self.escalate("unsupported")
        return None if self.leg else self.refuse("segment_flown")

    @property
    def _named_legs(self) -> list[int]:
        said = {self.fields.leg, *(journey.leg for journey in self.fields.journeys)}
        return sorted({n for leg in said for n in self.legs_named(leg)})

    @property
    def _may_mix(self) -> bool:
        """One journey may take another fare by itself, and another cabin if the airline allows."""
        return self.airline.changes.mixed_cabins or self.cabin is None

    def _eligibility(self, legs: list[int]) -> Decision:
        tier, reason = self.holder.tier, self.fields.reason or "other"
        ours = may_change_flights(self.airline, self.trip, self.turn.now, tier=tier, reason=reason, legs=legs)
        return (
            Decision(allowed=True, rule="quoted")
            if self._is_quoted and ours.rule not in BEYOND_PRICE
            else ours
        )

    def _direction(self, leg: int) -> Direction:
        return directions_of(self.trip)[leg]

    def _journey(self, leg: int) -> JourneyFields:
        said = {journey.leg for journey in self.fields.journeys}
        # On a one-way booking, "my return" can only be that flight.
        direction = "return" if len(self.trip.legs) == 1 and said == {"return"} else self._direction(leg)
        return self.fields.journey(direction, is_first=leg == self.leg[0])

    def _unflown(self, leg: int) -> range:
        positions = self.trip.legs[leg]
        left = [n for n in positions if not self.trip.flights[n].has_left(self.turn.now)]
        return range(left[0], positions.stop)

    def _booked(self, leg: int) -> Route:
        return tuple(self.trip.flights[n] for n in self._unflown(leg))

    def _is_elsewhere(self, leg: int) -> bool:
        journey, flights = self._journey(leg), self.trip.flights_of(leg)
        ends = ((journey.origin, flights[0].origin), (journey.destination, flights[-1].destination))
        return any(wanted and airport not in wanted for wanted, airport in ends)

    def settle_date(self) -> Outcome | None:
        self.date = {}
        for leg in self.leg:
            journey, booked = self._journey(leg), self._booked(leg)[0]
            today = today_at(booked.origin, self.turn.now)
            if "date" in self.unclear:
                return ask_date(self, self._direction(leg), today)
            nearby = [
                day for step in self._steps(journey, booked) if (day := booked.date + step * DAY) >= today
            ]
            self.date[leg] = days_of(journey, booked.date, today) if journey.has_day else nearby or [today]
            if not self.date[leg]:
                return self.refuse("bad_date", then=self.ask("date", leg=self._direction(leg)))
        return None

    def _steps(self, journey: JourneyFields, booked: Flight) -> tuple[int, ...]:
        """With no date given: the days to look at, counted from the booked one."""
        if journey.prefer in ("earlier", "later"):
            return (0, -1 if journey.prefer == "earlier" else 1)
        if self.disruption and (
            journey.prefer == "earliest" or (self.airline.rights and not journey.describes_flight)
        ):
            return (0, 1)
        if journey.describes_flight or "flight" in self.unclear or journey.origin or journey.destination:
            return (0,)
        return (-1, 0, 1) if booked.status == "cancelled" else (-1, 1)

    def settle_flight(self) -> Outcome | None:
        if self.fields.flights:
            self.flight = look_up(self, self.fields.flights) or ()
            return None if self.flight else self._refusal(refuse("unknown_flight"))
        decisions = self._choices()
        prices = {routes: decision.amount for routes, decision in decisions.items() if decision.allowed}
        if not prices:
            rules = Counter(decision.rule for decision in decisions.values())
            return self._refusal(
                max(decisions.values(), key=lambda no: rules[no.rule], default=refuse("no_flights"))
            )
        cap = self.fields.max_price
        if cap is not None and min(prices.values()) > cap:
            return self.refuse("over_budget", amount=min(prices.values()))
        prices = {routes: price for routes, price in prices.items() if cap is None or price <= cap}
        for position, leg in enumerate(self.leg):
            cheapest: dict[Route, Decimal] = {}
            for routes, price in prices.items():
                cheapest[routes[position]] = min(price, cheapest.get(routes[position], price))
            if isinstance(route := self._choose(leg, cheapest), Outcome):
                return route
            prices = {routes: price for routes, price in prices.items() if routes[position] == route}
        self.flight = self._itinerary(next(iter(prices)))
        return None

    def _choices(self) -> dict[tuple[Route, ...], Decision]:
        """For each way of choosing a route for every journey that moves, its price or its refusal."""
        if self.leg and provides(self.turn.reservations, "alternatives"):
            listed = []
            for leg in self.leg:
                if isinstance(found := alternatives(self, leg, self.date[leg], self.cabin), Decision):
                    return {(): found}
                listed.append(found)
            return {
                routes: Decision(
                    allowed=True,
                    rule="quoted",
                    amount=sum((prices[route] for prices, route in zip(listed, routes, strict=True)), ZERO),
                )
                for routes in product(*listed)
            }
        choices = islice(product(*map(self._routes, self.leg)), MOST_QUOTES if self._is_quoted else None)
        return {routes: self._decide(self._itinerary(routes)) for routes in choices}

    def _routes(self, leg: int) -> list[Route]:
        """Each holds the flights of the leg that have not left."""
        booked, numbers = self._booked(leg), self._journey(leg).numbers
        chains = [chain(self, numbers, date) for date in self.date[leg]] if numbers else []
        if named := [whole for route in chains if route and (whole := spliced(booked, route))]:
            return named
        journey, ends = self._journey(leg), (booked[0].origin, booked[-1].destination)
        # A city that is named may hold the booked airport and others.
        origins, destinations = (
            [end] if end in (wanted or [end]) else wanted[:4]
            for end, wanted in zip(ends, (journey.origin, journey.destination), strict=True)
        )
        return [
            route
            for origin, destination in product(origins, destinations)
            for route in find_routes(
                self.turn.reservations, self.airline.search, origin, destination, self.date[leg]
            )
            if route != booked
            or self.cabin not in (None, self.booking.cabin)
            or self.fare
            or len(self.leg) > 1
        ]

    def _itinerary(self, routes: tuple[Route, ...]) -> Route:
        flights = list(self.trip.flights)
        for leg, route in reversed(list(zip(self.leg, routes, strict=True))):
            flights[self._unflown(leg).start : self._unflown(leg).stop] = route
        return tuple(flights)

    def _decide(self, flights: Route) -> Decision:
        is_only_cabin = not (self.leg or self.fields.flights)
        legs = self._named_legs if self._may_mix or is_only_cabin else []
        ours = decide_change(
            self.airline,
            self.trip,
            flights,
            cabin=self.cabin,
            fare=self.fare,
            legs=legs,
            tier=self.holder.tier,
            reason=self.fields.reason or "other",
            now=self.turn.now,
        )
        if not self._is_quoted:
            return ours
        if (
            (self.cabin or self.fare)
            and 0 < len(legs) < len(self.trip.legs)
            and ours.rule not in BEYOND_PRICE
        ):
            return refuse(NEEDS_PERSON)  # a request's cabin and fare are for the whole booking
        request = QuoteRequest(
            action="change",
            booking=self.booking,
            journeys=tuple(self.leg),
            flights=flights,
            cabin=self.cabin,
            fare=self.fare,
        )
        is_owed = (
            self.disruption and self.airline.rights and self.leg == [self.disruption.leg] and not self.cabin
        )
        return priced(self, request, Decision(allowed=True, rule="free_rebooking") if is_owed else ours)

    def _choose(self, leg: int, prices: dict[Route, Decimal]) -> Route | Outcome:
        journey, booked, direction = self._journey(leg), self._booked(leg)[0], self._direction(leg)
        if journey.has_day or journey.describes_flight or "flight" in self.unclear or self._is_elsewhere(leg):
            return choose_route(self, direction, journey, prices, booked)
        ranked = sorted(prices, key=lambda route: (len(route), abs(route[0].departs - booked.departs) % DAY))
        options = route_options(self, direction, ranked, prices)
        return self.ask("date", options, reply="suggest_days", leg=direction, flight=booked)

    def _refusal(self, decision: Decision) -> Outcome:
        if decision.rule in ANOTHER_DAY_MAY_DO and (self.leg or self.fields.flights):
            leg = self._direction(self.leg[0]) if len(self.leg) == 1 else None
            return self.refuse(decision.rule, then=self.ask("date", leg=leg))
        return self.refusal_of(decision)

    def settle_quote(self) -> Outcome | None:
        self.quote = self.take_quote(self._decide(self.flight))
        if not self.quote.allowed:
            return self._refusal(self.quote)
        cap = self.fields.max_price
        return (
            self.refuse("over_budget", amount=self.quote.amount)
            if cap is not None and self.quote.amount > cap
            else None
        )

    def settle_payment(self) -> Outcome | None:
        if isinstance(self.quote, Quoted):
            return None
        found = settle_difference(self, self.fields.payment, "change", self.quote.amount)
        if isinstance(found, Outcome):
            return self.done("price", amount=self.quote.amount) if self.request.quote_only else found
        self.payment = found
        return None

    def conclude(self) -> Outcome:
        if self.request.proposed == self.request.fields:
            self.note("proposal")
        quote, new = (
            self.quote,
            [flight for flight in self.flight if flight.key not in keys_of(self.trip.flights)],
        )
        if isinstance(quote, Quoted):
            terms, named = self._terms(new, ()), self.fields.payment
            return offer_quoted(
                self, "change", "change_flight", quote, terms, named, flights=self.flight, new=new
            )
        paid = self.payment
        entries = with_fee(self.booking, paid.entries, "change", quote.fee)
        write = amend(self.booking, seats=quote.seats, payments=entries, issued=paid.issued, **quote.changes)
        payments = with_methods(self, paid.entries, paid.issued)
        return self.offer(
            "change",
            "change_flight",
            quote.rule,
            self.written(write),
            self._terms(new, paid.entries),
            wording="change_part" if self.rest else "change",
            after=Trip(booking=write.booking, flights=self.flight),
            flights=self.flight,
            new=new,
            payments=payments,
            method=payments[0][1] if payments else None,
        )

    def _terms(self, new: list[Flight], payments: Sequence[Entry]) -> Terms:
        quote, rank = self.quote, {cabin: n for n, cabin in enumerate(self.airline.cabins)}
        cabin = self.cabin or self.booking.cabin
        step = rank.get(cabin, 0) - rank.get(self.booking.cabin, 0) or int(bool(self.fare))
        facts = {
            "about": ("change",),
            "code": (self.booking.code,),
            "flight": tuple(flight.number for flight in new),
            "cabin": (cabin,),
            "cabin_step": (str(step // abs(step)),) if step else (),
            "leg": ("both",) if len(self.leg) > 1 else tuple(self._direction(leg) for leg in self.leg),
            "form": ("refund",) if quote.amount < 0 else (),
            "money": ("pay",) if quote.amount > 0 else ("free",) if not quote.amount else (),
            "schedule": tuple(f"{f.departs.isoformat()} {f.arrives.isoformat()}" for f in self.flight),
        }
        return Terms(
            facts=facts | (payment_facts(self, payments) if quote.amount else {}),
            amount=quote.amount,
            currency=self.booking.currency,
            origins=tuple(flight.origin for flight in new),
            destinations=tuple(flight.destination for flight in new),
            departures=tuple(flight.local_departure for flight in new),
        )
