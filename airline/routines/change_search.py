"""The middle stages of a change: the days to search, the routes with their prices, and the one that is meant."""

import datetime as dt
from collections import Counter
from decimal import Decimal
from functools import partial
from itertools import islice, product

from airline.dialogue.outcome import Outcome
from airline.domain.airports import today_at
from airline.domain.quotes import QuoteRequest
from airline.domain.records import ZERO, Flight
from airline.reservations import provides
from airline.reservations.search import DAY, Route
from airline.routines.change_scope import ChangeScope
from airline.routines.choosing import (
    MOST_AIRPORTS,
    ask_date,
    chain,
    choose_route,
    days_of,
    look_up,
    refuse_date,
    route_options,
    routes_between,
    spliced,
)
from airline.routines.journeys import JourneyFields
from airline.routines.quoted import BEYOND_PRICE, MOST_QUOTES, alternatives, priced
from airline.rules import Decision, decide_change
from airline.rules.decision import NEEDS_PERSON, refuse


def _airports(wanted: list[str], booked: str) -> list[str]:
    """A city that is named may hold the booked airport and others, and then the booked one is meant."""
    return wanted[:MOST_AIRPORTS] if wanted and booked not in wanted else [booked]


class ChangeSearch(ChangeScope):
    date: dict[int, list[dt.date]]  # by leg, the days to search
    flight: Route  # the whole new itinerary

    def settle_date(self) -> Outcome | None:
        self.date = {}
        for leg in self.leg:
            journey, booked = self._journey(leg), self._booked(leg)[0]
            today = today_at(booked.origin, self.turn.now)
            if "date" in self.unclear:
                return ask_date(self, self._direction(leg), today)
            if journey.has_day:
                self.date[leg] = days_of(journey, booked.date, today)
            else:
                nearby = [booked.date + step * DAY for step in self._steps(journey, booked)]
                self.date[leg] = [day for day in nearby if day >= today] or [today]
            if not self.date[leg]:
                return refuse_date(self, self._direction(leg))
        return None

    def _steps(self, journey: JourneyFields, booked: Flight) -> tuple[int, ...]:
        """With no date given: the days to look at, counted from the booked one."""
        if journey.prefer in ("earlier", "later"):
            return (0, -1 if journey.prefer == "earlier" else 1)
        takes_next_flight = self.airline.rights and not journey.describes_flight  # as the law provides
        if self.disruption and (journey.prefer == "earliest" or takes_next_flight):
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
            counts = Counter(decision.rule for decision in decisions.values())
            commonest = max(decisions.values(), key=lambda no: counts[no.rule], default=refuse("no_flights"))
            return self._refusal(commonest)
        cap = self.fields.max_price
        if cap is not None and min(prices.values()) > cap:
            return self.refuse("over_budget", amount=min(prices.values()))
        prices = {routes: price for routes, price in prices.items() if cap is None or price <= cap}
        # The journeys are chosen one by one. Each route is shown at the lowest total that it can lead to.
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
        """The routes that could replace the flights of this journey that have not left."""
        journey, booked, dates = self._journey(leg), self._booked(leg), self.date[leg]
        if journey.numbers:
            chains = [chain(self, journey.numbers, date) for date in dates]
            wholes = [spliced(booked, route) for route in chains if route]
            if any(wholes):
                return [whole for whole in wholes if whole]
        origins = _airports(journey.origin, booked[0].origin)
        destinations = _airports(journey.destination, booked[-1].destination)
        routes = routes_between(self, product(origins, destinations), dates)
        # The booked route is a choice only if something else changes.
        changes_more = self.cabin not in (None, self.booking.cabin) or self.fare or len(self.leg) > 1
        return routes if changes_more else [route for route in routes if route != booked]

    def _unflown(self, leg: int) -> range:
        positions = self.trip.legs[leg]
        left = [n for n in positions if not self.trip.flights[n].has_left(self.turn.now)]
        return range(left[0], positions.stop)

    def _booked(self, leg: int) -> Route:
        return tuple(self.trip.flights[n] for n in self._unflown(leg))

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
        upgrades_a_part = (self.cabin or self.fare) and 0 < len(legs) < len(self.trip.legs)
        if upgrades_a_part and ours.rule not in BEYOND_PRICE:
            return refuse(NEEDS_PERSON)  # a request's cabin and fare are for the whole booking
        request = QuoteRequest(
            action="change",
            booking=self.booking,
            journeys=tuple(self.leg),
            flights=flights,
            cabin=self.cabin,
            fare=self.fare,
        )
        moves_disrupted_leg = self.disruption and self.leg == [self.disruption.leg]
        if moves_disrupted_leg and self.airline.rights and not self.cabin:
            ours = Decision(allowed=True, rule="free_rebooking")
        return priced(self, request, ours)

    def _choose(self, leg: int, prices: dict[Route, Decimal]) -> Route | Outcome:
        journey, booked, direction = self._journey(leg), self._booked(leg)[0], self._direction(leg)
        if journey.has_day or journey.describes_flight or "flight" in self.unclear or self._is_elsewhere(leg):
            must_ask = partial(self._moves_more_than_named, leg)
            return choose_route(self, direction, journey, prices, booked, must_ask=must_ask)
        ranked = sorted(prices, key=lambda route: (len(route), abs(route[0].departs - booked.departs) % DAY))
        options = route_options(self, direction, ranked, prices)
        return self.ask("date", options, reply="suggest_days", leg=direction, flight=booked)

    def _moves_more_than_named(self, leg: int, route: Route) -> bool:
        """They named flights, but those would not connect unless another moved too."""
        numbers, booked = self._journey(leg).numbers, self._booked(leg)
        new = [flight for flight in route if flight not in booked]
        return bool(numbers) and len(new) > len(numbers)
