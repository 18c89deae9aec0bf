"""What a routine decides. It only describes what is to be said and done; `flow` says and does it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from airline.dialogue.state import Mail, Offer, OpenQuestion


@dataclass(frozen=True)
class Ticket:
    """A case that the conversation goes on beside. The reply is worded once it has its number."""

    reason: str
    wording: Callable[[str], tuple[str, Mail | None]]


@dataclass(frozen=True)
class BagReports:
    """To be filed before the routine can decide. Filing moves no money, so it needs no offer."""

    bags: tuple[str, ...]
    prefix: str


@dataclass
class Outcome:
    kind: Literal["ask", "refuse", "offer", "done", "escalate", "redirect"]
    text: str = ""
    rule: str | None = None
    question: OpenQuestion | None = None
    offer: Offer | None = None
    notes: dict[str, str] = field(default_factory=dict)  # by name; each is said first, once per request
    booking: str | None = None  # that it settled on
    topic: str | None = None  # if not the routine's
    row: str | None = None  # of the airline's file, that decided
    offers_person: bool = False
    urgent: bool = False

    # A redirect leads to another routine. With a text, this request is answered first.
    routine: str | None = None
    fields: dict[str, Any] = field(default_factory=dict)

    explain: Callable[[str], str] | None = None  # words a fact of the offer
    about_offer: tuple[str, ...] = ()  # the facts of the open offer that the customer asked for
    mail: Mail | None = None
    ticket: Ticket | None = None
    reports: BagReports | None = None
    article: str | None = None  # that it quotes, for the audit trail
