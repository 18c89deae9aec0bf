"""`disruption`."""

from collections.abc import Collection
from typing import Any

from loguru import logger

from airline.cli.console import print_json
from airline.desk import Desk
from airline.desk.disruptions.announcing import announce
from airline.desk.disruptions.events import Event, record
from airline.domain.errors import DeskError
from airline.domain.records import Flight
from airline.settings import Settings
from airline.wiring import open_records


def disrupt(options: dict[str, Any], given: dict[str, Any], *, as_json: bool) -> None:
    event = Event.model_validate(given)
    if Settings.read(**options).is_demo:
        raise DeskError("Say where the bookings are, as in --db sqlite:///airline.db")
    desk = open_records(**options)
    tell(desk, record(desk, event), as_json=as_json)


def tell(desk: Desk, flights: Collection[Flight], *, as_json: bool = False) -> None:
    count = 0
    for told in announce(desk, flights):
        count += 1
        if as_json:
            print_json(told._asdict())
    if not as_json:
        print(f"Disrupted flights: {len(flights):,}. Bookings newly told: {count:,}.")
    if count and not desk.store.outbox.channels:
        logger.warning("Neither AIRLINE_SMTP_URL nor AIRLINE_WEBHOOK_URL is set, so no notice goes out")
    elif count and not (desk.links and desk.links.base):
        logger.warning("Without AIRLINE_PUBLIC_URL and AIRLINE_API_KEY, the notices have no link")
