"""One turn, start to finish: load the conversation, respond, save. `responding.py` is the middle."""

import datetime as dt
import secrets
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import TypedDict, Unpack

from loguru import logger

from airline.desk.commit import Committer, as_moved, is_overdue, write
from airline.desk.controls import standing
from airline.desk.disruptions.proposals import bring_up
from airline.desk.guesses import guarded, may_copy
from airline.desk.history import new_terms
from airline.desk.links import Links
from airline.desk.outbox import Notice, email, webhook
from airline.desk.reply import Reply, reply_of
from airline.desk.responding import Responder, apologise, refuse_too_long
from airline.desk.store import Settled, Stale, Store, Traces, TurnRecord
from airline.desk.thinking import Thinker
from airline.dialogue import wanted
from airline.dialogue.records import NoRecords, Records
from airline.dialogue.state import Conversation, Offer
from airline.dialogue.turn import Event, Turn
from airline.domain.airline import Airline
from airline.domain.errors import Conflict, DeskError, NotFound, located
from airline.language.language import detect
from airline.language.text import clean
from airline.project import Project
from airline.reservations import Reservations
from airline.swarm import Model, ScriptedModel, Steps, adrive, drive

MAX_MESSAGE = 4000
MAX_ID = 200
HISTORY_KEPT = 4
MAX_ATTEMPTS = 100
Listener = Callable[[Event], None]


class Details(TypedDict, total=False):
    """What a caller may say about a message."""

    customer: str | None  # who is signed in
    offer: str | None  # the offer that it answers, or "" for none: it accepts no other
    key: str | None  # a retry with the same key gets the first answer
    source: str | None  # where it comes from, for the limit on guesses
    must_exist: bool
    spoken: bool  # the reply will be heard
    listener: Listener | None  # hears each step as it is taken


