"""What does not change comes first in a prompt, so that a provider can cache it."""

import json

import httpx2
import openai
import pytest

from airline import open_desk
from airline.swarm import HostedModel, call
from tests.chat import JOHN, MARIA, NOW, Chat
from tests.desk.hosted import prompt


def test_all_but_the_facts_is_the_same_for_every_customer_turn_and_language(chat_as, model_server):
    john, maria, guest = chat_as(JOHN), chat_as(MARIA), chat_as(None)
    john.ask("initiate_refund")
    john.wait(minutes=5)
    john.ask("answer", facts=["timing"], text="And when?")
    maria.ask("check_cancellation", text="Quiero cancelar un vuelo, por favor")
    maria.read_as(call("choose", option=1), text="El primero de la lista")
    guest.ask("check_cancellation")
    first, during_offer, marias, during_question, guests = model_server.requests
    for bodies in ((first, marias, guests), (during_offer, during_question)):
        texts, tools = zip(*map(prompt, bodies), strict=True)
        fixed, facts = zip(*(text.split("\nFacts:\n") for text in texts), strict=True)
        assert len({json.dumps(listed) for listed in tools}) == len(set(fixed)) == 1
        assert len({body.get("prompt_cache_key") for body in bodies}) == 1
        assert len(set(facts)) == len(bodies)


@pytest.mark.parametrize(
    ("host", "model", "is_marked"),
    [
        ("api.openai.com", "gpt-5.6-luna", True),
        ("api.openai.com", "gpt-4.1", False),
        ("llm.test", "gpt-5.6-luna", False),
    ],
)
def test_the_end_of_the_fixed_part_is_marked_where_caching_needs_it(host, model, is_marked):
    sent = []
    transport = httpx2.MockTransport(lambda request: sent.append(request.content) or httpx2.Response(400))
    client = openai.OpenAI(
        api_key="x", base_url=f"https://{host}", http_client=httpx2.Client(transport=transport)
    )
    desk = open_desk(now=NOW, mode="hosted", model=model, hosted=HostedModel(client, api="responses"))
    Chat(desk, JOHN).say("hello")
    body = json.loads(sent[0])
    assert ("instructions" not in body, b"prompt_cache_breakpoint" in sent[0]) == (is_marked, is_marked)
    if is_marked:
        fixed, facts = body["input"][0]["content"]
        assert fixed["prompt_cache_breakpoint"] == {"mode": "explicit"}
        assert ("John" in fixed["text"], "John" in facts["text"]) == (False, True)
