"""Replace names, addresses, codes and contact details, alike in messages and in records."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from airline.desk.store import TurnRecord
from airline.review.past import Past

FIRST = ("Alex", "Robin", "Casey", "Jordan", "Morgan", "Taylor", "Jamie", "Riley", "Quinn", "Avery")
LAST = ("Archer", "Bennett", "Carver", "Dalton", "Ellis", "Foster", "Grant", "Hayes", "Irwin", "Jensen")
STREETS = "street|st|avenue|ave|road|rd|lane|ln|drive|dr|boulevard|blvd|place|court|square"
EMAIL, PHONE = "customer@example.com", "+1 202 555 0100"
# What records call a thing, and its kind. A customer's, a payment method's and a bag's `id` are alike.
KINDS = {"first_name": "first", "last_name": "last", "born": "born", "last_four": "digits", "email": "email"}
KINDS |= dict.fromkeys(("address", "deliver_to", "replaces"), "address")
KINDS |= dict.fromkeys(("id", "customer", "method", "instead_of", "report"), "id")
KINDS |= dict.fromkeys(("code", "booking"), "code")
# Those that no record holds, by their shape. Each is also a kind.
SHAPES = {
    "email": r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    "address": rf"\b\d{{1,5}} (?:[\w'.]+ ){{1,3}}(?i:{STREETS})\b(?:,? (?:[A-Z][a-z]*\b|[A-Z]{{2}}\b|#?\d+\w?))*",
    "phone": r"(?<![\w-])(?!\d{4}-\d\d-\d\d)\+?\(?\d(?:[ ().-]{0,2}\d){8,}",
    "code": r"(?<![A-Za-z0-9])(?=[A-Z]*\d)(?=\d*[A-Z])[A-Z0-9]{6}(?![A-Za-z0-9])",
}
# Japanese has no spaces, so only a Latin or Cyrillic letter or a digit continues a word.
_IN_A_WORD = "[0-9A-Za-zÀ-ÿА-я]"
_NOTHING = "(?!)"
_CALLED = r"(?i:name is|surname is|last name|surname|Mrs?\.?|Ms\.?|me llamo|apellido|зовут|фамилия) "
_INTRODUCED = re.compile(_CALLED + r"((?:[A-ZÀ-ÞА-Я][\w'-]+ ?){1,3})")
_ARGUMENT = re.compile(r'"(name|address)": ?"([^"\\]+)"')


class Disguise:
    """One conversation's stand-ins. A value gets the same one wherever it appears."""

    def __init__(self, past: Past, transcript: Sequence[TurnRecord]) -> None:
        self._stand_ins: dict[str, str] = {}
        self._numbers = {kind: count() for kind in {*KINDS.values(), *SHAPES}}
        self._said = " ".join(turn.text for turn in transcript).casefold()
        self._flights = {s.flight.casefold() for booking in past.bookings for s in booking.segments}
        known = [*_recorded(past), *_told(transcript)]
        self._real = {value.casefold() for _, value in known}
        for kind, value in known:
            self._stand_in(kind, value)
        self._pattern = _pattern_for(self._stand_ins)

    def text(self, text: str) -> str:
        def replaced(found: re.Match[str]) -> str:
            is_flight = found[0].casefold() in self._flights
            return found[0] if is_flight else self._stand_in(found.lastgroup or "last", found[0])

        return self._pattern.sub(replaced, text)

    def record(self, value: Any, name: str = "") -> Any:
        """A record as JSON, with its details replaced. `name` is the key that the value is under."""
        if isinstance(value, dict):
            return {key: self.record(inner, key) for key, inner in value.items()}
        if isinstance(value, list):
            return [self.record(inner, name) for inner in value]
        if not (value and isinstance(value, str)):
            return value
        if name == "event":  # may name a bag
            return self.text(value)
        return self._stand_in(KINDS[name], value) if name in KINDS else value

    def _stand_in(self, kind: str, value: str) -> str:
        key = value.casefold()
        while key not in self._stand_ins:
            made = _made_up(kind, next(self._numbers[kind]), value)
            if kind in ("first", "last") and self._is_in_use(made):
                continue
            self._stand_ins[key] = made
        return self._stand_ins[key]

    def _is_in_use(self, name: str) -> bool:
        return name.casefold() in self._real or name.casefold() in self._said


def _pattern_for(values: Iterable[str]) -> re.Pattern[str]:
    """Matches these values as whole words, and the `SHAPES`, each in a group that is named for its kind."""
    longest_first = sorted(values, key=len, reverse=True)
    any_value = "|".join(map(re.escape, longest_first)) or _NOTHING
    whole_value = f"(?<!{_IN_A_WORD})(?i:{any_value})(?!{_IN_A_WORD})"
    shapes = {kind: f"(?P<{kind}>{shape})" for kind, shape in SHAPES.items()}
    email = shapes.pop("email")  # first, as it may start with a name
    return re.compile("|".join([email, whole_value, *shapes.values()]))


def _made_up(kind: str, number: int, value: str) -> str:
    rounds, place = divmod(number, len(FIRST))  # when the names run out, they come round with a longer ending
    return {
        "first": FIRST[place] + "o" * rounds,
        "last": LAST[place] + "son" * rounds,
        "born": f"{value[:4]}-01-01",  # the year decides who is a child
        "digits": f"{9001 + number}",
        "address": f"{10 + number} Sample Street, Springfield, IL 62701",
        "id": f"sample_{8001 + number}",
        "code": f"ZX{7001 + number}",
        "email": EMAIL,
        "phone": PHONE,
    }[kind]


def _recorded(past: Past) -> Iterator[tuple[str, str]]:
    """The details in the customer's records, then and now, and in what was written between."""
    customers = [past.customer] if past.customer else []
    writes = [offer.write for offer in past.later if offer.write.kind != "confirmation"]
    for record in (*customers, *past.bookings, *past.today, *past.bags, *writes):
        yield from _details(record.model_dump(mode="json"))


def _details(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    """The kind and the value of each personal detail in a record as JSON."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _details(inner, key)
    elif isinstance(value, list):
        for inner in value:
            yield from _details(inner, name)
    elif value and isinstance(value, str) and name in KINDS:
        yield KINDS[name], value


def _told(transcript: Sequence[TurnRecord]) -> Iterator[tuple[str, str]]:
    """What a reader took for a name or an address, or the customer gave as one."""
    asked = None
    for turn in transcript:
        found = _ARGUMENT.findall(" ".join(event.get("text") or "" for event in turn.events))
        found += [("name", name) for name in _INTRODUCED.findall(turn.text)]
        if asked == "surname" and turn.text.isalpha():
            found.append(("name", turn.text))
        for kind, value in found:
            if kind == "address":
                yield kind, value
            elif words := value.split():
                yield from (("first", word) for word in words[:-1])
                yield "last", words[-1]
        asked = turn.reply.asking