@dataclass(kw_only=True)
class Desk:
    project: Project
    airline: Airline
    reservations: Reservations
    store: Store
    thinker: Thinker
    hosted: Model | None
    clock: Callable[[], dt.datetime]
    find_article: Callable[[Airline, str, str], str | None]
    links: Links | None = None

    @property
    def mode(self) -> str:
        if not self.hosted:
            return "embedded"
        return "auto" if self.thinker.embedded else "hosted"

    @cached_property
    def policy_version(self) -> str:
        return f"{self.project.version}-{zlib.crc32(self.airline.model_dump_json().encode()):08x}"

    def start(self, customer: str | None = None, agent: str | None = None) -> str:
        """Store a new conversation, and return its id."""
        conversation = self._load(f"conv_{secrets.token_hex(12)}", {"customer": customer})
        conversation.agent = agent or conversation.agent
        self.store.update(conversation)
        return conversation.id

    def send(self, conversation: str, text: str, **details: Unpack[Details]) -> Reply:
        """Answer a customer's message. An unknown `conversation` starts one, for `customer` or for a guest."""
        return drive(self.steps(conversation, text, details), self.hosted or ScriptedModel())

    async def asend(self, conversation: str, text: str, **details: Unpack[Details]) -> Reply:
        return await adrive(
            self.steps(conversation, text, details), self.hosted or ScriptedModel(), offload=True
        )

    def settle(self) -> int:
        """Finish the writes that a crash or a time-out left open, and return how many still are."""
        results = [(offer, write(self.reservations, offer)) for offer in self.store.unsettled()]
        for offer, result in results:
            if result.state == "pending" and is_overdue(offer, self.clock()):
                self._hand_over(offer, Committer.give_up)
            elif as_moved(offer, result.moved) is not offer:  # another sum moved than was offered
                self._hand_over(offer, Committer.carry_on)
        if settled := [(as_moved(offer, r.moved), r.state) for offer, r in results if r.state != "pending"]:
            self.store.settle(settled)
        return len(results) - len(settled)

    def _hand_over(self, offer: Offer, step: Callable[[Committer], None]) -> None:
        """The customer may never write again, so the case is opened for them."""
        conversation = self.store.load(offer.conversation)
        if conversation and conversation.settling and conversation.settling.id == offer.id:
            turn = self.begin(conversation, "")
            committer = Committer(turn, self.store)
            step(committer)
            with suppress(Stale):  # their own turn has just done the same
                self.save(turn, committer.settled)

    def steps(self, conversation_id: str, text: str, details: Details) -> Steps[Reply]:
        """The whole turn. If another turn of the conversation is saved first, this one starts again."""
        if len(text) <= MAX_MESSAGE:
            text = clean(text)  # which can make one character eighteen, so the length is checked after it too
        too_long = len(text) > MAX_MESSAGE
        if too_long:
            text = ""
        key, answering = details.get("key"), details.get("offer")
        for _ in range(MAX_ATTEMPTS):
            conversation = self._load(conversation_id, details)
            if key and (earlier := self.store.turn_with_key(conversation_id, key)):
                if earlier.text != text:
                    raise Conflict("That idempotency key was used for another message")
                return earlier.reply
            if answering is None:
                # If another turn gets in first, this message still answers the offer that it was written to.
                answering = conversation.offers[0].id if conversation.offers else ""
            turn = self.begin(conversation, text, details.get("listener"))
            turn.spoken = details.get("spoken", False)
            guard = partial(guarded, self.store.database, turn.now, details.get("source"))
            responder = Responder(turn, self.thinker, Committer(turn, self.store), guard, answering)
            try:
                turn = yield from self._respond(responder, too_long, details)
                return self.save(turn, responder.committer.settled, key=key)
            except Stale:
                continue
        raise Conflict("The conversation is busy with other messages; send this one again")

    def _respond(self, responder: Responder, too_long: bool, details: Details) -> Steps[Turn]:
        """The turn to save. After a failure it is a fresh one that only apologises, so nothing half done is kept."""
        turn = responder.turn
        try:
            if any(request.older for request in turn.conversation.requests):
                from airline.desk.older import upgrade_requests

                upgrade_requests(turn)
            bring_up(turn, self.store.database)
            if too_long:
                refuse_too_long(turn, MAX_MESSAGE)
            else:
                yield from responder.respond()
        except Stale:
            raise
        except Exception as error:
            logger.error("A turn of conversation {} failed: {}", turn.conversation.id, located(error))
            turn = self.begin(self._load(turn.conversation.id, details), turn.text)
            turn.records = NoRecords(self.reservations, turn.conversation)
            turn.record("failure", error=type(error).__name__)
            apologise(turn)
        return turn

    def _load(self, conversation_id: str, details: Details) -> Conversation:
        customer = details.get("customer")
        for name, value in (
            ("conversation id", conversation_id),
            ("customer id", customer),
            ("key", details.get("key")),
        ):
            if value is not None and not (0 < len(value) <= MAX_ID and value.isprintable()):
                raise DeskError(f"A {name} is 1 to {MAX_ID} printable characters")
        conversation = self.store.load(conversation_id)
        if conversation is None:
            if details.get("must_exist"):
                raise NotFound(f"Unknown conversation {conversation_id}")
            if customer and self.reservations.customer(customer) is None:
                raise NotFound(f"Unknown customer {customer}")
            return Conversation(id=conversation_id, customer=customer, agent=self.project.graph.start)
        if customer and customer != (conversation.owner if conversation.announced else conversation.customer):
            raise DeskError("A conversation's customer cannot change; start a new conversation")
        return conversation

    def begin(self, conversation: Conversation, text: str, listener: Listener | None = None) -> Turn:
        languages = self.project.languages
        language = detect(text, list(languages.values()), languages.get(conversation.language or ""))
        turn = Turn(
            self.project,
            self.airline,
            Records(self.reservations, conversation),
            conversation,
            language.code,
            text,
            self.clock(),
            listener,
            find_article=lambda question: self.find_article(self.airline, language.code, question or text),
            find_case=lambda: self.store.open_case(conversation.id),
            standing=cache(lambda: standing(self.store.database, self.clock(), conversation.owner)),
            can_mail="email" in self.store.outbox.channels,
            may_copy=lambda mail: may_copy(self.store.database, self.clock(), mail),
        )
        # An offer or a question stays open only if this turn puts it again.
        turn.open_offers, conversation.offers = conversation.offers, []
        turn.on_case = conversation.case.id if conversation.case else None
        turn.asked, conversation.asking = conversation.asking, None
        # The project may have been edited since the last turn, and what staff granted ends with their case.
        conversation.requests = [
            request
            for request in conversation.requests
            if request.routine in self.project.routines and (conversation.case or not request.grant)
        ]
        if conversation.status == "resolved" or conversation.agent not in self.project.graph.agents:
            conversation.agent = self.project.graph.start
        conversation.status = "escalated" if conversation.case else "open"
        conversation.language = language.code
        return turn

    def save(
        self, turn: Turn, settled: Settled = (), *, key: str | None = None, staff: str | None = None
    ) -> Reply:
        conversation, reply = turn.conversation, reply_of(turn)
        conversation.turns += 1
        if conversation.topic == "none":
            conversation.topic = reply.topic
        conversation.misunderstandings = 0 if turn.understood else conversation.misunderstandings + 1
        if not staff:
            conversation.history = [*conversation.history, (turn.text, reply.reply)][-HISTORY_KEPT:]
        record = TurnRecord(
            number=conversation.turns,
            at=turn.now,
            text=turn.text,
            reply=reply,
            staff=staff,
            key=key,
            policy=self.policy_version,
            events=turn.events,
        )
        wanted.conclude(turn, [offer for offer, state in settled if state == "applied"])
        traces = Traces(turn.changed_case, list(turn.changed_wanted.values()), new_terms(turn))
        self.store.save(conversation, record, traces, settled, _notices(turn))
        return reply


def _notices(turn: Turn) -> Iterator[Notice]:
    conversation, case = turn.conversation, turn.changed_case
    event = partial(webhook, at=turn.now, customer=conversation.owner, conversation=conversation.id)
    if acted := next((step for step in turn.events if step["kind"] == "staff"), None):
        yield event("case.reply", case=acted["case"], turn=conversation.turns)
    elif turn.on_case and turn.text:
        yield event("case.message", case=turn.on_case, turn=conversation.turns)
    elif case and case.first_turn < conversation.turns and turn.text:  # a further matter for an open case
        yield event("case.message", case=case.id, turn=conversation.turns)
    if case and case.first_turn == conversation.turns:
        yield event("case.opened", case=case.id, topic=case.topic, reason=case.reason)
    elif case and case.status == "closed":
        yield event("case.closed", case=case.id)
    if conversation.status == "resolved":
        yield event("conversation.resolved", topic=conversation.topic)
    yield from (email(mail, conversation.owner, turn.now) for mail in turn.mails)
