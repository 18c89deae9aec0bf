"""Read CSV exports as a stream of records. What must be remembered goes to a scratch file, so memory stays flat."""

import datetime as dt
import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from difflib import get_close_matches
from functools import lru_cache, partial
from itertools import groupby
from pathlib import Path

from pydantic import ValidationError

from airline.domain.airline import Airline
from airline.domain.errors import DeskError, explain
from airline.domain.records import Bag, BookedJourney, Booking, Customer, Flight, FlightKey, Record
from airline.imports import csv_bookings, csv_rows
from airline.imports.sheet import Sheet, SheetRow
from airline.reservations import Lookup


def csv_files(source: Path) -> dict[str, Path]:
    """By kind, in the order in which they refer to each other. `source` is a folder or one file."""
    paths = sorted(source.iterdir()) if source.is_dir() else [source]
    files: dict[str, Path] = {}
    for kind in csv_rows.COLUMNS:
        named = [p for p in paths if p.suffix.lower() in (".csv", ".tsv") and p.stem.lower().startswith(kind)]
        if len(named) > 1:
            raise DeskError(f"Both {named[0]} and {named[1]} hold {kind}; import them one at a time")
        if named:
            files[kind] = named[0]
    return files


class CsvExport:
    def __init__(
        self,
        files: dict[str, Path],
        stored: Lookup,
        airline: Airline,
        today: dt.date,
        report: Callable[[str], None],
        advance: Callable[[int], None],
    ) -> None:
        """A row may refer to a `stored` record. `report` hears of each bad row, unused column and guess."""
        self._airline, self._today, self._lacking = airline, today, set[str]()
        self._stored, self._report, self._bad = stored, report, 0
        self._sheets = {
            kind: Sheet(path, csv_rows.COLUMNS[kind][0].split(), advance) for kind, path in files.items()
        }
        self._flight = lru_cache(maxsize=20_000)(self._find_flight)

    def records(self) -> Iterator[Record]:
        """Raises at the end if any row was bad, so that whoever stores them can roll back."""
        with closing(sqlite3.connect("")) as self._scratch:
            self._scratch.execute(
                "CREATE TABLE seen (kind, key, line, record, PRIMARY KEY (kind, key)) WITHOUT ROWID"
            )
            self._scratch.execute("CREATE TABLE legs (code, line, cells)")
            for kind, sheet in self._sheets.items():
                self._check_columns(kind, sheet)
                groups = self._by_booking(sheet) if kind == "bookings" else ([row] for row in sheet.rows())
                for rows in groups:
                    if record := self._checked(rows, partial(self._record, kind, rows)):
                        yield record
        if self._bad:
            raise DeskError(f"{self._bad:,} bad {'row' if self._bad == 1 else 'rows'}; nothing was imported")

    def _check_columns(self, kind: str, sheet: Sheet) -> None:
        known, airline = " ".join(csv_rows.COLUMNS[kind]).split(), self._airline
        for column in sheet.columns:
            fare = csv_rows.FARE_COLUMN.fullmatch(column) if kind == "flights" else None
            if fare and f"{fare[1]}_price" in sheet.columns:
                if fare[1] not in airline.cabins:
                    self._report(f"{sheet.path}: the column {column} is for no cabin of {airline.name}")
            elif column and column not in known:
                like = get_close_matches(column, set(known) - set(sheet.columns), 1)
                hint = f"; is it {like[0]}?" if like else ""
                self._report(f"{sheet.path}: the column {column} is not used{hint}")
        if kind == "bookings" and "currency" not in sheet.columns:
            self._report(
                f"{sheet.path}: no currency column, so sums are in {airline.currency} ({airline.name})"
            )

    def _check_names(self, rows: list[SheetRow], booking: Booking) -> None:
        """Only a warning, and once for each, since the airline's file may be written after the import."""
        airline, lacking = self._airline, set[str]()
        for segment in booking.segments:
            cabin, fare = segment.cabin or booking.cabin, segment.fare or booking.fare
            if cabin not in airline.cabins:
                lacking.add(f"cabin {cabin}")
            if not airline.fare_of(BookedJourney(0, (), (), cabin, fare)):
                lacking.add(f"fare {fare}")
        for name in sorted(lacking - self._lacking):
            self._tell(rows, f"{airline.name} has no {name}")
        self._lacking |= lacking

    def _tell(self, rows: list[SheetRow], problem: object) -> None:
        self._report(f"{rows[0].sheet.path}:{','.join(str(row.line) for row in rows)}: {problem}")

    def _checked(self, rows: list[SheetRow], read: Callable[[], Record]) -> Record | None:
        try:
            for row in rows:
                row.check_width()
            return read()
        except ValueError as error:
            self._bad += len(rows)
            self._tell(rows, explain(error) if isinstance(error, ValidationError) else error)
            return None

    def _by_booking(self, sheet: Sheet) -> Iterator[list[SheetRow]]:
        position = sheet.positions["code"]
        staged = (
            ("".join(row.cells[position : position + 1]).upper(), row.line, json.dumps(row.cells))
            for row in sheet.rows()
        )
        self._scratch.executemany("INSERT INTO legs VALUES (?, ?, ?)", staged)
        ordered = self._scratch.execute("SELECT * FROM legs ORDER BY code, line")
        for _, legs in groupby(ordered, key=lambda leg: leg[0] or leg[1]):  # a row with no code stands alone
            yield [SheetRow(sheet, line, json.loads(cells)) for _, line, cells in legs]

    def _record(self, kind: str, rows: list[SheetRow]) -> Record:
        record: Customer | Flight | Booking | Bag
        row = rows[0]
        if kind == "customers":
            record = csv_rows.customer(row, self._airline, self._today)
            key = record.id
        elif kind == "flights":
            record = csv_rows.flight(row, self._airline)
            key = f"{record.number} on {record.date}"
        elif kind == "bookings":
            legs = [
                (leg, self._flight(csv_rows.flight_number(leg, "flight"), leg.date("date"))) for leg in rows
            ]
            holder = next((leg for leg in rows if leg.text("customer")), row).name("customer")
            warn = partial(self._tell, rows)
            record = csv_bookings.booking(legs, self._customer(holder), self._airline, self._today, warn)
            key = record.code
            self._check_names(rows, record)
        else:
            record = csv_rows.bag(row)
            key = record.id
            if not (self._seen("bookings", record.booking) or self._stored.booking(record.booking)):
                raise ValueError(f"the booking {record.booking} is unknown or bad")
        kept = "" if kind == "bookings" else record.model_dump_json()
        added = self._scratch.execute(
            "INSERT OR IGNORE INTO seen VALUES (?, ?, ?, ?)", (kind, key, row.line, kept)
        )
        earlier = None if added.rowcount else self._seen(kind, key)
        if earlier:
            line, first_kept = earlier
            if first_kept != kept:
                raise ValueError(f"{key} is on line {line} too, with other values")
        return record

    def _seen(self, kind: str, key: str) -> tuple[int, str] | None:
        query = "SELECT line, record FROM seen WHERE kind = ? AND key = ?"
        found: tuple[int, str] | None = self._scratch.execute(query, (kind, key)).fetchone()
        return found

    def _customer(self, key: str) -> Customer:
        seen = self._seen("customers", key)
        customer = Customer.model_validate_json(seen[1]) if seen else self._stored.customer(key)
        if not customer:
            raise ValueError(f"the customer {key} is unknown or bad")
        return customer

    def _find_flight(self, number: str, date: dt.date) -> Flight:
        seen = self._seen("flights", f"{number} on {date}")
        if seen:
            return Flight.model_validate_json(seen[1])
        found = self._stored.flights({FlightKey(number, date)})
        if not found:
            raise ValueError(f"the flight {number} on {date} is unknown or bad")
        return found[0]
