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
