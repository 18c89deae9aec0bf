"""The stand-in must refuse, or the tests that rely on it prove nothing."""

import openai
import pytest

from tests.swarm.support import HELLO

FUNCTION = {"name": "f", "arguments": "{}"}
ASKED = {"role": "assistant", "tool_calls": [{"id": "a", "type": "function", "function": FUNCTION}]}
TOOL = {"type": "function", "function": {"name": "f", "parameters": {"type": "object"}}}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"parallel_tool_calls": False}, "without tools"),
        ({"tools": [TOOL]}, "reasoning_effort"),
        ({"messages": [ASKED, *HELLO]}, "without its tool message"),
        ({"messages": [{"role": "tool", "tool_call_id": "a", "content": ""}]}, "without its call"),
        ({"messages": [{"role": "assistant", "content": "", "sender": "a"}]}, "sender"),
        ({"messages": [{"role": "assistant", "content": "", "tool_calls": []}]}, "empty"),
        ({"input": [{"type": "function_call", "call_id": "a", **FUNCTION}]}, "without its output"),
        ({"input": [{"type": "function_call", "call_id": "a" * 41, **FUNCTION}]}, "bad call id"),
        ({"input": [{"type": "function_call", "call_id": "a", "name": "f", "arguments": "{"}]}, "not JSON"),
    ],
)
def test_illegal_requests_are_refused(server, fields, reason):
    client = server.script("Hi.").client()
    with pytest.raises(openai.BadRequestError):
        if "input" in fields:
            client.responses.create(model="gpt-5.6-luna", **fields)
        else:
            client.chat.completions.create(model="gpt-5.6-luna", **{"messages": HELLO} | fields)
    assert reason in server.rejected[0]


def test_the_clients_own_parsers_read_the_replies(server):
    client = server.script("Hi.", forever=True).client()
    assert client.responses.create(model="any", input="Hello").output_text == "Hi."
    assert client.chat.completions.create(model="any", messages=HELLO).choices[0].message.content == "Hi."
