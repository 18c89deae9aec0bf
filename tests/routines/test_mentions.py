"""What a customer only mentions is not offered, with no key. John flies on March 4; Maria to Chicago and to Miami."""

import pytest

from tests.chat import JOHN, KENJI, MARIA, OLGA, Chat, tools


def offered(reply):
    return [tool.name for tool in reply.tools if tool.outcome == "offer"]


@pytest.mark.parametrize(
    "aside",
    [
        "I had to send a parcel back and get a refund.",
        "We nearly cancelled, and might cancel next time.",
        "My uncle wants me to cancel.",
        "I traded my duffel for a proper suitcase.",
        "My sister is flying business.",
        "My mother upgraded to business.",
        "Last year I paid for three bags.",
        "Forget the upgrade.",
    ],
)
def test_an_aside_adds_nothing_to_the_request_beside_it(john, aside):
    reply = john.say(f"{aside} Add one bag to my flight.")
    assert offered(reply) == ["add_bags"]
    john.say("yes")
    booking = john.booking()
    assert (booking.bags, booking.cabin, booking.status) == (1, "economy", "active")


@pytest.mark.parametrize(
    "text",
    [
        "I'd be gutted to cancel my flight",
        "If the strike spreads I'll cancel my flight",
        "Why did you cancel my flight?",
        "Cancel the upgrade",
        "Cancelling isn't for me",
        "My railway includes three bags. Seat 14C please.",
        "My suitcase is green. Seat 14C please.",
        "I normally sit by the window. Add a bag.",
        "I loathe the aisle",
        "Any seat but the aisle",
        "Three bags seems a lot, add two",
    ],
)
def test_a_half_meant_request_is_asked_about(john, text):
    reply = john.say(text)
    assert (reply.offer, reply.asking in ("intent", "seat", "bags")) == (None, True)
    assert not any(bag.report for bag in john.desk.reservations.bags("JD1918"))


@pytest.mark.parametrize(
    "text",
    ["I was hoping to cancel my trip", "I'm calling to cancel", "I've got to cancel", "got ill cancel it"],
)
def test_a_polite_past_tense_still_asks(john, text):
    assert john.say(text).asking == "refund_method"


def test_a_seat_that_is_remembered_is_not_the_one_wanted(john):
    assert "(aisle)" in john.say("11F was freezing. I want an aisle seat.").reply


def test_only_a_customer_who_spoke_of_a_hotel_hears_of_hotels(john):
    assert john.say("I'd be gutted to cancel").reply == "Do you want to cancel a flight?"


def test_a_phone_agent_is_nothing_to_cancel(desk):
    reply = Chat(desk, KENJI).say("Your phone agent booked KS4414 a day off. Refund it please.")
    assert reply.offer.action == "cancel"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("An aunt from Chicago turned up unannounced. Add a bag to my March 22 flight.", "MG7730"),
        ("Change my March 11 flight to flight 414 on March 13", "MG4410"),
        ("Delay the Miami trip by two days", "MG7730"),
        ("Necesito retrasar dos días el viaje a Miami, porque tengo cita con el notario", "MG7730"),
    ],
)
def test_the_booking_is_the_one_that_the_request_names(desk, text, code):
    reply = Chat(desk, MARIA).say(text)
    assert reply.offer
    assert code in reply.reply


def test_a_trip_that_is_named_by_its_neighbour_is_asked_about(desk):
    assert Chat(desk, MARIA).say("Add a bag to the booking before Miami").asking == "booking"


def test_a_trip_that_cannot_be_made_is_no_new_booking(desk):
    reply = Chat(desk, MARIA).say("I'm unwell and can't fly to Miami. Don't touch Chicago.")
    assert "cancel your flight, or change it" in reply.reply


def test_a_refund_of_one_trip_is_not_lost_beside_a_seat_on_another(desk):
    olga = Chat(desk, OLGA)
    reply = olga.say("Верните деньги за Майами, а до Чикаго дайте место 14F")
    assert "OI7730" in reply.reply


def test_a_pronoun_stands_for_the_one_companion_who_was_named(desk):
    maria = Chat(desk, MARIA)
    reply = maria.say("Luis has a seminar, so change his return to March 17 at 2pm")
    assert "move Luis Garcia to a separate booking" in reply.reply
    assert maria.say("Will this change my seat?").offer


@pytest.mark.parametrize(
    ("first", "correction", "asking"),
    [
        ("Book LGA to Miami on April 6", "Apologies, the wedding is April 16", "date"),
        ("Book LGA to Miami on April 6", "our office sits nearer Boston", "destination"),
        ("Book LGA to Miami on April 6 for me and Ann Doe", "Ann can't come", "passengers"),
        ("Move my flight to March 10 at 7am", "I wrote 10 but meant 20", "correction"),
        ("Seat 14C", "two rows further", "correction"),
        ("Add three bags", "and another bag", "bags"),
    ],
)
def test_a_doubtful_correction_takes_the_offer_away(desk, first, correction, asking):
    john = Chat(desk, JOHN)
    assert john.say(first).offer
    reply = john.say(correction)
    assert (reply.offer, reply.asking) == (None, asking)
    assert not any(tool.endswith(":done") for tool in tools(john.say("yes")))


def test_an_offer_that_was_set_aside_can_be_corrected_or_seen_again(desk):
    start = "Move my flight to March 10 at 7am", "I wrote 10 but meant 20"
    assert "March 20" in Chat(desk, JOHN).say(*start, "the 20th").reply
    assert "March 10" in Chat(desk, JOHN).say(*start, "yes").reply


def test_a_doubt_about_the_return_keeps_the_day_out(john):
    john.say("Book LGA to Miami April 6 returning April 13", "the return is the 16th I reckon")
    reply = john.say("yes")
    assert ("April 6" in reply.reply, "April 16" in reply.reply) == (True, True)


@pytest.mark.parametrize(
    "messages",
    [
        ["Book LGA to Miami on April 6 and LGA to Chicago on April 15 at 9am"],
        ["Book LGA to Miami on April 6", "Also book LGA to Chicago on April 15 at 9am"],
    ],
)
def test_two_new_trips_are_two_bookings(john, messages):
    receipt = john.say(*messages, "yes").reply
    assert (receipt.count("You're booked"), "April 6" in receipt, "April 15" in receipt) == (2, True, True)


def test_a_cabin_that_is_named_for_one_new_trip_is_asked_about_for_the_other(john):
    reply = john.say("Book LGA to Miami on April 6 and LGA to Chicago on April 15, in business")
    assert reply.asking == "cabin"


@pytest.mark.parametrize(
    ("text", "party"),
    [("add my daughter Amy Reed", "For John Doe, Amy Reed, in"), ("add Fast Track", "Who is travelling?")],
)
def test_only_a_person_joins_the_party(john, text, party):
    assert party in john.say("Book LGA to Miami on April 6", text).reply
