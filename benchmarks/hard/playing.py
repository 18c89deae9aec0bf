"""Play the hard mix on either side, and check each case by the state that it leaves the bookings in."""

import asyncio
import os
import time
from functools import partial

from airline.reservations.demo import demo_records
from benchmarks import ideal_model
from benchmarks.hard import CASES
from tests.chat import NOW

AT_ONCE = 4  # few enough that a case seldom waits for the processor


class Ours:
    """One conversation, on a copy of the demo airline."""

    def __init__(self, sandbox, desk, customer):
        self.desk, self.customer = sandbox.copy_for(desk), customer

    async def say(self, text):
        return (await self.desk.asend("hard", text, customer=self.customer)).reply

    def state(self):
        """The tickets, the bags and the sum paid."""
        bookings = self.desk.reservations.bookings(self.customer)
        active = [booking for booking in bookings if booking.status == "active"]
        tickets = {
            f"{passenger.first_name} {segment.flight} {segment.date:%m-%d} {segment.cabin or booking.cabin}"
            for booking in active
            for passenger in booking.passengers
            for segment in booking.segments
        }
        return tickets, sum(booking.bags for booking in active), sum(booking.paid for booking in bookings)


def opener(side):
    """A function that opens a conversation for a customer. `side` is "peer", or a mode of our desk."""
    if side == "peer":
        from benchmarks.hard.peer import Peer

        return partial(Peer, list(demo_records(NOW)))
    from airline import open_desk
    from airline.evals.sandbox import demo_sandbox

    return partial(Ours, demo_sandbox(NOW), open_desk(db="sqlite://", mode=side, now=NOW))


async def play(conversation, case):
    """The seconds that the customer waited. Raises if the case ends wrongly."""
    tickets, bags, paid = conversation.state()
    started = time.perf_counter()
    replies = [await conversation.say(message.text) for message in case.messages]
    waited = time.perf_counter() - started
    change = case.change
    assert tickets >= set(change.gone), case.name
    wanted = tickets - set(change.gone) | set(change.new), bags + change.bags, paid + change.paid
    found = conversation.state()
    assert found == wanted, "\n".join([f"{case.name}: wanted {wanted}, found {found}", *replies])
    return waited


async def play_all(open_conversation, at_once):
    room = asyncio.Semaphore(at_once)
    conversations = [open_conversation(case.customer) for case in CASES]

    async def in_turn(conversation, case):
        async with room:
            return await play(conversation, case)

    return sum(await asyncio.gather(*map(in_turn, conversations, CASES)))


def measure(model, side, delay):
    """Calls, bytes and seconds per case, and the cacheable share. A first pass warms the desk and the cache."""
    os.environ.update(ideal_model.variables(model, "peer" if side == "peer" else "ours", delay))
    open_conversation = opener(side)

    async def twice():
        await play_all(open_conversation, len(CASES))
        ideal_model.counted(model)
        return await play_all(open_conversation, AT_ONCE)

    waited, counts = asyncio.run(twice()), ideal_model.counted(model)
    return {
        "calls": counts["calls"] / len(CASES),
        "bytes": counts["bytes"] / len(CASES),
        "wait": waited / len(CASES),
        "cacheable": counts["shared"] / counts["prompted"],
    }
