import json
import time
from collections import Counter
from dataclasses import replace

import pytest

from airline.desk.controls import Operator
from airline.desk.disruptions.announcing import announce
from airline.desk.disruptions.events import Event, record
from airline.desk.disruptions.told import counts
from airline.desk.links import Links
from airline.desk.store import Store
from airline.desk.sweep import sweep
from airline.domain.errors import DeskError
from airline.reservations.adapter import adapt
from tests.chat import JOHN, MARIA, NOW, Chat, alter, holds_number
from tests.cli.run import airline, objects
from tests.conftest import with_demo

JOHNS = {"flight": "1919", "date": "2027-03-04"}


@pytest.fixture
def desk(desk):
    store = Store(desk.store.database, ["email", "webhook"])
    return replace(desk, store=store, links=Links("key", "https://help.example.com/"))


def disrupt(desk, **event):
    return dict(announce(desk, record(desk, Event(**event))))


def sent(desk, channel="email"):
    return [json.loads(one.body) for one in iter(lambda: desk.store.outbox.take(channel, 600), None)]


def seats(chat, number, day, count):
    flight = chat.flight(number, day)
    alter(chat.desk, flight, fares={"economy": flight.fares["economy"].model_copy(update={"seats": count})})


def test_a_cancellation_is_told_once_and_the_next_message_gets_the_offer(stored_desk):
    desk, john = stored_desk, Chat(stored_desk, JOHN)
    chat = disrupt(desk, **JOHNS, cancelled=True)["JD1919"]
    assert disrupt(desk, **JOHNS, cancelled=True) == {}
    with pytest.raises(DeskError):
        desk.send(chat, "hello", customer=MARIA)
    reply = desk.send(chat, "hello", customer=JOHN)
    assert (reply.offer.action, reply.offer.amount, "refund" in reply.reply) == ("change", 0, True)
    desk.send(chat, "yes")
    assert john.flights() == ["1923 03-04"]
    assert "JD1918" not in desk.send(chat, "What are my bookings?").reply
    (count,) = counts(desk.store.database, NOW.date())
    assert (count.affected, count.told, count.rebooked, count.waiting) == (1, 1, 1, 0)
    john.wait(days=9)
    assert (sweep(desk, None).refunded, john.booking().status) == (0, "active")


def test_a_yes_to_the_notice_alone_changes_nothing_and_a_refund_is_one_step_away(desk, john):
    chat = disrupt(desk, **JOHNS, cancelled=True)["JD1919"]
    assert desk.send(chat, "yes").offer.action == "change"
    assert john.flights() == ["1919 03-04"]
    offer = desk.send(chat, "I'd rather have a refund").offer
    assert (offer.action, offer.amount, len(offer.items)) == ("cancel", -412, 1)


@pytest.mark.parametrize(
    ("earlier", "others", "refund"),
    [
        ("How many bags can I take?", "Show me other flights", "refund please"),
        ("Hola, ¿cuántas maletas puedo llevar?", "otros vuelos", "un reembolso"),
        ("こんにちは", "他の便", "返金"),
        ("Здравствуйте", "другие рейсы", "возврат"),
    ],
)
def test_the_words_that_the_offer_suggests_are_understood(desk, john, earlier, others, refund):
    john.say(earlier)
    chat = disrupt(desk, **JOHNS, cancelled=True)["JD1919"]
    assert len(desk.send(chat, others).options) == 4
    assert Chat(desk, JOHN).say(earlier, refund).offer.action == "cancel"


def test_the_notice_is_in_their_language_with_the_refund_first(desk):
    Chat(desk, MARIA).say("Hola, ¿cuántas maletas puedo llevar?")
    chat = disrupt(desk, flight="410", date="2027-03-11", cancelled=True)["MG4410"]
    (mail,), (hook,) = sent(desk), sent(desk, "webhook")
    assert mail["to"] == "maria.garcia@example.com"
    assert mail["body"].index("reembolso") < mail["body"].index("414") < mail["body"].index(f".com/#{chat}:")
    assert (hook["type"], hook["data"]["booking"]) == ("disruption.announced", "MG4410")


def test_small_delays_are_quiet_unless_they_cost_a_connection(desk):
    assert [len(disrupt(desk, **JOHNS, delayed=m)) for m in (10, 35, 45, 200, 200, 5)] == [0, 1, 0, 1, 0, 1]
    assert "PS4520" in disrupt(desk, flight="410", date="2027-03-02", delayed=200)
    assert "connection" in sent(desk)[-1]["body"]


def test_any_new_conversation_gets_the_offer_until_it_is_taken(desk, john):
    notice = disrupt(desk, **JOHNS, cancelled=True)["JD1919"]
    assert john.say("hello").offer.booking == "JD1919"
    john.say("yes")
    assert (desk.send(notice, "hello").offer, Chat(desk, JOHN).say("hello").offer) == (None, None)


