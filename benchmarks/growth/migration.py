"""The first command on a database that release 0.1.0 wrote, which migrates it."""

import lzma

from airline.desk.history import search
from airline.desk.overview import overview
from airline.storage import Database
from benchmarks.growth.copies import copy_conversations, copy_rows, copying, count, suffix
from benchmarks.growth.measuring import command
from tests.chat import NOW
from tests.cli.run import ROOT


def with_bookings(folder, bookings):
    file = older_database(folder)
    real = count(file, "bookings")
    times = bookings // real
    copy_customers(file, times)
    yield from migrated(file)
    assert count(file, "bookings") == real * (times + 1)


def with_conversations(folder, conversations):
    file = older_database(folder)
    copy_customers(file, conversations // count(file, "conversations") - 1)
    copy_conversations(file, conversations, NOW.date())
    yield from migrated(file)
    database = Database(f"sqlite:///{file}")
    assert overview(database, until=NOW.date()).conversations == conversations
    assert search(database, f"baker customer_20005{suffix(1)}", 10)[0].cases
    database.close()


def older_database(folder):
    file = folder / "older.db"
    file.write_bytes(lzma.decompress((ROOT / "tests/older/database.db.xz").read_bytes()))
    return file


def copy_customers(file, times):
    with copying(file, times) as connection:
        copy_rows(connection, "customers", renamed("id"))
        copy_rows(connection, "bookings", renamed("code", "customer"))


def renamed(*columns):
    fields = ", ".join(f"'$.{column}', {column} || suffix" for column in columns)
    return {column: f"{column} || suffix" for column in columns} | {"record": f"json_set(record, {fields})"}


def migrated(file):
    for name in ("The first", "The next"):
        ran = command("show", "booking", "JD1919", "--db", f"sqlite:///{file}")
        assert "JD1919" in ran.output
        yield f"{name} `airline show booking`, s", ran.seconds
        yield f"{name} one's peak memory, MB", ran.peak_mb
