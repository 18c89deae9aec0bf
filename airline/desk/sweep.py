"""What falls due with time alone."""

import datetime as dt
from typing import NamedTuple

from airline.desk.desk import Desk
from airline.desk.disruptions.refunding import refund_due
from airline.desk.disruptions.told import note_reinstated
from airline.desk.guesses import drop_expired
from airline.desk.privacy import expire


class Swept(NamedTuple):
    settled: int
    unsettled: int
    erased: int  # turns
    refunded: int  # bookings
    referred: int  # to a person


def sweep(desk: Desk, retention_days: int | None) -> Swept:
    """Safe to run at any time, and from several workers at once."""
    now, were_open = desk.clock(), len(desk.store.unsettled())
    unsettled = desk.settle()
    fates = refund_due(desk)
    with desk.store.database.write() as connection:
        drop_expired(connection, now)
    erased = expire(desk.store, now - dt.timedelta(days=retention_days)) if retention_days else 0
    note_reinstated(desk.store.database, desk.reservations, now)
    return Swept(
        settled=max(were_open - unsettled, 0),
        unsettled=unsettled,
        erased=erased,
        refunded=fates["refunded"],
        referred=fates["person"] + fates["held"],
    )
