"""What a message leads to. Code takes what must not depend on a model; a reader gets the rest."""

from dataclasses import dataclass

from airline.desk import guests, listening
from airline.desk.commit import Committer
from airline.desk.disruptions.proposals import bring_up_for_guest, keep_current
from airline.desk.thinking import Thinker
from airline.desk.waiting import answer_waiting
from airline.dialogue import cases, flow, queue
from airline.dialogue.state import ANYTHING_ELSE, HANDOVER
from airline.dialogue.turn import Turn
from airline.language.answers import says_yes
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
        turn, conversation = self.turn, self.turn.conversation
        reading = hear(turn, turn.text)
        was_waiting = conversation.case
        if conversation.accepted and (self._finish_writes(reading) or conversation.case != was_waiting):
            return
        if conversation.case:
            if turn.open_offers and self._answers_staff_offer(reading):
                return
            if answer_waiting(turn, reading):
                return
            if not reading.has("about"):
                return flow.resume(turn)
        elif listening.wants_person(turn, reading):
            return cases.escalate(turn, "customer_request", topic=listening.topic_named(reading))
        elif (consent := listening.consent_in(turn, reading)) and self.answering == turn.open_offers[0].id:
            return (yield from self._commit(consent.rest))
        elif consent and not self.answering:
            return flow.resume(turn)  # they have not seen or heard the offer
        elif self._answers_plainly(reading):
            return
        if not guests.listen(turn, reading, self.guard):
            return guests.refuse(turn)
        if turn.surname:
            bring_up_for_guest(turn, self.committer.store.database)
        if turn.surname and turn.asked == "surname" and not reading.has("about"):
            flow.resume(turn)
        else:
            yield from self._read(hear(turn, turn.text) if turn.surname else reading)

    def _finish_writes(self, reading: Reading) -> bool:
        """An earlier turn left an accepted offer unsettled. True if that is all that this turn can be about."""
        turn, conversation = self.turn, self.turn.conversation
        self.committer.carry_on()
        if conversation.settling:  # meanwhile questions are answered, and a person can be asked for
            return says_yes(reading)
        if says_yes(reading) and not conversation.case:  # a repeated "yes" only wants the receipt
            flow.work(turn)
        return says_yes(reading)

    def _answers_staff_offer(self, reading: Reading) -> bool:
        """Anything but a yes or a no is for the person, who can then put the offer again."""
        turn, offer = self.turn, self.turn.open_offers[0]
        if listening.declines_offer(turn, reading):
            queue.drop(turn)
        elif listening.consent_in(turn, reading) and self.answering == offer.id:
            self.committer.commit()
            if turn.open_offers:  # it was not carried out, and only staff can make it afresh
                turn.parts[-1:] = [turn.word("staff_offer_gone")]
        else:
            return False
        turn.conversation.requests = turn.conversation.requests if turn.conversation.accepted else []
        return True

    def _commit(self, rest: str) -> Steps[None]:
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

    def _answers_plainly(self, reading: Reading) -> bool:
        """A late yes, a plain no, a digit, a language, or nothing at all."""
        turn, offers = self.turn, self.turn.open_offers
        languages = list(turn.project.languages.values())
        is_late = self.answering and self.answering != (offers[0].id if offers else "")
        if is_late and (says_yes(reading) or reading.text == "1"):
            done = [r.text for r in turn.conversation.receipts if self.answering in (r.offer, r.item_of)]
            turn.say("already_done" if done else "offer_gone", receipt="\n".join(done))
            flow.resume(turn, ANYTHING_ELSE)
        elif listening.declines_offer(turn, reading):
            queue.drop(turn)
            flow.work(turn)
        elif listening.declines_person(turn, reading):
            if turn.question and turn.question.times > 2:
                queue.drop(turn)
            flow.work(turn)
        elif not reading.tokens or (turn.asked != "surname" and asks_for_language(turn.text, languages)):
            flow.repeat(turn)
        elif (digit := listening.bare_digit(reading)) and queue.choose(turn, digit):
            flow.work(turn)
        else:
            return False
        return True

    def _read(self, reading: Reading) -> Steps[None]:
        turn = self.turn
        if (
            codes := [c for c in reading.values("code") if turn.records.trip(c)]
        ) and not turn.conversation.requests:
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
