"""Play the easy mix (`cases.py`) in this process, on any side."""

import asyncio
import os
import tempfile
import time

from benchmarks import ideal_model
from benchmarks.cases import CASES, case, check, database_of
from benchmarks.five_agents import build
from tests.chat import NOW

WORDINGS = 4 * len(CASES)  # this many cases use every wording once
OUR_MODES = ("auto", "hosted")


def sender(name, folder, customers):
    """`name` is a mode of our desk, "swarm" for our runtime alone, "peer", or "peer alone" for it without sessions."""
    if name in ("peer", "peer alone"):
        from benchmarks.peer import Peer

        return Peer(f"{folder}/peer.db" if name == "peer" else None).send
    if name == "swarm":
        return swarm_alone()
    from airline import open_desk

    desk = open_desk(db=database_of(f"sqlite:///{folder}/ours.db", customers), mode=name, now=NOW)

    async def send(conversation, customer, text):
        return (await desk.asend(conversation, text, customer=customer)).model_dump()

    return send


def swarm_alone():
    from airline.swarm import Agent, Swarm

    def hand_off(source, target):
        def transfer():
            return target

        transfer.__name__ = f"transfer_to_{target.name}"
        source.functions.append(transfer)

    agents = build(lambda name, text, tools: Agent(name=name, instructions=text, functions=tools), hand_off)
    swarm, states = Swarm(), {}

    async def send(conversation, customer, text):
        agent, history = states.get(conversation, (agents["triage"], []))
        history = [*history, {"role": "user", "content": text}]
        response = await swarm.arun(agent, history)
        states[conversation] = (response.agent, history + response.messages)

    return send


async def play(send, number, kinds, checked):
    """The seconds that the customer waited."""
    kind, customer, messages = case(number, kinds)
    started = time.perf_counter()
    replies = [await send(customer, customer, text) for text in messages]
    if checked:
        check(kind, replies)
    return time.perf_counter() - started


def measure(model, name, delay=0, count=5 * WORDINGS, kinds=tuple(CASES), at_once=1):
    """Calls, bytes, CPU milliseconds and seconds of waiting per case, after a round to warm up."""
    is_ours = name in OUR_MODES
    os.environ.update(ideal_model.variables(model, "ours" if is_ours else "peer", delay))

    async def play_all(send, numbers):
        waiting = iter(numbers)

        async def one_after_another():
            return sum([await play(send, number, kinds, is_ours) for number in waiting])

        return sum(await asyncio.gather(*(one_after_another() for _ in range(at_once))))

    async def run(send):
        await play_all(send, range(count, count + (len(kinds) if delay else WORDINGS)))
        ideal_model.counted(model)
        started = time.process_time()
        waited = await play_all(send, range(count))
        return {"cpu": (time.process_time() - started) * 1000, "wait": waited} | ideal_model.counted(model)

    with tempfile.TemporaryDirectory() as folder:
        totals = asyncio.run(run(sender(name, folder, count + WORDINGS)))
    return {key: total / count for key, total in totals.items()}
