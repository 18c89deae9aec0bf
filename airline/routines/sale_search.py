"""The first stages of a sale: the cabin and fare, and the flights of each direction."""

import datetime as dt
from itertools import pairwise, product

from airline.dialogue.job import Job
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.airline import Sales
from airline.domain.airports import today_at
from airline.domain.records import (
    STOPOVER,
    PassengerType,
    route_of,
)
from airline.reservations.search import Route
from airline.routines.choosing import (
    MOST_AIRPORTS,
    ask_date,
    chain,
    choose_route,
    days_of,
    look_up,
    refuse_date,
    routes_between,
)
from airline.routines.journeys import Direction
from airline.routines.sale_fields import SaleFields
from airline.routines.upgrades import name_in
from airline.rules import Decision
from airline.rules.sales import decide_sale


class SaleSearch(Job):
    fields: SaleFields
    terms: Sales
    cabin: str
    fare: str
    routes: list[Route]  # one for each journey

    @property
    def party_size(self) -> int:
        return max(self.fields.party_size or 1, len(self.fields.passengers))

    @property
    def _seats_needed(self) -> int:
        return self.party_size - 1 if self.fields.infant else self.party_size

    @property
    def flight(self) -> Route:
        """The whole itinerary."""
        return tuple(flight for route in self.routes for flight in route)

    def settle_cabin(self) -> Outcome | None:
        airline = self.airline
        if airline.sales is None:
            return self.escalate("unsupported")
        self.terms = airline.sales
        cabin, fare = name_in(airline.cabins, self.fields.cabin), name_in([*airline.fares], self.fields.fare)
        if cabin in airline.fares and cabin not in airline.cabins:
            cabin, fare = None, cabin  # a fare was given as the cabin
        sold_in = airline.fares[fare].cabins if fare in airline.fares else ()
        usual = sold_in[0] if sold_in and self.terms.cabin not in sold_in else self.terms.cabin
        self.cabin = cabin or usual
        self.fare = fare or airline.fares_in(self.cabin)[0]
        self.values |= {"currency": airline.currency, "cabin": self.cabin, "fare": self.fare}
        if self._seats_needed > self.terms.most_passengers:
            return self.refuse("too_many_passengers", offers_person=True)
        is_sold = self.fare in airline.fares_in(self.cabin)
        if self.cabin in airline.cabins and "cabin" not in self.unclear and is_sold:
            return None
        options = [
            Option(
                label=self.word("cabin_and_fare", cabin=cabin, fare=sold),
                fields={"cabin": cabin, "fare": sold},
            )
            for cabin in airline.cabins
            for sold in airline.fares_in(cabin)
        ]
        question = self.ask("cabin", options)
        if "cabin" in self.unclear:
            return question
        return self.refuse("unknown_cabin" if is_sold else "fare_not_sold", then=question)

    def settle_flight(self) -> Outcome | None:
        fields = self.fields
        if fields.flights:
            self.routes = _as_journeys(look_up(self, fields.flights) or ())
            if not self.routes:
                return self.refuse("unknown_flight", then=self.ask("date", leg="outbound"))
            return None
        if isinstance(outbound := self._choose("outbound", ()), Outcome):
            return outbound
        if "round_trip" in fields.model_fields_set:
            returns = fields.round_trip
        else:
            returns = any(journey.leg == "return" for journey in fields.journeys)
        if "round_trip" in self.unclear:
            options = [
                Option(label=self.word("kind_of_trip", round_trip=b), fields={"round_trip": b})
                for b in (False, True)
            ]
            return self.ask("round_trip", options)
        back = self._choose("return", outbound) if returns else ()
        if isinstance(back, Outcome):
            return back
        self.routes = [outbound, back] if back else [outbound]
        return None

    def _choose(self, leg: Direction, before: Route) -> Route | Outcome:
        """`before` is the outbound route, when the return is being chosen."""
        journey = self.fields.journey(leg, is_first=not before)
        origins = [before[-1].destination] if before else journey.origin
        destinations = [before[0].origin] if before else journey.destination
        for end, airports in (("destination", destinations), ("origin", origins)):
            if not (airports or journey.numbers):
                return self.ask(end)
        today = today_at(origins[0] if origins else "", self.turn.now)
        if journey.date is None:
            return ask_date(self, leg, before[-1].date if before else today)
        dates = days_of(journey, today, today)
        if not dates:
            return refuse_date(self, leg)
        routes = self._routes(journey.numbers, origins, destinations, dates)
        adults: list[PassengerType] = ["adult"] * max(self._seats_needed, 1)
        sold = [route for route in routes if self._decide([before, route], adults).allowed]
        if not sold:
            return self.refuse("no_flights", then=self.ask("date", leg=leg))
        quotes = {route: self._decide([route], ["adult"]) for route in sold}
        currency = self.values["currency"] = quotes[sold[0]].currency
        prices = {route: quote.amount for route, quote in quotes.items() if quote.currency == currency}
        # A guest cannot buy, but may still want to hear the price.
        return choose_route(
            self, leg, journey, prices, None, must_ask=lambda _: not (self.turn.customer or journey.numbers)
        )

    def _routes(
        self, numbers: list[str], origins: list[str], destinations: list[str], dates: list[dt.date]
    ) -> list[Route]:
        """The flights that are named, if they link any places that are named too. Otherwise, a search."""
        named = [chain(self, numbers, date) for date in dates]
        named = [route for route in named if route]
        if origins:
            named = [route for route in named if route[0].origin in origins]
        if destinations:
            named = [route for route in named if route[-1].destination in destinations]
        ends = product(origins[:MOST_AIRPORTS], destinations[:MOST_AIRPORTS])
        return named or routes_between(self, [(start, end) for start, end in ends if start != end], dates)

    def _decide(self, routes: list[Route], party: list[PassengerType], *, insured: bool = False) -> Decision:
        return decide_sale(
            self.airline,
            self.terms,
            [route for route in routes if route],
            cabin=self.cabin,
            fare=self.fare,
            party=party,
            insured=insured,
            now=self.turn.now,
        )


def _as_journeys(flights: Route) -> list[Route]:
    """A journey ends at a long stay, and where a round trip turns."""
    if not flights:
        return []
    route = route_of(flights)
    starts = [
        n
        for n, (first, second) in enumerate(pairwise(flights), 1)
        if second.departs - first.arrives > STOPOVER
        or (route["round_trip"] and first.destination == route["destination"])
    ]
    return [flights[start:end] for start, end in pairwise([0, *starts, len(flights)])]
