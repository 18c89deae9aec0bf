"""Totals for the staff console."""

import datetime as dt
import statistics
from collections import Counter, defaultdict
from decimal import Decimal

from sqlalchemy import ColumnElement, Connection, case, func, literal_column, select

from airline.domain.errors import DeskError
from airline.domain.money import rounded
from airline.domain.records import Record
from airline.storage import Database
from airline.storage.tables import cases, conversations, intents, requests

ABANDONED_AFTER = dt.timedelta(minutes=30)
DAY = 86400
Span = tuple[float, float] | None  # Unix times


class Outcomes(Record):
    served: int = 0
    refused: int = 0
    handed_over: int = 0
    abandoned: int = 0
    open: int = 0


class Moved(Record):
    currency: str
    charged: Decimal
    paid_out: Decimal  # money, credit and vouchers


class MovedByRule(Moved):
    rule: str
    by_staff: bool
    count: int


class FirstAnswer(Record):
    answered: int
    unanswered: int  # and still open
    median: float | None  # seconds
    slowest: float | None


class Overview(Record):
    conversations: int
    topics: dict[str, int]
    resolved_alone: int
    needed_person: int
    money: list[Moved]
    requests: Outcomes
    by_topic: dict[str, Outcomes]
    by_day: dict[dt.date, Outcomes]
    by_rule: list[MovedByRule]
    first_answer: FirstAnswer


def overview(
    database: Database,
    since: dt.date | None = None,
    until: dt.date | None = None,
    *,
    now: dt.datetime | None = None,
) -> Overview:
    if since and until and since > until:
        raise DeskError(f"`since` ({since}) is after `until` ({until})")
    span = (
        (_midnight(since or dt.date.min), _midnight(until or dt.date.max) + DAY) if since or until else None
    )
    with database.read() as connection:
        topics, alone, needed_person = _conversations(connection, span)
        counts = _requests(connection, span, now or dt.datetime.now(dt.UTC))
        by_rule, first_answer = _money(connection, span), _first_answer(connection, span)
    total: Counter[str] = Counter()
    by_topic: dict[str, Counter[str]] = defaultdict(Counter)
    by_day: dict[dt.date, Counter[str]] = defaultdict(Counter)
    for day, topic, outcome, count in sorted(counts):
        for tally in (total, by_topic[topic], by_day[day]):
            tally[outcome] += count
    return Overview(
        conversations=topics.total(),
        topics=dict(topics.most_common()),
        resolved_alone=alone,
        needed_person=needed_person,
        money=[_total(by_rule, currency) for currency in sorted({one.currency for one in by_rule})],
        requests=Outcomes(**total),
        by_topic={t: Outcomes(**by_topic[t]) for t in sorted(by_topic, key=lambda t: -by_topic[t].total())},
        by_day={day: Outcomes(**tally) for day, tally in by_day.items()},
        by_rule=by_rule,
        first_answer=first_answer,
    )


def _conversations(connection: Connection, span: Span) -> tuple[Counter[str], int, int]:
    """By topic; those in which the desk alone served every request; and those that needed a person."""
    columns = conversations.c
    is_served = case((requests.c.outcome == "served", 1), else_=0)
    all_served = select(func.min(is_served)).where(requests.c.conversation == columns.id).scalar_subquery()
    kinds = (columns.topic, columns.needed_person)
    query = select(*kinds, func.count(), func.sum(all_served)).where(*_within(columns.updated, span))
    topics: Counter[str] = Counter()
    alone = needed_person = 0
    for topic, with_person, count, served in connection.execute(query.group_by(*kinds)):
        topics[topic] += count
        if with_person:
            needed_person += count
        else:
            alone += served or 0
    return topics, alone, needed_person


def _requests(connection: Connection, span: Span, now: dt.datetime) -> list[tuple[dt.date, str, str, int]]:
    at, outcome = requests.c.at, requests.c.outcome
    is_left = (outcome == "open") & (at < (now - ABANDONED_AFTER).timestamp())
    day, fate = func.floor(at / DAY).label("day"), case((is_left, "abandoned"), else_=outcome).label("fate")
    query = select(day, requests.c.topic, fate, func.count()).where(*_within(at, span))
    rows = connection.execute(query.group_by(literal_column("day"), requests.c.topic, literal_column("fate")))
    return [(dt.date(1970, 1, 1) + dt.timedelta(int(days)), topic, kind, n) for days, topic, kind, n in rows]


def _money(connection: Connection, span: Span) -> list[MovedByRule]:
    paid, kinds = intents.c.thousandths, (intents.c.currency, intents.c.rule, intents.c.by_staff)
    sums = (func.sum(case((paid > 0, paid), else_=0)), func.sum(case((paid < 0, -paid), else_=0)))
    query = select(*kinds, func.count(), *sums).where(
        intents.c.state == "applied", *_within(intents.c.at, span)
    )
    moved = [
        MovedByRule(
            currency=currency,
            rule=rule or "unknown",
            by_staff=bool(by_staff),
            count=count,
            charged=rounded(Decimal(charged).scaleb(-3), currency),
            paid_out=rounded(Decimal(out).scaleb(-3), currency),
        )
        for currency, rule, by_staff, count, charged, out in connection.execute(query.group_by(*kinds))
    ]
    return sorted(moved, key=lambda one: (one.currency, -one.paid_out, one.rule))


def _total(by_rule: list[MovedByRule], currency: str) -> Moved:
    some = [one for one in by_rule if one.currency == currency]
    charged, paid_out = sum(one.charged for one in some), sum(one.paid_out for one in some)
    return Moved(currency=currency, charged=Decimal(charged), paid_out=Decimal(paid_out))


def _first_answer(connection: Connection, span: Span) -> FirstAnswer:
    waited, within = cases.c.waited, _within(cases.c.opened, span)
    waits = connection.scalars(select(waited).where(waited.is_not(None), *within)).all()
    waiting = connection.scalar(
        select(func.count()).where(waited.is_(None), cases.c.status != "closed", *within)
    )
    return FirstAnswer(
        answered=len(waits),
        unanswered=waiting or 0,
        median=statistics.median(waits) if waits else None,
        slowest=max(waits, default=None),
    )


def _within(time: ColumnElement[float], span: Span) -> list[ColumnElement[bool]]:
    return [time >= span[0], time < span[1]] if span else []


def _midnight(day: dt.date) -> float:
    return dt.datetime.combine(day, dt.time(), dt.UTC).timestamp()
