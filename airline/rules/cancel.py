"""May a booking, or part of it, be cancelled, and for how much?"""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal

from airline.domain.airline import Airline, Reason
from airline.domain.airports import today_at
from airline.domain.money import ZERO
from airline.domain.records import Trip
from airline.domain.tariff import Row
from airline.rules import party
from airline.rules.decision import NEEDS_PERSON, Decision, refuse
from airline.rules.disruption import Disruption, disruptions, us_scope
from airline.rules.law import us
from airline.rules.ledger import as_paid, listed_price, price_of
from airline.rules.part import Part, left_without, seats_freed
from airline.rules.tariff import Tariff, Ticket, distinct, reads, referral


def decide_cancel(
    airline: Airline,
    trip: Trip,
    *,
    tier: str,
    reason: Reason,
    now: datetime,
    legs: Collection[int] = (),
    places: Collection[int] = (),
) -> Decision:
    """All that is not flown, unless `legs` or `places` narrow it. For both at once, first `party.divide`."""
    tariff, everyone = Tariff(airline, trip, tier, now, reason), range(len(trip.party))
    by_leg = {leg: _unused(tariff, leg) for leg in legs or range(len(trip.legs))}
    unused = {leg: positions for leg, positions in by_leg.items() if positions}
    part = Part(trip, places or everyone, unused)
    troubles = [trouble for trouble in disruptions(airline, trip, now) if trouble.leg in unused]
    if rule := _obstacle(airline, part, now):
        # The law refunds the rest of a disrupted trip, even where the airline cancels only whole bookings.
        is_owed = rule == "already_flown" and any(trouble.refundable for trouble in troubles)
        return refuse(NEEDS_PERSON if is_owed else rule)
    rows = (tariff.row("cancel", ticket) for ticket in part.tickets)
    if referred := referral("cancel", rows, is_disrupted=bool(troubles)):
        return referred
    ground = _ground_for_refund(airline, trip, troubles, reason, now)
    decision = _in_full(airline, part, ground) if ground else _by_terms(tariff, part, troubles)
    if not decision.allowed:
        return decision
    return replace(decision, changes=left_without(airline, part, tier), seats=seats_freed(part, now))


def needs_split(
    airline: Airline, trip: Trip, places: Collection[int], legs: Collection[int], now: datetime
) -> bool:
    """Passengers who keep some of the flights need a booking of their own."""
    keeps_flights = trip.has_begun(now) or 0 < len(legs) < len(trip.legs)
    return airline.cancellation.in_part and keeps_flights and 0 < len(places) < len(trip.party)


def _unused(tariff: Tariff, leg: int) -> list[int]:
    """A flight that was missed counts only if a row provides for no-shows."""
    trip = tariff.trip
    missed = [n for n in trip.legs[leg] if trip.booking.segments[n].incident == "no_show"]
    row = tariff.row("cancel", (0, leg)) if missed else None
    if not (row and reads(row, "no_show")):
        missed = []
    return [n for n in trip.legs[leg] if n in missed or not trip.flights[n].has_left(tariff.now)]


def _obstacle(airline: Airline, part: Part, now: datetime) -> str | None:
    trip, in_part = part.trip, airline.cancellation.in_part
    staying = party.others(trip, part.places)
    if trip.booking.status == "cancelled":
        return "already_cancelled"
    if not part.flights:
        return "already_flown"
    if not (in_part or part.is_whole):  # this airline cancels only whole bookings
        if trip.has_begun(now):
            return "already_flown"
        return "some_passengers" if staying else "one_direction"
    if staying and not part.has_every_flight:
        return NEEDS_PERSON
    return "needs_adult" if staying and not party.may_travel(airline, trip, staying) else None


def _in_full(airline: Airline, part: Part, ground: Decision) -> Decision:
    """With the whole booking, fees for changes come back too, but not what was given up before."""
    booking, months = part.trip.booking, airline.cancellation.credit_months
    fees = sum((entry.fee for entry in booking.payments if entry.kind not in ("cancel", "extras")), ZERO)
    back = min(part.value + fees, max(booking.paid, ZERO)) if part.is_whole else part.value
    return replace(
        ground,
        amount=ZERO - back,
        taxes=ZERO - as_paid(part.trip, part.taxes(part.tickets)),
        forms=("refund", "credit") if months else ("refund",),
        credit_months=max(months, ground.credit_months or 0) if months else None,
    )


