"""Messages that a keyword reader gets wrong, with no key. Each is judged by the offer or by what is booked."""

import pytest

from tests.chat import JOHN, KENJI, MARIA, Chat

LENA = "customer_20004"

REFUND = "cancel JD1919 and refund my card"
SALE = "Book flight 1919 New York to LA on March 10"


@pytest.mark.parametrize("thing", ["rental car", "seat", "insurance", "hotel"])
def test_cancelling_something_else_offers_no_cancellation_of_the_flight(john, thing):
    reply = john.say(f"Cancel my {thing} and refund to my card")
    assert (reply.offer, "cancel" in reply.reply, "hotel" in reply.reply.lower()) == (None, True, True)


def test_a_denied_booking_is_left_alone(desk):
    assert (
        Chat(desk, MARIA).say("dont cancel chicago, cancel miami", "change of plans").offer.booking
        == "MG7730"
    )


def test_a_direction_that_stays_is_not_moved(desk):
    maria = Chat(desk, MARIA)
    maria.say(
        "change my return to the 18th, leave the outbound as is", "no, only the return", "the 2pm", "yes"
    )
    assert maria.flights("MG4410") == ["410 03-11", "411 03-18"]


@pytest.mark.parametrize(
    ("messages", "flights"),
    [
        (["I have business in LA a day later now, so move me to March 5, same flight"], ["1919 03-05"]),
        (["change my flight to any day but Friday", "Saturday", "the 3pm"], ["1919 03-06"]),
        (["change my flight to the Friday after next", "March 12", "the 3pm"], ["1919 03-12"]),
        (
            ["I have a wedding on the 6th so I need to fly the day before", "March 5", "the 3pm"],
            ["1919 03-05"],
        ),
        (["move my flight to Friday, I need to land before noon"], ["1915 03-05"]),
        (["change my flight to anything from Saturday 6pm to Sunday 9am", "Saturday", "7pm"], ["1923 03-06"]),
        (["change my flight to Friday, whichever avoids Chicago", "the cheapest"], ["1915 03-05"]),
    ],
)
def test_a_day_or_a_time_is_taken_as_said_or_asked_about(john, messages, flights):
    offers = [john.say(message).offer for message in messages]
    assert [offer is not None for offer in offers] == [False] * (len(messages) - 1) + [True]
    john.say("yes")
    assert (john.flights(), john.booking().cabin) == (flights, "economy")


def test_credit_that_is_turned_down_is_not_offered(john):
    assert john.say("Cancel it and give me cash, flight credit is useless to me").offer is None
    assert "refund of $412.00 to your Visa" in john.say("cash").reply


def test_a_bereavement_gets_sympathy_and_the_cancellation(john):
    reply = john.say("My father died yesterday and I need to cancel my flight")
    assert reply.reply.startswith("I'm very sorry for your loss")
    assert john.say("a refund").offer.booking == "JD1919"


@pytest.mark.parametrize(
    ("customer", "messages", "told"),
    [
        (JOHN, [f"{SALE}, one way. No bags or insurance"], "no checked bags, without insurance"),
        (MARIA, [f"{SALE} for me, gift card first and the rest on visa"], "$150.00 with your gift card"),
        (JOHN, [f"{SALE.lower()} for sarah miller", "sarah miller"], "For Sarah Miller, in"),
        (JOHN, [f"{SALE} for me and Maria de la Cruz"], "For John Doe, Maria de la Cruz, in"),
        (JOHN, ["book new york to la mar 21-28", "the 3pm", "the 8am"], "Sunday, March 28"),
    ],
)
def test_a_new_booking_is_offered_as_it_was_asked_for(desk, customer, messages, told):
    reply = Chat(desk, customer).say(*messages)
    assert reply.offer and told in reply.reply


def test_a_party_is_not_offered_fewer_tickets_than_it_counts(john):
    reply = john.say(f"{SALE} for 2 adults and 1 child", "John Doe and Jane Doe")
    assert (reply.offer, reply.asking) == (None, "passengers")


