"""Join neighbouring tokens into days, times, sums, flights and codes. Patterns name tags, never words."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from airline.language.dates import Day, Hours, clock_time
from airline.language.tokens import Token
from airline.language.vocabulary import Tags

# A builder gets the tags of all matched tokens, merged, and may decline with None.
Builder = Callable[[Tags], Tags | None]


def _count(tags: Tags) -> int:
    return int(tags["number"] if "number" in tags else tags.get("ordinal", 1))


def _date(tags: Tags) -> Tags | None:
    day = _count(tags)
    return (
        {"day": Day(written=((None, tags.get("month"), day),))}
        if 1 <= day <= (99 if "month" in tags else 31)
        else None
    )


def _day_before_month(tags: Tags) -> Tags | None:
    """Not the "one" of "a new one April 7"."""
    is_pronoun = tags.get("number") == 1 and not tags.keys() & {"digits", "ordinal", "of"}
    return None if is_pronoun else _date(tags)


def _prefixed_day(tags: Tags) -> Tags | None:
    date = None if "ordinal" in tags else _date(tags)
    return date and date | ({"heading": tags["role"]} if "role" in tags else {})


def _in_relative_month(tags: Tags) -> Tags | None:
    date = _date(tags)
    return date and {"day": replace(date["day"], months_ahead=tags["months_ahead"])}


def _with_year(tags: Tags) -> Tags | None:
    if not (tags["day"].written and (1900 if "year_mark" in tags else 2000) <= tags["number"] <= 2100):
        return None
    return {
        "day": replace(tags["day"], written=tuple((tags["number"], m, d) for _, m, d in tags["day"].written))
    }


def _with_weekday(tags: Tags) -> Tags | None:
    day = tags.get("day") or (_date(tags) or {}).get("day")
    return {"day": replace(day, weekday=tags["weekday"])} if day and day.from_booked is None else None


def _span(origin: str) -> Builder:
    def build(tags: Tags) -> Tags | None:
        days = _count(tags) * tags["unit"] * tags.get("direction", 1)
        return {"day": Day(**{origin: days})} if abs(days) < 1000 else None

    return build


def _time(tags: Tags) -> Tags | None:
    hour, minute, padded = tags.get("clock") or (tags["number"], 0, False)
    if hour >= 100 and "meridiem" in tags:
        hour, minute = divmod(hour, 100)
    hours = clock_time(hour, minute, tags.get("meridiem") or ("am" if padded and hour else None))
    return {"time": hours} if hours else None


def _bounded(tags: Tags) -> Tags | None:
    hours = tags.get("time") or (_time(tags) or {}).get("time")
    return {"time": hours.bounded(tags["bound"])} if hours else None


def _daypart(tags: Tags) -> Tags:
    start, end = map(int, tags["daypart"].split("-"))
    today = {"day": Day(from_today=tags["from_today"])} if "from_today" in tags else {}
    return {"time": Hours(((start * 60, end * 60 - 1),)), **today}


def _bounded_by_daypart(tags: Tags) -> Tags | None:
    """ "Before noon" is before 12, and "before the evening" before it starts."""
    start, end = map(int, tags["daypart"].split("-"))
    hour = 12 if start < 12 < end else end if tags["bound_before"] == "after" else start
    is_bound = tags["bound_before"] != "around" and "from_today" not in tags and hour > 7
    return {"time": Hours(((hour * 60, hour * 60),)).bounded(tags["bound_before"])} if is_bound else None


def _digits(tag: str, *lengths: int) -> Builder:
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
        (
            "speaker degree? degree? content",
            lambda t: {"agree": True} | ({"firm": True} if "firm" in t else {}),
        ),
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
        ("number|ordinal of? month", _day_before_month),
        ("from_today_prefix number unit direction", _span("from_today")),
        ("from_now number|article unit", _span("from_today")),
        ("number|article unit from_today_mark", _span("from_today")),
        ("number|article unit direction", _span("from_booked")),
        ("direction filler? number|article unit", _span("from_booked")),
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
        ("bound_before time|number", lambda t: _bounded(t | {"bound": t["bound_before"]})),
        ("time bound_after", lambda t: _bounded(t | {"bound": t["bound_after"]})),
        ("bound_before daypart", _bounded_by_daypart),
        ("daypart", _daypart),
        ("weekday", lambda t: {"day": Day(weekday=t["weekday"])}),
        ("from_today", lambda t: {"day": Day(from_today=t["from_today"])}),
        ("from_booked", lambda t: {"day": Day(from_booked=t["from_booked"])}),
    ],
]


class _Part(NamedTuple):
    tags: frozenset[str]  # any one of them will do
    is_optional: bool


class _Rule:
    def __init__(self, pattern: str, build: Builder) -> None:
        self.parts = [
            _Part(frozenset(part.rstrip("?").split("|")), part.endswith("?")) for part in pattern.split()
        ]
        self.required = [part.tags for part in self.parts if not part.is_optional]
        self.build = build

    def may_match(self, present: set[str]) -> bool:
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


def _match(pattern: list[_Part], tokens: list[Token], position: int) -> tuple[int, Tags] | None:
    merged: Tags = {}
    for index, (wanted, optional) in enumerate(pattern):
        tags = _as_matched(tokens[position].tags) if position < len(tokens) else {}
        # An optional part leaves alone a token that the next part needs.
        needed = optional and index + 1 < len(pattern) and not pattern[index + 1].tags.isdisjoint(tags)
        if not (needed or wanted.isdisjoint(tags) or "stop" in tags):
            merged |= {} if optional else tags
            position += 1
        elif not optional:
            return None
    return position, merged
