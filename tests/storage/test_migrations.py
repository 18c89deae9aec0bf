import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from airline.domain.errors import DeskError
from airline.storage import Database
from airline.storage.database import upgrade
from airline.storage.tables import REVISION, metadata


def test_the_migrations_make_the_tables_that_the_code_uses():
    with Database("sqlite://", migrate=False).write() as connection:
        upgrade(connection)
        context = MigrationContext.configure(connection)
        assert (compare_metadata(context, metadata), context.get_current_revision()) == ([], REVISION)


def test_a_database_from_a_newer_version_is_refused(tmp_path):
    url = f"sqlite:///{tmp_path}/a.db"
    with Database(url).write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DeskError, match="newer version"):
        Database(url)