def test_a_named_fare_is_never_swapped_for_another(john):
    reply = john.say("Book a refundable ticket on flight 1919 New York to LA on March 10")
    assert reply.offer is None or "refundable fare" in reply.reply


def test_each_seat_goes_to_the_passenger_named_with_it(desk):
    maria = Chat(desk, MARIA)
    maria.say("put Luis in 14A and me in 14B", "outbound", "yes")
    assert maria.booking("MG4410").segments[0].seats == ("14B", "14A")


@pytest.mark.parametrize(("text", "seat"), [("seat 12 c please", "12C"), ("I want row 14 seat A", "14A")])
def test_a_seat_is_read_however_it_is_spaced(john, text, seat):
    john.say(text, "yes")
    assert john.booking().segments[0].seats == (seat,)


def test_a_date_of_birth_renames_nobody(desk):
    maria = Chat(desk, MARIA)
    maria.say("Luis's date of birth on MG4410 is 2 May 2019", "yes")
    luis = maria.booking("MG4410").passengers[1]
    assert (luis.name, str(luis.born)) == ("Luis Garcia", "2019-05-02")


@pytest.mark.parametrize(
    ("messages", "address"),
    [
        (["Deliver my bag to 12 Main Street, Boston", "apt 7C"], "12 Main Street, apt 7C, Boston"),
        (["Deliver my bag to 12 Main Street, Portland, OR"], "12 Main Street, Portland, OR"),
        (["Deliver my bag to 12 Main Street, Boston", "yes", "Sorry, make that 95 Avenue A"], "95 Avenue A"),
    ],
)
def test_an_address_is_kept_whole_and_can_be_corrected(john, messages, address):
    john.say(*messages, "yes")
    assert john.desk.reservations.bags("JD1918")[0].deliver_to == address


@pytest.mark.parametrize("text", ["I found both my bags, thanks", "what happens if you lose my bag"])
def test_talk_of_bags_that_are_not_missing_files_nothing(desk, text):
    assert Chat(desk, KENJI).say(text).status == "open"
    assert [bag.report for bag in desk.reservations.bags("KS7731")] == [None, None]


@pytest.mark.parametrize(
    ("opening", "question", "answer"),
    [
        (REFUND, "how much is the pet fee", "$125.00"),
        (REFUND, "will that be a credit on my card?", "It is a refund in money"),
        (
            "move my flight to the 7pm on Friday",
            "what time does it land?",
            "lands in Los Angeles at 10:15 PM",
        ),
        ("move my flight to the 7pm on Friday", "why do i pay 36?", "difference between the new fare"),
    ],
)
def test_a_question_gets_its_answer_and_the_same_offer(john, opening, question, answer):
    offer, reply = john.say(opening).offer, john.say(question)
    assert (answer in reply.reply, reply.offer) == (True, offer)


def test_a_yes_with_another_cancellation_loses_neither(desk):
    kenji = Chat(desk, KENJI)
    reply = kenji.say("cancel KS4414 for a refund", "yes please, and cancel the LA one too")
    assert (kenji.booking("KS4414").status, reply.rule) == ("cancelled", "not_cancellable")


def test_two_claims_and_two_questions_are_all_dealt_with(desk, john):
    lena = Chat(desk, LENA)
    lena.say("compensation for the delay and also my bag fee back", "yes", "yes", "yes")
    assert lena.ledger("LF1101")[1:] == ["-600.00", "-35.00"]
    reply = john.say("is there wifi and can i bring a powerbank?").reply
    assert "Wi-Fi" in reply and "Power banks" in reply


def test_a_customer_who_moves_on_is_followed(john):
    reply = john.say(
        "I want to book a flight from New York to LA", "Forget that for now. My flight was delayed"
    )
    assert reply.asking != "date" and "JD1919" in reply.reply


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("who is on the booking?", "Maria Garcia and Luis Garcia"),
        ("what fare is it", "standard fare"),
        ("how long is the flight?", "2 hours 40 minutes"),
        ("total cost of my upcoming flights", "$835.00"),
        ("show my cancelled bookings", "None of them is cancelled"),
        ("did my cancellation go through?", "None of them is cancelled"),
        ("Can I add insurance now, yes or no?", "No. Insurance is sold only with a new booking"),
    ],
)
def test_a_question_about_the_records_gets_the_fact(desk, question, fact):
    assert fact in Chat(desk, MARIA).say(question).reply


