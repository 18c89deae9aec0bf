"""A folder's CSV files as sample records, for its scenarios and for a desk with no database."""

import datetime as dt
from functools import cache
from pathlib import Path

from loguru import logger

from airline.domain.airline import Airline
from airline.domain.errors import DeskError
from airline.domain.records import Customer
from airline.reservations.demos import DEMOS, Demo
from airline.reservations.sql import SqlReservations
from airline.storage import Database

SHOWN = 8  # customers that the chat page offers to sign in as


def samples_in(folder: Path | None, airline: Airline, now: dt.datetime) -> Demo:
    """With no CSV there, the demo's."""
    if folder is None or not any(folder.glob("*.[cCtT][sS][vV]")):
        return DEMOS[airline.demo_records]
    from airline.imports.csv_export import CsvExport, csv_files  # slow to import

    if not (files := csv_files(folder)):
        return DEMOS[airline.demo_records]
    problems: list[str] = []
    nothing = SqlReservations(Database("sqlite://"))
    try:
        records = list(
            CsvExport(files, nothing, airline, now.date(), problems.append, lambda _: None).records()
        )
    except DeskError as error:
        raise DeskError("\n".join([*problems, str(error)])) from None
    for problem in problems:
        _warn_once(problem)
    customers = [record for record in records if isinstance(record, Customer)][:SHOWN]
    if not customers:
        raise DeskError(f"{folder} has CSV files but no customer: add a row to customers.csv")
    return Demo(lambda _: iter(records), {one.id: f"{one.first_name} {one.last_name}" for one in customers})


@cache
def _warn_once(problem: str) -> None:
    logger.warning("{}", problem)
