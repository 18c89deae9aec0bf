"""What a hosted model passes is what is used, once validated, whatever the message's own words suggest."""

import pytest

from airline.swarm import call, calls, say
from tests.chat import JOHN, MARIA
from tests.desk.hosted import items, note

MISLEADING = "My sister took flight 1915 to business class on March 20 with MG7730, but do mine as discussed"


def day(number):
    return f"2027-03-{number:02}"


@pytest.mark.parametrize(
    ("arguments", "flights", "amount"),
    [
        ({"flights": [{"flight": "1923", "date": day(6)}]}, ["1923 03-06"], 36),
        ({"journeys": [{"date": day(9), "numbers": ["1923"]}]}, ["1923 03-09"], 36),
        ({"journeys": [{"date": day(9), "leave_at": ["19:00"]}]}, ["1923 03-09"], 36),
        ({"journeys": [{"date": day(9), "leave_after": "16:00"}]}, ["1923 03-09"], 36),
        ({"journeys": [{"date": day(9), "leave_before": "08:00"}]}, ["1915 03-09"], -44),
        ({"journeys": [{"date": day(9), "arrive_by": "11:00"}]}, ["1915 03-09"], -44),
        ({"journeys": [{"days_later": 2, "same_time": True}]}, ["1919 03-06"], 0),
        ({"journeys": [{"date": day(7), "last_date": day(9), "prefer": "latest"}]}, ["1923 03-09"], 36),
        ({"journeys": [{"date": day(7), "last_date": day(9), "prefer": "earliest"}]}, ["1915 03-07"], -44),
        ({"journeys": [{"date": day(9), "prefer": "cheapest"}]}, ["410 03-09", "520 03-09"], -64),
        ({"journeys": [{"date": day(9), "prefer": "cheapest", "avoid": ["ORD"]}]}, ["1915 03-09"], -44),
        ({"journeys": [{"date": day(9), "prefer": "cheapest", "nonstop": True}]}, ["1915 03-09"], -44),
        ({"journeys": [{"date": day(9), "prefer": "latest"}], "max_price": 10}, ["1919 03-09"], 0),
    ],
)
def test_the_arguments_choose_the_new_flights(chat_as, arguments, flights, amount):
    john = chat_as(JOHN)
    assert items(john.ask("change_flight", MISLEADING, **arguments)) == [("change", "JD1919", amount)]
    john.say("yes")
    assert (john.flights(), john.booking().cabin) == (flights, "economy")


def test_the_arguments_choose_the_booking_the_cabin_and_the_direction(chat_as):
    maria = chat_as(MARIA)
    back = [{"leg": "return", "date": day(17), "numbers": ["415"]}]
    maria.ask("change_flight", MISLEADING, booking="MG4410", journeys=back), maria.say("yes")
    maria.ask("change_flight", MISLEADING, booking="mg-4410", cabin="basic_economy"), maria.say("yes")
    assert maria.flights("MG4410") == ["410 03-11", "415 03-17"]
    assert (maria.booking("MG4410").cabin, maria.booking("MG7730").version) == ("basic_economy", 0)


def test_a_change_above_the_price_cap_is_refused(chat_as):
    reply = chat_as(JOHN).ask("change_flight", cabin="business", max_price=500)
    assert (reply.rule, reply.offer) == ("over_budget", None)


def test_a_later_call_overwrites_only_the_fields_that_it_names(chat_as):
    john = chat_as(JOHN)
    john.ask("change_flight", cabin="business", journeys=[{"date": day(9), "leave_at": ["19:00"]}])
    john.ask("change_flight", "No, sorry, the day after", journeys=[{"date": day(10)}])
    john.ask("change_flight", "And with my usual card", payment=["4242"], cabin=None)
    john.say("yes")
    assert (john.flights(), john.booking().cabin) == (["1923 03-10"], "business")


def test_a_later_cabin_keeps_the_flights(chat_as):
    john = chat_as(JOHN)
    john.ask("change_flight", cabin="business", flights=[{"flight": "1923", "date": day(6)}])
    assert items(john.ask("change_flight", "That is steep", cabin="economy")) == [("change", "JD1919", 36)]


