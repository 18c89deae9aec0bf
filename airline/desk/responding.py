"""What a message leads to. Code takes what must not depend on a model; a reader gets the rest."""

from dataclasses import dataclass

from airline.desk import guests, listening, waiting
from airline.desk.commit import Committer
from airline.desk.disruptions.proposals import bring_up_for_guest, keep_current
from airline.desk.thinking import Thinker
from airline.dialogue import cases, flow, queue
from airline.dialogue.state import ANYTHING_ELSE, HANDOVER
from airline.dialogue.turn import Turn
from airline.language.answers import says_yes
from airline.language.commands import closes_case
from airline.language.consent import Consent
from airline.language.language import asks_for_language
from airline.language.reading import Reading
from airline.swarm import Steps


@dataclass
class Responder:
    turn: Turn
    thinker: Thinker
    committer: Committer
    guard: guests.Guard
    answering: str  # the offer that the message was written to, or ""

    def respond(self) -> Steps[None]:
        """The first branch that fits the message answers it. Only the last needs a reader."""
        turn = self.turn
        reading = hear(turn, turn.text)
        if turn.conversation.accepted:
            is_answered = self._finish_writes(reading)
            if is_answered:
                return

        consent = listening.consent_in(turn, reading)
        if turn.conversation.case:
            yield from self._answer_during_case(reading, consent)
        elif listening.wants_person(turn, reading):
            cases.escalate(turn, "customer_request", topic=listening.topic_named(reading))
        elif consent and self._answers_open_offer:
            yield from self._commit(consent.rest)
        elif consent and not self.answering:
            flow.resume(turn)  # they have not seen or heard the offer, so it is put again
        elif self._is_late_yes(reading):
            self._answer_late_yes()
        elif listening.declines_offer(turn, reading):
            queue.drop(turn)
            flow.work(turn)
        elif listening.declines_person(turn, reading):
            self._go_on_without_person()
        elif not reading.tokens or self._only_asks_for_language():
            flow.repeat(turn)
        elif (digit := listening.bare_digit(reading)) and queue.has_option(turn, digit):
            queue.choose(turn, digit)
            flow.work(turn)
        else:
            yield from self._identify_and_read(reading)

    @property
    def _answers_open_offer(self) -> bool:
        offers = self.turn.open_offers
        return bool(offers) and self.answering == offers[0].id

    def _finish_writes(self, reading: Reading) -> bool:
        """Go on with an accepted offer that an earlier turn left unsettled. True if that answers the message."""
        conversation = self.turn.conversation
        case_before = conversation.case
        self.committer.carry_on()
        if says_yes(reading):  # a repeated "yes" only wants the receipt
            if not (conversation.settling or conversation.case):
                flow.work(self.turn)
            return True
        # Any other message is still answered, unless the writes have just gone to a person.
        return conversation.case != case_before

    def _answer_during_case(self, reading: Reading, consent: Consent | None) -> Steps[None]:
        """A person has the conversation, or is awaited. Any open offer is theirs."""
        turn = self.turn
        if listening.declines_offer(turn, reading):
            queue.drop(turn)
            self._clear_staff_requests()
        elif consent and self._answers_open_offer:
            self.committer.commit()
            if turn.open_offers:  # it was not carried out, and only staff can make it afresh
                turn.parts[-1:] = [turn.word("staff_offer_gone")]
            self._clear_staff_requests()
        elif closes_case(reading):
            waiting.close_case(turn)
        elif waiting.wants_agents_back(turn, reading):
            waiting.return_to_agents(turn)
            if reading.has("about"):
                yield from self._identify_and_read(reading)
            else:
                flow.resume(turn)
        else:
            waiting.acknowledge(turn, reading)

    def _clear_staff_requests(self) -> None:
        """Unless their writes are still under way."""
        if not self.turn.conversation.accepted:
            self.turn.conversation.requests = []

    def _commit(self, rest: str) -> Steps[None]:
        """`rest` is any separate request that followed the yes."""
        turn = self.turn
        self.committer.commit()
        if turn.conversation.settling or turn.conversation.case:
            return
        keep_current(turn, self.committer.store.database)  # the write may have ended a disruption
        if rest:
            turn.may_offer, turn.asked = True, None
            yield from self._read(hear(turn, rest))
        else:
            flow.work(turn)

    def _is_late_yes(self, reading: Reading) -> bool:
        """A yes to an offer that is no longer open."""
        if not self.answering or self._answers_open_offer:
            return False
        return says_yes(reading) or reading.text == "1"

    def _answer_late_yes(self) -> None:
        turn = self.turn
        receipts = [r.text for r in turn.conversation.receipts if self.answering in (r.offer, r.item_of)]
        turn.say("already_done" if receipts else "offer_gone", receipt="\n".join(receipts))
        flow.resume(turn, ANYTHING_ELSE)

    def _go_on_without_person(self) -> None:
        """If the person was offered because a question went unanswered, its request is given up."""
        turn = self.turn
        if turn.question and turn.question.times > flow.MOST_ASKINGS:
            queue.drop(turn)
        flow.work(turn)

    def _only_asks_for_language(self) -> bool:
        turn = self.turn
        if turn.asked == "surname":  # which may be English or French
            return False
        return asks_for_language(turn.text, list(turn.project.languages.values())) is not None

    def _identify_and_read(self, reading: Reading) -> Steps[None]:
        """A guest's code and surname are taken first, so that the reader can see their booking."""
        turn = self.turn
        may_go_on = guests.listen(turn, reading, self.guard)
        if not may_go_on:
            guests.refuse(turn)
        elif not turn.surname:
            yield from self._read(reading)
        else:  # this message has opened a booking
            bring_up_for_guest(turn, self.committer.store.database)
            if turn.asked == "surname" and not reading.has("about"):
                flow.resume(turn)  # it held nothing but the surname
            else:
                yield from self._read(hear(turn, turn.text))  # afresh, now that the booking is known

    def _read(self, reading: Reading) -> Steps[None]:
        turn = self.turn
        codes = [code for code in reading.values("code") if turn.records.trip(code)]
        if codes and not turn.conversation.requests:
            turn.conversation.focus = codes[0]  # a code given ahead of the request is not asked for again
        yield from self.thinker.read(turn, reading)
        if turn.is_read:
            flow.respond(turn)
        elif turn.open_offers:
            turn.say("trouble")
            flow.work(turn)
        else:
            turn.say("trouble")
            turn.ask(HANDOVER)


def hear(turn: Turn, text: str) -> Reading:
    """Cut the text into tokens, and note on the turn what the customer has said in their own words."""
    reading = listening.read_for(turn, text)
    turn.own = listening.own_words(turn, reading)
    return reading


def refuse_too_long(turn: Turn, limit: int) -> None:
    turn.say("too_long", limit=limit)
    if not (turn.conversation.case or turn.conversation.settling):
        flow.repeat(turn)


def apologise(turn: Turn) -> None:
    """After a failure. It needs no reservation system, so that a person can be reached when that is down."""
    if case := turn.conversation.case:
        turn.say("added_to_case", case=case.id)
    elif listening.wants_person(turn, hear(turn, turn.text)):
        cases.escalate(turn, "system_failure")
    else:
        turn.say("result_unknown" if turn.conversation.settling else "trouble")
        turn.ask(HANDOVER)
