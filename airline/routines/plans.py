"""The trip that a customer wants to buy, gathered from all that they said."""

import datetime as dt
from collections.abc import Iterable

from airline.dialogue.resolver import descriptions
from airline.dialogue.state import Said
from airline.domain.airports import airport, today_at
from airline.language.reading import Reading
from airline.language.tokens import Token
from airline.routines.people import birth_dates
from airline.routines.search import FAR
from airline.routines.wishes import Wish, day_of

_ABOUT_FLIGHTS = (None, "origin", "destination", "date", "return_date", "flight", "cabin")


class Plan:
    def __init__(self, heard: Iterable[tuple[Said, Reading]]) -> None:
        self.ends: dict[str, list[str]] = {}  # the airports of "origin" and "destination"
        self.legs = [Wish(), Wish()]
        self.returns = False
        self.named: list[tuple[str, dt.date | None]] = []  # a whole itinerary, by flight number
        for said, reading in heard:
            if said.value and said.field in ("date", "flight") and said.leg is not None:
                self.legs[said.leg].pick(said.value)
            elif said.field in _ABOUT_FLIGHTS and not said.value:
                self._read_places(said, reading)
                self._read_times(said, reading)

    def _read_places(self, said: Said, reading: Reading) -> None:
        found = [(t.role, t.tags["place"].split()) for t in reading.find("place")]
        found += [(t.role, [t.text]) for t in reading.unknown if t.text.isupper() and airport(t.text).country]
        ends = {
            "origin" if role == "from" else "destination": codes for role, codes in reversed(found) if role
        }
        if said.field in ("origin", "destination") and len(found) == 1:
            ends = ends or {said.field: found[0][1]}
        loose = [codes for role, codes in found if not role and codes not in ends.values()]
        missing = [end for end in ("origin", "destination") if end not in ends and end not in self.ends]
        ends |= dict(zip(missing[-len(loose) :], loose, strict=False)) if loose else {}
        is_way_back = ends.get("destination") == self.ends.get("origin") and (said.leg or reading.has("leg"))
        if ends and not is_way_back and self.ends | ends != self.ends:
            self.ends |= ends
            self.named = []
            for wish in self.legs:
                wish.picked = []

    def _read_times(self, said: Said, reading: Reading) -> None:
        today = today_at(self.ends.get("origin", [""])[0], said.at)
        tokens = sorted(descriptions(reading) + reading.find("leg", "quality"), key=lambda token: token.start)
        tokens = [
            t
            for t in tokens
            if not birth_dates(Reading("", reading.tokens[reading.tokens.index(t) :][:3]), today)
            or not t.has("day")
        ]
        days = [token for token in tokens if token.has("day", "ordinal")]
        leg, days_read = 1 if said.field == "return_date" else said.leg or 0, 0
        numbers = [token for token in tokens if token.has("flight")]
        for token in tokens:
            if token.has("leg"):
                self.returns = self.returns or token.tags["leg"] != "outbound"
                leg = int(token.tags["leg"] == "return" and (days_read > 0 or bool(self.legs[0].dates)))
            elif token in days:
                leg = 1 if days_read and not (numbers or reading.has("either")) else leg
                days_read += 1
                self._set_day(self.legs[leg], token, today, is_return=bool(leg))
            else:
                self._describe(self.legs[leg], token)
        self.returns = not reading.has("one_way") and (self.returns or bool(self.legs[1].dates))
        if numbers and said.leg is None:
            dates = [
                next((d for d in days if d.start > number.start), days[-1] if days else None)
                for number in numbers
            ]
            found = [day_of(day).dates(today, today) if day else [] for day in dates]
            self.named = [
                (n.tags["flight"], d[0] if len(d) == 1 else None) for n, d in zip(numbers, found, strict=True)
            ]
        elif days or said.leg is not None:
            self.named = [(number, None) for number, _ in self.named] if len(self.named) == 1 else []

    def _set_day(self, wish: Wish, token: Token, today: dt.date, *, is_return: bool) -> None:
        base = min(max((self.legs[0].dates or [today])[0], today), today + FAR) if is_return else today
        day = day_of(token)
        wish.dates = day.dates(
            base if day.weekday is not None and not day.written and day.from_today is None else today, base
        )
        wish.ambiguous, wish.picked = len(wish.dates) > 1, []

    def _describe(self, wish: Wish, token: Token) -> None:
        if token.has("time", "quality", "flight"):
            wish.dates, wish.picked = [wish.picked[0].date] if wish.picked else wish.dates, []
            wish.hours = token.tags.get("time", wish.hours)
            wish.including = [token.tags["flight"]] if token.has("flight") else wish.including
            wish.qualities |= {token.tags["quality"]} - {"same_time"} if token.has("quality") else set()
