"""`export`, `forget` and `sweep`."""

import json
from typing import Any

from airline.cli.console import print_json
from airline.desk import Desk
from airline.desk.export import export
from airline.desk.privacy import forget
from airline.desk.sweep import sweep
from airline.domain.errors import DeskError, NotFound
from airline.language.text import without_controls
from airline.settings import Settings
from airline.wiring import open_records


def export_customer(options: dict[str, Any], customer: str) -> None:
    held = export(open_records(**options), without_controls(customer).strip())
    print(without_controls(json.dumps(held, indent=2, ensure_ascii=False)))


def forget_customer(options: dict[str, Any], customer: str, *, compact: bool = True) -> None:
    desk, customer = _stored(options), without_controls(customer).strip()
    count = forget(desk, customer, compact=compact)
    if not count and desk.reservations.customer(customer) is None:
        raise NotFound(f"Unknown customer {customer}")
    print(
        f"Erased {_counted(count, 'conversation')} of {customer}. Their profile, bookings and ledgers are kept."
    )


def sweep_now(options: dict[str, Any], *, compact: bool, as_json: bool) -> None:
    desk, days = _stored(options), Settings.read(**options).retention_days
    swept = sweep(desk, days)
    if swept.erased:
        desk.store.database.scrub(compact=compact)
    if as_json:
        print_json(swept._asdict())
        return
    print(f"Settled {_counted(swept.settled, 'write')}; {swept.unsettled} still open.")
    if swept.refunded or swept.referred:
        print(
            f"Refunded {_counted(swept.refunded, 'booking')} after a disruption; {swept.referred} went to a person."
        )
    if days:
        print(f"Erased the text of {_counted(swept.erased, 'turn')} older than {_counted(days, 'day')}.")
    else:
        print("Erased nothing: no retention period is set (AIRLINE_RETENTION_DAYS).")


def _stored(options: dict[str, Any]) -> Desk:
    if Settings.read(**options).is_demo:
        raise DeskError("Say where the conversations are, as in --db sqlite:///airline.db")
    return open_records(**options)


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"
