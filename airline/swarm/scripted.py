"""A model that follows a script, for tests."""

from collections.abc import AsyncIterator, Callable, Iterator
from typing import TypeAlias

from airline.swarm.deltas import say
from airline.swarm.types import Delta, Request

Reply: TypeAlias = str | Delta | BaseException | type[BaseException] | Callable[[Request], "Reply"]


class ScriptedModel:
    """Gives its replies in order: text, a delta, an exception to raise, or a function of the request."""

    def __init__(self, *replies: Reply) -> None:
        self.unused = list(replies)
        self.requests: list[Request] = []

    def reply(self, request: Request) -> Iterator[Delta]:
        self.requests.append(request)
        if not self.unused:
            # Not a ModelError: code that survives an outage must not hide a wrong script.
            raise AssertionError(
                f"ScriptedModel has no reply left for request {len(self.requests)}, "
                f"from {request.agent.name}, after {request.messages[-1:]}"
            )
        reply = self.unused.pop(0)
        while callable(reply) and not isinstance(reply, type):
            reply = reply(request)
        if isinstance(reply, BaseException | type):
            raise reply
        yield say(reply) if isinstance(reply, str) else reply

    async def areply(self, request: Request) -> AsyncIterator[Delta]:
        for delta in self.reply(request):
            yield delta
