"""Crossings between blocking and async code."""

import asyncio
import contextvars
import os
import queue
import threading
import time
from collections.abc import Awaitable, Generator, Iterator
from contextlib import closing
from functools import cache
from typing import Any, cast

from airline.swarm.types import T

_THREAD_NAME = "swarm-loop"
_starting = threading.Lock()


@cache
def _background_loop(pid: int) -> asyncio.AbstractEventLoop:
    """One loop per process, because async clients and pools belong to the loop that first used them."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name=_THREAD_NAME, daemon=True).start()
    return loop


def wait(awaitable: Awaitable[T]) -> T:
    """Await from blocking code, even where an event loop is already running, as in a notebook."""
    if threading.current_thread().name == _THREAD_NAME:
        raise RuntimeError("An async tool must use `arun`, not `run`: it would wait for itself.")

    async def settle() -> tuple[Any, BaseException | None]:
        try:
            return await awaitable, None
        except (SystemExit, KeyboardInterrupt) as error:  # These would stop the shared loop.
            return None, error

    with _starting:
        future = asyncio.run_coroutine_threadsafe(settle(), _background_loop(os.getpid()))
    try:
        value, error = future.result()
    finally:
        future.cancel()  # After Ctrl-C, the work must not go on unseen.
    if error:
        raise error
    return cast(T, value)


def until(deadline: float, items: Generator[T, None, None]) -> Iterator[T]:
    """The items, or `TimeoutError` at the `time.monotonic` deadline.

    A socket's timeout starts again with each byte, so only a second thread can keep an overall one.
    """
    # Each item comes in a tuple, so that it cannot be taken for an error, or for the None that ends them.
    inbox: queue.SimpleQueue[tuple[T] | BaseException | None] = queue.SimpleQueue()
    abandoned = threading.Event()

    def pump() -> None:
        try:
            with closing(items):
                for item in items:
                    if abandoned.is_set():
                        break
                    inbox.put((item,))
            inbox.put(None)
        except BaseException as error:
            inbox.put(error)

    threading.Thread(target=contextvars.copy_context().run, args=(pump,), daemon=True).start()
    try:
        while (left := deadline - time.monotonic()) > 0:
            entry = inbox.get(timeout=left)
            if entry is None:
                return
            if isinstance(entry, BaseException):
                raise entry
            yield entry[0]
        raise TimeoutError
    except queue.Empty:
        raise TimeoutError from None
    finally:
        abandoned.set()
