"""Who is to travel on a new booking, gathered from all that the customer said."""

import datetime as dt
from collections.abc import Iterable, Sequence

from airline.dialogue.state import Said
from airline.domain.records import Passenger
from airline.language.reading import Reading
from airline.routines.people import birth_dates, full_name, names_in


class Party:
    def __init__(
        self, known: Sequence[Passenger], heard: Iterable[tuple[Said, Reading]], today: dt.date
    ) -> None:
        """The first who is `known` is the customer, who travels alone unless they say otherwise."""
        self._known, self._today = known, today
        self.named, self.size = list(known[:1]), 1  # the size counts those who are yet to be named
        for said, reading in heard:
            words = {token.text.casefold() for token in reading.tokens}
            leaving = [person for person in self.named if person.first_name.casefold() in words]
            if leaving and reading.has("remove"):
                self.named = [person for person in self.named if person not in leaving]
                self.size = max(self.size - len(leaving), 1)
            elif leaving and reading.has("name_cue") and said.field is None:
                self.named = []  # a misspelling: ask for the names again
            else:
                self._read(reading, asked=said.field == "passengers")
            for born in birth_dates(reading, today) if said.field == "born" else ():
                if lacking := [n for n, person in enumerate(self.named) if person.born is None]:
                    self.named[lacking[0]] = self.named[lacking[0]].model_copy(update={"born": born})

    def _read(self, reading: Reading, *, asked: bool) -> None:
        me, adds = list(self._known[: reading.has("me")]), reading.has("adding") and not asked
        names = [
            name
            for name in names_in(reading, self._today, asked=asked)
            if asked
            or adds
            or reading.has("people", "relative", "me", "name_cue")
            or reading.tokens[name.start - 1].has("for_whom")
        ]
        found = [person for name in names if (person := name.passenger(self._known))]
        others = max(len(reading.find("relative")), len(names) if me else len(found))
        count = reading.count_of("people") or _for_how_many(reading)
        if reading.has("name_cue") and names and not (found or asked):
            self.named = []
        elif adds and (others or count):
            self.named, self.size = _unique(self.named + found), self.size + (count or others)
        elif asked:
            listed = _unique(me + found)
            self.named = _unique(self.named + listed) if len(listed) < self.size else listed
            self.size = max(self.size, len(self.named))
        elif count or others:
            self.size = max(count or 0, len(me) + others)
            # "Two tickets" are taken to include the customer.
            self.named = _unique([*(me or self._known[: bool(count) and self.size > others]), *found])


def _unique(people: list[Passenger]) -> list[Passenger]:
    return list({full_name(person): person for person in people}.values())


def _for_how_many(reading: Reading) -> int | None:
    """ "For two", but not "for two days"."""
    for clause in reading.split("pause"):
        words = [token for token in clause.tokens if not token.has("pause", "courtesy")]
        if len(words) > 1 and words[-2].has("for_whom") and 0 < words[-1].tags.get("number", 0) < 10:
            return int(words[-1].tags["number"])
    return None
