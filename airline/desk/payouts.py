"""Running totals of what the desk pays out by itself, by day, customer and currency."""

import datetime as dt
from decimal import Decimal

from sqlalchemy import Connection, Date, bindparam, text

from airline.dialogue.state import Offer
from airline.domain.airline import PayoutLimits
from airline.rules.controls import EVERYONE, passed
from airline.storage import Prepared

_ADD = Prepared(
    text(
        "INSERT INTO payouts (day, customer, currency, thousandths) VALUES (:day, :customer, :currency, :more)"
        " ON CONFLICT (day, customer, currency) DO UPDATE SET thousandths = payouts.thousandths + :more"
        " RETURNING thousandths"
    ).bindparams(bindparam("day", type_=Date))
)


class OverLimit(Exception):
    """Its argument names the limit."""


def day_of(now: dt.datetime) -> dt.date:
    return now.astimezone(dt.UTC).date()


def count(connection: Connection, offer: Offer, limits: PayoutLimits) -> None:
    """Adding locks the totals until the transaction ends, so two commits cannot both take the last of a limit."""
    if not offer.counted_on:
        return
    payout = -offer.amount
    customers_total, desks_total = _add(connection, offer, payout)
    if limit := passed(limits, payout, customers_total, desks_total):
        raise OverLimit(limit)


def give_back(connection: Connection, offer: Offer) -> None:
    if offer.counted_on:
        _add(connection, offer, offer.amount)


def _add(connection: Connection, offer: Offer, amount: Decimal) -> tuple[Decimal, Decimal]:
    """The customer's new total, and everyone's."""

    def add(customer: str) -> Decimal:
        row = {"day": offer.counted_on, "customer": customer, "currency": offer.terms.currency}
        [(total,)] = _ADD.run(connection, row | {"more": int(amount * 1000)}).rows
        return Decimal(total) / 1000

    everyone = add(EVERYONE)  # always first, so that no two transactions wait for each other
    return add(offer.customer), everyone
