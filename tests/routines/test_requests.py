"""What the scenarios cannot show: several conversations, races, balances and e-mail."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from loguru import logger

from airline.desk.store import Store
from tests.chat import JOHN, MARIA, Chat, tools

LENA, PRIYA = "customer_20004", "customer_20006"
SALE = "Book flight 410 on March 9 and pay with my flight credit"


def test_a_long_delay_from_frankfurt_pays_600_euros_once(stored_desk):
    chats = [Chat(stored_desk, LENA) for _ in range(5)]
    offers = [
        chat.say("My Frankfurt to New York flight arrived over four hours late. What am I owed?").offer
        for chat in chats
    ]
    assert {(str(offer.amount), offer.currency) for offer in offers} == {("-600.00", "EUR")}
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(lambda chat: chat.say("yes"), chats))
    assert Chat(stored_desk).say("LF1101, last name Fischer. I want compensation").rule == "already_paid"
    assert chats[0].ledger("LF1101") == ["625.00", "-600.00"]


def test_credit_is_spent_and_comes_back_as_credit(desk):
    priya = Chat(desk, PRIYA)
    code = priya.say(SALE).offer.booking
    priya.wait(minutes=2)
    assert tools(priya.say("yes")) == ["book_flight:done"]
    assert (priya.ledger(code), priya.flight("410", 9).fares["economy"].seats) == (["149.00"], 29)
    assert "$51.00" in priya.say("How much credit do I have?").reply
    priya.say(f"Cancel {code} for a refund", "yes")
    assert desk.reservations.customer(PRIYA).method("credit_20006").balance == 200


def test_a_seat_goes_to_one_booking_and_is_freed_with_it(desk):
    john, priya = Chat(desk, JOHN), Chat(desk, PRIYA)
    priya.say("Book flight 1919 on March 4 with my Visa", "yes")
    assert john.say("Can I have seat 14C?").offer and priya.say("I'd like seat 14C on flight 1919").offer
    john.say("yes")
    assert priya.say("yes").rule == "seat_taken"
    john.say("Cancel my flight, refund to my card", "yes")
    assert "14C" not in john.flight("1919", 4).taken


@pytest.mark.parametrize(
    ("customer", "opening", "reply"),
    [
        (JOHN, "Cancel my flight, refund to my card", "fix it"),
        (JOHN, "Cancel my flight, refund to my card", "book it"),
        (JOHN, "Can I have seat 14C?", "yes, change my flight"),
        (JOHN, "Can I have seat 14C?", "yes, 15C"),
        (JOHN, "Can I have seat 14C?", "yes, window"),
        (PRIYA, SALE, "yes, add a bag"),
        (PRIYA, SALE, "yes, with insurance"),
        (MARIA, "Add 3 bags to MG4410", "yes, and another bag"),
        (LENA, "What am I owed for my delayed flight?", "yes, as a voucher"),
    ],
)
def test_agreeing_to_something_else_commits_nothing(desk, customer, opening, reply):
    chat, before = Chat(desk, customer), desk.reservations.bookings(customer)
    assert chat.say(opening).offer
    chat.say(reply)
    assert desk.reservations.bookings(customer) == before


def test_an_unanswered_question_becomes_a_ticket_with_a_copy_and_the_chat_goes_on(desk):
    john = Chat(replace(desk, store=Store(desk.store.database, ["email"])), JOHN)
    assert john.say("What is your policy on bereavement fares?").asking == "ticket"
    assert john.say("yes please").status == "open"
    (case,), mail = desk.store.cases(), json.loads(john.desk.store.outbox.take("email", 1).body)
    assert "bereavement" in case.summary and case.id in mail["body"] and mail["to"] == "john.doe@example.com"
    assert "$125.00" in john.say("Can my cat come in the cabin?").reply


@pytest.mark.parametrize(
    ("messages", "party"),
    [
        (["for me and Jane Doe", "add my son Tim Doe too"], "John Doe, Jane Doe, Tim Doe"),
        (
            [
                "for 3 people",
                "John Doe, Jane Doe and Timmy Doe",
                "actually Timmy is not coming",
                "me and Jane Doe",
            ],
            "John Doe, Jane Doe",
        ),
        (["for me and Luis", "Luis Ortega"], "John Doe, Luis Ortega"),
        (["for me and my wife", "ann-marie o'neil"], "John Doe, Ann-Marie O'Neil"),
        (["for my daughter", "Amy Doe"], "Amy Doe"),
        (
            ["for me and Jane Doe", "her name is spelled Jayne", "John Doe and Jayne Doe"],
            "John Doe, Jayne Doe",
        ),
    ],
)
def test_who_travels(john, messages, party):
    assert (
        f"For {party}, in economy"
        in john.say(f"Book LGA to Miami on March 12 {messages[0]}", *messages[1:]).reply
    )


def test_nobody_is_sold_the_same_flight_twice(john):
    assert john.say("Book flight 1919 on March 4").rule == "already_booked"


@pytest.mark.parametrize(
    "text",
    ["My bag is late, can I spend $100 on clothes?", "My bag is late and I bought 2 shirts at $30 each"],
)
def test_an_unclear_sum_is_asked_for(john, text):
    assert john.say(text).offer is None


def test_a_policy_question_during_an_offer_is_answered_and_the_offer_put_again(john):
    reply = john.say(
        "Cancel my flight, refund to my card", "Before I decide, what is your policy on pets in the cabin?"
    )
    assert "$125.00" in reply.reply and reply.offer.action == "cancel"


def test_a_failed_turn_logs_nothing_that_the_customer_wrote(john, monkeypatch):
    def broken(customer):
        raise KeyError("ann@example.com")

    lines = []
    sink = logger.add(lines.append)
    john.say("hello")
    monkeypatch.setattr(john.desk.reservations, "bookings", broken)
    assert john.say("I am ann@example.com").asking == "handover"
    logger.remove(sink)
    assert "KeyError" in "".join(lines) and "ann@" not in "".join(lines)
