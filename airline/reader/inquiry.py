"""Answer the questions in a message, with facts from the records and the offer, or with an article."""

from typing import get_args

from airline.reader import thresholds
from airline.reader.bookings import trips_asked_about
from airline.reader.calls import Wish
from airline.reader.passage import Clause, Passage
from airline.reader.plan import Call
from airline.reader.questions import NO_QUESTION, Question
from airline.reader.routine_names import FACTS, HELP
from airline.reader.scoring import Scorer
from airline.reader.thresholds import BACKED, LIKELY, PLAUSIBLE, SURE
from airline.routines.facts import OfBooking, OfOffer


class Inquiry:
    """`calls` answer the questions, and `clauses` are those that they take up."""

    def __init__(self, scorer: Scorer, questions: list[Question], wishes: list[Wish]) -> None:
        self.turn, self._whole, self._wishes = scorer.turn, scorer.passage, wishes
        self.calls: list[Call] = []
        self.clauses: list[Clause] = []
        self.is_sure = False
        for question in questions:
            if calls := self._answer(question):
                self.calls += [call for call in calls if call not in self.calls]
                self.clauses += question.passage.clauses
                is_clear = question.probability >= SURE or [call.routine.name for call in calls] == [HELP]
                self.is_sure = len(self._whole.clauses) == 1 and question.confidence >= SURE and is_clear

    def covers(self, wish: Wish) -> bool:
        return all(clause in self.clauses for clause in wish.cued or wish.passage.clauses)

    def _answer(self, question: Question) -> list[Call]:
        turn, topic = self.turn, question.routine.topic
        if topic == "baggage" and question.passage.has("hypothetical"):  # "what if you lose my bag?"
            return self._articles(question.passage)
        if topic not in ("status", "faq") and not self._is_fact_all_the_same(question):
            return []
        if turn.open_offers and question.kind in get_args(OfOffer) and question.probability >= LIKELY:
            return self._facts(question)
        may_be_policy = topic == "faq" or question.kinds.get("policy", 0) >= thresholds.MAYBE_POLICY
        if may_be_policy and (articles := self._articles(question.passage)):
            return self._with_facts(question, articles)
        if topic == "status" and self._is_for_the_timetable(question):
            return []
        if question.names_a_fact and (topic != "faq" or question.probability >= LIKELY):
            return self._facts(question)
        if self._wishes and not turn.open_offers:
            return []
        if topic == "faq" or question.kind == "policy":
            return [Call(turn.project.routines[HELP], {"question": question.passage.words})]
        return self._facts(question)

    def _with_facts(self, question: Question, articles: list[Call]) -> list[Call]:
        """An article tells the rule, and the records may tell the customer's own case."""
        is_status = question.routine.topic == "status"
        if not self.turn.trips:
            return articles
        if is_status and question.kind in (NO_QUESTION, "policy", "flights"):  # "when do I board?"
            return [Call(self.turn.project.routines[FACTS], {"facts": ["flights"]}), *articles]
        if not question.names_a_fact or question.probability < LIKELY:
            return articles
        return self._facts(question) + articles if is_status else articles + self._facts(question)

    def _is_for_the_timetable(self, question: Question) -> bool:
        """ "When is my flight?" has its own routine, which also tells of any disruption."""
        passage, facts = question.passage, set(question.facts)
        if self.turn.active or self._wishes or passage.has("price"):
            return False
        if facts <= {"flights"} or (facts == {"flights", "history"} and not passage.has("disrupted", "code")):
            return True
        is_disrupted = any(f.status in ("delayed", "cancelled") for t in self.turn.trips for f in t.flights)
        if is_disrupted and question.probability < thresholds.VAGUE_FACT:
            return True
        return not passage.is_question and question.probability < SURE

    def _is_fact_all_the_same(self, question: Question) -> bool:
        """It sounds like another routine's question, which that routine may well answer better."""
        routine, kind, passage, wishes = question.routine, question.kind, question.passage, self._wishes
        if self.turn.open_offers:
            return kind != NO_QUESTION or (question.confidence < LIKELY and not wishes)
        is_small_talk = routine.file.kind == "chat" and not passage.has("thing", "code", "self")
        if is_small_talk or routine.file.kind == "person" or passage.has("sum"):
            return False
        if passage.has("total") and not wishes:
            return routine.topic != "account"
        if _has_its_own_answer(question):
            return False
        if kind == NO_QUESTION:
            return question.confidence < PLAUSIBLE and passage.has("thing", "code") and not wishes
        if kind in ("cancel", "change", "fee"):
            is_only_asked = passage.has("price", "hypothetical") or (kind == "cancel" and not wishes)
            return (routine.file.needs_cue or question.confidence < LIKELY) and is_only_asked
        if routine.file.needs_cue:
            is_write = wishes or question.confidence >= thresholds.FIRM_WRITE
            return question.probability >= LIKELY or not is_write
        if routine.topic == "account" and kind in ("balances", "tier"):
            return False
        is_of_booking = kind in (*get_args(OfBooking), "delay", "history")
        head_start = thresholds.BOOKING_HEAD_START if is_of_booking else 0
        return question.probability >= question.confidence - head_start

    def _facts(self, question: Question) -> list[Call]:
        if not question.facts:
            return []
        facts = question.facts if self.turn.open_offers else _facts_without_offer(question)
        about = question.passage if question.passage.has("other", "every") else self._whole
        arguments = {"facts": facts}
        if codes := trips_asked_about(self.turn, about):
            arguments["bookings"] = codes
        return [Call(self.turn.project.routines[FACTS], arguments)]

    def _articles(self, passage: Passage) -> list[Call]:
        """ "How heavy can it be?" leans on the rest of the message, or on the request before it."""
        turn, queries = self.turn, [passage.words]
        if not self._whole.without(passage).has("question"):
            queries.append(passage.text)
        if active := turn.conversation.active:
            queries.append(f"{active.opening} {passage.words}")
        name = next(filter(None, map(turn.find_article, dict.fromkeys(queries))), None)
        if not name or HELP not in turn.project.served:
            return []
        return [Call(turn.project.routines[HELP], {"article": name})]


def _has_its_own_answer(question: Question) -> bool:
    """ "Where is my bag?", "am I owed anything?", or a question for a job that the airline wrote."""
    routine = question.routine
    is_airlines_own = routine.file.job and not routine.file.job.startswith("airline.")
    if is_airlines_own and question.confidence >= BACKED:
        return True
    return routine.topic == "baggage" or (routine.topic == "compensation" and question.confidence >= SURE)


def _facts_without_offer(question: Question) -> list[str]:
    """With no offer open, a second guess at an offer's facts would be beside the point."""
    first, *guesses = question.facts
    if first == "timing" and not question.passage.has("form", "money", "method", "claim"):
        return ["flights"]
    facts = [first, *(fact for fact in guesses if fact not in get_args(OfOffer))]
    if question.probability < thresholds.CLEAR_FACT and "flights" not in facts:
        facts.append("flights")
    return facts
