import pytest

from airline.domain.records import Fare
from tests.chat import MARIA, OLGA, Chat, alter


@pytest.mark.parametrize(
    ("messages", "flights", "paid"),
    [
        (["Move my flight to the same time tomorrow"], ["1919 03-02"], []),
        (["Change JD1919 to flight 1923 on March 9, and use my card ending 4242"], ["1923 03-09"], ["36.00"]),
        (["I'd like to fly one day earlier, same flight"], ["1919 03-03"], []),
        (["change my flight to Saturday", "the cheapest"], ["410 03-06", "520 03-06"], ["-64.00"]),
        (["change my flight to March 8", "nonstop after 3pm"], ["1923 03-08"], ["36.00"]),
        (["change my flight to March 8", "the 7am one", "no, the 9th"], ["1915 03-09"], ["-44.00"]),
        (["change my flight to the 8th", "3", "sorry, the 23rd"], ["1919 03-23"], []),
        (["move my March 4 flight to March 10", "1923"], ["1923 03-10"], ["36.00"]),
        (["switch me to the 7pm flight"], ["1923 03-04"], ["36.00"]),
        (["change to flight 1919 on 5/6", "the second"], ["1919 06-05"], []),
        (["may I change to flight 1919 on 25/3"], ["1919 03-25"], []),
    ],
)
def test_the_flight_that_was_asked_for_is_the_one_booked(john, messages, flights, paid):
    assert john.say(*messages).offer
    john.say("yes")
    assert (john.flights(), john.ledger()[1:]) == (flights, paid)


def test_with_no_date_the_day_before_and_the_day_after_are_suggested(john):
    reply = john.say("I need to change my flight")
    assert reply.asking == "date"
    assert {option.split(",")[1].strip() for option in reply.options} == {"March 3", "March 5"}


def test_seats_move_with_the_booking(john):
    john.say("Move my flight to the same time tomorrow", "yes")
    assert [john.flight("1919", day).fares["economy"].seats for day in (2, 4)] == [29, 31]


def test_a_full_flight_is_not_offered(john):
    alter(john.desk, john.flight("1923", 9), fares={"economy": Fare(price=448, seats=0)})
    reply = john.say("change to flight 1923 on March 9")
    assert (reply.rule, reply.offer) == ("no_seats", None)
    assert not any(
        "1923" in option for option in john.say("never mind", "change my flight to March 9").options
    )


def test_one_leg_changes_for_the_difference_and_a_fee_for_each_passenger(desk):
    maria = Chat(desk, MARIA)
    assert maria.say("I want to change MG4410 to March 16").asking == "leg"
    maria.say("the return", "the 7pm one", "use my gift card", "yes")
    assert maria.flights("MG4410") == ["410 03-11", "415 03-16"]
    assert maria.ledger("MG4410") == ["616.00", "110.00"]
    assert str(desk.reservations.customer(MARIA).method("gift_20001").balance) == "40.00"


def test_the_whole_trip_moves(desk):
    maria = Chat(desk, MARIA)
    maria.say("Move both flights of MG4410 a week later, same time", "yes")
    assert maria.flights("MG4410") == ["410 03-18", "411 03-22"]


def test_the_outbound_cannot_move_past_the_return(desk):
    assert Chat(desk, MARIA).say("Move the outbound of MG4410 to March 20").rule == "bad_connection"


def test_a_gift_card_that_falls_short_or_a_card_not_on_file_is_refused(desk):
    maria = Chat(desk, MARIA)
    assert maria.say("Upgrade MG4410 to business with my gift card").rule == "unusable_payment"
    assert maria.say("card ending 9999").rule == "unknown_payment"


def test_a_cancelled_flight_is_rebooked_with_no_fee(desk):
    olga = Chat(desk, OLGA)
    olga.say("My flight was cancelled, get me on another", "the later one", "yes")
    assert (olga.flights("OI7730"), olga.ledger("OI7730")) == (["730 03-04"], ["219.00"])


@pytest.mark.parametrize("day", ["February 30", "February 20", "yesterday"])
def test_a_day_that_cannot_be_flown_is_asked_again(john, day):
    reply = john.say(f"change JD1919 to {day}")
    assert (reply.rule, reply.asking) == ("bad_date", "date")
