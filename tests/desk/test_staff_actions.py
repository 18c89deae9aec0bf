"""Staff act on a booking, and grant exceptions within their limits."""

import pytest

from airline.desk import actions
from airline.desk.actions import Action
from airline.desk.overview import overview
from airline.desk.staff import Staff
from airline.domain.errors import Conflict, DeskError, Forbidden
from tests.chat import KENJI, MARIA, Chat, alter

REFUND = {"tool": "initiate_refund", "arguments": {"booking": "KS1915"}}
ALLOW = Action(**REFUND, exception={"kind": "allow", "reason": "Our agent gave the wrong date"})


def with_case(desk, customer):
    chat = Chat(desk, customer)
    chat.say("I want a person")
    chat.case = desk.store.cases()[-1].id
    return chat


@pytest.fixture
def kenji(desk):
    return with_case(desk, KENJI)


@pytest.fixture
def ann(desk):
    return Staff(desk, "Ann", "agent")


def test_a_refused_refund_is_granted_accepted_and_made_once(kenji, ann):
    assert actions.preview(ann, kenji.case, Action(**REFUND)).rule == "not_cancellable"
    preview = actions.preview(ann, kenji.case, ALLOW)
    assert (preview.amount, preview.worth, preview.needs_approval) == (-298, 298, False)
    actions.offer(ann, kenji.case, ALLOW)
    assert kenji.booking("KS1915").status == "active"
    assert "$298.00" in kenji.say("yes").reply
    assert kenji.say("yes").status == "escalated"
    assert kenji.ledger("KS1915") == ["298.00", "-298.00"]
    events = [event for turn in kenji.desk.store.transcript(kenji.id) for event in turn.events]
    (granted,) = [event for event in events if event["kind"] == "staff_offer"]
    assert (granted["by"], granted["exception"], granted["worth"]) == ("Ann", "allow", "298.00")


@pytest.mark.parametrize("messages", [["no"], ["what about my seat?", "yes"], ["yes, if it is today"]])
def test_anything_but_a_yes_in_the_next_message_moves_nothing(kenji, ann, messages):
    actions.offer(ann, kenji.case, ALLOW)
    kenji.say(*messages)
    assert kenji.ledger("KS1915") == ["298.00"]


def test_a_grant_does_not_follow_the_customer_back_to_the_agents(kenji, ann):
    actions.offer(ann, kenji.case, ALLOW)
    assert kenji.say("back to the assistant").offer is None
    assert kenji.say("Refund KS1915").rule == "not_cancellable"


def test_above_the_limit_a_supervisor_approves(desk, ann):
    maria = with_case(desk, MARIA)
    refund = ALLOW.model_copy(update={"arguments": {"booking": "MG4410"}})
    assert actions.offer(ann, maria.case, refund).held.grant.worth == 616
    assert maria.say("yes").offer is None
    with pytest.raises(Forbidden):
        actions.approve(ann, maria.case)
    assert actions.approve(Staff(desk, "Sue", "supervisor"), maria.case).claimed_by == "Ann"
    maria.say("yes")
    assert maria.ledger("MG4410") == ["616.00", "-616.00"]


def test_a_supervisor_approves_only_what_they_reviewed(desk, ann):
    maria, sue = with_case(desk, MARIA), Staff(desk, "Sue", "supervisor")
    refund = ALLOW.model_copy(update={"arguments": {"booking": "MG4410"}})
    first, second = (actions.offer(ann, maria.case, refund).held.id for _ in range(2))
    with pytest.raises(Conflict, match="review that first"):
        actions.approve(sue, maria.case, first)
    assert actions.approve(sue, maria.case, second).held is None


def test_an_approved_offer_bears_the_name_of_whoever_made_it(desk, ann):
    maria = with_case(desk, MARIA)
    actions.offer(ann, maria.case, ALLOW.model_copy(update={"arguments": {"booking": "MG4410"}}))
    actions.approve(Staff(desk, "Sue", "supervisor"), maria.case)
    last = desk.store.transcript(maria.id)[-1]
    (granted,) = [event for event in last.events if event["kind"] == "staff_offer"]
    assert (last.staff, granted["by"], granted["approved_by"]) == ("Ann", "Ann", "Sue")


