"""Years of conversations: search, the overview, review, export and erasure."""

import datetime as dt
import json

from airline import open_desk
from airline.desk.history import search
from airline.reservations.demo import demo_records
from benchmarks.growth.copies import PER_DAY, copy_conversations, suffix
from benchmarks.growth.measuring import command, requested, timed
from tests.chat import JOHN, KENJI, MARIA, NOW, OLGA
from tests.servers import Served

TODAY = NOW.date()
# Ten real conversations, which are then copied. Two of their messages go badly.
CONVERSATIONS = [
    (JOHN, ["What is my flight?", "That's all"]),
    (JOHN, ["Cancel JD1919 and refund my card", "no"]),
    (JOHN, ["Cancel JD1919 and refund my card", "yes", "That's all"]),
    (JOHN, ["My bag is missing", "yes"]),
    (MARIA, ["Cancel MG4410 and give me flight credit", "yes"]),
    (MARIA, ["Can I bring my dog?"]),
    (MARIA, ["When does MG7730 leave?", "That's all"]),
    (KENJI, ["What is my baggage allowance on KS1915?", "That's all"]),
    (KENJI, ["I want a person", "close the case"]),
    (OLGA, ["Is flight 1919 on time?", "That's all"]),
]
MESSAGES_A_DAY = sum(len(messages) for _, messages in CONVERSATIONS) * PER_DAY // len(CONVERSATIONS)


def measure(folder, conversations):
    url = stored(folder / "history.db", conversations)
    days = conversations // PER_DAY
    last_copy = suffix(conversations // len(CONVERSATIONS) - 1)
    with Served("--db", url, "--mode", "embedded") as server:
        yield from searches(server, url, last_copy)
        yield from overviews(server, conversations)
        yield from reviews(server, url, TODAY - dt.timedelta(days // 2))
    yield from privacy(url, JOHN + last_copy, days)


def stored(file, conversations):
    desk = open_desk(db=f"sqlite:///{file}", now=NOW, mode="embedded")
    desk.reservations.load(demo_records(NOW))
    for number, (customer, messages) in enumerate(CONVERSATIONS):
        for text in messages:
            desk.send(f"talk{number}", text, customer=customer)
    desk.store.database.close()
    copy_conversations(file, conversations, TODAY)
    return f"sqlite:///{file}"


def searches(server, url, copy):
    for name, words, expected in [
        ("History, the newest page", "", 50),
        ("Search for a booking code", f"MG4410{copy}", 1),
        ("Search for a name that 40% have", "john doe", 50),
        ("Search for that name and a code", f"john JD1919{copy}", 3),
        ("Search for one letter", "c", 50),
        ("Search for two common names that never meet", "olga kenji", 0),
    ]:
        answer, ms = requested(server, f"/v1/conversations?q={words}", times=3)
        assert len(answer.json()) == expected, (words, len(answer.json()))
        yield f"{name}, HTTP, ms", ms
    database = open_desk(db=url, mode="embedded").store.database
    found, ms = timed(search, database, "john doe", 50)
    assert {one.name for one in found} == {"John Doe"}
    database.close()
    yield "Search for a name that 40% have, Python, ms", ms


def overviews(server, conversations):
    for name, query, expected in [
        ("a week", f"?since={TODAY - dt.timedelta(6)}", 7 * PER_DAY),
        ("all time", "", conversations),
    ]:
        answer, ms = requested(server, f"/v1/overview{query}")
        assert answer.json()["conversations"] == expected
        yield f"Overview of {name}, HTTP, ms", ms


def reviews(server, url, day):
    answer, ms = requested(server, f"/v1/review?since={day}&until={day}")
    assert answer.json()["messages"] == MESSAGES_A_DAY
    assert answer.json()["counts"] == {"offer_declined": PER_DAY // 10, "asked_for_person": PER_DAY // 10}
    yield "Review of one day, HTTP, s", ms / 1000
    ran = command("review", "--db", url, "--since", day, "--until", day, "--json")
    assert json.loads(ran.output)["counts"] == answer.json()["counts"]
    yield "`airline review` of one day, s", ran.seconds
    ran = command("review", "--db", url, "--json")
    assert json.loads(ran.output)["groups"]
    yield "`airline review` with no range, s", ran.seconds
    yield "Its peak memory, MB", ran.peak_mb


def privacy(url, customer, days):
    ran = command("export", customer, "--db", url)
    assert len(json.loads(ran.output)["conversations"]) == 4
    yield "`airline export`, s", ran.seconds
    ran = command("forget", customer, "--no-compact", "--db", url)
    assert "Erased 4 conversations" in ran.output
    yield "`airline forget --no-compact`, s", ran.seconds
    # Only the oldest day is past this period, so the second sweep finds nothing to do.
    for name, expected in [("that erases a day", MESSAGES_A_DAY), ("with nothing due", 0)]:
        ran = command("sweep", "--no-compact", "--db", url, "--json", AIRLINE_RETENTION_DAYS=str(days - 2))
        assert json.loads(ran.output)["erased"] == expected, ran.output
        yield f"`airline sweep --no-compact` {name}, s", ran.seconds
