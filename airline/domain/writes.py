"""What an accepted offer asks of a reservation system."""

import datetime as dt
from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, ValidationError

from airline.domain.errors import Conflict, DeskError, explain
from airline.domain.money import MixedCurrencies
from airline.domain.quotes import Quote
from airline.domain.records import (
    ZERO,
    Amount,
    Bag,
    Booking,
    Customer,
    Entry,
    Flight,
    FlightKey,
    Passenger,
    PaymentMethod,
    Record,
)


class Seats(Record):
    """Seats to take (a positive count, at this price) or to give back."""

    flight: FlightKey
    cabin: str
    count: int = 0
    price: Amount | None = None
    take: tuple[str, ...] = ()  # by number
    release: tuple[str, ...] = ()

    def applied_to(self, flight: Flight) -> Flight:
        fares, fare = dict(flight.fares), flight.fares.get(self.cabin)
        is_as_offered = fare and fare.price == self.price and fare.seats >= self.count
        if self.count > 0 and not (is_as_offered and flight.status == "available"):
            raise Conflict(f"The seats on {flight.number} are no longer on sale at that price")
        if fare:
            fares[self.cabin] = fare.model_copy(update={"seats": fare.seats - self.count})
        others = [seat for seat in flight.taken if seat not in self.release]
        if set(others) & set(self.take):
            raise Conflict(f"That seat on {flight.number} is taken")
        return flight.model_copy(update={"fares": fares, "taken": (*others, *self.take)})


class BookingWrite(Record):
    """Replace a booking, move seats and move money: all or nothing."""

    operation: ClassVar[str] = "apply"  # the reservation system's method for it
    kind: Literal["booking"] = "booking"
    booking: Booking  # as it will be: one version on, `payments` already in its ledger
    seats: tuple[Seats, ...] = ()
    payments: tuple[Entry, ...] = ()
    issued: tuple[PaymentMethod, ...] = ()  # new, empty stored funds, which `payments` fill

    @property
    def code(self) -> str:
        """Of the booking that the customer asked about."""
        return self.booking.code

    @property
    def bookings(self) -> tuple[Booking, ...]:
        """All that it stores."""
        return (self.booking,)

    def dated(self, day: dt.date) -> Self:
        payments = tuple(entry.model_copy(update={"on": day}) for entry in self.payments)
        ledger = self.booking.ledger[: len(self.booking.ledger) - len(payments)] + payments
        return self.model_copy(
            update={"payments": payments, "booking": self.booking.model_copy(update={"ledger": ledger})}
        )

    def check_against(self, current: Booking | None) -> None:
        if current is None or current.customer != self.booking.customer:
            raise Conflict(f"Booking {self.booking.code} does not belong to that customer")
        if current.version + 1 != self.booking.version:
            raise Conflict(f"Booking {self.booking.code} has changed")

    def applied_to(self, customer: Customer) -> Customer:
        methods = {method.id: method for method in (*customer.payment_methods, *self.issued)}
        for entry in self.payments:
            method = methods.get(entry.method)
            if entry.amount > 0 and method is None:
                raise Conflict("That payment method is no longer on the profile")
            if method and method.balance is not None:
                currency = entry.currency or self.booking.currency
                if method.currency not in (None, currency):
                    raise MixedCurrencies(currency, method.currency or "")
                if method.balance < entry.amount:
                    raise Conflict("The balance no longer covers the payment")
                spent = method.form == "certificate" and entry.amount > 0  # its rest is lost
                left = ZERO if spent else method.balance - entry.amount
                methods[method.id] = method.model_copy(update={"balance": left})
        return customer.model_copy(update={"payment_methods": tuple(methods.values())})


class Sale(BookingWrite):
    """Add a booking, take its seats and its payments: all or nothing."""

    operation: ClassVar[str] = "sell"
    kind: Literal["sale"] = "sale"  # type: ignore[assignment]

    def check_against(self, current: Booking | None) -> None:
        if current is not None:
            raise Conflict(f"The code {self.booking.code} is taken")

    def check_others(self, others: Iterable[Booking]) -> None:
        """Two conversations may accept the same sale at once. `others` are the customer's bookings."""
        flights = [segment.key for segment in self.booking.segments]
        if twin := twin_of(self.booking.passengers, flights, others):
            raise Conflict(f"Booking {twin.code} has that passenger on that flight")


def twin_of(
    party: Iterable[Passenger], flights: Iterable[FlightKey], others: Iterable[Booking]
) -> Booking | None:
    """A booking that has one of these passengers on one of these flights already."""
    names, keys = {person.name.casefold() for person in party}, set(flights)
    for other in others:
        has_passenger = any(person.name.casefold() in names for person in other.passengers)
        if other.status == "active" and has_passenger and any(s.key in keys for s in other.segments):
            return other
    return None


class Split(Sale):
    """Move some passengers to a new booking, with their seats and payments: all or nothing."""

    operation: ClassVar[str] = "split"
    kind: Literal["split"] = "split"  # type: ignore[assignment]
    rest: Booking  # the one that they leave, as it will be: one version on

    @property
    def code(self) -> str:
        return self.rest.code

    @property
    def bookings(self) -> tuple[Booking, ...]:
        return self.rest, self.booking

    def check_rest(self, current: Booking | None) -> None:
        BookingWrite(booking=self.rest).check_against(current)


class Delivery(Record):
    """Send found bags to an address."""

    operation: ClassVar[str] = "deliver"
    kind: Literal["delivery"] = "delivery"
    booking: str
    bags: tuple[str, ...]
    address: str
    replaces: str | None = None  # the address that it corrects

    @property
    def code(self) -> str:
        return self.booking

    def applied_to(self, bag: Bag) -> Bag:
        if (
            bag.booking != self.booking
            or bag.deliver_to != self.replaces
            or bag.dispatched
            or not bag.found_at
        ):
            raise Conflict(f"Bag {bag.id} is not waiting for a delivery")
        return bag.model_copy(update={"deliver_to": self.address})


class Confirmation(Record):
    """Carry out what a system that sets its own prices has quoted."""

    operation: ClassVar[str] = "confirm"
    kind: Literal["confirmation"] = "confirmation"
    code: str
    quote: Quote


Write = Annotated[BookingWrite | Sale | Split | Delivery | Confirmation, Field(discriminator="kind")]


def amend(
    booking: Booking,
    *,
    seats: tuple[Seats, ...] = (),
    payments: tuple[Entry, ...] = (),
    issued: tuple[PaymentMethod, ...] = (),
    **changes: object,
) -> BookingWrite:
    """`changes` are new values for the booking's fields."""
    if fixed := changes.keys() & {"code", "customer", "ledger", "version"}:
        raise DeskError(f"amend() cannot set a booking's {min(fixed)}")
    try:
        # Cheap, since the records within it are not validated again.
        booking = Booking.model_validate(vars(booking) | changes) if changes else booking
    except ValidationError as error:
        raise DeskError(f"amend() on {booking.code}: {explain(error)}") from None
    after = {"ledger": booking.ledger + payments, "version": booking.version + 1}
    return BookingWrite(
        booking=booking.model_copy(update=after), seats=seats, payments=payments, issued=issued
    )
