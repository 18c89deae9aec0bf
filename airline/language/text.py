"""Cleaning text and cutting it into units."""

import re
import unicodedata
from typing import NamedTuple

from airline.language.masking import masked
from airline.language.patterns import on_first_use

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u3005"  # kana and kanji: each character is a unit


def _unit_pattern(word: str) -> str:
    return rf"""
    (?P<masked>\*{{4}}\d{{4}})
  | (?P<iso>\d{{4}}[-/.]\d{{1,2}}[-/.]\d{{1,2}}(?!\d))
  | (?P<clock>\d{{1,2}}(?::\d\d(?::00)?|\.\d\d(?=\ ?[ap]\.?m\b))(?!\d))
  | (?P<slashed>\d{{1,2}}(?:/\d{{1,2}}(?:/\d{{2,4}})?|[.-]\d{{1,2}}[.-]\d{{2,4}})(?!\d))
  | (?P<mixed>(?:[A-Za-z]+[0-9]|[0-9]+[A-Za-z])[A-Za-z0-9]*)
  | (?P<number>[1-9]\d{{0,2}}(?:[,.]\d{{3}})+(?:[.,]\d\d)?(?!\d)|\d+(?:\.\d\d?|,\d\d)(?!\d)|\d+)
  | (?P<word>{word})
  | (?P<mark>\.{{2,}}|\n|[^\s_])
    """


_LETTER = rf"[^\W\d_{_UNSPACED}]"
_UNITS = re.compile(_unit_pattern(r"[^\W\d_]+(?:'[^\W\d_]+)*"), re.VERBOSE)
_JAPANESE_UNITS = on_first_use(_unit_pattern(rf"{_LETTER}+(?:'{_LETTER}+)*|[{_UNSPACED}]"), re.VERBOSE)
_INVISIBLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff\ud800-\udfff]"
)


class Unit(NamedTuple):
    kind: str
    text: str  # case-folded
    start: int
    end: int


def without_controls(text: str) -> str:
    """Safe for a terminal: no escapes and no reordering marks."""
    return _INVISIBLE.sub("", text)


def clean(text: str) -> str:
    """Full-width forms made plain, control characters dropped and secret numbers masked."""
    return masked(unicodedata.normalize("NFKC", without_controls(text)).replace("’", "'").strip())


def units(text: str) -> list[Unit]:
    may_be_japanese = not text.isascii() and any("\u3005" <= character <= "\u9fff" for character in text)
    pattern = _JAPANESE_UNITS() if may_be_japanese else _UNITS
    return [
        Unit(match.lastgroup or "", match[0].casefold(), *match.span()) for match in pattern.finditer(text)
    ]


def without_accents(word: str) -> str:
    """As people type in a hurry: no accents, no apostrophes, е for ё."""
    if word.isascii():
        return word.replace("'", "")
    letters = (unicodedata.normalize("NFD", c)[0] if c < "\u0250" or c == "ё" else c for c in word)
    return "".join(letters).replace("'", "")
