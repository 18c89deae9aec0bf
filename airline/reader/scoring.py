"""What the classifier of routines makes of a message, and of its clauses."""

from collections.abc import Iterable, Sequence
from itertools import islice

from airline.dialogue.turn import Turn
from airline.language.reading import DETAILS, Reading
from airline.language.tokens import Token
from airline.models.classifier import Classifier
from airline.project import Routine
from airline.reader.passage import Clause, Passage
from airline.reader.routine_names import EXTRAS
from airline.reader.thresholds import CUED_ODDS

Scores = dict[Routine, float]  # highest first


class Scorer:
    """`passage` is the whole message. `scores` are its scores, and `best` its likeliest routine, by `confidence`."""

    def __init__(self, turn: Turn, classifier: Classifier, reading: Reading, passage: Passage) -> None:
        self.turn, self.reading, self.passage = turn, reading, passage
        self._classifier = classifier
        self._scored: dict[tuple[Clause, ...], Scores] = {}
        self._possible = self._possible_routines()
        # "Don't cancel it" is full of the words that ask to.
        kept = [clause for clause in passage.clauses if not _denies_an_action(clause)]
        says_enough = any(clause.has("about", *DETAILS) for clause in kept)
        self.scores = self.score(kept if says_enough else passage.clauses)
        self.best, self.confidence = self.best_of(self.scores)

    def score(self, clauses: Iterable[Clause]) -> Scores:
        clauses = tuple(clauses)
        if clauses not in self._scored:
            by_name = self._classifier.scores(_text_of(clauses, self.passage), self.tokens_of(clauses))
            found = {self._possible[name]: p for name, p in by_name.items() if name in self._possible}
            total = sum(found.values())
            self._scored[clauses] = {routine: p / total for routine, p in found.items()}
        return self._scored[clauses]

    def tokens_of(self, clauses: Sequence[Clause]) -> Sequence[Token]:
        """As they were first read, which is how a classifier's examples are read too."""
        if len(clauses) == len(self.passage.clauses):
            return self.reading.tokens
        spans = [(clause.tokens[0].start, clause.tokens[-1].end) for clause in clauses]
        return [token for start, end in spans for token in self.reading.tokens if start <= token.start < end]

    def _possible_routines(self) -> dict[str, Routine]:
        turn, ruled_out = self.turn, []
        if not turn.active:
            ruled_out.append("answer")
        if self.passage.denied("person", "reach"):
            ruled_out.append("person")
        routines = {name: r for name, r in turn.project.routines.items() if r.file.kind not in ruled_out}
        if not turn.airline.extras:
            routines.pop(EXTRAS, None)
        return routines

    def best_of(self, scores: Scores) -> tuple[Routine, float]:
        """Routines that share a topic count together, and a cue chooses among them."""
        likeliest = next(iter(scores))
        # With more than half, its family cannot lose.
        rivals = [likeliest] if scores[likeliest] > 0.5 else islice(scores, 3)
        families = (_family_of(routine, scores) for routine in rivals)
        family = max(families, key=lambda members: sum(map(scores.__getitem__, members)))
        least = scores[family[0]] / CUED_ODDS
        cued = [one for one in family if scores[one] > least and self.passage.matches(one.file.cues)]
        return (cued or family)[0], sum(scores[member] for member in family)

    @property
    def chance_of_a_write(self) -> float:
        return sum(probability for routine, probability in self.scores.items() if routine.file.needs_cue)


def _family_of(routine: Routine, scores: Scores) -> list[Routine]:
    topic = routine.topic
    on_topic = [other for other in scores if other.file.topic == topic]
    return [other for other in on_topic if other is routine or are_siblings(routine, other)]


def are_siblings(first: Routine, second: Routine) -> bool:
    if first.topic != second.topic or first.topic in ("none", "change"):
        return False
    return first.file.kind == "request" and second.file.kind == "request"


def _denies_an_action(clause: Clause) -> bool:
    return any(verb.is_about("cancel", "change") for verb in clause.denied("about"))


def _text_of(clauses: Sequence[Clause], whole: Passage) -> str:
    """Spelling out a code says nothing of what is wanted."""
    text = whole.text if len(clauses) == len(whole.clauses) else " ".join(clause.words for clause in clauses)
    for token in whole.find("code"):
        text = text.replace(token.text, token.tags["code"])
    return text
