"""`make bench`: this desk and the OpenAI Agents SDK, side by side against one loopback model.

Usage: python -m benchmarks.versus [--chart FILE] [cost] [wait] [runtime] [start] [load]
"""

import asyncio
import compileall
import json
import multiprocessing
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import aiohttp

from benchmarks import ideal_model
from benchmarks.cases import CASES, case, check, database_of
from benchmarks.five_agents import build
from tests.chat import JOHN, NOW
from tests.cli.run import COMMAND, ROOT
from tests.servers import API_KEY, Served

ROUNDS, AT_ONCE, SLOW = 3, 500, 500
WORDINGS = 4 * len(CASES)


def variables(model, side, delay):
    return {
        "OPENAI_API_KEY": "none",
        "OPENAI_BASE_URL": f"{model}/{side}/{delay}/v1",
        "no_proxy": "127.0.0.1",
    }


def sender(name, folder, customers):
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
    kind, customer, messages = case(number, kinds)
    started, replies = time.perf_counter(), [await send(customer, customer, text) for text in messages]
    if checked:
        check(kind, replies)
    return time.perf_counter() - started


def _measure(model, name, delay, count, kinds):
    ours = name in ("auto", "hosted")
    os.environ.update(variables(model, "ours" if ours else "peer", delay))

    async def run(send):
        for number in range(count, count + (len(kinds) if delay else WORDINGS)):
            await play(send, number, kinds, ours)
        ideal_model.counted(model)
        cpu, waits = time.process_time(), []
        for number in range(count):
            waits.append(await play(send, number, kinds, ours))
        return {"cpu": (time.process_time() - cpu) * 1000, "wait": sum(waits)} | ideal_model.counted(model)

    with tempfile.TemporaryDirectory() as folder:
        totals = asyncio.run(run(sender(name, folder, count + WORDINGS)))
    return {key: total / count for key, total in totals.items()}


def measure(model, name, delay=0, count=5 * WORDINGS, kinds=tuple(CASES)):
    """Per case, in a fresh process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, model, name, delay, count, kinds).result()


def in_turn(first, second):
    """Each side's median over alternating rounds."""
    rounds = [(first(), second()) for _ in range(ROUNDS)]
    return [
        {key: statistics.median(r[side][key] for r in rounds) for key in rounds[0][side]} for side in (0, 1)
    ]


def cost(model):
    ours, peer = in_turn(lambda: measure(model, "auto"), lambda: measure(model, "peer"))
    yield "Model calls per case, auto", ours["calls"], peer["calls"], 1 / 4
    yield "Request KB per case, auto", ours["bytes"] / 1000, peer["bytes"] / 1000, 1 / 4
    yield "CPU ms per case, auto", ours["cpu"], peer["cpu"], 1 / 2
    ours, peer = (measure(model, name, count=4, kinds=("cancel",)) for name in ("hosted", "peer"))
    yield "Model calls, reference case, hosted", ours["calls"], peer["calls"], 5 / 8


def wait(model):
    ours, peer = (measure(model, name, SLOW, WORDINGS) for name in ("auto", "peer"))
    yield "Seconds of waiting per case, auto", ours["wait"], peer["wait"], 1 / 4


def runtime(model):
    ours, peer = in_turn(lambda: measure(model, "swarm"), lambda: measure(model, "peer alone"))
    yield (
        "CPU ms per model call, runtime alone",
        ours["cpu"] / ours["calls"],
        peer["cpu"] / peer["calls"],
        1 / 2,
    )


def start(model):
    def seconds(*command, line=""):
        started = time.perf_counter()
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            process.stdin.write(line)
            process.stdin.close()
            assert process.stdout.readline()
            return time.perf_counter() - started

    compileall.compile_dir(ROOT / "airline", quiet=1)  # as installing does
    airline = Path(sys.executable).with_name("airline")
    line = json.dumps({"conversation": "c", "customer": JOHN, "text": CASES["cancel"][0].wordings[0]}) + "\n"
    runs = [
        (
            seconds(airline, "chat", "--jsonl", "--mode", "embedded", line=line),
            seconds(airline, "--help"),
            seconds(sys.executable, "-uc", "import agents; print()"),
        )
        for _ in range(16)
    ]
    reply, usage, peer = map(statistics.median, zip(*runs[1:], strict=True))
    yield "Seconds to first reply, against its import", reply, peer, 1
    yield "Seconds for --help, against its import", usage, peer, 1 / 5


