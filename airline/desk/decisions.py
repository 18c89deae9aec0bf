"""Ask the rules, or a reservation system that sets its own prices. No booking changes."""

import datetime as dt
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Annotated, Literal, NotRequired, cast

from pydantic import BeforeValidator, Field, NonNegativeInt, StrictBool, StringConstraints, TypeAdapter
from typing_extensions import TypedDict

from airline.dialogue import quoting
from airline.domain.airline import Airline, Reason
from airline.domain.airports import airport
from airline.domain.errors import NotFound, Refused, Unsupported
from airline.domain.quotes import QuoteRequest, as_quote
from airline.domain.records import AirportCode, Flight, FlightKey, Record, Trip
from airline.reservations import Lookup, Pricing, provides, with_flights
from airline.routines.quoted import priced_by
from airline.rules import Decision, decide_cancel, decide_change
from airline.rules.cancel import needs_split
from airline.rules.decision import NEEDS_PERSON, refuse
from airline.rules.disruption import disruptions
from airline.rules.law import europe
from airline.rules.party import divide
from airline.rules.remedies import decide_delay

Name = Annotated[str, Field(max_length=64, pattern=r"^[^\x00]*$")]
# A number is refused, where pydantic would take it for a timestamp.
Day = Annotated[dt.date, BeforeValidator(lambda day: None if isinstance(day, int | float) else day)]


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
        decision = _for_cancellation(question, airline, reservations, trip, holder.tier, now)
    else:
        decision = _for_change(question, airline, reservations, trip, holder.tier, now)
    return _answer(decision, booking.currency)


def _for_cancellation(
    question: CancelQuestion, airline: Airline, system: Lookup, trip: Trip, tier: str, now: dt.datetime
) -> Decision:
    legs, places = sorted(set(question.journeys)), sorted(set(question.passengers))
    for what, named, count in (("journey", legs, len(trip.legs)), ("passenger", places, len(trip.party))):
        if named and named[-1] >= count:
            raise NotFound(f"Booking {trip.booking.code} has no {what} {named[-1]}: they count from 0")
    if not provides(system, "quote") and needs_split(airline, trip, places, legs, now):
        trip, places = divide(airline, trip, places, trip.booking.code, tier)[1], []
    ours = decide_cancel(airline, trip, tier=tier, reason=question.reason, now=now, legs=legs, places=places)
    request = QuoteRequest(
        action="cancel",
        booking=trip.booking,
        journeys=tuple(legs) if len(legs) < len(trip.legs) else (),
        passengers=tuple(places) if len(places) < len(trip.party) else (),
        reason=question.reason,
    )
    return _priced(system, request, ours)


def _for_change(
    question: ChangeQuestion, airline: Airline, system: Lookup, trip: Trip, tier: str, now: dt.datetime
) -> Decision:
    named = trip.booking.segments if question.flights is None else question.flights
    keys = [FlightKey(flight.flight.strip().upper(), flight.date) for flight in named]
    cabin, fare = _as_in_file(question.cabin), _as_in_file(question.fare)
    moving = tuple(
        leg for leg in range(len(trip.legs)) if any(flight.key not in keys for flight in trip.flights_of(leg))
    )
    request = QuoteRequest(action="change", booking=trip.booking, journeys=moving, cabin=cabin, fare=fare)
    timetable = _timetable(system, request, keys)
    if any(key not in timetable for key in keys):
        return refuse("unknown_flight")
    flights = tuple(timetable[key] for key in keys)
    ours = decide_change(
        airline, trip, flights, cabin=cabin, fare=fare, tier=tier, reason=question.reason, now=now
    )
    is_disrupted = any(moving == (trouble.leg,) for trouble in disruptions(airline, trip, now))
    if provides(system, "quote") and is_disrupted and airline.rights and not cabin:
        ours = Decision(allowed=True, rule="free_rebooking")  # by law, whatever seats our timetable shows
    return _priced(system, request.model_copy(update={"flights": flights}), ours)


def _as_in_file(name: str | None) -> str | None:
    return name and name.strip().lower().replace(" ", "_")


def _timetable(system: Lookup, request: QuoteRequest, keys: list[FlightKey]) -> dict[FlightKey, Flight]:
    """A system with no timetable of its own tells of other flights only among a journey's alternatives."""
    found = {flight.key: flight for flight in system.flights(keys)}
    if not provides(system, "alternatives"):
        return found
    for leg, date in product(request.journeys, sorted({key.date for key in keys if key not in found})):
        search = request.model_copy(update={"journeys": (leg,), "date": date})
        with suppress(Refused, Unsupported):
            quotes = map(as_quote, cast(Pricing, system).alternatives(search))
            found |= {flight.key: flight for quote in quotes for flight in quote.flights}
    return found


def _priced(system: Lookup, request: QuoteRequest, ours: Decision) -> Decision:
    """A system that sets its own prices has the last word, as it has in a conversation."""
    if not provides(system, "quote"):
        return ours
    try:
        return priced_by(partial(quoting.ask, system), request, ours)
    except Unsupported:
        return refuse(NEEDS_PERSON)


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
