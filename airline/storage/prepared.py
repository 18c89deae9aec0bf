"""Statements that most turns run. `Connection.execute` would spend longer on them than SQLite does."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, Connection, Dialect, PoolProxiedConnection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler


class _Compiled(NamedTuple):
    sql: str
    constants: dict[str, Any]
    converters: Mapping[str, Callable[[Any], Any]]  # for values that the driver does not take as they are


class Executed(NamedTuple):
    rows: Sequence[Any]  # that the statement returned
    rowcount: int  # how many it wrote


class Prepared:
    """Compiled once by SQLAlchemy, and then given straight to the driver.

    Rows come back as the driver gives them, so select only text and integers.
    """

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}

    def run(self, connection: Connection, *rows: Mapping[str, Any]) -> Executed:
        """Run it once for each row of values. Any failure of the driver's is raised as SQLAlchemy would raise it."""
        return self.run_on(connection.connection, connection.dialect, *rows)

    def run_on(self, pooled: PoolProxiedConnection, dialect: Dialect, *rows: Mapping[str, Any]) -> Executed:
        # An insert or an update sets the columns that are given, so their names are part of the key.
        key = (dialect.name, *rows[0])
        if key not in self._compiled:
            self._compiled[key] = self._compile(dialect, list(rows[0]))
        sql, constants, converters = self._compiled[key]
        parameters = [{**constants, **row} for row in rows]
        for name, convert in converters.items():
            for row in parameters:
                row[name] = convert(row[name])
        try:
            cursor = pooled.cursor()
            if len(rows) == 1:
                cursor.execute(sql, parameters[0])
            else:
                cursor.executemany(sql, parameters)
            # SQLite reads rows only as they are fetched, so fetching can fail too.
            return Executed(cursor.fetchall() if cursor.description else (), cursor.rowcount)
        except dialect.loaded_dbapi.Error as error:
            if dialect.is_disconnect(error, pooled, None):
                pooled.invalidate(error)  # or the pool tries a rollback on it, and logs a traceback
            raise DBAPIError.instance(
                sql, None, error, dialect.loaded_dbapi.Error, dialect=dialect
            ) from error

    def _compile(self, dialect: Dialect, names: list[str]) -> _Compiled:
        compiled = self._statement.compile(dialect=dialect, column_keys=names)
        assert isinstance(compiled, SQLCompiler)
        constants, converters = {}, {}
        for parameter, name in compiled.bind_names.items():
            if not parameter.required:
                constants[name] = parameter.value
            if convert := parameter.type.dialect_impl(dialect).bind_processor(dialect):
                converters[name] = convert
        return _Compiled(compiled.string, constants, converters)
