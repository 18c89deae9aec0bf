"""What a turn gives a front end to draw."""

import datetime as dt

import pytest

from airline.desk.privacy import forget
from tests.chat import JOHN, MARIA, Chat, holds_number

SALE = "Book a one-way flight from LGA to LAX on March 20, flight 1923, economy, on my card"


def parts(card):
    return {part.kind: part.amount for part in card.parts}


def test_each_flight_option_has_a_card(desk):
    reply = Chat(desk, JOHN).say("Can I fly on Friday instead?")
    cards = reply.cards.flights
    assert [(card.flights, card.minutes, card.amount) for card in cards] == [
        (("1915",), 375, -44),
        (("410", "520"), 520, -64),
        (("1919",), 375, 0),
        (("1923",), 375, 36),
    ]
    assert len(reply.options) == 4 and [stop.city for stop in cards[1].stops] == ["Chicago"]
    assert cards[3].arrives.isoformat() == "2027-03-05T22:15:00-08:00"


def test_a_turn_with_nothing_to_draw_has_no_cards(desk):
    assert Chat(desk, JOHN).say("I want to choose a seat", "never mind", "Hello").cards is None


def test_a_credit_shows_its_fee_and_when_it_ends(desk):
    (card,) = Chat(desk, MARIA).say("Cancel MG4410").cards.offer
    assert (card.before.status, card.after.status) == ("upcoming", "cancelled")
    assert parts(card) == {"value": -616, "fee": 200}
    assert [(m.form, m.amount, m.expires) for m in card.money] == [("credit", -416, dt.date(2028, 3, 1))]


def test_each_item_starts_where_the_last_one_ends(desk):
    move, bag = Chat(desk, JOHN).say("Move my flight to Friday evening and add a bag").cards.offer
    assert move.after.journeys[0].flights == ("1923",) and move.after == bag.before
    assert bag.after.bags == bag.before.bags + 1


@pytest.mark.parametrize(
    "text", [SALE, "Upgrade MG4410 and MG7730 to business", "Move MG7730 a day later, same flight"]
)
def test_the_parts_and_the_money_add_up(desk, text):
    reply = Chat(desk, MARIA).say(text)
    for item, card in zip(reply.offer.items, reply.cards.offer, strict=True):
        assert sum(parts(card).values()) == sum(move.amount for move in card.money) == item.amount != 0


def test_a_sale_has_no_code_yet(desk):
    reply = Chat(desk, MARIA).say(SALE)
    assert reply.cards.offer[0].after.journeys[0].destination.airport == "LAX"
    assert reply.offer.booking not in reply.cards.model_dump_json() + reply.reply


def test_a_guest_is_not_shown_the_card_that_paid(desk):
    own = Chat(desk, JOHN).say("Cancel my flight, refund to my card").cards
    guests = Chat(desk).say("Cancel JD1919, last name Doe, refund to my card").cards
    assert own.offer[0].money[0].method == "Visa ending 4242"
    assert [(move.amount, move.method) for move in guests.offer[0].money] == [(-412, None)]
    assert not holds_number(guests.model_dump_json(), "4242")


def test_forgetting_a_customer_erases_their_cards(desk):
    chat = Chat(desk, MARIA)
    assert "Luis" in chat.say("Cancel MG4410").cards.model_dump_json()
    forget(desk, MARIA)
    assert "Luis" not in desk.store.transcript(chat.id)[0].model_dump_json()
