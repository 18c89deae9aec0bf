"""The Duffel adapter, through its stand-in on loopback."""

import datetime as dt
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import replace
from decimal import Decimal

import httpx2
import pytest

from airline.desk.store import Store
from airline.domain.errors import DeskError
from airline.reservations import duffel
from airline.reservations.adapter import adapt
from airline.reservations.conformance_quoting import QuotingConformance
from airline.reservations.duffel.stand_in import TOKEN, StandIn
from tests.chat import JOHN, NOW, Chat
from tests.cli.run import airline
from tests.servers import Served, eventually

ADAPTER = "airline.reservations.duffel:connect"
WISHES = {
    "Cancel my flight": "cancel DF7K2Q 82.50 USD",
    "Move my flight to the 7pm on Friday": "change DF7K2Q 60.00 USD",
    "Add a bag": "bags DF7K2Q 32.00 USD",
}


@pytest.fixture
def server(monkeypatch):
    with StandIn(now=NOW) as server:
        monkeypatch.setenv("DUFFEL_URL", server.url)
        monkeypatch.setenv("DUFFEL_TOKEN", TOKEN)
        yield server


@pytest.fixture
def seller(desk, server):
    return replace(desk, reservations=adapt(duffel.connect()), store=Store(desk.store.database, ["webhook"]))


@pytest.fixture
def john(seller):
    return Chat(seller, JOHN)


@pytest.fixture
def order(server):
    return server.api.orders["ord_DF7K2Q"]


def dues(desk):
    notices = iter(lambda: desk.store.outbox.take("webhook", 600), None)
    events = [json.loads(notice.body) for notice in notices]
    return [(e["type"], e["data"]["amount"]) for e in events if e["type"].startswith("seller.")]


class TestDuffel(QuotingConformance):
    @pytest.fixture
    def connect(self, server):
        return duffel.connect

    @pytest.fixture
    def code(self):
        return "GU3ST5"


def test_a_cancellation_is_at_its_price_and_the_seller_is_told(john, server):
    assert "$82.50 to whoever sold you" in john.say("Is my ticket refundable?").reply
    assert "$82.50 to whoever sold you" in john.say("Cancel my flight").reply
    john.say("yes", "yes")
    assert server.api.confirmed == ["cancel DF7K2Q 82.50 USD"]
    assert dues(john.desk) == [("seller.refund_due", "-82.50")]


@pytest.mark.parametrize(
    ("text", "yes", "seller_named"),
    [
        ("Quiero cancelar mi vuelo", "sí", "quien le vendió"),
        ("Quiero añadir una maleta", "sí", "quien le vendió"),
        ("Quiero cambiar mi vuelo al viernes a las 19:00", "sí", "quien le vendió"),
        ("予約をキャンセルしたいです", "はい", "ご購入元"),
        ("受託手荷物を1個追加したいです", "はい", "ご購入元"),
        ("金曜日の19時の便に変更したいです", "はい", "ご購入元"),
        ("Хочу отменить мой рейс", "да", "кто продал"),
        ("Добавьте одно место багажа", "да", "кто продал"),
        ("Перенесите мой рейс на пятницу на 19:00", "да", "кто продал"),
    ],
)
def test_in_each_language(john, server, text, yes, seller_named):
    assert (seller_named in john.say(text).reply, seller_named in john.say(yes).reply) == (True, True)
    assert len(server.api.confirmed) == 1


def test_a_guest_moves_a_return_and_adds_bags(seller, server):
    guest = Chat(seller)
    reply = guest.say("Move the return of GU3ST5 to March 20, surname Byron")
    assert "1:00 PM to 2:00 PM, flight ZZ413, nonstop: £70.00" in reply.reply
    guest.say("2", "yes", "Add 3 bags", "yes")
    assert (guest.flights("GU3ST5"), guest.booking("GU3ST5").bags) == (["ZZ308 03-11", "ZZ413 03-20"], 3)
    assert sorted(dues(seller)) == [("seller.charge_due", "192.00"), ("seller.charge_due", "70.00")]


def test_times_are_local_to_their_airports(john):
    john.say("hello")
    flight = john.flight("ZZ108", 4)
    assert (flight.departs.isoformat(), flight.arrives - flight.departs) == (
        "2027-03-04T08:00:00-05:00",
        dt.timedelta(hours=6),
    )


