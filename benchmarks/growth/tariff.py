"""An airline's file with many rows of conditions, of which only the last fits the booking."""

import datetime as dt
import json
import secrets

import yaml

from benchmarks.cases import code_of
from benchmarks.growth.measuring import command, desk_of, median_ms, requested, timed, url_of
from benchmarks.growth.traveller import moved
from tests.chat import JOHN
from tests.cli.run import ROOT
from tests.servers import Served

AIRPORTS = ("LGA", "JFK", "ORD", "MIA", "LAX", "FRA", "LHR", "SFO", "SEA", "BOS")
CANCEL = "Cancel my flight, refund to my card"
FEE, REFUND = 12, "-400.00"
LINES = 1000


def measure(folder, rows):
    project = project_with(folder / "project", rows)
    ran = command("check", "--project", project)
    yield "`airline check`, s", ran.seconds
    message = json.dumps({"conversation": "one", "customer": JOHN, "text": CANCEL})
    for name in ("The first start after an edit", "A later start"):
        ran = command("chat", "--jsonl", "--project", project, text=message)
        assert json.loads(ran.output)["offer"]["amount"] == REFUND, ran.output
        yield f"{name}, to its first reply, s", ran.seconds
    desk = desk_of(folder, LINES, project=project)
    spread_over_the_year(desk)
    for name, text in [("A cancellation", CANCEL), ("A change", "Move my flight to March 3")]:
        runs = [timed(desk.send, f"{name} {n}", text, customer=f"c{n}") for n in range(20)]
        assert all(run.result.offer or run.result.options for run in runs)
        yield f"{name}'s first turn, Python, ms", median_ms(runs)
    questions = [{"action": "cancel", "booking": code_of("U", n)} for n in range(LINES)]
    where = ("--project", project, "--db", url_of(desk))
    ran = command("decide", *where, text="\n".join(map(json.dumps, questions)))
    assert [json.loads(line)["row"] for line in ran.output.splitlines()] == ["last"] * LINES
    yield f"`airline decide` on {LINES:,} lines, s", ran.seconds
    with Served(*where, "--mode", "embedded") as server:
        paths = [f"/v1/conversations/{server.start(f'c{n}')}/messages" for n in range(20)]
        runs = [requested(server, path, {"text": CANCEL}) for path in paths]
        assert {run.result.json()["offer"]["amount"] for run in runs} == {REFUND}
        yield "A cancellation's first turn, HTTP, ms", median_ms(runs)


def spread_over_the_year(desk):
    """So that customers differ in the facts that the rows read."""
    for number in range(LINES):
        booking = desk.reservations.booking(code_of("U", number))
        desk.reservations.put(moved(booking, booking.code, dt.timedelta(days=number % 290)))


def project_with(folder, rows):
    airline = yaml.safe_load((ROOT / "configs/airlines/demo.yaml").read_text())
    last = {"name": "last", "when": 'fare == "refundable"', "cancel": "refund", "cancel_fee": FEE}
    airline["conditions"] = [*map(row, range(rows - 1)), last]
    airline["fee_waiver_tiers"] = ["gold"]  # so that John pays the last row's fee
    airline["figures"] = {"edit": secrets.randbelow(10**9)}  # so that no earlier run has checked this file
    file = folder / "configs/airlines/demo.yaml"
    file.parent.mkdir(parents=True)
    file.write_text(yaml.safe_dump(airline, sort_keys=False))
    return folder


def row(number):
    """Fees by route, fare and notice, as a large airline has them. Each row can apply, and none to John."""
    band, place = divmod(number, len(AIRPORTS))
    fare = ("basic", "standard", "refundable")[band % 3]
    when = f'fare == "{fare}" and origin == "{AIRPORTS[place]}" and days_before >= {400 - band * 2}'
    fees = {"cancel_fee": 20 + band, "change_fee": 10 + band}
    return {"name": f"row_{number}", "when": when, "cancel": "refund", "change": "difference", **fees}
