"""Find the requests in a message: which routine each is for, and its words."""

import re
from dataclasses import dataclass

from airline.dialogue.turn import Turn
from airline.language.reading import DETAILS, Reading
from airline.models.classifier import Classifier
from airline.project import Routine

BACKED = 0.45  # enough when a vocabulary word names the same topic
UNBACKED = 0.85
CUED = 0.02
MAX_PIECES = 8


@dataclass(frozen=True)
class Guess:
    routine: Routine
    probability: float
    reading: Reading

    @property
    def is_backed(self) -> bool:
        return self.routine.topic in self.reading.values("about")

    @property
    def is_request(self) -> bool:
        """Firm enough to interrupt a routine."""
        if self.routine.file.kind not in ("request", "person"):
            return False
        if self.is_backed or self.reading.has("person"):
            return self.probability >= BACKED
        return self.probability >= UNBACKED and not is_only_details(self.reading)


def is_only_details(reading: Reading) -> bool:
    """ "The 23rd", "to my Visa": an answer, whatever it resembles."""
    return reading.only(
        *DETAILS, "number", "agree", "proceed", "nod", "no", "negation", "every", "home", "money", "sum"
    )


def guess(turn: Turn, classifier: Classifier, reading: Reading, *, answers: bool = True) -> Guess:
    """Without `answers`, the best guess among the rest."""
    routines = turn.project.routines
    ruled_out = {"answer": not answers, "person": _refuses_person(reading)}
    scores = {
        name: p
        for name, p in classifier.scores(_gist(turn, reading)).items()
        if not ruled_out.get(routines[name].file.kind)
    }
    best, total, about = next(iter(scores)), sum(scores.values()), reading.values("about")
    # A routine that others supersede is the vaguer one. A word that names just one of those settles it.
    for vague in [best, *(name for name in routines[best].file.replaces if name in scores)]:
        rivals = [
            n for n in scores if vague in routines[n].file.replaces and n not in routines[vague].file.replaces
        ]
        named = [name for name in rivals if routines[name].topic in about]
        if len(named) == 1 and vague == best and not reading.has("either"):
            return Guess(routines[named[0]], (scores[best] + scores[named[0]]) / total, reading)
        if len(named) > 1 and reading.has("either"):
            return Guess(routines[vague], sum(scores[name] for name in (vague, *named)) / total, reading)
    return _by_topic({routines[name]: p / total for name, p in scores.items()}, reading)


def _gist(turn: Turn, reading: Reading) -> str:
    """Spelling a code and giving one's surname say nothing of what is wanted."""
    words = reading.words
    for token in reading.find("code"):
        words = words.replace(token.text, token.tags["code"])
    for token in reading.find("surname_cue") if turn.surname else ():
        words = re.sub(rf"{re.escape(token.text)}\W*{re.escape(turn.surname or '')}", "", words)
    return words


def are_siblings(first: Routine, second: Routine) -> bool:
    """Routines that share a topic, as new bookings and extra bags do."""
    related = first.name in second.file.replaces or second.name in first.file.replaces
    return first.topic == second.topic and first.file.kind == second.file.kind == "request" and not related


def _by_topic(scores: dict[Routine, float], reading: Reading) -> Guess:
    """Siblings count together. Among them a cue settles it, unless the classifier all but rules that one out."""
    families = (
        [other for other in scores if other is one or are_siblings(one, other)] for one in list(scores)[:3]
    )
    family = max(families, key=lambda members: sum(scores[member] for member in members))
    cued = [
        one for one in family if reading.matches(one.file.cues) and scores[one] > scores[family[0]] * CUED
    ]
    return Guess((cued or family)[0], sum(scores[member] for member in family), reading)


def _refuses_person(reading: Reading) -> bool:
    """ "I don't want to talk to an agent" is full of the words that ask for one."""
    clauses = [clause for clause in reading.split("pause") if any(t.has("person") for t in clause.tokens)]
    return bool(clauses) and all(
        any(t.negated and t.has("person", "reach") for t in c.tokens) for c in clauses
    )


def pieces(reading: Reading) -> list[Reading]:
    """Sentences, cut again at "and" and "also"; and at commas, where several topics are named."""
    several = len(set(reading.values("about"))) > 1 or reading.has("agree", "also")
    return list(reading.split("pause" if several else "stop", "joiner"))


def named_requests(turn: Turn, classifier: Classifier, reading: Reading) -> list[Guess]:
    """The pieces that name a topic and are classified as it, in order, one per routine."""
    found: dict[str, Guess] = {}
    adds = reading.has("also")  # then a firm request counts without a word that names its topic
    asking = [
        piece
        for piece in pieces(reading)
        if piece.has("about") or (adds and (piece.is_question or piece.has("want")))
    ]
    for piece in asking[:MAX_PIECES]:
        candidate = guess(turn, classifier, piece, answers=False)
        # "My flight is delayed" beside another request is background, unless it asks.
        background = candidate.routine.file.answers_only and not (piece.is_question or piece.has("want"))
        # With nothing open for it to answer, "can I go on Friday?" is a request.
        opens = (
            not turn.active and candidate.routine.file.kind == "request" and candidate.probability >= UNBACKED
        )
        counts = (candidate.is_request or opens) if adds else (candidate.is_request and candidate.is_backed)
        if counts and not background:
            found.setdefault(candidate.routine.name, candidate)
    return list(found.values())


def are_rivals(first: Guess, second: Guess) -> bool:
    """Cancelling and changing one booking is one request, said twice or weighed up."""
    if (
        second.routine.name not in first.routine.file.replaces
        and first.routine.name not in second.routine.file.replaces
    ):
        return False
    own, other = (
        {token.text for token in guess.reading.find("code", "place", "other")} for guess in (first, second)
    )
    return not other or own == other
