"""Pauses, supervision and limits on what the desk pays out by itself."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from decimal import Decimal
from threading import Barrier

import pytest
from sqlalchemy import event

from airline.desk import actions
from airline.desk.actions import Action
from airline.desk.controls import Operator
from airline.desk.staff import Staff
from airline.domain.errors import Conflict, NotFound, Refused
from tests.chat import JOHN, KENJI, MARIA, OLGA, Chat, alter

REFUND = "Cancel my flight, refund to my card"
PAID, REFUNDED = ["412.00"], ["412.00", "-412.00"]


def operator(desk):
    return Operator(desk.store.database, desk.project, desk.airline, desk.clock(), "Olive")


def limit(desk, **limits):
    operator(desk).limit("USD", {name: Decimal(amount) for name, amount in limits.items()})


def case_of(chat):
    return chat.desk.store.case(chat.desk.store.load(chat.id).case.id)


def release(chat):
    return actions.approve(Staff(chat.desk, "Ann"), case_of(chat).id)


def paid_today(desk):
    return operator(desk).status().limits["USD"].paid_today


class Before:
    """The real reservation system, with something that happens ahead of one of its methods."""

    def __init__(self, real, method, hook):
        self.real, self.method, self.hook = real, method, hook

    def __getattr__(self, name):
        def hooked(*arguments):
            self.hook()
            return getattr(self.real, name)(*arguments)

        return hooked if name == self.method else getattr(self.real, name)


@pytest.mark.parametrize("action", ["cancel", "all"])
@pytest.mark.parametrize("is_offered", [False, True])
def test_a_paused_action_goes_to_a_person_with_the_request(desk, john, action, is_offered):
    assert not is_offered or john.say(REFUND).offer
    operator(desk).switch(action, {"paused": True})
    reply = john.say("yes" if is_offered else REFUND)
    assert (reply.status, reply.offer, reply.rule) == ("escalated", None, "paused")
    assert "cancel on JD1919, -412.00 USD" in case_of(john).summary
    assert "$412.00" in case_of(john).prepared[0].text
    john.say("yes")
    with pytest.raises(Conflict, match="paused"):
        release(john)
    assert john.ledger() == PAID
    operator(desk).switch(action, {"paused": False})
    release(john)
    john.say("yes")
    assert john.ledger() == REFUNDED


def test_one_action_comes_out_of_all_and_a_pause_leaves_supervision(desk, john):
    operator(desk).switch("all", {"paused": True, "supervised": True})
    operator(desk).switch("cancel", {"paused": False})
    assert john.say(REFUND).rule == "supervised"
    assert Chat(desk, JOHN).say("Add a bag to JD1919").rule == "paused"
    with pytest.raises(NotFound, match="give one of cancel"):
        operator(desk).switch("refund", {"paused": True})


def test_staff_act_during_a_pause(desk, john):
    operator(desk).switch("all", {"paused": True})
    john.say(REFUND)
    case = actions.offer(Staff(desk, "Ann"), case_of(john).id, Action(tool="initiate_refund"))
    john.say("yes")
    assert (john.ledger(), case.prepared, paid_today(desk)) == (REFUNDED, [], 0)


@pytest.mark.parametrize("is_claimed", [False, True])
def test_a_supervised_offer_needs_a_release_and_then_a_yes(desk, john, is_claimed):
    operator(desk).switch("cancel", {"supervised": True})
    assert "412.00" not in john.say(REFUND).reply
    if is_claimed:
        Staff(desk, "Bob").claim(case_of(john).id)
    assert release(john).status == ("claimed" if is_claimed else "closed")
    assert john.ledger() == PAID
    assert "$412.00" in john.say("yes").reply
    assert (john.ledger(), paid_today(desk)) == (REFUNDED, 0)


def test_a_release_leaves_a_case_with_unread_messages_in_the_queue(desk, john):
    operator(desk).switch("cancel", {"supervised": True})
    john.say(REFUND, "yes", "And my bag was damaged last week")
    assert (john.ledger(), release(john).status) == (PAID, "waiting")
    assert (john.say("yes").status, john.ledger()) == ("open", REFUNDED)


def test_a_release_outlasts_a_question_but_covers_no_other_deal(desk, john):
    operator(desk).switch("cancel", {"supervised": True})
    john.say(REFUND)
    release(john)
    assert john.say("When will I get the money?").offer
    assert john.say("Actually I want flight credit instead").rule == "supervised"


@pytest.mark.parametrize("is_claimed", [False, True])
def test_a_pause_stops_what_was_released(desk, john, is_claimed):
    operator(desk).switch("cancel", {"supervised": True})
    john.say(REFUND)
    if is_claimed:
        Staff(desk, "Bob").claim(case_of(john).id)
    release(john)
    operator(desk).switch("cancel", {"paused": True})
    assert john.say("yes").status == "escalated"
    assert (john.ledger(), len(case_of(john).prepared)) == (PAID, 1)


def test_what_has_changed_since_it_was_prepared_is_not_released(desk, john):
    operator(desk).switch("cancel", {"supervised": True})
    john.say(REFUND)
    alter(desk, john.booking(), fare="basic")
    with pytest.raises(Conflict, match="has changed"):
        release(john)


@pytest.mark.parametrize("name", ["per_write", "per_customer", "per_day"])
@pytest.mark.parametrize("is_offered", [False, True])
def test_a_cent_past_a_limit_waits_for_staff(desk, john, name, is_offered):
    limit(desk, **{name: "412"})
    assert Chat(desk, JOHN).say(REFUND).offer
    assert not is_offered or john.say(REFUND).offer
    limit(desk, **{name: "411.99"})
    assert john.say("yes" if is_offered else REFUND).rule == "over_limit"
    assert john.ledger() == PAID
    release(john)
    john.say("yes")
    assert john.ledger() == REFUNDED


def test_a_customers_total_spans_conversations_and_ends_with_the_day(desk):
    one, other = "Cancel MG7730 for flight credit, my plans changed", "Cancel MG4410 for flight credit"
    limit(desk, per_customer=-sum(Chat(desk, MARIA).say(text).offer.amount for text in (one, other)) - 1)
    first, second = Chat(desk, MARIA), Chat(desk, MARIA)
    first.say(one, "yes")
    assert second.say(other).rule == "over_limit"
    assert Chat(desk, JOHN).say(REFUND).offer
    first.wait(days=1)
    assert first.say(other).offer


def test_the_items_of_one_offer_count_together_and_are_released_together(desk):
    both = "My plans changed. Cancel MG4410 and MG7730 for flight credit"
    limit(desk, per_customer=-Chat(desk, MARIA).say(both).offer.amount - 1)
    maria = Chat(desk, MARIA)
    assert maria.say(both).rule == "over_limit"
    release(maria)
    maria.say("yes")
    assert {maria.booking(code).status for code in ("MG4410", "MG7730")} == {"cancelled"}


def test_a_charge_meets_no_limit(desk, john):
    limit(desk, per_write=0, per_day=0)
    assert john.say("Add three bags to JD1919").offer.amount > 0


def test_a_currency_without_limits_is_no_way_round_them(desk):
    desk.airline = desk.airline.model_copy(update={"payout_limits": {}})
    assert Chat(desk, JOHN).say(REFUND).offer
    operator(desk).limit("EUR", {"per_day": Decimal(1000)})
    assert Chat(desk, JOHN).say(REFUND).rule == "over_limit"


def test_a_write_that_is_refused_does_not_count(desk, john):
    def refuse():
        assert paid_today(desk) == 412
        raise Refused("No")

    desk.reservations = Before(desk.reservations, "apply", refuse)
    assert john.say(REFUND, "yes").rule == "write_refused"
    assert paid_today(desk) == 0


def test_the_limit_holds_when_conversations_commit_at_once(stored_desk):
    chats = [Chat(stored_desk, customer) for customer in (JOHN, KENJI, OLGA)]
    asked = (REFUND, "Cancel KS4414, refund to my card", "Cancel OI7730, refund to my card")
    amounts = [-chat.say(text).offer.amount for chat, text in zip(chats, asked, strict=True)]
    limit(stored_desk, per_day=sum(amounts) - 1)
    all_have_looked = Barrier(3, timeout=60)
    racing = replace(stored_desk, store=Before(stored_desk.store, "intend", all_have_looked.wait))
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda chat: racing.send(chat.id, "yes"), chats))
    (loser,) = [place for place, reply in enumerate(replies) if reply.rule == "over_limit"]
    assert paid_today(stored_desk) == sum(amounts) - amounts[loser]
    code = case_of(chats[loser]).prepared[0].booking
    assert chats[loser].booking(code).status == "active"
    release(chats[loser])
    chats[loser].say("yes")
    assert chats[loser].booking(code).status == "cancelled"


def test_the_controls_cost_one_read_and_only_to_offer_or_commit(desk, john):
    statements = []
    event.listen(
        desk.store.database.engine, "checkout", lambda raw, *_: raw.set_trace_callback(statements.append)
    )
    reads = []
    for text in ("Hello", "Cancel my flight", "refund to my card", "yes", "thanks"):
        statements.clear()
        john.say(text)
        reads.append(sum("FROM controls" in statement for statement in statements))
    assert reads == [0, 0, 1, 1, 0]