@pytest.mark.parametrize(
    "messages",
    [
        ["JD1919, last name Doe"],
        ["JD1919", "Doe"],
        ["You cancelled flight JD1919. Family name is Doe"],
        ["They cancelled my flight, my last name is Doe", "JD1919"],
        ["My flight was cancelled", "JD1919", "Doe"],
        ["I want to change my flight", "JD1919, Doe"],
        ["I want to change JD1919, last name Doe"],
    ],
)
def test_a_guest_who_opens_the_booking_gets_the_proposal(desk, john, messages):
    disrupt(desk, **JOHNS, cancelled=True)
    guest = Chat(desk)
    assert guest.say(*messages).reply.count("entitled to a full refund") == 1
    guest.say("yes")
    assert john.flights() == ["1923 03-04"]


def test_a_guest_gets_no_proposal_for_another_booking_or_against_their_wish(desk):
    disrupt(desk, **JOHNS, cancelled=True)
    assert "JD1919" not in Chat(desk).say("JD1918 Doe").reply
    assert not holds_number(Chat(desk).say("JD1919, last name Smith").reply, "1923")
    reply = Chat(desk).say("Move my flight to Saturday", "JD1919 Doe")
    assert (reply.asking, "March 6" in reply.options[0]) == ("flight", True)


@pytest.mark.parametrize("wish", ["Cancel my flight", "I want a refund"])
def test_a_refund_ends_the_proposal(desk, john, wish):
    disrupt(desk, **JOHNS, cancelled=True)
    reply = Chat(desk).say(wish, "JD1919 Doe", "yes")
    assert (john.booking().status, "already" in reply.reply) == ("cancelled", False)


def test_a_change_to_another_booking_takes_nothing_from_the_proposal(desk):
    disrupt(desk, flight="410", date="2027-03-11", cancelled=True)
    reply = Chat(desk, MARIA).say("I want to change booking MG7730")
    assert (reply.asking, reply.offer, "March 11" in reply.reply) == ("date", None, False)


def test_the_next_best_is_offered_when_the_proposed_flight_fills(desk, john):
    chat = disrupt(desk, **JOHNS, cancelled=True)["JD1919"]
    desk.send(chat, "hello")
    seats(john, "1923", 4, 0)
    assert "1915" in desk.send(chat, "yes").reply
    assert john.flights() == ["1919 03-04"]
    desk.send(chat, "yes")
    assert john.flights() == ["1915 03-05"]


def test_proposals_are_spread_over_the_seats_with_assistance_first(desk, john):
    seats(john, "1923", 4, 2)
    for n in range(4):
        alter(desk, john.booking(), code=f"ZZ000{n}", assistance=("wheelchair",) * (n == 3))
    told = disrupt(desk, **JOHNS, cancelled=True)
    offered = {code: "1923" in desk.send(chat, "").reply for code, chat in told.items()}
    assert (Counter(offered.values()), offered["ZZ0003"]) == ({True: 2, False: 3}, True)


def test_an_announcement_that_is_cut_short_goes_on_where_it_stopped(desk, john):
    desk.reservations.load(john.booking().model_copy(update={"code": f"Z{n:05}"}) for n in range(120))
    next(announce(desk, record(desk, Event(**JOHNS, cancelled=True))))
    assert len(disrupt(desk, **JOHNS, cancelled=True)) == 21
    assert desk.store.outbox.waiting() == 2 * 121


def test_an_airport_closes_both_ways(desk):
    window = {"airport": "ORD", "start": "2027-03-11T00:00", "end": "2027-03-11T23:00", "cancelled": True}
    assert {f.number for f in record(desk, Event(**window))} == {"410", "414", "411", "415", "520", "521"}
    assert list(disrupt(desk, **window)) == ["MG4410"]


def test_compensation_is_counted(desk):
    disrupt(desk, flight="201", date="2027-03-04", cancelled=True)
    assert counts(desk.store.database, NOW.date())[0].owed == {"GBP": 520}


def test_an_adapter_must_show_the_event_itself(desk, john):
    theirs = replace(desk, reservations=adapt(desk.reservations))
    with pytest.raises(DeskError, match="record it there first"):
        disrupt(theirs, **JOHNS, cancelled=True)
    alter(desk, john.flight("1919", 4), status="cancelled")
    assert list(disrupt(theirs, **JOHNS, cancelled=True)) == ["JD1919"]


def test_silence_is_refunded_once_after_the_proposed_flight_has_left(desk, john):
    disrupt(desk, **JOHNS, cancelled=True)
    john.wait(days=3, hours=8)
    assert sweep(desk, None).refunded == 0
    john.wait(hours=2)
    assert [sweep(desk, None).refunded for _ in range(2)] == [1, 0]
    assert (john.ledger(), john.booking().ledger[-1].method) == (["412.00", "-412.00"], "card_12345")
    assert "without your asking" in sent(desk)[-1]["body"]
    assert john.booking("OI7730").status == "active"  # cancelled too, but never announced


