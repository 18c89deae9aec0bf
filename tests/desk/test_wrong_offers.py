"""An offer holds the payment that the customer asked for, and one that they declined is not put again."""

import re
from decimal import Decimal

import pytest

from airline.domain.records import PaymentMethod
from airline.swarm import call
from tests.chat import JOHN, MARIA, Chat, alter

BOOK = "Book a one-way flight from New York to Los Angeles on March 20 at 3pm"
SPLIT = "My gift card, and the rest on my Mastercard"


def with_wallet(desk):
    maria = desk.reservations.customer(MARIA)
    more = (
        PaymentMethod(id="card_2", form="card", brand="mastercard", last_four="9002"),
        PaymentMethod(id="certificate_1", form="certificate", last_four="5001", balance=Decimal(100)),
    )
    alter(desk, maria, payment_methods=(*maria.payment_methods, *more))
    chat = Chat(desk, MARIA)
    assert chat.say(BOOK).asking == "payment"
    return chat


def paid(chat):
    reply = chat.say("yes").reply
    (code,) = {word for word in re.findall(r"\b[A-Z0-9]{6}\b", reply) if chat.booking(word)}
    return {entry.method: entry.amount for entry in chat.booking(code).ledger}


@pytest.mark.parametrize(
    ("text", "shares"),
    [
        (
            "Certificates first, then my gift cards, and whatever's left on the Mastercard. How much is that?",
            {"certificate_1": 100, "gift_20001": 150, "card_2": 162},
        ),
        ("gift card first, then Mastercard", {"gift_20001": 150, "card_2": 262}),
        ("Use my gift card with the rest on the card ending 9002", {"gift_20001": 150, "card_2": 262}),
        ("$50 from my gift card, and the rest on my Mastercard", {"gift_20001": 50, "card_2": 362}),
        ("The first one, my Visa", {"card_20001": 412}),
        ("Primero la tarjeta de regalo, y el resto con la Mastercard", {"gift_20001": 150, "card_2": 262}),
    ],
)
def test_every_method_that_is_named_pays(desk, text, shares):
    maria = with_wallet(desk)
    maria.say(text)
    assert paid(maria) == shares


@pytest.mark.parametrize(
    ("text", "shares"),
    [
        ("That's under $300 on the Mastercard, so yes, please book it.", {"gift_20001": 150, "card_2": 262}),
        ("Put the rest on my Visa", {"gift_20001": 150, "card_20001": 262}),
        ("Use only the Mastercard", {"card_2": 412}),
    ],
)
def test_one_method_replaces_a_split_only_if_that_is_said(desk, text, shares):
    maria = with_wallet(desk)
    maria.say(SPLIT, text)
    assert paid(maria) == shares


UNPLACED = [
    ("$100 on my Visa, and the rest on my gift card",),
    ("$50 on my gift card and $362 on my Visa",),
    (SPLIT, "Use my Visa"),
]


@pytest.mark.parametrize("messages", UNPLACED)
def test_a_payment_that_cannot_be_placed_is_asked_about(desk, messages):
    reply = with_wallet(desk).say(*messages)
    assert (reply.offer, reply.asking) == (None, "payment")


@pytest.mark.parametrize("messages", UNPLACED)
def test_or_it_goes_to_the_hosted_model(desk, auto_desk, model_server, messages):
    maria = with_wallet(desk)
    for text in messages[:-1]:
        maria.say(text)
    maria.desk = auto_desk
    model_server.script(call("book_flight", payment=["7001", "1881"]))
    assert maria.say(messages[-1]).model_calls == 1


def test_a_declined_offer_is_not_put_again_after_an_answer(chat_as):
    maria = chat_as(MARIA)
    assert maria.ask("change_flight", booking="MG4410", cabin="business").offer
    reply = maria.ask("answer", facts=["no_split_cabin"], text="No, that's too much. Could just Luis move?")
    assert (reply.offer, reply.asking) == (None, "anything_else")
    assert "nothing has been changed" in reply.reply


@pytest.mark.parametrize(
    ("text", "fact"),
    [("No, when would I get the money?", "timing"), ("No, wait, am I gold?", "tier"), ("Am I gold?", "tier")],
)
def test_an_offer_that_is_still_being_weighed_stands(chat_as, text, fact):
    john = chat_as(JOHN)
    john.ask("initiate_refund")
    assert john.ask("answer", facts=[fact], text=text).offer
