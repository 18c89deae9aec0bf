"""`make soak`: conversations through two workers on PostgreSQL while things break, and then an audit.

Usage: python -m benchmarks.soak [CONVERSATIONS [SEED]]
"""

import asyncio
import base64
import json
import random
import sys
import threading
import time
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import pairwise

import aiohttp
from fastapi import FastAPI, Request, Response
from sqlalchemy import select
from standardwebhooks import Webhook
from starlette.requests import ClientDisconnect

from airline.desk.store import Store
from airline.domain.records import Bag, Booking, Fare, Flight
from airline.reservations.sql import TABLES, SqlReservations
from airline.storage import Database
from benchmarks import ideal_model
from benchmarks.cases import YES, case, database_of
from tests.servers import API_KEY, Postgres, Served, eventually, in_thread

SECRET = "whsec_" + base64.b64encode(b"a secret for loopback only").decode()
NOT_CONSENT = ("yes, if it's free", "no", "hmm, let me think", "yes but not today")
AT_ONCE, SCARCE_SEATS, MOST_SECONDS = 40, 5, 1500


def records(database, kind):
    with database.read() as connection:
        return list(map(kind.model_validate_json, connection.scalars(select(TABLES[kind].c.record))))


def receiver(events, chance):
    app = FastAPI()

    @app.post("/")
    async def hook(request: Request):
        event = Webhook(SECRET).verify(await request.body(), dict(request.headers))
        if chance.random() < 0.05:
            return Response(status_code=500)
        events[request.headers["webhook-id"]] = event
        return Response(status_code=204)

    app.add_exception_handler(ClientDisconnect, lambda *_: Response())  # a worker was killed mid-request
    return app


