"""What works in every routine."""

import pytest

from tests.chat import KENJI, MARIA, OLGA, Chat, tools


def test_two_requests_in_one_message_make_one_offer(john):
    reply = john.say("Move my flight to Friday at 3pm. Also, my suitcase never arrived")
    assert (reply.topic, [item.action for item in reply.offer.items]) == ("change", ["change", "delivery"])
    assert tools(john.say("yes")) == ["change_flight:done", "initiate_baggage_search:done"]


def test_an_unfinished_request_is_picked_up_after_a_change_of_topic(john):
    john.say("I want to cancel my flight", "wait, my bag is missing", "yes")
    assert john.say("a refund").offer.action == "cancel"


def test_a_correction_keeps_the_rest(john):
    john.say("move my flight to March 22 at 3pm", "no, the 23rd", "yes")
    assert john.flights() == ["1919 03-23"]


def test_never_mind_drops_the_request(john):
    assert john.say("cancel my flight, refund please", "never mind").offer is None
    john.say("yes")
    assert john.booking().status == "active"


def test_say_that_again(john):
    assert john.say("what is my flight?").reply == john.say("say that again").reply


def test_the_second_failure_in_a_row_offers_a_person(john):
    assert [john.say(text).asking for text in ("blorp fnargle", "zzyx qwop")] == ["intent", "handover"]


def test_a_flight_that_the_airline_cancelled_is_a_change(desk):
    assert Chat(desk, OLGA).say("My flight was cancelled, get me on another").topic == "change"


def test_what_if_gets_the_quote(john):
    assert "$412.00" in john.say("What if I cancelled?").reply
    assert john.booking().status == "active"


@pytest.mark.parametrize(
    "name", ["mg7730", "M G 7 7 3 0", "ＭＧ７７３０", "the Miami one", "March 22", "the second"]
)
def test_a_booking_is_named_in_many_ways(desk, name):
    assert "MG7730" in Chat(desk, MARIA).say("I need to cancel a booking", name).reply


@pytest.mark.parametrize(
    ("wish", "flight"),
    [
        ("one day earlier, same time", "1919 03-03"),
        ("the same time tomorrow", "1919 03-02"),
        ("a day later, nonstop after 3pm", "1923 03-05"),
        ("the cheapest nonstop on March 10", "1915 03-10"),
        ("flight 1919 on 3/20", "1919 03-20"),
    ],
)
def test_dates_and_qualities(john, wish, flight):
    john.say(f"May I change my flight to {wish}?", "yes")
    assert john.flights() == [flight]


def test_an_ambiguous_date_is_asked_about(john):
    assert john.say("change to flight 1919 on 5/6").options == ["Thursday, May 6", "Saturday, June 5"]


@pytest.mark.parametrize(
    "text", ["Friday works", "That all looks right to me, thanks", "yes, the Friday flight"]
)
def test_a_matching_restatement_commits(john, text):
    john.say("Move JD1919 to flight 1919 on March 5", text)
    assert john.flights() == ["1919 03-05"]


@pytest.mark.parametrize(
    "text", ["go ahead tomorrow", "yes, tomorrow", "do it on Tuesday", "change it at 3pm"]
)
def test_a_delay_is_no_restatement_even_on_the_flights_own_day(john, text):
    john.say("Move JD1919 to flight 1919 tomorrow", text)
    assert john.flights() == ["1919 03-04"]


def test_a_request_survives_a_change_of_language(john):
    john.say("Move JD1919 to flight 1919 on March 5", "はい")
    assert john.flights() == ["1919 03-05"]


def test_the_answer_may_follow_another_request(john):
    reply = john.say(
        "I want to change my flight", "My bag is missing. Also, move it to the same time tomorrow"
    )
    assert "March 2" in reply.reply
    assert [item.action for item in reply.offer.items] == ["delivery", "change"]


@pytest.mark.parametrize("text", ["Yeah, right", "yes, next Friday"])
def test_near_consent_commits_nothing(john, text):
    john.say("Move JD1919 to flight 1919 on March 5", text)
    assert john.flights() == ["1919 03-04"]


def test_a_time_of_day_picks_a_flight_and_never_another_booking(desk):
    offer = Chat(desk, OLGA).say("Move my return flight to March 7", "The morning one").offer
    assert (offer.booking, str(offer.amount)) == ("OI4411", "-40.00")


def test_a_refused_change_can_become_an_upgrade(desk):
    offer = Chat(desk, KENJI).say("Move KS1915 to March 14", "OK, upgrade it to economy then").offer
    assert str(offer.amount) == "70.00"


@pytest.mark.parametrize(
    ("messages", "last"),
    [
        (["Cancel my flight", "I won't use a voucher, so cash"], "initiate_refund:offer"),
        (["I'm not sure whether to cancel or reschedule"], "ask_cancel_or_change:ask"),
        (["I don't want this flight", "Just give me my money back"], "initiate_refund:offer"),
        (
            ["Move my flight to the same time a day later", "I'll cancel it after all"],
            "check_cancellation:ask",
        ),
        (["No quiero hablar con un agente, quiero cancelar"], "check_cancellation:ask"),
    ],
)
def test_what_the_customer_means(john, messages, last):
    assert tools(john.say(*messages))[-1] == last


def test_one_of_two_bags_gets_one_report(desk):
    Chat(desk, KENJI).say("One of my two bags didn't come out on the belt")
    assert sum(bag.report is not None for bag in desk.reservations.bags("KS7731")) == 1


@pytest.mark.parametrize(
    "first", ["Can I fly on Friday evening instead?", "I want to leave a day later, same time."]
)
def test_a_request_that_names_no_topic_does_not_swallow_the_second(john, first):
    assert john.say(f"{first} Also, my bag never arrived").offer.action == "change"
    assert "will be delivered" in john.say("yes").reply
