"""Find the questions in a message. A second classifier has a class for each kind of fact."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from airline.language.tags import TagGroup
from airline.models.classifier import Classifier
from airline.project import Routine
from airline.reader.calls import Wish
from airline.reader.passage import Clause, Passage
from airline.reader.scoring import Scorer
from airline.reader.thresholds import FACTS_COVER, SURE, UNBACKED, WORTH_A_LINE
from airline.routines.facts import Fact

NO_QUESTION = "none"  # the class of requests and answers that only look like questions
MOST_QUESTIONS, MOST_FACTS = 4, 3
_NEWS: TagGroup = ("fare", "day", "ordinal", "time", "cabin", "cabin_step", "seat", "number", "quality")


@dataclass(frozen=True)
class Question:
    """A sentence that asks something, and what each classifier makes of it."""

    passage: Passage
    routine: Routine
    confidence: float  # in the routine
    kinds: dict[str, float]  # of fact, likeliest first

    @property
    def kind(self) -> str:
        return next(iter(self.kinds))

    @property
    def probability(self) -> float:
        return self.kinds[self.kind]

    @property
    def names_a_fact(self) -> bool:
        return self.kind not in (NO_QUESTION, "policy")

    @property
    def facts(self) -> list[str]:
        """A fact too many costs a line; one too few leaves the question unanswered."""
        is_of_terms = self.kind in ("fee", "cancel", "change") and self.passage.has("about", "hypothetical")
        is_another_total = is_of_terms or self.kind in ("bags", "balances", "duration")
        if self.passage.has("total") and not is_another_total:
            return ["paid"]
        total, covered = 1 - self.kinds.get(NO_QUESTION, 0), 0.0
        chosen: list[str] = []
        for kind, probability in self.kinds.items():
            has_room = covered < FACTS_COVER * total and len(chosen) < MOST_FACTS
            is_worth_a_line = has_room and probability > WORTH_A_LINE * total
            if kind != NO_QUESTION and (is_worth_a_line or not chosen):
                chosen.append("flights" if kind == "delay" else kind)
                covered += probability
        return [fact for fact in dict.fromkeys(chosen) if fact in get_args(Fact)]


def find_questions(
    scorer: Scorer, facts: Callable[[], Classifier | None], wishes: list[Wish]
) -> list[Question]:
    """The classifier of `facts` is loaded only once something is asked."""
    sentences = _sentences(scorer, wishes)[:MOST_QUESTIONS]
    if not sentences or not (classifier := facts()):
        return []
    questions = [_weigh(scorer, classifier, wishes, sentence) for sentence in sentences]
    return [question for question in questions if not _is_request(scorer, wishes, question)]


def _sentences(scorer: Scorer, wishes: list[Wish]) -> list[Passage]:
    """Those that ask. With none, "tell me my fare" asks all the same, but "no, only Luis is staying" does not."""
    whole, active = scorer.passage, scorer.turn.active
    best, probability = scorer.best, scorer.confidence
    if active and whole.has("wrong", "instead") and not whole.has("question"):
        return []
    asking: list[list[Clause]] = []
    for clause in filter(_asks, whole.clauses):
        if asking and _goes_on(clause, asking[-1][-1]):
            asking[-1].append(clause)
        else:
            asking.append([clause])
    if asking:
        return list(map(whole.part, asking))
    may_correct = probability < UNBACKED or whole.mentions("no", "negation", "instead", "wrong", "partial")
    if wishes or (active and may_correct):
        return []
    return [whole] if best.topic in ("status", "faq") else []


def _asks(clause: Clause) -> bool:
    """So does "I only want to know the price"."""
    return clause.asks or (clause.has("want") and clause.has("enquires") and clause.is_about("faq"))


def _goes_on(clause: Clause, before: Clause) -> bool:
    """Not in "is there wifi and can I bring a powerbank?", which is two questions."""
    asks_anew = clause.is_joined and clause.is_question and len(clause.tokens) > 3
    return clause.sentence == before.sentence and not asks_anew


def _weigh(scorer: Scorer, classifier: Classifier, wishes: list[Wish], passage: Passage) -> Question:
    """ "What do I tell her?" means little without the rest of the message, unless that asks for something else."""
    kinds = classifier.scores(passage.words, scorer.tokens_of(passage.clauses))
    guess = scorer.best_of(scorer.score(passage.clauses))
    others = scorer.passage.without(passage)
    if wishes or others.is_question or not others.clauses:
        return Question(passage, *guess, kinds)
    context = classifier.scores(passage.text, scorer.tokens_of(scorer.passage.clauses))
    means = {kind: (probability + context[kind]) / 2 for kind, probability in kinds.items()}
    guess = max(guess, (scorer.best, scorer.confidence), key=lambda pair: pair[1])
    return Question(passage, *guess, dict(sorted(means.items(), key=lambda pair: -pair[1])))


def _is_request(scorer: Scorer, wishes: list[Wish], question: Question) -> bool:
    """ "Can you add a bag?" asks for a bag, and "what would Friday cost?" for a quote."""
    turn, passage, routine = scorer.turn, question.passage, question.routine
    if _asks_for_a_new_trip(scorer):
        return True
    writes = [w.routine for w in wishes if w.routine.file.needs_cue and passage.matches(w.routine.file.cues)]
    may_write = writes or routine.file.needs_cue
    if may_write and passage.has("price", "hypothetical"):
        if any(write.topic == "cancel" for write in writes) and question.kind != "bags":
            return not turn.open_offers
        if passage.wished(*_NEWS) and (question.kind != "paid" or passage.has("cabin", "about")):
            return True
    if may_write and not passage.has("price") and (passage.has("adding", "seat") or _asks_a_favour(passage)):
        is_new_fare = passage.has("fare") and passage.has("cabin_step")
        return is_new_fare or routine.topic not in ("status", "faq")
    is_correction = question.kind == NO_QUESTION or scorer.passage.has("wrong", "instead", "no")
    return bool(turn.active and is_correction and passage.wished(*_NEWS, "method", "brand"))


def _asks_for_a_new_trip(scorer: Scorer) -> bool:
    """ "Do you fly from Boston to Denver, and what does it cost?"."""
    best, probability = scorer.best, scorer.confidence
    names_route = len(scorer.passage.find("place")) > 1
    return best.topic == "book" and probability >= SURE and names_route and not scorer.turn.active


def _asks_a_favour(passage: Passage) -> bool:
    """ "Can I check a bag?", but not "how many can I check?"."""
    if not passage.has("polite"):
        return False
    return passage.clauses[0].marks_follow or passage.find("polite", "asks")[0].has("polite")
