"""Sums that are easy to get wrong: mixed payments, upgrades, expired credit and disrupted trips."""

import datetime as dt
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from decimal import Decimal
from threading import Barrier

import pytest

from airline.domain.records import Booking, Entry, Passenger, Segment
from tests.chat import JOHN, KENJI, MARIA, NOW, Chat, alter
from tests.money.world import CARD, CUSTOMER, Market, chat, day, scripted

PRIYA = "customer_20006"


@pytest.fixture
def desk(desk):
    return scripted(desk)


def flights(*pairs):
    return [{"flight": number, "date": day(date).isoformat()} for number, date in pairs]


def agree(customer, tool, text="Please do as we discussed", **arguments):
    reply = customer.ask(tool, text, **arguments)
    assert reply.offer, reply.reply
    assert customer.say("yes").tools[-1].outcome == "done"
    return reply.offer


def net(customer, code):
    """What each form of payment has paid, and what it has had back."""
    ledger = customer.booking(code).ledger
    return {
        form: tuple(
            sum(abs(e.amount) for e in ledger if e.form == form and e.amount * sign > 0) for sign in (1, -1)
        )
        for form in {entry.form for entry in ledger}
    }


def balances(customer):
    methods = customer.desk.reservations.customer(customer.customer).payment_methods
    return {method.id: method.balance for method in methods if method.form != "card"}


def test_what_a_gift_card_paid_goes_back_to_it_whichever_card_is_named(desk):
    maria = chat(desk, MARIA)
    code = agree(maria, "book_flight", flights=flights(("410", 20)), payment=["gift_card"]).booking
    agree(maria, "change_flight", "Refund to my Visa", booking=code, cabin="basic_economy", payment=["visa"])
    assert (net(maria, code), balances(maria)) == ({"gift_card": (149, 70)}, {"gift_20001": 71})


def test_a_downgrade_and_a_cancellation_give_each_method_what_it_paid(desk):
    priya, sale = chat(desk, PRIYA), {"cabin": "business", "payment": ["credit", "visa"]}
    code = agree(priya, "book_flight", flights=flights(("1919", 20)), **sale).booking
    agree(priya, "change_flight", booking=code, cabin="economy")
    agree(priya, "initiate_refund", booking=code)
    assert net(priya, code) == {"credit": (200, 200), "card": (1036, 1036)}
    assert balances(priya) == {"credit_20006": 200}


def test_a_refund_to_credit_that_has_expired_can_be_spent():
    ana = chat(Market("demo", "USD").desk())
    sale = {"cabin": "business", "payment": ["credit_short"]}
    first = agree(ana, "book_flight", flights=flights(("10", 12)), **sale)
    ana.wait(days=3)
    agree(ana, "initiate_refund", booking=first.booking)
    new = f"credit_{first.booking}"
    assert balances(ana)[new] == first.amount == Decimal("449.97")
    second = agree(ana, "book_flight", flights=flights(("10", 14)), cabin="business", payment=[new])
    assert (net(ana, second.booking), balances(ana)[new]) == ({"credit": (first.amount, 0)}, 0)


def test_bags_that_were_free_in_business_are_charged_for_after_a_downgrade(desk):
    kenji = chat(desk, KENJI)
    up = agree(kenji, "change_flight", booking="KS1915", cabin="business")
    assert agree(kenji, "add_bags", booking="KS1915", add=2).amount == 0
    down = agree(kenji, "change_flight", booking="KS1915", cabin="basic_economy")
    assert (up.amount + down.amount, kenji.booking("KS1915").paid_bags) == (2 * 35, 2)


def test_a_business_fare_is_not_kept_at_the_basic_price(desk):
    kenji = chat(desk, KENJI)
    code = agree(kenji, "book_flight", flights=flights(("1919", 20)), cabin="business").booking
    agree(kenji, "change_flight", booking=code, cabin="basic_economy")
    kenji.wait(days=2)
    reply = kenji.ask("initiate_refund", booking=code)
    assert (kenji.booking(code).fare, reply.rule, reply.offer) == ("basic", "not_cancellable", None)


@pytest.mark.parametrize(("first_day", "rule"), [(2, "credit_fare"), (9, "grace_period")])
def test_the_day_of_grace_is_judged_on_the_flight_first_booked(desk, first_day, rule):
    kenji = chat(desk, KENJI)
    code = agree(kenji, "book_flight", flights=flights(("1919", first_day))).booking
    agree(kenji, "change_flight", booking=code, flights=flights(("1919", 23)))
    assert kenji.ask("initiate_flight_credits", booking=code).rule == rule


def test_two_conversations_that_accept_one_sale_at_once_make_one_booking(stored_desk):
    desk, before = stored_desk, len(stored_desk.reservations.bookings(JOHN))
    both_decided, sell = Barrier(2, timeout=60), desk.reservations.sell
    # Neither may write until both have found the sale still to be good.
    desk.reservations.sell = lambda *write: (both_decided.wait(), sell(*write))
    chats = [chat(desk, JOHN), chat(desk, JOHN)]
    for john in chats:
        assert john.ask("book_flight", flights=flights(("410", 20))).offer
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda john: john.say("yes"), chats))
    assert sum(tool.outcome == "done" for reply in replies for tool in reply.tools) == 1
    assert len(desk.reservations.bookings(JOHN)) == before + 1
    assert chats[0].flight("410", 20).fares["economy"].seats == 29


