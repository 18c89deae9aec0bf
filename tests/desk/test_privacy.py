"""`export`, `forget` and the retention period."""

import datetime as dt
import json
from dataclasses import replace
from pathlib import Path

import pytest
from loguru import logger
from sqlalchemy import MetaData

from airline.desk.privacy import ERASED, forget
from airline.desk.store import Store
from airline.desk.sweep import sweep
from airline.domain.errors import DeskError
from airline.swarm import HostedModel
from tests.chat import JOHN, KENJI, MARIA, NOW, Chat, alter, holds_number
from tests.cli.run import airline, objects
from tests.loopback import HttpError
from tests.servers import Served, eventually

CANCEL = "Cancel my flight, refund to my card"
DELIVER = "My bag is missing, deliver it to 77 Quokka Street"


def tables_with(desk, word):
    with desk.store.database.read() as connection:
        (found := MetaData()).reflect(connection)
        rows = {name: connection.execute(table.select()).all() for name, table in found.tables.items()}
    return {name for name in rows if word.lower() in str(list(map(tuple, rows[name]))).lower()}


def texts(chat):
    return [turn.text for turn in chat.desk.store.transcript(chat.id)]


@pytest.fixture
def logs():
    lines = []
    sink = logger.add(lines.append, level="DEBUG")
    yield lines
    logger.remove(sink)


def test_after_forget_the_words_are_in_no_table_and_no_log(stored_desk, db_url, model_server, logs):
    desk = replace(stored_desk, store=Store(stored_desk.store.database, ["email", "webhook"]))
    john, maria = Chat(desk, JOHN), Chat(desk, MARIA)
    john.say(CANCEL, "yes", DELIVER, "yes", "Get me a person, wombat", "It is from Quokka", "close the case")
    maria.say("What is my flight?")
    model_server.script(lambda body: HttpError(400, f"Refused: {body['messages'][-1]['content']}"))
    hosted = HostedModel(model_server.client())
    Chat(replace(desk, hosted=hosted, thinker=replace(desk.thinker, has_hosted=True)), JOHN).say(
        "I need to cancel my flight for a wombat"
    )
    assert "Refused: I need" in str(airline("export", JOHN, "--db", db_url).stdout)
    assert tables_with(desk, "Quokka") >= {"turns", "intents", "outbox", "bags"}
    assert "cases" in tables_with(desk, "wombat")

    assert "Erased 2 conversations " in airline("forget", JOHN, "--db", db_url).stdout
    assert (tables_with(desk, "wombat"), tables_with(desk, "Quokka")) == (set(), {"bags"})
    for bag in desk.reservations.bags("JD1918"):
        alter(desk, bag, returned_at=NOW)
    forget(desk, JOHN)
    assert tables_with(desk, "Quokka") == set()
    assert "HTTP 400" in str(logs) and "wombat" not in str(logs) and "Quokka" not in str(logs)
    if db_url.startswith("sqlite"):
        files = [path.read_bytes() for path in Path(db_url.removeprefix("sqlite:///")).parent.iterdir()]
        assert not any(b"wombat" in data or b"Quokka" in data for data in files)

    turns = objects(airline("show", "conversation", john.id, "--json", "--db", db_url))
    assert not any(word in str(turns) for word in ("John", "Elm Street"))
    assert not holds_number(str(turns), "4242")
    assert any(event["kind"] == "write" for event in turns[1]["events"])
    assert (john.ledger(), texts(maria)) == (["412.00", "-412.00"], ["What is my flight?"])


@pytest.mark.parametrize("db_url", ["sqlite"], indirect=True)
def test_forget_compacts_the_file_unless_told_not_to(stored_desk, db_url):
    def free_pages():
        with stored_desk.store.database.read() as connection:
            return connection.exec_driver_sql("PRAGMA freelist_count").scalar()

    Chat(stored_desk, JOHN).say(*[f"What is my flight? {'wombat ' * 250}"] * 10)
    airline("forget", JOHN, "--no-compact", "--db", db_url)
    assert free_pages() > 0
    airline("forget", JOHN, "--db", db_url)
    assert free_pages() == 0


