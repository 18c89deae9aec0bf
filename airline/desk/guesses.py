"""Limit guesses at bookings, and the e-mails that can be asked for, across conversations and workers."""

import datetime as dt
import hashlib
import secrets
from collections.abc import Callable

from sqlalchemy import Connection, delete, func, insert, select
from sqlalchemy.exc import IntegrityError

from airline.dialogue.state import Mail
from airline.storage import Database
from airline.storage.tables import guesses

WINDOW = dt.timedelta(hours=1)
FAILURES_ALLOWED = {"code": 10, "surname": 20, "source": 20}
COPIES_ALLOWED = 5


def guarded(
    database: Database,
    now: dt.datetime,
    source: str | None,
    code: str,
    surname: str,
    attempt: Callable[[], bool],
) -> bool | None:
    """The attempt's result, or None if it is one too many. It counts before it runs, so a burst gains nothing."""
    values = {"code": code, "surname": surname, "source": source}
    limits = {_digest(f"{kind} {value}"): FAILURES_ALLOWED[kind] for kind, value in values.items() if value}
    own, ours = secrets.token_hex(8), guesses.c.subject.in_(limits)  # this attempt's id, and its subjects
    with database.write() as connection:
        drop_expired(connection, now)
        connection.execute(
            insert(guesses), [{"subject": s, "attempt": own, "at": now.timestamp()} for s in limits]
        )
    with database.read() as connection:
        counts = connection.execute(
            select(guesses.c.subject, func.count()).where(ours).group_by(guesses.c.subject)
        )
        allowed = all(count <= limits[subject] for subject, count in counts.all())
    result = None
    try:
        result = attempt() if allowed else None
    finally:
        if result is not False:  # only a wrong guess stays counted
            with database.write() as connection:
                connection.execute(delete(guesses).where(ours, guesses.c.attempt == own))
    return result


def may_copy(database: Database, now: dt.datetime, mail: Mail) -> bool:
    """Whether this e-mail is within its address's allowance, or is one that has just been sent."""
    sent = select(guesses.c.attempt).filter_by(subject=_digest(f"mail {mail.to}"))
    with database.read() as connection:
        bodies = connection.scalars(sent.where(guesses.c.at >= (now - WINDOW).timestamp())).all()
    return len(bodies) < COPIES_ALLOWED or _digest(mail.body) in bodies


def count_copy(connection: Connection, now: dt.datetime, mail: Mail) -> bool:
    """False if the same e-mail has just been sent."""
    row = {"subject": _digest(f"mail {mail.to}"), "attempt": _digest(mail.body)}
    drop_expired(connection, now)
    try:
        with connection.begin_nested():
            connection.execute(insert(guesses), row | {"at": now.timestamp()})
    except IntegrityError:
        return False
    return True


def drop_expired(connection: Connection, now: dt.datetime) -> None:
    connection.execute(delete(guesses).where(guesses.c.at < (now - WINDOW).timestamp()))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
