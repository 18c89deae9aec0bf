"""Drivers do the waiting for a `Steps` generator: they ask the model and await async tools."""

import asyncio
import contextvars
import threading
from collections.abc import AsyncGenerator, Callable, Generator
from contextlib import closing
from typing import Any, cast

from airline.swarm.bridge import wait
from airline.swarm.deltas import merge
from airline.swarm.types import Delta, Json, Model, Request, Steps, T


def drive(steps: Steps[T], model: Model) -> T:
    """Run the steps to their result. What the model raises is raised inside them."""
    *_, last = chunks(steps, model)
    return cast(T, last["response"])


async def adrive(steps: Steps[T], model: Model, *, offload: bool = False) -> T:
    """Like `drive`. With `offload`, the steps' own code runs in worker threads and so may block."""
    *_, last = [chunk async for chunk in achunks(steps, model, offload=offload)]
    return cast(T, last["response"])


def chunks(steps: Steps[Any], model: Model) -> Generator[Json, None, None]:
    """Run the steps, yielding Swarm's chunks for each streamed request and then `{"response": result}`."""
    with closing(steps):
        done, step = _resume(steps.send, None)
        while not done:
            try:
                if isinstance(step, Request):
                    deltas = []
                    yield from _delim(step, "start")
                    for delta in (step.responder or model).reply(step):
                        deltas.append(delta)
                        yield from _shown(step, delta)
                    yield from _delim(step, "end")
                    value = merge(deltas)
                else:
                    value = wait(step)
            except Exception as error:
                done, step = _resume(steps.throw, error)
            else:
                done, step = _resume(steps.send, value)
    yield {"response": step}


async def achunks(steps: Steps[Any], model: Model, *, offload: bool = False) -> AsyncGenerator[Json, None]:
    """`chunks`, for async callers."""
    # One context for all steps, whichever thread runs them. The lock makes a cancelled run finish its
    # current step before it is closed.
    context, lock = contextvars.copy_context(), threading.Lock()

    def in_worker(function: Callable[..., T], *arguments: Any) -> T:
        with lock:
            return context.run(function, *arguments)

    async def run(function: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.to_thread(in_worker, function, *arguments) if offload else function(*arguments)

    done = False
    try:
        done, step = await run(_resume, steps.send, None)
        while not done:
            try:
                if isinstance(step, Request):
                    deltas = []
                    for chunk in _delim(step, "start"):
                        yield chunk
                    async for delta in (step.responder or model).areply(step):
                        deltas.append(delta)
                        for chunk in _shown(step, delta):
                            yield chunk
                    for chunk in _delim(step, "end"):
                        yield chunk
                    value = merge(deltas)
                else:
                    value = await step
            except Exception as error:
                done, step = await run(_resume, steps.throw, error)
            else:
                done, step = await run(_resume, steps.send, value)
    finally:
        if not done:
            await run(steps.close)
    yield {"response": step}


def _resume(method: Callable[[Any], Any], value: Any) -> tuple[bool, Any]:
    """Whether the steps are done, with their result or else their next step."""
    try:
        return False, method(value)
    except StopIteration as end:
        return True, end.value


def _delim(request: Request, edge: str) -> list[Json]:
    return [{"delim": edge}] if request.stream else []


def _shown(request: Request, delta: Delta) -> list[Json]:
    if not request.stream:
        return []
    shown = {key: delta.get(key) or None for key in ("content", "tool_calls", "refusal")}
    return [{"role": "assistant", "sender": request.agent.name, **shown}] if any(shown.values()) else []