def test_orders_are_found_on_every_page_and_lost_with_their_label(john, server, order):
    server.api.orders["ord_FX9ED2"]["metadata"] = {"customer_id": JOHN}
    assert [booking.code for booking in john.desk.reservations.bookings(JOHN)] == ["DF7K2Q", "FX9ED2"]
    assert john.say("hello").reply.startswith("Hello!")  # nobody travels on both
    order["metadata"] = {"customer_id": "another"}
    assert [booking.code for booking in john.desk.reservations.bookings(JOHN)] == ["FX9ED2"]


def test_the_sellers_own_list_of_orders_is_checked(server):
    adapter = duffel.connect(orders_of=lambda customer: ["ord_GU3ST5", "ord_gone", "ord_DF7K2Q"])
    assert [booking.code for booking in adapter.bookings(JOHN)] == ["DF7K2Q"]


@pytest.mark.parametrize(("surname", "opens"), [("Haddad", True), ("Doe", False), ("Had", False)])
def test_only_a_surname_on_the_order_opens_it(seller, server, surname, opens):
    server.api.orders["ord_FX9ED2"]["metadata"] = {"customer_id": JOHN}
    assert ("ZZ108" in Chat(seller).say(f"Is FX9ED2 on time? My surname is {surname}").reply) == opens


def test_a_shared_reference_opens_for_its_owner_and_no_guest(john, server):
    server.api.orders["ord_NU4LL8"]["booking_reference"] = "DF7K2Q"
    assert Chat(john.desk).say("Cancel DF7K2Q, surname Chen").offer is None
    assert john.say("Cancel DF7K2Q").offer.amount == Decimal("-82.50")


def test_an_odd_order_spoils_no_other(john, server):
    for code in ("NU4LL8", "FX9ED2"):
        server.api.orders[f"ord_{code}"]["metadata"] = {"customer_id": JOHN}
    server.api.orders["ord_FX9ED2"]["passengers"] = None
    server.api.orders["ord_NU4LL8"]["slices"][0]["segments"][0]["arriving_at"] = None
    assert john.say("Cancel DF7K2Q").offer.amount == Decimal("-82.50")
    assert john.say("no", "Cancel NU4LL8").rule == "unreadable_booking"


def test_one_number_on_two_routes_is_never_mixed_up(john, server, order):
    other = server.api.orders["ord_NU4LL8"]
    other["slices"] = deepcopy(order["slices"])
    other["slices"][0]["segments"][0]["destination"]["iata_code"] = "SFO"
    john.booking("NU4LL8")
    assert john.say("Cancel DF7K2Q").rule == "unreadable_booking"


@pytest.mark.parametrize(
    "text",
    [
        "Cancel NU4LL8, surname Chen",
        "Cancel only the return of GU3ST5, surname King",
        "Upgrade only the return of GU3ST5 to business, surname King",
        "Add 5 bags to GU3ST5, surname King",
        "Show me the seat map for DF7K2Q, surname Doe",
    ],
)
def test_what_duffel_cannot_price_goes_to_a_person(seller, text):
    reply = Chat(seller).say(text)
    assert (reply.status, reply.offer) == ("escalated", None)


@pytest.mark.parametrize("refund_to", ["voucher", "airline_credits"])
def test_a_refund_that_is_not_money_goes_to_a_person(john, server, refund_to):
    server.api.refunds["ord_DF7K2Q"] = {"refund_to": refund_to}
    assert john.say("Cancel my flight").status == "escalated"


@pytest.mark.parametrize("text", WISHES)
def test_an_open_change_by_the_airline_goes_to_a_person(john, order, text):
    order["airline_initiated_changes"] = [{"action_taken": None}]
    assert john.say(text).status == "escalated"


@pytest.mark.parametrize("text", ["Cancel FX9ED2", "Move FX9ED2 to Friday"])
def test_what_duffel_forbids_is_refused(seller, text):
    reply = Chat(seller).say(f"{text}, surname Haddad")
    assert (reply.rule, reply.asking) == ("by_system", "handover")


def test_a_day_with_no_offers_asks_for_another(john):
    assert john.say("Move my flight to June 20").asking == "date"


