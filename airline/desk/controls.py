"""The operator's controls. They are in the database, so every worker has them at its next turn."""

import datetime as dt
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from babel.numbers import is_currency
from loguru import logger
from sqlalchemy import bindparam, null, select, union_all, update

from airline.desk.payouts import day_of
from airline.domain.airline import Airline, PayoutLimits
from airline.domain.errors import DeskError, NotFound
from airline.domain.money import ZERO, Amount
from airline.domain.records import Record
from airline.project import Project
from airline.rules.controls import ALL, EVERYONE, Controls, Limit, Standing, Switch
from airline.storage import Database, Prepared
from airline.storage.tables import controls, payouts

ACTIONS = (
    *("cancel", "change", "sale", "correction", "seat", "assistance", "bags", "extras"),
    *("delivery", "expenses", "bag_fee", "compensation", "goodwill", "voucher"),
)
_STANDING = Prepared(
    union_all(
        select(null(), payouts.c.customer, payouts.c.currency, payouts.c.thousandths).where(
            payouts.c.day == bindparam("day"), payouts.c.customer.in_([EVERYONE, bindparam("customer")])
        ),
        select(controls.c.record, null(), null(), null()),
    )
)


class Mode(Record):
    paused: bool
    supervised: bool


class Budget(PayoutLimits):
    paid_today: Amount


class Status(Record):
    actions: dict[str, Mode]
    limits: dict[str, Budget]  # by currency
    changed_by: str | None
    changed_at: dt.datetime | None


def standing(database: Database, now: dt.datetime, customer: str | None = None) -> Standing:
    """In one query, of a few rows by their keys."""
    rows = database.fetch(_STANDING, {"day": day_of(now), "customer": customer or EVERYONE})
    return Standing(
        controls=Controls.model_validate_json(next((row[0] for row in rows if row[0]), "{}")),
        paid={(who, currency): Decimal(paid) / 1000 for record, who, currency, paid in rows if not record},
    )


def actions_of(project: Project) -> list[str]:
    """A project's own job words each of its actions with a reply named `offer_<action>`."""
    own = [
        reply.removeprefix("offer_")
        for routine in project.routines.values()
        if not (routine.file.job or "").startswith("airline.")
        for reply in project.templates.originals(routine.name)
        if reply.startswith("offer_")
    ]
    return list(dict.fromkeys([*ACTIONS, *own]))


@dataclass
class Operator:
    database: Database
    project: Project
    airline: Airline
    now: dt.datetime
    name: str

    def status(self) -> Status:
        today = standing(self.database, self.now)
        current = today.controls
        currencies = [self.airline.currency, *current.limits_for(self.airline), *(c for _, c in today.paid)]
        return Status(
            actions={
                name: Mode(paused=current.is_on("paused", name), supervised=current.is_on("supervised", name))
                for name in actions_of(self.project)
            },
            limits={
                currency: Budget(
                    **dict(current.limits_in(self.airline, currency)),
                    paid_today=today.paid.get((EVERYONE, currency), ZERO),
                )
                for currency in currencies
            },
            changed_by=current.changed_by,
            changed_at=current.changed_at,
        )

    def switch(self, action: str, switches: Mapping[Switch, bool]) -> Status:
        """`all` overrides what was set for single actions."""
        if action not in (known := [*actions_of(self.project), ALL]):
            raise NotFound(f"No action {action[:64]!r}: give one of {', '.join(known)}")
        return self._change(
            lambda old: {
                switch: ({} if action == ALL else getattr(old, switch)) | {action: is_on}
                for switch, is_on in switches.items()
            }
        )

    def limit(self, currency: str, limits: Mapping[Limit, Decimal | None]) -> Status:
        """Each limit that is named replaces the one in the airline's file. None lifts a limit."""
        if not limits:
            raise DeskError("Give a limit per write, per customer or per day")
        currency = _known(currency)
        return self._change(
            lambda old: {"limits": old.limits | {currency: {**old.limits.get(currency, {}), **limits}}}
        )

    def reset_limits(self, currency: str) -> Status:
        """Back to those of the airline's file."""
        currency = _known(currency)
        return self._change(
            lambda old: {"limits": {c: row for c, row in old.limits.items() if c != currency}}
        )

    def _change(self, changes: Callable[[Controls], Mapping[str, Any]]) -> Status:
        with self.database.write() as connection:
            connection.execute(self.database.insert_if_new(controls).values(id=1, record="{}"))
            record = connection.execute(select(controls.c.record).with_for_update()).scalar_one()
            old = Controls.model_validate_json(record)
            signed = {"changed_by": self.name, "changed_at": self.now}
            record = Controls.model_validate({**dict(old), **changes(old), **signed}).model_dump_json()
            connection.execute(update(controls), {"record": record})
        logger.info("The controls are now {}", record)
        return self.status()


def _known(currency: str) -> str:
    if not is_currency(currency.upper()):
        raise DeskError(f"{currency[:16]!r} is not a currency; give a code such as USD")
    return currency.upper()
