import pytest

from tests.chat import KENJI, Chat


@pytest.mark.parametrize(
    "text", ["agent", "I want to speak to a human", "Get me a real person now!", "representative please"]
)
def test_asking_for_a_person_needs_no_model(hosted_desk, text):
    reply = Chat(hosted_desk).say(text)
    assert (reply.status, reply.topic, reply.model_calls) == ("escalated", "human", 0)


def test_the_person_gets_a_summary_and_later_messages(john):
    john.say(
        "move my flight to the same time tomorrow",
        "yes",
        "my bag is missing",
        "I want a person",
        "it is a red one",
    )
    (case,) = john.desk.store.cases()
    assert all(fact in case.summary for fact in ("John Doe", "change on JD1919", "baggage on JD1918"))
    assert [turn.text for turn in john.desk.store.transcript(john.id, after=case.first_turn)] == [
        "it is a red one"
    ]


@pytest.mark.parametrize(
    ("text", "status", "waiting"),
    [
        ("that's all, bye", "escalated", 1),
        ("please close the case", "resolved", 0),
        ("never mind", "open", 0),
    ],
)
def test_a_waiting_customer_can_leave_close_or_go_back(john, text, status, waiting):
    assert john.say("human", text).status == status
    assert len(john.desk.store.cases()) == waiting


def test_going_back_leaves_a_lost_bags_case_in_the_queue(desk):
    assert Chat(desk, KENJI).say("both of my bags are missing", "back to the assistant").status == "open"
    assert len(desk.store.cases()) == 1


def test_a_person_can_be_reached_while_the_reservation_system_is_down(john):
    def down(*_):
        raise ConnectionError

    john.say("hello")
    john.desk.reservations.bookings = john.desk.reservations.customer = down
    assert john.say("what is my flight?").asking == "handover"
    assert john.say("yes").status == "escalated"


def test_a_message_over_the_limit_is_refused_politely_and_the_request_kept(john):
    offer = john.say("Cancel my flight, refund to my card").offer
    reply = john.say("yes " * 1001)
    assert ("too long" in reply.reply, reply.offer) == (True, offer)
