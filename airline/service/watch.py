"""Long polls. However many wait, a worker looks at the database five times a second."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import select

from airline.desk.queue import queue_mark
from airline.storage import Database
from airline.storage.tables import conversations

LONGEST_WAIT = 25  # seconds, well within what proxies allow
PAUSE = 0.2
BATCH = 5000  # a query takes only so many values


class Seen(NamedTuple):
    queue: str
    version: int | None = None  # of the conversation, if there is one
    turns: int | None = None


Test = Callable[[Seen], bool]


class Watch:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._waiting: dict[asyncio.Future[None], tuple[str, Test]] = {}
        self._looking: asyncio.Task[None] | None = None

    async def until(self, is_news: Test, conversation: str, seconds: float) -> None:
        """Also ends if the database fails or the server is stopping; the caller's own read then tells."""
        woken = asyncio.get_running_loop().create_future()
        self._waiting[woken] = (conversation, is_news)
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._keep_looking())
        try:
            await asyncio.wait([woken], timeout=seconds)
        finally:
            del self._waiting[woken]

    def look(self, ids: list[str]) -> dict[str, Seen]:
        columns = conversations.c
        with self.database.read() as connection:
            mark = queue_mark(connection)
            seen = dict.fromkeys(ids, Seen(mark))
            for start in range(0, len(ids), BATCH):
                query = select(columns.id, columns.version, columns.turns).where(
                    columns.id.in_(ids[start : start + BATCH])
                )
                seen |= {id: Seen(mark, version, turns) for id, version, turns in connection.execute(query)}
        return seen

    async def _keep_looking(self) -> None:
        while waiting := dict(self._waiting):
            seen = None
            with suppress(Exception):
                seen = await asyncio.to_thread(self.look, [id for id, _ in waiting.values()])
            stopping = _is_stopping()
            for woken, (id, is_news) in waiting.items():
                if woken.done():
                    continue
                if seen is None or stopping or is_news(seen[id]):
                    woken.set_result(None)
            await asyncio.sleep(PAUSE)


def _is_stopping() -> bool:
    """Uvicorn tells the app only once its requests have ended, so ask the server behind its signal handler."""
    server = getattr(signal.getsignal(signal.SIGTERM), "__self__", None)
    return bool(getattr(server, "should_exit", False))
