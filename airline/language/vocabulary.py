"""A language's phrases, each with the tags that say what it means."""

from collections.abc import Mapping, Sequence
from typing import cast

from airline.language.tags import Tag, Tags
from airline.language.text import Unit, units, without_accents

# A tag lists its phrases, comma-separated, or maps each of its values to theirs. `word*` is a stem.
# `phrase|` counts only where no word follows: without spaces, nothing else shows that a word has ended.
Entries = Mapping[str, str | Mapping[str | int, str]]

Phrase = tuple[str, ...]  # its words


class Vocabulary:
    def __init__(self, *sources: Entries) -> None:
        listed: dict[Phrase, Tags] = {}
        for entries in sources:
            for tag, entry in entries.items():
                texts = {True: entry} if isinstance(entry, str) else entry
                for value, text in texts.items():
                    for phrase in filter(None, map(_phrase, text.split(","))):
                        listed.setdefault(phrase, {})[cast(Tag, tag)] = value  # a project may add its own
        # The careless spelling of a phrase means the same, unless it is listed itself.
        careless = {_careless(phrase): tags for phrase, tags in listed.items()}
        self._tags = careless | listed
        self._beginnings = {phrase[:length] for phrase in self._tags for length in range(1, len(phrase))}
        self.first_words = {phrase[0] for phrase in self._tags}
        self._stems: dict[str, list[str]] = {}  # by their first two letters, the longest first
        stems = {word for phrase in self._tags for word in phrase if word.endswith("*")}
        for stem in sorted(stems, key=len, reverse=True):
            self._stems.setdefault(stem[:2], []).append(stem)
        self._is_literal = not stems and all(phrase[-1] != "|" for phrase in self._tags)

    def __contains__(self, word: str) -> bool:
        """Does a phrase begin with exactly this word?"""
        return word in self.first_words

    def tags_of(self, word: str) -> Tags:
        """Of a word on its own."""
        if self._is_literal:
            return self._tags.get((word,), {})
        return self.longest([Unit("word", word, 0, 0)], 0)[1]

    def longest(self, found: Sequence[Unit], start: int) -> tuple[int, Tags]:
        """How many units the longest phrase at `start` covers, and its tags."""
        if self._is_literal:
            return self._longest_as_written(found, start)
        best: tuple[int, Tags] = (0, {})
        begun: list[Phrase] = [()]
        for end in range(start + 1, len(found) + 1):
            spellings = self._spellings(found[end - 1].text)
            phrases = [(*words, word) for words in begun for word in spellings]
            begun = [phrase for phrase in phrases if phrase in self._beginnings]
            if begun and (end == len(found) or found[end].kind == "mark"):
                phrases = [(*words, "|") for words in begun] + phrases
            for phrase in phrases:
                if phrase in self._tags:
                    best = (end - start, self._tags[phrase])
                    break
            if not begun:
                break
        return best

    def _longest_as_written(self, found: Sequence[Unit], start: int) -> tuple[int, Tags]:
        """With no stems to choose between, there is only one phrase to follow."""
        best: tuple[int, Tags] = (0, {})
        phrase: Phrase = ()
        for position in range(start, len(found)):
            phrase += (found[position].text,)
            if phrase in self._tags:
                best = (len(phrase), self._tags[phrase])
            if phrase not in self._beginnings:
                break
        return best

    def _spellings(self, word: str) -> list[str]:
        """The word itself, then its stems from the longest."""
        if word[:2] not in self._stems:
            return [word]
        return [word, *(stem for stem in self._stems[word[:2]] if word.startswith(stem[:-1]))]


def _phrase(written: str) -> Phrase:
    if written.isascii() and written.replace(" ", "").isalpha():  # most are, and this is far quicker
        return tuple(written.lower().split())
    words: list[str] = []
    for unit in units(written.strip()):
        if unit.text == "*" and words:
            words[-1] += "*"
        else:
            words.append(unit.text)
    return tuple(words)


def _careless(phrase: Phrase) -> Phrase:
    joined = "".join(phrase)
    return phrase if joined.isascii() and "'" not in joined else tuple(map(without_accents, phrase))
