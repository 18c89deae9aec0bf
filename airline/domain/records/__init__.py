"""The records that a reservation system holds: customers, flights, bookings and bags."""

from airline.domain.money import ZERO, Amount
from airline.domain.records.base import Record
from airline.domain.records.bookings import Assistance, Bag, Booking, Entry, Extra, Paid, Payout, Segment
from airline.domain.records.customers import (
    INFANT_AGE,
    Customer,
    Form,
    Passenger,
    PassengerType,
    PaymentMethod,
)
from airline.domain.records.flights import (
    STOPOVER,
    AirportCode,
    Fare,
    Flight,
    FlightKey,
    ends_journey,
    route_of,
)
from airline.domain.records.trips import BookedJourney, Trip

__all__ = [
    "INFANT_AGE",
    "STOPOVER",
    "ZERO",
    "AirportCode",
    "Amount",
    "Assistance",
    "Bag",
    "BookedJourney",
    "Booking",
    "Customer",
    "Entry",
    "Extra",
    "Fare",
    "Flight",
    "FlightKey",
    "Form",
    "Paid",
    "Passenger",
    "PassengerType",
    "PaymentMethod",
    "Payout",
    "Record",
    "Segment",
    "Trip",
    "ends_journey",
    "route_of",
]
