"""Limit guesses at bookings, across conversations and workers."""

import datetime as dt
import hashlib
import secrets
from collections.abc import Callable

from sqlalchemy import delete, func, insert, select

from airline.storage import Database
from airline.storage.tables import guesses

WINDOW = dt.timedelta(hours=1)
FAILURES_ALLOWED = {"code": 10, "surname": 20, "source": 20}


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
    limits = {
        hashlib.sha256(f"{kind} {value}".encode()).hexdigest()[:32]: FAILURES_ALLOWED[kind]
        for kind, value in values.items()
        if value
    }
    own, ours = secrets.token_hex(8), guesses.c.subject.in_(limits)
    with database.write() as connection:
        connection.execute(delete(guesses).where(guesses.c.at < (now - WINDOW).timestamp()))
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
        if result is not False:
            with database.write() as connection:
                connection.execute(delete(guesses).where(ours, guesses.c.attempt == own))
    return result
