"""A terminal chat for trying agents out."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from airline.swarm.client import Swarm
from airline.swarm.errors import ModelConfigError, ModelError
from airline.swarm.types import Agent, Json, Message, Response

# A model's text must not move the cursor, retitle the window or reverse the line.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def run_demo_loop(
    starting_agent: Agent,
    context_variables: Mapping[str, Any] | None = None,
    stream: bool = False,
    debug: bool = False,
    *,
    client: Any = None,
) -> None:
    """Chat until end of input or Ctrl-C. `client` is anything that `Swarm` takes."""
    swarm, agent = Swarm(client), starting_agent
    history: list[Message] = []
    _show("Starting Swarm CLI. Ctrl-D ends it.\n")
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            if not (text := input("User: ").strip()):
                continue
            messages = [*history, {"role": "user", "content": text}]
            try:
                if stream:
                    response = _show_stream(
                        swarm.run(agent, messages, context_variables, stream=True, debug=debug)
                    )
                else:
                    response = swarm.run(agent, messages, context_variables, debug=debug)
                    _show_messages(response.messages)
            except ModelError as error:
                _show(f"Error: {error}\n")
                if isinstance(error, ModelConfigError):
                    return
                continue
            if response.stop in ("max_turns", "cut_short"):
                _show(f"(stopped: {response.stop})\n")
            if response.stop == "final":
                _show(f"{response.agent.name}: {_last_word(response.messages)}\n")
            history = messages + response.messages
            agent, context_variables = response.agent, response.context_variables
    _show("\n")


def _last_word(messages: list[Message]) -> object:
    """Calls after the one that ended the run are answered with errors."""
    return next(message["content"] for message in reversed(messages) if not message.get("error"))


def _show_messages(messages: list[Message]) -> None:
    for message in messages:
        if message["role"] == "assistant":
            if words := message["content"] or message.get("refusal"):
                _show(f"{message['sender']}: {words}\n")
            for call in message["tool_calls"] or ():
                _show(f"{message['sender']}: {call['function']['name']}({call['function']['arguments']})\n")


def _show_stream(chunks: Iterator[Json]) -> Response:
    speaking = False
    for chunk in chunks:
        if words := chunk.get("content") or chunk.get("refusal"):
            _show(words if speaking else f"{chunk['sender']}: {words}")
            speaking = True
        names = [name for piece in chunk.get("tool_calls") or () if (name := piece["function"].get("name"))]
        if speaking and (names or chunk.get("delim") == "end"):
            _show("\n")
            speaking = False
        for name in names:
            _show(f"{chunk['sender']}: {name}()\n")
    response: Response = chunk["response"]
    return response


def _show(text: str) -> None:
    print(_CONTROL.sub("", text), end="", flush=True)
