"""Names and dates of birth in a passage. Names are in Latin letters, as on a ticket."""

import datetime as dt
import re
from contextlib import suppress
from typing import NamedTuple

from airline.language.tags import TagGroup
from airline.language.tokens import Token
from airline.reader.passage import Passage
from airline.routines.people import PARTICLES

_LATIN = re.compile(r"[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ']{0,39}")
_NEVER: TagGroup = (
    *("about", "title", "me", "relative", "people", "joiner"),
    *("born", "name_cue", "courtesy", "thanks", "agree", "no"),
)


class Name(NamedTuple):
    text: str
    first: Token


def names_in(passage: Passage, *, asked: bool) -> list[Name]:
    """Runs of capitalised words, not all known. In an answer, any case will do."""
    names = []
    for run in _runs(passage, asked):
        has_unknown_word = any(token in passage.unknown for token in run)
        # Asked for a name, "May Price" and "Austin" are names.
        if has_unknown_word or (asked and (len(run) > 1 or run[0].has("code", "place"))):
            text = passage.text[run[0].start : run[-1].end].strip("-. ")
            names.append(Name(text.title() if text.islower() or text.isupper() else text, run[0]))
    return names


def _runs(passage: Passage, asked: bool) -> list[list[Token]]:
    runs: list[list[Token]] = [[]]
    tokens = passage.tokens
    for position, token in enumerate(tokens):
        if runs[-1] and passage.text[runs[-1][-1].end : token.start].strip():
            runs.append([])  # a word that joins clauses stood between
        run = runs[-1]
        links = token is not tokens[-1] and (token.text == "-" or token.text.casefold() in PARTICLES)
        ends_initial = token.text == "." and bool(run) and len(run[-1].text) == 1
        opens_sentence = position == 0 or tokens[position - 1].has("stop")
        if (run and links) or ends_initial or _may_be_name(token, asked, opens_sentence):
            run.append(token)
        elif run:
            runs.append([])
    return [run for run in runs if run]


def _may_be_name(token: Token, asked: bool, opens_sentence: bool) -> bool:
    if not _LATIN.fullmatch(token.text) or token.has(*_NEVER) or token.text == "I" or token.negated:
        return False
    if token.text[0].isupper():
        return asked or token.is_unlisted or not opens_sentence
    return asked and token.is_unlisted


def birth_dates(passage: Passage, today: dt.date) -> dict[int, dt.date]:
    """By where they start. A date that could be read two ways is none."""
    found = {}
    for position, token in enumerate(passage.tokens):
        if not token.has("day"):
            continue
        # The grammar leaves a year such as 1985 apart, since it may be a flight's number.
        numbers = [
            following.tags.get("number", 0) for following in passage.tokens[position + 1 : position + 3]
        ]
        year_after = next((number for number in numbers if 1900 <= number < 2000), None)
        dates = set()
        for year, month, day in token.tags["day"].written:
            if month and (year := year or year_after):
                with suppress(ValueError):
                    dates.add(dt.date(year, month, day))
        if len(dates) == 1 and dt.date(1900, 1, 1) <= (date := dates.pop()) < today:
            found[token.start] = date
    return found
