"""A change by a number of days, with no key. MG4410 goes out on March 11 and comes back on March 15."""

import pytest

from tests.chat import MARIA, Chat


def days_after(desk, *messages):
    maria = Chat(desk, MARIA)
    reply = maria.say(*messages)
    while reply.asking in ("flight", "payment"):
        reply = maria.say("1")
    maria.say("yes")
    return [flight[-5:] for flight in maria.flights("MG4410")]


@pytest.mark.parametrize(
    ("messages", "days"),
    [
        (["Move MG4410 two days later, both ways"], ["03-13", "03-17"]),
        (["Can we leave one day earlier and return one day earlier? Chicago trip"], ["03-10", "03-14"]),
        (["move the outbound and the return of MG4410 by one day later"], ["03-12", "03-16"]),
        (["Postpone my Chicago trip by a week, there and back"], ["03-18", "03-22"]),
        (["Bring both flights on MG4410 forward by two days"], ["03-09", "03-13"]),
        (["Change MG4410", "both", "leave a day later and come back two days later"], ["03-12", "03-17"]),
        (["Quiero salir un día antes y volver un día después, reserva MG4410"], ["03-10", "03-16"]),
    ],
)
def test_both_directions_move(desk, messages, days):
    assert days_after(desk, *messages) == days


@pytest.mark.parametrize(
    "text",
    [
        "The meeting is a day later, so move the return a day later",
        "Move the return a day later and keep the outbound",
    ],
)
def test_only_the_return_moves(desk, text):
    assert days_after(desk, text) == ["03-11", "03-16"]


def test_a_shift_with_no_direction_is_asked_about(john):
    assert john.say("Move my flight by a day").asking == "date"


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("three days before the 27th", "March 24"),
        ("the day after March 25", "March 26"),
        ("the 2nd of next month", "April 2"),
    ],
)
def test_a_day_is_counted_from_the_one_that_follows_it(desk, words, day):
    reply = Chat(desk, MARIA).say(f"Move Miami to {words}")
    assert reply.offer
    assert day in reply.reply


@pytest.mark.parametrize(
    "text",
    [
        "Move Miami to the day after my exam",
        "Move Miami to the day before we close the shop",
        "Rosa isn't home until the 27th, so move Miami to the day after",
        "Move Miami to two days after the recital, which is on the 24th",
        "Move Miami to the same day as my nephew",
    ],
)
def test_a_day_that_counts_from_something_else_is_asked_about(desk, text):
    assert Chat(desk, MARIA).say(text).asking == "date"


def test_a_day_that_is_denied_afterwards_is_not_wanted(desk):
    reply = Chat(desk, MARIA).say("Instead of the 22nd move Miami to the 26th, the 25th I can't")
    assert reply.offer
    assert "March 26" in reply.reply


def test_out_and_back_name_the_directions(desk):
    assert days_after(desk, "Change Chicago, out on the 19th and back on the 24th") == ["03-19", "03-24"]
