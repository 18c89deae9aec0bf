"""The SQL database: its tables, migrations and connections."""

from airline.storage.database import Database
from airline.storage.prepared import Prepared

__all__ = ["Database", "Prepared"]
