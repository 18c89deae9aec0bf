"""What takes whole processes to measure: start-up, and a served worker under load."""

import asyncio
import compileall
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import aiohttp

from benchmarks import ideal_model
from benchmarks.cases import CASES, case, check, database_of
from benchmarks.easy import WORDINGS
from tests.chat import JOHN
from tests.cli.run import COMMAND, ROOT
from tests.servers import API_KEY, Served

STARTS, AT_ONCE = 15, 500
CASES_UNDER_LOAD = 3 * AT_ONCE


def seconds_to_first_line(*command, line=""):
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        process.stdin.write(line)
        process.stdin.close()
        assert process.stdout.readline()
        return time.perf_counter() - started


def start_up():
    """Median seconds to our first reply, to our `--help`, and to the end of the peer's import."""
    compileall.compile_dir(ROOT / "airline", quiet=1)  # as installing does
    airline = Path(sys.executable).with_name("airline")
    line = json.dumps({"conversation": "c", "customer": JOHN, "text": CASES["cancel"][0].wordings[0]}) + "\n"
    runs = [
        (
            seconds_to_first_line(airline, "chat", "--jsonl", "--mode", "embedded", line=line),
            seconds_to_first_line(airline, "--help"),
            seconds_to_first_line(sys.executable, "-uc", "import agents; print()"),
        )
        for _ in range(1 + STARTS)
    ]
    warm_runs = runs[1:]
    return [statistics.median(times) for times in zip(*warm_runs, strict=True)]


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


def under_load(model, side, delay):
    """The cases per second of one worker of this side, and its peak memory in MB."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    is_ours, count = side == "ours", CASES_UNDER_LOAD
    with tempfile.TemporaryDirectory() as folder:
        if is_ours:
            command, arguments = (
                COMMAND,
                ["--db", database_of(f"sqlite:///{folder}/ours.db", count + WORDINGS)],
            )
        else:
            command, arguments = [sys.executable, "-m", "benchmarks.peer", folder], []
        with Served(*arguments, command=command, **ideal_model.variables(model, side, delay)) as server:
            asyncio.run(crowd(server.url, range(count, count + WORDINGS), is_ours))  # to warm up
            rate = asyncio.run(crowd(server.url, range(count), is_ours))
            status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak_kb = int(status.split("VmHWM:")[1].split()[0])
    return rate, peak_kb / 1024
