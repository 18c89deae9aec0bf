"""Open a database, bring its tables up to date, and hand out connections."""

import re
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import (
    Connection,
    Insert,
    PoolProxiedConnection,
    StaticPool,
    Table,
    create_engine,
    event,
    inspect,
    make_url,
    text,
)
from sqlalchemy.exc import ArgumentError, DBAPIError

from airline.domain.errors import DeskError
from airline.storage.prepared import Prepared
from airline.storage.tables import REVISION, metadata

IN_MEMORY: dict[str, Any] = {"poolclass": StaticPool, "connect_args": {"check_same_thread": False}}
# Only the connection that wrote last still has its pages, so that is the one to use next.
ON_DISK: dict[str, Any] = {"pool_size": 10, "max_overflow": -1, "pool_use_lifo": True}
# Reads need no transaction, and `write` begins its own.
ON_SERVER: dict[str, Any] = {
    "pool_size": 10,
    "max_overflow": 5,
    "pool_pre_ping": True,  # or the first query on each connection fails after the server restarts
    "isolation_level": "AUTOCOMMIT",
    "connect_args": {"connect_timeout": 5},
}
_BEGIN, _BEGIN_IMMEDIATE = Prepared(text("BEGIN")), Prepared(text("BEGIN IMMEDIATE"))


class Database:
    def __init__(self, url: str, *, migrate: bool = True) -> None:
        try:
            address = make_url(re.sub("^postgres:", "postgresql:", url))
            self._sqlite = address.get_backend_name() == "sqlite"
            self._in_memory = self._sqlite and address.database in (None, "", ":memory:")
            options = ON_SERVER
            if self._sqlite:
                options = IN_MEMORY if self._in_memory else ON_DISK
            by_name = "named" if self._sqlite else "pyformat"  # as `Prepared` gives its values
            self.engine = create_engine(address, hide_parameters=True, paramstyle=by_name, **options)
        except ImportError as error:
            raise DeskError(f"{error}. For PostgreSQL: pip install 'airline-desk[postgres]'") from error
        except (ArgumentError, ValueError) as error:
            raise DeskError(f"Cannot use that database URL (try sqlite:///airline.db): {error}") from error
        # SQLite has one writer, and threads queue faster on a lock than on its busy timeout.
        self._lock = threading.RLock()
        self._writing = self._lock if self._sqlite else nullcontext()
        self._reading = self._lock if self._in_memory else nullcontext()
        if self._sqlite:
            event.listen(self.engine, "connect", _configure_sqlite)
        try:
            if migrate:
                self._migrate()
        except DBAPIError as error:
            raise DeskError(f"Cannot open the database {address}: {error.orig}") from error

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._reading, self.engine.connect() as connection:
            yield connection

    def fetch(self, query: Prepared, values: Mapping[str, Any]) -> Sequence[Any]:
        """All the rows of one query."""
        with self._reading:
            pooled = self._pooled()
            try:
                return query.run_on(pooled, self.engine.dialect, values).rows
            finally:
                pooled.close()

    def first(self, query: Prepared, values: Mapping[str, Any]) -> Any:
        """The first column of the first row, or None."""
        rows = self.fetch(query, values)
        return rows[0][0] if rows else None

    def _pooled(self) -> PoolProxiedConnection:
        failure = self.engine.dialect.loaded_dbapi.Error
        try:
            return self.engine.raw_connection()
        except failure as error:
            raise DBAPIError.instance(None, None, error, failure) from error

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction. Rows read in it `FOR UPDATE` stay as they are until it ends."""
        with self._writing, self.engine.begin() as connection:
            (_BEGIN_IMMEDIATE if self._sqlite else _BEGIN).run(connection, {})
            yield connection

    def insert_if_new(self, table: Table) -> Insert:
        """Each database has its own class for this, and only the one in use is imported."""
        dialect = import_module(f"sqlalchemy.dialects.{self.engine.name}")
        statement: Insert = dialect.insert(table).on_conflict_do_nothing()
        return statement

    def copy(self) -> "Database":
        """A copy in memory of a SQLite database."""
        copy = Database("sqlite://", migrate=False)
        with self.read() as source, copy.read() as target:
            source.connection.backup(target.connection.driver_connection)
        return copy

    def scrub(self, *, compact: bool = True) -> None:
        """Leave nothing of deleted rows in a SQLite file. PostgreSQL vacuums by itself.

        Deleted text is overwritten at once, but only compacting the file also clears the stray copies that SQLite
        can leave when it moves rows. Compacting holds up every write.
        """
        if self._sqlite:
            with self._lock, self.engine.connect() as connection:
                if compact:
                    connection.exec_driver_sql("VACUUM")
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def is_up_to_date(self) -> bool:
        with self.read() as connection:
            return _revision(connection) == REVISION

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self) -> None:
        if self.is_up_to_date():
            return
        with self.write() as connection:
            if not self._sqlite:  # workers may start together
                connection.execute(text("SELECT pg_advisory_xact_lock(1919)"))
            if _revision(connection) is None:
                # The same tables as the migrations make (a test compares them), without loading Alembic.
                metadata.create_all(connection, checkfirst=False)
                connection.execute(text("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)"))
                connection.execute(text("INSERT INTO alembic_version VALUES (:head)"), {"head": REVISION})
            else:
                upgrade(connection)


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command, config, util

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option(
        "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
    )
    try:
        command.upgrade(settings, revision)
    except util.CommandError as error:
        raise DeskError(f"The database was made by a newer version or another program: {error}") from error


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # `write` begins transactions itself
    connection.execute("PRAGMA busy_timeout = 20000")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA secure_delete = ON")  # not every build of SQLite overwrites what is deleted
