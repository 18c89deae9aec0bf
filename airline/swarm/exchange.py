"""One call to a hosted model: what is sent, when it is tried again, and how the answer is read."""

import json
import random
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from types import ModuleType
from typing import Any

from pydantic import BaseModel

from airline.swarm.errors import ModelConfigError, ModelError, explain, server_text
from airline.swarm.types import Delta, Json, Message, Request

LONGEST_PAUSE = 8.0  # Seconds. Somebody is waiting, so a longer Retry-After is a failure.
# OpenAI and llama.cpp have a code for it; vLLM and Gemini have only words.
_OVERFLOW = re.compile(
    "context_length_exceeded|exceed_context_size_error|maximum (context|model) length"
    "|context length is only|exceeds the maximum number of tokens"
)


class Exchange:
    """The state of one call, shared by the blocking and the async path."""

    def __init__(
        self, client: Any, wire: ModuleType, request: Request, build: Callable[[Request], Json]
    ) -> None:
        import openai

        self.deadline = None if request.timeout is None else time.monotonic() + request.timeout
        self._client, self._wire, self._request, self._build = client, wire, request, build
        self._real = isinstance(client, openai.OpenAI | openai.AsyncOpenAI)
        self._body = build(request)
        self._retries = 0
        self._trimmed = self._mended = self._heard = self._finished = False

    @property
    def seconds_left(self) -> float | None:
        return None if self.deadline is None else self.deadline - time.monotonic()

    def send(self) -> Any:
        """One attempt. An async client returns an awaitable."""
        import openai

        if not self._real:
            return self._client.chat.completions.create(**self._body)
        # The client's own retries know no deadline, and repeat billing errors.
        options: Json = {"max_retries": 0, "security": {"bearer_auth": True}}
        if (left := self.seconds_left) is not None:
            if left <= 0:
                raise TimeoutError
            own = self._client.timeout
            options["timeout"] = min(left, own) if isinstance(own, int | float) else left
        is_async = isinstance(self._client, openai.AsyncOpenAI)
        # `post` skips the typed walk over request and reply that is most of the CPU time of `create`.
        return self._client.post(
            self._wire.PATH,
            cast_to=object,
            body=self._body,
            options=options,
            stream=self._request.stream,
            stream_cls=openai.AsyncStream[object] if is_async else openai.Stream[object],
        )

    def recover(self, error: Exception) -> float:
        """Seconds to pause before the next attempt. Raises the error if there should be none."""
        import openai

        if isinstance(self._explain(error), ModelConfigError):
            raise error
        if isinstance(error, UnicodeEncodeError) and not self._mended:  # Half a surrogate pair in the text.
            self._mended = True
            self._body = json.loads(json.dumps(self._body, ensure_ascii=False).encode(errors="replace"))
            return 0
        pause = 0.25 * 2**self._retries * random.uniform(0.75, 1)
        if isinstance(error, openai.APIStatusError):
            overflow = _OVERFLOW.search(f"{error.code} {error.type} {server_text(error.body)}")
            if overflow and not self._trimmed and (recent := _newer_half(self._request.messages)):
                self._trimmed, self._body = True, self._build(replace(self._request, messages=recent))
                return 0
            headers, status = error.response.headers, error.status_code
            is_temporary = status in (408, 409, 429) or status >= 500
            if not is_temporary or headers.get("x-should-retry") == "false":
                raise error
            try:
                exact = headers.get("retry-after-ms")
                pause = max(0.0, float(exact) / 1000 if exact else float(headers.get("retry-after", pause)))
            except ValueError:  # A date, which nobody sends for a short wait.
                raise error from None
        elif not isinstance(error, openai.APIConnectionError):
            raise error
        self._retries += 1
        allowed = self._client.max_retries if self._real else 0
        left = self.seconds_left
        is_too_late = left is not None and pause >= left
        if self._retries > allowed or pause > LONGEST_PAUSE or is_too_late:
            raise error
        return float(pause)

    def read(self, answer: Any) -> Delta:
        """A whole reply, or one event of a stream."""
        reader = self._wire.read_event if self._request.stream else self._wire.read
        delta: Delta = reader(answer if self._real else _plain(answer))
        self._heard = self._heard or any(delta.values())
        self._finished = self._finished or bool(delta.get("finish_reason"))
        return delta

    def end_of_stream(self) -> Delta:
        if not self._heard:
            raise ModelError(f"{self._request.model} sent an empty stream.")
        return {} if self._finished else {"finish_reason": "incomplete"}

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Whatever goes wrong inside is a `ModelError`."""
        try:
            yield
        except Exception as error:
            # A real client's error is not chained, since it may quote the key.
            raise self._explain(error) from (None if self._real else error.__cause__ or error)

    def _explain(self, error: Exception) -> ModelError:
        return explain(error, self._request.model, getattr(self._client, "api_key", None))


def _newer_half(messages: list[Message]) -> list[Message]:
    """Cut where a user speaks, so that no call loses its result. Empty if there is nothing to cut."""
    starts = [index for index, message in enumerate(messages) if message["role"] == "user"]
    if len(starts) < 2:
        return []
    cut = starts[len(starts) // 2]
    return [m for m in messages[:cut] if m["role"] in ("system", "developer")] + messages[cut:]


def _plain(value: Any) -> Any:
    """A mock's reply, whatever objects it is made of, as JSON data."""
    if isinstance(value, BaseModel):
        return value.model_dump(warnings=False)
    if isinstance(value, list):
        return [_plain(item) for item in value]
    fields = value if isinstance(value, dict) else getattr(value, "__dict__", None)
    return value if fields is None else {k: _plain(v) for k, v in fields.items() if not k.startswith("_")}
