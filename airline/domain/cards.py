"""What a turn shows besides its text, for a front end to draw. Names are in the conversation's language."""

import datetime as dt
from decimal import Decimal
from typing import Literal

from airline.domain.records import Form, Record


class Stop(Record):
    airport: str
    city: str


class RouteCard(Record):
    flights: tuple[str, ...]
    origin: Stop
    destination: Stop
    stops: tuple[Stop, ...]
    departs: dt.datetime  # these two by the timetable, in each airport's own zone
    arrives: dt.datetime
    minutes: int


class FlightCard(RouteCard):
    amount: Decimal  # what the customer would pay: negative when they would be paid
    currency: str


class JourneyCard(RouteCard):
    cabin: str
    fare: str
    seats: tuple[str, ...]
    trouble: Literal["delayed", "cancelled"] | None


class TripCard(Record):
    code: str | None  # none until it is booked
    status: Literal["upcoming", "past", "cancelled"]
    journeys: tuple[JourneyCard, ...]
    passengers: tuple[str, ...]
    bags: int
    extras: tuple[str, ...]


class Seated(Record):
    name: str
    seat: str | None


class SeatMap(Record):
    flight: str
    rows: tuple[int, ...]
    letters: str  # with a space for an aisle
    free: tuple[str, ...]
    passengers: tuple[Seated, ...]  # an answer names a seat for each, in this order


class PricePart(Record):
    kind: Literal["fare", "difference", "taxes", "extras", "fee", "value", "kept"]
    amount: Decimal


class Movement(Record):
    """Money that the customer pays, or gets if it is negative."""

    amount: Decimal
    form: Form | Literal["original", "seller"]
    method: str | None = None  # none for new funds, and for a guest
    expires: dt.date | None = None  # of new funds


class OfferCard(Record):
    before: TripCard | None
    after: TripCard | None  # none where the booking stays as it is, or the reservation system decides
    parts: tuple[PricePart, ...]  # if there are any, they add up to the item's amount
    money: tuple[Movement, ...]


class CaseCard(Record):
    id: str
    is_open: bool


class Cards(Record):
    flights: tuple[FlightCard, ...] = ()  # one for each of the turn's `options`
    seat_map: SeatMap | None = None
    offer: tuple[OfferCard, ...] = ()  # one for each of the offer's `items`
    case: CaseCard | None = None  # that the turn opened or changed
