"""Claims for bags that came late."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from airline.domain.airline import Airline
from airline.domain.airports import airport, today_at
from airline.domain.money import rounded
from airline.domain.records import ZERO, Bag, Flight, Trip
from airline.rules.decision import NEEDS_PERSON, Decision, refuse
from airline.rules.disruption import us_scope
from airline.rules.law import europe, montreal, us

ALL_BAGS = "bags"  # the event of an expense claim


def last_flown(trip: Trip, now: dt.datetime) -> Sequence[Flight]:
    """The leg that a missing bag was on."""
    legs = [trip.flights_of(leg) for leg in range(len(trip.legs))]
    return next((flights for flights in reversed(legs) if flights[0].has_left(now)), legs[0])


def under_montreal(airline: Airline, flights: Sequence[Flight]) -> bool:
    """Regulation (EC) 2027/97, Art. 1, extends it to an EU airline's flights within one member state."""
    if not airline.rights or us_scope(airline, flights) == "domestic":
        return False
    countries = {airport(code).country for flight in flights for code in (flight.origin, flight.destination)}
    return len(countries) > 1 or {*countries, airline.rights.carrier_country} <= europe.UNION


def limit_on(limits: Mapping[dt.date, Decimal], day: dt.date) -> Decimal | None:
    """`limits` are by the day that each came into force."""
    earlier = [since for since in limits if since <= day]
    return limits[max(earlier)] if earlier else None


def liability(airline: Airline, flights: Sequence[Flight]) -> Decision | None:
    """The cap on proven loss, per passenger: not a payout. XDR is the IMF's special drawing right."""
    if under_montreal(airline, flights):
        limits, currency, source = montreal.BAG_LIMITS, "XDR", montreal.LIABILITY
    elif us_scope(airline, flights):
        limits, currency, source = us.BAG_LIMITS, "USD", us.LIABILITY
    else:
        return None
    limit = limit_on(limits, flights[-1].date)
    return (
        Decision(allowed=True, rule="liability", amount=-limit, currency=currency, source=source)
        if limit
        else None
    )


def is_lost(airline: Airline, flights: Sequence[Flight], bag: Bag, now: dt.datetime) -> bool:
    due, today = (today_at(flights[-1].destination, moment) for moment in (flights[-1].lands, now))
    return (
        under_montreal(airline, flights)
        and bag.trace != "delivered"
        and not bag.found_at
        and montreal.is_lost(due, today)
    )


def complaint_deadline(
    airline: Airline, flights: Sequence[Flight], bags: Sequence[Bag], *, damage: bool
) -> dt.date | None:
    """None while a late bag is still away, or where no such deadline applies."""
    returns = [bag.returned_at for bag in bags if bag.returned_at]
    all_returned = bool(bags) and len(returns) == len(bags)
    has_started = damage or all_returned
    if not (has_started and under_montreal(airline, flights)):
        return None
    received = today_at(flights[-1].destination, max(returns, default=flights[-1].lands))
    return montreal.last_day_to_complain("damage" if damage else "delay", received)


def decide_bag_fee(airline: Airline, trip: Trip, bags: Sequence[Bag], now: dt.datetime) -> Decision:
    booking, flights = trip.booking, last_flown(trip, now)
    if paid := booking.payout("bag_fee", ALL_BAGS):
        return replace(refuse("already_paid"), amount=paid.amount)
    if not booking.paid_bags:
        return refuse("no_bag_fee")
    missing = [bag for bag in bags if bag.report and not bag.own_fault]
    fees = sum((entry.amount for entry in booking.ledger if entry.kind == "bags"), ZERO)
    listed = airline.in_currency(airline.baggage.fee, booking.currency)
    fee = rounded(fees / booking.paid_bags, booking.currency) if fees else listed
    scope = us_scope(airline, flights)
    if not (scope and fee) or any(bag.trace != "delayed" and not bag.returned_at for bag in missing):
        return refuse(NEEDS_PERSON)
    crossings = [f.arrives - f.departs for f in flights if us_scope(airline, [f]) == "international"]
    longest = max(crossings, default=dt.timedelta())
    late = sum(
        us.bag_fee_is_owed(
            scope, waited=(bag.returned_at or now) - flights[-1].lands, foreign_leg=longest, reported=True
        )
        for bag in missing
    )
    if not late:
        return refuse("bag_not_late_enough", us.BAG_FEE)
    amount = -fee * min(late, booking.paid_bags)
    return Decision(allowed=True, rule="bag_fee_refund", amount=amount, source=us.BAG_FEE, event=ALL_BAGS)


def decide_expenses(
    airline: Airline, trip: Trip, bags: Sequence[Bag], spent: tuple[Decimal, str], now: dt.datetime
) -> Decision:
    """One claim per booking, up to the airline's limit, for a bag whose trace shows it to be late."""
    flights, (amount, currency) = last_flown(trip, now), spent
    late = [
        bag
        for bag in bags
        if bag.report and (bag.trace == "delayed" or bag.returned_at) and not bag.own_fault
    ]
    if paid := trip.booking.payout("expenses", ALL_BAGS):
        return replace(refuse("already_paid"), amount=paid.amount, currency=paid.currency)
    deadline = complaint_deadline(airline, flights, late, damage=False)
    if deadline and today_at(flights[-1].destination, now) > deadline:
        return replace(refuse("claim_too_late", montreal.COMPLAINT), due=deadline)
    if not late or currency != airline.currency:
        return refuse(NEEDS_PERSON)
    if not 0 < amount <= airline.baggage.expense_limit:
        return refuse("over_expense_limit")
    return Decision(
        allowed=True, rule="bag_expenses", amount=ZERO - amount, currency=currency, event=ALL_BAGS
    )
