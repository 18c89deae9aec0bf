"""From a message to a plan. Read `Planner.plan` first."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from airline.dialogue.turn import Turn
from airline.language.reading import DETAILS, Reading
from airline.models.classifier import Classifier
from airline.project import Routine
from airline.reader import brief
from airline.reader.address import with_addresses
from airline.reader.calls import Wish
from airline.reader.complaints import with_complaint
from airline.reader.inquiry import Inquiry
from airline.reader.new_requests import by_drift, new_requests
from airline.reader.open_request import beside_open_request, correction
from airline.reader.passage import Passage, passage_of, word_by_word
from airline.reader.payments import contradicts_pick
from airline.reader.plan import Call, Plan, only
from airline.reader.products import with_products
from airline.reader.proposals import instead_of_proposal
from airline.reader.questions import find_questions
from airline.reader.routine_names import (
    EMERGENCY,
    EXTRAS,
    FACTS,
    LOST_BAGGAGE,
    LOST_PROPERTY,
    OTHER_THINGS,
    SALES,
    VAGUE,
)
from airline.reader.routing import find_wishes
from airline.reader.scoring import Scorer
from airline.reader.serving import calls_of, serve
from airline.reader.thresholds import GRIEVANCE_ODDS, HIDDEN_WRITE, UNBACKED


class Planner:
    def __init__(
        self,
        turn: Turn,
        reading: Reading,
        routines: Callable[[], Classifier],
        facts: Callable[[], Classifier | None],
    ) -> None:
        self.turn, self._routines, self._facts = turn, routines, facts
        language = turn.project.languages[turn.language]
        self._as_read = reading
        reading = with_addresses(word_by_word(reading, language))
        self.reading = with_products(reading, turn.airline, turn.language)
        self.passage = passage_of(self.reading, marks_follow=language.marks_follow)
        if surname := turn.surname or turn.conversation.guest.surname:
            self.passage = _without_surname(self.passage, surname)

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer(self.turn, self._routines(), self._as_read, self.passage)

    def plan(self) -> Plan:
        turn, passage = self.turn, self.passage
        plan = (
            instead_of_proposal(turn, self.reading)
            or brief.about_the_conversation(turn, self.reading)
            or self._answers_us()
            or with_complaint(self.scorer, self._requests())
        )
        if passage.has("bereaved"):
            return plan.reply_with("condolence")
        is_ill = passage.has_value("reason", "health") and not passage.has("hypothetical")
        if is_ill and any(call.routine.topic in ("cancel", "change") for call in plan.calls):
            return plan.reply_with("sympathy")
        return plan

    def _answers_us(self) -> Plan | None:
        """A message that goes on from our last reply needs no classifier."""
        turn, reading, whole = self.turn, self.reading, self.passage
        if turn.active and turn.question and (option := brief.option_picked(turn, reading)):
            if contradicts_pick(turn, reading, turn.question.options[option - 1]):
                return correction(turn, whole, [Wish(turn.active, whole)], sure=False)
            return self._choice(turn.active, option)
        if name := self._report_added_to():
            return serve(turn, whole, [Wish(turn.project.routines[name], whole)], sure=False)
        if self._is_no_flight_after_all():
            return Plan([Call(turn.project.routines[OTHER_THINGS], {})], plain=[("drop_request", {})])
        waiting, recent = turn.active, turn.conversation.recent
        if not waiting and recent and reading.has(*DETAILS):
            waiting = turn.project.routines.get(recent.routine)
        if not waiting or waiting.name not in turn.project.served or waiting.name == VAGUE:
            return None
        if turn.active and brief.is_text_answer(turn, reading, waiting):
            is_half_read = turn.asked in ("passengers", "leg") and reading.unknown
            return serve(turn, whole, [Wish(waiting, whole)], sure=not is_half_read)
        if brief.is_bare_answer(turn, reading, waiting):
            return correction(turn, whole, [Wish(waiting, whole)], sure=True)
        return None

    def _is_no_flight_after_all(self) -> bool:
        """ "I want to book something", and then "not a hotel, a car"."""
        request, reading = self.turn.conversation.active, self.reading
        if not request or request.routine != SALES or request.fields.get("journeys"):
            return False
        if not reading.has("other_thing") or OTHER_THINGS not in self.turn.project.served:
            return False
        return reading.only("other_thing", "negation", "no", "instead", "article")

    def _choice(self, active: Routine, option: int) -> Plan:
        """ "The second", or "the second, and use my gift card"."""
        turn, whole = self.turn, self.passage
        plan = only("choose", option=option, sure=not self.reading.unknown)
        paying = whole.part(whole.clauses_with("method", "brand", "card"))
        if paying.clauses and turn.asked not in ("payment", "refund_method"):
            plan.calls = [call for call in calls_of(turn, whole, [Wish(active, paying)]) if call.arguments]
        return plan

    def _report_added_to(self) -> str | None:
        """ "It's blue" after a report of lost property, or an address after one of a missing bag."""
        turn, reading, recent = self.turn, self.reading, self.turn.conversation.recent
        if turn.active:
            return None
        only_tells = not (reading.is_question or reading.has("want", "polite", "bye"))
        if recent and recent.routine == LOST_PROPERTY and only_tells:
            return LOST_PROPERTY
        is_after_bags = turn.conversation.agent == turn.project.agent_of.get(LOST_BAGGAGE)
        keeps_to_bags = {*reading.values("about")} <= {"baggage"}
        if is_after_bags and keeps_to_bags and reading.has("urgent", "address", "address_unit"):
            return LOST_BAGGAGE
        return None

    def _requests(self) -> Plan:
        turn, whole, scorer = self.turn, self.passage, self.scorer
        best, probability = scorer.best, scorer.confidence
        if best.name == EMERGENCY and probability >= UNBACKED:
            return serve(turn, whole, [Wish(best, whole)], sure=True)
        wishes = find_wishes(scorer)
        if any(wish.routine.name == EXTRAS and wish.passage.mentions("extra") for wish in wishes):
            if turn.active:
                return beside_open_request(scorer, self.reading, turn.active, wishes)
            return serve(turn, whole, wishes, sure=False)
        if self._is_only_grievance(best, wishes):
            return by_drift(scorer, self.reading)
        if self._wants_insurance_added(best):
            return Plan([Call(turn.project.routines[FACTS], {"facts": ["no_later_insurance"]})])
        return self._with_questions([wish for wish in wishes if wish.routine.topic not in ("faq", "status")])

    def _with_questions(self, wishes: list[Wish]) -> Plan:
        questions = (
            find_questions(self.scorer, self._facts, wishes) if FACTS in self.turn.project.served else []
        )
        inquiry = Inquiry(self.scorer, questions, wishes)
        if not inquiry.calls:
            return self._for_wishes(wishes)
        if wishes := [wish for wish in wishes if wish.is_plain and not inquiry.covers(wish)]:
            plan = self._for_wishes(wishes)
            return replace(plan, calls=plan.calls + inquiry.calls, sure=False)
        plan = Plan(inquiry.calls, sure_of_route=inquiry.is_sure, sure=inquiry.is_sure)
        # A request may yet hide in a question, so "what can I help with?" fits better than "anything else?".
        return plan.reply_with("listening") if self.scorer.chance_of_a_write >= HIDDEN_WRITE else plan

    def _for_wishes(self, wishes: list[Wish]) -> Plan:
        if self.turn.active:
            return beside_open_request(self.scorer, self.reading, self.turn.active, wishes)
        return new_requests(self.scorer, self.reading, wishes)

    def _is_only_grievance(self, best: Routine, wishes: list[Wish]) -> bool:
        """Its questions are then rhetorical, and its bags and seats no requests, unless a clause asks outright."""
        if best.topic != "complaint" or self.turn.active or self.passage.has("code"):
            return False
        scores = self.scorer.scores
        rival = max(probability for routine, probability in scores.items() if routine is not best)
        asks = any(wish.is_plain and (wish.passage.has("want", "polite") or _orders(wish)) for wish in wishes)
        return scores[best] > GRIEVANCE_ODDS * rival and not asks

    def _wants_insurance_added(self, best: Routine) -> bool:
        """ "Add insurance", said of anything but a new booking."""
        active, whole = self.turn.active, self.passage
        is_sale = (active and active.name == SALES) or (best.name == SALES and whole.has("place"))
        is_added = any(c.has("insurance") and c.has("adding") and not c.has("bag") for c in whole.clauses)
        return is_added and not is_sale and FACTS in self.turn.project.served


def _orders(wish: Wish) -> bool:
    """ "Please cancel it"."""
    return any(clause.has("about") and clause.has("proceed") and not clause.unknown for clause in wish.cued)


def _without_surname(passage: Passage, surname: str) -> Passage:
    """A clause such as "surname Baker" says who a guest is, and asks for no correction."""
    if len(passage.clauses) == 1:
        return passage
    for clause in passage.clauses:
        is_given = clause.has("surname_cue") and clause.words.strip(" ,.;").endswith(surname)
        if is_given and not clause.has("about", "wrong", "code"):
            text = passage.text.replace(clause.words, " " * len(clause.words))  # tokens keep their places
            return replace(passage.without(passage.part([clause])), text=text)
    return passage
