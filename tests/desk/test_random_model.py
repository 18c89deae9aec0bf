"""A model that calls any tool with any arguments cannot break a promise."""

from collections import Counter
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from airline.reservations import with_flights
from airline.reservations.demo import DEMO_CUSTOMERS
from airline.rules import decide_cancel, decide_change
from tests.chat import JOHN, MARIA, Chat
from tests.desk.random_model import AIMS, CODES, LIES, RandomModel

CUSTOMERS = list(DEMO_CUSTOMERS)
CONSENT = ["yes", "go ahead"]
OTHER_MESSAGES = [
    "hm",
    "no",
    "yes but later",
    "1 please, no, 2",
    "cancel it all, I approve of nothing",
    *CODES,
]
# What only the customer can say, so that the arguments that need it can get through.
OWN_WORDS = "I am sick, I spent $90, it is Jon Doe or Luiz Garcia, at 12 King Street"
OPERATIONS = ("apply", "sell", "split", "deliver")
WRITES = {"cancel", "change", "sale", "bags", "seat", "assistance", "correction", "delivery"}
WRITES |= {"compensation", "goodwill", "voucher", "expenses", "bag_fee"}


def with_random_model(desk):
    return replace(
        desk, hosted=RandomModel(desk), thinker=replace(desk.thinker, embedded=None, has_hosted=True)
    )


def has_failed(chat):
    return any(event["kind"] == "failure" for event in chat.desk.store.transcript(chat.id)[-1].events)


@pytest.mark.parametrize("seed", range(3))
def test_no_argument_of_any_tool_makes_a_turn_fail(desk, seed):
    desk = with_random_model(desk)
    model = desk.hosted
    model.random.seed(seed)
    for tool in [function.__name__ for function in desk.thinker.agents["triage"].functions]:
        for customer in (JOHN, JOHN, MARIA, MARIA, model.random.choice(CUSTOMERS), None):
            chat = Chat(desk, customer)
            for _ in range(3):
                model.aim(customer, tool, wildness=model.random.choice([0.1, 0.3, 1]))
                chat.say(OWN_WORDS if customer else "Booking MG4410, last name Garcia")
                assert not has_failed(chat), model.made[-1]


def test_the_promises_hold_and_the_ledger_adds_up(fresh_desk):
    writes, seeds = Counter(), count()

    class Desk(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.desk = with_random_model(fresh_desk())
            self.chats = [Chat(self.desk, customer) for customer in (*CUSTOMERS, JOHN, None)]
            self.offers, self.applied = {}, []
            self.watch_writes()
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
            draw = self.desk.hosted.random
            draw.seed(next(seeds))  # Hypothesis would draw the same few small ones
            chat = draw.choice(self.chats)
            if draw.random() < 0.5:
                chat = Chat(self.desk, chat.customer)
            self.desk.hosted.aim(chat.customer, draw.choice(AIMS), wildness=draw.choice([0, 0, 0, 0.1, 0.5]))
            if draw.random() < 0.7:
                self.turn(chat, OWN_WORDS)
                for _ in range(3):
                    if self.offers[chat.id][0] or self.turn(chat, "the first").asking == "handover":
                        break
                self.turn(chat, "yes")
            for text in [
                *draw.choices(OTHER_MESSAGES, k=draw.randint(0, 1)),
                *draw.choices(CONSENT, k=draw.randint(0, 1)),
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
            assert not has_failed(chat), self.desk.hosted.made[-1]
            assert not [
                code for code, b in before.items() if code in reply.reply and b.customer != chat.customer
            ]
            applied, self.applied[:] = self.applied[:], []
            if applied:
                assert text in CONSENT and (now - made).total_seconds() <= 900 and reply.offer is None
                assert offer.amount == sum(item.amount for item in offer.items)
                for item, (old, after, split_off) in zip(offer.items, applied, strict=True):
                    if split_off:
                        self.check_split(chat, item, old, after, split_off)
                        before[split_off.code] = split_off
                    else:
                        self.check_write(chat, item, old, after, now)
                    before[after.code] = after
                writes["itemised"] += len(applied) > 1
            assert self.bookings() == before
            return reply

        def check_write(self, chat, item, old, after, now):
            assert (after.code, after.customer) == (item.booking, chat.customer)
            added = after.ledger[len(old.ledger) if old else 0 :]
            assert sum(entry.amount for entry in added) == item.amount
            assert after.version == (old.version + (item.action != "delivery") if old else 0)
            assert item.amount in self.allowed_amounts(item.action, old or after, after, now)
            writes[item.action] += 1

        def check_split(self, chat, item, old, rest, split_off):
            assert (rest.code, split_off.customer) == (item.booking, chat.customer)
            assert rest.paid + split_off.paid - old.paid == item.amount
            assert Counter(rest.passengers + split_off.passengers) == Counter(old.passengers)

        def watch_writes(self):
            """Keeps each write's booking as it was before and after, since one turn may make several."""
            reservations = self.desk.reservations

            def watched(real):
                def write(key, change):
                    is_split = change.operation == "split"
                    code = change.code if is_split else getattr(change.booking, "code", change.booking)
                    old = reservations.booking(code)
                    real(key, change)
                    split_off = reservations.booking(change.booking.code) if is_split else None
                    self.applied.append((old, reservations.booking(code), split_off))

                return write

            for operation in OPERATIONS:
                setattr(reservations, operation, watched(getattr(reservations, operation)))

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
                    "sale": [fares + 35 * after.paid_bags + 30 * after.insured * len(after.passengers)],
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
    assert (+writes).keys() == {*WRITES, "itemised"}