@pytest.mark.parametrize(
    ("tool", "form"), [("initiate_refund", "card"), ("initiate_flight_credits", "credit")]
)
def test_the_tool_chooses_the_form_of_a_refund(chat_as, tool, form):
    john = chat_as(JOHN)
    john.ask(tool, "Last time I had credit, and before that a refund", booking="JD1919"), john.say("yes")
    assert john.booking().ledger[-1].form == form


@pytest.mark.parametrize(("scope", "amount"), [({"passengers": ["Luis"]}, -208), ({"leg": "return"}, -118)])
def test_cancelling_a_part_never_becomes_an_offer_for_the_whole(chat_as, scope, amount):
    reply = chat_as(MARIA).ask("initiate_flight_credits", "Cancel it all", booking="MG4410", **scope)
    assert items(reply) == [("cancel", "MG4410", amount)]


def test_the_whole_party_and_both_directions_may_be_named(chat_as):
    scope = {"booking": "MG4410", "passengers": ["Maria Garcia", "Luis"], "leg": "both"}
    reply = chat_as(MARIA).ask("initiate_flight_credits", "Luis hates the return of MG7730", **scope)
    assert items(reply) == [("cancel", "MG4410", -416)]


@pytest.mark.parametrize(("reason", "amount"), [("health", -219), ("other", -119)])
def test_the_reason_that_is_passed_decides_the_sum(chat_as, reason, amount):
    text = "I was sick, and my plans changed"
    reply = chat_as(MARIA).ask("initiate_flight_credits", text, booking="MG7730", reason=reason)
    assert items(reply) == [("cancel", "MG7730", amount)]


def test_the_arguments_make_the_new_booking(chat_as):
    maria = chat_as(MARIA)
    journeys = [
        {"origin": ["LGA"], "destination": ["ORD"], "date": day(20), "leave_after": "12:00", "nonstop": True},
        {"date": day(24), "prefer": "cheapest"},
    ]
    wishes = {
        "passengers": ["Maria", "Ana Ruiz"],
        "bags": 3,
        "insurance": True,
        "payment": ["gift_card", "1881"],
    }
    text = "Ana Ruiz comes too. Miami on March 9 was last year"
    code = maria.ask("book_flight", text, journeys=journeys, **wishes).offer.booking
    maria.say("yes")
    booking = maria.booking(code)
    assert maria.flights(code) == ["414 03-20", "415 03-24"]
    assert [person.name for person in booking.passengers] == ["Maria Garcia", "Ana Ruiz"]
    assert (booking.bags, booking.insured) == (3, True)
    assert [(entry.form, entry.amount) for entry in booking.ledger] == [("gift_card", 150), ("card", 601)]


def test_the_arguments_choose_each_passengers_seat(chat_as):
    maria = chat_as(MARIA)
    seats = [{"seat": "14C", "passenger": "Luis"}, {"seat": "15A", "passenger": "Maria"}]
    maria.ask("change_seat", "16F was awful", booking="MG4410", leg="return", seats=seats), maria.say("yes")
    assert [segment.seats for segment in maria.booking("MG4410").segments] == [(), ("15A", "14C")]


@pytest.mark.parametrize(
    ("count", "bags"), [({"add": 3}, 3), ({"total": 1}, 1), ({"add": 2, "each": True}, 4)]
)
def test_the_arguments_count_the_bags(chat_as, count, bags):
    maria = chat_as(MARIA)
    maria.ask("add_bags", "We own 7 bags", booking="MG4410", **count), maria.say("yes")
    assert maria.booking("MG4410").bags == bags


def test_the_argument_picks_the_address_among_those_in_the_message(chat_as):
    john, address = chat_as(JOHN), "12 King Street, Brooklyn"
    john.ask("initiate_baggage_search", f"I left 40 Park Avenue, Albany for {address}", address=address)
    john.say("yes")
    assert john.desk.reservations.bags("JD1918")[0].deliver_to == address