async def crowd(url, numbers, checked):
    """Cases per second, with `AT_ONCE` conversations open until none is left to start."""
    headers, numbers = {"Authorization": f"Bearer {API_KEY}"}, list(numbers)
    limits = {"connector": aiohttp.TCPConnector(limit=0), "timeout": aiohttp.ClientTimeout(600)}
    async with aiohttp.ClientSession(url, headers=headers, raise_for_status=True, **limits) as http:

        async def post(path, body):
            async with http.post(path, json=body) as response:
                return await response.json()

        async def customer():
            while numbers:
                kind, name, messages = case(numbers.pop())
                path = f"/v1/conversations/{(await post('/v1/conversations', {'customer': name}))['id']}/messages"
                replies = [await post(path, {"text": text}) for text in messages]
                if checked:
                    check(kind, replies)

        count, started = len(numbers), time.perf_counter()
        await asyncio.gather(*(customer() for _ in range(AT_ONCE)))
        return count / (time.perf_counter() - started)


def load(model):
    count, results = 3 * AT_ONCE, []
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as folder:
        url = database_of(f"sqlite:///{folder}/ours.db", count + WORDINGS)
        ours = {"command": COMMAND, **variables(model, "ours", SLOW)}
        peer = {
            "command": [sys.executable, "-m", "benchmarks.peer", folder],
            **variables(model, "peer", SLOW),
        }
        for arguments, settings in ((("--db", url), ours), ((), peer)):
            with Served(*arguments, **settings) as server:
                asyncio.run(crowd(server.url, range(count, count + WORDINGS), settings is ours))
                rate = asyncio.run(crowd(server.url, range(count), settings is ours))
                status = Path(f"/proc/{server.process.pid}/status").read_text()
                results.append((rate, int(status.split("VmHWM:")[1].split()[0]) / 1024))
    (our_rate, our_memory), (peer_rate, peer_memory) = results
    yield "Seconds per 100 cases over HTTP", 100 / our_rate, 100 / peer_rate, 1 / 2
    yield "Peak MB at that load (target: under 400)", our_memory, peer_memory, 400 / peer_memory


def chart(rows, path):
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 0.4 * len(rows) + 1), layout="constrained")
    axes, names = figure.subplots(), [row[0].split(" (")[0] for row in rows]
    bars = axes.barh(names, [100 * ours / peer for _, ours, peer, _ in rows], color="#1457c5", height=0.6)
    axes.bar_label(bars, fmt="%.0f%%", label_type="center", color="white")
    axes.scatter(
        [100 * row[3] for row in rows], names, marker="|", s=300, color="#c2410c", label="target", zorder=3
    )
    axes.axvline(100, color="#888", linestyle="--", label="Agents SDK")
    axes.set(xlabel="Ours as a percentage of the Agents SDK's; less is better")
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper right", ncols=2, frameon=False)
    figure.savefig(path, dpi=110)


def main(arguments):
    from airline.project import Project

    examples = {text.casefold() for routine in Project().routines.values() for text in routine.examples("en")}
    openings = {text.casefold() for steps in CASES.values() for text in steps[0].wordings}
    assert not examples & openings, examples & openings
    parts, rows = [cost, wait, runtime, start, load], []
    print("| Measure | Ours | Agents SDK | Ratio | Target |\n|---|---|---|---|---|")
    with ideal_model.running() as model:
        for part in [part for part in parts if part.__name__ in arguments] or parts:
            for name, ours, peer, target in part(model):
                rows.append((name, ours, peer, target))
                verdict = "met" if ours / peer <= target else "**missed**"
                print(
                    f"| {name} | {ours:.3g} | {peer:.3g} | {ours / peer:.2f} | {target:.2f}, {verdict} |",
                    flush=True,
                )
    if "--chart" in arguments:
        chart(rows, arguments[arguments.index("--chart") + 1])


if __name__ == "__main__":
    main(sys.argv[1:])
