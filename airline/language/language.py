"""A language's settings and vocabulary, and which language a message is in."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from math import log
from typing import Literal

from babel import Locale
from pydantic import Field

from airline.domain.records import Record
from airline.language.tags import TagGroup
from airline.language.text import units, without_accents
from airline.language.vocabulary import Entries, Vocabulary

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_NOT_PROSE = re.compile(r"[@#]\w+|\S+@\S+|https?://\S+|(?:[A-Z]+-|[A-Za-z]*)\d[A-Za-z\d]*")
_CLAUSE = re.compile(r"[^,.;!?、。\n]+")
# Tags of phrases that people carry over into another language.
_NAMES: TagGroup = ("place", "address_word", "brand")
_SHORT_ANSWERS: TagGroup = ("agree", "no", "thanks", "courtesy")
_IN_A_CHOICE_OF_LANGUAGE: TagGroup = (
    "language",
    "language_cue",
    "filler",
    "want",
    "courtesy",
    "thanks",
    "greeting",
)
_TO_OPEN, _TO_SWITCH = 1.5, 8  # logs of likelihood ratios
_WORDS_TO_SWITCH = 3
_WORDS_IN_A_NAME = 4

Words = dict[str, str | dict[str | int, str]]


class ConsentFile(Record):
    """`data/languages/<code>/consent.yaml`."""

    words: Words = Field(default_factory=dict)


class LanguageFile(Record):
    """`data/languages/<code>/language.yaml`."""

    locale: str
    letters: str  # the inside of a regular expression's character class
    encoder: bool = False  # whether the sentence encoder reads this language
    marks_follow: bool = False
    date_orders: tuple[Literal["md", "dm"], ...] = Field(min_length=1)
    date_format: str
    time_format: str
    words: Words
    durations: str = ""

    def with_words(self, more: Words) -> "LanguageFile":
        """A tag that both have gets the phrases of both."""
        words = more | self.words
        for tag in more.keys() & self.words.keys():
            ours, theirs = self.words[tag], more[tag]
            if isinstance(ours, str) and isinstance(theirs, str):
                words[tag] = f"{ours}, {theirs}"
            elif isinstance(ours, dict) and isinstance(theirs, dict):
                shared = {value: f"{ours[value]}, {theirs[value]}" for value in ours.keys() & theirs.keys()}
                words[tag] = ours | theirs | shared
            else:
                raise ValueError(f"the tag {tag} has values in one file and none in the other")
        return self.model_copy(update={"words": words})


class Language:
    def __init__(self, code: str, file: LanguageFile, examples: Callable[[], Iterable[str]]) -> None:
        self.code, self.file = code, file
        self.date_orders, self.marks_follow = file.date_orders, file.marks_follow
        self._has_ascii_letters = any(character.isascii() for character in file.letters.replace("-", ""))
        self._examples = examples
        self.likelihood = lru_cache(maxsize=20_000)(self._likelihood)

    @cached_property
    def letters(self) -> re.Pattern[str]:
        return re.compile(f"[{self.file.letters}]", re.IGNORECASE)

    def has_letters_in(self, text: str) -> bool:
        if text.isascii() and not self._has_ascii_letters:
            return False  # without compiling `letters`, which is slow for a large script
        return bool(self.letters.search(text))

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.file.locale)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The listed words, and the names of months and weekdays from the Unicode locale data."""
        months, days = self.locale.months, self.locale.days
        contexts = ("format", "stand-alone")
        calendar: Entries = {
            "month": {
                n: ",".join(
                    months[c][width][n].rstrip(".") for c in contexts for width in ("wide", "abbreviated")
                )
                for n in range(1, 13)
            },
            "weekday": {n: ",".join(days[c]["wide"][n] for c in contexts) for n in range(7)},
        }
        return Vocabulary(calendar, self.file.words)

    @cached_property
    def durations(self) -> Vocabulary:
        return Vocabulary({"duration": self.file.durations})

    @cached_property
    def language_names(self) -> re.Pattern[str]:
        """How its names for languages begin. Looking for these does not load the vocabulary."""
        entry = self.file.words.get("language", {})
        texts = [entry] if isinstance(entry, str) else entry.values()
        names = {
            re.split(r"[\s*|]", name.strip().casefold())[0] for text in texts for name in text.split(",")
        }
        spellings = {*names, *map(without_accents, names)} - {""}
        return re.compile("|".join(map(re.escape, spellings)) or "(?!)")  # which matches nothing

    @cached_property
    def cities(self) -> dict[str, str]:
        """What replies call each airport's city: the first phrase of the first entry that has the airport."""
        places = self.file.words.get("place", {})
        entries = reversed(places.items()) if isinstance(places, dict) else ()
        return {code: names.split(",")[0].strip() for codes, names in entries for code in str(codes).split()}

    @cached_property
    def _frequencies(self) -> Counter[str]:
        listed = (
            text
            for entry in self.file.words.values()
            for text in ([entry] if isinstance(entry, str) else entry.values())
        )
        frequencies: Counter[str] = Counter()
        for written, count in Counter(" ".join([*self._examples(), *listed]).split()).items():
            prose = written if written.isalpha() else _NOT_PROSE.sub(" ", written)
            for word in _WORD.findall(prose.casefold()):
                frequencies[word] += count
        return frequencies

    @cached_property
    def _spelling(self) -> tuple[Counter[str], int, Counter[str], int]:
        """How often each word and each three letters occur, accents aside, and their totals."""
        words: Counter[str] = Counter()
        for word, count in self._frequencies.items():
            words[without_accents(word)] += count
        triples = Counter(triple for word in words for triple in _triples(word))
        return words, words.total() or 1, triples, triples.total() or 1

    def knows(self, word: str) -> bool:
        return word in self.vocabulary or word in self._frequencies

    def _likelihood(self, word: str) -> float:
        """By how common the word is and by how it is spelled, which also places a typo or an unseen word."""
        words, word_count, triples, triple_count = self._spelling
        word = without_accents(word)
        spelled = [log(triples[triple] / triple_count + 1e-5) for triple in _triples(word)]
        return log(words[word] / word_count + 1e-5) + sum(spelled) / len(spelled)


