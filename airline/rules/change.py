"""May a booking move to other flights, another cabin or another fare? `moves.py` prices it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from airline.domain.airline import Airline, Reason
from airline.domain.airports import today_at
from airline.domain.money import ZERO
from airline.domain.records import Flight, Trip
from airline.domain.tariff import Row
from airline.rules.decision import NEEDS_PERSON, Decision, refuse
from airline.rules.disruption import Disruption, disruptions
from airline.rules.itinerary import as_journeys, connect, keys_of
from airline.rules.moves import JourneyMove, price_moves
from airline.rules.tariff import Tariff, Ticket, distinct, referral

Rows = dict[Ticket, Row | None]
Troubles = dict[int, Disruption]  # by journey


def may_change_flights(
    airline: Airline,
    trip: Trip,
    now: datetime,
    *,
    tier: str = "",
    reason: Reason = "other",
    legs: Collection[int] = (),
) -> Decision:
    """Eligibility, before any new flight is chosen: may any of these journeys move? It gives the usual fee."""
    if trip.booking.status == "cancelled":
        return refuse("already_cancelled")
    if trip.flights[-1].has_left(now):
        return refuse("already_flown")
    tariff, troubles = Tariff(airline, trip, tier, now, reason), _free_legs(airline, trip, now)
    to_fly = [leg for leg in legs or range(len(trip.legs)) if not trip.flights_of(leg)[-1].has_left(now)]
    verdicts = [
        _permission(tariff, _rows(tariff, leg, same_day=same_day), troubles)
        for leg in sorted(to_fly, key=lambda leg: leg not in troubles)
        for same_day in {False, _is_today(trip.flights_of(leg)[0], now)}
    ]
    if not verdicts:
        return refuse("segment_flown")
    return next((verdict for verdict in verdicts if verdict.allowed), verdicts[0])


def decide_change(
    airline: Airline,
    trip: Trip,
    flights: Sequence[Flight],
    *,
    cabin: str | None = None,
    fare: str | None = None,
    legs: Collection[int] = (),
    tier: str,
    reason: Reason = "other",
    now: datetime,
) -> Decision:
    """`flights` is the whole new itinerary. `cabin` and `fare` are for the journeys `legs`, or for all."""
    if trip.booking.status == "cancelled":
        return refuse("already_cancelled")
    tariff = Tariff(airline, trip, tier, now, reason)
    routes = as_journeys(trip, flights)
    if routes is None:
        return _other_trip(tariff, flights, cabin)
    moves = []
    for leg, (journey, route) in enumerate(zip(trip.journeys, routes, strict=True)):
        move = JourneyMove(leg, journey, route, journey.cabin, None)
        is_flown = journey.flights[0].has_left(now)
        # "Upgrade my trip" passes over a journey that has left, if the airline lets cabins differ.
        is_passed_over = is_flown and airline.changes.mixed_cabins
        is_meant = leg in legs if legs else not is_passed_over
        if is_meant:
            is_other_fare = not is_flown and fare != airline.fare_name(journey)
            move = replace(move, cabin=cabin or journey.cabin, fare=fare if is_other_fare else None)
        moves.append(move)
    return _decide(tariff, moves)


def _other_trip(tariff: Tariff, flights: Sequence[Flight], cabin: str | None) -> Decision:
    """Why flights that do not make the booking's journeys are refused: the first reason that holds."""
    airline, trip, now = tariff.airline, tariff.trip, tariff.now
    if cabin not in (None, trip.booking.cabin):
        if cabin not in airline.cabins:
            return refuse("unknown_cabin")
        if trip.has_begun(now) and not airline.changes.mixed_cabins:
            return refuse("cabin_after_departure")
    eligibility = may_change_flights(airline, trip, now, tier=tariff.tier, reason=tariff.reason)
    if not eligibility.allowed:
        return eligibility
    stops = {flight.destination for flight in flights}
    ends = (flights[0].origin, flights[-1].destination) if flights else None
    is_same_route = (
        ends == (trip.flights[0].origin, trip.flights[-1].destination) and trip.destination in stops
    )
    return refuse("segment_flown" if is_same_route and _drops_flown(trip, flights, now) else "route_differs")


