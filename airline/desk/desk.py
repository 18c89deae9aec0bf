"""One turn, start to finish. Read `_respond` first."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass

from loguru import logger

from airline.desk.commit import Committer, accepts, digit
from airline.desk.reply import Reply, reply_of
from airline.desk.store import Stale, Store, TurnRecord
from airline.desk.thinking import Thinker
from airline.dialogue import cases, flow, identity
from airline.dialogue.resolver import position, says_no, says_yes
from airline.dialogue.state import Conversation
from airline.dialogue.turn import Event, Turn
from airline.domain.airline import Airline
from airline.domain.errors import DeskError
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


@dataclass(kw_only=True)
class Desk:
    project: Project
    airline: Airline
    reservations: Reservations
    store: Store
    thinker: Thinker
    hosted: Model | None
    clock: Callable[[], dt.datetime]

    @property
    def mode(self) -> str:
        return "embedded" if not self.hosted else "auto" if self.thinker.embedded else "hosted"

    def send(
        self, conversation: str, text: str, *, customer: str | None = None, listener: Listener | None = None
    ) -> Reply:
        """Answer a customer's message. An unknown `conversation` starts one, for `customer` or for a guest."""
        return drive(self._turn(conversation, text, customer, listener), self.hosted or ScriptedModel())

    async def asend(
        self, conversation: str, text: str, *, customer: str | None = None, listener: Listener | None = None
    ) -> Reply:
        return await adrive(
            self._turn(conversation, text, customer, listener), self.hosted or ScriptedModel(), offload=True
        )

    def _turn(
        self, conversation_id: str, text: str, customer: str | None, listener: Listener | None
    ) -> Steps[Reply]:
        too_long = len(text) > MAX_MESSAGE
        text = "" if too_long else clean(text)
        conversation = self._load(conversation_id, customer)
        # If another turn gets in first, this message still answers the offer that it was written to.
        answering = conversation.offer.id if conversation.offer else ""
        for _ in range(MAX_ATTEMPTS):
            turn = self.begin(conversation, text, listener)
            committer = Committer(turn, self.store)
            try:
                try:
                    yield from self._respond(turn, committer, answering, too_long)
                except Stale:
                    raise
                except Exception as error:
                    logger.opt(exception=error).error("A turn of conversation {} failed", conversation_id)
                    turn = self._apology(self._load(conversation_id, customer), text, error)
                return self._save(turn, committer)
            except Stale:
                conversation = self._load(conversation_id, customer)
        raise DeskError("The conversation is busy with other messages; send this one again")

    def _respond(self, turn: Turn, committer: Committer, answering: str, too_long: bool) -> Steps[None]:
        conversation, offer, reading = turn.conversation, turn.open_offer, turn.reading
        wants_person = cases.wants_person(reading) or (turn.asked == flow.HANDOVER and _takes_person(turn))
        if conversation.settling and not (committer.resume() and not says_yes(reading)):
            # Nothing else happens while a result is unknown, and a repeated "yes" only wants the receipt.
            if wants_person and not conversation.case:
                cases.escalate(turn, "customer_request")
            elif not (conversation.settling or conversation.case):
                flow.work(turn)
        elif too_long:
            turn.say("too_long", limit=MAX_MESSAGE)
            if not conversation.case:
                flow.resume(turn)
        elif conversation.case:
            if cases.while_waiting(turn):
                return
            if reading.has("about"):
                yield from self.thinker.think(turn)
            else:
                flow.resume(turn)
        elif wants_person:
            cases.escalate(turn, "customer_request")
        elif offer and accepts(turn, offer) and offer.id == answering:
            committer.commit(offer)
        elif answering and answering != (offer and offer.id) and says_yes(reading):
            receipt = next((receipt for receipt in conversation.receipts if receipt.offer == answering), None)
            turn.say("already_done" if receipt else "offer_gone", receipt=receipt and receipt.text)
            flow.resume(turn, flow.ANYTHING_ELSE)
        elif offer and (
            digit(turn, offer) == 2 or (reading.only("no", "abandon") and not reading.is_question)
        ):
            flow.drop(turn)
        elif (
            turn.asked == flow.HANDOVER
            and (says_no(reading) or position(reading) == 2)
            and not reading.has("bye")
            and not turn.active
        ):
            flow.ask(turn, flow.ANYTHING_ELSE)
        elif not reading.tokens or (
            turn.asked == flow.HANDOVER and reading.only("no") and not reading.has("bye")
        ):
            flow.resume(turn)
        elif identity.listen(turn):
            flow.notice_booking(turn)
            yield from self.thinker.think(turn)
        else:
            identity.refuse(turn)

    def _load(self, conversation_id: str, customer: str | None) -> Conversation:
        for name, value in (("conversation", conversation_id), ("customer", customer)):
            if value is not None and not (0 < len(value) <= MAX_ID and value.isprintable()):
                raise DeskError(f"A {name} id is 1 to {MAX_ID} printable characters")
        conversation = self.store.load(conversation_id)
        if conversation is None:
            if customer and self.reservations.customer(customer) is None:
                raise DeskError(f"Unknown customer {customer}")
            return Conversation(id=conversation_id, customer=customer, agent=self.project.graph.start)
        if customer and customer != conversation.customer:
            raise DeskError("A conversation's customer cannot change; start a new conversation")
        return conversation

    def begin(self, conversation: Conversation, text: str, listener: Listener | None = None) -> Turn:
        languages = self.project.languages
        language = detect(text, list(languages.values()), languages.get(conversation.language or ""))
        turn = Turn(
            self.project,
            self.airline,
            self.reservations,
            conversation,
            language,
            text,
            self.clock(),
            listener,
        )
        # An offer or a question stays open only if this turn puts it again.
        turn.open_offer, conversation.offer = conversation.offer, None
        turn.asked, conversation.asking = conversation.asking, None
        # The project may have been edited since the last turn.
        conversation.requests = [
            request for request in conversation.requests if request.routine in self.project.routines
        ]
        if conversation.status == "resolved" or conversation.agent not in self.project.graph.agents:
            conversation.agent = self.project.graph.start
        conversation.status = "escalated" if conversation.case else "open"
        conversation.language = language.code
        return turn

    def _apology(self, conversation: Conversation, text: str, error: Exception) -> Turn:
        """A reply that needs no reservation system, so that a person can be reached when that is down."""
        turn = self.begin(conversation, text, None)
        turn.__dict__.update(holder=None, trips=[])
        turn.record("failure", error=type(error).__name__)
        if conversation.case:
            turn.say("added_to_case", case=conversation.case.id)
        elif cases.wants_person(turn.reading) or (turn.asked == flow.HANDOVER and _takes_person(turn)):
            cases.escalate(turn, "system_failure")
        else:
            turn.say("result_unknown" if conversation.settling else "trouble")
            flow.ask(turn, flow.HANDOVER)
        return turn

    def _save(self, turn: Turn, committer: Committer) -> Reply:
        conversation, reply = turn.conversation, reply_of(turn)
        conversation.turns += 1
        conversation.misunderstandings = 0 if turn.understood else conversation.misunderstandings + 1
        conversation.history = [*conversation.history, (turn.text, reply.reply)][-HISTORY_KEPT:]
        record = TurnRecord(at=turn.now, text=turn.text, reply=reply, events=turn.events)
        self.store.save(conversation, record, turn.changed_case, committer.settled)
        return reply


def _takes_person(turn: Turn) -> bool:
    reading = turn.reading
    return (says_yes(reading) and not reading.has("about", "day", "code", "form")) or (
        position(reading) == 1 and not turn.active
    )
