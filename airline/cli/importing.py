"""`import`."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from airline.cli.disruption import tell
from airline.desk.disruptions.told import note_reinstated
from airline.domain.errors import DeskError
from airline.domain.records import Flight, FlightKey, Record
from airline.imports.csv_export import CsvExport, csv_files
from airline.imports.inspection import find_blemishes
from airline.imports.tau import read_tau
from airline.imports.updates import updated
from airline.language.text import clean, without_controls
from airline.loading import load_project
from airline.reservations.sql import SqlReservations
from airline.rules.disruption import is_moved
from airline.settings import Settings
from airline.wiring import demo_of, open_database, open_records


def import_records(options: dict[str, Any], source: str, *, update: bool = False) -> None:
    settings, path = Settings.read(**options), Path(source)
    if settings.reservations:
        raise DeskError(
            "With --reservations the records stay in your own system, so there is nothing to import"
        )
    if not settings.db:
        raise DeskError("Say where to import to, as in --db sqlite:///airline.db")
    files = csv_files(path) if source != "demo" and path.exists() else {}
    if not (source == "demo" or files or any(path.glob("*.json"))):
        raise DeskError(
            f"{source} is neither 'demo' nor a folder of τ-bench JSON files, and has no customers.csv, flights.csv, "
            "bookings.csv or bags.csv"
        )
    if update and not files:
        raise DeskError("--update is for CSV exports")
    airline, whole = load_project(settings).airline(settings.airline), list[Record]()
    if not files:
        whole = list(demo_of(settings).records(settings.clock())) if source == "demo" else read_tau(path)
    blemishes, counts, console = find_blemishes(whole), Counter[str](), Console(stderr=True)
    moved = set[FlightKey]()
    target = SqlReservations(open_database(settings))
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        reading = progress.add_task(
            "Reading", total=sum(file.stat().st_size for file in files.values()), visible=bool(files)
        )
        export = CsvExport(
            files, target, airline, settings.clock().date(), _warn, partial(progress.advance, reading)
        )
        records = progress.track(export.records() if files else whole, description="Importing")
        added, changed = target.load(_counted(records, counts, moved), updated if update else None)
    kinds = ("customer", "flight", "booking", "bag")
    print(f"Read {', '.join(_so_many(counts[kind], kind) for kind in kinds)}.")
    same = counts.total() - added - changed
    news = f" and updated {changed:,}" if update else ""
    were, are = ("was", "is") if same == 1 else ("were", "are")
    print(f"Added {_so_many(added, 'record')}{news}; {same:,} {were} there already and {are} unchanged.")
    if same and not update and files.keys() - {"customers"}:
        print("To record delays, cancellations, traces and incidents on those, add --update.")
    for blemish, codes in blemishes.items():
        print(clean(f"Kept as they are, {len(codes)} bookings ({blemish}): {' '.join(codes[:100])}"))
    if update:
        note_reinstated(target.database, target, settings.clock())
        # Not only what this import changed, so that running it again makes up for one that was cut short.
        ahead = [f for f in target.flights(moved) if is_moved(f) and f.lands > settings.clock()]
        if ahead:
            tell(open_records(**options), ahead)


def _warn(problem: str) -> None:
    print(without_controls(problem), file=sys.stderr)


def _so_many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _counted(records: Iterable[Record], counts: Counter[str], moved: set[FlightKey]) -> Iterator[Record]:
    for record in records:
        counts[type(record).__name__.lower()] += 1
        if isinstance(record, Flight) and is_moved(record):
            moved.add(record.key)
        yield record
