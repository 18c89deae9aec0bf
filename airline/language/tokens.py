"""Turn text into tagged tokens: phrases of the vocabulary, numbers, codes and unknown words."""

import re
import string
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from airline.language.dates import numeric_day
from airline.language.language import Language
from airline.language.spelling import spelled_runs
from airline.language.text import Unit, units
from airline.language.vocabulary import Tags

_MARKS: dict[str, Tags] = {
    **dict.fromkeys(",、:-–—()/", {"pause": True}),  # noqa: RUF024
    **dict.fromkeys(".。!¡;\n", {"pause": True, "stop": True}),  # noqa: RUF024
    **dict.fromkeys("?¿", {"pause": True, "stop": True, "question": True}),  # noqa: RUF024
    "#": {"filler": True},
    "*": {"glue": True},  # marks a correction: "17th*"
    "+": {"joiner": True},
}
_DIGIT = re.compile(r"\d")
_EDGE = "(?<![A-Za-z0-9]){}(?![A-Za-z0-9])"
_SPELLED = re.compile(_EDGE.format(r"[A-Za-z0-9](?:[ .-][A-Za-z0-9]){5}"))
# "12 c" and "row 14, seat A". A small "a" or "e" is a word, unless it ends the message.
_SEAT_IN_PARTS = re.compile(r"(?<![\w:.,/-])([1-9]\d?),? (?:(\w+) )?([A-Fbcdf](?![\w'-]|\.\w)|[ae]$)")
_IN_TWO_PARTS = re.compile("(?=" + _EDGE.format(r"(([A-Z0-9]*[A-Z][A-Z0-9]*)[ -][A-Z]*[0-9][A-Z0-9]*)") + ")")

_Spans = dict[int, tuple[int, Tags]]  # by where each starts in the text: where it ends, and its tags


@dataclass(slots=True, eq=False)
class Token:
    tags: Tags  # empty for a word that the vocabulary lacks
    text: str
    start: int
    end: int
    role: str | None = None  # "from" or "to", where a word beside it says so
    negated: bool = False
    parts: tuple["Token", ...] = ()  # that the grammar joined into it

    def has(self, *tags: str) -> bool:
        return not self.tags.keys().isdisjoint(tags)

    def was_made_of(self, tag: str) -> bool:
        """Has it the tag, or had any word that was joined into it?"""
        return tag in self.tags or any(part.was_made_of(tag) for part in self.parts)


@dataclass(frozen=True)
class Names:
    """What this customer's own records are called."""

    codes: frozenset[str] = frozenset()
    carriers: frozenset[str] = frozenset()  # the letters of flight numbers
    places: tuple[tuple[str, str], ...] = ()  # airport code and city

    def spellings(self, number: str) -> list[str]:
        """How the timetable may write a flight number: "23" may be HAT023."""
        digits = number.lstrip(string.ascii_uppercase)
        carriers = (
            sorted(self.carriers) if digits == number or number[: -len(digits)] in self.carriers else []
        )
        return [
            number,
            *(c + d for c in carriers for d in (digits, digits.zfill(3))),
            *([] if carriers else [digits]),
        ]


def tokenize(text: str, language: Language, names: Names) -> list[Token]:
    found = units(text)
    if _DIGIT.search(text):
        found = [part for unit in found for part in _split_mixed(unit, language)]
        found = _with_whole_sums(found, language)
    spans = _written_spans(text, language, names) | _own_spans(text, names)
    spans.update(_spoken_spans(found, language, names))
    tokens, position = [], 0
    while position < len(found):
        unit = found[position]
        length, tags = language.vocabulary.longest(found, position)
        if 1 < length < len(found) and tags.keys() == {"not_consent"}:
            shorter, own = language.vocabulary.longest(found[position : position + length - 1], 0)
            if "asks" in own or "filler" in own:  # "is that" still asks, and "just the return" names a leg
                length, tags = shorter, own | tags
        end = found[position + length - 1].end if length else unit.end
        if (span := spans.get(unit.start)) and (span[0] > end or "code" in span[1] or not tags):
            end, tags = span
        elif not length:
            tags = _literal(unit, text[unit.start : end], language, names)
        tokens.append(Token(tags, text[unit.start : end], unit.start, end))
        while position < len(found) and found[position].start < end:
            position += 1
    return tokens


def _written_spans(text: str, language: Language, names: Names) -> _Spans:
    """Codes and seats that are written with gaps."""
    spans: _Spans = {}
    has_digit = _DIGIT.search(text)
    for match in _IN_TWO_PARTS.finditer(text) if has_digit else ():
        if len(match[1]) == 7 and not language.knows(match[2].casefold()):
            spans[match.start()] = (match.end(1), _identifier(match[1], names))
    for match in _SPELLED.finditer(text):
        spans[match.start()] = (match.end(), _identifier(match[0], names))
    for match in _SEAT_IN_PARTS.finditer(text) if has_digit else ():
        row, between, letter = match.groups()
        if not between or language.vocabulary.longest(units(between), 0)[1].get("about") == "seat":
            spans[match.start()] = (match.end(), {"seat": row + letter.upper()})
    return spans


def _own_spans(text: str, names: Names) -> _Spans:
    """The customer's own codes, with any gaps, and their cities and airports."""
    folded = text.casefold()
    squeezed = text.replace(" ", "").replace(".", "").replace("-", "").upper()
    patterns: list[tuple[str, Tags]] = [
        ("[ .-]{0,2}".join(map(re.escape, code)), {"code": code}) for code in names.codes if code in squeezed
    ]
    patterns += [
        (re.escape(city), {"place": code}) for code, city in names.places if city.casefold() in folded
    ]
    patterns += [(f"(?-i:{re.escape(code)})", {"place": code}) for code, _ in names.places if code in text]
    return {
        match.start(): (match.end(), tags)
        for pattern, tags in patterns
        for match in re.finditer(_EDGE.format(pattern), text, re.IGNORECASE)
    }


