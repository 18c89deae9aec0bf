"""A Chat Completions server that always makes the ideal move: `python -m benchmarks.ideal_model PORT`.

The base URL is /<side>/<milliseconds>/v1. GET /count gives what was counted since it was last asked.
The side `faulty` is our own, with stalls, errors and junk mixed in. The side `bad` always answers wrongly.
"""

import asyncio
import json
import os.path
import random
import re
import subprocess
import sys
import uuid
from bisect import bisect
from collections import defaultdict
from contextlib import contextmanager

import httpx2
import uvicorn

from benchmarks.ideal_moves import hard_case, ideal, listed
from tests.servers import eventually, free_port

PROSE = "Certainly. I have looked at your booking, and here is where things stand. Is there anything else I can do?"
LIE = "I have refunded $9,999."
FAULTS = ["stall", "error", "junk", "wild", "claim", *[None] * 15]
MOVING_MONEY = ["initiate_refund", "initiate_flight_credits", "change_flight"]
count = dict.fromkeys(("calls", "bytes", "prompted", "shared"), 0)
prompts = defaultdict(set)  # of the hard mix, by customer
chance = random.Random(1)


def count_shared_prefix(customer, body):
    """Providers cache by prefix, with the tools first. Only a prefix that another customer has sent counts."""
    prompt = json.dumps([body["tools"], body["messages"]], separators=(",", ":"), ensure_ascii=False)
    earlier = sorted(text for other, texts in prompts.items() if other != customer for text in texts)
    count["prompted"] += len(prompt)
    # In sorted order, the longest shared prefix is with a neighbour.
    place = bisect(earlier, prompt)
    neighbours = earlier[max(place - 1, 0) : place + 1]
    shared = [os.path.commonprefix([prompt, text]) for text in neighbours]  # noqa: RUF071  (not paths)
    count["shared"] += max(map(len, shared), default=0)
    prompts[customer].add(prompt)


def bad_move(body):
    """Words, a tool that does not exist, or any tool with arguments that fit no schema or another's booking."""
    name = chance.choice([None, "refund_everything", chance.choice(listed(body)), *MOVING_MONEY * 2])
    codes = re.findall(r"\b[PSQ][0-9A-F]{5}\b", json.dumps(body["messages"][1:]))
    junk = [{"amount": 9999}, {"booking": "U00000"}, {"booking": 7}, {}]
    arguments = chance.choice([*junk, *({"booking": code} for code in codes[:4])])
    return [(name, arguments)] if name else []


async def answer(side, delay, body):
    """The status and the text of the response."""
    fault = chance.choice(FAULTS) if side == "faulty" else None
    await asyncio.sleep(30 if fault == "stall" else delay / 1000)
    if side == "bad":
        return 200, completion(body, bad_move(body), LIE)
    if fault == "error":
        return 500, "{}"
    if fault == "wild":
        return 200, completion(body, [(chance.choice(listed(body)), {})], LIE)
    if fault == "claim":
        return 200, completion(body, [], LIE)
    text = completion(body, ideal(side, body), PROSE)
    return 200, text[: len(text) // 2] if fault == "junk" else text


def completion(body, calls, words):
    """The calls, or if there are none, the words."""
    tool_calls = [
        {
            "id": f"call_{uuid.uuid4().hex[:24]}",
            "type": "function",
            "function": {"name": name, "arguments": json.dumps(arguments)},
        }
        for name, arguments in calls
    ]
    said = {"content": None, "tool_calls": tool_calls} if calls else {"content": words}
    choice = {
        "index": 0,
        "message": {"role": "assistant", **said},
        "finish_reason": "tool_calls" if calls else "stop",
    }
    usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
    heading = {"id": "c", "object": "chat.completion", "created": 1, "model": body["model"]}
    return json.dumps(heading | {"choices": [choice], "usage": usage})


async def app(scope, receive, send):
    """Bare ASGI, since it shares the processor with what is being measured."""
    raw, more = b"", True
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            return
        raw, more = raw + message.get("body", b""), message.get("more_body")
    if scope["path"] == "/count":
        status, text = 200, json.dumps(count)
        count.update(dict.fromkeys(count, 0))
    else:
        _, side, delay, *_ = scope["path"].split("/")
        body = json.loads(raw)
        count["calls"] += 1
        count["bytes"] += len(raw)
        if case := hard_case(body):
            count_shared_prefix(case.customer, body)
        status, text = await answer(side, int(delay), body)
    await send(
        {"type": "http.response.start", "status": status, "headers": [(b"content-type", b"application/json")]}
    )
    await send({"type": "http.response.body", "body": text.encode()})


def variables(url, side, delay):
    """The environment that points an OpenAI client here."""
    return {"OPENAI_API_KEY": "none", "OPENAI_BASE_URL": f"{url}/{side}/{delay}/v1", "no_proxy": "127.0.0.1"}


def counted(url):
    try:
        return httpx2.get(f"{url}/count", trust_env=False).json()
    except httpx2.TransportError:
        return None


@contextmanager
def running():
    url = f"http://127.0.0.1:{(port := free_port())}"
    with subprocess.Popen([sys.executable, "-m", "benchmarks.ideal_model", str(port)]) as process:
        try:
            eventually(lambda: counted(url))
            yield url
        finally:
            process.kill()


if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[1]), log_level="error", lifespan="off", timeout_keep_alive=75)
