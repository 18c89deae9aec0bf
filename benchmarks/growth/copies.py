"""Make a large SQLite database from a few real rows, by copying them in SQL.

The copies are numbered `n`, from 1. A copy's ids end in its number, so the rows that belong together still do.
"""

import sqlite3
from contextlib import closing, contextmanager

PER_DAY = 1000  # conversations, so a larger store is a longer history and a day's work stays the same
DAY = 86400
TIMES = ("updated", "at", "opened", "said")  # the columns that hold a Unix time
# By table: the column that names the conversation, and the other one that must be unique.
KEYS = {
    "conversations": ("id", None),
    "turns": ("conversation", None),
    "requests": ("conversation", None),
    "terms": ("conversation", None),
    "cases": ("conversation", "id"),
    "intents": (None, "offer"),
}


@contextmanager
def copying(file, times):
    """A connection with the table `copies`. Indexes are made again at the end, which is faster than keeping them."""
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        for setting in ("journal_mode = OFF", "synchronous = OFF", "cache_size = -500000"):
            connection.execute(f"PRAGMA {setting}")
        indexes = connection.execute("SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql != ''")
        indexes = indexes.fetchall()
        for name, _ in indexes:
            connection.execute(f"DROP INDEX {name}")
        connection.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY, suffix TEXT)")
        connection.executemany(
            "INSERT INTO copies VALUES (?, ?)", ((n, suffix(n)) for n in range(1, times + 1))
        )
        yield connection
        for _, statement in indexes:
            connection.execute(statement)


def count(file, table):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def suffix(number):
    return f"_{number:06d}"


def copy_rows(connection, table, changes):
    """`changes` gives SQL for the columns that differ in a copy. Those that the table lacks are left out."""
    columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
    if columns:
        values = ", ".join(changes.get(column, column) for column in columns)
        connection.execute(f"CREATE TEMP TABLE originals AS SELECT * FROM {table}")
        connection.execute(f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN originals")
        connection.execute("DROP TABLE originals")


def copy_conversations(file, total, today):
    """Fill the days up to `today`, on which the real conversations were held. Each copy has customers of its own."""
    real = count(file, "conversations")
    times = total // real - 1
    days_ago = f"(({times + 1} - n) * {real} / {PER_DAY})"
    dated = f"replace(record, '\"{today}T', '\"' || date('{today}', -{days_ago} || ' days') || 'T')"
    with copying(file, times) as connection:
        for table, keys in KEYS.items():
            changes = {column: f"{column} - {days_ago} * {DAY}" for column in TIMES}
            changes |= {column: f"{column} || suffix" for column in (*filter(None, keys), "customer")}
            # A word with a digit is a code or an id, and so is the copy's own. Names are shared.
            changes["term"] = "CASE WHEN term GLOB '*[0-9]*' THEN term || suffix ELSE term END"
            changes["record"] = _renamed(dated, table)
            copy_rows(connection, table, changes)


def _renamed(record, table):
    """SQL for a record in which the ids are those of the copy."""
    if table == "turns":  # no two messages alike, so that nothing gains from a cache
        return f"replace({record}, '\",\"reply\":{{', ' ' || n || '\",\"reply\":{{')"
    if table == "intents":
        return record
    renamed = f"replace({record}, '\"id\":\"' || id || '\"', '\"id\":\"' || id || suffix || '\"')"
    if table == "cases":
        return f"json_set({renamed}, '$.conversation', conversation || suffix)"
    return f'replace({renamed}, \'"customer":"\' || customer, \'"customer":"\' || customer || suffix)'
