"""A model behind OpenAI's API, or a compatible one."""

import asyncio
import inspect
import threading
import time
import zlib
from collections.abc import AsyncGenerator, Generator, Mapping
from fnmatch import fnmatchcase
from typing import Any, Literal

from airline.swarm import chat_api, responses_api
from airline.swarm.bridge import until, wait
from airline.swarm.errors import ModelConfigError
from airline.swarm.exchange import Exchange
from airline.swarm.types import Delta, Json, Request

# These reason unless told not to, which is slow, and on Chat Completions rules out tools.
# Other models either do not reason by default or have no effort "none", so they are sent nothing.
REASONING_EFFORT = {
    "*gpt-5.6-*": "none",
    "*gpt-6-sol*": "none",
    "*gpt-6-luna*": "none",
    "*gpt-6.1-terra*": "none",
}
# These reuse a cached prefix only if it ends at a breakpoint. Earlier models find the prefix by themselves.
CACHE_AT_BREAKPOINTS = ("gpt-5.6", "gpt-6")
AZURE = (".azure.com", ".azure.us", ".azure.cn")


class HostedModel:
    """Speaks Responses or Chat Completions, through the given client or one made on first use.

    `reasoning_effort` is one effort for all models, a table of name patterns, or None to send none.
    `extra_body` is laid over each request; a None in it removes a field that a server refuses.
    """

    def __init__(
        self,
        client: Any = None,
        *,
        api: Literal["responses", "chat"] | None = None,
        api_key: str | None = None,
        base_url: str | None = None,
        reasoning_effort: str | Mapping[str, str] | None = REASONING_EFFORT,
        extra_body: Mapping[str, Any] | None = None,
    ) -> None:
        if api not in ("responses", "chat", None):
            raise ModelConfigError(f"The API must be 'responses' or 'chat', not {api!r}.")
        self._given, self._api, self._extra = client, api, dict(extra_body or {})
        self._efforts = (
            {"*": reasoning_effort} if isinstance(reasoning_effort, str) else reasoning_effort or {}
        )
        self._settings: Json = {"api_key": api_key, "base_url": base_url}
        self._made: dict[asyncio.AbstractEventLoop | None, Any] = {}
        self._lock = threading.Lock()

    def reply(self, request: Request) -> Generator[Delta, None, None]:
        client = self._client(None)
        if _is_async(client):
            source = self.areply(request)
            try:
                while (delta := wait(anext(source, None))) is not None:
                    yield delta
            except GeneratorExit:
                wait(source.aclose())
                raise
            return
        exchange = self._exchange(client, request)
        with exchange.explained():
            deltas = _fetch(exchange, request.stream)
            yield from deltas if exchange.deadline is None else until(exchange.deadline, deltas)

    async def areply(self, request: Request) -> AsyncGenerator[Delta, None]:
        client = self._client(asyncio.get_running_loop())
        if not _is_async(client):
            source = self.reply(request)
            while (delta := await asyncio.to_thread(next, source, None)) is not None:
                yield delta
            return
        exchange = self._exchange(client, request)
        deltas = _afetch(exchange, request.stream)
        try:
            with exchange.explained():
                while (
                    delta := await asyncio.wait_for(anext(deltas, None), exchange.seconds_left)
                ) is not None:
                    yield delta
        finally:
            await deltas.aclose()

    def _client(self, loop: asyncio.AbstractEventLoop | None) -> Any:
        """The blocking client, or the loop's async one: connections cannot move between loops."""
        if self._given is not None:
            return self._given
        with self._lock:
            if loop not in self._made:
                import openai

                self._made = {key: made for key, made in self._made.items() if not (key and key.is_closed())}
                try:
                    self._made[loop] = (openai.AsyncOpenAI if loop else openai.OpenAI)(**self._settings)
                except openai.OpenAIError:
                    raise ModelConfigError(
                        "No API key. Set OPENAI_API_KEY (to any text, if none is needed)."
                    ) from None
            return self._made[loop]

    def _exchange(self, client: Any, request: Request) -> Exchange:
        import openai

        real = isinstance(client, openai.OpenAI | openai.AsyncOpenAI)
        at_openai = real and f".{client.base_url.host}".endswith(".api.openai.com")
        use_responses = real and (self._api == "responses" if self._api else at_openai)
        wire = responses_api if use_responses else chat_api
        effort = next(
            (e for pattern, e in self._efforts.items() if fnmatchcase(request.model, pattern)), None
        )
        fields: Json = {"model": request.model, "stream": request.stream or None}
        at_azure = real and client.base_url.host.endswith(AZURE)
        if at_openai or at_azure or use_responses:  # Gemini refuses the field; Responses stores by default.
            fields["store"] = False
        if at_openai or use_responses:  # Other chat servers may refuse a field that they do not know.
            fields["prompt_cache_key"] = f"swarm-{zlib.crc32(request.agent.name.encode()):08x}"

        needs_breakpoint = at_openai and use_responses and request.model.startswith(CACHE_AT_BREAKPOINTS)

        def build(request: Request) -> Json:
            body = fields | wire.body(request, effort)
            if needs_breakpoint:
                body = responses_api.with_breakpoint(body, request.agent.cache_until)
            return {key: value for key, value in (body | self._extra).items() if value is not None}

        return Exchange(client, wire, request, build)


def _is_async(client: Any) -> bool:
    import openai

    if isinstance(client, openai.OpenAI | openai.AsyncOpenAI):
        return isinstance(client, openai.AsyncOpenAI)
    return inspect.iscoroutinefunction(inspect.unwrap(client.chat.completions.create))


def _fetch(exchange: Exchange, stream: bool) -> Generator[Delta, None, None]:
    while True:
        try:
            answer = exchange.send()
            break
        except Exception as error:
            time.sleep(exchange.recover(error))
    if not stream:
        yield exchange.read(answer)
        return
    try:
        yield from map(exchange.read, answer)
        yield exchange.end_of_stream()
    finally:
        if hasattr(answer, "close"):
            answer.close()


async def _afetch(exchange: Exchange, stream: bool) -> AsyncGenerator[Delta, None]:
    while True:
        try:
            answer = await exchange.send()
            break
        except Exception as error:
            await asyncio.sleep(exchange.recover(error))
    if not stream:
        yield exchange.read(answer)
        return
    try:
        async for event in answer:
            yield exchange.read(event)
        yield exchange.end_of_stream()
    finally:
        if hasattr(answer, "close"):
            await answer.close()
