"""May a booking be cancelled, and for how much?"""

from datetime import datetime, timedelta
from decimal import Decimal

from airline.domain.airline import Airline, Reason
from airline.domain.records import ZERO, Booking, Entry, Form, Trip
from airline.domain.writes import Seats
from airline.rules.decision import Decision, refuse


def decide_cancel(airline: Airline, trip: Trip, *, tier: str, reason: Reason, now: datetime) -> Decision:
    booking, fare = trip.booking, airline.fare_of(trip.booking)
    if booking.status == "cancelled":
        return refuse("already_cancelled")
    if trip.has_begun(now):
        return refuse("already_flown")
    party = len(booking.passengers)
    seats = tuple(Seats(flight=flight.key, cabin=booking.cabin, count=-party) for flight in trip.flights)
    if ground := _ground_for_refund(airline, trip, reason, now):
        return Decision(
            allowed=True,
            rule=ground,
            amount=ZERO - max(booking.paid, ZERO),
            forms=("refund", "credit") if airline.cancellation.credit_months else ("refund",),
            seats=seats,
        )
    if fare is None:
        return refuse("unknown_fare")
    if fare.cancel == "never":
        return refuse("not_cancellable")
    value = max(booking.paid - sum(entry.fee for entry in booking.ledger), ZERO)
    fee = ZERO if airline.waives_fees(tier) else min(fare.cancel_fee * party, value)
    refundable = fare.cancel == "refund"
    return Decision(
        allowed=True,
        rule="refundable_fare" if refundable else "credit_fare",
        amount=fee - value,
        fee=fee,
        forms=("refund", "credit") if refundable and airline.cancellation.credit_months else (fare.cancel,),
        seats=seats,
    )


def _ground_for_refund(airline: Airline, trip: Trip, reason: Reason, now: datetime) -> str | None:
    """What returns everything paid, whatever the fare."""
    booking, terms = trip.booking, airline.cancellation
    if any(flight.status == "cancelled" for flight in trip.flights):
        return "airline_cancelled"
    notice = trip.flights[0].departs - booking.booked_at
    enough_notice = not terms.grace_notice_days or notice >= timedelta(days=terms.grace_notice_days)
    if terms.grace_hours and enough_notice and now - booking.booked_at <= timedelta(hours=terms.grace_hours):
        return "grace_period"
    if booking.insured and reason in terms.insured_reasons:
        return "insured_reason"
    return None


def reason_matters(airline: Airline, trip: Trip, *, tier: str, now: datetime) -> bool:
    reasons: tuple[Reason, ...] = ("other", *airline.cancellation.insured_reasons)
    decisions = (decide_cancel(airline, trip, tier=tier, reason=reason, now=now) for reason in reasons)
    return len({(decision.allowed, decision.amount, decision.forms) for decision in decisions}) > 1


def refund_entries(booking: Booking, total: Decimal) -> tuple[Entry, ...]:
    """Split a refund over the methods that paid, none getting more than it is out of pocket."""
    paid: dict[tuple[str, Form], Decimal] = {}
    for entry in booking.ledger:
        paid[entry.method, entry.form] = paid.get((entry.method, entry.form), ZERO) + entry.amount
    entries = []
    for (method, form), net in paid.items():
        if (share := min(net, total)) > 0:
            entries.append(Entry(kind="cancel", amount=-share, form=form, method=method))
            total -= share
    return tuple(entries)
