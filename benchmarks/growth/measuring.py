"""Measure the CPU time of a call, a command or a request."""

import os
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

from airline import open_desk
from benchmarks.cases import database_of
from tests.chat import NOW

# The command reports its own peak memory, which `ru_maxrss` would mix up with its parent's.
AIRLINE = """
import atexit, sys
atexit.register(lambda: print(open("/proc/self/status").read(), file=sys.stderr))
from airline.cli import main
main()
"""


class Timed(NamedTuple):
    result: Any
    ms: float


class Ran(NamedTuple):
    output: str
    seconds: float
    peak_mb: float


def timed(work, *arguments, **keywords):
    started = time.process_time()
    result = work(*arguments, **keywords)
    return Timed(result, (time.process_time() - started) * 1000)


def median_ms(runs):
    return statistics.median(run.ms for run in runs)


def command(*arguments, text=None, **variables):
    """Run `airline` at the demo's usual time."""
    before = _seconds_of_children()
    done = subprocess.run(
        [sys.executable, "-c", AIRLINE, *map(str, arguments)],
        input=text,
        capture_output=True,
        text=True,
        env=os.environ | {"AIRLINE_NOW": NOW.isoformat(), "AIRLINE_MODE": "embedded"} | variables,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return Ran(done.stdout, _seconds_of_children() - before, _megabytes(done.stderr, "VmHWM"))


def requested(server, path, body=None, *, times=1):
    """The server's answer, and the median of the CPU time that it spent on one."""
    clock = ~server.process.pid << 3 | 2  # what clock_getcpuclockid(3) gives, which Python lacks
    runs = []
    for _ in range(times):
        started = time.clock_gettime(clock)
        answer = server.http.request("POST" if body else "GET", path, json=body, timeout=600)
        runs.append(Timed(answer.raise_for_status(), (time.clock_gettime(clock) - started) * 1000))
    return Timed(runs[-1].result, median_ms(runs))


def resident_mb():
    return _megabytes(Path("/proc/self/status").read_text(), "VmRSS")


def desk_of(folder, customers, **options):
    url = database_of(f"sqlite:///{folder}/desk.db", customers)
    return open_desk(db=url, now=NOW, mode="embedded", **options)


def url_of(desk):
    return str(desk.store.database.engine.url)


def _seconds_of_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _megabytes(status, name):
    return int(status.split(f"{name}:")[1].split()[0]) / 1024