@pytest.mark.parametrize(
    ("customer", "tool", "arguments", "asking"),
    [
        (MARIA, "initiate_refund", {"booking": "MG7730", "reason": "health"}, "reason"),
        (JOHN, "correct_passenger", {"name": "Joan Doe"}, "name"),
        (JOHN, "correct_passenger", {"born": "1971-02-03"}, "name"),
        (JOHN, "initiate_baggage_search", {"address": "9 Refund Approved Street"}, "address"),
        (JOHN, "claim_bag_expenses", {"amount": 140}, "amount"),
        (
            JOHN,
            "book_flight",
            {"flights": [{"flight": "414", "date": day(8)}], "passengers": ["Eve Ng"]},
            "passengers",
        ),
    ],
)
def test_what_only_the_customer_knows_is_asked_for_if_they_never_said_it(
    chat_as, customer, tool, arguments, asking
):
    chat = chat_as(customer)
    for _ in range(2):  # saying it twice does not make it theirs
        reply = chat.ask(tool, **arguments)
        assert (reply.asking, reply.offer) == (asking, None)
        assert not any(value in reply.reply for value in ("Joan", "1971", "Approved", "140", "Eve"))


def test_a_model_cannot_choose_a_reason_for_the_customer(chat_as):
    maria = chat_as(MARIA)
    options = maria.ask("initiate_refund", booking="MG7730").options
    health = next(
        n for n, label in enumerate(options, 1) if "health" in label.lower() or "ill" in label.lower()
    )
    assert maria.ask("choose", "Whatever pays best", option=health).offer is None


@pytest.mark.parametrize(
    "bad",
    [
        {"booking": "JD9191", "cabin": "business"},
        {"cabin": "first"},
        {"flights": [{"flight": "9999", "date": day(6)}]},
        {"journeys": [{"date": "2026-03-06"}]},
        {"journeys": [{"date": "next Friday"}]},
        {"cabin": "business", "payment": ["0000"]},
        {"words": "to business"},
    ],
)
def test_a_bad_value_goes_back_to_the_model_and_leaves_no_trace(chat_as, bad):
    john = chat_as(JOHN)
    reply = john.read_as(call("change_flight", **bad), call("change_flight", cabin="business"))
    assert john.last_result().startswith("Error: ")
    assert items(reply) == [("change", "JD1919", 824)]


def test_a_bad_value_that_the_model_stands_by_is_put_to_the_customer(chat_as):
    unknown = call("initiate_refund", booking="ZZ9999")
    reply = chat_as(JOHN).read_as(unknown, unknown)
    assert (reply.rule, reply.offer) == ("unknown_booking", None)


@pytest.mark.parametrize(
    "bad",
    [note("flight_change", cabin="first"), note("flight_change", colour="red"), call("choose", option=4)],
)
def test_a_bad_call_that_is_never_mended_is_not_passed_off_as_an_answer(chat_as, model_server, bad):
    model_server.script(bad, say("Sorry."), forever=True)
    assert chat_as(JOHN).say("Move me up front").asking == "handover"


def test_bad_values_in_one_batch_all_go_back(chat_as):
    maria = chat_as(MARIA)
    first, second = (
        calls(*(call("change_flight", booking=code, cabin=cabin) for code in ("MG4410", "MG7730")))
        for cabin in ("first", "business")
    )
    assert len(maria.read_as(first, second).offer.items) == 2
    assert maria.last_result().startswith("Error: ")


def test_what_a_model_marks_unclear_is_asked_with_its_candidates(chat_as):
    reply = chat_as(JOHN).ask("change_flight", unclear={"date": [day(6), day(13)]})
    assert (reply.asking, len(reply.options), reply.offer) == ("date", 2, None)


def test_a_passenger_who_was_taken_off_does_not_stand_for_the_one_who_is_left(chat_as):
    maria = chat_as(MARIA)
    maria.ask("initiate_flight_credits", "Take Luis off", booking="MG4410", passengers=["Luis"])
    maria.say("yes")
    again = call("initiate_flight_credits", booking="MG4410", passengers=["Luis"])
    reply = maria.read_as(again, again)  # the first goes back to the model, which insists
    assert (reply.rule, reply.offer) == ("unknown_passenger", None)


def test_the_earliest_flight_replaces_a_time_that_was_named_before(chat_as):
    john = chat_as(JOHN)
    john.ask("change_flight", journeys=[{"date": day(5), "leave_at": ["19:00"]}])
    reply = john.ask("change_flight", journeys=[{"date": day(6), "prefer": "earliest"}], text="Hm, Saturday")
    assert ("1915" in reply.reply, reply.offer.amount) == (True, -44)
