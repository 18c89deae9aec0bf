"""A customer with many bookings: one to Miami, and the rest to Los Angeles, half of them flown."""

import datetime as dt
import json

from airline import open_desk
from airline.domain.records import Booking, Customer, Flight
from airline.reservations.demo import demo_records
from airline.swarm import HostedModel, call
from benchmarks.cases import code_of
from benchmarks.growth.measuring import command, median_ms, requested, timed
from tests.chat import JOHN, NOW
from tests.loopback import Loopback
from tests.servers import Served

MIAMI, NEXT = code_of("M", 0), code_of("U", 0)
REPEATS = 9


def measure(folder, bookings):
    url = f"sqlite:///{folder}/traveller.db"
    desk = open_desk(db=url, now=NOW, mode="embedded")
    desk.reservations.load(records(bookings))
    assert len(desk.reservations.bookings(JOHN)) == bookings
    yield from turns(desk)
    yield from hosted(url, desk.reservations.bookings(JOHN))
    yield from over_http(url, bookings)
    ran = command("export", JOHN, "--db", url)
    assert len(json.loads(ran.output)["bookings"]) == bookings
    yield "`airline export`, s", ran.seconds
    yield from yes(desk)


def records(bookings):
    demo = list(demo_records(NOW))
    yield from (record for record in demo if isinstance(record, Flight | Customer))
    by_code = {record.code: record for record in demo if isinstance(record, Booking)}
    johns = by_code["JD1919"]
    flight = next(
        record for record in demo if isinstance(record, Flight) and record.key == johns.segments[0].key
    )
    (to_miami,) = by_code["MG7730"].segments
    segments = (to_miami.model_copy(update={"price": johns.segments[0].price}),)
    yield johns.model_copy(update={"code": MIAMI, "destination": "MIA", "segments": segments})
    for number in range(bookings // 2):
        yield moved(johns, code_of("U", number), dt.timedelta(days=number))
    for number in range(bookings - bookings // 2 - 1):
        by = dt.timedelta(days=-10 - number)
        times = {"date": flight.date + by, "departs": flight.departs + by, "arrives": flight.arrives + by}
        yield flight.model_copy(update=times | {"status": "landed"})
        yield moved(johns, code_of("F", number), by)


def moved(booking, code, by):
    segments = tuple(one.model_copy(update={"date": one.date + by}) for one in booking.segments)
    return booking.model_copy(update={"code": code, "segments": segments})


def turns(desk):
    replies = []
    for name, text, is_right in [
        ("Status", "What is my flight?", lambda reply: NEXT in reply.reply),
        ("Cancel, naming no booking", "Cancel my flight", lambda reply: NEXT in reply.options[0]),
        ("Cancel by code", f"Cancel {MIAMI}, refund to my card", offers(MIAMI)),
        ("Cancel by destination", "Cancel my flight to Miami, refund to my card", offers(MIAMI)),
        (
            "Cancel by a common destination",
            "Cancel my flight to Los Angeles",
            lambda reply: NEXT in reply.reply,
        ),
        ("Change", f"Move {NEXT} to flight 1923 on March 5", offers(NEXT)),
    ]:
        runs = [timed(desk.send, f"{name} {n}", text, customer=JOHN) for n in range(REPEATS)]
        assert all(is_right(run.result) for run in runs), (text, runs[0].result.reply)
        replies.append(runs[0].result)
        yield f"{name}, Python, ms", median_ms(runs)
    yield "The longest of those replies, characters", max(len(reply.reply) for reply in replies)
    yield "The longest list of options", max(len(reply.options) for reply in replies)


def offers(code):
    return lambda reply: reply.offer and reply.offer.booking == code


def yes(desk):
    """Each moves the flight to Miami on by a day."""
    runs = []
    for day in range(23, 30):
        desk.send(f"yes {day}", f"Move {MIAMI} to March {day}", customer=JOHN)
        runs.append(timed(desk.send, f"yes {day}", "yes", customer=JOHN))
        assert desk.reservations.booking(MIAMI).segments[0].date.day == day, runs[-1].result.reply
    yield "A yes, Python, ms", median_ms(runs)


def hosted(url, bookings):
    """A model can reach a booking if it is shown its code on a line with its date, and so can tell it from others."""
    with Loopback() as server:
        server.script(call("look_up_bookings"), call("get_flights"))
        desk = open_desk(db=url, now=NOW, mode="hosted", hosted=HostedModel(server.client(), api="chat"))
        assert desk.send("hosted", "Which trips do I have?", customer=JOHN).model_calls == 2
    first, second = server.requests
    prompt = "\n".join(message["content"] for message in first["messages"])
    looked_up = next(message["content"] for message in second["messages"] if message["role"] == "tool")
    upcoming = sorted(
        (b for b in bookings if b.segments[0].date > NOW.date()), key=lambda b: b.segments[0].date
    )
    yield "A hosted model's first request, KB", len(json.dumps(first)) / 1000
    yield "Of the next five trips, those that it shows", shown_in(prompt, upcoming[:5])
    yield "The result of `look_up_bookings`, KB", len(looked_up) / 1000
    yield "Bookings that it shows with their dates", shown_in(looked_up, bookings)


def shown_in(text, bookings):
    lines = text.splitlines()
    return sum(any(b.code in line and str(b.segments[0].date) in line for line in lines) for b in bookings)


def over_http(url, bookings):
    with Served("--db", url, "--mode", "embedded") as server:
        chats = [f"/v1/conversations/{server.start()}" for _ in range(REPEATS)]
        runs = [requested(server, f"{chat}/messages", {"text": f"Cancel {MIAMI}"}) for chat in chats]
        assert all(MIAMI in run.result.json()["reply"] for run in runs)
        yield "Cancel by code, HTTP, ms", median_ms(runs)
        answer, ms = requested(server, f"{chats[0]}/trips", times=REPEATS)
        assert len(answer.json()) == bookings
        yield "The web chat's trips, HTTP, ms", ms
        requested(server, f"{chats[0]}/messages", {"text": "I want a person"})
        (case,) = server.http.get("/v1/cases").json()
        answer, ms = requested(server, f"/v1/cases/{case['id']}", times=REPEATS)
        assert len(answer.json()["trips"]) == bookings
        yield "The console's case file, HTTP, ms", ms
        yield "Its size, KB", len(answer.content) / 1000