def test_a_quote_that_another_spoiled_is_made_again(john, server):
    john.say("Cancel my flight")
    server.api.refunds["ord_DF7K2Q"] = {"refund_amount": "70.00"}
    Chat(john.desk, JOHN).say("Cancel my flight")
    assert (john.say("yes").offer.amount, server.api.confirmed) == (-70, [])
    john.say("yes")
    assert server.api.confirmed == ["cancel DF7K2Q 70.00 USD"]


def test_a_new_bag_price_is_a_new_offer(john, server, order):
    john.say("Add a bag")
    server.api.bag_price = Decimal("40.00")
    assert (john.say("yes").offer.amount, order["metadata"]) == (40, {"customer_id": JOHN})


def test_an_empty_balance_is_the_sellers_business(john, server):
    server.api.balance = 0
    reply = john.say("Add a bag", "yes")
    assert (reply.status, "balance" in reply.reply, dues(john.desk)) == ("escalated", False, [])


@pytest.mark.parametrize("fault", ["lost", "429", "503"])
@pytest.mark.parametrize("text", WISHES)
def test_a_fault_leads_to_one_confirmation(john, server, text, fault):
    server.faults = [fault]
    john.say(text, "yes")
    eventually(lambda: john.desk.settle() == 0)
    assert (server.api.confirmed, len(dues(john.desk))) == ([WISHES[text]], 1)
    assert server.attempts == (1 if fault == "lost" else 2)


@pytest.mark.parametrize("text", WISHES)
def test_a_502_is_not_sent_again_and_becomes_a_case(john, server, text):
    server.faults = ["502"]
    john.say(text, "yes")
    john.wait(minutes=16)
    assert (john.desk.settle(), server.attempts) == (1, 1)
    assert [case.reason for case in john.desk.store.cases()] == ["result_unknown"]


@pytest.mark.parametrize("text", WISHES)
def test_kill_9_during_the_confirmation(server, tmp_path, text):
    options = ("--reservations", ADAPTER, "--db", f"sqlite:///{tmp_path}/desk.db")
    server.faults = ["hang"]
    with Served(*options, AIRLINE_RESERVATIONS_TIMEOUT="120") as first:
        conversation = first.start()
        first.say(conversation, text)
        with pytest.raises(httpx2.TransportError), ThreadPoolExecutor() as pool:
            saying = pool.submit(first.say, conversation, "yes")
            eventually(lambda: server.api.confirmed)
            first.process.kill()
            saying.result()
    with Served(*options) as second:
        reply = second.say(conversation, "yes")
    assert (f"${WISHES[text].split()[2]}" in reply["reply"], reply["offer"]) == (True, None)
    assert (server.api.confirmed, server.attempts) == ([WISHES[text]], 1)


def test_the_stand_in_runs_from_the_command_line(tmp_path):
    command = [sys.executable, "-m", "airline.reservations.duffel.stand_in", "--port=0", f"--now={NOW}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            variables = dict(word.split("=") for word in process.stdout.readline().split()[1:])
            options = ("--reservations", ADAPTER, "--db", f"sqlite:///{tmp_path}/desk.db")
            done = airline(
                "chat", *options, "--customer", JOHN, lines=["Cancel my flight", "yes"], **variables
            )
        finally:
            process.terminate()
        assert ("$82.50" in done.stdout, process.stdout.read()) == (
            True,
            "confirmed: cancel DF7K2Q 82.50 USD\n",
        )


@pytest.mark.parametrize(
    ("name", "value"),
    [("DUFFEL_URL", ""), ("DUFFEL_URL", "127.0.0.1"), ("DUFFEL_TOKEN", ""), ("DUFFEL_TOKEN", "x")],
)
def test_a_bad_setting_is_named(server, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(DeskError, match=name):
        duffel.connect().booking("DF7K2Q")


def test_decide_gives_duffels_prices(server):
    questions = [
        {"action": "cancel", "booking": "DF7K2Q"},
        {"action": "change", "booking": "DF7K2Q", "flights": [{"flight": "ZZ119", "date": "2027-03-05"}]},
    ]
    done = airline("decide", "--reservations", ADAPTER, lines=questions)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(one["rule"], one["amount"]) for one in answers] == [("quoted", "-82.50"), ("quoted", "60.00")]
