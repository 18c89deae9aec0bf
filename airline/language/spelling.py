"""Codes and numbers as people say them: "J as in John, D, nineteen nineteen"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from airline.language.text import Unit
from airline.language.vocabulary import Vocabulary

_NATO = (
    "alfa alpha bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november oscar papa "
    "quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu"
)
LETTERS = {word: word[0].upper() for word in _NATO.split()} | {"zed": "Z", "zee": "Z"}
LONGEST = 12  # pieces


class Piece(NamedTuple):
    characters: str
    first: int  # positions among the units
    last: int


def spelled_runs(found: Sequence[Unit], vocabulary: Vocabulary) -> Iterator[list[Piece]]:
    """Each stretch of two or more letters and numbers, with any commas, stops and hyphens between them."""
    run: list[Piece] = []
    position = 0
    while position <= len(found):
        piece = _piece(found, position, vocabulary) if position < len(found) else None
        if piece:
            run.append(piece)
        elif position == len(found) or found[position].text not in (",", ".", "-", "、"):
            if 2 <= len(run) <= LONGEST:
                yield run
            run = []
        position = piece.last + 1 if piece else position + 1


def _piece(found: Sequence[Unit], position: int, vocabulary: Vocabulary) -> Piece | None:
    word, rest = found[position].text, [unit.text for unit in found[position + 1 : position + 5]]
    if word == "x" and "ray" in rest[:2]:
        return Piece("X", position, position + 1 + rest.index("ray"))
    if len(word) == 1 and "a" <= word <= "z":
        length, tags = vocabulary.longest(found, position + 1)
        explained = "as_in" in tags and length < len(rest) and rest[length][0] == word
        return Piece(word.upper(), position, position + (length + 1) * explained)
    if word in LETTERS or (word.isascii() and word.isdecimal() and len(word) <= 4):
        return Piece(LETTERS.get(word, word), position, position)
    tags = vocabulary.longest([found[position]], 0)[1]
    if "twice" in tags and rest and (repeated := _piece(found[: position + 2], position + 1, vocabulary)):
        return Piece(repeated.characters * 2, position, repeated.last)
    if "tens" in tags:
        step = 2 if rest[:1] == ["-"] else 1
        ones = vocabulary.longest(found[position + step : position + step + 1], 0)[1].get("number", 0)
        return (
            Piece(str(tags["tens"] + ones), position, position + step)
            if 0 < ones < 10
            else Piece(str(tags["tens"]), position, position)
        )
    return (
        Piece(str(tags.get("number", 0)), position, position) if "number" in tags or "zero" in tags else None
    )