def _decide(tariff: Tariff, moves: list[JourneyMove]) -> Decision:
    airline, trip, now = tariff.airline, tariff.trip, tariff.now
    if rule := _cabin_obstacle(tariff, moves):
        return refuse(rule)
    troubles, rows = _free_legs(airline, trip, now), Rows()
    for move in moves:
        if move.changes_anything:
            is_same_day = _is_today(move.booked.flights[0], now) and _is_today(move.flights[0], now)
            rows |= _rows(tariff, move.leg, same_day=is_same_day and move.changes_flights)
    # Any change may be referred to a person or the seller. Only a change of flights needs permission or has a fee.
    moving = {(place, leg): row for (place, leg), row in rows.items() if moves[leg].changes_flights}
    if moving and trip.flights[-1].has_left(now):
        return refuse("already_flown")
    if referred := referral("change", rows.values(), is_disrupted=bool(troubles)):
        return referred
    terms = _permission(tariff, moving, troubles)
    if not terms.allowed:
        return terms
    if moving and (rule := _route_obstacle(tariff, moves, moving)):
        return refuse(rule)
    moves = [replace(move, keeps_price=_keeps_price(move, moving, troubles)) for move in moves]
    decision = price_moves(tariff, moves, terms)
    return _named(decision, moves, troubles) if decision.allowed else decision


def _rows(tariff: Tariff, leg: int, *, same_day: bool) -> Rows:
    tickets = [(place, leg) for place in range(len(tariff.trip.party))]
    return {ticket: tariff.row("change", ticket, same_day=same_day) for ticket in tickets}


def _permission(tariff: Tariff, rows: Rows, troubles: Troubles) -> Decision:
    """For these tickets to move to other flights. A journey that the airline disrupted moves for nothing."""
    if referred := referral("change", rows.values(), is_disrupted=bool(troubles)):
        return referred
    own = {ticket: row for ticket, row in rows.items() if ticket[1] not in troubles}
    known = {ticket: row for ticket, row in own.items() if row}
    if not own:
        return Decision(allowed=True, rule="free_rebooking")
    if len(known) < len(own):
        return refuse("unknown_fare")
    if never := distinct(row for row in known.values() if row.change == "never"):
        return replace(refuse("not_changeable"), rows=never)
    is_waived = troubles or any(flight.status == "cancelled" for flight in tariff.trip.flights)
    fee = ZERO if is_waived else tariff.fee("change", known)
    if fee is None:
        return refuse(NEEDS_PERSON)
    return Decision(allowed=True, rule="changeable_fare", rows=distinct(known.values()), fee=fee)


def _keeps_price(move: JourneyMove, rows: Rows, troubles: Troubles) -> bool:
    """After a disruption or for a flat fee, like is swapped for like at no difference in fare."""
    if not move.changes_flights or move.changes_cabin or move.changes_airports:
        return False
    own = [row for (_, leg), row in rows.items() if leg == move.leg]
    return move.leg in troubles or all(row and row.change == "flat" for row in own)


def _named(decision: Decision, moves: list[JourneyMove], troubles: Troubles) -> Decision:
    """With the rule that says what kind of change it is."""
    freed = [troubles[move.leg] for move in moves if move.keeps_price and move.leg in troubles]
    if freed and not decision.amount:
        source = freed[0].source if freed[0].under_european_law else None
        return replace(decision, rule="free_rebooking", source=source)
    if any(move.changes_flights for move in moves):
        return replace(decision, rule="flight_change")
    return replace(
        decision, rule="cabin_change" if any(move.changes_cabin for move in moves) else "fare_change"
    )


def _cabin_obstacle(tariff: Tariff, moves: list[JourneyMove]) -> str | None:
    airline = tariff.airline
    for move in (move for move in moves if move.changes_cabin):
        if move.cabin not in airline.cabins:
            return "unknown_cabin"
        if any(flight.has_left(tariff.now) for flight in move.booked.flights):
            return "cabin_after_departure"
        if not airline.changes.mixed_cabins and len({other.cabin for other in moves}) > 1:
            return "cabin_one_direction"
    return None if any(move.changes_anything for move in moves) else "no_change"


def _route_obstacle(tariff: Tariff, moves: list[JourneyMove], rows: Rows) -> str | None:
    trip, routes = tariff.trip, [move.flights for move in moves]
    if any(
        moves[leg].changes_airports and not (row and row.other_airports) for (_, leg), row in rows.items()
    ):
        return "route_differs"
    if _drops_flown(trip, [flight for route in routes for flight in route], tariff.now):
        return "segment_flown"
    return None if connect(tariff.airline, routes, trip.flights) else "bad_connection"


def _drops_flown(trip: Trip, flights: Sequence[Flight], now: datetime) -> bool:
    return any(flight.has_left(now) and flight.key not in keys_of(flights) for flight in trip.flights)


def _is_today(flight: Flight, now: datetime) -> bool:
    return flight.local_departure.date() == today_at(flight.origin, now)


def _free_legs(airline: Airline, trip: Trip, now: datetime) -> Troubles:
    return {trouble.leg: trouble for trouble in disruptions(airline, trip, now)} if airline.rights else {}
