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