def test_a_supervisor_declines_and_the_customer_is_told_without_the_note(desk, ann):
    maria, sue = with_case(desk, MARIA), Staff(desk, "Sue", "supervisor")
    held = actions.offer(ann, maria.case, ALLOW.model_copy(update={"arguments": {"booking": "MG4410"}})).held
    with pytest.raises(Forbidden):
        actions.decline(ann, maria.case)
    with pytest.raises(Conflict, match="review that first"):
        actions.decline(sue, maria.case, held.id + 1)
    case = actions.decline(sue, maria.case, held.id, "Offer credit")
    assert (case.held, case.claimed_by, case.notes[-1].text) == (None, "Ann", "Offer credit")
    heard = desk.store.transcript(maria.id)[-1].reply.reply
    assert ("did not approve" in heard, "credit" in heard) == (True, False)
    with pytest.raises(Conflict, match="Nothing"):
        actions.approve(sue, maria.case)
    maria.say("yes")
    assert maria.ledger("MG4410") == ["616.00"]


def test_money_that_an_exception_allows_is_put_down_to_the_exception(kenji, ann):
    assert actions.preview(ann, kenji.case, ALLOW).rule == "staff_exception"
    actions.offer(ann, kenji.case, ALLOW)
    assert kenji.say("yes").rule == "staff_exception"
    assert "refundable_fare" not in overview(kenji.desk.store.database).model_dump_json()


@pytest.mark.parametrize(
    ("messages", "topic"),
    [
        (["Refund KS1915", "I want a person"], "cancel"),
        (["Refund KS1915", "How many bags can I take?", "a person please"], "cancel"),
        (["Cancel KS4414", "no", "agent"], "cancel"),
        (["Cancel KS1915, get me a human"], "cancel"),
        (["How many bags can I take?", "I want a person"], "human"),
    ],
)
def test_a_case_has_the_topic_of_what_the_customer_did_not_get(desk, messages, topic):
    Chat(desk, KENJI).say(*messages)
    assert [case.topic for case in desk.store.cases()] == [topic]


def test_the_shared_key_acts_by_the_rules_only(desk):
    maria, anyone = with_case(desk, MARIA), Staff(desk, "Bob")
    with pytest.raises(Forbidden):
        actions.offer(anyone, maria.case, ALLOW)
    actions.offer(anyone, maria.case, Action(tool="check_cancellation", arguments={"booking": "MG4410"}))
    assert "$416.00" in maria.say("yes").reply


@pytest.mark.parametrize(
    ("tool", "arguments", "exception", "ledger"),
    [
        ("initiate_flight_credits", {}, {"kind": "waive_fee"}, "-616.00"),
        ("initiate_refund", {}, {"kind": "sum", "amount": "250"}, "-250.00"),
        (
            "change_flight",
            {"leg": "return", "journeys": [{"date": "2027-03-16", "same_time": True}]},
            {"kind": "sum", "amount": 20},
            "20.00",
        ),
        ("pay_customer", {"kind": "expenses"}, {"kind": "sum", "amount": "80.50"}, "-80.50"),
    ],
)
def test_each_kind_of_exception(desk, ann, tool, arguments, exception, ledger):
    maria = with_case(desk, MARIA)
    action = Action(
        tool=tool, arguments={"booking": "MG4410", **arguments}, exception={"reason": "Fair"} | exception
    )
    actions.offer(ann, maria.case, action)
    maria.say("yes")
    assert maria.ledger("MG4410") == ["616.00", ledger]


def test_no_refund_is_above_what_was_paid_and_no_other_booking_is_reached(kenji, ann):
    with pytest.raises(DeskError, match="more than was paid"):
        actions.offer(
            ann, kenji.case, Action(**REFUND, exception={"kind": "sum", "amount": 299, "reason": "Why not"})
        )
    with pytest.raises(DeskError, match="can't find that booking"):
        actions.offer(ann, kenji.case, ALLOW.model_copy(update={"arguments": {"booking": "MG4410"}}))


def test_a_spoken_yes_is_recorded_once(kenji, ann):
    actions.offer(ann, kenji.case, ALLOW)
    (offer,) = kenji.desk.store.load(kenji.id).offers
    actions.record_yes(ann, kenji.case, offer.id)
    with pytest.raises(Conflict):
        actions.record_yes(ann, kenji.case, offer.id)
    assert (kenji.ledger("KS1915"), kenji.desk.store.settlement(offer.id)) == (
        ["298.00", "-298.00"],
        "applied",
    )


def test_a_booking_that_changed_is_not_refunded_at_another_sum(kenji, ann):
    actions.offer(ann, kenji.case, ALLOW)
    booking = kenji.booking("KS1915")
    alter(kenji.desk, booking, ledger=booking.ledger * 2)
    assert (kenji.say("yes").offer, kenji.booking("KS1915").status) == (None, "active")
