"""Join neighbouring tokens into days, times, sums, flights and codes. Patterns name tags, never words."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from airline.language.dates import MOST_DAYS, Day, Hours, clock_time
from airline.language.tags import TAGS, Tag, Tags
from airline.language.tokens import Token

# A builder gets the tags of all matched tokens, merged, and may decline with None.
Builder = Callable[[Tags], Tags | None]


def _count(tags: Tags) -> int:
    return int(tags["number"] if "number" in tags else tags.get("ordinal", 1))


def _date(tags: Tags) -> Tags | None:
    day = _count(tags)
    highest = 99 if "month" in tags else 31  # "March 45" is a date, if an impossible one
    return {"day": Day(written=((None, tags.get("month"), day),))} if 1 <= day <= highest else None


def _day_before_month(tags: Tags) -> Tags | None:
    """Not the "one" of "a new one April 7"."""
    is_pronoun = tags.get("number") == 1 and not ("digits" in tags or "ordinal" in tags or "of" in tags)
    return None if is_pronoun else _date(tags)


def _prefixed_day(tags: Tags) -> Tags | None:
    date = None if "ordinal" in tags else _date(tags)
    if date and "role" in tags:
        date["heading"] = tags["role"]
    return date


def _in_relative_month(tags: Tags) -> Tags | None:
    date = _date(tags)
    return date and {"day": replace(date["day"], months_ahead=tags["months_ahead"])}


def _with_year(tags: Tags) -> Tags | None:
    day, year = tags["day"], tags["number"]
    earliest = 1900 if "year_mark" in tags else 2000  # without its mark, 1919 may be a flight
    if not day.written or not earliest <= year <= 2100:
        return None
    return {"day": replace(day, written=tuple((year, month, number) for _, month, number in day.written))}


def _with_weekday(tags: Tags) -> Tags | None:
    day = tags.get("day") or (_date(tags) or {}).get("day")
    return {"day": replace(day, weekday=tags["weekday"])} if day and day.from_booked is None else None


def _span(origin: str) -> Builder:
    def build(tags: Tags) -> Tags | None:
        days = _count(tags) * tags["unit"] * tags.get("direction", 1)
        verb: Tags = {"about": tags["about"]} if "about" in tags else {}  # "atrasar tres días"
        return {"day": Day(**{origin: days}), **verb} if abs(days) < MOST_DAYS else None

    return build


def _span_beside(tags: Tags) -> Tags | None:
    """ "Two days before", which is a day only if one follows it."""
    if tags["bound_before"] == "around" or "shift_cue" in tags:
        return None
    days = _count(tags) * tags["unit"]
    offset = days if tags["bound_before"] == "after" else -days
    return {"offset": offset, "unit": tags["unit"]} if days < MOST_DAYS else None


def _one_day(tags: Tags) -> Tags | None:
    """The "one" of "one day later", which is no hour and no count."""
    is_one_day = tags["number"] == 1 and tags["from_booked"] in (-1, 1)
    return {"day": Day(from_booked=tags["from_booked"])} if is_one_day else None


def _time(tags: Tags) -> Tags | None:
    hour, minute, padded = tags.get("clock") or (tags["number"], 0, False)
    if hour >= 100 and "meridiem" in tags:
        hour, minute = divmod(hour, 100)
    hours = clock_time(hour, minute, tags.get("meridiem") or ("am" if padded and hour else None))
    return {"time": hours} if hours else None


def _bounded(bound: Tag) -> Builder:
    def build(tags: Tags) -> Tags | None:
        hours = tags.get("time") or (_time(tags) or {}).get("time")
        return {"time": hours.bounded(tags[bound])} if hours else None

    return build


def _daypart(tags: Tags) -> Tags:
    start, end = map(int, tags["daypart"].split("-"))
    today: Tags = {"day": Day(from_today=tags["from_today"])} if "from_today" in tags else {}
    return {"time": Hours(((start * 60, end * 60 - 1),)), **today}


def _bounded_by_daypart(tags: Tags) -> Tags | None:
    """ "Before noon" is before 12, and "before the evening" before it starts."""
    start, end = map(int, tags["daypart"].split("-"))
    bound = tags["bound_before"]
    hour = end if bound == "after" else start
    if start < 12 < end:
        hour = 12
    if bound == "around" or "from_today" in tags or hour <= 7:
        return None
    return {"time": Hours(((hour * 60, hour * 60),)).bounded(bound)}


def _contented(tags: Tags) -> Tags:
    return {"agree": True, "firm": True} if "firm" in tags else {"agree": True}


def _digits(tag: Tag, *lengths: int) -> Builder:
    return lambda tags: (
        {tag: tags.get("carrier", "") + tags["digits"]} if len(tags["digits"]) in lengths else None
    )


def _sum(tags: Tags) -> Tags:
    return {"sum": (Decimal(tags["decimal" if "decimal" in tags else "number"]), tags["currency"])}


# Each stage is one pass over the tokens. `a|b` is either tag, and `a?` is optional.
_STAGES: list[list[tuple[str, Builder]]] = [
    [
        (
            "tens pause? ordinal",
            lambda t: {"ordinal": t["tens"] + t["ordinal"]} if 0 < t["ordinal"] < 10 else None,
        ),
        ("tens pause? number", lambda t: {"number": t["tens"] + t["number"]} if t["number"] < 10 else None),
    ],
    [
        (
            "number hundred",
            lambda t: {"number": t["number"] * t["hundred"], "hundreds": t["number"] * t["hundred"]},
        ),
    ],
    [
        (
            "hundreds joiner? number",
            lambda t: {"number": t["hundreds"] + t["number"]} if t["number"] < 100 else None,
        ),
    ],
    [
        ("digits pause? ordinal_mark", lambda t: {"ordinal": t["number"], "digits": t["digits"]}),
        ("number position_mark", lambda t: {"position": t["number"]}),
        ("number minute_mark", lambda t: {"minutes": t["number"]}),
        ("copula degree? degree? nod|praise", lambda t: {"agree": True}),
        ("speaker degree? degree? content", _contented),
        ("modal degree? suits", lambda t: {"agree": True}),
        ("verb imperative", lambda t: t | {"proceed": True}),
        ("place place_suffix? place_role", lambda t: {"place": t["place"], "heading": t["place_role"]}),
        ("place place_suffix", lambda t: {"place": t["place"]}),
        ("currency digits|decimal", _sum),
        ("number|decimal currency", _sum),
        ("card_cue filler? pause? digits", _digits("card", 4)),
        ("carrier digits", _digits("flight", 1, 2, 3, 4)),
        (
            "booking_cue filler|glue? pause? maybe_code|code",
            lambda t: {"code": t.get("code") or t["maybe_code"]},
        ),
        ("booking_cue filler|glue? pause? digits", _digits("code", 6)),
    ],
    [
        ("month day_prefix? number|ordinal day_mark?", _date),
        ("month of number day_mark", _date),
        ("months_ahead of? number day_mark", _in_relative_month),
        ("ordinal of? months_ahead", _in_relative_month),
        ("number|ordinal of? month", _day_before_month),
        ("from_today_prefix number unit direction", _span("from_today")),
        ("from_now number|article unit", _span("from_today")),
        ("number|article unit from_today_mark", _span("from_today")),
        ("number|article unit direction", _span("from_booked")),
        ("number unit bound_before", _span_beside),
        ("direction filler? number|article unit", _span("from_booked")),
        ("number from_booked", _one_day),
        ("number hour_mark half_past", lambda t: {"clock": (t["number"], 30, False)}),
        ("number hour_mark minutes", lambda t: {"clock": (t["number"], t["minutes"], False)}),
        ("number hour_mark", lambda t: {"clock": (t["number"], 0, False)}),
        ("number day_mark", _date),
        ("ordinal day_mark", _date),
    ],
    [
        ("clock|number meridiem", _time),
        ("meridiem of? clock", _time),
        ("day pause|of? digits", _with_year),
        ("digits year_mark day", _with_year),
        (
            "flight_cue filler? flight|maybe_flight",
            lambda t: {"flight": t.get("flight") or t["maybe_flight"]},
        ),
        ("shift_cue number|article unit", lambda t: {"shift": _count(t) * t["unit"], "unit": t["unit"]}),
        ("option_cue filler? number", lambda t: {"position": t["number"]}),
    ],
    [
        ("flight_cue filler? digits", _digits("flight", 2, 3, 4)),
        ("digits flight_suffix", _digits("flight", 2, 3, 4)),
        ("clock", _time),
        ("at number", _time),
        ("weekday pause? day_prefix? day|ordinal|digits", _with_weekday),
        ("day pause|of? weekday", _with_weekday),
        ("week of? weekday", lambda t: {"day": Day(weekday=t["weekday"], week=t["week"])}),
        ("weekday week", lambda t: {"day": Day(weekday=t["weekday"], week=t["week"])}),
        ("day_prefix digits", _prefixed_day),
    ],
    [
        ("bound_before time|number", _bounded("bound_before")),
        ("time bound_after", _bounded("bound_after")),
        ("bound_before daypart", _bounded_by_daypart),
        ("daypart", _daypart),
        ("weekday", lambda t: {"day": Day(weekday=t["weekday"])}),
        ("from_today", lambda t: {"day": Day(from_today=t["from_today"])}),
        ("from_booked", lambda t: {"day": Day(from_booked=t["from_booked"])}),
    ],
]


class _Slot(NamedTuple):
    tags: frozenset[Tag]  # any one of them will do
    is_optional: bool


def _slot(written: str) -> _Slot:
    names = written.removesuffix("?").split("|")
    if not TAGS.issuperset(names):  # mypy cannot look inside a pattern
        raise ValueError(f"An unknown tag in the pattern {written}")
    return _Slot(TAGS.intersection(names), written.endswith("?"))


class _Rule:
    def __init__(self, pattern: str, build: Builder) -> None:
        self.parts = [_slot(written) for written in pattern.split()]
        self.required = [part.tags for part in self.parts if not part.is_optional]
        self.build = build

    def may_match(self, present: set[Tag]) -> bool:
        return not any(map(present.isdisjoint, self.required))


_RULES = [[_Rule(pattern, build) for pattern, build in stage] for stage in _STAGES]
_OPENERS = [frozenset(tag for rule in stage for tag in rule.parts[0].tags) for stage in _RULES]


def combine(tokens: list[Token], text: str) -> list[Token]:
    present = {tag for token in tokens for tag in token.tags}
    for stage, openers in zip(_RULES, _OPENERS, strict=True):
        if openers.isdisjoint(present):
            continue
        if rules := [rule for rule in stage if rule.may_match(present)]:
            tokens = _one_pass(rules, tokens, text)
            present = {tag for token in tokens for tag in token.tags}
    return tokens


def _one_pass(rules: list[_Rule], tokens: list[Token], text: str) -> list[Token]:
    result, position = [], 0
    while position < len(tokens):
        token = _joined(rules, tokens, position, text)
        result.append(token or tokens[position])
        position += len(token.parts) if token else 1
    return result


def _joined(rules: list[_Rule], tokens: list[Token], position: int, text: str) -> Token | None:
    """By the first rule that applies at this position."""
    first = tokens[position]
    for rule in rules:
        if rule.parts[0].tags.isdisjoint(first.tags) or not (match := _match(rule.parts, tokens, position)):
            continue
        after, merged = match
        if tags := rule.build(merged):
            end = tokens[after - 1].end
            return Token(tags, text[first.start : end], first.start, end, parts=tuple(tokens[position:after]))
    return None


def _as_matched(tags: Tags) -> Tags:
    """In a pattern `digits` is a plain number. "30th" keeps its digits, but is no year, sum or flight."""
    is_ordinal = "digits" in tags and "number" not in tags
    return {tag: value for tag, value in tags.items() if tag != "digits"} if is_ordinal else tags


def _match(pattern: list[_Slot], tokens: list[Token], position: int) -> tuple[int, Tags] | None:
    """The position after the match, and the tags of its required parts."""
    merged: Tags = {}
    for index, part in enumerate(pattern):
        tags = _as_matched(tokens[position].tags) if position < len(tokens) else {}
        fits = "stop" not in tags and not part.tags.isdisjoint(tags)
        if part.is_optional:
            is_needed_next = index + 1 < len(pattern) and not pattern[index + 1].tags.isdisjoint(tags)
            if fits and not is_needed_next:
                position += 1
        elif fits:
            merged |= tags
            position += 1
        else:
            return None
    return position, merged
