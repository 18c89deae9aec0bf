"""A small airline, generated around the clock, whose customers show each rule."""

import datetime as dt
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from airline.domain.airports import airport
from airline.domain.records import (
    Bag,
    Booking,
    Customer,
    Entry,
    Fare,
    Flight,
    Passenger,
    PaymentMethod,
    Record,
    Segment,
)

JOHN_DOE = "customer_12345"
DEMO_CUSTOMERS = {
    JOHN_DOE: "John Doe: refundable fare, delayed bag",
    "customer_20001": "Maria Garcia: standard fares, gift card",
    "customer_20002": "Kenji Sato: basic fares, missing bags",
    "customer_20003": "Olga Ivanova: cancelled flight",
}
DAYS_ON_SALE = 60


class Service(NamedTuple):
    origin: str
    destination: str
    hour: int
    minutes: int
    economy: int
    days: int = DAYS_ON_SALE


SERVICES = {
    "1915": Service("LGA", "LAX", 7, 375, 368),
    "1919": Service("LGA", "LAX", 15, 375, 412, days=366),
    "1923": Service("LGA", "LAX", 19, 375, 448),
    "1918": Service("LAX", "LGA", 8, 325, 398),
    "1922": Service("LAX", "LGA", 13, 325, 426),
    "410": Service("LGA", "ORD", 9, 160, 149),
    "414": Service("LGA", "ORD", 17, 160, 189),
    "411": Service("ORD", "LGA", 14, 130, 159),
    "415": Service("ORD", "LGA", 19, 130, 139),
    "520": Service("ORD", "LAX", 12, 280, 199),
    "521": Service("LAX", "ORD", 6, 245, 209),
    "730": Service("LGA", "MIA", 10, 195, 219),
    "731": Service("MIA", "LGA", 16, 185, 229),
}
DISRUPTIONS = {("730", 2): "cancelled"}


def demo_records(now: dt.datetime) -> Iterator[Record]:
    today = now.astimezone(airport("LGA").zone).date()
    for number, service in SERVICES.items():
        for day in range(-1, service.days):
            yield _flight(number, today + dt.timedelta(days=day), DISRUPTIONS.get((number, day)), now)

    def person(number: int, name: str, tier: str, address: str, card: str, *funds: PaymentMethod) -> Customer:
        first, last = name.split()
        visa = PaymentMethod(id=f"card_{number}", form="card", brand="visa", last_four=card)
        email = f"{first}.{last}@example.com".lower()
        details: dict[str, Any] = {"email": email, "address": address, "payment_methods": (visa, *funds)}
        return Customer(id=f"customer_{number}", first_name=first, last_name=last, tier=tier, **details)

    def booking(code: str, holder: Customer, fare: str, *flights: tuple[str, int], **more: Any) -> Booking:
        cabin = "basic_economy" if fare == "basic" else "economy"
        segments = tuple(
            Segment(flight=number, date=today + dt.timedelta(days=day), price=_fares(number)[cabin].price)
            for number, day in flights
        )
        party = (Passenger(first_name=holder.first_name, last_name=holder.last_name), *more.pop("with_", ()))
        total = sum((segment.price for segment in segments), Decimal()) * len(party)
        first = SERVICES[flights[0][0]]
        return Booking(
            code=code,
            customer=holder.id,
            origin=first.origin,
            destination=first.destination,
            round_trip=len(flights) > 1,
            cabin=cabin,
            fare=fare,
            segments=segments,
            passengers=party,
            ledger=(Entry(kind="purchase", amount=total, form="card", method=holder.payment_methods[0].id),),
            booked_at=now - dt.timedelta(hours=more.pop("hours_ago", 30 * 24)),
            **more,
        )

    gift_card = PaymentMethod(id="gift_20001", form="gift_card", last_four="7001", balance=Decimal(150))
    john = person(12345, "John Doe", "premium", "1234 Elm Street, Apt 56, New York, NY 10001", "4242")
    maria = person(20001, "Maria Garcia", "regular", "88 Ocean Avenue, Brooklyn, NY 11225", "1881", gift_card)
    kenji = person(20002, "Kenji Sato", "regular", "5 Hudson Place, Hoboken, NJ 07030", "5556")
    olga = person(20003, "Olga Ivanova", "gold", "301 Lake Street, Chicago, IL 60606", "0005")
    luis = Passenger(first_name="Luis", last_name="Garcia")
    yield from (john, maria, kenji, olga)
    yield booking("JD1919", john, "refundable", ("1919", 3))
    yield booking("JD1918", john, "refundable", ("1918", -1), bags=1)
    yield Bag(id="0999191801", booking="JD1918", trace="delayed", found_at="LGA")
    yield booking("MG4410", maria, "standard", ("410", 10), ("411", 14), with_=[luis])
    yield booking("MG7730", maria, "standard", ("730", 21), insured=True)
    yield booking("KS1915", kenji, "basic", ("1915", 12))
    yield booking("KS4414", kenji, "basic", ("414", 30), hours_ago=2)
    yield booking("KS7731", kenji, "basic", ("731", -1), bags=2)
    yield from (Bag(id=f"099907310{n}", booking="KS7731") for n in (1, 2))
    yield booking("OI7730", olga, "standard", ("730", 2))
    yield booking("OI4411", olga, "standard", ("411", -1), ("414", 5))


def _fares(number: str) -> dict[str, Fare]:
    economy = Decimal(SERVICES[number].economy)
    return {
        "basic_economy": Fare(price=economy - 70, seats=12),
        "economy": Fare(price=economy, seats=30),
        "business": Fare(price=economy * 3, seats=6),
    }


def _flight(number: str, date: dt.date, disruption: Any, now: dt.datetime) -> Flight:
    service = SERVICES[number]
    departs = dt.datetime.combine(date, dt.time(service.hour), airport(service.origin).zone).astimezone(
        dt.UTC
    )
    arrives = departs + dt.timedelta(minutes=service.minutes)
    return Flight(
        number=number,
        date=date,
        origin=service.origin,
        destination=service.destination,
        departs=departs,
        arrives=arrives,
        status=disruption or ("landed" if arrives <= now else "flying" if departs <= now else "available"),
        fares=_fares(number),
    )
