"""The cases table: the queue's order, its filters and its unread marks."""

import random
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, func, insert, select, update

from airline.dialogue.state import Case
from airline.domain.records import Record
from airline.storage import Database, Prepared
from airline.storage.tables import cases

Status = Literal["open", "waiting", "claimed", "closed"]

OPEN = cases.c.status.in_(("waiting", "claimed"))
BY_URGENCY = (cases.c.urgent.desc(), cases.c.departs.nulls_last(), cases.c.opened, cases.c.id)
_UNREAD = cases.c.heard > cases.c.seen
_ADD = Prepared(insert(cases))
_CHANGE = Prepared(update(cases).filter_by(id=bindparam("key")))
_HEAR = Prepared(update(cases).where(cases.c.conversation == bindparam("key"), cases.c.status != "closed"))


class Filters(NamedTuple):
    status: Status = "open"
    topic: str | None = None
    holder: str | None = None
    unread: bool = False
    held: bool = False


class Queued(Case):
    unread: bool = False


class Queue(Record):
    total: int
    unread: int  # of the total
    cases: list[Queued]


def queue(database: Database, filters: Filters, limit: int, offset: int = 0) -> Queue:
    where: list[ColumnElement[bool]] = [
        OPEN if filters.status == "open" else cases.c.status == filters.status
    ]
    if filters.topic:
        where.append(cases.c.topic == filters.topic)
    if filters.holder:
        where.append(cases.c.holder == filters.holder)
    if filters.unread:
        where.append(_UNREAD)
    if filters.held:
        where.append(cases.c.held)
    order = (cases.c.opened.desc(), cases.c.id) if filters.status == "closed" else BY_URGENCY
    page = select(cases.c.record, _UNREAD).where(*where).order_by(*order).limit(limit).offset(offset)
    with database.read() as connection:
        rows = connection.execute(page).all()
        total, unread = connection.execute(
            select(func.count(), func.count().filter(_UNREAD)).where(*where)
        ).one()
    found = [Queued.model_validate_json(record).model_copy(update={"unread": new}) for record, new in rows]
    return Queue(total=total, unread=unread, cases=found)


def put_case(connection: Connection, case: Case) -> None:
    row = {
        "status": case.status,
        "opened": case.opened_at.timestamp(),
        "urgent": case.urgent,
        "departs": case.departs.timestamp() if case.departs else None,
        "topic": case.topic,
        "holder": case.holder,
        "held": bool(case.held or case.prepared),
        "stamp": _stamp(),
        "record": case.model_dump_json(),
    }
    if case.answered_at:
        row["waited"] = (case.answered_at - case.opened_at).total_seconds()
    changed = _CHANGE.run(connection, row | {"key": case.id}).rowcount
    if not changed:
        new = {"id": case.id, "conversation": case.conversation, "heard": case.first_turn, "seen": 0}
        _ADD.run(connection, row | new)


def hear(connection: Connection, conversation: str, turn: int) -> None:
    """The customer has written."""
    _HEAR.run(connection, {"key": conversation, "heard": turn, "stamp": _stamp()})


def mark_read(database: Database, case_id: str, turn: int) -> None:
    unread = update(cases).where(cases.c.id == case_id, _UNREAD, cases.c.heard <= turn)
    with database.write() as connection:
        connection.execute(unread.values(seen=cases.c.heard, stamp=_stamp()))


def queue_mark(connection: Connection) -> str:
    """It differs after any change to an open case."""
    return str(connection.scalar(select(func.sum(cases.c.stamp)).where(OPEN)) or 0)


def _stamp() -> int:
    return random.getrandbits(31)
