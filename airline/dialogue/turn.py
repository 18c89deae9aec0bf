"""One turn: what it may see, what the reader made of the message, and the reply as it grows."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Self

from airline.dialogue.fields import OwnWords
from airline.dialogue.records import Records
from airline.dialogue.state import Case, Conversation, Mail, Offer, OpenQuestion, Option, Wanted
from airline.domain.airline import Airline
from airline.domain.records import Customer, Trip
from airline.domain.writes import Write
from airline.project import Project, Routine
from airline.reservations import Reservations
from airline.reservations.supposed import supposing
from airline.rules.controls import Standing

Event = dict[str, Any]


@dataclass(eq=False)
class Turn:
    project: Project
    airline: Airline
    records: Records
    conversation: Conversation
    language: str
    text: str  # kept for the transcript and for staff; no routine reads it
    now: dt.datetime
    listener: Callable[[Event], None] | None = None
    own: OwnWords = field(default_factory=OwnWords)
    # From a question to the name of its article. Given no question, it searches by the message.
    find_article: Callable[[str | None], str | None] = lambda question: None
    find_case: Callable[[], Case | None] = lambda: None  # the conversation's open one, as stored
    standing: Callable[[], Standing] = Standing  # read once, and only by a turn that offers or commits
    can_mail: bool = False
    may_copy: Callable[[Mail], bool] = lambda mail: True
    spoken: bool = False

    # What the last reply left open. The conversation's own copies start each turn empty.
    asked: str | None = None
    on_case: str | None = None  # the case that the conversation was waiting on
    open_offers: list[Offer] = field(default_factory=list)

    # What the reader's calls asked for, beside the requests that they put in the queue.
    is_read: bool = False
    called: list[int] = field(default_factory=list)  # the requests that they made or altered
    replies: list[str] = field(default_factory=list)  # listed ones, such as sympathy
    handover: str | None = None  # the model's note for a person
    closing: bool = False
    chosen_by: int | None = None
    may_bounce: bool = False  # a value that the records refute goes back to a hosted model, once
    bounced: bool = False
    surname: str | None = None  # that has just opened a booking

    # The reply, and what is saved with it.
    parts: list[str] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    changed_case: Case | None = None
    changed_wanted: dict[int, Wanted] = field(default_factory=dict)
    mails: list[Mail] = field(default_factory=list)
    topic: str | None = None
    # False once the turn has committed, or a "yes" that was sent twice would accept the next offer unread.
    may_offer: bool = True
    understood: bool = True
    ended: bool = False

    @property
    def reservations(self) -> Reservations:
        return self.records.reservations

    @property
    def holder(self) -> Customer | None:
        """For the rules only: replies and models get `customer`."""
        return self.records.holder

    @property
    def customer(self) -> Customer | None:
        return self.holder if self.conversation.customer else None

    @property
    def trips(self) -> list[Trip]:
        return self.records.trips

    @property
    def most_options(self) -> int:
        return 3 if self.spoken else 9

    @property
    def active(self) -> Routine | None:
        request = self.conversation.active
        return self.project.routines[request.routine] if request else None

    @property
    def question(self) -> OpenQuestion | None:
        request = self.conversation.active
        return request.question if request else None

    def reload(self) -> None:
        self.records = Records(self.reservations, self.conversation)

    def supposing(self, write: Write) -> Self:
        return replace(self, records=Records(supposing(self.reservations, write), self.conversation))

    def word(self, reply: str, routine: str | None = None, /, **values: Any) -> str:
        shared = {"airline": self.airline, "customer": self.customer, "language": self.language}
        speech = self.project.speech.get(self.language) if self.spoken else None
        if speech and reply in speech.replies:
            return self.project.templates.render(speech.replies[reply], self.language, shared | values)
        return self.project.templates.reply(reply, self.language, routine, shared | values)

    def say(self, reply: str, routine: str | None = None, /, **values: Any) -> None:
        self.parts.append(self.word(reply, routine, **values))

    def ask(self, question: str) -> None:
        """One of the desk's own questions."""
        self.say(question)
        self.conversation.asking = question

    def mail(self, body: str, subject: str | None = None) -> Mail | None:
        """To the address on file, and never to one that a message names."""
        to = self.holder.email if self.holder and self.can_mail else ""
        return Mail(to=to, subject=subject or self.word("receipt_subject"), body=body) if to else None

    def copy_by_mail(self, body: str, subject: str | None = None) -> Mail | None:
        """An e-mail that follows no write. These are rationed, or a guest could fill the holder's inbox."""
        mail = self.mail(body, subject)
        return mail if mail and self.may_copy(mail) else None

    def about(self, topic: str) -> None:
        """A turn's topic is the first one that it serves."""
        self.topic = self.topic or topic

    def record(self, kind: str, **details: Any) -> None:
        event = {"kind": kind, **details}
        self.events.append(event)
        if self.listener:
            self.listener(event)

    def record_tool(self, name: str, outcome: str, rule: str | None = None, row: str | None = None) -> None:
        decided = {"rule": rule} | ({"row": row} if row else {})
        self.record("tool", name=name, outcome=outcome, **decided, agent=self.conversation.agent)