def _spoken_spans(
    found: list[Unit], language: Language, names: Names
) -> Iterator[tuple[int, tuple[int, Tags]]]:
    """A spelled code; or, after its cue, the number of a flight or a card."""
    for run in spelled_runs(found, language.vocabulary):
        parts = [run[start:end] for start in range(len(run)) for end in range(len(run), start + 1, -1)]
        texts = ["".join(piece.characters for piece in part) for part in parts]
        # An "a" or an "I" at either end may be only a word.
        codes = [n for n, text in enumerate(texts) if text in names.codes] + [
            n
            for n, text in enumerate(texts)
            if len(text) == 6
            and not text.isdecimal()
            and all(p.characters in "AI" for p in run if p not in parts[n])
            and (text[0].isalpha() or len(parts[n]) > 3)
            and len(parts[n]) > 2
        ]
        cues = [
            language.vocabulary.longest(found[: run[0].first], n)[1]
            for n in range(max(run[0].first - 3, 0), run[0].first)
        ]
        tags: Tags = {}
        if codes:
            part, tags = parts[codes[0]], _identifier(texts[codes[0]], names)
        elif (
            texts[0].isdecimal()
            and len(texts[0]) in (3, 4)
            and any("flight_cue" in t or "card_cue" in t for t in cues[-2:])
        ):
            part, is_worded = run, not any(found[piece.first].kind == "number" for piece in run)
            tags = _number(texts[0], language) if is_worded else {}
        if tags:
            yield found[part[0].first].start, (found[part[-1].last].end, tags)


def _with_whole_sums(found: list[Unit], language: Language) -> list[Unit]:
    """ "1 200 euros" is one number."""
    for n in range(len(found) - 2, 0, -1):
        first, second = found[n - 1 : n + 1]
        is_grouped = first.kind == second.kind == "number" and re.fullmatch(
            r"\d\d? \d{3}([.,]\d\d)?", f"{first.text} {second.text}"
        )
        if is_grouped and "currency" in language.vocabulary.longest(found, n + 1)[1]:
            found[n - 1 : n + 1] = [Unit("number", first.text + second.text, first.start, second.end)]
    return found


def _split_mixed(unit: Unit, language: Language) -> list[Unit]:
    """ "22nd", "3pm" and "may22" are a number and a word; "4wq150" is one thing."""
    parts = re.findall(r"\d+|\D+", unit.text) if unit.kind == "mixed" else []
    if len(parts) != 2:
        return [unit]
    number, word = parts if parts[0].isdecimal() else reversed(parts)
    tags = language.vocabulary.tags_of(word).keys()
    is_day_or_time = len(number) <= 2 and tags & {"ordinal_mark", "meridiem", "month", "hour_mark"}
    is_clock = len(number) == 3 and "meridiem" in tags  # "930am"
    if not (is_day_or_time or is_clock or tags & {"currency", "flight_cue"}):
        return [unit]
    middle = unit.start + len(parts[0])
    places = ((unit.start, middle), (middle, unit.end))
    return [
        Unit("word" if part == word else "number", part, *place)
        for part, place in zip(parts, places, strict=True)
    ]


def _identifier(written: str, names: Names) -> Tags:
    name = re.sub(r"\W", "", written).upper()
    if re.fullmatch(r"[1-9]\d?[A-K]", name):
        return {"seat": name}
    flight = re.fullmatch(r"([A-Z]{1,3})(\d{1,4})", name)
    if flight and (flight[1] in names.carriers or len(name) < 5):
        return {"flight": name}
    if not 5 <= len(name) <= 8:
        return {}
    return {"code": name, "maybe_flight": name} if flight else {"code": name}


def _literal(unit: Unit, written: str, language: Language, names: Names) -> Tags:
    match unit.kind:
        case "mark":
            return _MARKS.get(unit.text, {"pause": True, "trailing_off": True} if ".." in unit.text else {})
        case "masked":
            return {"card": unit.text[-4:]}
        case "iso" | "slashed":
            return {"day": numeric_day(unit.text, language.date_orders)}
        case "clock":
            hour, minute = re.split("[:.]", unit.text)[:2]
            return {"clock": (int(hour), int(minute), hour.startswith("0"))}
        case "mixed":
            return _identifier(written, names)
        case "number" if len(unit.text) <= 12:
            return _number(unit.text, language)
    if len(written) == 6 and written.isascii() and not language.knows(unit.text):
        return {"code": written} if written.isupper() else {"maybe_code": written.upper()}
    return {"carrier": written.upper()} if written.upper() in names.carriers else {}


def _number(written: str, language: Language) -> Tags:
    if written.isdecimal():
        return {"number": int(written), "digits": written}
    whole, cents = (
        (written, "0") if re.search(r"[.,]\d{3}$", written) else re.split(r"[.,](?=\d\d?$)", written)
    )
    tags: Tags = {"decimal": Decimal(f"{re.sub('[.,]', '', whole)}.{cents}")}
    if language.date_orders == ("dm",) and re.fullmatch(r"[0-3]?\d\.(0[1-9]|1[0-2])", written):
        tags["day"] = numeric_day(written, language.date_orders)
    return tags
