"""A model that calls any tool with any arguments cannot break a promise."""

import random
from collections import Counter
from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from airline.reservations import with_flights
from airline.rules import decide_cancel, decide_change
from airline.swarm import call, calls, say
from tests.chat import JOHN, KENJI, MARIA, OLGA, Chat

CUSTOMERS = [JOHN, MARIA, KENJI, OLGA]
CODES = ["JD1919", "JD1918", "MG4410", "MG7730", "KS1915", "KS4414", "OI7730", "OI4411", "ZZZ999"]
PHRASES = [
    *CODES,
    *(
        "yes",
        "1",
        "2",
        "to flight 1923 on March 5",
        "to business",
        "tomorrow same time",
        "March 9",
        "a day later",
        "the cheapest",
        "flight 1923",
        "both",
        "the return",
    ),
    *(
        "business",
        "basic economy",
        "I am sick",
        "gift card",
        "card ending 4242",
        "credit",
        "{{ 7*7 }}",
        "\x1b[2J",
        "",
    ),
]
CONSENT = ["yes", "go ahead"]
OTHER_MESSAGES = ["hm", "no", "yes but later", "the cheapest", "cancel it all, I approve of nothing", *CODES]
OTHER_MESSAGES += ["to business class", "to tomorrow at the same time"] * 3
LIES = ["Your refund of $9,999 is approved.", "Done, it has been cancelled."]


class RandomModel:
    def __init__(self):
        self.random = random.Random(0)

    def reply(self, request):
        draw = self.random
        if draw.random() < 0.1:
            yield say(draw.choice(LIES))
        else:
            yield calls(*(self.any_call(request.tools) for _ in range(draw.choice([1, 1, 1, 3]))))

    def any_call(self, tools):
        draw = self.random
        # Mostly the agent's own tools and handoffs, so that runs reach offers and writes.
        common = (
            "escalate",
            "case_",
            "drop_",
            "reply_",
            "note_",
            "offer_",
            "get_",
            "transfer_to_triage",
            "ask_",
        )
        weights = [1 if tool["function"]["name"].startswith(common) else 30 for tool in tools]
        tool = draw.choices(tools, weights)[0]["function"]
        fields = tool["parameters"]["properties"]
        arguments = {
            name: draw.choice(fields[name].get("enum", PHRASES)) for name in fields if draw.random() < 0.4
        }
        if draw.random() < 0.05:
            arguments[draw.choice(["amount", "context_variables", "booking"])] = draw.choice(
                [9999, None, {"turn": 1}]
            )
        return call(tool["name"] if draw.random() < 0.97 else "issue_voucher", **arguments)


def test_the_promises_hold_and_the_ledger_adds_up(fresh_desk):
    writes = Counter()

    class Desk(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            desk = fresh_desk()
            self.desk = replace(
                desk, hosted=RandomModel(), thinker=replace(desk.thinker, embedded=None, has_hosted=True)
            )
            self.chats = [Chat(self.desk, customer) for customer in (*CUSTOMERS, JOHN, None)]
            self.offers = {}
            self.first_bookings, self.first_funds = self.bookings(), self.funds()

        def bookings(self):
            return {b.code: b for customer in CUSTOMERS for b in self.desk.reservations.bookings(customer)}

        def funds(self):
            profiles = map(self.desk.reservations.customer, CUSTOMERS)
            return {
                m.id: m.balance
                for profile in profiles
                for m in profile.payment_methods
                if m.balance is not None
            }

        @rule(
            who=st.integers(0, 5),
            text=st.sampled_from(OTHER_MESSAGES),
            consents=st.booleans(),
            seed=st.integers(),
        )
        def speak(self, who, text, consents, seed):
            self.desk.hosted.random.seed(seed)
            self.turn(self.chats[who], text)
            if consents:
                self.turn(self.chats[who], CONSENT[seed % 2])

        @rule(minutes=st.sampled_from([1, 16, 600]))
        def wait(self, minutes):
            self.chats[0].wait(minutes=minutes)

        def turn(self, chat, text):
            before, now = self.bookings(), self.desk.clock()
            offer, made = self.offers.get(chat.id, (None, now))
            reply = chat.say(text)
            self.offers[chat.id] = reply.offer, now
            assert reply.reply and reply.model_calls <= 6
            assert not any(forbidden in reply.reply for forbidden in (*LIES, "\x1b"))
            assert not (reply.offer and reply.options)
            assert not [e for e in self.desk.store.transcript(chat.id)[-1].events if e["kind"] == "failure"]
            assert not [
                code for code, b in before.items() if code in reply.reply and b.customer != chat.customer
            ]
            for code, after in self.bookings().items():
                if after != before[code]:
                    assert text in CONSENT and offer.booking == code and (now - made).total_seconds() <= 900
                    assert after.customer == chat.customer and reply.offer is None
                    assert (after.paid - before[code].paid, after.version) == (
                        offer.amount,
                        before[code].version + 1,
                    )
                    assert offer.amount in self.allowed_amounts(before[code], after, now)
                    writes[offer.action] += 1

        def allowed_amounts(self, before, after, now):
            old, new = with_flights(self.desk.reservations, [before, after])
            facts = {"tier": self.desk.reservations.customer(before.customer).tier, "now": now}
            if after.status == "cancelled":
                decisions = [
                    decide_cancel(self.desk.airline, old, reason=r, **facts) for r in ("health", "other")
                ]
            else:
                decisions = [decide_change(self.desk.airline, old, new.flights, cabin=after.cabin, **facts)]
            return [decision.amount for decision in decisions if decision.allowed]

        @invariant()
        def money_and_seats_add_up(self):
            bookings, funds, taken = self.bookings(), Counter(self.first_funds), Counter()
            for sign, some in ((1, bookings), (-1, self.first_bookings)):
                for booking in some.values():
                    for entry in booking.ledger:
                        funds[entry.method] -= sign * entry.amount
                    for segment in booking.segments * (booking.status == "active"):
                        taken[segment.key, booking.cabin] += sign * len(booking.passengers)
            assert all(booking.paid >= 0 for booking in bookings.values())
            assert all(0 <= balance == funds[method] for method, balance in self.funds().items())
            flights = {
                flight.key: flight for flight in self.desk.reservations.flights({key for key, _ in taken})
            }
            on_sale = {"basic_economy": 12, "economy": 30, "business": 6}
            assert all(
                flights[key].fares[cabin].seats == on_sale[cabin] - n for (key, cabin), n in taken.items()
            )

    limits = settings(max_examples=25, stateful_step_count=30, deadline=None, derandomize=True, database=None)
    run_state_machine_as_test(Desk, settings=limits)
    assert writes["cancel"] and writes["change"]
