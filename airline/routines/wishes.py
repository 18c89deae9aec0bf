"""What a customer wants of each leg of a trip, gathered from all that they said."""

import datetime as dt
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from airline.dialogue.resolver import describes, descriptions
from airline.dialogue.state import Said
from airline.domain.airports import today_at
from airline.domain.records import Flight, FlightKey, Trip
from airline.language.dates import Day, Hours
from airline.language.reading import Reading
from airline.language.tokens import Token

LEGS = {"outbound": (0,), "return": (1,), "both": (0, 1)}
Lookup = Callable[[str], Flight | None]


@dataclass
class Wish:
    dates: list[dt.date] | None = None  # empty for a date that does not exist
    ambiguous: bool = False
    nearby: bool = False  # the day before or the day after, as suggested
    named: list[str] = field(default_factory=list)  # flights that replace the segments between their airports
    including: list[str] = field(default_factory=list)  # flights that the new itinerary must hold
    picked: list[FlightKey] = field(default_factory=list)
    hours: Hours | None = None
    direction: int = 0
    qualities: set[str] = field(default_factory=set)
    via: list[str] = field(default_factory=list)

    @property
    def narrows(self) -> bool:
        return bool(
            self.named or self.including or self.picked or self.hours or self.direction or self.qualities
        )

    def pick(self, option: str) -> None:
        """A listed route, or a listed date."""
        if "@" in option:
            self.describe_anew()
            keys = (key.split("@") for key in option.split())
            self.picked = [FlightKey(number, dt.date.fromisoformat(date)) for number, date in keys]
        else:
            self.dates, self.ambiguous = [dt.date.fromisoformat(option)], False

    def describe_anew(self) -> None:
        self.named, self.including, self.picked, self.via = [], [], [], []
        self.hours, self.direction, self.qualities = None, 0, self.qualities & {"nonstop"}


def replaced_by(trip: Trip, first: Flight, last: Flight) -> range | None:
    """The segments of one leg from the first flight's origin to the last one's destination."""
    flights = trip.flights
    spans = [
        range(start, end + 1)
        for leg in trip.legs
        for start in leg
        for end in range(start, leg.stop)
        if (flights[start].origin, flights[end].destination) == (first.origin, last.destination)
    ]
    return min(spans, key=lambda span: flights[span.start].status in ("flying", "landed"), default=None)


