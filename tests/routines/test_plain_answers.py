"""An answer is taken as it was meant, and an offer is never for what the customer ruled out."""

import re
from decimal import Decimal

import pytest

from airline.domain.records import PaymentMethod
from tests.chat import JOHN, MARIA, Chat, alter

ASKS_WHO = "My husband has other plans, please cancel MG4410"
FLIGHTS = "Book a one-way flight from New York to Los Angeles on March 20"


def test_a_removal_beside_another_request_is_not_for_the_whole_party(desk):
    chat = Chat(desk, MARIA)
    chat.say(FLIGHTS, "I don't want a new flight! It is MG4410. Remove Luis from it and refund my card.")
    assert chat.say("never mind").asking == "passengers"


def test_taking_someone_off_a_route_is_no_sale(desk):
    chat = Chat(desk, MARIA)
    reply = chat.say(
        "I have to take Luis off my round trip from New York to Chicago, leaving March 11 and back March 15"
    )
    assert reply.topic == "cancel"
    assert "for both passengers" not in reply.reply


@pytest.mark.parametrize(
    "text",
    [
        "I'm flying to Chicago. Is there a booking which doesn't go to Chicago? If so, cancel it.",
        "Cancel the booking that doesn't go to Chicago",
    ],
)
def test_a_booking_is_known_by_where_it_does_not_go(desk, text):
    assert "MG7730 is insured" in Chat(desk, MARIA).say(text).reply


def test_no_booking_is_offered_if_none_of_the_others_fits(desk):
    reply = Chat(desk, MARIA).say("On March 11 I have a booking that doesn't go to Chicago. Cancel it.")
    assert not reply.offer


def test_the_day_of_the_outbound_may_be_the_new_day_of_the_return(desk):
    chat = Chat(desk, MARIA)
    chat.say("I need to change the return of MG4410", "March 11")
    journeys = desk.store.load(chat.id).active.fields["journeys"]
    assert [(journey["leg"], journey["date"]) for journey in journeys] == [("return", "2027-03-11")]


@pytest.mark.parametrize(
    "answer",
    ["The return, on March 17", "Both directions, with the outbound on March 11 and the return on March 17"],
)
def test_a_day_beside_the_direction_is_kept(desk, answer):
    chat = Chat(desk, MARIA)
    assert chat.say("Change MG4410 to March 13").asking == "leg"
    reply = chat.say(answer).reply
    assert "March 17" in reply
    assert "March 13" not in reply


@pytest.mark.parametrize("answer", ["Everyone", "Everybody on the booking, please", "Everyone on it."])
def test_everyone_is_the_whole_party(desk, answer):
    chat = Chat(desk, MARIA)
    assert chat.say(ASKS_WHO).asking == "passengers"
    assert chat.say(answer).asking != "passengers"


@pytest.mark.parametrize("answer", ["Everyone but Luis", "Everyone except me", "Everyone else"])
def test_everyone_with_an_exception_is_asked_again(desk, answer):
    assert Chat(desk, MARIA).say(ASKS_WHO, answer).asking == "passengers"


def test_a_flight_is_picked_by_its_price(desk):
    chat = Chat(desk, MARIA)
    prices = re.findall(r"\$[\d.]+", chat.say(FLIGHTS).reply)
    price = next(price for price in prices if prices.count(price) == 1)
    assert chat.say("The $7 one").asking == "flight"
    assert chat.say(f"Not the {price} one").asking != "payment"
    assert price in Chat(desk, MARIA).say(FLIGHTS, f"The {price} one").reply.split("1.")[0]


def test_a_certificate_is_known_by_its_balance(desk):
    maria = desk.reservations.customer(MARIA)
    more = [
        PaymentMethod(
            id=f"certificate_{n}", form="certificate", last_four=f"500{n}", balance=Decimal(balance)
        )
        for n, balance in enumerate((120, 60))
    ]
    alter(desk, maria, payment_methods=(*maria.payment_methods, *more))
    reply = Chat(desk, MARIA).say(f"{FLIGHTS} at 3pm", "The $60 certificate, and my Visa for the rest")
    assert reply.offer
    assert "5001" in reply.reply
    assert "5000" not in reply.reply


def test_a_time_zone_is_no_airport(desk):
    reply = Chat(desk, MARIA).say(FLIGHTS, "I don't want to leave before 10am EST")
    assert reply.asking not in ("origin", "destination")


def test_an_order_beside_a_grumble_is_no_complaint(desk):
    reply = Chat(desk, JOHN).say(
        "I'm a gold member, so I should be getting better treatment. Please cancel it."
    )
    assert "cancel JD1919" in reply.reply


def test_add_the_bags_accepts_only_an_offer_of_bags(desk):
    chat = Chat(desk, JOHN)
    chat.say("Add two checked bags to JD1919", "Yes, add the bags.")
    assert chat.booking().bags == 2
    chat = Chat(desk, JOHN)
    chat.say("Cancel JD1919", "Yes, add the bags.")
    assert chat.booking().status != "cancelled"


def test_a_named_flight_replaces_only_the_flight_between_its_airports(desk):
    chat = Chat(desk, "customer_20006")
    chat.say("Change PS4520 to flight 520 on March 5", "yes")
    assert [(one.flight, one.date.day) for one in chat.booking("PS4520").segments] == [("410", 2), ("520", 5)]


def test_a_flight_that_was_not_named_moves_only_if_it_is_chosen(desk):
    chat = Chat(desk, "customer_20006")
    reply = chat.say("Change PS4520 to flight 410 on March 5")
    assert (reply.asking, reply.offer) == ("flight", None)
    chat.say("1", "yes")
    assert [(one.flight, one.date.day) for one in chat.booking("PS4520").segments] == [("410", 5), ("520", 5)]
