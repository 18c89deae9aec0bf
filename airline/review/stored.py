"""Read the stored conversations of some days, a page at a time, so that memory does not grow with the store."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import select, tuple_

from airline.desk.privacy import ERASED
from airline.desk.store import Store, TurnRecord
from airline.dialogue.state import Conversation
from airline.domain.errors import DeskError, NotFound
from airline.storage.tables import turns

PAGE = 200  # conversations


@dataclass(frozen=True)
class Days:
    """In UTC, with both ends included."""

    since: dt.date | None = None
    until: dt.date | None = None

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise DeskError(f"The range ends ({self.until}) before it starts ({self.since})")

    def __contains__(self, moment: dt.datetime) -> bool:
        return (self.since or dt.date.min) <= moment.astimezone(dt.UTC).date() <= (self.until or dt.date.max)

    @property
    def start(self) -> float:
        """The Unix time of the first moment."""
        return _midnight(self.since or dt.date.min)

    @property
    def end(self) -> float:
        """The Unix time of the first moment that is too late."""
        return _midnight(self.until or dt.date.max) + dt.timedelta(days=1).total_seconds()


def _midnight(day: dt.date) -> float:
    return dt.datetime.combine(day, dt.time(), dt.UTC).timestamp()


def transcripts(store: Store, days: Days) -> Iterator[tuple[str, list[TurnRecord]]]:
    """Each conversation that has a turn in these days which is not erased, with all its turns. The newest first."""
    pages = _pages(store, days) if store.database.is_up_to_date() else _pages_by_name(store)
    for names in pages:
        query = select(turns.c.conversation, turns.c.record).where(turns.c.conversation.in_(names))
        found = defaultdict(list)
        with store.database.read() as connection:
            for name, record in connection.execute(query.order_by(turns.c.conversation, turns.c.number)):
                found[name].append(TurnRecord.model_validate_json(record))
        for name in names:
            yield name, found[name]


def _pages(store: Store, days: Days) -> Iterator[list[str]]:
    """A conversation is found by its first turn in the range, and so only once."""
    other = turns.alias()
    earlier = select(other.c.number).where(
        other.c.conversation == turns.c.conversation,
        other.c.number < turns.c.number,
        other.c.said >= days.start,
        other.c.said < days.end,
    )
    key = (turns.c.said, turns.c.conversation)
    firsts = select(*key).where(turns.c.said >= days.start, ~earlier.exists())
    newest_first = firsts.order_by(*(column.desc() for column in key)).limit(PAGE)
    reached = (days.end, "")
    while True:
        with store.database.read() as connection:
            rows = connection.execute(newest_first.where(tuple_(*key) < reached)).all()
        if not rows:
            return
        yield [row.conversation for row in rows]
        reached = (rows[-1].said, rows[-1].conversation)


def _pages_by_name(store: Store) -> Iterator[list[str]]:
    """All conversations, for a replay, which only reads and so may find a database that lacks the turns' times."""
    by_name = select(turns.c.conversation).distinct().order_by(turns.c.conversation).limit(PAGE)
    reached = ""
    while True:
        with store.database.read() as connection:
            names = list(connection.scalars(by_name.where(turns.c.conversation > reached)))
        if not names:
            return
        yield names
        reached = names[-1]


def is_customers(turn: TurnRecord) -> bool:
    """Whether the turn has a message from the customer whose words are still held."""
    return not turn.staff and turn.text not in ("", ERASED)


def conversation_with_turns(store: Store, name: str) -> tuple[Conversation, list[TurnRecord]]:
    conversation = store.load(name)
    if conversation is None:
        raise NotFound(f"Unknown conversation {name}")
    transcript = store.transcript(name)
    if not any(map(is_customers, transcript)):
        raise DeskError(f"Conversation {name} holds no message from the customer, or has been erased")
    return conversation, transcript
