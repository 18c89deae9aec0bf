"""A customer with 200 bookings, half of them flown, can reach each one."""

import pytest

from airline.swarm import call
from benchmarks.growth.traveller import MIAMI, NEXT, records
from tests.chat import JOHN
from tests.desk.hosted import HostedChat

LAST_FLOWN, FURTHEST = "JD1918", "U00063"


@pytest.fixture(autouse=True)
def many_bookings(desk):
    desk.reservations.load(records(200))


@pytest.mark.parametrize(("answer", "code"), [(FURTHEST, FURTHEST), ("June 11", FURTHEST), ("Miami", MIAMI)])
def test_a_booking_that_is_not_listed_can_be_named(john, answer, code):
    asked = john.say("Cancel my flight, refund to my card")
    assert len(asked.options) == 9 and "93 more" in asked.reply and code not in asked.reply
    assert john.say(answer).offer.booking == code


def test_a_question_that_may_be_about_any_trip_lists_the_nearest(john):
    options = str(john.say("Send me a receipt").options)
    assert LAST_FLOWN in options and NEXT in options


@pytest.mark.parametrize(
    "message",
    [
        "Cancel my flight to Los Angeles",
        "When is my flight to Los Angeles?",
        "What did I pay for my flights to Los Angeles?",
    ],
)
def test_a_city_may_fit_a_hundred_bookings(john, message):
    reply = john.say(message).reply
    assert NEXT in reply and MIAMI not in reply


def test_cancelling_more_than_one_offer_holds_says_that_some_are_left(john):
    reply = john.say("Cancel all my flights, refund to my card")
    assert len(reply.offer.items) == 20 and "left some of it out" in reply.reply
    john.say("yes")
    assert (john.booking(NEXT).status, john.booking(FURTHEST).status) == ("cancelled", "active")


def test_a_hosted_model_is_shown_the_nearest_and_can_look_up_the_rest(hosted_desk, model_server):
    john = HostedChat(hosted_desk, JOHN, model_server)
    john.read_as(call("look_up_bookings"), call("get_flights"))
    prompt, listed = str(model_server.requests[0]), john.last_result().splitlines()
    assert NEXT in prompt and LAST_FLOWN in prompt and "Bookings not shown: 182" in prompt
    for booking in hosted_desk.reservations.bookings(JOHN):
        assert any(booking.code in line and str(booking.segments[0].date) in line for line in listed)
