"""Slips in the few words that a yes is made of: "yesss", "plaese", "confrm"."""

import re

from airline.language.language import Language
from airline.language.text import units


def respelled(text: str, language: Language) -> str:
    for unit in reversed(units(text)):
        is_known = unit.text in language.vocabulary or language.vocabulary.tags_of(unit.text)
        if unit.kind == "word" and not is_known and (meant := _meant(unit.text, language)):
            text = text[: unit.start] + meant + text[unit.end :]
    return text


def _meant(word: str, language: Language) -> str | None:
    listed = language.file.words.get("often_mistyped", "")
    squeezed = _squeezed(word)
    for meant in map(str.strip, listed.split(",") if isinstance(listed, str) else ()):
        if meant[:1] == word[0] and (squeezed == _squeezed(meant) or word in _slips(meant)):
            return meant
    return None


def _squeezed(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _slips(word: str) -> list[str]:
    """A letter left out, or two swapped. A wrong letter, or a slip in a short word, often makes another word."""
    places = range(1, len(word)) if len(word) > 4 else ()
    return [
        slip
        for n in places
        for slip in (word[:n] + word[n + 1 :], word[:n] + word[n : n + 2][::-1] + word[n + 2 :])
    ]
