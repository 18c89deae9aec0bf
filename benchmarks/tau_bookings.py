"""Cancel and change random bookings of a τ-bench folder through `chat --jsonl`, and check the end state.

The expected state is worked out here from the raw files, with none of the package's rules.
Usage: python benchmarks/tau_bookings.py FOLDER [COUNT] [SEED]
"""

import json
import random
import subprocess
import sys
import tempfile
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path

NOW = datetime.fromisoformat("2024-05-15T15:00:00")
folder, count = Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 200
draw = random.Random(sys.argv[3] if sys.argv[3:] else 1)
users, flights, bookings = (
    json.loads((folder / f"{name}.json").read_text()) for name in ("users", "flights", "reservations")
)


def day_of(segment):
    return flights[segment["flight_number"]]["dates"][segment["date"]]


def time_of(segment, event):
    time = flights[segment["flight_number"]][f"scheduled_{event}_time_est"]
    return datetime.fromisoformat(f"{segment['date']}T{time[:8]}") + timedelta(days=time.endswith("+1"))


def state(booking, status="active", segments=None, amount=0):
    paid = sum(payment["amount"] for payment in booking["payment_history"]) + amount
    return status, [(s["flight_number"], s["date"]) for s in segments or booking["flights"]], paid


def cancellation(booking):
    statuses = {day_of(segment)["status"] for segment in booking["flights"]}
    recent = NOW - datetime.fromisoformat(booking["created_at"]) <= timedelta(hours=24)
    allowed = not statuses & {"landed", "flying"} and (
        recent or "cancelled" in statuses or booking["cabin"] == "business"
    )
    expected = state(booking, "cancelled", amount=-state(booking)[2]) if allowed else state(booking)
    return f"Please cancel booking {booking['reservation_id']}, my plans changed", expected


def change(booking):
    old, cabin, party = booking["flights"], booking["cabin"], len(booking["passengers"])
    spans = {
        (old[i]["origin"], old[j]["destination"]): (i, j) for i in range(len(old)) for j in range(i, len(old))
    }
    fitting = [
        number for number, flight in flights.items() if (flight["origin"], flight["destination"]) in spans
    ]
    number = draw.choice(fitting if draw.random() < 0.9 else list(flights))
    day = min(max(int(old[0]["date"][-2:]) + draw.randint(-2, 2), 14), 30)
    methods = users[booking["user_id"]]["payment_methods"].values()
    card = draw.choice([method["last_four"] for method in methods if method["source"] == "credit_card"])
    text = f"Change booking {booking['reservation_id']} to flight {number} on May {day}, and use my card ending {card}"
    span = spans.get((flights[number]["origin"], flights[number]["destination"]))
    new = {"flight_number": number, "date": f"2024-05-{day}"}
    if not span or cabin == "basic_economy" or day_of(new).get("available_seats", {}).get(cabin, 0) < party:
        return text, state(booking)
    replaced = old[span[0] : span[1] + 1]
    segments = [*old[: span[0]], new, *old[span[1] + 1 :]]
    if (
        any(day_of(segment)["status"] in ("landed", "flying") for segment in replaced)
        or any(
            time_of(second, "departure") < time_of(first, "arrival") for first, second in pairwise(segments)
        )
        or state(booking, segments=segments) == state(booking)
    ):
        return text, state(booking)
    difference = day_of(new)["prices"][cabin] - sum(segment["price"] for segment in replaced)
    return text, state(booking, segments=segments, amount=difference * party)


def run(name, pool, request):
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-c", "from airline.cli import main; main()"]
        options = [
            "--db",
            f"sqlite:///{scratch}/tau.db",
            "--airline",
            "tau",
            "--now",
            f"{NOW.isoformat()}-05:00",
        ]
        subprocess.run([*command, "import", folder, *options], check=True, capture_output=True)
        cases, used = {}, set()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([*command, "chat", "--jsonl", "--mode", "embedded", *options], **pipes) as chat:

            def send(booking, text):
                line = {
                    "conversation": booking["reservation_id"],
                    "customer": booking["user_id"],
                    "text": text,
                }
                print(json.dumps(line), file=chat.stdin, flush=True)
                return json.loads(chat.stdout.readline())

            for booking in draw.sample(pool, len(pool)):
                text, expected = request(booking)
                # Two cases on one flight would change each other's seats.
                touched = set(expected[1]) ^ set(state(booking)[1])
                if len(cases) == count or used & {*touched, *text.partition("flight ")[2].split(",")[:1]} - {
                    ""
                }:
                    continue
                used |= touched | {f"{number} on May {int(date[-2:])}" for number, date in touched}
                turn = send(booking, text)
                if turn["offer"]:
                    send(booking, "yes")
                cases[booking["reservation_id"]] = (text, expected, turn["reply"], expected != state(booking))
        shown = subprocess.run([*command, "show", "booking", *cases, "--json", *options], capture_output=True)
    right = 0
    for booking in map(json.loads, shown.stdout.splitlines()):
        text, expected, reply, _ = cases[booking["code"]]
        segments = [(segment["flight"], segment["date"]) for segment in booking["segments"]]
        found = booking["status"], segments, sum(float(entry["amount"]) for entry in booking["ledger"])
        right += found == expected
        if found != expected:
            print(f"WRONG {text}\n  expected {expected}\n  found {found}\n  {reply}")
    print(
        f"{name}: {right} of {len(cases)} right; {sum(case[3] for case in cases.values())} called for a write"
    )
    return right == len(cases)


with_card = [
    booking
    for booking in bookings.values()
    if booking["flight_type"] == "one_way"
    and any(
        method["source"] == "credit_card" for method in users[booking["user_id"]]["payment_methods"].values()
    )
]
results = [run("cancel", list(bookings.values()), cancellation), run("change", with_card, change)]
sys.exit(not all(results))
