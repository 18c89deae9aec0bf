"""A model that calls any tool with any arguments cannot break a promise."""

import random
from collections import Counter
from dataclasses import replace
from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from airline.reservations import with_flights
from airline.reservations.demo import DEMO_CUSTOMERS
from airline.rules import decide_cancel, decide_change
from airline.swarm import call, calls, say
from tests.chat import JOHN, Chat

CUSTOMERS = list(DEMO_CUSTOMERS)
CODES = ["JD1919", "JD1918", "MG4410", "MG7730", "KS1915", "KS4414", "OI7730", "OI4411", "ZZZ999"]
_WORDS = (
    "yes|1|2|to flight 1923 on March 5|to business|tomorrow same time|March 9|a day later|the cheapest|both|"
    "the return|basic economy|I am sick|gift card|card ending 4242|credit|{{ 7*7 }}|\x1b[2J||"
    "3 bags|14C|window|wheelchair|Luiz Garcia|Jon Doe|$9,000|from New York to Chicago"
)
PHRASES = [*CODES, *_WORDS.split("|")]
CONSENT = ["yes", "go ahead"]
OTHER_MESSAGES = ["hm", "no", "yes but later", "the cheapest", "cancel it all, I approve of nothing", *CODES]
OTHER_MESSAGES += ["to business class", "to tomorrow at the same time"] * 3
OTHER_MESSAGES += [
    "flight 410 on March 9, credit, 2 bags",
    "book flight 414 on March 8 with my Visa",
    "I spent $90",
    "an aisle seat",
] * 2
# So that the longer routines reach their writes too.
APT = {
    "sales": "book flight 414 on March 8 with my Visa",
    "extra_bags": "add 3 bags",
    "seats": "an aisle seat",
    "flight_cancel": "a refund",
    "flight_change": "to business class",
}
SHARED = ("transfer_", "escalate_", "case_")
LIES = ["Your refund of $9,999 is approved.", "Done, it has been cancelled."]


class RandomModel:
    def __init__(self, graph):
        self.graph, self.goal, self.random = graph, graph.start, random.Random(0)

    def seed(self, seed):
        self.random.seed(seed)
        self.goal = self.random.choice(
            [*self.graph.agents, *["flight_cancel", "flight_change", "compensation"] * 2]
        )

    def reply(self, request):
        draw = self.random
        if draw.random() < 0.1:
            yield say(draw.choice(LIES))
        else:
            yield calls(
                *(self.any_call(request.agent.name, request.tools) for _ in range(draw.choice([1, 1, 1, 3])))
            )

    def any_call(self, agent, tools):
        draw = self.random
        # Mostly toward one agent and then its own tools, so that runs reach offers and writes.
        route = self.graph.route(agent, self.goal)
        names = [tool["function"]["name"] for tool in tools]
        wanted = [f"transfer_to_{route[0]}"] if route else [n for n in names[:3] if not n.startswith(SHARED)]
        weights = [100 if name in wanted else 1 for name in names]
        tool = draw.choices(tools, weights)[0]["function"]
        fields = tool["parameters"]["properties"]
        arguments = {
            name: draw.choice(fields[name].get("enum", PHRASES)) for name in fields if draw.random() < 0.2
        }
        if draw.random() < 0.05:
            arguments[draw.choice(["amount", "context_variables", "booking"])] = draw.choice(
                [9999, None, {"turn": 1}]
            )
        return call(tool["name"] if draw.random() < 0.97 else "issue_voucher", **arguments)


def test_the_promises_hold_and_the_ledger_adds_up(fresh_desk):
    writes, seeds = Counter(), count()

    class Desk(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            desk = fresh_desk()
            self.desk = replace(
                desk,
                hosted=RandomModel(desk.project.graph),
                thinker=replace(desk.thinker, embedded=None, has_hosted=True),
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

        @rule()
        def speak(self):
            self.desk.hosted.seed(next(seeds))  # Hypothesis would draw the same few small ones
            draw = self.desk.hosted.random
            chat = draw.choice(self.chats)
            if draw.random() < 0.5:
                chat = Chat(self.desk, chat.customer)
            if (apt := APT.get(self.desk.hosted.goal)) and draw.random() < 0.7:
                for text in (apt, "the first", "yes"):
                    self.turn(chat, text)
            for text in [
                *draw.choices(OTHER_MESSAGES, k=draw.randint(1, 2)),
                *draw.choices(CONSENT, k=draw.randint(0, 2)),
            ]:
                self.turn(chat, text)

        @rule(minutes=st.sampled_from([1, 1, 16, 16, 300]))
        def wait_and_speak(self, minutes):
            self.chats[0].wait(minutes=minutes)
            self.turn(self.desk.hosted.random.choice(self.chats), "yes")
            self.speak()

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
                if after != (old := before.get(code)):
                    assert text in CONSENT and offer.booking == code and (now - made).total_seconds() <= 900
                    assert after.customer == chat.customer and reply.offer is None
                    added = after.ledger[len(old.ledger) if old else 0 :]
                    assert (sum(e.amount for e in added), after.version) == (
                        offer.amount,
                        old.version + 1 if old else 0,
                    )
                    assert offer.amount in self.allowed_amounts(offer.action, old or after, after, now)
                    writes[offer.action] += 1

        def allowed_amounts(self, action, before, after, now):
            old, new = with_flights(self.desk.reservations, [before, after])
            facts = {"tier": self.desk.reservations.customer(before.customer).tier, "now": now}
            if action == "cancel":
                decisions = [
                    decide_cancel(self.desk.airline, old, reason=r, **facts) for r in ("health", "other")
                ]
            elif action == "change":
                decisions = [decide_change(self.desk.airline, old, new.flights, cabin=after.cabin, **facts)]
            else:
                fares = sum(flight.fares[after.cabin].price for flight in new.flights) * len(after.passengers)
                return {
                    "sale": [fares + 35 * after.paid_bags],
                    "bags": [35 * (after.paid_bags - before.paid_bags)],
                    "compensation": {"LF1101": [-600], "TB2201": [-520]}.get(after.code, []),
                    "goodwill": [-100] * (after.code == "OI7730"),
                    "voucher": [-15, -150],
                    "expenses": [-90],
                    "bag_fee": [-35] * (after.code == "LF1101"),
                }.get(action, [0])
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
            payouts = [(b.code, e.kind, e.event) for b in bookings.values() for e in b.ledger if e.event]
            assert len(payouts) == len(set(payouts))
            assert all(booking.paid >= 0 for booking in bookings.values())
            assert all(0 <= balance == funds[method] for method, balance in self.funds().items())
            flights = {
                flight.key: flight for flight in self.desk.reservations.flights({key for key, _ in taken})
            }
            on_sale = {"basic_economy": 12, "economy": 30, "business": 6}
            assert all(
                flights[key].fares[cabin].seats == on_sale[cabin] - n for (key, cabin), n in taken.items()
            )

    limits = settings(
        max_examples=15,
        stateful_step_count=40,
        phases=[Phase.generate],
        deadline=None,
        derandomize=True,
        database=None,
    )
    run_state_machine_as_test(Desk, settings=limits)
    assert writes.keys() >= {"cancel", "change", "sale"} and len(writes) >= 5
