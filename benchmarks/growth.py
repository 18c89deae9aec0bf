"""Does anything grow faster than its job?

Usage: python -m benchmarks.growth [memory] [bookings] [turns] [imports] [tenfold]
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from airline import open_desk
from airline.evals import load_scenarios
from benchmarks.cases import case, check, code_of, database_of
from tests.chat import NOW
from tests.cli.run import COMMAND, ROOT
from tests.servers import Served

# The child's own peak, which `ru_maxrss` would mix up with its parent's.
PEAK = "import atexit; atexit.register(lambda: print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])); "


def timed(work, *arguments, **keywords):
    started = time.perf_counter()
    work(*arguments, **keywords)
    return time.perf_counter() - started


def desk_of(folder, customers):
    return open_desk(
        db=database_of(f"sqlite:///{folder}/{customers}.db", customers), now=NOW, mode="embedded"
    )


def command(*arguments, text=None):
    """Seconds and peak MB."""
    started, program = time.perf_counter(), [*COMMAND[:2], PEAK + COMMAND[2]]
    done = subprocess.run(
        [*program, *map(str, arguments), "--now", NOW.isoformat()],
        input=text,
        capture_output=True,
        text=True,
        check=True,
    )
    return time.perf_counter() - started, int(done.stdout.split()[-1]) / 1024


def bookings(folder):
    desks, times = {count: desk_of(folder, count // 2) for count in (2000, 1_000_000)}, {}
    for number in range(400):
        for count, desk in desks.items():
            _, _, messages = case(0, ("cancel",))
            customer, replies = f"c{number * (count // 800)}", []
            seconds = timed(
                replies.extend,
                (desk.send(customer, text, customer=customer).model_dump() for text in messages),
            )
            check("cancel", replies)
            times.setdefault(count, []).append(seconds / len(messages) * 1000)
    small, large = map(statistics.median, times.values())
    yield f"A turn on 2,000 and on 1,000,000 bookings | {small:.2f} and {large:.2f} ms: {large / small:.2f} times"


def turns(folder):
    desk, messages = (
        desk_of(folder, 20),
        [
            "What is my flight?",
            "Move it to Friday",
            "the evening one",
            "no",
            "Cancel my flight, refund to my card",
        ],
    )
    runs = [[timed(desk.send, f"c{n}", text, customer=f"c{n}") for text in messages * 40] for n in range(20)]
    fifth, last = (statistics.median(run[n] for run in runs) * 1000 for n in (4, 199))
    yield f"A conversation's 5th and 200th turn | {fifth:.2f} and {last:.2f} ms: {last / fifth:.2f} times"


def memory(folder):
    desk, done, number, sizes = desk_of(folder, 36_000), 0, 0, []
    for goal in (10_000, 100_000):
        while done < goal:
            _, customer, messages = case(number)
            for position, text in enumerate(messages):
                desk.send(customer, text if position else f"{text} (ref {number})", customer=customer)
            done, number = done + len(messages), number + 1
        sizes.append(int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024)
    yield f"Memory after 10,000 and 100,000 turns | {sizes[0]:.0f} and {sizes[1]:.0f} MB"


def imports(folder):
    results = []
    for count in (30_000, 300_000):
        (export := Path(folder, f"csv{count}")).mkdir()
        (export / "flights.csv").write_text((ROOT / "examples/csv/flights.csv").read_text())
        people = "".join(f"p{n},Ann,Lee{n}\n" for n in range(count // 2))
        (export / "customers.csv").write_text(f"id,first_name,last_name\n{people}")
        rows = "".join(
            f"{code_of('B', n)},p{n // 2},DA10,2027-03-15,economy,210,2027-01-20 18:45\n"
            for n in range(count)
        )
        (export / "bookings.csv").write_text(f"code,customer,flight,date,cabin,price,booked_at\n{rows}")
        results.append(command("import", export, "--db", f"sqlite:///{export}/a.db"))
    (small, small_peak), (large, large_peak) = results
    peaks = f"{small_peak:.0f} and {large_peak:.0f}"
    yield f"CSV import of 30,000 and 300,000 bookings | {small:.1f} and {large:.1f} s; {peaks} MB"


def tenfold(folder):
    url = database_of(f"sqlite:///{folder}/decide.db", 10_000)
    lines = [json.dumps({"action": "cancel", "booking": code_of("U", n)}) + "\n" for n in range(10_000)]
    small, large = (
        command("decide", "--db", url, text="".join(lines[:count]))[0] for count in (1000, 10_000)
    )
    yield f"`decide` on 1,000 and 10,000 lines | {small:.1f} and {large:.1f} s"
    bundled = load_scenarios(ROOT / "evals/scenarios")
    small, large = (command("eval", "scenarios", "-n", repeats)[0] for repeats in (1, 10))
    yield f"`eval` of the {len(bundled)} scenarios, once and ten times | {small:.1f} and {large:.1f} s"
    desk, times = desk_of(folder, 100), []
    with Served("--db", desk.store.database.engine.url) as server:
        for numbers in (range(1000), range(1000, 10_000)):
            for number in numbers:
                desk.send(f"t{number}", "I want a person", customer=f"c{number % 100}")
            paths = ["/v1/cases", "/v1/overview", f"/v1/cases/{desk.store.cases(1)[0].id}"]
            times.append(
                sum(statistics.median(timed(server.http.get, path) for _ in range(20)) for path in paths)
                * 1000
            )
    yield f"The console's three requests, with 1,000 and 10,000 open cases | {times[0]:.0f} and {times[1]:.0f} ms"


if __name__ == "__main__":
    parts = [memory, bookings, turns, imports, tenfold]
    for part in [part for part in parts if part.__name__ in sys.argv] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            for row in part(scratch):
                print(f"| {row} |", flush=True)
