"""Codes and numbers as people say them: "J as in John, D, nineteen nineteen"."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from airline.language.text import Unit
from airline.language.vocabulary import Vocabulary

_NATO = (
    "alfa alpha bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november oscar papa "
    "quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu"
)
_LETTERS = {word: word[0].upper() for word in _NATO.split()} | {"zed": "Z", "zee": "Z"}
_MOST_PIECES = 12
_BETWEEN_PIECES = (",", ".", "-", "、")


class Piece(NamedTuple):
    characters: str
    first: int  # positions among the units
    last: int


def spelled_runs(found: Sequence[Unit], vocabulary: Vocabulary) -> Iterator[list[Piece]]:
    """Each stretch of two or more letters and numbers, with any commas, stops and hyphens between them."""
    run: list[Piece] = []
    position = 0
    while position < len(found):
        if piece := _piece(found, position, vocabulary):
            run.append(piece)
            position = piece.last
        elif run and found[position].text not in _BETWEEN_PIECES:
            if 2 <= len(run) <= _MOST_PIECES:
                yield run
            run = []
        position += 1
    if 2 <= len(run) <= _MOST_PIECES:
        yield run


def spelled(pieces: Sequence[Piece]) -> str:
    return "".join(piece.characters for piece in pieces)


def code_within(run: list[Piece], known: Collection[str]) -> list[Piece] | None:
    """The part of a run that spells a known code, or else one that spells something like a code."""
    parts = [run[start:end] for start in range(len(run)) for end in range(len(run), start + 1, -1)]
    own = (part for part in parts if spelled(part) in known)
    return next(own, None) or next((part for part in parts if _looks_like_a_code(part, run)), None)


def _looks_like_a_code(part: list[Piece], run: list[Piece]) -> bool:
    text = spelled(part)
    if len(text) != 6 or text.isdecimal():
        return False
    fewest_pieces = 3 if text[0].isalpha() else 4
    # An "a" or an "I" at either end may be only a word.
    is_all_of_it = all(piece.characters in "AI" for piece in run if piece not in part)
    return is_all_of_it and len(part) >= fewest_pieces


def _piece(found: Sequence[Unit], position: int, vocabulary: Vocabulary) -> Piece | None:
    word = found[position].text
    if len(word) == 1 and "a" <= word <= "z":
        return _letter(found, position, vocabulary)
    if word in _LETTERS or (word.isdecimal() and word.isascii() and len(word) <= 4):
        return Piece(_LETTERS.get(word, word), position, position)
    tags = vocabulary.tags_of(word)
    if "twice" in tags and position + 1 < len(found):
        repeated = _piece(found[: position + 2], position + 1, vocabulary)
        if repeated:
            return Piece(repeated.characters * 2, position, repeated.last)
    if "tens" in tags:
        return _two_digits(found, position, tags["tens"], vocabulary)
    if "number" in tags or "zero" in tags:
        return Piece(str(tags.get("number", 0)), position, position)
    return None


def _letter(found: Sequence[Unit], position: int, vocabulary: Vocabulary) -> Piece:
    """ "J", "J as in John" or "X-ray"."""
    letter, rest = found[position].text, [unit.text for unit in found[position + 1 : position + 5]]
    if letter == "x" and "ray" in rest[:2]:
        return Piece("X", position, position + 1 + rest.index("ray"))
    length, tags = vocabulary.longest(found, position + 1)
    is_explained = "as_in" in tags and length < len(rest) and rest[length][0] == letter
    return Piece(letter.upper(), position, position + length + 1 if is_explained else position)


def _two_digits(found: Sequence[Unit], position: int, tens: int, vocabulary: Vocabulary) -> Piece:
    """ "Twenty", "twenty three" or "twenty-three"."""
    last = position + 1
    if last < len(found) and found[last].text == "-":
        last += 1
    ones = vocabulary.tags_of(found[last].text).get("number", 0) if last < len(found) else 0
    return Piece(str(tens + ones), position, last) if 0 < ones < 10 else Piece(str(tens), position, position)
