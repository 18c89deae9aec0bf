"""A small European airline, generated around the clock, whose customers show each part of its tariff."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from airline.domain.airports import airport
from airline.domain.money import rounded
from airline.domain.records import (
    Booking,
    Customer,
    Entry,
    Extra,
    Flight,
    FlightKey,
    Paid,
    Passenger,
    PassengerType,
    Record,
    Segment,
    route_of,
)
from airline.reservations.timetable import DailyFlight, daily, person

CUSTOMERS = {
    "customer_30001": "Aoife Byrne: Classic fare, open jaw",
    "customer_30002": "Sean Murphy: child, infant, extras",
    "customer_30003": "Marta Ruiz: Light fares, no-show",
    "customer_30004": "Pieter Visser: Flex fare, mixed fares",
    "customer_30005": "Giulia Conti: multi-city, long haul",
    "customer_30006": "Niamh Kelly: gold member",
    "customer_30007": "Hugo Martin: agency, group, partner flight",
    "customer_30008": "Ciara Walsh: Dublin waiver, flies today",
    "customer_30009": "Oliver Hughes: pounds, trip under way",
    "customer_30010": "Ines Costa: denied boarding, downgrade",
}
SERVICES = {
    "600": DailyFlight("DUB", "MAD", 7, 155, 100, 20),
    "604": DailyFlight("DUB", "MAD", 16, 155, 120, 20),
    "601": DailyFlight("MAD", "DUB", 11, 160, 110, 25),
    "605": DailyFlight("MAD", "DUB", 20, 160, 90, 25),
    "610": DailyFlight("DUB", "BCN", 8, 150, 95, 20),
    "611": DailyFlight("BCN", "DUB", 12, 160, 105, 25),
    "615": DailyFlight("BCN", "DUB", 19, 160, 135, 25),
    "150": DailyFlight("DUB", "LHR", 7, 80, 80, 20),
    "154": DailyFlight("DUB", "LHR", 12, 80, 80, 20),
    "158": DailyFlight("DUB", "LHR", 18, 80, 80, 20),
    "162": DailyFlight("DUB", "LHR", 21, 80, 110, 20),
    "159": DailyFlight("LHR", "DUB", 19, 80, 85, 30),
    "230": DailyFlight("DUB", "LGW", 10, 85, 70, 20),
    "231": DailyFlight("LGW", "DUB", 13, 85, 75, 30),
    "700": DailyFlight("DUB", "AMS", 9, 100, 90, 20, days=366),
    "704": DailyFlight("DUB", "AMS", 17, 100, 140, 20, days=366),
    "701": DailyFlight("AMS", "DUB", 14, 105, 95, 30),
    "720": DailyFlight("AMS", "FCO", 13, 135, 110, 30),
    "731": DailyFlight("FCO", "DUB", 15, 195, 130, 30),
    "300": DailyFlight("DUB", "KIR", 13, 55, 50, 10),
    "301": DailyFlight("KIR", "DUB", 15, 55, 50, 10),
    "104": DailyFlight("DUB", "JFK", 11, 450, 420, 60),
    "105": DailyFlight("JFK", "DUB", 18, 395, 440, 80),
    "800": DailyFlight("LHR", "EDI", 9, 85, 70, 15, currency="GBP"),
    "801": DailyFlight("EDI", "LHR", 17, 90, 75, 15, currency="GBP"),
    "900": DailyFlight("DUB", "CDG", 10, 110, 115, 20, carrier="ZZ"),
}
SHUTTLES = ("150", "154", "158")  # each has a later flight on the same day
RUNWAY_WORKS = dt.date(2027, 3, 17)  # within the waiver of configs/airlines/europe.yaml
# What was paid at the time.
SUPPLEMENTS = {"EUR": {"light": 0, "classic": 30, "flex": 90}, "GBP": {"light": 0, "classic": 26, "flex": 78}}
CHILD, INFANT = Decimal("0.75"), Decimal("0.10")
GROUP = ("Alice", "Bruno", "Chloe", "Denis", "Elise", "Fabien", "Gaelle", "Henri", "Irene")


def europe_records(now: dt.datetime) -> Iterator[Record]:
    today, flights = now.astimezone(airport("DUB").zone).date(), dict[FlightKey, Flight]()
    for number, service in SERVICES.items():
        fares = {
            "economy": service.fare(service.economy, 30),
            "business": service.fare(service.economy * 3, 6),
        }
        flights |= {flight.key: flight for flight in daily(number, service, fares, today, now)}
    yield from flights.values()
    yield from _customers(_Seller(flights, today, now))


@dataclass
class _Seller:
    flights: Mapping[FlightKey, Flight]
    today: dt.date
    now: dt.datetime

    def flight(self, number: str, day: int) -> Flight:
        return self.flights[FlightKey(number, self.today + dt.timedelta(days=day))]

    def seat(self, number: str, day: int, fare: str, cabin: str = "economy", **more: Any) -> Segment:
        flight = self.flight(number, day)
        sold = flight.fares[cabin]
        price = sold.price + SUPPLEMENTS[sold.currency or "EUR"][fare]
        return Segment(
            flight=number, date=flight.date, price=price, taxes=sold.taxes, fare=fare, cabin=cabin, **more
        )

    def booking(
        self, code: str, holder: Customer, *seats: Segment, with_: Sequence[Passenger] = (), **more: Any
    ) -> Booking:
        first, party = seats[0], (Passenger(first_name=holder.first_name, last_name=holder.last_name), *with_)
        currency, types = SERVICES[first.flight].currency or "EUR", [one.type for one in party]
        segments = [
            seat.model_copy(
                update={
                    "young": {kind: paid for kind, paid in _young(seat, currency).items() if kind in types},
                    "fare": None if seat.fare == first.fare else seat.fare,
                    "cabin": None if seat.cabin == first.cabin else seat.cabin,
                }
            )
            for seat in seats
        ]
        total = sum((segment.paid_by(kind).price for segment in segments for kind in types), Decimal())
        total += sum(extra.price for extra in more.get("extras", ()))
        return Booking(
            code=code,
            customer=holder.id,
            cabin=first.cabin or "",
            fare=first.fare or "",
            segments=tuple(segments),
            passengers=party,
            currency=currency,
            ledger=(Entry(kind="purchase", amount=total, form="card", method=holder.payment_methods[0].id),),
            booked_at=self.now - dt.timedelta(days=30),
            **route_of([self.flights[seat.key] for seat in seats]) | more,
        )

    def young(self, name: str, kind: PassengerType, days_old: int) -> Passenger:
        first, last = name.split()
        return Passenger(
            first_name=first, last_name=last, type=kind, born=self.today - dt.timedelta(days_old)
        )


def _young(seat: Segment, currency: str) -> dict[PassengerType, Paid]:
    fare = seat.price - seat.taxes
    return {
        "child": Paid(price=rounded(fare * CHILD, currency) + seat.taxes, taxes=seat.taxes),
        "infant": Paid(price=rounded(fare * INFANT, currency)),
    }


def _customers(seller: _Seller) -> Iterator[Record]:
    booking, seat = seller.booking, seller.seat
    yield (aoife := person(30001, "Aoife Byrne", "regular", "14 Harcourt Street, Dublin 2", "4242"))
    yield booking("AB6600", aoife, seat("600", 10, "classic"), seat("611", 17, "classic"), destination="MAD")

    yield (sean := person(30002, "Sean Murphy", "regular", "3 Seafield Road, Dublin 3", "1881"))
    family = [
        Passenger(first_name="Orla", last_name="Murphy"),
        seller.young("Finn Murphy", "child", 2700),
        seller.young("Molly Murphy", "infant", 240),
    ]
    extras = (
        Extra(kind="bag", passenger=0, journey=0),  # the one that Classic includes
        Extra(kind="bag", passenger=0, journey=0, price=Decimal(35)),
        Extra(kind="sports", passenger=1, journey=0, price=Decimal(45)),
        Extra(kind="meal", passenger=2, journey=1, price=Decimal("12.50")),
    )
    holiday = seat("610", 20, "classic"), seat("611", 27, "classic")
    yield booking("SM6610", sean, *holiday, with_=family, extras=extras)

    yield (marta := person(30003, "Marta Ruiz", "regular", "Calle de Atocha 27, Madrid", "5556"))
    yield booking("MR6601", marta, seat("601", 12, "light"))
    yield booking("MR3300", marta, seat("300", 22, "light"))
    yield booking("MR1150", marta, seat("150", -1, "light", incident="no_show"), seat("159", 4, "light"))

    yield (pieter := person(30004, "Pieter Visser", "regular", "Keizersgracht 120, Amsterdam", "0005"))
    anna = Passenger(first_name="Anna", last_name="Visser")
    yield booking("PV1154", pieter, seat("154", 9, "flex"), seat("159", 12, "flex"), with_=[anna])
    yield booking("PV7701", pieter, seat("701", 21, "light"), seat("700", 25, "flex"))

    yield (giulia := person(30005, "Giulia Conti", "regular", "Via Merulana 8, Roma", "3220"))
    tour = seat("700", 8, "classic"), seat("720", 11, "classic"), seat("731", 14, "classic")
    yield booking("GC7720", giulia, *tour)
    yield booking("GC1104", giulia, seat("104", 30, "classic"), seat("105", 40, "classic"))

    yield (niamh := person(30006, "Niamh Kelly", "gold", "52 Strand Road, Dublin 4", "8210"))
    yield booking("NK6604", niamh, seat("604", 11, "classic"))

    yield (hugo := person(30007, "Hugo Martin", "regular", "18 Rue Oberkampf, Paris", "6011"))
    choir = [Passenger(first_name=name, last_name="Bernard") for name in GROUP]
    yield booking("HM6600", hugo, seat("600", 13, "classic"), channel="agency")
    yield booking("HM6610", hugo, seat("610", 24, "classic"), with_=choir, channel="group")
    yield booking("HM9900", hugo, seat("900", 19, "flex"))

    yield (ciara := person(30008, "Ciara Walsh", "regular", "7 Castle Avenue, Dublin 3", "7310"))
    if 0 < (days := (RUNWAY_WORKS - seller.today).days) < SERVICES["700"].days:
        yield booking("CW7700", ciara, seat("700", days, "light"))
    soon = seller.now + dt.timedelta(hours=1)
    number, day = next((n, day) for day in (0, 1) for n in SHUTTLES if seller.flight(n, day).departs > soon)
    yield booking("CW1158", ciara, seat(number, day, "classic"))
    yield booking("CW6600", ciara, seat("600", 4, "classic"))

    yield (oliver := person(30009, "Oliver Hughes", "regular", "40 Elm Grove, London N8", "9424"))
    yield booking("OH8800", oliver, seat("800", 15, "classic"), seat("801", 18, "classic"))
    yield booking("OH2231", oliver, seat("231", -1, "flex"), seat("230", 6, "flex"))

    yield (ines := person(30010, "Ines Costa", "regular", "Rua Augusta 90, Lisboa", "2205"))
    yield booking("IC6600", ines, seat("600", -2, "classic", incident="denied_boarding", late_minutes=540))
    yield booking("IC6601", ines, seat("601", -1, "flex", "business", incident="downgraded"))
