import psycopg
import pytest
from sqlalchemy import event
from sqlalchemy.exc import DBAPIError

from airline.reservations.sql import SqlReservations
from airline.service.errors import status_and_message
from airline.storage import Database
from tests.conftest import with_demo


def test_the_first_query_after_postgresql_restarts_works(postgres):
    database = Database(with_demo(postgres.new_database()))
    before = SqlReservations(database).booking("JD1919")
    postgres.control("restart", "-m", "fast")
    assert before and SqlReservations(database).booking("JD1919") == before
    database.close()


@pytest.mark.parametrize("moment", ["read", "begin", "write"])
def test_a_connection_lost_in_use_is_a_quiet_503_and_the_next_works(postgres, caplog, moment):
    url = with_demo(postgres.new_database())
    system = SqlReservations(Database(url))
    booking = system.booking("JD1919")

    def cut(first, *_):
        with psycopg.connect(url, autocommit=True) as other:
            other.execute(
                "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid != pg_backend_pid()"
            )
        return first

    if moment != "write":
        event.listen(system.database.engine, "checkout", cut, once=True)  # which comes after the pool's ping
    uses = {
        "read": lambda: system.booking("JD1919"),
        "begin": lambda: system.put(booking),
        "write": lambda: system.revise([booking.segments[0].key], cut),
    }
    with pytest.raises(DBAPIError) as failure:
        uses[moment]()
    assert (status_and_message(failure.value)[0], caplog.records) == (503, [])
    assert "JD1919" not in str(failure.value)
    system.put(booking)
    assert (system.booking("JD1919"), system.database.engine.pool.checkedout()) == (booking, 0)
    system.database.close()


def test_a_row_that_sqlite_cannot_read_is_a_503_too():
    system = SqlReservations(Database("sqlite://"))
    with system.database.write() as connection:
        connection.exec_driver_sql("INSERT INTO bookings VALUES ('JD1919', 'john', CAST(x'ff' AS TEXT))")
    with pytest.raises(DBAPIError) as failure:
        system.booking("JD1919")
    assert status_and_message(failure.value)[0] == 503