def test_a_price_is_told_without_an_offer(john):
    reply = john.say("what would upgrading and then changing cost?")
    assert (reply.offer, "$824.00" in reply.reply) == (None, True)


def test_another_airport_gets_a_plain_no(john):
    assert john.say("I want to fly into San Francisco instead").rule == "route_differs"


@pytest.mark.parametrize(
    ("text", "topic", "told"),
    [
        ("your flight attendant was rude, I want to complain", "complaint", "I'm sorry"),
        ("I left my laptop on the plane", "baggage", "lost property"),
        ("My daughter is 12 and was left alone at the gate, help!", "human", "first in the queue"),
        ("my husband collapsed at the gate and is not breathing", "human", "emergency services"),
    ],
)
def test_a_concern_gets_a_fitting_reply_and_a_case(john, text, topic, told):
    reply = john.say(text)
    assert (reply.topic, told in reply.reply, len(john.desk.store.cases())) == (topic, True, 1)


def test_a_missed_flight_is_told_what_the_fare_allows(john):
    assert "the fare allows" in john.say("I missed my flight", "JD1918").reply


def test_a_guest_who_gives_a_code_and_a_surname_sees_the_booking(desk):
    reply = Chat(desk, None).say("mg4410 garcia")
    assert (reply.language, "flight 410" in reply.reply) == ("en", True)


def test_all_bookings_in_a_cabin_move_in_one_itemised_offer(desk):
    maria = Chat(desk, MARIA)
    assert maria.say("downgrade all my business flights").offer is None
    maria.say(
        "no", "upgrade MG4410 to business on my Visa", "yes", "upgrade MG7730 to business on my Visa", "yes"
    )
    offer = maria.say("downgrade all my business flights to economy").offer
    assert ([item.amount for item in offer.items], offer.amount) == ([-1232, -438], -1670)
    maria.say("yes")
    assert {maria.booking(code).cabin for code in ("MG4410", "MG7730")} == {"economy"}


def test_a_charge_is_told_in_its_parts(desk):
    reply = Chat(desk, MARIA).say("change the return of MG4410 to the 7pm on March 18, on my Visa").reply
    assert all(part in reply for part in ("$110.00", "$150.00", "$40.00"))


def test_a_time_that_is_ruled_out_leaves_the_rest_of_the_day(john):
    john.say("move my flight to Friday", "I don't want to fly before 4pm", "yes")
    assert john.flights() == ["1923 03-05"]


def test_a_new_booking_can_take_the_dates_and_passengers_of_another(desk):
    maria = Chat(desk, MARIA)
    maria.say(
        "Cancel MG4410 and book a new one: the cheapest round trip, same dates and same passengers.", "yes"
    )
    reply = maria.say("use my Visa")
    assert all(told in reply.reply for told in ("March 11", "March 15", "Maria Garcia, Luis Garcia"))


def test_a_misspelling_is_not_taken_for_the_right_name(john):
    assert john.say("My ticket says Jon but my name is John").offer is None


def test_my_flight_is_not_the_one_just_cancelled(desk):
    assert "MG7730" in Chat(desk, MARIA).say("Cancel MG4410", "yes", "What is my flight?").reply


def test_a_verb_and_a_code_start_the_request(john):
    assert john.say("change JD1919").asking == "date"


@pytest.mark.parametrize(
    "text", ["Cancel only Luis Garcia from MG4410", "Cancel Luis's ticket on MG4410 both ways"]
)
def test_a_passenger_named_right_after_the_verb_is_cancelled_alone(desk, text):
    assert Chat(desk, MARIA).say(text).offer.amount == -208


