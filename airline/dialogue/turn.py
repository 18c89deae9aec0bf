"""One turn: the message, the records that its conversation may see, and the reply as it grows."""

import datetime as dt
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from airline.dialogue.lazy import cached_property
from airline.dialogue.state import Case, Conversation, Mail, Offer, Option
from airline.domain.airline import Airline
from airline.domain.airports import airport
from airline.domain.records import Customer, Trip
from airline.language.language import Language
from airline.language.reading import Reading, read
from airline.language.tokens import Names
from airline.project import Project, Routine
from airline.reservations import Reservations, with_flights

Event = dict[str, Any]


@dataclass(eq=False)
class Turn:
    project: Project
    airline: Airline
    reservations: Reservations
    conversation: Conversation
    language: Language
    text: str
    now: dt.datetime
    listener: Callable[[Event], None] | None = None
    # Runs an attempt at a code and a surname, or gives None if there were too many.
    guard: Callable[[str, str, Callable[[], bool]], bool | None] = lambda code, surname, attempt: attempt()

    find_article: Callable[[str, str], str | None] = lambda language, question: None
    can_mail: bool = False
    spoken: bool = False

    # What the last reply left open. The conversation's own copies start each turn empty.
    asked: str | None = None
    open_offer: Offer | None = None

    parts: list[str] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    changed_case: Case | None = None
    mails: list[Mail] = field(default_factory=list)
    topic: str | None = None
    chosen_by: int | None = None
    may_offer: bool = True  # not in a turn that commits
    understood: bool = True
    ended: bool = False
    noted_more: bool = False  # a second request was queued, so the message is not all about the first
    surname: str | None = None  # that has just opened a booking
    plan: Any = None  # the embedded model's, kept across its handoffs
    _readings: dict[tuple[str, Language, Names], Reading] = field(default_factory=dict, init=False)

    @cached_property
    def holder(self) -> Customer | None:
        """For the rules only: replies and models get `customer`."""
        customer_id = self.conversation.owner
        return self.reservations.customer(customer_id) if customer_id else None

    @property
    def customer(self) -> Customer | None:
        return self.holder if self.conversation.customer else None

    @cached_property
    def trips(self) -> list[Trip]:
        """Every booking that this conversation may see, soonest first. Jobs read bookings only here."""
        owner, code = self.conversation.customer, self.conversation.guest.booking
        if owner:
            bookings = [booking for booking in self.reservations.bookings(owner) if booking.customer == owner]
        else:
            opened = self.reservations.booking(code) if code else None
            bookings = [opened] if opened and opened.customer == self.conversation.guest.holder else []
        return sorted(with_flights(self.reservations, bookings), key=lambda trip: trip.flights[0].departs)

    @cached_property
    def names(self) -> Names:
        flights = [flight for trip in self.trips for flight in trip.flights]
        airports = sorted({code for flight in flights for code in (flight.origin, flight.destination)})
        return Names(
            codes=frozenset(trip.booking.code for trip in self.trips),
            carriers=frozenset(re.sub(r"\d+$", "", flight.number) for flight in flights) - {""},
            places=tuple((code, airport(code).city) for code in airports),
        )

    @property
    def most_options(self) -> int:
        return 3 if self.spoken else 9

    def reload(self) -> None:
        for name in ("holder", "trips", "names"):
            self.__dict__.pop(name, None)

    def read(self, text: str, language: str | None = None) -> Reading:
        key = (text, self.project.languages.get(language or "", self.language), self.names)
        if key not in self._readings:
            self._readings[key] = read(*key)
        return self._readings[key]

    @property
    def reading(self) -> Reading:
        return self.read(self.text)

    @property
    def active(self) -> Routine | None:
        requests = self.conversation.requests
        return self.project.routines[requests[0].routine] if requests else None

    def word(self, reply: str, routine: str | None = None, /, **values: Any) -> str:
        shared = {"airline": self.airline, "customer": self.customer}
        speech = self.project.speech.get(self.language.code) if self.spoken else None
        if speech and reply in speech.replies:
            return self.project.templates.render(speech.replies[reply], self.language.code, shared | values)
        return self.project.templates.reply(reply, self.language.code, routine, shared | values)

    def say(self, reply: str, routine: str | None = None, /, **values: Any) -> None:
        self.parts.append(self.word(reply, routine, **values))

    def mail(self, body: str, subject: str | None = None) -> Mail | None:
        """To the address on file, and never to one that a message names."""
        to = self.holder.email if self.holder and self.can_mail else ""
        return Mail(to=to, subject=subject or self.word("receipt_subject"), body=body) if to else None

    def about(self, topic: str) -> None:
        """A turn's topic is the first one that it serves."""
        self.topic = self.topic or topic

    def record(self, kind: str, **details: Any) -> None:
        event = {"kind": kind, **details}
        self.events.append(event)
        if self.listener:
            self.listener(event)
