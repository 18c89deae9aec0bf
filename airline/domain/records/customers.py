"""Customers, their payment methods, and the people who travel."""

import datetime as dt
from typing import Literal

from airline.domain.money import Amount
from airline.domain.records.base import Record

INFANT_AGE = 2
Form = Literal["card", "gift_card", "certificate", "credit", "voucher"]
PassengerType = Literal["adult", "child", "infant"]


class PaymentMethod(Record):
    id: str
    form: Form
    brand: str = ""
    last_four: str = ""
    balance: Amount | None = None  # stored funds only
    currency: str | None = None  # of the balance, if not the airline's
    expires: dt.date | None = None

    @property
    def ending(self) -> str:
        return self.last_four or self.id[-4:]


class Customer(Record):
    id: str
    first_name: str
    last_name: str
    tier: str = "regular"
    email: str = ""
    address: str = ""
    born: dt.date | None = None
    payment_methods: tuple[PaymentMethod, ...] = ()
    companions: tuple["Passenger", ...] = ()

    def method(self, method_id: str) -> PaymentMethod | None:
        return next((method for method in self.payment_methods if method.id == method_id), None)


class Passenger(Record):
    first_name: str
    last_name: str
    born: dt.date | None = None
    type: PassengerType = "adult"  # as ticketed

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    def is_under(self, years: int, day: dt.date) -> bool:
        born = self.born
        return born is not None and (day.year - years, day.month, day.day) < (born.year, born.month, born.day)
