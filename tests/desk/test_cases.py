"""A case from the queue to the overview."""

import datetime as dt

import pytest
from sqlalchemy import select

from airline.desk import actions
from airline.desk.case_file import background
from airline.desk.history import search
from airline.desk.overview import overview
from airline.desk.privacy import forget
from airline.desk.queue import Filters, queue
from airline.desk.roster import Roster
from airline.desk.staff import Staff
from airline.domain.errors import Conflict
from airline.storage.tables import metadata
from tests.chat import JOHN, KENJI, MARIA, NOW, Chat

CANCEL, PERSON = "Cancel my flight, refund to my card", "I want a person"
REFUSED, COMPLAINT = "Cancel KS1915, refund to my card", "Your flight attendant was rude, I want to complain"


def talk(desk, customer, *messages):
    chat = Chat(desk, customer)
    chat.say(*messages)
    chat.case = getattr(desk.store.open_case(chat.id), "id", None)
    return chat


def said(chat):
    return [(turn.staff, turn.reply.reply) for turn in chat.desk.store.transcript(chat.id)]


def stored(desk):
    with desk.store.database.read() as connection:
        return str([connection.execute(select(table)).all() for table in metadata.sorted_tables])


@pytest.mark.parametrize(
    "steps", [["claim"], ["claim", "release"], ["claim", "resolve"], ["hand_back", "reopen"]]
)
def test_work_on_a_ticket_leaves_the_customer_s_offer_open(desk, steps):
    john = talk(desk, JOHN, COMPLAINT, CANCEL)
    for step in steps:
        getattr(Staff(desk, "Sam"), step)(john.case)
    john.say("yes")
    assert john.ledger() == ["412.00", "-412.00"]


def test_a_message_ends_an_offer_and_says_so_but_a_note_does_neither(desk):
    john, sam = talk(desk, JOHN, COMPLAINT, CANCEL), Staff(desk, "Sam")
    sam.note(john.case, "Seems upset")
    assert background(desk, john.case).offer.by is None
    sam.say(john.case, "One moment", key="k")
    with pytest.raises(Conflict, match="another message"):
        sam.say(john.case, "Two moments", key="k")
    assert "no longer open" in said(john)[-1][1] and "upset" not in str(said(john))
    john.say("yes")
    assert (background(desk, john.case).offer, john.ledger()) == (None, ["412.00"])


def test_a_conversation_has_one_open_case(desk):
    john, sam = talk(desk, JOHN, COMPLAINT, "I left my laptop on the plane", PERSON), Staff(desk, "Sam")
    (case,) = desk.store.cases()
    assert "rude" in case.summary and "laptop" in case.summary
    john.say("back to the assistant")
    sam.resolve(case.id)
    assert case.id not in john.say(COMPLAINT).reply
    with pytest.raises(Conflict, match="is open for this conversation"):
        sam.reopen(case.id)


def test_the_summary_says_what_was_refused_and_why(desk):
    summary = desk.store.case(talk(desk, KENJI, REFUSED, PERSON).case).summary
    assert f'Refused: cancel on KS1915 (rule not_cancellable): "{REFUSED}"' in summary


def test_the_desk_hands_back_with_what_was_done(desk):
    kenji, ann = talk(desk, KENJI, REFUSED, PERSON), Staff(desk, "Ann", "agent")
    allow = {"kind": "allow", "reason": "Our mistake"}
    actions.offer(
        ann,
        kenji.case,
        actions.Action(tool="initiate_refund", arguments={"booking": "KS1915"}, exception=allow),
    )
    kenji.say("yes")
    ann.hand_back(kenji.case)
    staff, text = said(kenji)[-1]
    assert (staff, "$298.00" in text, desk.store.load(kenji.id).history[-1][1]) == (None, True, text)


