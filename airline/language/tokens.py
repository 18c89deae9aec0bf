"""Turn text into tagged tokens: phrases of the vocabulary, numbers, codes and unknown words."""

import re
import string
from dataclasses import dataclass
from decimal import Decimal

from airline.language.dates import numeric_day
from airline.language.language import Language
from airline.language.spelling import Piece, code_within, spelled, spelled_runs
from airline.language.tags import Tag, Tags
from airline.language.text import Unit, units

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

    def has(self, *tags: Tag) -> bool:
        return not self.tags.keys().isdisjoint(tags)

    @property
    def is_unlisted(self) -> bool:
        """A word that the vocabulary lacks."""
        return all(tag == "maybe_code" for tag in self.tags)

    def is_about(self, *topics: str) -> bool:
        return self.tags.get("about") in topics

    def was_made_of(self, tag: Tag) -> bool:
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
        letters = number.removesuffix(digits)
        if not self.carriers or (letters and letters not in self.carriers):
            return [number, digits]
        return [number, *(c + d for c in sorted(self.carriers) for d in (digits, digits.zfill(3)))]


def tokenize(text: str, language: Language, names: Names) -> list[Token]:
    found, has_digit = units(text), bool(_DIGIT.search(text))
    if has_digit:
        found = [part for unit in found for part in _split_mixed(unit, language)]
        found = _with_whole_sums(found, language)
    spans = _written_spans(text, language, names, has_digit) | _own_spans(text, names)
    spans |= _spoken_spans(found, language, names)
    tokens, position = [], 0
    while position < len(found):
        unit = found[position]
        length, tags = _phrase_at(found, position, language)
        end = found[position + length - 1].end if length else unit.end
        span_end, span_tags = spans.get(unit.start, (0, {}))
        if span_end and (span_end > end or "code" in span_tags or not tags):
            end, tags = span_end, span_tags
        elif not length:
            tags = _literal(unit, text[unit.start : end], language, names)
        tokens.append(Token(tags, text[unit.start : end], unit.start, end))
        while position < len(found) and found[position].start < end:
            position += 1
    return tokens


def _phrase_at(found: list[Unit], position: int, language: Language) -> tuple[int, Tags]:
    """A phrase that is listed only as being no yes gives way: "is that" still asks, "just the return" names a leg."""
    length, tags = language.vocabulary.longest(found, position)
    if 1 < length < len(found) and len(tags) == 1 and "not_consent" in tags:
        shorter, own = language.vocabulary.longest(found[position : position + length - 1], 0)
        if "asks" in own or "filler" in own:
            return shorter, own | tags
    return length, tags


def _written_spans(text: str, language: Language, names: Names, has_digit: bool) -> _Spans:
    """Codes and seats that are written with gaps."""
    spans: _Spans = {}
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


def _spoken_spans(found: list[Unit], language: Language, names: Names) -> _Spans:
    """A spelled code; or, after its cue, the number of a flight or a card."""
    spans: _Spans = {}
    for run in spelled_runs(found, language.vocabulary):
        if part := code_within(run, names.codes):
            tags = _identifier(spelled(part), names)
        elif _is_number_in_words(run, found) and _follows_a_cue(found[: run[0].first], language):
            part, tags = run, _number(spelled(run), language)
        else:
            continue
        if tags:
            spans[found[part[0].first].start] = (found[part[-1].last].end, tags)
    return spans


def _is_number_in_words(run: list[Piece], found: list[Unit]) -> bool:
    """ "Nineteen nineteen", "four two four two"."""
    digits = spelled(run)
    is_in_words = all(found[piece.first].kind != "number" for piece in run)
    return is_in_words and digits.isdecimal() and len(digits) in (3, 4)


def _follows_a_cue(before: list[Unit], language: Language) -> bool:
    last_two = before[-2:]
    phrases = (language.vocabulary.longest(last_two, n)[1] for n in range(len(last_two)))
    return any("flight_cue" in tags or "card_cue" in tags for tags in phrases)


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
    token = Token(language.vocabulary.tags_of(word), word, 0, 0)
    is_day_or_time = len(number) <= 2 and token.has("ordinal_mark", "meridiem", "month", "hour_mark")
    is_clock = len(number) == 3 and token.has("meridiem")  # "930am"
    if not (is_day_or_time or is_clock or token.has("currency", "flight_cue")):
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
            return {"pause": True, "trailing_off": True} if ".." in unit.text else _MARKS.get(unit.text, {})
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
    if re.search(r"[.,]\d{3}$", written):  # that mark only groups thousands
        whole, cents = written, "0"
    else:
        whole, cents = re.split(r"[.,](?=\d\d?$)", written)
    tags: Tags = {"decimal": Decimal(f"{re.sub('[.,]', '', whole)}.{cents}")}
    if language.date_orders == ("dm",) and re.fullmatch(r"[0-3]?\d\.(0[1-9]|1[0-2])", written):
        tags["day"] = numeric_day(written, language.date_orders)
    return tags
