"""Work that comes in bulk."""

import json
import shutil

from airline.reservations.sql import SqlReservations
from airline.storage import Database
from benchmarks.cases import code_of, database_of
from benchmarks.growth.measuring import command, desk_of, requested, url_of
from tests.cli.run import ROOT
from tests.servers import Served


def imports(folder, bookings):
    shutil.copy(ROOT / "examples/csv/flights.csv", folder)
    people = "".join(f"p{n},Ann,Lee{n}\n" for n in range(bookings // 2))
    (folder / "customers.csv").write_text(f"id,first_name,last_name\n{people}")
    rows = "".join(
        f"{code_of('B', n)},p{n // 2},DA10,2027-03-15,economy,210,2027-01-20 18:45\n" for n in range(bookings)
    )
    (folder / "bookings.csv").write_text(f"code,customer,flight,date,cabin,price,booked_at\n{rows}")
    url = f"sqlite:///{folder}/imported.db"
    ran = command("import", folder, "--db", url)
    assert SqlReservations(Database(url)).booking(code_of("B", bookings - 1))
    yield "`airline import`, s", ran.seconds
    yield "Its peak memory, MB", ran.peak_mb


def decide(folder, lines):
    url = database_of(f"sqlite:///{folder}/decide.db", lines)
    questions = [json.dumps({"action": "cancel", "booking": code_of("U", n)}) for n in range(lines)]
    ran = command("decide", "--db", url, text="\n".join(questions))
    assert [json.loads(line)["allowed"] for line in ran.output.splitlines()] == [True] * lines
    yield "`airline decide`, s", ran.seconds


def evals(_folder, repeats):
    yield "`airline eval scenarios`, s", command("eval", "scenarios", "-n", repeats).seconds


def open_cases(folder, cases):
    desk = desk_of(folder, customers=100)
    for number in range(cases):
        desk.send(f"t{number}", "I want a person", customer=f"c{number % 100}")
    assert desk.store.count_cases() == cases
    paths = ["/v1/queue", "/v1/overview", f"/v1/cases/{desk.store.cases(1)[0].id}"]
    with Served("--db", url_of(desk)) as server:
        yield "The queue, the overview and a case, ms", sum(requested(server, p, times=20).ms for p in paths)
