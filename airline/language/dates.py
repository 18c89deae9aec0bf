"""Days and times as customers name them, and the calendar dates that they may mean."""

import datetime as dt
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

MINUTES_PER_DAY = 24 * 60
MOST_DAYS = 1000  # a span of more is no day
# Unlike "next Friday", these leave no doubt about the week.
_CALENDAR_WEEKS = {"following": 1, "after_next": 2}


@dataclass(frozen=True)
class Day:
    written: tuple[tuple[int | None, int | None, int], ...] = ()  # each reading as year, month and day
    weekday: int | None = None
    week: str | None = None  # with a weekday: "this", "next", or one of `_CALENDAR_WEEKS`
    months_ahead: int | None = None  # from this month, with a day of the month
    from_today: int | None = None
    from_booked: int | None = None

    @property
    def is_past(self) -> bool:
        """As "yesterday" is. A date or a weekday may be either."""
        return self.from_today is not None and self.from_today < 0

    def names(self, date: dt.date, today: dt.date) -> bool:
        """Could this be the customer's name for an existing flight's date?"""
        if self.months_ahead is not None or self.week in _CALENDAR_WEEKS:
            return date in self.dates(today, date)
        if self.written:
            readings = ((year or date.year, month or date.month, day) for year, month, day in self.written)
            return (date.year, date.month, date.day) in readings
        if self.from_today is not None:
            return (date - today).days == self.from_today
        return date.weekday() == self.weekday

    def dates(self, today: dt.date, booked: dt.date) -> list[dt.date]:
        """The dates that this may mean for a new flight: several if ambiguous, none if impossible."""
        if self.from_booked is not None:
            return [booked + dt.timedelta(days=self.from_booked)]
        if self.from_today is not None:
            found = {today + dt.timedelta(days=self.from_today)}
        elif self.written:
            found = {date for reading in self._readings(today) if (date := _nearest(reading, today, booked))}
        else:
            return self._weekdays(today, booked)
        if self.weekday is None:
            return sorted(found)
        agreeing = {date for date in found if date.weekday() == self.weekday}
        return sorted(agreeing or found | {_weekday_near(date, self.weekday) for date in found})

    def _readings(self, today: dt.date) -> Sequence[tuple[int | None, int | None, int]]:
        if self.months_ahead is None:
            return self.written
        year, month = divmod(today.year * 12 + today.month - 1 + self.months_ahead, 12)
        return [(year, month + 1, day) for _, _, day in self.written]

    def _weekdays(self, today: dt.date, booked: dt.date) -> list[dt.date]:
        assert self.weekday is not None
        coming = today + dt.timedelta(days=(self.weekday - today.weekday() - 1) % 7 + 1)
        if weeks := _CALENDAR_WEEKS.get(self.week or ""):
            return [today + dt.timedelta(weeks=weeks, days=self.weekday - today.weekday())]
        if self.week == "this":
            return [coming]
        if self.week == "next":
            return sorted({coming, today + dt.timedelta(days=7 - today.weekday() + self.weekday)})
        near_flight = _weekday_near(booked, self.weekday)
        return sorted({coming, near_flight} if near_flight >= today else {coming})


def _weekday_near(date: dt.date, weekday: int) -> dt.date:
    return date + dt.timedelta(days=(weekday - date.weekday() + 3) % 7 - 3)


def _nearest(reading: tuple[int | None, int | None, int], today: dt.date, booked: dt.date) -> dt.date | None:
    """Fill in the year and month that bring the date closest to the booked flight."""
    year, month, day = reading
    if month is None:
        months = [divmod(booked.year * 12 + booked.month - 1 + step, 12) for step in (-1, 0, 1, 2)]
        tries = [(a_year, a_month + 1) for a_year, a_month in months]
    else:
        years = [year] if year else range(booked.year - 1, booked.year + 2)
        tries = [(a_year, month) for a_year in years]
    dates = []
    for a_year, a_month in tries:
        if dt.MINYEAR < a_year < dt.MAXYEAR:  # at the calendar's ends, the days around it would overflow
            with suppress(ValueError, OverflowError):
                dates.append(dt.date(a_year, a_month, day))
    # A date named in full that has just passed is a slip to point out, not next year's.
    earliest = today - dt.timedelta(days=0 if month is None else 31)
    return min(dates, key=lambda date: (date < earliest, abs(date - booked)), default=None)


def numeric_day(written: str, orders: Sequence[str]) -> Day:
    first, second, *rest = map(int, re.split(r"[-/.]", written))
    if first > 999:
        return Day(written=((first, second, rest[0]),))
    year = rest[0] if rest else None
    if year is not None and year < 100:
        year += 2000
    readings = {(year, first, second) if order == "md" else (year, second, first) for order in orders}
    return Day(written=tuple(sorted(readings)))


@dataclass(frozen=True)
class Hours:
    """Spans of minutes after midnight. An exact time is a span of one minute, or two without am or pm."""

    spans: tuple[tuple[int, int], ...]

    def __contains__(self, time: dt.datetime) -> bool:
        return self.distance(time) == 0

    def distance(self, time: dt.datetime) -> int:
        minute = time.hour * 60 + time.minute
        return min(max(start - minute, minute - end, 0) for start, end in self.spans)

    def bounded(self, bound: str) -> "Hours":
        # "After 3" is in the afternoon and "before 9" in the morning.
        minute = next((start for start, _ in self.spans if start >= 7 * 60), self.spans[0][0])
        spans = {
            "after": (minute + 1, MINUTES_PER_DAY),
            "before": (0, minute - 1),
            "around": (minute - 90, minute + 90),
        }
        return Hours((spans[bound],))


def clock_time(hour: int, minute: int, meridiem: str | None) -> Hours | None:
    if hour > 24 or minute > 59:
        return None
    if hour > 12 or hour == 0:
        hours = [hour % 24]
    else:
        hours = {"am": [hour % 12], "pm": [hour % 12 + 12], None: [hour % 12, hour % 12 + 12]}[meridiem]
    return Hours(tuple((h * 60 + minute, h * 60 + minute) for h in hours))
