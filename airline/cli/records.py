"""`show` and `staff`."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from typing import Any

from airline.cli.console import print_json
from airline.desk.roster import Role, Roster
from airline.desk.staff import release_orphans
from airline.desk.store import Store
from airline.domain.errors import DeskError, NotFound, Unsupported
from airline.domain.money import minor_unit
from airline.domain.records import Trip
from airline.language.text import clean, without_controls
from airline.reservations import with_flights
from airline.settings import Settings
from airline.wiring import open_database, open_records, open_reservations


def show_bookings(options: dict[str, Any], codes: list[str], *, as_json: bool) -> bool:
    """False if any is unknown."""
    reservations, all_known = open_reservations(Settings.read(**options)), True
    for code in codes:
        booking = reservations.booking(clean(code).upper())
        if booking is None:
            all_known = False
            if as_json:
                print_json({"code": code, "error": f"Unknown booking {code}"})
            else:
                print(f"Unknown booking {clean(code)}", file=sys.stderr)
        elif as_json:
            bags = []
            with suppress(Unsupported):
                bags = [bag.model_dump(mode="json") for bag in reservations.bags(booking.code)]
            print_json(booking.model_dump(mode="json") | {"checked_bags": bags})
        else:
            print(without_controls("\n  ".join(_described(*with_flights(reservations, [booking])))))
    return all_known


def _described(trip: Trip) -> Iterator[str]:
    booking = trip.booking

    def money(amount: Decimal, currency: str | None = None) -> str:
        currency = currency or booking.currency
        whole = amount.quantize(minor_unit(currency))
        return f"{whole if whole == amount else amount} {currency}"

    channel = "" if booking.channel == "direct" else f"  sold by {booking.channel}"
    yield f"{booking.code}  {booking.status}  {booking.cabin}  {booking.origin}-{booking.destination}{channel}"
    for person, kind in zip(booking.passengers, trip.party, strict=True):
        yield f"passenger {person.name}  {kind}"
    for place, journey in enumerate(trip.journeys, 1):
        yield f"journey {place}  {'-'.join(journey.ends)}  {journey.cabin}  fare {journey.fare}"
        for segment in journey.segments:
            taxes = f" with {money(segment.taxes)} of taxes" if segment.taxes else ""
            notes = [money(segment.price) + taxes]
            notes += [f"{kind} {money(paid.price)}" for kind, paid in segment.young.items()]
            if segment.incident:
                notes.append(segment.incident)
            yield f"  flight {segment.flight} on {segment.date}  {', '.join(notes)}"
        for extra in booking.extras:
            if extra.journey == journey.number:
                yield f"  extra {extra.kind} for {booking.passengers[extra.passenger].name}  {money(extra.price)}"
    for entry in booking.ledger:
        yield f"{entry.kind:<13}{money(entry.amount, entry.currency):>14}  {entry.form} {entry.method}"


def show_waiting_cases(options: dict[str, Any], *, as_json: bool) -> None:
    store = Store(open_database(Settings.read(**options)))
    for case in store.cases():
        added = [turn.text for turn in store.transcript(case.conversation, after=case.first_turn)]
        if as_json:
            print_json(case.model_dump(mode="json") | {"added": added})
        else:
            heading = f"{case.id}  {case.topic}  {case.reason}  conversation {case.conversation}"
            lines = [heading, *case.summary.splitlines(), *(f'Added: "{text}"' for text in added)]
            print(clean("\n  ".join(lines)))


def show_turns(options: dict[str, Any], conversation: str, *, as_json: bool) -> None:
    store = Store(open_database(Settings.read(**options)))
    if store.load(clean(conversation)) is None:
        raise NotFound(f"Unknown conversation {clean(conversation)}")
    for turn in store.transcript(clean(conversation)):
        if as_json:
            print_json(turn.model_dump(mode="json"))
            continue
        lines = [f"#{turn.number}  {turn.at:%Y-%m-%d %H:%M:%S %z}  policy {turn.policy}"]
        if not turn.staff:
            lines.append(f"Customer: {turn.text}")
        for event in turn.events:
            details = " ".join(f"{name}={value}" for name, value in event.items() if value and name != "kind")
            lines.append(f"· {event['kind']} {details}")
        lines.append(f"{turn.staff or turn.reply.agent}: {turn.reply.reply}")
        print(without_controls("\n  ".join(line.replace("\n", "\n    ") for line in lines)))


def _roster(options: dict[str, Any]) -> Roster:
    if (settings := Settings.read(**options)).is_demo:
        raise DeskError("Say where the staff are kept, as in --db sqlite:///airline.db")
    return Roster(open_database(settings))


def add_staff(options: dict[str, Any], name: str, role: Role, *, as_json: bool) -> None:
    key = _roster(options).add(name, role)
    if as_json:
        print_json({"name": clean(name), "role": role, "key": key})
    else:
        print(f"Added {clean(name)} as {role}. Their key is shown only this once:", file=sys.stderr)
        print(key)


def list_staff(options: dict[str, Any], *, as_json: bool) -> None:
    members = _roster(options).members()
    for member in members:
        if as_json:
            print_json(member.model_dump())
        else:
            print(f"{member.role:<12}{member.name}")
    if not members:
        print("Nobody yet. Add someone with `airline staff add NAME`.", file=sys.stderr)


def remove_staff(options: dict[str, Any], name: str) -> None:
    _roster(options).remove(name)
    release_orphans(open_records(**options))
    print(f"Removed {clean(name)}. Any cases of theirs are back in the queue.")
