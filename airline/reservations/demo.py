"""A small airline, generated around the clock, whose customers show each rule."""

import datetime as dt
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from typing import Any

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
from airline.reservations.timetable import DailyFlight, daily, person, status_at

JOHN_DOE = "customer_12345"
DEMO_CUSTOMERS = {
    JOHN_DOE: "John Doe: refundable fare, delayed bag",
    "customer_20001": "Maria Garcia: standard fares, gift card",
    "customer_20002": "Kenji Sato: basic fares, missing bags",
    "customer_20003": "Olga Ivanova: cancelled flight",
    "customer_20004": "Lena Fischer: long delay from Frankfurt",
    "customer_20005": "Tom Baker: cancelled from London",
    "customer_20006": "Priya Shah: missed connection, credit",
}
BAG_FEE = 35  # what was paid at the time
SERVICES = {
    "1915": DailyFlight("LGA", "LAX", 7, 375, 368),
    "1919": DailyFlight("LGA", "LAX", 15, 375, 412, days=366),
    "1923": DailyFlight("LGA", "LAX", 19, 375, 448),
    "1918": DailyFlight("LAX", "LGA", 8, 325, 398),
    "1922": DailyFlight("LAX", "LGA", 13, 325, 426),
    "410": DailyFlight("LGA", "ORD", 9, 160, 149),
    "414": DailyFlight("LGA", "ORD", 17, 160, 189),
    "411": DailyFlight("ORD", "LGA", 14, 130, 159),
    "415": DailyFlight("ORD", "LGA", 19, 130, 139),
    "520": DailyFlight("ORD", "LAX", 12, 280, 199),
    "521": DailyFlight("LAX", "ORD", 6, 245, 209),
    "730": DailyFlight("LGA", "MIA", 10, 195, 219),
    "731": DailyFlight("MIA", "LGA", 16, 185, 229),
    "100": DailyFlight("JFK", "FRA", 18, 465, 640),
    "101": DailyFlight("FRA", "JFK", 10, 530, 660),
    "200": DailyFlight("JFK", "LHR", 20, 420, 580),
    "201": DailyFlight("LHR", "JFK", 11, 480, 590),
}
# By flight and days from today: the minutes of delay, or None for a cancellation.
DISRUPTIONS = {("730", 2): None, ("101", -2): 265, ("201", 3): None, ("410", 1): 200}


def demo_records(now: dt.datetime) -> Iterator[Record]:
    today = now.astimezone(airport("LGA").zone).date()
    for number, service in SERVICES.items():
        for flight in daily(number, service, _fares(number), today, now):
            key = number, (flight.date - today).days
            yield _disrupted(flight, DISRUPTIONS[key], now) if key in DISRUPTIONS else flight

    def booking(code: str, holder: Customer, fare: str, *flights: tuple[str, int], **more: Any) -> Booking:
        cabin = "basic_economy" if fare == "basic" else "economy"
        segments = tuple(
            Segment(flight=number, date=today + dt.timedelta(days=day), price=_fares(number)[cabin].price)
            for number, day in flights
        )
        party = (Passenger(first_name=holder.first_name, last_name=holder.last_name), *more.pop("with_", ()))
        total = sum((segment.price for segment in segments), Decimal()) * len(party)
        total += BAG_FEE * more.get("paid_bags", 0)
        first, last = SERVICES[flights[0][0]], SERVICES[flights[-1][0]]
        round_trip = last.destination == first.origin
        return Booking(
            code=code,
            customer=holder.id,
            origin=first.origin,
            destination=(first if round_trip else last).destination,
            round_trip=round_trip,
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
    lena = person(20004, "Lena Fischer", "regular", "21 Park Row, New York, NY 10038", "3220")
    tom = person(20005, "Tom Baker", "regular", "9 Grove Street, Jersey City, NJ 07302", "8210")
    credit = PaymentMethod(
        id="credit_20006", form="credit", balance=Decimal(200), expires=today + dt.timedelta(days=300)
    )
    priya = person(20006, "Priya Shah", "regular", "400 Main Street, Queens, NY 11354", "6011", credit)
    yield from (john, maria, kenji, olga, lena, tom, priya)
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
    yield booking("LF1101", lena, "basic", ("101", -2), bags=1, paid_bags=1)
    yield Bag(id="0999010101", booking="LF1101", trace="delayed")
    yield booking("TB2201", tom, "basic", ("201", 3))
    yield booking("PS4520", priya, "standard", ("410", 1), ("520", 1))


@cache
def _fares(number: str) -> dict[str, Fare]:
    economy = Decimal(SERVICES[number].economy)
    return {
        "basic_economy": Fare(price=economy - 70, seats=12),
        "economy": Fare(price=economy, seats=30),
        "business": Fare(price=economy * 3, seats=6),
    }


def _disrupted(flight: Flight, minutes: int | None, now: dt.datetime) -> Flight:
    changes: dict[str, Any] = {"status": "cancelled", "cancelled_at": now - dt.timedelta(hours=1)}
    if minutes:
        leaves, lands = (time + dt.timedelta(minutes=minutes) for time in (flight.departs, flight.arrives))
        changes = {
            "status": status_at(leaves, lands, now, "delayed"),
            "expected_departure": leaves,
            "expected_arrival": lands,
        }
    return flight.model_copy(update=changes | {"extraordinary": False})
