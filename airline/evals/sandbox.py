"""A desk on its own copy of some data, so that no case sees another's writes."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import replace

from airline.desk import Desk
from airline.desk.store import Store
from airline.domain.records import Record
from airline.reservations.sql import SqlReservations
from airline.storage import Database


class Sandbox:
    def __init__(self, records: Iterable[Record], now: dt.datetime) -> None:
        self.now, self._original = now, Database("sqlite://")
        SqlReservations(self._original).load(records)

    def copy_for(self, desk: Desk) -> Desk:
        database = self._original.copy()
        return replace(
            desk, reservations=SqlReservations(database), store=Store(database), clock=lambda: self.now
        )
