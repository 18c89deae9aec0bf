"""Swarm's front door: `Swarm().run(agent, messages)`."""

from collections.abc import AsyncIterator, Coroutine, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any, Literal, overload

from airline.swarm.drivers import achunks, adrive, chunks, drive
from airline.swarm.hosted import HostedModel
from airline.swarm.loop import MAX_TURNS, converse
from airline.swarm.types import Agent, Json, Message, Model, Response

Context = Mapping[str, Any] | None


class Swarm:
    """Runs agents on a `Model`, an OpenAI client (blocking, async or mock), or the default client."""

    def __init__(self, client: Any = None) -> None:
        # Ask the class, because a MagicMock instance has every attribute.
        self.model: Model = client if hasattr(type(client), "reply") else HostedModel(client)
        self._has_client = client is not None

    @overload
    def run(
        self,
        agent: Agent,
        messages: Sequence[Message],
        context_variables: Context = None,
        *,
        stream: Literal[True],
        **options: Any,
    ) -> Iterator[Json]: ...
    @overload
    def run(
        self,
        agent: Agent,
        messages: Sequence[Message],
        context_variables: Context = None,
        *,
        stream: Literal[False] = False,
        **options: Any,
    ) -> Response: ...
    def run(
        self,
        agent: Agent,
        messages: Sequence[Message],
        context_variables: Context = None,
        model_override: str | None = None,
        stream: bool = False,
        debug: bool = False,
        max_turns: float = MAX_TURNS,
        execute_tools: bool = True,
        **options: Any,
    ) -> Response | Iterator[Json]:
        """The `Response`, or with `stream` an iterator of chunks that ends with it."""
        steps = converse(
            agent,
            messages,
            _copied(context_variables),
            model_override=model_override,
            stream=stream,
            max_turns=max_turns,
            execute_tools=execute_tools,
            debug=debug,
            has_client=self._has_client,
            **options,
        )
        return chunks(steps, self.model) if stream else drive(steps, self.model)

    @overload
    def arun(
        self,
        agent: Agent,
        messages: Sequence[Message],
        context_variables: Context = None,
        *,
        stream: Literal[True],
        **options: Any,
    ) -> AsyncIterator[Json]: ...
    @overload
    def arun(
        self,
        agent: Agent,
        messages: Sequence[Message],
        context_variables: Context = None,
        *,
        stream: Literal[False] = False,
        **options: Any,
    ) -> Coroutine[Any, Any, Response]: ...
    def arun(
        self,
        agent: Agent,
        messages: Sequence[Message],
        context_variables: Context = None,
        model_override: str | None = None,
        stream: bool = False,
        debug: bool = False,
        max_turns: float = MAX_TURNS,
        execute_tools: bool = True,
        **options: Any,
    ) -> Coroutine[Any, Any, Response] | AsyncIterator[Json]:
        """Like `run`: `await` it, or with `stream` use `async for`."""
        steps = converse(
            agent,
            messages,
            _copied(context_variables),
            model_override=model_override,
            stream=stream,
            max_turns=max_turns,
            execute_tools=execute_tools,
            debug=debug,
            has_client=self._has_client,
            **options,
        )
        return achunks(steps, self.model) if stream else adrive(steps, self.model)


def _copied(context: Context) -> dict[str, Any]:
    """A deep copy, as in Swarm, except that what cannot be copied (a connection, a lock) is shared."""
    copied = dict(context or {})
    for key, value in copied.items():
        with suppress(TypeError):
            copied[key] = deepcopy(value)
    return copied
