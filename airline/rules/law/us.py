"""United States: flights to, from and within it."""

import datetime as dt
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from airline.domain.airports import airport

HOUR = dt.timedelta(hours=1)
COUNTRIES = {"US", "PR", "VI", "GU", "AS", "MP"}
GRACE, REFUND, BAG_FEE, LIABILITY = "14 CFR 259.5(b)(4)", "14 CFR 260.6", "14 CFR 260.5", "14 CFR 254.4"
VOUCHER_MONTHS = 60  # 49 USC 42305(c), for a voucher in place of a refund
BAG_LIMITS = {dt.date(2021, 2, 26): Decimal(3800), dt.date(2025, 1, 22): Decimal(4700)}  # from each date
OVERSALE = "14 CFR 250.5"
OVERSALE_CAPS = {dt.date(2025, 1, 22): Decimal(1075)}  # on 200% of the fare; that on 400% is twice as high
STOPOVER = 4 * HOUR  # a longer stop may end the part of the trip whose fare counts

Scope = Literal["domestic", "international"]


def scope(airports: Iterable[str]) -> Scope | None:
    inside = [airport(code).country in COUNTRIES for code in airports]
    if not any(inside):
        return None
    return "domestic" if all(inside) else "international"


def in_grace_period(booked_at: dt.datetime, departs: dt.datetime, now: dt.datetime) -> bool:
    return departs - booked_at >= 168 * HOUR and now - booked_at <= 24 * HOUR


def is_significant(kind: Scope, *, leaves_earlier: dt.timedelta, arrives_later: dt.timedelta) -> bool:
    """Leaving later does not count."""
    hours = 3 if kind == "domestic" else 6
    return max(leaves_earlier, arrives_later) >= hours * HOUR


def for_denied_boarding(kind: Scope, fare: Decimal, late: dt.timedelta, cap: Decimal) -> Decimal:
    """For one passenger, whose `fare` is one way with its taxes."""
    if late <= HOUR:
        return Decimal(0)
    long_delay = (2 if kind == "domestic" else 4) * HOUR
    return min(2 * fare, cap) if late < long_delay else min(4 * fare, 2 * cap)


def refund_due(triggered: dt.date, *, credit_card: bool) -> dt.date:
    if not credit_card:
        return triggered + dt.timedelta(days=20)
    from holidays.countries.united_states import US

    holidays = US(categories="government")  # type: ignore[no-untyped-call]
    # A closure by executive order, as on some Christmas Eves, is no statutory holiday.
    holidays.special_government_holidays = {}
    return holidays.get_nth_working_day(triggered, 7)


def automatic_refund(departure: dt.date, today: dt.date, *, voucher_accepted: bool) -> bool:
    """Silence is never consent to a voucher."""
    return not voucher_accepted and today >= departure


def bag_fee_is_owed(kind: Scope, *, waited: dt.timedelta, foreign_leg: dt.timedelta, reported: bool) -> bool:
    """`foreign_leg` is the length of the nonstop flight between the US and abroad."""
    hours_abroad = 15 if foreign_leg <= 12 * HOUR else 30
    hours = 12 if kind == "domestic" else hours_abroad
    return reported and waited > hours * HOUR