def with_return_cancelled(desk):
    """Olga flew out yesterday."""
    olga = Chat(desk, "customer_20003")
    alter(desk, olga.flight("414", 6), status="cancelled", cancelled_at=NOW)
    return olga


def test_a_return_that_the_airline_cancelled_is_refunded_after_the_outbound_flew(fresh_desk):
    olga = with_return_cancelled(fresh_desk())
    reply = olga.say("Cancel OI4411, refund to my card")
    assert (reply.rule, reply.offer.amount, "can't" in reply.reply) == ("airline_cancelled", -189, False)
    olga.say("yes")
    assert (olga.ledger("OI4411"), olga.flights("OI4411")) == (["348.00", "-189.00"], ["411 02-28"])


@pytest.mark.parametrize("name", ["demo", "europe", "tau"])
@pytest.mark.parametrize(
    "text",
    [
        "Cancel OI4411",
        "I want a refund for OI4411",
        "My return on OI4411 was cancelled, what are my options?",
    ],
)
def test_no_reply_both_promises_and_refuses_a_refund(fresh_desk, name, text):
    desk = fresh_desk()
    reply = with_return_cancelled(replace(desk, airline=desk.project.airline(name))).say(text).reply
    assert not ("entitled" in reply and "can't" in reply)


def test_a_person_refunds_that_return_where_only_whole_bookings_are_cancelled(fresh_desk):
    desk = fresh_desk()
    terms = desk.airline.cancellation.model_copy(update={"in_part": False})
    olga = with_return_cancelled(
        replace(desk, airline=desk.airline.model_copy(update={"cancellation": terms}))
    )
    reply = olga.say("Cancel OI4411")
    assert (reply.rule, "entitled" in reply.reply, "can't cancel" in reply.reply) == (
        "needs_person",
        True,
        False,
    )


def test_no_more_comes_back_than_was_paid_for_a_booking_below_its_price(desk):
    john = chat(desk, JOHN)
    segments = (Segment(flight="1919", date=day(4), price="1240.50"),)
    ledger = (Entry(kind="purchase", amount=200, form="card", method="card_12345"),)
    alter(desk, john.booking(), cabin="business", segments=segments, ledger=ledger)
    assert agree(john, "change_flight", booking="JD1919", cabin="economy").amount == 0
    assert agree(john, "initiate_flight_credits", booking="JD1919").amount == -200


def test_the_return_of_an_open_jaw_moves():
    market = Market("europe", "EUR")
    ana = chat(market.desk())
    for date in (20, 21):
        ana.desk.reservations.put(market.flight("11", day(date), "BCN", "DUB"))
    segments = [
        Segment(flight="10", date=day(12), price="179.99"),
        Segment(flight="11", date=day(20), price="118.45"),
    ]
    open_jaw = Booking(
        code="OJ1234",
        customer=CUSTOMER,
        origin="DUB",
        destination="MAD",
        cabin="economy",
        fare="classic",
        segments=segments,
        passengers=[Passenger(first_name="Ana", last_name="Ruiz")],
        ledger=[Entry(kind="purchase", amount="298.44", form="card", method=CARD)],
        currency="EUR",
        booked_at=NOW - dt.timedelta(days=9),
    )
    ana.desk.reservations.put(open_jaw)
    assert agree(ana, "change_flight", journeys=[{"leg": "return", "date": "2027-03-21"}]).amount == 40
    assert ana.flights("OJ1234") == ["10 03-12", "11 03-21"]


def test_a_fare_that_forbids_changes_is_not_changed_for_free_by_way_of_business():
    ana = chat(Market("europe", "EUR").desk())
    code = agree(ana, "book_flight", flights=flights(("10", 12)), fare="light", payment=[CARD]).booking
    agree(ana, "change_flight", booking=code, cabin="business")
    agree(ana, "change_flight", booking=code, flights=flights(("10", 14)))
    reply = ana.ask("change_flight", booking=code, cabin="economy", fare="light")
    assert (reply.rule, reply.offer) == ("lower_fare", None)


def test_moving_a_child_up_a_fare_costs_what_buying_it_would_to_the_yen():
    def paid(*fares):
        ana, sale = chat(Market("europe", "JPY").desk()), {"passengers": ["Ana", "Dina"], "payment": [CARD]}
        code = agree(
            ana, "book_flight", "Ana, Dina", flights=flights(("12", 12)), fare=fares[0], **sale
        ).booking
        for fare in fares[1:]:
            agree(ana, "change_flight", booking=code, fare=fare)
        return ana.booking(code).paid

    assert paid("light", "classic", "flex") == paid("light", "flex") == paid("flex")


def test_a_flight_that_becomes_part_of_another_journey_keeps_its_price_and_its_seat(desk):
    john = chat(desk, JOHN)
    trip = [("410", 10), ("411", 12), ("410", 14)]
    segments = tuple(Segment(flight=n, date=day(d), price=100, journey=j) for j, (n, d) in enumerate(trip))
    ledger = (Entry(kind="purchase", amount=300, form="card", method="card_12345"),)
    alter(desk, john.booking(), destination="ORD", segments=segments, ledger=ledger)
    offer = agree(
        john, "change_flight", booking="JD1919", flights=flights(("410", 14), ("411", 16), ("410", 18))
    )
    assert (offer.amount, john.flight("410", 14).fares["economy"].seats) == (159 + 149 - 200, 30)