@pytest.mark.parametrize(
    "text",
    [
        "Отмените билет Луиса в MG4410",
        "MG4410のルイスをキャンセルしてください",
        "Cancel both flights of MG4410 for Luis",
    ],
)
def test_a_name_that_cannot_be_placed_is_asked_about(desk, text):
    assert Chat(desk, MARIA).say(text).asking == "passengers"


@pytest.mark.parametrize(
    ("text", "asking"), [("cancel one direction", "leg"), ("cancel one passenger", "passengers")]
)
def test_a_part_that_is_not_named_is_asked_for(desk, text, asking):
    assert Chat(desk, MARIA).say(text, "MG4410").asking == asking


@pytest.mark.parametrize("which", ["my other flight", "the other one", "my other booking, not that one"])
def test_a_trip_that_is_named_beside_the_other_one_is_not_taken_for_it(desk, which):
    reply = Chat(desk, MARIA).say(f"I am flying to Chicago on March 11, so please cancel {which}.")
    assert (reply.offer, reply.asking) == (None, "booking")


def test_a_cabin_is_wanted_although_the_sentence_speaks_of_my_trip(john):
    john.say("For my upcoming trip I'd like to change to the cheapest business flight on Friday", "yes")
    assert john.booking().cabin == "business"


@pytest.mark.parametrize(
    "text",
    ["Those are over my budget. Leave my booking as it is.", "Too dear. Leave the reservation unchanged."],
)
def test_leaving_the_booking_as_it_is_ends_the_request(john, text):
    assert "nothing has been changed" in john.say("Change my flight to Friday", text).reply


def test_each_direction_takes_the_day_that_is_given_for_it(desk):
    maria = Chat(desk, MARIA)
    maria.say("Change MG4410", "March 12 for the outbound, and March 16 for the return", "9am", "2pm", "yes")
    assert maria.flights("MG4410") == ["410 03-12", "411 03-16"]


def test_a_reason_counts_although_a_request_for_another_booking_follows(desk):
    reply = Chat(desk, MARIA).say("Cancel MG7730", "Health. And upgrade MG4410 to business, then cancel it.")
    assert (reply.asking, "$219.00" in reply.reply) == ("refund_method", True)


@pytest.mark.parametrize(
    "text",
    ["Keep Luis on the Chicago flights and cancel Maria.", "Cancel Maria from Chicago and keep Luis on it"],
)
def test_a_passenger_who_is_kept_is_not_cancelled_with_the_other(desk, text):
    reply = Chat(desk, MARIA).say(text)
    assert (reply.offer, reply.asking) == (None, "passengers")


def test_a_last_word_to_keep_it_outweighs_the_story_before_it(john):
    reply = john.say("Cancel my flight", "Stop, my colleague says the meeting is on again. Keep it.")
    assert "nothing has been changed" in reply.reply


def test_a_new_one_is_no_day_of_the_month(john):
    assert (
        "April 7" in john.say("Book me a new one April 7 at 5pm from LGA to Chicago, economy, one way").reply
    )


def test_an_apartment_that_is_corrected_is_no_seat(john):
    john.say("Bring my delayed bag to 66 Leonard Street, Apt 3A, New York, NY 10013")
    reply = john.say("sorry, the apartment is 5A").reply
    assert ("66 Leonard Street, apartment 5A, New York" in reply, "seat" in reply) == (True, False)


def test_it_means_the_booking_named_last_whatever_was_asked(desk):
    maria = Chat(desk, MARIA)
    maria.say("Move MG7730 to another day", "First add a bag to MG4410, then change it to business")
    requests = desk.store.load(maria.id).requests
    assert [request.booking for request in requests if request.fields.get("cabin")] == ["MG4410"]


def test_the_other_booking_is_not_the_one_that_is_named_and_settled(desk):
    maria = Chat(desk, MARIA)
    maria.say("Cancel MG4410", "I still fly to Chicago, so cancel my other booking")
    assert "MG7730" in maria.say("change of plans").reply