class Wishes:
    def __init__(
        self, trip: Trip, now: dt.datetime, heard: Iterable[tuple[Said, Reading]], lookup: Lookup
    ) -> None:
        self.trip, self.now, self._lookup = trip, now, lookup
        self.of = [Wish() for _ in trip.legs]
        self.open_legs = [n for n in range(len(trip.legs)) if not self.trip.flights_of(n)[-1].has_left(now)]
        self.legs: list[int] = self.open_legs if len(self.open_legs) == 1 else []  # the ones to change
        self.moves = False
        self.other_airport = False
        for said, reading in heard:
            if said.value:
                self._pick(said, said.value)
            elif said.field not in ("payment", "surname"):
                self._read(said, reading)

    def booked(self, leg: int) -> Flight:
        """The leg's first flight that has not left."""
        flights = self.trip.flights_of(leg)
        return next((flight for flight in flights if not flight.has_left(self.now)), flights[0])

    def _pick(self, said: Said, value: str) -> None:
        if said.field == "leg":
            self.legs = list(LEGS[value])
        elif said.field in ("date", "flight") and said.leg is not None and said.leg < len(self.of):
            self.of[said.leg].pick(value)
            self.moves = True

    def _read(self, said: Said, reading: Reading) -> None:
        answering = said.field in ("date", "flight")
        tokens = descriptions(reading) + reading.find("leg", "quality", "direction")
        if answering and reading.only("number", "no"):  # a bare "23" or "1923"
            tokens += [_bare(token) for token in reading.find("digits")]
        tokens = sorted({token.start: token for token in tokens}.values(), key=lambda token: token.start)
        old = [] if answering else [t for t in tokens if self._is_booked(t, tokens)]
        new = (
            []
            if said.field in ("booking", "leg")
            else [t for t in tokens if t not in old and not t.has("leg", "place")]
        )
        places = [token for token in tokens if token.has("place")]
        self.other_airport = not answering and any(
            p.role and not describes(p, self.trip.flights, self.now) for p in places
        )

        anchors = (
            self._chains([token for token in new if token.has("flight")])
            if not answering or len(new) > 1
            else {}
        )
        anchors |= {t.start: list(LEGS[t.tags["leg"]]) for t in tokens if t.has("leg") and len(self.of) > 1}
        days = [token for token in new if token.has("day", "ordinal")]
        if not anchors and len(days) == len(self.open_legs) == 2 and not reading.has("either"):
            anchors = {days[0].start: [0], days[1].start: [1]}
        if named := sorted({leg for legs in anchors.values() for leg in legs}) or self._described(
            old, places, said
        ):
            adds = reading.has("also") or said.leg is not None
            self.legs = sorted({*named, *self.legs}) if adds else named

        # "Two days later", in answer to the first of two legs, moves both.
        shifts_all = said.leg == 0 and any(day_of(token).from_booked is not None for token in days)
        one_leg = said.leg is not None and not (anchors or shifts_all)
        scope = [said.leg or 0] if one_leg else named or self.legs or self.open_legs
        by_leg: dict[int, list[Token]] = {}
        for token in new:
            before = [start for start in anchors if start <= token.start]
            for leg in anchors[max(before, default=min(anchors))] if anchors else scope:
                # One calendar date cannot be meant for both directions.
                second = leg == 1 and self.legs == [0, 1] and token in by_leg.get(0, ())
                if leg < len(self.of) and not (
                    second and token in days and day_of(token).from_booked is None
                ):
                    by_leg.setdefault(leg, []).append(token)
        for leg, its_tokens in by_leg.items():
            self._update(leg, its_tokens, said, reading, chained=any(t.start in anchors for t in its_tokens))
            self.moves = True
        if answering and said.leg is not None and places:
            self.of[said.leg].via = places[-1].tags["place"].split()

    def _is_booked(self, token: Token, tokens: list[Token]) -> bool:
        """Does it describe the present flight, as in "my 3pm flight on May 20"?"""
        if token.has("leg", "quality", "direction", "place"):
            return False
        if token.role == "from":
            return True
        # Beside a new flight number, the only date given is that flight's.
        flights, now = self.trip.flights, self.now
        new_flight = any(
            t.has("flight") and (t.role == "to" or not describes(t, flights, now)) for t in tokens
        )
        if token.has("day", "ordinal") and new_flight and sum(t.has("day", "ordinal") for t in tokens) == 1:
            return False
        earlier = [t for t in tokens if t.start < token.start][-1:]
        if token.has("day") and any(t.has("flight") and not describes(t, flights, now) for t in earlier):
            return False
        # A time goes with the day beside it: "to Friday at 3pm", but not "my 3pm to Friday".
        days = [] if token.has("day", "ordinal") else [t for t in tokens if t.has("day", "ordinal")]
        beside = [
            day for day in days if day.start < token.start or (day.start - token.end < 6 and day.role != "to")
        ]
        if beside and not self._is_booked(beside[-1], tokens):
            return False
        kind = ("day", "ordinal") if token.has("day", "ordinal") else tuple(token.tags)
        superseded = any(later.start > token.start and later.has(*kind) for later in tokens)
        return (token.role != "to" or superseded) and describes(token, flights, now)

    def _described(self, old: list[Token], places: list[Token], said: Said) -> list[int]:
        legs = list(range(len(self.of)))
        for clue in old + [place for place in places if place.role or said.field == "leg"]:
            fitting = [leg for leg in legs if describes(clue, self.trip.flights_of(leg), self.now)]
            if clue.has("place") and len(fitting) > 1:
                end = "origin" if clue.role == "from" else "destination"
                ends = {
                    leg: getattr(self.trip.flights_of(leg)[0 if end == "origin" else -1], end)
                    for leg in fitting
                }
                fitting = [leg for leg in fitting if ends[leg] in clue.tags["place"].split()]
            legs = fitting or legs
        return legs if len(legs) < len(self.of) else []

    def _chains(self, numbers: list[Token]) -> dict[int, list[int]]:
        """The leg of each named flight, for runs of them that join two of the trip's airports."""
        anchors: dict[int, list[int]] = {}
        run: list[tuple[Token, Flight]] = []
        for token in numbers:
            if flight := self._lookup(token.tags["flight"]):
                run.append((token, flight))
                if span := replaced_by(self.trip, run[0][1], flight):
                    leg = next(n for n, leg in enumerate(self.trip.legs) if span.start in leg)
                    anchors |= {named.start: [leg] for named, _ in run}
                    run = []
        return anchors

    def _update(self, leg: int, tokens: list[Token], said: Said, reading: Reading, *, chained: bool) -> None:
        wish, booked = self.of[leg], self.booked(leg)
        numbers = [token.tags["flight"] for token in tokens if token.has("flight")]
        described = [token for token in tokens if token.has("flight", "time", "quality", "direction")]
        if described and said.field == "flight" and all(token.has("quality") for token in described):
            wish.qualities |= {token.tags["quality"] for token in described}  # among those just listed
        elif described:
            if wish.picked:
                wish.dates = [wish.picked[0].date]
            hours = (
                wish.hours
                if all(t.tags.get("quality") in ("nonstop", "cheapest") for t in described)
                else None
            )
            wish.describe_anew()
            wish.named, wish.including = (numbers, []) if chained else ([], numbers)
            wish.hours = next((token.tags["time"] for token in reversed(tokens) if token.has("time")), hours)
            wish.direction = next((token.tags["direction"] for token in tokens if token.has("direction")), 0)
            wish.qualities |= {token.tags["quality"] for token in tokens if token.has("quality")}
            wish.nearby = said.field == "date" or (wish.nearby and said.field == "flight")
        if days := [token for token in tokens if token.has("day", "ordinal")]:
            if not reading.has("either"):
                days = (
                    days[:1] if len(numbers) > 1 else ([day for day in days if day.role == "to"] or days)[-1:]
                )
            readings = [day_of(token).dates(today_at(booked.origin, said.at), booked.date) for token in days]
            wish.dates = sorted({date for dates in readings for date in dates})
            if wish.dates and all((date - booked.date).days * wish.direction > 0 for date in wish.dates):
                wish.direction = 0  # "earlier, on the 2nd" is about the day
            wish.ambiguous = any(len(dates) > 1 for dates in readings)
            if wish.picked:  # "no, the 23rd" keeps the flight
                wish.including, wish.picked = [key.flight for key in wish.picked], []


def day_of(token: Token) -> Day:
    return token.tags.get("day") or Day(written=((None, None, token.tags["ordinal"]),))


def _bare(token: Token) -> Token:
    digits = token.tags["digits"]
    tags = {"ordinal": int(digits)} if len(digits) <= 2 else {"flight": digits}
    return Token(tags, token.text, token.start, token.end)
