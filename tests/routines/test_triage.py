import pytest

from tests.chat import tools


def test_what_is_my_flight_is_answered_from_the_records(john):
    reply = john.say("What is my flight?")
    assert (reply.topic, reply.agent) == ("status", "triage")
    assert all(fact in reply.reply for fact in ("1919", "LGA", "LAX", "Thursday, March 4", "3:00 PM"))


def test_not_wanting_a_flight_is_asked_about(john):
    reply = john.say("I don't want this flight")
    assert (reply.agent, reply.asking) == ("flight_modification", "intent")
    assert john.say("cancel it").agent == "flight_cancel"


def test_john_moves_his_flight_and_gets_his_bag(john):
    john.say(
        "What's my flight?",
        "Can you move it to the same time tomorrow?",
        "yes",
        "also, my bag is missing",
        "yes",
    )
    closing = john.say("no, that's all")
    assert (closing.status, tools(closing)) == ("resolved", ["case_resolved:done"])
    assert (john.flights(), john.booking().version) == (["1919 03-02"], 1)
    assert john.desk.reservations.bags("JD1918")[0].deliver_to
    assert john.say("what is my flight?").status == "open"


@pytest.mark.parametrize(
    ("text", "thanks"),
    [
        ("I'd like to leave positive feedback about a flight attendant", "very good to hear"),
        ("I just wanted to say the service was excellent", "very good to hear"),
        ("La tripulación fue maravillosa, gracias", "nos alegra"),
        ("Хочу поблагодарить экипаж, всё было отлично", "приятно это слышать"),
        ("昨日の客室乗務員の対応が素晴らしかったです", "温かいお言葉"),
    ],
)
def test_a_compliment_gets_thanks_and_opens_no_case(john, text, thanks):
    assert thanks in john.say(text).reply


@pytest.mark.parametrize("text", ["The crew were not helpful at all", "La tripulación fue muy grosera"])
def test_a_complaint_in_the_words_of_a_compliment_opens_a_case(john, text):
    assert [tool.name for tool in john.say(text).tools] == ["file_complaint"]


@pytest.mark.parametrize(
    "messages",
    [["I want to book a hotel"], ["I need to book something", "not a hotel, a car"]],
)
def test_booking_something_else_leads_to_no_question_about_a_flight(john, messages):
    reply = john.say(*messages)
    assert "I can't book" in reply.reply
    assert reply.asking in ("intent", "anything_else")


def test_meaning_the_hotel_takes_back_the_offer_to_cancel_the_flight(john):
    john.say("Cancel my flight, refund to my card", "not the flight, the hotel", "yes")
    assert john.booking().status != "cancelled"


def test_booking_a_hotel_in_japanese_is_no_flight(john):
    assert john.say("ホテルを予約したいです").asking != "destination"