def asks_for_language(text: str, languages: Sequence[Language]) -> Language | None:
    """For a message that is only that, in any mix of languages: "english please", "по-русски", "日本語 please"."""
    if not _may_name_a_language(text, languages):
        return None
    found = [unit for unit in units(text) if unit.kind != "mark"]
    named, position = set(), 0
    while position < len(found):
        phrases = (language.vocabulary.longest(found, position) for language in languages)
        fitting = [(n, tags) for n, tags in phrases if not tags.keys().isdisjoint(_IN_A_CHOICE_OF_LANGUAGE)]
        if not fitting:
            return None
        length, tags = max(fitting, key=lambda phrase: phrase[0])
        if "language" in tags:
            named.add(tags["language"])
        position += length
    return next((language for language in languages if named == {language.code}), None)


def _may_name_a_language(text: str, languages: Sequence[Language]) -> bool:
    folded = text.casefold()
    return any(language.language_names.search(folded) for language in languages)


def detect(text: str, languages: Sequence[Language], current: Language | None) -> Language:
    """A conversation changes language only on clear evidence: a name, an address or "ok" is none."""
    if asked := _asked_for_anywhere(text, languages):
        return asked
    text, codes = _NOT_PROSE.subn(" ", text)
    if by_script := _by_script(text, languages):
        return by_script
    default = current or languages[0]
    if current and len(text.split()) < _WORDS_TO_SWITCH:
        return current
    rivals = [language for language in languages if language.has_letters_in(text)]
    if rivals in ([], [default]) or (default in rivals and _is_mostly_listed(text, default)):
        return default
    words = _telling_words(text, rivals, ignoring=_NAMES + _SHORT_ANSWERS if current else _NAMES)
    scores = {language: sum(map(language.likelihood, words)) for language in {default, *rivals}}
    best = max(rivals, key=scores.__getitem__)
    lead = scores[best] - scores[default]
    if current:
        return (
            best
            if lead > _TO_SWITCH and _count_in_favour(words, best, current) >= _WORDS_TO_SWITCH
            else current
        )
    # What stands beside a code may be a surname, unless the language lists it.
    may_be_name = codes > 0 and len(words) <= _WORDS_IN_A_NAME and not _has_listed_word(text, best)
    return best if lead > _TO_OPEN and not may_be_name else default


def _asked_for_anywhere(text: str, languages: Sequence[Language]) -> Language | None:
    if not _may_name_a_language(text, languages):
        return None
    # Within a longer message, the bare name of a language may be a surname.
    clauses = [clause for clause in _CLAUSE.findall(text) if len(units(clause)) > 1]
    asked = (asks_for_language(words, languages) for words in (text, *clauses))
    return next(filter(None, asked), None)


def _by_script(text: str, languages: Sequence[Language]) -> Language | None:
    """The fallback's letters turn up in every language, in names and codes; other scripts do not."""
    fallback = languages[0]
    foreign = fallback.letters.sub("", text)
    writers = [language for language in languages[1:] if language.has_letters_in(foreign)]
    if not writers:
        return None
    best = max(writers, key=lambda language: len(language.letters.findall(foreign)))
    january = str(fallback.locale.months["format"]["wide"][1])  # a sample of the fallback's script
    return None if best.has_letters_in(january) else best


def _is_mostly_listed(text: str, language: Language) -> bool:
    """The usual case, which then needs no other language's examples. Short words are too often shared."""
    words = set(_WORD.findall(text.casefold()))
    if words <= language.vocabulary.first_words:
        return True
    long_words = {word for word in words if len(word) > 2}
    listed = long_words & language.vocabulary.first_words
    return len(listed) >= max(_WORDS_TO_SWITCH, 0.6 * len(long_words))


def _has_listed_word(text: str, language: Language) -> bool:
    return any(len(unit.text) > 3 and language.vocabulary.tags_of(unit.text) for unit in units(text))


def _count_in_favour(words: list[str], rival: Language, current: Language) -> int:
    return sum(rival.knows(word) and rival.likelihood(word) > current.likelihood(word) for word in set(words))


def _telling_words(text: str, languages: Sequence[Language], *, ignoring: TagGroup) -> list[str]:
    """Not phrases with these tags, words that all the languages list, or capitalised ones that none does."""
    found, words, ignored_until = units(text), [], 0
    for position, unit in enumerate(found):
        for length, tags in (language.vocabulary.longest(found, position) for language in languages):
            if not tags.keys().isdisjoint(ignoring):
                ignored_until = max(ignored_until, position + length)
        listed = sum(unit.text in language.vocabulary for language in languages)
        is_name = not listed and text[unit.start : unit.end].istitle()
        is_shared = listed == len(languages) > 1
        if unit.kind == "word" and position >= ignored_until and not (is_name or is_shared):
            words.append(unit.text)
    return words


def _triples(word: str) -> list[str]:
    return [f" {word} "[start : start + 3] for start in range(len(word))]
