"""What a hard case is written in.

Each message comes with the ideal model's replies to our desk and to the peer. A reply is a list of calls. After its
last one, the peer is asked once more, and answers in words.
"""

from typing import NamedTuple

JOHN, MARIA, KENJI = "customer_12345", "customer_20001", "customer_20002"
OLGA, PRIYA = "customer_20003", "customer_20006"


class Message(NamedTuple):
    text: str
    ours: list
    peer: list


class Change(NamedTuple):
    """What a case does to the customer's bookings. A ticket is "first name, flight, month-day, cabin"."""

    paid: int
    gone: tuple[str, ...] = ()
    new: tuple[str, ...] = ()
    bags: int = 0


class HardCase(NamedTuple):
    name: str
    customer: str
    messages: list[Message]
    change: Change


def call(name, **arguments):
    return name, arguments


def yes(*peer, text="yes"):
    """Our desk reads consent itself."""
    return Message(text, [], list(peer))


# Calls to the peer.


def to(agent):
    return [call(f"transfer_to_{agent}")]


def show(*bookings):
    return call("get_bookings", bookings=bookings)


def search(origin, destination, date, last_date=None):
    return call("search_flights", origin=origin, destination=destination, date=date, last_date=last_date)


def cancel(booking, refund_as, passengers=None, flights=None, reason="other"):
    part = {"passengers": passengers, "flights": flights}
    return call("cancel_booking", booking=booking, refund_as=refund_as, reason=reason, **part)


def move(booking, old, flight, date, card, passengers=None, cabin=None):
    new = {"old_flights": old, "new_flight": flight, "date": date, "cabin": cabin}
    return call("change_flight", booking=booking, passengers=passengers, payment=card, **new)


# Calls to our desk.


def routes(origin, destination, date, last_date=None):
    return call(
        "search_flights", origins=[origin], destinations=[destination], date=date, last_date=last_date
    )


def change(booking, journey, card=None, **more):
    payment = {"payment": [{"method": card}]} if card else {}
    return call("change_flight", booking=booking, journeys=[journey], **payment, **more)


JOHN_TO_LA, MARIA_TO_MIAMI = "John 1919 03-04 economy", "Maria 730 03-22 economy"
MARIA_OUT, MARIA_HOME = "Maria 410 03-11 economy", "Maria 411 03-15 economy"
LUIS_OUT, LUIS_HOME = "Luis 410 03-11 economy", "Luis 411 03-15 economy"
KENJI_TO_CHICAGO, OLGA_TO_MIAMI = "Kenji 414 03-31 basic_economy", "Olga 730 03-03 economy"
