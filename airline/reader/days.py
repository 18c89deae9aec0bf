"""The day that a customer wants to fly, if the passage leaves no doubt about it."""

import datetime as dt
from collections.abc import Sequence
from typing import Any

from airline.domain.airports import today_at
from airline.domain.records import Flight
from airline.language.dates import Day
from airline.language.tags import TagGroup
from airline.language.tokens import Token
from airline.reader.arguments import Arguments
from airline.reader.bookings import describes
from airline.reader.passage import Clause, Passage

# Left over beside a day, these show that more was said of it than was read: "the Friday after next".
_LOOSE_ENDS: TagGroup = ("unit", "month", "week", "months_ahead", "vague_day", "from_today_mark")


def day_tokens(passage: Passage, *, bare: bool = False) -> list[Token]:
    """With `bare`, a number alone is a day of the month. A spelled "first" or "second" is mere talk."""
    return [token for token in passage.tokens if _is_a_day(token, bare)]


def _is_a_day(token: Token, bare: bool) -> bool:
    if token.has("day"):
        return True
    if token.has("ordinal") and (token.has("digits") or token.tags["ordinal"] > 4):
        return True
    return bare and token.has("digits") and 0 < token.tags.get("number", 0) <= 31


def day_of(token: Token) -> Day:
    number = token.tags.get("ordinal") or token.tags.get("number", 0)
    return token.tags.get("day") or Day(written=((None, None, number),))


def read_day(
    given: Arguments, passage: Passage, booked: Sequence[Flight], after: dt.date | None = None
) -> dict[str, Any]:
    """`booked` are the flights that it may replace; a new trip has none, and its return comes `after` a date."""
    tokens = day_tokens(passage, bare=_is_bare_day(given, passage))
    new = _new_days(given, passage, tokens, booked)
    loose = [token for token in passage.find(*_LOOSE_ENDS) if not _is_another_word(token)]
    if not new:
        ruled_out = [t for t in tokens if t.negated and not describes(t, booked, given.turn.now)]
        if ruled_out or any(not passage.clause_of(token).is_story for token in loose):
            given.doubt("date")
        return {}
    if (counted := _counted_from_another_day(given, passage, tokens, booked, after)) is not None:
        return counted
    if offsets := passage.values("offset"):  # "three days after the wedding, which is on the 6th"
        bases = set().union(*_meanings(given, new, booked, after))
        given.doubt("date", [base + dt.timedelta(days=offsets[0]) for base in bases])
        return {}
    is_plain = _is_plain(passage, new, loose)
    shifts = {day_of(token).from_booked for token in new} - {None}  # as in "a day later"
    names_a_day = any(day_of(token).from_booked is None for token in new)
    if is_plain and len(shifts) == 1 and not names_a_day and not _has_day(given.earlier):
        return {"days_later": shifts.pop()}
    meanings = _meanings(given, new, booked, after)
    agreed = set.intersection(*meanings)
    if is_plain and len(agreed) == 1 and names_a_day:
        return {"date": agreed.pop().isoformat()}
    candidates = agreed if agreed and is_plain else set.union(*meanings)
    if not candidates:
        return {"date": dt.date.min.isoformat()}  # February 30
    if len(new) > 1:  # "the wedding is on the 6th, so the day before" counts from the wedding
        candidates |= {date + dt.timedelta(days=shift) for date in candidates for shift in shifts if shift}
    elif loose and day_of(new[0]).weekday is not None:  # "the Friday after next" may be any of several
        candidates |= {date + dt.timedelta(weeks=1) for date in candidates}
    given.doubt("date", candidates)
    return {}


def _is_another_word(token: Token) -> bool:
    """The "may" of "may I" is no month, and the "coming" of "she is coming" no week."""
    return token.has("go") or (token.has("month") and token.has("glue", "asks"))


def _counted_from_another_day(
    given: Arguments, passage: Passage, tokens: list[Token], booked: Sequence[Flight], after: dt.date | None
) -> dict[str, Any] | None:
    """ "The day after March 10", "the day after that". None if it can only count from the booked day."""
    shifts = [token for token in tokens if day_of(token).from_booked is not None and not token.negated]
    if len(shifts) != 1:
        return None
    shift, now = shifts[0], given.turn.now
    named = [t for t in tokens if day_of(t).from_booked is None and not describes(t, booked, now)]
    step = dt.timedelta(days=day_of(shift).from_booked or 0)
    bases = set().union(*_meanings(given, named, booked, after))
    if named == [passage.clause_of(shift).word_after(shift)] and step and not named[0].negated:
        if len(bases) == 1 and not passage.clause_of(shift).unknown and not passage.has("either"):
            return {"date": (bases.pop() + step).isoformat()}
    elif not _hangs_on_something(passage.clause_of(shift), shift) and not (step and _all_denied(named)):
        return None
    given.doubt("date", [base + step for base in bases])
    return {}


