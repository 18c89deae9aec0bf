import pytest

from tests.chat import KENJI, MARIA, OLGA, Chat, tools


def test_a_refund_goes_to_the_original_card_and_frees_the_seat(john):
    seats = john.flight("1919", 4).fares["economy"].seats
    offer = john.say("Cancel my flight, refund to my card")
    assert (offer.agent, offer.topic, str(offer.offer.amount)) == ("flight_cancel", "cancel", "-412.00")
    assert "5 to 7 business days" in offer.reply
    assert john.booking().status == "active"
    assert tools(john.say("yes")) == ["initiate_refund:done"]
    assert (john.booking().status, john.ledger()) == ("cancelled", ["412.00", "-412.00"])
    assert john.booking().ledger[-1].method == "card_12345"
    assert john.flight("1919", 4).fares["economy"].seats == seats + 1


@pytest.mark.parametrize(
    ("answer", "form"),
    [
        ("a refund rather than credit", "card"),
        ("not credit", "card"),
        ("refund, no credit", "card"),
        ("back on my credit card", "card"),
        ("1", "card"),
        ("I don't want a refund, give me credit", "credit"),
        ("the second", "credit"),
    ],
)
def test_the_customer_chooses_between_refund_and_credit(john, answer, form):
    assert john.say("I need to cancel my trip").asking == "refund_method"
    john.say(answer, "yes")
    assert john.booking().ledger[-1].form == form


def test_a_standard_fare_gives_credit_less_a_fee_for_each_passenger(desk):
    maria = Chat(desk, MARIA)
    assert tools(maria.say("Cancel MG4410, I want my money back"))[-1] == "initiate_refund:refuse"
    maria.say("ok", "yes")
    credit = desk.reservations.customer(MARIA).method("credit_MG4410")
    assert (str(credit.balance), str(credit.expires)) == ("416.00", "2028-03-01")
    assert maria.ledger("MG4410") == ["616.00", "-416.00"]


def test_the_reason_is_asked_only_when_it_matters_and_is_stated_in_the_offer(desk):
    maria = Chat(desk, MARIA)
    assert maria.say("cancel my flight to Miami").asking == "reason"
    offer = maria.say("I've come down with the flu", "refund")
    assert "reason is health" in offer.reply
    assert str(offer.offer.amount) == "-219.00"
    assert (
        str(Chat(desk, MARIA).say("Cancel MG7730, I'm not sick, my plans changed").offer.amount) == "-119.00"
    )


def test_a_basic_fare_is_refunded_only_in_the_grace_period(desk):
    kenji = Chat(desk, KENJI)
    assert kenji.say("cancel KS1915").rule == "not_cancellable"
    assert kenji.say("cancel KS4414 for a refund").rule == "grace_period"


def test_of_a_trip_that_has_begun_only_the_rest_is_cancelled(desk):
    olga = Chat(desk, OLGA)
    assert olga.say("Cancel the outbound of OI4411").rule == "already_flown"
    assert olga.say("no", "Cancel OI4411").offer.amount == -189
    olga.say("yes")
    assert (olga.flights("OI4411"), olga.ledger("OI4411")) == (["411 02-28"], ["348.00", "-189.00"])
    assert olga.booking("OI4411").status == "active"


def test_an_upgrade_does_not_make_a_fare_refundable(desk):
    kenji = Chat(desk, KENJI)
    kenji.say("Upgrade KS1915 to business", "yes")
    assert kenji.booking("KS1915").cabin == "business"
    assert kenji.say("Now cancel it for a full refund.").rule == "not_cancellable"
    assert kenji.say("then move it to March 20").rule == "not_changeable"


@pytest.mark.parametrize(
    "text", ["cancel my flight to Chicago", "cancel booking ZZ99ZZ", "cancel booking qwrtyp"]
)
def test_a_booking_that_the_customer_does_not_have_is_not_taken_for_the_one_they_do(john, text):
    reply = john.say(text + " and refund me")
    assert (reply.offer, reply.asking) == (None, "booking")


def test_two_bookings_in_one_message_make_one_offer_with_one_total(desk):
    maria = Chat(desk, MARIA)
    offer = maria.say("Cancel MG4410 and MG7730, my plans changed").offer
    assert ([item.booking for item in offer.items], offer.amount) == (["MG4410", "MG7730"], -416 - 119)
    maria.say("yes")
    assert [maria.booking(code).status for code in ("MG4410", "MG7730")] == ["cancelled"] * 2
