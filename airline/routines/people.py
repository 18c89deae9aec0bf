"""Names and dates of birth in a message. Names are in Latin letters, as on a ticket."""

import datetime as dt
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from airline.domain.records import Customer, Passenger
from airline.language.reading import Reading
from airline.language.tokens import Token

_WORD = re.compile(r"[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ']{0,39}")
_NEVER = (
    "about",
    "title",
    "me",
    "relative",
    "people",
    "joiner",
    "born",
    "name_cue",
    "role",
    "courtesy",
    "thanks",
    "no",
    "agree",
)


@dataclass
class Name:
    words: list[str]
    start: int  # among the tokens
    born: dt.date | None = None

    @property
    def text(self) -> str:
        return " ".join(self.words)

    def passenger(self, known: Sequence[Passenger] = ()) -> Passenger | None:
        """One word is enough for someone who is known."""
        for person in known:
            if self.text.casefold() in (person.first_name.casefold(), full_name(person).casefold()):
                return person.model_copy(update={"born": self.born or person.born})
        *first, last = self.words
        return Passenger(first_name=" ".join(first), last_name=last, born=self.born) if first else None


def full_name(person: Passenger) -> str:
    return f"{person.first_name} {person.last_name}".strip()


def known_people(customer: Customer | None) -> list[Passenger]:
    if customer is None:
        return []
    return [
        Passenger(first_name=customer.first_name, last_name=customer.last_name, born=customer.born),
        *customer.companions,
    ]


def names_in(reading: Reading, today: dt.date, *, asked: bool) -> list[Name]:
    """Runs of capitalised words that are not all in the vocabulary. In an answer, any case will do."""
    names: list[Name] = []
    tokens, run = reading.tokens, list[Token]()
    for position, token in enumerate((*tokens, None)):
        is_hyphen = token and run and token.text == "-" and token.start == run[-1].end
        if token and (is_hyphen or _may_be_name(token, asked)):
            run.append(token)
            continue
        if any(part in reading.unknown or (asked and part.has("code", "place")) for part in run):
            text = reading.text[run[0].start : run[-1].end].strip("-")
            names.append(
                Name(
                    (text.title() if text.islower() or text.isupper() else text).split(), position - len(run)
                )
            )
        run = []
        if token and names and (born := _birth_date(tokens[position:], today)):
            names[-1].born = names[-1].born or born
    return names


def birth_dates(reading: Reading, today: dt.date) -> list[dt.date]:
    return [
        born for n in range(len(reading.tokens)) if (born := _birth_date(reading.tokens[n : n + 3], today))
    ]


def _may_be_name(token: Token, asked: bool) -> bool:
    if not _WORD.fullmatch(token.text) or token.has(*_NEVER) or token.text == "I":
        return False
    is_unknown = token.tags.keys() <= {"maybe_code"}
    return (asked and is_unknown) or (token.text[0].isupper() and (asked or token.start > 0 or is_unknown))


def _birth_date(tokens: Sequence[Token], today: dt.date) -> dt.date | None:
    """None if it could be read two ways."""
    day = tokens[0].tags.get("day")
    years = [t.tags["number"] for t in tokens[1:3] if 1900 <= t.tags.get("number", 0) < 2000]
    dates = set()
    for year, month, number in day.written if day else ():
        with suppress(ValueError, TypeError, IndexError):
            dates.add(dt.date(year or years[0], month, number))
    return next((date for date in dates if len(dates) == 1 and dt.date(1900, 1, 1) <= date < today), None)
