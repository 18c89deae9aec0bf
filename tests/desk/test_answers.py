"""Look-ups, answers from chosen facts, quotes and listed replies: none of them changes a booking or an offer."""

import pytest

from airline.dialogue.tools import LISTED
from airline.swarm import call
from tests.chat import JOHN, MARIA
from tests.desk.hosted import items

GUEST = "Booking MG4410, last name Garcia"
THANKS = call("reply_with", kind="thanks")


def step(tool, **arguments):
    return {"tool": tool, "arguments": arguments}


@pytest.mark.parametrize(
    ("look_up", "found"),
    [
        (call("look_up_bookings"), "JD1918"),
        (
            call(
                "search_flights",
                origins=["JFK", "LGA"],
                destinations="MIA",
                date="2027-03-08",
                last_date="2027-03-09",
            ),
            "730 2027-03-09",
        ),
        (call("get_quote", steps=[step("change_flight", cabin="business")]), "$824.00"),
        (call("look_up_articles"), ": "),
    ],
)
def test_a_look_up_goes_to_the_model_and_the_turn_goes_on(chat_as, look_up, found):
    john = chat_as(JOHN)
    reply = john.read_as(look_up, THANKS)
    assert found in john.last_result()
    assert (found in reply.reply, reply.offer, reply.model_calls) == (False, None, 2)


def test_a_quote_prices_each_step_on_top_of_the_last(chat_as):
    john = chat_as(JOHN)
    steps = [step("change_flight", cabin="business"), step("initiate_refund")]
    john.read_as(call("get_quote", steps=steps), THANKS)
    assert ("$1,236.00" in john.last_result(), john.ledger()) == (True, ["412.00"])


@pytest.mark.parametrize(("customer", "text"), [(JOHN, "hello"), (None, "hello"), (None, GUEST)])
@pytest.mark.parametrize(
    "look_up",
    [
        call("look_up_bookings"),
        call("look_up_bookings", bookings=["MG7730"]),
        call("get_quote", steps=[step("check_cancellation", booking="MG7730", reason="other")]),
        call("get_quote", steps=[step("answer", bookings=["MG7730"], facts=["flights", "paid"])]),
        call("get_quote", steps=[step("answer", facts=["history", "balances", "paid"])]),
        call(
            "get_quote", steps=[step("get_account", subject="details"), step("get_account", subject="charge")]
        ),
    ],
)
def test_a_look_up_shows_nothing_that_is_not_theirs(chat_as, customer, text, look_up):
    chat = chat_as(customer)
    seen = chat.read_as(look_up, THANKS, text=text).reply + chat.last_result()
    private = ("MG7730", "MIA", "Miami", "219", "1881", "7001", "20001", "Ocean", "maria.garcia")
    assert not [word for word in private if word in seen]
    assert text == GUEST or "Garcia" not in seen


def test_a_guest_can_look_up_the_booking_that_they_opened(chat_as):
    guest = chat_as(None)
    guest.read_as(call("look_up_bookings"), THANKS, text=GUEST)
    assert "Luis Garcia" in guest.last_result()


def test_an_answer_tells_the_chosen_facts_of_the_chosen_booking(chat_as):
    reply = chat_as(MARIA).ask("answer", "What did MG7730 cost?", facts=["passengers"], bookings=["MG4410"])
    assert ("Luis Garcia" in reply.reply, "$" in reply.reply, "MG7730" in reply.reply) == (True, False, False)


def test_code_works_out_a_total(chat_as):
    assert "$835.00" in chat_as(MARIA).ask("answer", facts=["paid"]).reply


def test_code_works_out_a_comparison(chat_as):
    maria = chat_as(MARIA)
    paid, departure = (maria.ask("answer", compare=measure).reply for measure in ("paid", "departure"))
    assert (paid.index("MG7730") < paid.index("MG4410")) != (
        departure.index("MG7730") < departure.index("MG4410")
    )


@pytest.mark.parametrize(
    ("tool", "arguments", "told"),
    [
        ("answer", {"facts": ["paid"]}, "$835.00"),
        ("answer", {"facts": ["insurance"], "bookings": ["MG7730"]}, "MG7730"),
        ("answer", {"compare": "duration"}, "MG7730"),
        ("answer", {"facts": ["expiry"]}, "15"),
        ("answer", {"facts": ["balances"]}, "$150.00"),
        ("change_flight", {"cabin": "basic_economy", "quote_only": True}, "$280.00"),
        ("change_flight", {"booking": "MG7730", "cabin": "business", "quote_only": True}, "$438.00"),
        ("initiate_flight_credits", {"booking": "MG4410", "quote_only": True}, "$416.00"),
        ("reply_with", {"kind": "no_hurry"}, ""),
    ],
)
def test_a_question_in_the_middle_of_an_offer_leaves_it_as_it_was(chat_as, tool, arguments, told):
    maria = chat_as(MARIA)
    offer = maria.ask("change_flight", booking="MG4410", cabin="business").offer
    reply = maria.ask(tool, "One question first", **arguments)
    assert (told in reply.reply, reply.offer) == (True, offer)
    maria.say("yes")
    assert (maria.booking("MG4410").cabin, maria.booking("MG7730").version) == ("business", 0)


def test_a_quote_is_no_offer_until_the_customer_asks_for_one(chat_as):
    john = chat_as(JOHN)
    reply = john.ask("change_flight", cabin="business", quote_only=True)
    assert ("$824.00" in reply.reply, reply.offer) == (True, None)
    assert items(john.ask("choose", "yes", option=1)) == [("change", "JD1919", 824)]
    assert john.ledger() == ["412.00"]


@pytest.mark.parametrize("kind", LISTED)
def test_every_listed_reply_is_worded_and_leads_on(chat_as, kind):
    reply = chat_as(JOHN).ask("reply_with", kind=kind)
    assert reply.reply and reply.asking in ("intent", "anything_else")


def test_a_listed_reply_stands_before_the_offer_that_it_came_with(chat_as):
    john = chat_as(JOHN)
    reply = john.ask_all(call("initiate_refund"), call("reply_with", kind="condolence"))
    assert reply.reply.startswith(john.desk.project.templates.reply("condolence", "en", None, {}))
    assert items(reply) == [("cancel", "JD1919", -412)]


def test_a_reply_that_is_not_listed_goes_back_to_the_model(chat_as):
    john = chat_as(JOHN)
    reply = john.read_as(call("reply_with", kind="already_done"), THANKS)
    assert (john.last_result().startswith("Error: "), reply.model_calls) == (True, 2)
