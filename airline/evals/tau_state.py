"""The end state that a τ²-bench task asks for, worked out by that benchmark's rules and not by our tools."""

import datetime as dt
from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from airline.domain.records import Booking, FlightKey
from airline.reservations import Reservations

BAG_FEE = 50
Arguments = dict[str, Any]


@dataclass
class BookingState:
    """What is compared of a booking."""

    status: str
    cabin: str
    flights: list[tuple[str, str, Decimal]]  # number, date and price
    passengers: list[tuple[str, str, str]]
    bags: tuple[int, int]  # all, and those paid for
    insured: bool
    paid: dict[str, Decimal] = field(default_factory=dict)  # net, by payment method

    @classmethod
    def of(cls, booking: Booking) -> "BookingState":
        flights = [(s.flight, str(s.date), s.price) for s in booking.segments]
        party = [(p.first_name, p.last_name, str(p.born)) for p in booking.passengers]
        state = cls(
            booking.status, booking.cabin, flights, party, (booking.bags, booking.paid_bags), booking.insured
        )
        for entry in booking.payments:
            state.pay(entry.method, entry.amount)
        return state

    def pay(self, method: str, amount: Decimal) -> None:
        net = self.paid | {method: self.paid.get(method, 0) + amount}
        self.paid = {name: total for name, total in net.items() if total}


class Gold:
    """Has a method for each write action, named as in the tasks."""

    def __init__(self, reservations: Reservations) -> None:
        self._reservations = reservations
        self.changed: dict[str, BookingState] = {}
        self.booked: list[BookingState] = []
        self.certificates: Counter[Decimal] = Counter()

    def state(self, code: str) -> BookingState:
        if code not in self.changed:
            if (booking := self._reservations.booking(code)) is None:
                raise KeyError(code)
            self.changed[code] = BookingState.of(booking)
        return self.changed[code]

    def cancel_reservation(self, action: Arguments) -> None:
        state = self.state(action["reservation_id"])
        state.status, state.paid = "cancelled", {}

    def update_reservation_flights(self, action: Arguments) -> None:
        state = self.state(action["reservation_id"])
        kept = {flight[:2]: flight for flight in state.flights if action["cabin"] == state.cabin}
        flights = [kept.get(flight[:2], flight) for flight in self._priced(action)]
        difference = sum(f[2] for f in flights) - sum(f[2] for f in state.flights)
        state.pay(action["payment_id"], Decimal(difference * len(state.passengers)))
        state.cabin, state.flights = action["cabin"], flights

    def update_reservation_baggages(self, action: Arguments) -> None:
        state = self.state(action["reservation_id"])
        state.pay(action["payment_id"], Decimal(BAG_FEE * max(action["nonfree_baggages"] - state.bags[1], 0)))
        state.bags = (action["total_baggages"], action["nonfree_baggages"])

    def update_reservation_passengers(self, action: Arguments) -> None:
        self.state(action["reservation_id"]).passengers = _party(action)

    def book_reservation(self, action: Arguments) -> None:
        bags = (action["total_baggages"], action["nonfree_baggages"])
        state = BookingState(
            "active",
            action["cabin"],
            self._priced(action),
            _party(action),
            bags,
            action["insurance"] == "yes",
        )
        for payment in action["payment_methods"]:
            state.pay(payment["payment_id"], Decimal(str(payment["amount"])))
        self.booked.append(state)

    def send_certificate(self, action: Arguments) -> None:
        self.certificates[Decimal(str(action["amount"]))] += 1

    def _priced(self, action: Arguments) -> list[tuple[str, str, Decimal]]:
        keys = [FlightKey(f["flight_number"], dt.date.fromisoformat(f["date"])) for f in action["flights"]]
        fares = {flight.key: flight.fares.get(action["cabin"]) for flight in self._reservations.flights(keys)}
        return [(k.flight, str(k.date), fare.price if (fare := fares[k]) else Decimal()) for k in keys]


def _party(action: Arguments) -> list[tuple[str, str, str]]:
    return [(person["first_name"], person["last_name"], person["dob"]) for person in action["passengers"]]
