"""Several calls make one offer, with one total and one yes, and each of its items is written once."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from airline.domain.errors import Conflict
from airline.domain.records import Fare
from airline.swarm import call, calls
from tests.chat import JOHN, MARIA, alter
from tests.desk.hosted import HostedChat, items, note
from tests.desk.test_once import Crash

CODES = ["JD1919", "JD2001", "JD2002", "JD2003", "JD2004"]
DOWNGRADES = [call("change_flight", booking=code, cabin="basic_economy") for code in CODES]


def with_five_downgrades_offered(john):
    for code in CODES[1:]:
        alter(john.desk, john.booking(), code=code)
    john.offered = john.ask_all(*DOWNGRADES)
    john.server.script(call("reply_with", kind="listening"), forever=True)
    return john


@pytest.fixture
def john(chat_as):
    return with_five_downgrades_offered(chat_as(JOHN))


def writes(john):
    return [len(john.ledger(code)) - 1 for code in CODES]


def told_done(reply):
    return [code for code in CODES if f"{code} is changed" in reply.reply]


def fail_on(number, target, name, error, *, after=False):
    real, made = getattr(target, name), []

    def failing(*arguments):
        made.append(arguments)
        if len(made) != number or after:
            real(*arguments)
        if len(made) == number:
            raise error

    setattr(target, name, failing)


def test_five_downgrades_have_one_total_and_one_yes(john):
    assert items(john.offered) == [("change", code, -70) for code in CODES]
    assert (john.offered.offer.amount, "$350.00" in john.offered.reply) == (-350, True)
    assert writes(john) == [0] * 5
    assert (told_done(john.say("yes")), writes(john)) == (CODES, [1] * 5)


def test_a_no_drops_every_item(john):
    assert john.say("no").offer is None
    john.say("yes")
    assert writes(john) == [0] * 5


def test_one_item_can_be_dropped_or_corrected(john):
    john.ask("drop_request", "Not that one", booking="JD2002")
    reply = john.ask("change_flight", "And this one goes up", booking="JD2004", cabin="business")
    assert [amount for _, _, amount in items(reply)] == [-70, -70, -70, 824]
    john.say("yes")
    assert writes(john) == [1, 1, 0, 1, 1]


def test_a_yes_to_a_part_commits_nothing(john):
    john.say("yes, JD2002")
    assert writes(john) == [0] * 5


def test_a_change_is_priced_on_top_of_the_upgrade_before_it(chat_as):
    john, flights = chat_as(JOHN), [{"flight": "1923", "date": "2027-03-06"}]
    reply = john.ask_all(
        call("change_flight", cabin="business"), call("change_flight", flights=flights, also=True)
    )
    assert (items(reply), reply.offer.amount) == ([("change", "JD1919", 824), ("change", "JD1919", 108)], 932)
    john.say("yes")
    assert (john.ledger(), john.flights()) == (["412.00", "824.00", "108.00"], ["1923 03-06"])


def test_a_sale_may_follow_the_cancellation_that_makes_room_for_it(chat_as):
    john, same_flight = chat_as(JOHN), [{"flight": "1919", "date": "2027-03-04"}]
    reply = john.ask_all(call("initiate_refund"), note("sales", flights=same_flight, cabin="basic_economy"))
    code = reply.offer.items[1].booking
    assert (items(reply), reply.offer.amount) == ([("cancel", "JD1919", -412), ("sale", code, 342)], -70)
    john.say("yes")
    assert (john.booking().status, john.ledger(code)) == ("cancelled", ["342.00"])


def test_two_items_cannot_spend_the_same_gift_card_balance(chat_as):
    maria = chat_as(MARIA)
    bags = [call("add_bags", booking=code, total=5, payment=["gift_card"]) for code in ("MG4410", "MG7730")]
    assert items(maria.ask_all(*bags)) == [("bags", "MG4410", 105)]


def test_a_doubled_yes_writes_each_item_once(john):
    john.say("yes", "yes", "yes")
    assert writes(john) == [1] * 5


def test_simultaneous_yeses_write_each_item_once(stored_desk, hosted_desk, model_server):
    desk = replace(stored_desk, hosted=hosted_desk.hosted, thinker=hosted_desk.thinker)
    john = with_five_downgrades_offered(HostedChat(desk, JOHN, model_server))
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(john.say, ["yes"] * 8))
    assert (writes(john), desk.store.unsettled()) == ([1] * 5, [])
    assert CODES in map(told_done, replies)
    assert all(told_done(reply) in ([], CODES) for reply in replies)


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize(
    ("part", "step", "number"), [("store", "intend", 3), ("reservations", "apply", 3), ("store", "save", 1)]
)
def test_a_crash_between_items_is_carried_on_from(john, part, step, number, after):
    fail_on(number, getattr(john.desk, part), step, Crash, after=after)
    with pytest.raises(Crash):
        john.say("yes")
    john.say("yes")
    assert (writes(john), john.desk.store.unsettled()) == ([1] * 5, [])
    assert [told_done(turn.reply) for turn in john.desk.store.transcript(john.id)].count(CODES) == 1


def test_items_not_begun_when_the_offer_runs_out_are_not_written(john):
    fail_on(3, john.desk.reservations, "apply", Crash)
    with pytest.raises(Crash):
        john.say("yes")
    john.wait(minutes=16)
    assert (told_done(john.say("yes")), writes(john)) == (CODES[:3], [1, 1, 1, 0, 0])


@pytest.mark.parametrize("after", [False, True])
def test_a_time_out_between_items_is_told_and_settled_next_turn(john, after):
    fail_on(3, john.desk.reservations, "apply", TimeoutError, after=after)
    reply = john.say("yes")
    assert (told_done(reply), "don't know whether" in reply.reply) == (CODES[:2], True)
    assert writes(john) == [1, 1, after, 0, 0]
    assert (told_done(john.say("hello?")), writes(john)) == (CODES, [1] * 5)


def test_a_conflict_stops_the_rest_which_needs_a_new_offer(john):
    fail_on(3, john.desk.reservations, "apply", Conflict("sold out"))
    reply = john.say("yes")
    assert (told_done(reply), reply.offer, writes(john)) == (CODES[:2], None, [1, 1, 0, 0, 0])
    assert [code for _, code, _ in items(john.ask("choose", "yes", option=1))] == CODES[2:]
    assert (told_done(john.say("yes")), writes(john)) == (CODES[2:], [1] * 5)


def test_a_late_yes_is_told_every_item_that_was_done(john):
    john.say("yes")
    assert told_done(john.desk.send(john.id, "yes", offer=john.offered.offer.id)) == CODES


def test_one_item_that_no_longer_holds_stops_them_all(john):
    alter(john.desk, john.flight("1919", 4), fares={"basic_economy": Fare(price=342, seats=4)})
    reply = john.say("yes")
    assert (writes(john), len(reply.offer.items)) == ([0] * 5, 4)


def test_a_code_that_is_not_the_customers_is_never_repeated(chat_as):
    own = call("initiate_flight_credits", booking="MG4410")
    both = calls(own, call("initiate_refund", booking="JD1918", also=True, unclear={"intent": []}))
    reply = chat_as(MARIA).read_as(both)
    assert reply.offer and "JD1918" not in reply.reply


def test_one_delivery_is_offered_once(chat_as):
    john = chat_as(JOHN)
    reply = john.ask_all(call("initiate_baggage_search"), call("initiate_baggage_search", also=True))
    assert len(reply.offer.items) == 1
