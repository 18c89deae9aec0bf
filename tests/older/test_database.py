"""A database that 0.1.0 wrote opens whole."""

import datetime as dt
import json
import lzma
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import MetaData, insert, select

from airline.desk.history import search
from airline.desk.overview import overview
from airline.desk.privacy import expire
from airline.desk.queue import Filters, queue
from airline.desk.store import Store
from airline.reservations.sql import TABLES, SqlReservations
from airline.review.stored import Days, transcripts
from airline.storage import Database
from airline.storage.database import upgrade
from airline.storage.tables import REVISION
from tests.chat import JOHN, NOW, OLGA, tools

HERE = Path(__file__).parent


def tables_of(connection):
    found = MetaData()
    found.reflect(connection)
    return found.tables


def rows_of(url):
    database = Database(url, migrate=False)
    with database.read() as connection:
        rows = {
            name: [dict(row) for row in connection.execute(select(t).order_by(*t.primary_key)).mappings()]
            for name, t in tables_of(connection).items()
        }
    database.close()
    return rows


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    (tmp_path / "old.db").write_bytes(lzma.decompress((HERE / "database.db.xz").read_bytes()))
    file = f"sqlite:///{tmp_path}/old.db"
    if request.param == "sqlite":
        return file
    database = Database(server := request.getfixturevalue("postgres").new_database(), migrate=False)
    with database.write() as connection:
        upgrade(connection, "0001")
        tables = tables_of(connection)
        for name, rows in rows_of(file).items():
            if rows and name != "alembic_version":
                connection.execute(insert(tables[name]), rows)
    database.close()
    return server


@pytest.fixture
def opened(desk, url):
    database = Database(url)
    yield replace(desk, reservations=SqlReservations(database), store=Store(database))
    database.close()


def test_no_row_is_lost_and_sums_are_counted_in_thousandths(url):
    before = rows_of(url)
    Database(url).close()
    after = rows_of(url)
    assert before.pop("alembic_version") == [{"version_num": "0001"}]
    assert after["alembic_version"] == [{"version_num": REVISION}]
    assert {row["state"] for row in before["intents"]} == {"applied", "pending"}
    for row in before["intents"]:
        row["thousandths"] = row.pop("cents") * 10
    for name, rows in before.items():
        assert [{key: new[key] for key in old} for old, new in zip(rows, after[name], strict=True)] == rows
    for kind, table in TABLES.items():
        assert [kind.model_validate_json(row["record"]) for row in after[table.name]]


def test_the_overview_has_the_same_sums(opened):
    old, new = json.loads((HERE / "database.json").read_text()), overview(opened.store.database)
    sums = {m.currency: (str(m.charged), str(m.paid_out)) for m in new.money}
    assert sums == {m["currency"]: (m["charged"], m["paid_out"]) for m in old["money"]}
    assert (new.conversations, new.topics) == (old["conversations"], old["topics"])


def test_its_work_goes_on(opened):
    (case,) = opened.store.cases()
    assert opened.store.transcript(case.conversation)[0].text == "Let me talk to a person"
    assert (len(opened.store.unsettled()), opened.settle()) == (1, 0)
    assert "is cancelled" in opened.send("pending", "did it work?", customer=JOHN).reply
    assert [str(e.amount) for e in opened.reservations.booking("JD1919").ledger] == ["412.00", "-412.00"]
    assert tools(opened.send("offer", "yes", customer=OLGA)) == ["change_flight:done"]


def test_its_turns_are_reviewed_and_erased_by_their_time(opened):
    store, today = opened.store, NOW.date()
    assert len(list(transcripts(store, Days(today, today)))) == 8
    assert list(transcripts(store, Days(until=today - dt.timedelta(1)))) == []
    assert (expire(store, NOW), expire(store, NOW + dt.timedelta(seconds=1))) == (0, 13)
    assert {name for name, _ in transcripts(store, Days())} == {"case", "pending"}


def test_turns_that_it_had_erased_are_not_erased_again(url):
    with (database := Database(url, migrate=False)).write() as connection:
        turns = tables_of(connection)["turns"]
        offered = turns.c.conversation == "offer"
        record = json.loads(connection.scalar(select(turns.c.record).where(offered)))
        record["text"] = record["reply"]["reply"] = "[erased]"
        connection.execute(turns.update().where(offered), {"record": json.dumps(record, separators=",:")})
    database.close()
    database = Database(url)
    assert expire(Store(database), NOW + dt.timedelta(days=1)) == 12
    database.close()


def test_its_transcripts_can_be_read_without_migrating_it(url):
    database = Database(url, migrate=False)
    assert sum(len(turns) for _, turns in transcripts(Store(database), Days())) == 16
    database.close()


def test_the_console_finds_and_counts_what_was_there(opened):
    database, (case,) = opened.store.database, opened.store.cases()
    assert [one.id for one in search(database, case.id, 10)] == [case.conversation]
    assert "pending" in [one.id for one in search(database, "john jd1919", 50)]
    (queued,) = queue(database, Filters(topic=case.topic), 10).cases
    totals = overview(database, dt.date(2027, 3, 1), dt.date(2027, 3, 1))
    assert (queued.unread, totals.requests.handed_over) == (True, 1)
    assert totals.requests.served >= sum(one.count for one in totals.by_rule) > 0
    assert totals.money == overview(database).money and "unknown" not in str(totals.by_rule)