def _all_denied(days: list[Token]) -> bool:
    """As in "she isn't back until the 25th", from which "the day after" may still count."""
    return bool(days) and all(day.negated for day in days)


def _hangs_on_something(clause: Clause, shift: Token) -> bool:
    """ "The day after my birthday" or "after I get back", but not "after my flight"."""
    following, noun = next(iter(clause.after(shift)), None), clause.word_after(shift)
    if following is None or clause.marks_follow or shift.has("about"):
        return False
    if following.has("determiner", "own", "of", "as_in"):
        return noun is None or not noun.has(
            "thing", "code", "leg", "place", "time", "flight", "quality", "day", "ordinal"
        )
    return following.has("self", "we", "one_person", "speaker")


def _new_days(
    given: Arguments, passage: Passage, tokens: list[Token], booked: Sequence[Flight]
) -> list[Token]:
    """Neither denied, nor the day that is booked now."""
    new = affirmed = [token for token in tokens if not token.negated]
    if given.asked not in ("date", "flight"):
        new = [token for token in new if not _is_booked_day(passage, token, booked, given.turn.now)]
    # In a correction, "the same day" is the one on offer; beside a date, it is that date.
    written = [token for token in affirmed if day_of(token).written]
    if new and (written or _has_day(given.earlier)):
        return [token for token in new if day_of(token).from_booked != 0] or written
    return new


def _is_plain(passage: Passage, new: list[Token], loose: list[Token]) -> bool:
    if not any(_stands_alone(passage, token) for token in new) or any(map(passage.is_placed, loose)):
        return False
    # "It sails on the 21st, so the day before" may only happen to agree with the day before the booked one.
    shifts = [token for token in new if day_of(token).from_booked is not None]
    is_mixed = 0 < len(shifts) < len(new)
    return not is_mixed or any(token.role == "to" for token in new if token not in shifts)


def _meanings(
    given: Arguments, new: list[Token], booked: Sequence[Flight], after: dt.date | None
) -> list[set[dt.date]]:
    """For each token, the dates that it may mean."""
    today = today_at(booked[0].origin if booked else "", given.turn.now)
    # In a correction, "the 8th" is near the day that it corrects.
    named = (
        dt.date.fromisoformat(j["date"]) for j in given.earlier.get("journeys", ())[-1:] if j.get("date")
    )
    offered = [date for date in named if date >= today]
    bases = offered or [flight.date for flight in booked] or [after or today]
    return [{date for base in bases for date in _dates(day_of(token), today, base, after)} for token in new]


def _is_bare_day(given: Arguments, passage: Passage) -> bool:
    """ "23" or "no, 23", where a day is expected. Beside an offer, 1 and 2 may be meant as options."""
    expects_day = given.asked in ("date", "flight") or _has_day(given.earlier)
    may_be_option = given.turn.open_offers and {*passage.values("number")} & {1, 2}
    return expects_day and passage.only("number", "no", "wrong") and not may_be_option


def _has_day(fields: dict[str, Any]) -> bool:
    return any("date" in journey or "days_later" in journey for journey in fields.get("journeys", ()))


def _dates(day: Day, today: dt.date, base: dt.date, after: dt.date | None) -> list[dt.date]:
    is_weekday = day.weekday is not None and not day.written and day.from_today is None
    return day.dates(after if after and is_weekday else today, base)


def _is_booked_day(passage: Passage, token: Token, booked: Sequence[Flight], now: dt.datetime) -> bool:
    day = day_of(token)
    if day.week or not describes(token, booked, now):
        return False
    # "To Thursday", said of a Thursday flight, is some other Thursday, unless something else is to change.
    others = [
        other
        for other in passage.find("day", "ordinal", "time", "cabin", "cabin_step", "quality")
        if other is not token
    ]
    return token.role != "to" or any(
        other.start > token.start or not other.has("day", "ordinal") for other in others
    )


def _stands_alone(passage: Passage, token: Token) -> bool:
    """No "after" or "before" hangs on it, and it is no bound of a range."""
    clause = passage.clause_of(token)
    beside = clause.words_beside(token)
    is_bound = any(
        word.has("bound_before", "bound_after", "either") and not word.has("glue") for word in beside
    )
    return passage.is_placed(token) and not is_bound