@pytest.mark.parametrize(
    "event", [{**JOHNS, "delayed": 240}, {"flight": "411", "date": "2027-03-15", "cancelled": True}]
)
def test_a_person_decides_when_they_may_have_flown(desk, john, event):
    (code,) = disrupt(desk, **event)
    john.wait(days=15)
    assert [sweep(desk, None).referred for _ in range(2)] == [1, 0]
    (case,) = desk.store.cases()
    assert (f"{code} must be refunded by" in case.summary, john.booking(code).status) == (True, "active")


@pytest.mark.parametrize("is_applied", [False, True])
def test_a_sweep_that_dies_at_the_write_refunds_once(desk, john, monkeypatch, is_applied):
    disrupt(desk, **JOHNS, cancelled=True)
    sent(desk)
    john.wait(days=4)
    apply = desk.reservations.apply

    def die(key, write):
        if is_applied:
            apply(key, write)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(desk.reservations, "apply", die)
        sweep(desk, None)
    sweep(desk, None)
    assert (john.ledger(), len(sent(desk)), desk.store.cases()) == (["412.00", "-412.00"], 1, [])
    assert counts(desk.store.database, NOW.date())[0].refunded == 1


def test_a_flight_that_is_reinstated_is_not_refunded(desk, john):
    disrupt(desk, **JOHNS, cancelled=True)
    alter(desk, john.flight("1919", 4), status="available")
    john.wait(days=4)
    assert (sweep(desk, None).refunded, desk.store.cases()) == (0, [])


def test_a_flight_that_is_reinstated_and_cancelled_again_is_announced_again(stored_desk):
    desk, john = stored_desk, Chat(stored_desk, JOHN)
    disrupt(desk, **JOHNS, cancelled=True)
    alter(desk, john.flight("1919", 4), status="available")
    john.wait(days=1)
    chat = disrupt(desk, **JOHNS, cancelled=True)["JD1919"]
    assert disrupt(desk, **JOHNS, cancelled=True) == {}
    assert john.flight("1919", 4).cancelled_at == desk.clock()  # compensation goes by the notice given
    assert desk.send(chat, "hello").offer.action == "change"
    (count,) = counts(desk.store.database, NOW.date())
    assert (count.affected, count.waiting) == (1, 1)


def test_the_sweep_notices_that_an_adapter_has_reinstated_a_flight(desk, john):
    theirs, told = replace(desk, reservations=adapt(desk.reservations)), []
    for status in ("cancelled", "cancelled", "available", "cancelled"):
        alter(desk, john.flight("1919", 4), status=status)
        sweep(theirs, None)
        if status == "cancelled":
            told.append(list(disrupt(theirs, **JOHNS, cancelled=True)))
    assert told == [["JD1919"], [], ["JD1919"]]


def test_a_pause_holds_the_refund_on_a_case_until_it_is_lifted(desk, john):
    operator = Operator(desk.store.database, desk.project, desk.airline, NOW, "Ann")
    disrupt(desk, **JOHNS, cancelled=True)
    operator.switch("cancel", {"paused": True})
    john.wait(days=4)
    assert ([sweep(desk, None).referred for _ in range(2)], john.ledger()) == ([1, 0], ["412.00"])
    operator.switch("cancel", {"paused": False})
    assert (sweep(desk, None).refunded, desk.store.cases()) == (1, [])


def test_a_link_opens_one_conversation_for_a_time():
    links, soon = Links("key"), int(time.time()) + 600
    token = links.token("a", soon)
    assert links.opens(token, "a")
    for wrong in (
        links.token("b", soon),
        links.token("a", 1),
        token.replace(str(soon), str(soon + 1)),
        "²_é",
    ):
        assert not links.opens(wrong, "a")


def test_the_command(tmp_path):
    db = ("--db", with_demo(f"sqlite:///{tmp_path}/a.db"))
    (told,) = objects(airline("disruption", "1919", "2027-03-04", "--cancelled", "--json", *db))
    assert (told["booking"], list(told)) == ("JD1919", ["booking", "conversation"])
    assert "either" in airline("disruption", "1919", "2027-03-04", *db).stderr


def test_an_import_announces_each_cancellation_of_a_flight_once(tmp_path):
    db, told = with_demo(f"sqlite:///{tmp_path}/a.db"), []
    for status in ("cancelled", "cancelled", "available", "cancelled"):
        (tmp_path / "flights.csv").write_text(
            "number,origin,destination,departs,arrives,status\n"
            f"410,LGA,ORD,2027-03-11 09:00,2027-03-11 10:40,{status}\n"
        )
        told.append("newly told: 1." in airline("import", tmp_path, "--update", "--db", db).stdout)
    assert told == [True, False, False, True]


def test_a_guest_who_only_opens_the_booking_is_told_only_of_the_disruption(desk):
    disrupt(desk, **JOHNS, cancelled=True)
    reply = Chat(desk).say("Booking JD1919, surname Doe")
    assert reply.reply.startswith("I'm sorry: the airline has cancelled")
    assert [tool.outcome for tool in reply.tools if tool.outcome != "handoff"] == ["offer"]
