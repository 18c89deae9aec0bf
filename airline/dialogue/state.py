"""What the desk remembers between turns."""

import datetime as dt
import json
import secrets
from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from airline.domain.cards import FlightCard, OfferCard, SeatMap
from airline.domain.quotes import Quote
from airline.domain.records import Booking
from airline.domain.terms import Terms
from airline.domain.writes import Confirmation, Write
from airline.rules.grants import Grant

FORMAT = 2  # of a stored conversation
OFFER_LIFETIME = dt.timedelta(minutes=15)
MAX_FAILURES = 3  # of a guest's code and surname
# The desk's own questions, which no request is waiting on.
ANYTHING_ELSE, HANDOVER, INTENT = "anything_else", "handover", "intent"
CORRECTION = "correction"  # in doubt when an offer was corrected, and it is not plain how


class State(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Option(State):
    label: str = ""
    fields: dict[str, Any] = Field(default_factory=dict)  # what choosing it sets
    routine: str | None = None  # or where it leads
    card: FlightCard | None = Field(default=None, exclude=True)  # drawn afresh whenever it is asked


class OpenQuestion(State):
    field: str
    options: list[Option] = Field(default_factory=list)  # a single one is a proposal, taken by "yes"
    yes_no: bool = False  # the two options are yes and no, and are not listed
    leg: str | None = None  # the direction that it is about
    text: str = ""
    times: int = 1  # in a row
    seat_map: SeatMap | None = Field(default=None, exclude=True)


def new_request_id() -> int:
    return secrets.randbits(48)


class CustomerRequest(State):
    """One thing that the customer wants, from its first mention until it is done, refused or dropped."""

    id: int = Field(default_factory=new_request_id)
    routine: str
    tool: str | None = None  # the last that was called
    fields: dict[str, Any] = Field(default_factory=dict)  # in the shape of the routine's `schema`
    unclear: dict[str, list[str]] = Field(default_factory=dict)  # to be asked, with any candidates
    quote_only: bool = False
    answers: dict[str, str] = Field(default_factory=dict)  # to the questions of a project's own steps
    batch: int = 0  # requests that were made together are offered together
    opening: str = ""  # the message that made it, for a person who takes over
    question: OpenQuestion | None = None
    told: list[str] = Field(default_factory=list)  # the notes that have been said, and are not said again
    older: str | None = None  # as 0.1.0 stored it, until its conversation's next turn
    grant: Grant | None = None  # if a member of staff made it
    proposed: dict[str, Any] | None = None  # its first fields, if the desk made it after a disruption
    released: "Offer | None" = None  # the one deal that staff have let the desk offer for it

    @property
    def booking(self) -> str | None:
        return self.fields.get("booking")


class Mail(State):
    to: str
    subject: str
    body: str


class Offer(State):
    """One write. Several may be put to the customer as one itemised offer, which goes by the first one's id."""

    id: str = Field(default_factory=lambda: f"offer_{secrets.token_hex(12)}")
    conversation: str
    request: int = 0
    tool: str
    topic: str
    action: str
    booking: str
    customer: str
    rule: str
    row: str | None = None  # of the airline's file, that decided
    granted_by: str | None = None  # the member of staff who made it
    counted_on: dt.date | None = None  # the day whose limits on payouts it counts towards
    terms: Terms
    write: Write
    before: Booking | None = None  # only in its intent: the booking that it replaces, for a replay
    receipt: str
    card: OfferCard | None = None
    mail: Mail | None = None  # the receipt, for the holder
    made_at: dt.datetime
    expires: dt.datetime | None = None  # if its quote does
    chosen_by: int | None = None  # the digit that chose the option behind it
    needs_plain_yes: bool = False  # its reply also said something else, which "ok" may be about

    @property
    def amount(self) -> Decimal:
        return self.terms.amount

    def is_live(self, now: dt.datetime) -> bool:
        return now - self.made_at <= OFFER_LIFETIME and (self.expires is None or now < self.expires)


# Left out when two writes are compared: the customer is not told these, and 0.1.0 did not store them.
BOOKKEEPING: Any = {
    "booking": {
        "booked_at": True,
        "first_departure": True,
        "segments": {"__all__": {"journey", "bought_in"}},
    },
    "issued": {"__all__": {"currency"}},
}


def same_deal(ours: list[Offer], theirs: list[Offer]) -> bool:
    def deal(offer: Offer) -> object:
        write = offer.write
        if isinstance(write, Confirmation):  # a fresh quote on the same terms is the same deal
            return write.code, write.quote.form, write.quote.payment, offer.terms
        return (
            write.model_dump(exclude=BOOKKEEPING),
            offer.rule,
            offer.terms.facts.get("schedule"),
        )

    return list(map(deal, ours)) == list(map(deal, theirs))


def total_of(offers: list[Offer]) -> tuple[Decimal, str]:
    """Only writes in one currency are offered together; one that moves no money has none to speak of."""
    priced = next((offer for offer in offers if offer.amount), offers[0])
    return sum((offer.amount for offer in offers[1:]), offers[0].amount), priced.terms.currency


class HeldQuote(State):
    asked: int  # a checksum of the request
    quote: Quote
    until: dt.datetime


class Receipt(State):
    offer: str
    item_of: str = ""  # the id that the whole offer went by
    text: str
    summary: str


Fate = Literal["open", "served", "refused", "handed_over", "abandoned"]


class Wanted(State):
    """A request, and what came of it."""

    id: int
    routine: str | None = None  # none if they only asked for a person
    topic: str
    booking: str | None = None
    words: str = ""  # the customer's
    tool: str | None = None
    arguments: dict[str, Any] = Field(default_factory=dict)
    outcome: Fate
    rule: str | None = None
    row: str | None = None
    told: str = ""  # the refusal, if it met one
    at: dt.datetime


class Note(State):
    """For staff alone: what one of them wrote on a case, or did with it."""

    at: dt.datetime
    by: str
    kind: str = "note"
    text: str = ""


class PreparedItem(State):
    """An item of an offer that the desk may not make by itself."""

    request: CustomerRequest
    action: str
    booking: str
    amount: Decimal
    currency: str
    text: str  # as the customer would read it


class Case(State):
    """A conversation handed to a person."""

    id: str = Field(default_factory=lambda: f"C{secrets.token_hex(5).upper()}")
    conversation: str
    customer: str | None
    topic: str
    reason: str
    summary: str
    opened_at: dt.datetime
    first_turn: int  # later turns are added to the case
    status: Literal["waiting", "claimed", "closed"] = "waiting"
    claimed_by: str | None = None
    urgent: bool = False
    held: CustomerRequest | None = None  # waiting for approval
    holder: str | None = None  # the sign-in that claimed it
    name: str | None = None  # the customer's
    departs: dt.datetime | None = None  # their next flight, when they last asked for a person
    departs_zone: str | None = None  # of the airport that it leaves, where known
    answered_at: dt.datetime | None = None
    closed_at: dt.datetime | None = None
    notes: list[Note] = Field(default_factory=list)
    prepared: list[PreparedItem] = Field(default_factory=list)  # the desk's own offer, waiting for release


class Guest(State):
    """What a customer who is not signed in has claimed, and the one booking that it opened."""

    code: str | None = None
    surname: str | None = None
    failures: int = 0
    booking: str | None = None
    holder: str | None = None

    @property
    def is_locked_out(self) -> bool:
        return self.failures >= MAX_FAILURES


class Conversation(State):
    format: int = FORMAT
    id: str
    customer: str | None = None
    guest: Guest = Field(default_factory=Guest)
    announced: bool = False  # opened by a notice, on one booking, whose holder may write in it signed in
    version: int = 0
    turns: int = 0
    language: str | None = None
    agent: str
    status: Literal["open", "escalated", "resolved"] = "open"
    topic: str = "none"  # of its first request
    needed_person: bool = False
    case: Case | None = None  # that the conversation is waiting on
    tickets: dict[str, str] = Field(default_factory=dict)  # by reason, the cases that it went on beside
    requests: list[CustomerRequest] = Field(default_factory=list)  # unfinished, in the order of serving
    recent: CustomerRequest | None = None  # just ended without a write
    focus: str | None = None  # the booking that "it" means
    asking: str | None = None
    offers: list[Offer] = Field(default_factory=list)  # the items of the open offer
    accepted: list[Offer] = Field(default_factory=list)  # the items of an accepted one, until all are settled
    settling: Offer | None = None  # the one of those whose result is not recorded yet
    quotes: dict[str, HeldQuote] = Field(default_factory=dict)  # by booking, the newest
    conflicts: int = 0  # writes in a row that found the facts changed
    declined: list[str] = Field(default_factory=list)  # payment methods
    receipts: list[Receipt] = Field(default_factory=list)
    wanted: list[Wanted] = Field(default_factory=list)  # the latest requests, finished or not
    name: str | None = None  # its owner's
    terms: list[str] = Field(default_factory=list)  # that are in the search index already
    sympathised: bool = False
    misunderstandings: int = 0
    history: list[tuple[str, str]] = Field(default_factory=list)  # the last messages and their replies

    @property
    def owner(self) -> str | None:
        """For a guest, the holder of the booking that they opened."""
        return self.customer or self.guest.holder

    @property
    def active(self) -> CustomerRequest | None:
        """The request that the customer was asked about, or else the next to be served."""
        asked = [request for request in self.requests if request.question]
        return next(iter(asked or self.requests), None)


def load_conversation(record: str) -> Conversation:
    """0.1.0 wrote no format. Its requests are finished off at the next turn, by `desk/older.py`."""
    if record.startswith('{"format":'):
        return Conversation.model_validate_json(record)
    old = json.loads(record)
    requests = [
        CustomerRequest(
            id=request["seed"],
            routine=request["routine"],
            fields={"booking": request["booking"]} if request["booking"] else {},
            batch=-2 - place,  # each in a batch of its own, in this order; -1 is the batch of questions
            opening=next(
                (said["text"][:200] for said in request["said"] if said["text"] and said["own"]), ""
            ),
            told=request["told"],
            older=json.dumps(request),
        )
        for place, request in enumerate(old["requests"])
    ]
    offer, settling = old["offer"], old["settling"]
    for stored in (offer, settling):
        if stored and requests:  # 0.1.0 only ever made an offer for the first request
            stored["request"] = requests[0].id
    if offer:  # what else its reply said is not known
        offer["needs_plain_yes"] = True
    changes = {
        "requests": requests,
        "recent": None,
        "offers": [offer] if offer else [],
        "accepted": [settling] if settling else [],
    }
    return Conversation.model_validate(old | changes)
