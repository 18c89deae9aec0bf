"""A guest's booking code and surname, and whether that is a traveller's name."""

import re
from collections.abc import Sequence
from itertools import islice, product

from airline.language.reading import DETAILS, SMALL_WORDS, Reading
from airline.language.tags import TagGroup
from airline.language.text import without_accents
from airline.language.tokens import Token

_NOT_A_NAME: TagGroup = (
    *("about", "person", "no", "negation", "abandon", "delay"),
    *("repeat", "question", "agree", "digits", "bye"),
)
_AROUND_A_NAME: TagGroup = ("code", "title", "booking_cue", "surname_cue", "pause", *SMALL_WORDS)
# How a passport or a keyboard may write a letter, the plainest way first.
_WRITTEN = {
    "ä": ("a", "ae"),
    "ö": ("o", "oe"),
    "ü": ("u", "ue"),
    "ø": ("o", "oe"),
    "å": ("a", "aa"),
    "æ": ("ae",),
    "œ": ("oe",),
    "þ": ("th",),
    "ð": ("d",),
    "đ": ("d", "dj"),
    "ł": ("l",),
    "ı": ("i",),
}
_MOST_SPELLINGS = 32
# As reservation systems store them, whatever the customer's language.
_TITLES = frozenset({"mr", "mrs", "ms", "miss", "mx", "mstr", "dr", "prof", "jr", "sr", "ii", "iii", "iv"})
_PARTICLE = re.compile("al|bin|d[aeiou]|d[ao]s|de[lnr]|della|el|l[ae]|l[ao]s|ma?c|o|san|st|te[nr]|v[ao]n")


def code_in(reading: Reading, *, asked: bool) -> str | None:
    tokens = reading.find("code")
    if tokens:
        # In "move AB1234 to HAT123", the second is a flight.
        likeliest = [token for token in tokens if not (token.role == "to" and token.has("maybe_flight"))]
        return str((likeliest or tokens)[0].tags["code"])
    squeezed = re.sub(r"[\s.,-]", "", reading.text).upper()
    if not (asked and re.fullmatch("[A-Z0-9]{6}", squeezed)):
        return None
    is_a_word = squeezed.isalpha() and not reading.has("maybe_code")
    return None if is_a_word else squeezed


def code_after_flight(reading: Reading) -> str | None:
    """ "My flight JD1919" reads as a flight's number, but customers call their booking that too."""
    parts = (part for token in reading.find("flight") for part in token.parts)
    return next((str(part.tags["code"]) for part in parts if len(part.tags.get("code", "")) == 6), None)


def surname_in(reading: Reading, *, expected: bool, beside_code: bool) -> str | None:
    """One candidate per message, so that a list of surnames is no better than one guess."""
    clauses = [[t for t in c.tokens if not t.has("pause")] for c in _clauses(reading)]
    for clause in clauses:
        cue = max((n for n, token in enumerate(clause) if token.has("surname_cue")), default=None)
        if cue is not None and (name := _name(reading, clause[cue + 1 :])):
            return name
    words = [token for clause in clauses for token in clause]
    after_code = beside_code and bool(words) and words[0].has("code")
    answer = words[1:] if after_code else words
    if (after_code or expected) and _is_all_name(reading, answer):
        return _name(reading, answer)
    for clause in clauses:
        rest = [token for token in clause if not token.has(*_AROUND_A_NAME)]
        is_talk = any(token.has(*_NOT_A_NAME) for token in clause)
        if expected and not is_talk and (rest or len(clauses) == 1):
            return _name(reading, [token for token in clause if not token.has("code")])
        looks_like_name = len(rest) == 1 or all(token.text[0].isupper() for token in rest)
        if beside_code and rest and looks_like_name and all(token in reading.unknown for token in rest):
            return _name(reading, rest)
    return None


def _is_all_name(reading: Reading, words: Sequence[Token]) -> bool:
    """Where nothing else is said, a name needs no capitals, and may be a word as well: May, Price, No."""
    if len(words) != 1:
        unbroken = bool(words) and "," not in reading.text[words[0].start : words[-1].end]
        return unbroken and len(words) <= 3 and all(token in reading.unknown for token in words)
    (word,) = words
    is_talk = word.has(
        *_NOT_A_NAME, *DETAILS, "courtesy", "thanks", "greeting", "proceed", "title", "surname_cue"
    )
    return word.text.casefold() == "no" or (word.text.istitle() and word.text.isalpha() and not is_talk)


def _clauses(reading: Reading) -> list[Reading]:
    """A colon or a hyphen does not end a name's clause."""
    kept = tuple(token for token in reading.tokens if token.text not in (":", "-"))
    return list(Reading(reading.text, kept).split("pause", "joiner"))


def _name(reading: Reading, tokens: Sequence[Token]) -> str | None:
    words: list[Token] = []
    for token in tokens:
        if words and token.has("code", "about", "booking_cue"):
            break
        words.append(token)
    core = [token for token in words if not token.has("title", "surname_cue", *SMALL_WORDS)] or words[-1:]
    return reading.text[core[0].start : core[-1].end][:80] if core else None


def plain_name(name: str) -> str:
    """Letters alone, with no accents and no titles: what guesses are counted by."""
    return _spellings("".join(_parts(name)))[0]


def is_called(first_name: str, last_name: str, claimed: str) -> bool:
    """The surname, or the first of two, alone or with the given name."""
    given, parts = _parts(first_name), _parts(last_name)
    if not parts:
        return False
    # "De la Cruz" arrives without its small words.
    start = next((n for n, part in enumerate(parts) if not _PARTICLE.fullmatch(part)), len(parts) - 1)
    surnames = {"".join(parts[begin:end]) for begin in (0, start) for end in (start + 1, len(parts))}
    firsts = {"", "".join(given), *given[:1]}
    names = {name for first, last in product(firsts, surnames) for name in (first + last, last + first)}
    said = set(_spellings("".join(_parts(claimed))))
    return any(not said.isdisjoint(_spellings(name)) for name in names)


def _parts(name: str) -> list[str]:
    folded = name.casefold().replace("'", "").replace("\u0307", "")  # İ folds to i and a dot
    parts = re.findall(r"[^\W_]+", folded)
    return [part for part in parts if part not in _TITLES] or parts


def _spellings(name: str) -> list[str]:
    letters = (_WRITTEN.get(letter, (without_accents(letter),)) for letter in name)
    return ["".join(spelling) for spelling in islice(product(*letters), _MOST_SPELLINGS)]
