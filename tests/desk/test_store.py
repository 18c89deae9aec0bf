"""Races, staff and erasure, on SQLite and on PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from unittest.mock import Mock

import psycopg
import pytest

from airline.desk.overview import overview
from airline.desk.staff import Staff
from airline.desk.store import Store
from airline.domain.errors import Conflict
from airline.domain.records import Fare
from tests.chat import JOHN, MARIA, OLGA, Chat, alter, tools
from tests.servers import eventually

CANCEL = "Cancel my flight, refund to my card"


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(call) for call in calls]]


def test_two_conversations_cannot_both_refund_one_booking(stored_desk):
    chats = [Chat(stored_desk, JOHN) for _ in range(6)]
    assert all(chat.say(CANCEL).offer for chat in chats)
    replies = together(*(lambda chat=chat: chat.say("yes") for chat in chats))
    assert sum("initiate_refund:done" in tools(reply) for reply in replies) == 1
    assert chats[0].ledger() == ["412.00", "-412.00"]


def test_two_customers_cannot_both_take_the_last_seat(stored_desk):
    maria, olga = Chat(stored_desk, MARIA), Chat(stored_desk, OLGA)
    flight = maria.flight("730", 10)
    alter(stored_desk, flight, fares=flight.fares | {"economy": Fare(price=219, seats=1)})
    assert maria.say("Move MG7730 to flight 730 on March 10").offer
    assert olga.say("Move OI7730 to flight 730 on March 10").offer
    replies = together(lambda: maria.say("yes"), lambda: olga.say("yes"))
    assert sum("change_flight:done" in tools(reply) for reply in replies) == 1
    assert maria.flight("730", 10).fares["economy"].seats == 0


def test_crossing_messages_are_taken_one_at_a_time(stored_desk):
    john = Chat(stored_desk, JOHN)
    john.say(CANCEL)
    together(lambda: john.say("Yes"), lambda: john.say("no"))
    turns = stored_desk.store.transcript(john.id)
    assert [turn.number for turn in turns] == [1, 2, 3]
    told = any("initiate_refund:done" in tools(turn.reply) for turn in turns)
    assert john.ledger() == ["412.00", "-412.00"][: 1 + told]


def test_guesses_are_limited_across_conversations(stored_desk):
    for number in range(10):
        Chat(stored_desk).say(f"Cancel JD1919, last name Wrong{chr(97 + number)}")
    assert Chat(stored_desk).say("Cancel JD1919, last name Doe").status == "escalated"
    assert Chat(stored_desk).say("Cancel MG7730, last name Garcia").status == "open"


def test_a_person_takes_a_case_and_hands_it_back(stored_desk):
    john, sam, kim = Chat(stored_desk, JOHN), Staff(stored_desk, "Sam"), Staff(stored_desk, "Kim")
    john.say(CANCEL, "Let me talk to a person")
    (case,) = stored_desk.store.cases()
    sam.claim(case.id)
    with pytest.raises(Conflict, match="Sam has claimed"):
        kim.say(case.id, "Hello")
    sam.say(case.id, "Shall I look into that?")
    assert john.say("yes").reply == "Sam has your message."
    sam.hand_back(case.id)
    john.say("yes")
    assert (john.ledger(), stored_desk.store.cases()) == (["412.00"], [])
    john.say(CANCEL, "yes")
    totals = overview(stored_desk.store.database)
    assert (totals.topics, totals.needed_person, str(totals.money[0].paid_out)) == (
        {"cancel": 1},
        1,
        "412.00",
    )


def test_the_webhook_of_a_split_names_both_bookings(desk):
    maria = Chat(replace(desk, store=Store(desk.store.database, ["webhook"])), MARIA)
    maria.say("Cancel the return of MG4410 for Luis only", "Luis", "yes")
    data = json.loads(maria.desk.store.outbox.take("webhook", 600).body)["data"]
    assert data["booking"] == "MG4410"
    assert [person.first_name for person in maria.booking(data["new_booking"]).passengers] == ["Luis"]


@pytest.mark.parametrize("db_url", ["postgres"], indirect=True)
def test_a_turn_and_the_sweep_settle_one_write_without_a_deadlock(stored_desk, db_url, monkeypatch):
    """Both queue for the intent's row, the sweep first. A turn that held its request's row by then would deadlock."""
    john = Chat(stored_desk, JOHN)
    john.say(CANCEL)
    with monkeypatch.context() as patch:
        patch.setattr(stored_desk.reservations, "apply", Mock(side_effect=TimeoutError))
        john.say("yes")

    with ThreadPoolExecutor(2) as pool, psycopg.connect(db_url) as gate:

        def blocked():
            return gate.execute("SELECT count(DISTINCT pid) FROM pg_locks WHERE NOT granted").fetchone()[0]

        gate.execute("SELECT 1 FROM intents FOR UPDATE")
        sweep = pool.submit(stored_desk.settle)
        eventually(lambda: blocked() == 1)
        turn = pool.submit(john.say, "yes")
        eventually(lambda: blocked() == 2)
    assert (sweep.result(), "is cancelled" in turn.result().reply) == (0, True)
    assert john.ledger() == ["412.00", "-412.00"]