def test_the_queue_goes_by_urgency_and_marks_what_is_unread(stored_desk):
    desk, database = stored_desk, stored_desk.store.database
    guest, *flying = (talk(desk, customer, PERSON) for customer in (None, MARIA, JOHN, KENJI))
    child = talk(desk, None, "My daughter is 12 and was left alone at the gate, help!")
    first, *middle, last = queue(database, Filters(), 10).cases
    assert (first.id, last.id) == (child.case, guest.case)
    assert [case.departs for case in middle] == sorted(desk.store.case(one.case).departs for one in flying)
    page = queue(database, Filters(), 2, 4)
    assert (page.total, page.unread, [case.id for case in page.cases]) == (5, 5, [guest.case])

    Staff(desk, "Sam").say(guest.case, "Hello")
    assert queue(database, Filters(unread=True), 10).total == 4
    guest.say("Are you there?")
    for name, turn, unread in [("Kim", 3, 5), ("Sam", 2, 5), ("Sam", 3, 4)]:
        Staff(desk, name).read(guest.case, turn)
        assert queue(database, Filters(), 10).unread == unread


def test_requests_are_counted_by_outcome_and_not_by_a_goodbye(stored_desk):
    desk, database, day = stored_desk, stored_desk.store.database, NOW.date()
    talk(desk, JOHN, "This is useless. Goodbye")
    talk(desk, JOHN, CANCEL, "no")
    talk(desk, JOHN, CANCEL)
    talk(desk, JOHN, CANCEL, "yes")
    talk(desk, KENJI, REFUSED)
    maria = talk(desk, MARIA, PERSON)
    desk.clock = lambda: NOW + dt.timedelta(minutes=2)
    Staff(desk, "Sam").say(maria.case, "Hello")
    totals = overview(database, day, day, now=NOW)
    assert dict(totals.requests) == {"served": 1, "refused": 1, "handed_over": 1, "abandoned": 1, "open": 1}
    assert (totals.resolved_alone, totals.first_answer.median, list(totals.by_day)) == (1, 120, [day])
    assert [(one.rule, one.paid_out) for one in totals.by_rule] == [("refundable_fare", 412)]
    assert overview(database, now=NOW + dt.timedelta(hours=1)).by_topic["cancel"].abandoned == 2
    later = overview(database, day + dt.timedelta(1))
    assert (later.conversations, later.money, later.by_topic) == (0, [], {})


def test_search_finds_a_conversation_until_it_is_forgotten(stored_desk):
    desk, database = stored_desk, stored_desk.store.database
    john, maria = talk(desk, JOHN, CANCEL), talk(desk, MARIA, "Cancel MG4410 because of Quokkas", PERSON)
    for text, chat in [("jd1919", john), ("doe jo", john), ("García", maria), (maria.case, maria)]:
        assert [one.id for one in search(database, text, 10)] == [chat.id]
    assert search(database, "john garcia", 10) == search(database, "%", 10) == []
    Staff(desk, "Sam").note(maria.case, "Breeds Quokkas")
    Staff(desk, "Sam").say(maria.case, "Which Quokkas?", key="k")
    Staff(desk, "Sam").resolve(maria.case)
    forget(desk, MARIA)
    assert search(database, "garcia", 10) == []
    assert "Quokkas" not in stored(desk) and "Maria Garcia" not in stored(desk)


def test_a_guest_is_found_by_name_as_soon_as_the_booking_opens(stored_desk):
    stored_desk.send("guest", "JD1919, surname Doe. Can I bring a cat?")
    (found,) = search(stored_desk.store.database, "john doe", 10)
    assert (found.id, found.name) == ("guest", "John Doe")


def test_keys_and_tokens_are_not_stored_and_a_new_shared_key_ends_its_tokens(stored_desk):
    roster = Roster(stored_desk.store.database, "old")
    own, shared = roster.sign_in(key := roster.add("Ann", "agent")), roster.sign_in_shared("Sam")
    assert not any(secret in stored(stored_desk) for secret in (key, own, shared))
    changed = Roster(stored_desk.store.database, "new")
    assert (roster.signed_in(shared).name, changed.signed_in(shared), changed.signed_in(own).role) == (
        "Sam",
        None,
        "agent",
    )
    with pytest.raises(Conflict, match="already"):
        roster.add(" Ann ", "supervisor")
