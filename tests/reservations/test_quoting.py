"""A reservation system that sets its own prices, or turns a write down."""

import datetime as dt
import json
from dataclasses import replace
from decimal import Decimal

import pytest

from airline.desk.decisions import QUESTION, decide
from airline.desk.store import Store
from airline.domain.records import PaymentMethod
from airline.reservations import Conflict, Refused
from airline.reservations.adapter import adapt
from tests.chat import JOHN, MARIA, NOW, OLGA, Chat, alter


class System:
    """Only its newest quote confirms. It has no `apply`."""

    def __init__(self, real):
        self.real, self.price, self.lasts = real, "82.50", dt.timedelta(minutes=30)
        self.requests, self.confirmed, self.answers = [], {}, []
        for name in ("customer", "booking", "bookings", "flights", "departures"):
            setattr(self, name, getattr(real, name))

    def quote(self, request):
        if isinstance(self.price, Exception):
            raise self.price
        self.requests.append(request)
        return {
            "id": len(self.requests),
            "amount": self.price,
            "currency": "USD",
            "expires": NOW + self.lasts,
        }

    def confirm(self, key, quote):
        answer = self.answers.pop(0) if self.answers else None
        if isinstance(answer, Exception):
            raise answer
        if key not in self.confirmed and (quote.id, quote.amount) != (
            str(len(self.requests)),
            Decimal(self.price),
        ):
            raise Conflict("stale")
        self.confirmed[key] = quote
        if (request := self.requests[-1]).action == "cancel":
            self.real.put(request.booking.model_copy(update={"status": "cancelled"}))
        return answer


@pytest.fixture
def system(desk):
    return System(desk.reservations)


@pytest.fixture
def quoting(desk, system):
    return replace(desk, reservations=adapt(system))


@pytest.fixture
def john(quoting):
    return Chat(quoting, JOHN)


@pytest.mark.parametrize("price", ["82.50", "-82.50"])
def test_its_figure_is_offered_and_confirmed_once(john, system, price):
    system.price = price
    offer = john.say("Cancel JD1919")
    assert (offer.offer.amount, "$82.50" in offer.reply, "412" in offer.reply) == (
        Decimal("-82.50"),
        True,
        False,
    )
    assert "$82.50" in john.say("is there a fee?", "yes").reply
    john.say("yes")
    assert (len(system.requests), len(system.confirmed), john.booking().status) == (1, 1, "cancelled")


def test_it_decides_what_our_fares_would_refuse(quoting, system):
    assert Chat(quoting, "customer_20002").say("Cancel KS1915").offer.amount == Decimal("-82.50")


def test_a_part_is_asked_of_it_as_a_part(quoting, system):
    Chat(quoting, MARIA).say("Cancel the return of MG4410 for Luis only", "Luis")
    assert (system.requests[-1].journeys, system.requests[-1].passengers) == ((1,), (1,))


def test_a_new_price_makes_a_new_offer_and_a_second_conflict_a_case(john, system):
    john.say("Cancel JD1919")
    system.price = "70.00"
    assert john.say("yes").offer.amount == -70
    system.price = "60.00"
    assert (john.say("yes").status, system.confirmed) == ("escalated", {})


def test_an_expired_quote_is_not_confirmed(john, system):
    system.lasts = dt.timedelta(minutes=2)
    john.say("Cancel JD1919")
    john.wait(minutes=3)
    system.lasts = dt.timedelta(minutes=9)
    assert ("expired" in john.say("yes").reply, system.confirmed) == (True, {})
    john.say("yes")
    assert [quote.id for quote in system.confirmed.values()] == ["2"]


def test_a_refusal_is_told_in_our_words(john, system):
    system.answers = [Refused("ERR 4411 <ticket voided>")]
    reply = john.say("Cancel JD1919", "yes")
    assert (reply.status, "4411" in reply.reply) == ("escalated", False)
    assert "ERR 4411" in john.desk.store.cases()[0].summary
    system.price = Refused("order_not_cancellable")
    reply = Chat(john.desk, JOHN).say("Cancel JD1919")
    assert (reply.rule, reply.asking) == ("by_system", "handover")


def test_a_declined_card_leads_to_another_and_then_to_a_person(desk, john, system):
    customer, other = desk.reservations.customer(JOHN), PaymentMethod(id="m", form="card", last_four="9999")
    alter(desk, customer, payment_methods=(*customer.payment_methods, other))
    system.answers = [Refused("card_declined"), Refused("card_declined")]
    assert "ending 4242" in john.say("Move my flight to the 7pm on Friday").reply
    reply = john.say("yes")
    assert ("declined" in reply.reply, "ending 9999" in reply.reply) == (True, True)
    reply = john.say("yes")
    assert (reply.offer, reply.asking) == (None, "handover")


