"""Ask the rules, changing nothing."""

import datetime as dt
from dataclasses import replace
from typing import Annotated, Literal, NotRequired

from pydantic import BeforeValidator, Field, NonNegativeInt, StrictBool, StringConstraints, TypeAdapter
from typing_extensions import TypedDict

from airline.domain.airline import Airline, Reason
from airline.domain.airports import airport
from airline.domain.errors import NotFound
from airline.domain.records import AirportCode, FlightKey, Record, Trip
from airline.reservations import Lookup, with_flights
from airline.rules import Decision, decide_cancel, decide_change
from airline.rules.cancel import needs_split
from airline.rules.law import europe
from airline.rules.party import divide
from airline.rules.remedies import decide_delay

Name = Annotated[str, Field(max_length=64, pattern=r"^[^\x00]*$")]
Day = Annotated[
    dt.date, BeforeValidator(lambda day: None if isinstance(day, int | float) else day)
]  # no timestamps


class CancelQuestion(Record):
    action: Literal["cancel"]
    booking: Name
    reason: Reason = "other"
    journeys: list[NonNegativeInt] = Field(default=[], max_length=16)  # from 0; if left out, all
    passengers: list[NonNegativeInt] = Field(default=[], max_length=999)


class DatedFlight(Record):
    flight: Name
    date: Day


class ChangeQuestion(Record):
    action: Literal["change"]
    booking: Name
    cabin: Name | None = None  # as booked
    fare: Name | None = None
    reason: Reason = "other"
    flights: list[DatedFlight] | None = Field(default=None, max_length=16)  # as booked


class DelayQuestion(Record):
    action: Literal["delay_compensation"]
    origin: AirportCode
    destination: AirportCode  # the final one
    date: Day
    carrier_country: (
        Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, pattern="^[A-Za-z]{2}$")]
        | None
    ) = None  # the airline's
    arrival_delay_minutes: float = Field(strict=True, gt=-1e6, lt=1e6)
    extraordinary: StrictBool | None = False  # null: not known


Question = Annotated[CancelQuestion | ChangeQuestion | DelayQuestion, Field(discriminator="action")]
QUESTION: TypeAdapter[Question] = TypeAdapter(Question)


class DecisionAnswer(TypedDict):
    allowed: bool
    rule: str
    amount: str | None  # what the customer pays
    currency: str
    row: NotRequired[str]  # of the airline's file
    form: NotRequired[str]
    source: NotRequired[str]  # the law
    due: NotRequired[str]


def decide(question: Question, airline: Airline, reservations: Lookup, now: dt.datetime) -> DecisionAnswer:
    if isinstance(question, DelayQuestion):
        return _answer(_for_delay(question, airline), airline.currency)
    booking = reservations.booking(question.booking.strip().upper())
    holder = reservations.customer(booking.customer) if booking else None
    if not (booking and holder):
        raise NotFound(f"Unknown booking {question.booking}")
    if not (trips := with_flights(reservations, [booking])):
        raise NotFound(f"A flight of booking {booking.code} is not in the timetable")
    trip = trips[0]
    if isinstance(question, CancelQuestion):
        decision = _for_cancellation(question, airline, trip, holder.tier, now)
    else:
        named = booking.segments if question.flights is None else question.flights
        keys = [FlightKey(flight.flight.strip().upper(), flight.date) for flight in named]
        timetable = {flight.key: flight for flight in reservations.flights(keys)}
        if all(key in timetable for key in keys):
            cabin, fare = (
                name and name.strip().lower().replace(" ", "_") for name in (question.cabin, question.fare)
            )
            flights = [timetable[key] for key in keys]
            decision = decide_change(
                airline,
                trip,
                flights,
                cabin=cabin,
                fare=fare,
                tier=holder.tier,
                reason=question.reason,
                now=now,
            )
        else:
            decision = Decision(allowed=False, rule="unknown_flight")
    return _answer(decision, booking.currency)


def _for_cancellation(
    question: CancelQuestion, airline: Airline, trip: Trip, tier: str, now: dt.datetime
) -> Decision:
    legs, places = sorted(set(question.journeys)), sorted(set(question.passengers))
    for what, named, count in (("journey", legs, len(trip.legs)), ("passenger", places, len(trip.party))):
        if named and named[-1] >= count:
            raise NotFound(f"Booking {trip.booking.code} has no {what} {named[-1]}: they count from 0")
    if needs_split(airline, trip, places, legs, now):
        trip, places = divide(airline, trip, places, trip.booking.code, tier)[1], []
    return decide_cancel(airline, trip, tier=tier, reason=question.reason, now=now, legs=legs, places=places)


def _for_delay(question: DelayQuestion, airline: Airline) -> Decision:
    for code in (question.origin, question.destination):
        if not airport(code).country:
            raise NotFound(f"Unknown airport {code}")
    country = question.carrier_country or (airline.rights.carrier_country if airline.rights else "")
    journey = europe.journey(
        question.origin, question.destination, country.replace("UK", "GB"), question.date
    )
    decision = decide_delay(
        airline, journey, dt.timedelta(minutes=question.arrival_delay_minutes), question.extraordinary
    )
    return (
        replace(decision, currency=journey.regime.currency)
        if isinstance(journey, europe.Journey)
        else decision
    )


def _answer(decision: Decision, currency: str) -> DecisionAnswer:
    amount = str(decision.amount) if decision.allowed else None
    answer = DecisionAnswer(
        allowed=decision.allowed, rule=decision.rule, amount=amount, currency=decision.currency or currency
    )
    if decision.row:
        answer["row"] = decision.row
    if decision.forms:
        answer["form"] = decision.forms[0]
    if decision.source:
        answer["source"] = decision.source
    if decision.due:
        answer["due"] = decision.due.isoformat()
    return answer
