"""Ask the rules about a stored booking, changing nothing."""

import datetime as dt
from typing import Annotated, Literal, NotRequired

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from airline.domain.airline import Airline, Reason
from airline.domain.errors import NotFound
from airline.domain.records import FlightKey, Record
from airline.reservations import Lookup, with_flights
from airline.rules import Decision, decide_cancel, decide_change

Name = Annotated[str, Field(max_length=64, pattern=r"^[^\x00]*$")]


class CancelQuestion(Record):
    action: Literal["cancel"]
    booking: Name
    reason: Reason = "other"


class NamedFlight(Record):
    flight: Name
    date: dt.date


class ChangeQuestion(Record):
    action: Literal["change"]
    booking: Name
    cabin: Name | None = None  # as booked
    flights: list[NamedFlight] | None = Field(default=None, max_length=16)  # as booked


Question = Annotated[CancelQuestion | ChangeQuestion, Field(discriminator="action")]
QUESTION: TypeAdapter[Question] = TypeAdapter(Question)


class Answer(TypedDict):
    allowed: bool
    rule: str
    amount: str | None  # what the customer pays
    currency: str
    form: NotRequired[str]


def decide(question: Question, airline: Airline, reservations: Lookup, now: dt.datetime) -> Answer:
    booking = reservations.booking(question.booking.strip().upper())
    holder = reservations.customer(booking.customer) if booking else None
    if not (booking and holder):
        raise NotFound(f"Unknown booking {question.booking}")
    (trip,) = with_flights(reservations, [booking])
    if isinstance(question, CancelQuestion):
        decision = decide_cancel(airline, trip, tier=holder.tier, reason=question.reason, now=now)
    else:
        named = booking.segments if question.flights is None else question.flights
        keys = [FlightKey(flight.flight.strip().upper(), flight.date) for flight in named]
        timetable = {flight.key: flight for flight in reservations.flights(keys)}
        if all(key in timetable for key in keys):
            cabin = (question.cabin or booking.cabin).strip().lower().replace(" ", "_")
            decision = decide_change(
                airline, trip, [timetable[key] for key in keys], cabin=cabin, tier=holder.tier, now=now
            )
        else:
            decision = Decision(allowed=False, rule="unknown_flight")
    answer: Answer = {
        "allowed": decision.allowed,
        "rule": decision.rule,
        "amount": str(decision.amount) if decision.allowed else None,
        "currency": booking.currency,
    }
    if decision.forms:
        answer["form"] = decision.forms[0]
    return answer
