"""Cleaning text and cutting it into units."""

import re
import unicodedata
from typing import NamedTuple

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u3005"  # kana and kanji: each character is a unit
_LETTER = rf"[^\W\d_{_UNSPACED}]"
_UNITS = re.compile(
    rf"""
    (?P<masked>\*{{4}}\d{{4}})
  | (?P<iso>\d{{4}}[-/.]\d{{1,2}}[-/.]\d{{1,2}}(?!\d))
  | (?P<clock>\d{{1,2}}(?::\d\d(?::00)?|\.\d\d(?=\ ?[ap]\.?m\b))(?!\d))
  | (?P<slashed>\d{{1,2}}(?:/\d{{1,2}}(?:/\d{{2,4}})?|[.-]\d{{1,2}}[.-]\d{{2,4}})(?!\d))
  | (?P<mixed>(?:[A-Za-z]+[0-9]|[0-9]+[A-Za-z])[A-Za-z0-9]*)
  | (?P<number>[1-9]\d{{0,2}}(?:[,.]\d{{3}})+(?:[.,]\d\d)?(?!\d)|\d+(?:\.\d\d?|,\d\d)(?!\d)|\d+)
  | (?P<word>{_LETTER}+(?:'{_LETTER}+)*|[{_UNSPACED}])
  | (?P<mark>\.{{2,}}|\n|[^\s_])
    """,
    re.VERBOSE,
)
_INVISIBLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff\ud800-\udfff]"
)
_DIGIT_RUN = re.compile(r"\d(?:[ .\-\u2010-\u2015]{0,3}\d){12,}")
_SECURITY_CODE = re.compile(r"(?i)((?<![a-z])(?:cvv|cvc|cid)2?\D{0,8})\d{3,4}(?!\d)")


class Unit(NamedTuple):
    kind: str
    text: str  # case-folded
    start: int
    end: int


def without_controls(text: str) -> str:
    """Safe for a terminal: no escapes and no reordering marks."""
    return _INVISIBLE.sub("", text)


def clean(text: str) -> str:
    """Full-width forms made plain, control characters dropped and card numbers masked."""
    text = unicodedata.normalize("NFKC", without_controls(text)).replace("’", "'").strip()
    return _SECURITY_CODE.sub(r"\1***", _DIGIT_RUN.sub(_mask, text))


def _mask(run: re.Match[str]) -> str:
    """A mistyped card number is as private as a valid one, so the checksum only finds where it ends."""
    if re.fullmatch(r"(?:(?:\d{4}[-.]\d\d[-.]\d\d|\d\d[-.]\d\d[-.]\d{4})\D*)+\d{0,2}", run[0]):
        return run[0]  # dates in a row
    groups = re.findall(r"\d+", run[0])
    prefixes = ("".join(groups[:count]) for count in range(1, min(len(groups), 19) + 1))
    number = next(
        (digits for digits in prefixes if 13 <= len(digits) <= 19 and _luhn(digits)), "".join(groups)
    )
    return f"****{number[-4:]}"


def _luhn(digits: str) -> bool:
    return sum(sum(divmod(int(d) * (1 + n % 2), 10)) for n, d in enumerate(reversed(digits))) % 10 == 0


def units(text: str) -> list[Unit]:
    return [
        Unit(match.lastgroup or "", match[0].casefold(), *match.span()) for match in _UNITS.finditer(text)
    ]


def without_accents(word: str) -> str:
    """As people type in a hurry: no accents, no apostrophes, е for ё."""
    if word.isascii():
        return word.replace("'", "")
    letters = (unicodedata.normalize("NFD", c)[0] if c < "\u0250" or c == "ё" else c for c in word)
    return "".join(letters).replace("'", "")