def test_bags_and_changes_are_at_its_price(john, system):
    assert john.say("Add a bag to JD1919").offer.amount == Decimal("82.50")
    assert john.say("yes", "Move my flight to the 7pm on Friday").offer.amount == Decimal("82.50")
    john.say("yes")
    assert [quote.payment.id for quote in system.confirmed.values()] == ["card_12345"] * 2
    assert [flight.number for flight in system.requests[-1].flights] == ["1923"]


@pytest.mark.parametrize("text", ["Refund OI7730", "Move OI7730 to March 5"])
def test_where_the_law_gives_more_a_person_decides(quoting, text):
    reply = Chat(quoting, OLGA).say(text)
    assert (reply.status, reply.offer) == ("escalated", None)


def decision(desk, **question):
    answer = decide(QUESTION.validate_python(question), desk.airline, desk.reservations, NOW)
    return answer["rule"], answer["amount"]


def to(flight, day):
    return {"action": "change", "flights": [{"flight": flight, "date": f"2027-03-{day:02}"}]}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ({"action": "cancel", "booking": "JD1919"}, ("quoted", "-82.50")),
        ({"action": "cancel", "booking": "KS1915"}, ("quoted", "-82.50")),  # our fare would refuse it
        ({"action": "cancel", "booking": "OI7730"}, ("law_gives_more", None)),
        ({"action": "cancel", "booking": "JD1918"}, ("already_flown", None)),
        ({**to("1923", 5), "booking": "JD1919"}, ("quoted", "82.50")),
        ({**to("730", 5), "booking": "OI7730"}, ("law_gives_more", None)),
    ],
)
def test_a_decision_is_the_one_that_the_chat_gives(quoting, system, question, answer):
    assert (decision(quoting, **question), system.confirmed) == (answer, {})


def test_a_decision_asks_for_a_part_as_a_part_and_passes_on_a_refusal(quoting, system):
    decision(quoting, action="cancel", booking="MG4410", journeys=[1], passengers=[1])
    assert (system.requests[-1].journeys, system.requests[-1].passengers) == ((1,), (1,))
    system.price = Refused("order_not_cancellable")
    assert decision(quoting, action="cancel", booking="JD1919") == ("by_system", None)


def test_no_figure_is_no_offer(john, system):
    system.price = None
    assert john.say("Cancel JD1919").status == "escalated"


def test_a_result_that_differs_is_told_and_gets_a_case(john, system):
    system.answers = [{"amount": "50.00"}]
    reply = john.say("Cancel JD1919", "yes")
    assert ("$50.00" in reply.reply, "82.50" in reply.reply, len(john.desk.store.cases())) == (True, False, 1)


def test_so_is_one_that_is_settled_while_the_customer_is_away(quoting, system):
    desk = replace(quoting, store=Store(quoting.store.database, ["webhook"]))
    system.answers = [OSError(), {"amount": "50.00"}, {"amount": "50.00"}]
    Chat(desk, JOHN).say("Cancel JD1919", "yes")
    assert (desk.settle(), [case.reason for case in desk.store.cases()]) == (0, ["result_differs"])
    events = [
        json.loads(notice.body) for notice in iter(lambda: desk.store.outbox.take("webhook", 600), None)
    ]
    assert [event["data"]["amount"] for event in events if event["type"] == "write.applied"] == ["-50.00"]


@pytest.mark.parametrize("writes_again", [True, False])
def test_an_unknown_result_blocks_no_question_and_becomes_a_case(john, system, writes_again):
    system.answers = [OSError()] * 9
    john.say("Cancel JD1919", "yes")
    reply = john.say("Can I bring my dog?")
    assert ("$125.00" in reply.reply, reply.offer, john.desk.store.cases()) == (True, None, [])
    john.wait(minutes=16)
    assert john.say("Hello") if writes_again else john.desk.settle() == 1
    john.desk.settle()
    assert [case.reason for case in john.desk.store.cases()] == ["result_unknown"]
    system.answers = []
    assert (john.desk.settle(), len(system.confirmed)) == (0, 1)


def test_a_flight_that_left_the_timetable_spoils_one_booking(desk):
    booking = desk.reservations.booking("JD1918")
    alter(desk, booking, segments=(booking.segments[0].model_copy(update={"flight": "9"}),))
    john = Chat(desk, JOHN)
    assert john.say("hello", "Cancel JD1919 for a refund").offer.amount == -412
    assert john.say("no", "Cancel JD1918").rule == "unreadable_booking"
