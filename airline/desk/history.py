"""Find conversations by name, booking code or case number."""

import datetime as dt
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, Select, func, select

from airline.dialogue.state import load_conversation
from airline.dialogue.turn import Turn
from airline.domain.records import Record
from airline.storage import Database
from airline.storage.tables import cases, conversations, terms

MOST_WORDS = 8
MANY = 5000  # conversations: about as many as can be looked through in a blink
MOST_COUNTED = 50_000  # matches of one word
LAST_LETTER = "\U0010ffff"
_NEWEST_FIRST = (
    select(conversations.c.id)
    .where(conversations.c.updated.is_not(None))  # one that has no turn yet is not listed
    .order_by(conversations.c.updated.desc(), conversations.c.id)
)


class Found(Record):
    id: str
    customer: str | None
    name: str | None
    topic: str
    status: str
    updated_at: dt.datetime
    turns: int
    cases: list[str]


def words_of(text: str) -> list[str]:
    """Without case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def new_terms(turn: Turn) -> list[str]:
    """What this turn adds to the index. It reads only records that the turn has read, so it cannot fail."""
    conversation, case = turn.conversation, turn.changed_case
    already_read = vars(turn.records)
    if holder := already_read.get("holder"):
        conversation.name = f"{holder.first_name} {holder.last_name}"
    codes = [conversation.focus, conversation.guest.booking]
    codes += [offer.booking for offer in conversation.offers]
    codes += [wanted.booking for wanted in turn.changed_wanted.values()]
    texts = [conversation.name, conversation.owner, case.id if case else None, *codes]
    for booking in already_read.get("bookings", ()):
        if case or booking.code in codes:  # a case may be about any of them
            texts += [booking.code, *(passenger.name for passenger in booking.passengers)]
    words = words_of(" ".join(text for text in texts if text))
    new = sorted(set(words) - set(conversation.terms))
    conversation.terms += new
    return new


def search(database: Database, text: str, limit: int, offset: int = 0) -> list[Found]:
    """The conversations that have, for each word of the text, a term that starts with it. The newest first."""
    words = words_of(text)[:MOST_WORDS]
    if text.strip() and not words:
        return []
    page = _NEWEST_FIRST.limit(limit).offset(offset)
    with database.read() as connection:
        ids = _matching(connection, page, words, limit) if words else connection.scalars(page).all()
        return _described(connection, ids)


def others_of(database: Database, customer: str, conversation: str, limit: int) -> list[Found]:
    others = _NEWEST_FIRST.where(conversations.c.customer == customer, conversations.c.id != conversation)
    with database.read() as connection:
        return _described(connection, connection.scalars(others.limit(limit)).all())


def _matching(connection: Connection, page: Select[str], words: list[str], limit: int) -> Sequence[str]:
    """Start from the rarest word. If even that is common, the latest conversations may fill the page sooner."""
    counts = {word: _count(connection, word) for word in words}
    rarest, *others = sorted(counts, key=lambda word: counts[word])
    if counts[rarest] >= MANY:
        cut_off = _NEWEST_FIRST.with_only_columns(conversations.c.updated).offset(MANY).limit(1)
        is_recent = conversations.c.updated > cut_off.correlate(None).scalar_subquery()
        recent = connection.scalars(page.where(is_recent, *map(_has, words))).all()
        if len(recent) == limit:
            return recent
    of_rarest = terms.alias()
    candidates = select(of_rarest.c.conversation).where(_starts(of_rarest.c.term, rarest))
    candidates = candidates.where(*(_has(word, of_rarest.c.conversation) for word in others))
    return connection.scalars(page.where(conversations.c.id.in_(candidates))).all()


def _count(connection: Connection, word: str) -> int:
    some = select(terms.c.term).where(_starts(terms.c.term, word)).limit(MOST_COUNTED)
    return connection.scalar(select(func.count()).select_from(some.subquery())) or 0


def _has(word: str, conversation: ColumnElement[str] = conversations.c.id) -> ColumnElement[bool]:
    """Not `EXISTS`, which PostgreSQL turns into a join with every match of the word."""
    theirs = select(terms.c.term).where(terms.c.conversation == conversation, _starts(terms.c.term, word))
    return theirs.limit(1).scalar_subquery().is_not(None)


def _starts(term: ColumnElement[str], word: str) -> ColumnElement[bool]:
    """As a range, which an index can serve."""
    return (term >= word) & (term < word + LAST_LETTER)


def _described(connection: Connection, ids: Sequence[str]) -> list[Found]:
    case_ids = defaultdict(list)
    theirs = select(cases.c.conversation, cases.c.id).where(cases.c.conversation.in_(ids))
    for conversation_id, case_id in connection.execute(theirs.order_by(cases.c.opened)):
        case_ids[conversation_id].append(case_id)
    found = {}
    stored = select(conversations.c.record, conversations.c.updated).where(conversations.c.id.in_(ids))
    for record, updated in connection.execute(stored):
        conversation = load_conversation(record)
        found[conversation.id] = Found(
            id=conversation.id,
            customer=conversation.owner,
            name=conversation.name,
            topic=conversation.topic,
            status=conversation.status,
            updated_at=dt.datetime.fromtimestamp(updated, dt.UTC),
            turns=conversation.turns,
            cases=case_ids[conversation.id],
        )
    return [found[id] for id in ids]
