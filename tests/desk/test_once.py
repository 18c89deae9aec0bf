from concurrent.futures import ThreadPoolExecutor

import pytest

from airline.domain.records import Fare
from airline.wiring import open_desk
from tests.chat import JOHN, MARIA, NOW, Chat, alter, tools

CANCEL = "Cancel my flight, refund to my card"


class Crash(BaseException):
    """Ends the turn as a killed process would: nothing after it runs."""


def fail_once(target, name, error, *, after):
    real = getattr(target, name)

    def failing(*arguments):
        setattr(target, name, real)
        if after:
            real(*arguments)
        raise error

    setattr(target, name, failing)


def test_a_repeated_yes_refunds_once(john):
    john.say(CANCEL, "yes", "yes", "yes")
    assert john.ledger() == ["412.00", "-412.00"]


def test_two_conversations_cannot_both_refund_one_booking(desk):
    first, second = Chat(desk, JOHN), Chat(desk, JOHN)
    first.say(CANCEL), second.say(CANCEL), first.say("yes")
    assert second.say("yes").rule == "already_cancelled"
    assert first.ledger() == ["412.00", "-412.00"]


def test_simultaneous_consent_refunds_once():
    john = Chat(open_desk(now=NOW), JOHN)
    john.say(CANCEL)
    with ThreadPoolExecutor(12) as pool:
        replies = list(pool.map(john.say, ["yes"] * 12))
    assert john.ledger() == ["412.00", "-412.00"]
    assert sum(tools(reply).count("initiate_refund:done") for reply in replies) == 1
    assert len(john.desk.store.transcript(john.id)) == 13


def test_a_price_that_moved_gives_a_new_offer(john):
    first = john.say("change to flight 1923 on March 9").offer
    alter(john.desk, john.flight("1923", 9), fares={"economy": Fare(price=500, seats=3)})
    second = john.say("yes").offer
    assert (str(first.amount), str(second.amount), john.ledger()) == ("36.00", "88.00", ["412.00"])


def test_a_seat_sold_between_the_decision_and_the_write_is_not_sold_again(john):
    john.say("change to flight 1923 on March 9")
    real = john.desk.reservations.apply

    def sell_out_first(key, write):
        alter(john.desk, john.flight("1923", 9), fares={"economy": Fare(price=448, seats=0)})
        real(key, write)

    john.desk.reservations.apply = sell_out_first
    assert john.say("yes").rule == "no_seats"
    assert (john.flights(), john.flight("1919", 4).fares["economy"].seats) == (["1919 03-04"], 30)


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize(
    ("part", "step"), [("store", "intend"), ("reservations", "apply"), ("store", "save")]
)
def test_a_crash_at_any_step_of_a_commit_leaves_one_refund(john, part, step, after):
    john.say(CANCEL)
    fail_once(getattr(john.desk, part), step, Crash, after=after)
    with pytest.raises(Crash):
        john.say("yes")
    john.say("yes")
    assert john.ledger() == ["412.00", "-412.00"]
    assert sum("is cancelled" in turn.reply.reply for turn in john.desk.store.transcript(john.id)) == 1


@pytest.mark.parametrize("after", [False, True])
def test_an_unknown_result_is_told_as_unknown_and_settled_next_turn(john, after):
    john.say(CANCEL)
    fail_once(john.desk.reservations, "apply", TimeoutError, after=after)
    assert "don't know whether" in john.say("yes").reply
    assert "is cancelled" in john.say("hello?").reply
    assert john.ledger() == ["412.00", "-412.00"]


def test_an_unsettled_write_is_settled_before_that_customers_next(desk):
    first, second = Chat(desk, MARIA), Chat(desk, MARIA)
    first.say("Cancel MG4410"), second.say("Upgrade MG4410 to business")
    fail_once(desk.reservations, "apply", TimeoutError, after=False)
    first.say("yes")
    assert second.say("yes").rule == "already_cancelled"
    assert first.ledger("MG4410") == ["616.00", "-416.00"]