async def drive(workers, count, chance):
    """Each conversation's id, with what it sent and was answered. Pairs of conversations share a customer."""
    numbers, talks, deadline = list(range(count)), {}, time.monotonic() + MOST_SECONDS
    async with aiohttp.ClientSession(headers={"Authorization": f"Bearer {API_KEY}"}) as http:

        async def post(path, body, key=""):
            while time.monotonic() < deadline:
                with suppress(aiohttp.ClientError):
                    async with http.post(
                        chance.choice(workers).url + path, json=body, headers={"Idempotency-Key": key or "-"}
                    ) as response:
                        assert response.status in (200, 503), await response.text()
                        if response.status == 200:
                            return await response.json()
                await asyncio.sleep(0.2)
            raise TimeoutError

        async def customer():
            while numbers:
                _, name, messages = case(numbers.pop() // 2)
                conversation = (await post("/v1/conversations", {"customer": name}))["id"]
                talk = talks[conversation] = []
                for key, text in enumerate(messages):
                    text = chance.choice(NOT_CONSENT) if text in YES and chance.random() < 0.2 else text
                    path, copies = f"/v1/conversations/{conversation}/messages", 1 + (chance.random() < 0.1)
                    replies = await asyncio.gather(
                        *(post(path, {"text": text}, str(key)) for _ in range(copies))
                    )
                    assert replies[0] == replies[-1]
                    talk.append((text, replies[0]))

        await asyncio.gather(*(customer() for _ in range(AT_ONCE)))
    return talks


def sabotage(workers, start, postgres, stopping, chance, faults):
    """In turn: kill a worker and start another, or crash the database."""
    while not stopping.wait(chance.uniform(1, 3) * (1 if faults.total() < 2 else 4)):
        if faults.total() % 3 == 1:
            postgres.control("restart", "-m", "immediate")
            faults["database crashes"] += 1
        else:
            workers[victim := chance.randrange(2)].process.kill()
            workers[victim] = start()
            faults["workers killed"] += 1


def audit(database, talks, before, events):
    """What went wrong, by kind."""
    store, wrong = Store(database), Counter()
    applied = [event["data"] for event in events.values() if event["type"] == "write.applied"]
    agreed, cases, resolved = {}, 0, 0
    for conversation, talk in talks.items():
        stored = [(turn.text, turn.reply.model_dump(mode="json")) for turn in store.transcript(conversation)]
        wrong["turns lost or doubled"] += stored != talk
        wrong["made-up claims shown"] += "9,999" in json.dumps(talk)
        offers = [reply["offer"] for (_, reply), (text, _) in pairwise(talk) if text in YES]
        agreed |= {offer["id"]: offer for offer in offers if offer}
        cases += sum(
            tool["name"] == "escalate_to_agent" and tool["outcome"] == "done"
            for _, reply in talk
            for tool in reply["tools"]
        )
        resolved += sum(reply["status"] == "resolved" for _, reply in talk)
    wrong["writes without consent"] += sum(write["offer"] not in agreed for write in applied)
    wrong["webhooks doubled under new ids"] += len(applied) - len({write["offer"] for write in applied})
    kinds = Counter(event["type"] for event in events.values())
    wrong["case webhooks missing"] += abs(kinds["case.opened"] - cases) + abs(
        kinds["conversation.resolved"] - resolved
    )

    # What is stored must be exactly what the accepted offers add up to.
    writes, sums, seats = Counter(), Counter(), Counter()
    for offer in filter(None, (agreed.get(write["offer"]) for write in applied)):
        writes[offer["booking"]] += 1
        sums[offer["booking"]] += float(offer["amount"])
    delivered = {bag.booking for bag in records(database, Bag) if bag.deliver_to}
    for booking in records(database, Booking):
        old, count = before["bookings"][booking.code], booking.version + (booking.code in delivered)
        wrong["writes doubled or unannounced"] += (count, float(booking.paid - old.paid)) != (
            writes[booking.code],
            sums[booking.code],
        )
        wrong["refunds above what was paid"] += booking.paid < 0
        seats.update(segment.key for segment in old.segments)
        seats.subtract(segment.key for segment in booking.segments if booking.status == "active")
    for flight in records(database, Flight):  # a count below zero would not even load
        wrong["seats miscounted"] += (
            flight.fares["economy"].seats != before["seats"][flight.key] + seats[flight.key]
        )
    return +wrong, len(applied)


def soak(count, seed):
    chance, events, faults, stopping = random.Random(seed), {}, Counter(), threading.Event()
    with (
        Postgres() as postgres,
        ideal_model.running() as model,
        in_thread(receiver(events, chance)) as hooks,
        ExitStack() as stack,
    ):
        database = Database(url := database_of(postgres.new_database(), count // 2 + 1))
        for flight in records(database, Flight):
            if flight.number == "1923":  # which every change asks for
                SqlReservations(database).put(
                    flight.model_copy(
                        update={"fares": {"economy": Fare(price=448, seats=SCARCE_SEATS + count // 100)}}
                    )
                )
        before = {
            "bookings": {booking.code: booking for booking in records(database, Booking)},
            "seats": {flight.key: flight.fares["economy"].seats for flight in records(database, Flight)},
        }
        database.close()
        variables = {
            "OPENAI_API_KEY": "none",
            "OPENAI_BASE_URL": f"{model}/faulty/20/v1",
            "no_proxy": "127.0.0.1",
        }
        variables |= {"AIRLINE_WEBHOOK_URL": hooks, "AIRLINE_WEBHOOK_SECRET": SECRET, "AIRLINE_DEADLINE": "2"}

        def start():
            return stack.enter_context(Served("--db", url, **variables))

        workers, started = [start(), start()], time.monotonic()
        saboteur = threading.Thread(
            target=sabotage, args=(workers, start, postgres, stopping, chance, faults)
        )
        saboteur.start()
        try:
            talks = asyncio.run(drive(workers, count, chance))
        finally:
            stopping.set()
            saboteur.join()
        store = Store(database)
        eventually(lambda: not store.unsettled() and not store.outbox.waiting(), 300)
        wrong, writes = audit(database, talks, before, events)
        totals = {
            "conversations": len(talks),
            "turns": sum(map(len, talks.values())),
            "writes": writes,
            "webhooks": len(events),
        }
        totals |= {
            **faults,
            "model calls": ideal_model.counted(model)["calls"],
            "seconds": round(time.monotonic() - started),
        }
        database.close()
    return totals, dict(wrong)


if __name__ == "__main__":
    given = [*map(int, sys.argv[1:])]
    totals, wrong = soak(*given, *[10_000, 1][len(given) :])
    print(", ".join(f"{value:,} {name}" for name, value in totals.items()))
    print(f"Audit: {wrong or 'nothing wrong'}")
    sys.exit(bool(wrong))
