"""A language's settings and vocabulary, and which language a message is in."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import log
from typing import Literal

from babel import Locale
from pydantic import Field

from airline.domain.records import Record
from airline.language.text import units
from airline.language.vocabulary import Entries, Vocabulary

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_NOT_PROSE = re.compile(r"[@#]\w+|\S+@\S+|https?://\S+|(?:[A-Z]+-|[A-Za-z]*)\d[A-Za-z\d]*")


class LanguageFile(Record):
    """`data/languages/<code>/language.yaml`."""

    locale: str
    letters: str  # the inside of a regular expression's character class
    encoder: bool = False  # whether the sentence encoder reads this language
    marks_follow: bool = False
    date_orders: tuple[Literal["md", "dm"], ...] = Field(min_length=1)
    date_format: str
    time_format: str
    words: dict[str, str | dict[str | int, str]]
    prose: dict[str, str]


class Language:
    def __init__(self, code: str, file: LanguageFile, examples: Callable[[], Iterable[str]]) -> None:
        self.code, self.file = code, file
        self.date_orders, self.marks_follow = file.date_orders, file.marks_follow
        self.letters = re.compile(f"[{file.letters}]", re.IGNORECASE)
        self._examples = examples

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
    def prose(self) -> Vocabulary:
        return Vocabulary(self.file.prose)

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
        return Counter(_WORD.findall(_NOT_PROSE.sub(" ", " ".join([*self._examples(), *listed])).casefold()))

    @cached_property
    def _word_count(self) -> int:
        return self._frequencies.total()

    def knows(self, word: str) -> bool:
        return word in self.vocabulary or word in self._frequencies

    def asks_for_more(self, prose: str) -> bool:
        """Does a model's reply come down to "anything else?"."""
        found = units(prose)
        return any("wrap_up" in self.prose.longest(found, start)[1] for start in range(len(found)))

    def likelihood(self, words: Sequence[str]) -> float:
        return sum(log(self._frequencies[word] / self._word_count + 1e-6) for word in words)


def detect(text: str, languages: Sequence[Language], current: Language | None) -> Language:
    """A conversation changes language only on clear evidence: a name, an address or "ok" is none."""
    default = current or languages[0]
    text = _NOT_PROSE.sub(" ", text)
    first = languages[0]
    # The fallback's letters turn up in every language, in names and codes; other scripts do not.
    foreign = first.letters.sub("", text)
    by_script = max(languages, key=lambda language: len(language.letters.findall(foreign)))
    if by_script.letters.search(foreign) and not by_script.letters.search(_sample(first)):
        return by_script
    rivals = [language for language in languages if language.letters.search(text)]
    if len(languages) == 1 or not rivals:
        return default
    words = [w.casefold() for n, w in enumerate(_WORD.findall(text)) if not (current and n and w.istitle())]
    scores = {language: language.likelihood(words) for language in rivals}
    best = max(rivals, key=scores.__getitem__)
    if current is None:
        return best if scores[best] - scores.get(first, float("-inf")) > 1 else first
    familiar = sum(map(best.knows, words))
    return best if familiar >= 3 and scores[best] - scores.get(current, float("-inf")) > 8 else current


def _sample(language: Language) -> str:
    return str(language.locale.months["format"]["wide"][1])
