"""Stored conversations, played on an edited project."""

import datetime as dt
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
import yaml

from airline.evals.replay import replay
from airline.project.layers import BUNDLED
from tests.chat import JOHN, MARIA, NOW, Chat, alter
from tests.cli.run import airline, objects

CREDIT = ("Cancel MG4410 for flight credit", "yes")


def test_a_new_fee_shows_in_a_cancellation_that_is_long_done(live, url, tmp_path):
    (maria := Chat(live, MARIA)).say(*CREDIT)
    Chat(live, JOHN).say("Cancel JD1919 and refund my card", "yes", "Get me a human")
    file = tmp_path / "edited/configs/airlines/demo.yaml"
    file.parent.mkdir(parents=True)
    text = (BUNDLED / "configs/airlines/demo.yaml").read_text()
    assert yaml.safe_load(text)["fares"]["standard"]["cancel_fee"] == 100
    file.write_text(text.replace("cancel_fee: 100", "cancel_fee: 60"))

    def rows():
        with closing(sqlite3.connect(tmp_path / "live.db")) as connection:
            return list(connection.iterdump())

    before, done = rows(), airline("eval", "replay", tmp_path / "edited", "--db", url, "--json")
    assert (done.returncode, rows() == before) == (1, True)
    results = {one["conversation"]: one for one in objects(done)}
    receipt = results.pop(maria.id)["differences"][-1]
    assert [receipt[side]["written"] for side in ("current", "edited")] == [
        ["cancel MG4410 -416.00"],
        ["cancel MG4410 -496.00"],
    ]
    assert [(one["as_stored"], one["differences"]) for one in results.values()] == [(True, [])]


@pytest.mark.parametrize(
    ("customer", "messages"),
    [
        (MARIA, CREDIT),
        (MARIA, ["Move only Luis's return from Chicago to March 16", "The 7 pm", "Gift card", "yes"]),
        (JOHN, ["Move my flight to Friday", "The evening one", "yes"]),
        (JOHN, ["My bag is missing", "yes"]),
        (None, ["Cancel JD1919, last name Doe", "Refund", "yes"]),
    ],
)
def test_it_goes_as_it_went_and_only_reads_the_system(desk, customer, messages):
    chat = Chat(desk, customer)
    assert "done" in [tool.outcome for tool in chat.say(*messages).tools]
    alter(desk, chat.flight("410", 11), status="landed")
    alter(desk, chat.flight("1919", 4), status="cancelled", cancelled_at=NOW + dt.timedelta(days=1))
    reads = ("customer", "booking", "bookings", "flights", "departures", "bags")
    source = SimpleNamespace(**{name: getattr(desk.reservations, name) for name in reads})
    result = replay(chat.id, desk.store, source, desk, desk)
    assert (result.as_stored, result.not_restored, result.differences) == (True, [], [])


def test_it_says_when_another_system_changed_the_booking(john):
    john.say("Cancel JD1919 and refund my card", "no")
    alter(john.desk, john.booking(), status="cancelled")
    desk = john.desk
    assert not replay(john.id, desk.store, desk.reservations, desk, desk).as_stored


def test_it_names_a_booking_whose_later_write_kept_no_copy(live, url):
    (maria := Chat(live, MARIA)).say(*CREDIT)
    with live.store.database.write() as connection:  # as 0.1.0 stored it
        connection.exec_driver_sql("UPDATE intents SET record = json_remove(record, '$.before')")
    done = airline("eval", "replay", BUNDLED, "--db", url)
    assert f"{maria.id}: warning: cannot restore MG4410." in done.stdout
