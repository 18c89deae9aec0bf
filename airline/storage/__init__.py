"""The SQL database: its tables, migrations and connections."""

from airline.storage.database import Database

__all__ = ["Database"]