def _by_terms(tariff: Tariff, part: Part, troubles: list[Disruption]) -> Decision:
    rows = {ticket: row for ticket in part.tickets if (row := tariff.row("cancel", ticket))}
    if len(rows) < len(part.tickets):
        return refuse("unknown_fare")
    # A ticket that cost nothing has no say in what the others get.
    deciding = [row for ticket, row in rows.items() if part.fares([ticket])] or list(rows.values())
    outcomes, fee = {row.cancel for row in deciding}, tariff.fee("cancel", rows)
    if part.is_under_way or (troubles and outcomes != {"refund"}):
        return refuse(NEEDS_PERSON)  # a refund may be owed, by how late the customer would arrive
    if "never" in outcomes:
        never = distinct(row for row in rows.values() if row.cancel == "never")
        return replace(refuse("not_cancellable"), rows=never)
    if fee is None or ("credit" in outcomes and len(outcomes) > 1):
        return refuse(NEEDS_PERSON)

    decision = _refund(tariff.airline, part, rows, fee)
    months = tariff.airline.cancellation.credit_months
    decision = replace(decision, rows=distinct(deciding), credit_months=months)
    if "credit" in outcomes:
        return replace(decision, rule="credit_fare", forms=("credit",))
    return replace(decision, forms=("refund", "credit") if months and outcomes == {"refund"} else ("refund",))


def _refund(airline: Airline, part: Part, rows: dict[Ticket, Row], fee: Decimal) -> Decision:
    """What the part is worth, less what never comes back and the fee."""
    trip, taxes_only = part.trip, [ticket for ticket, row in rows.items() if row.cancel == "taxes"]
    refundable = {name for name, kind in airline.extras.items() if kind.refundable}
    lost_extras = price_of(extra for extra in part.extras if extra.kind not in refundable)
    kept = as_paid(trip, part.fares(taxes_only) - part.taxes(taxes_only) + lost_extras)
    if taxes_only and part.is_whole:
        kept += max(part.value - listed_price(trip), ZERO)  # bags and insurance
    # A fee comes out of the fare, or of the taxes where they are all that comes back.
    safe = as_paid(trip, part.taxes([ticket for ticket in rows if ticket not in taxes_only]))
    fee = min(fee, max(part.value - kept - safe, ZERO))
    back = part.value - kept - fee
    return Decision(
        allowed=True,
        rule="taxes_only" if taxes_only else "refundable_fare",
        amount=ZERO - back,
        fee=fee,
        taxes=ZERO - min(as_paid(trip, part.taxes(part.tickets)), back),
        kept=kept,
    )


def _ground_for_refund(
    airline: Airline, trip: Trip, troubles: list[Disruption], reason: Reason, now: datetime
) -> Decision | None:
    """What returns everything paid, whatever the fare."""
    booking, terms = trip.booking, airline.cancellation
    if trouble := next((trouble for trouble in troubles if trouble.refundable), None):
        return Decision(
            allowed=True,
            rule=trouble.rule,
            source=trouble.source,
            due=trouble.refund_due(today_at(booking.origin, now)),
            credit_months=us.VOUCHER_MONTHS if trouble.under_us_law else None,
        )
    if any(segment.incident == "no_show" for segment in booking.segments):
        return None
    departs, is_unused = booking.first_departure or trip.flights[0].departs, not trip.has_begun(now)
    must_allow = airline.rights and not airline.rights.holds_fares and us_scope(airline, trip.flights)
    if is_unused and must_allow and us.in_grace_period(booking.booked_at, departs, now):
        return Decision(allowed=True, rule="grace_period", source=us.GRACE)
    notice, age = departs - booking.booked_at, now - booking.booked_at
    has_notice = not terms.grace_notice_days or notice >= timedelta(days=terms.grace_notice_days)
    if is_unused and terms.grace_hours and has_notice and age <= timedelta(hours=terms.grace_hours):
        return Decision(allowed=True, rule="grace_period")
    if booking.insured and reason in terms.insured_reasons:
        return Decision(allowed=True, rule="insured_reason")
    return None


def reasons_that_gain(airline: Airline, trip: Trip) -> tuple[Reason, ...]:
    """Those worth asking about. A bereavement is never suggested: it counts when the customer tells of it."""
    if any(row.cancel and reads(row, "reason") for row in airline.conditions):
        return ("change_of_plan", "health", "weather")
    return airline.cancellation.insured_reasons if trip.booking.insured else ()


def reason_matters(
    airline: Airline, trip: Trip, *, tier: str, now: datetime, **part: Collection[int]
) -> bool:
    """Whether the customer's reason could alter the decision, so that it is worth asking for."""
    reasons = reasons_that_gain(airline, trip)
    decisions = (
        decide_cancel(airline, trip, tier=tier, reason=reason, now=now, **part)
        for reason in ("other", *reasons)
    )
    return bool(reasons) and len({(one.allowed, one.amount, one.forms) for one in decisions}) > 1
