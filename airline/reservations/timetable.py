"""What the demo airlines are built from: daily flights around a clock, and customers."""

import datetime as dt
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from airline.domain.airports import airport
from airline.domain.records import Customer, Fare, Flight, PaymentMethod

DAYS_ON_SALE = 60
TAKEN = ("1A", "10A", "10B", "10C", "10F", "11A", "11D", "12F")  # by other passengers


class DailyFlight(NamedTuple):
    origin: str
    destination: str
    hour: int
    minutes: int
    economy: int  # taxes included
    taxes: int = 0
    days: int = DAYS_ON_SALE
    currency: str | None = None
    carrier: str = ""

    def fare(self, price: int, seats: int) -> Fare:
        return Fare(price=Decimal(price), seats=seats, taxes=Decimal(self.taxes), currency=self.currency)

    def departs(self, date: dt.date) -> dt.datetime:
        return dt.datetime.combine(date, dt.time(self.hour), airport(self.origin).zone).astimezone(dt.UTC)


def daily(
    number: str, service: DailyFlight, fares: Mapping[str, Fare], today: dt.date, now: dt.datetime
) -> Iterator[Flight]:
    """From two days ago until it is no longer on sale."""
    for day in range(-2, service.days):
        date = today + dt.timedelta(days=day)
        departs = service.departs(date)
        arrives = departs + dt.timedelta(minutes=service.minutes)
        yield Flight(
            number=number,
            date=date,
            origin=service.origin,
            destination=service.destination,
            departs=departs,
            arrives=arrives,
            status=status_at(departs, arrives, now, "available"),
            taken=TAKEN,
            fares=dict(fares),
            carrier=service.carrier,
        )


def status_at(leaves: dt.datetime, lands: dt.datetime, now: dt.datetime, before: str) -> Any:
    if lands <= now:
        return "landed"
    return "flying" if leaves <= now else before


def person(number: int, name: str, tier: str, address: str, card: str, *funds: PaymentMethod) -> Customer:
    first, last = name.split()
    visa = PaymentMethod(id=f"card_{number}", form="card", brand="visa", last_four=card)
    email = f"{first}.{last}@example.com".lower()
    details: dict[str, Any] = {"email": email, "address": address, "payment_methods": (visa, *funds)}
    return Customer(id=f"customer_{number}", first_name=first, last_name=last, tier=tier, **details)