def test_forget_refuses_while_a_case_is_open_and_names_it(desk):
    kenji = Chat(desk, KENJI)
    kenji.say("both of my bags are missing", "back to the assistant")
    (case,) = desk.store.cases()
    with pytest.raises(DeskError, match=case.id):
        forget(desk, KENJI)
    assert (desk.store.cases(), ERASED in texts(kenji)) == ([case], False)


def test_export_gives_all_that_is_theirs_and_nothing_else(stored_desk, db_url):
    Chat(stored_desk, JOHN).say(DELIVER, "yes", "Get me a person")
    Chat(stored_desk).say("What is my flight? JD1919, Doe")
    Chat(stored_desk, MARIA).say("What is my flight?")
    printed = airline("export", JOHN, "--db", db_url).stdout
    held = json.loads(printed)
    assert (held["customer"]["email"], MARIA in printed) == ("john.doe@example.com", False)
    assert {"JD1918", "JD1919"} <= {booking["code"] for booking in held["bookings"]}
    assert sorted((len(one["turns"]), len(one["cases"])) for one in held["conversations"]) == [(1, 0), (3, 1)]
    assert "Quokka" in str(held["bags"]) and "Quokka" in str(held["writes"])
    unknown = airline("export", "nobody", "--db", db_url)
    assert (unknown.returncode, "Unknown customer nobody" in unknown.stderr) == (2, True)


def test_only_text_past_the_period_is_erased(stored_desk):
    desk = stored_desk
    quiet, guest, waiting, back = Chat(desk, JOHN), Chat(desk), Chat(desk, MARIA), Chat(desk, KENJI)
    quiet.say(DELIVER, "yes")
    guest.say("hello, wombat")
    back.say("What is my flight, wombat?")
    waiting.say("I want a person")
    back.wait(days=20)
    back.say("hello again")
    back.wait(days=11)
    assert (sweep(desk, None).erased, sweep(desk, 32).erased) == (0, 0)
    assert (sweep(desk, 30).erased, sweep(desk, 30).erased) == (4, 0)
    assert (tables_with(desk, "wombat"), tables_with(desk, "Quokka")) == (set(), {"bags"})
    assert (texts(back), texts(waiting)) == ([ERASED, "hello again"], ["I want a person"])
    assert quiet.say("what can you do?").status == "open"
    waiting.say("close the case")
    assert (sweep(desk, 30).erased, tables_with(desk, "I want a person")) == (1, set())


def test_the_command_settles_an_open_write_and_erases_only_with_a_period(stored_desk, db_url):
    def down(*_):
        raise ConnectionError

    john, later = Chat(stored_desk, JOHN), (NOW + dt.timedelta(days=31)).isoformat()
    stored_desk.reservations.apply = down
    john.say(CANCEL, "yes")
    said = airline("sweep", "--db", db_url, AIRLINE_NOW=later).stdout
    assert "Settled 1 write;" in said and "no retention period" in said
    assert (john.ledger(), texts(john)) == (["412.00", "-412.00"], [CANCEL, "yes"])
    done = airline("sweep", "--json", "--db", db_url, AIRLINE_NOW=later, AIRLINE_RETENTION_DAYS="30")
    assert objects(done) == [{"settled": 0, "unsettled": 0, "erased": 2, "refunded": 0, "referred": 0}]


@pytest.mark.parametrize("db_url", ["sqlite"], indirect=True)
def test_the_service_sweeps_by_itself(stored_desk, db_url):
    john, later = Chat(stored_desk, JOHN), (NOW + dt.timedelta(days=31)).isoformat()
    john.say("hello")
    with Served("--db", db_url, AIRLINE_NOW=later, AIRLINE_RETENTION_DAYS="30"):
        eventually(lambda: texts(john) == [ERASED])
