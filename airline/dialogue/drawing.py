"""Make cards of the records and of an offer's write. They show only what the turn may see."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, Literal

from airline.dialogue.turn import Turn
from airline.domain.cards import FlightCard, JourneyCard, Movement, OfferCard, PricePart, Stop, TripCard
from airline.domain.records import BookedJourney, Flight, PaymentMethod, Trip
from airline.domain.terms import Terms
from airline.domain.writes import BookingWrite, Confirmation, Write
from airline.rules.decision import Decision

_TROUBLES: tuple[Literal["cancelled", "delayed"], ...] = ("cancelled", "delayed")  # the worse first


def flight_card(turn: Turn, route: Sequence[Flight], amount: Decimal, currency: str) -> FlightCard:
    return FlightCard(**_route(turn, route), amount=amount, currency=currency)


def trip_card(turn: Turn, trip: Trip, *, is_booked: bool = True) -> TripCard:
    booking = trip.booking
    ahead_or_past: Literal["upcoming", "past"] = "upcoming" if trip.is_upcoming(turn.now) else "past"
    return TripCard(
        code=booking.code if is_booked else None,
        status="cancelled" if booking.status == "cancelled" else ahead_or_past,
        journeys=tuple(_journey(turn, journey) for journey in trip.journeys),
        passengers=tuple(person.name for person in booking.passengers),
        bags=booking.bags,
        extras=tuple(turn.word("extra", kind=extra.kind) for extra in booking.extras),
    )


def offer_card(
    turn: Turn, action: str, write: Write, terms: Terms, quote: object, new_flights: Sequence[Flight]
) -> OfferCard:
    before, after = turn.records.trip(write.code), None
    if isinstance(write, BookingWrite):
        known = {flight.key: flight for flight in (*(before.flights if before else ()), *new_flights)}
        keys = [segment.key for segment in write.booking.segments]
        if known.keys() >= {*keys}:
            trip = Trip(booking=write.booking, flights=tuple(known[key] for key in keys))
            after = trip_card(turn, trip, is_booked=write.kind == "booking")
    shown = before and trip_card(turn, before)
    return OfferCard(
        before=shown,
        after=None if after == shown else after,
        parts=_parts(action, quote) if isinstance(quote, Decision) and quote.amount == terms.amount else (),
        money=tuple(move for move in _movements(turn, write, terms) if move.amount),
    )


def _route(turn: Turn, flights: Sequence[Flight]) -> dict[str, Any]:
    def stop(code: str) -> Stop:
        return Stop(
            airport=code,
            city=turn.project.templates.render("{{ code | city }}", turn.language, {"code": code}),
        )

    first, last = flights[0], flights[-1]
    return {
        "flights": tuple(flight.number for flight in flights),
        "origin": stop(first.origin),
        "destination": stop(last.destination),
        "stops": tuple(stop(flight.destination) for flight in flights[:-1]),
        "departs": first.local_departure,
        "arrives": last.local_arrival,
        "minutes": int(last.arrives.timestamp() - first.departs.timestamp()) // 60,
    }


def _journey(turn: Turn, journey: BookedJourney) -> JourneyCard:
    statuses = {flight.status for flight in journey.flights}
    return JourneyCard(
        **_route(turn, journey.flights),
        cabin=turn.word("cabin", cabin=journey.cabin),
        fare=turn.word("fare", fare=turn.airline.fare_name(journey)),
        seats=tuple(seat for segment in journey.segments for seat in segment.seats if seat),
        trouble=next((trouble for trouble in _TROUBLES if trouble in statuses), None),
    )


def _parts(action: str, quote: Decision) -> tuple[PricePart, ...]:
    sums: dict[Any, Decimal] = {}
    if action == "cancel":
        sums = {"value": quote.amount - quote.fee - quote.kept, "fee": quote.fee, "kept": quote.kept}
    elif action in ("sale", "change"):
        fare = "fare" if action == "sale" else "difference"
        sums = {fare: quote.difference, "taxes": quote.taxes, "extras": quote.extras, "fee": quote.fee}
    return tuple(PricePart(kind=kind, amount=amount) for kind, amount in sums.items() if amount)


def _movements(turn: Turn, write: Write, terms: Terms) -> Iterator[Movement]:
    def named(method: PaymentMethod | None) -> str | None:
        return turn.word("method", method=method) if method and method.id else None

    if isinstance(write, Confirmation):
        paid, form = write.quote.payment, write.quote.form
        if paid:
            yield Movement(amount=terms.amount, form=paid.form, method=named(paid))
        else:
            yield Movement(amount=terms.amount, form="original" if form == "refund" else form, method=None)
    elif isinstance(write, BookingWrite):
        issued = {funds.id: funds.expires for funds in write.issued}
        for entry in write.payments:
            own = turn.customer.method(entry.method) if turn.customer else None
            yield Movement(
                amount=entry.amount, form=entry.form, method=named(own), expires=issued.get(entry.method)
            )
