"""Tell what a customer asks for from what they only mention: "I had to cancel once", "my wife is in 14A"."""

from airline.language.tags import TagGroup
from airline.language.tokens import Token
from airline.project import Routine
from airline.reader.passage import Clause, Passage
from airline.reader.routine_names import PASSENGER_DETAILS

_ASKING: TagGroup = ("want", "polite", "requests", "adding")
_TELLING: TagGroup = ("narrates", "relative", "one_person", "bound_before")
# These may stand between "had" or "might" and the word that it governs.
_BETWEEN: TagGroup = ("filler", "glue", "article", "self", "number", "go", "of", "role", "own", "other_thing")


def is_told(passage: Passage, token: Token) -> bool:
    """Is this word part of something that is past, possible, or about someone else?"""
    if not passage.mentions(*_TELLING):
        return False
    clause = passage.clause_of(token)
    if clause.marks_follow:
        return any(word.has("narrates") for word in clause.after(token)[:4])
    return _is_governed(_lead_up(passage, clause, token), token) or _is_in_a_memory(clause, token)


def _is_governed(words: list[Token], token: Token) -> bool:
    """By "had" or "might", by "my brother is", or by "before I"."""
    for position in reversed(range(len(words))):
        word, earlier = words[position], words[position - 1] if position else None
        if word.has("narrates"):
            return True
        if earlier and word.has("copula") and earlier.has("relative", "one_person"):
            return not token.has("assistance")  # which is asked for by telling of the need
        if earlier and word.has("self", "we") and earlier.tags.get("bound_before") == "before":
            return True
        if position == 1 and word.has("relative") and words[0].has("own"):
            return token.has("cabin", "cabin_step")  # "my colleague upgraded"
        if word.has(*_ASKING) or not (word.has(*_BETWEEN, "cabin_step") or word.is_about("seat")):
            break
    return False


def _is_in_a_memory(clause: Clause, token: Token) -> bool:
    """ "12C was awful", "last time you put me in business"."""
    if clause.has("want", "polite", "adding") or token.has("command", "proceed"):
        return False
    following = next((word for word in clause.after(token) if not word.has("seat", "thing")), None)
    is_subject = following is not None and following.has("narrates") and following.has("asks")
    return is_subject or (clause.tokens[0].has("narrates") and not clause.has("command"))


def _lead_up(passage: Passage, clause: Clause, token: Token) -> list[Token]:
    """In "I had to return it and get a refund", "had" governs both verbs."""
    position, words = passage.clauses.index(clause), list(clause.before(token))
    stands_alone = clause.has("self", "me", "courtesy", "proceed", "command", "thing", "place", "code")
    if not clause.is_joined or position == 0 or stands_alone:
        return words
    previous = passage.clauses[position - 1]
    if previous.tokens[-1].has("pause") or previous.has("disrupted", "thing"):
        return words
    return previous.find("narrates") + words


def only_mentions(passage: Passage, clause: Clause, routine: Routine) -> bool:
    """Is each cue for this write told? A missing bag or a wrong name is reported by telling of it."""
    if not (passage.mentions(*_TELLING) and routine.file.needs_cue):
        return False
    if routine.topic == "baggage" or routine.name == PASSENGER_DETAILS:
        return False
    cues = [token for token in clause.tokens if Clause(clause.text, (token,)).matches(routine.file.cues)]
    return bool(cues) and all(is_told(passage, token) for token in cues)


def asks_outright(passage: Passage, clause: Clause) -> bool:
    """ "Add a bag", "I'd like 12C", "move it"."""
    verbs = clause.find(*_ASKING, "command", "proceed", "courtesy")
    verbs += [token for token in clause.find("about") if token.is_about("book")]
    return any(not is_told(passage, verb) for verb in verbs)


def hangs_on_a_condition(passage: Passage, verb: Token) -> bool:
    """ "If the storm hits I'll cancel", but not "if possible, cancel", nor "I wonder if I can cancel"."""
    sentence = passage.clause_of(verb).sentence
    for condition in passage.find("hypothetical"):
        clause = passage.clause_of(condition)
        is_unread = any(word.start > condition.start for word in clause.unknown)
        if is_unread and clause.sentence == sentence and not condition.has("hedge"):
            return True
    return False


def is_unplaced(clause: Clause, verb: Token) -> bool:
    """A word that is not known governs it, as in "I'd hate to cancel"; or it is a subject: "cancelling won't do"."""
    if clause.marks_follow:
        return False
    governor = next(
        (word for word in reversed(clause.before(verb)) if not word.has("role", "self", "we")), None
    )
    if governor is not None:
        return governor.has("avoid") or (verb.role == "to" and governor.is_unlisted)
    return not verb.has("command", "proceed") and any(
        word.has("negation", "unable") for word in clause.after(verb)[:2]
    )


def is_a_remark(clause: Clause) -> bool:
    """ "I usually sit at the window": it has a subject and a word that is not known, and asks for nothing."""
    has_subject = (
        clause.tokens[0].has("own", "determiner", "self", "speaker", "we") and not clause.marks_follow
    )
    asks = clause.asks or clause.has("want", "adding", "go", "courtesy", "assistance", "seat")
    return (
        has_subject and not asks and any(word.is_unlisted and word.text.islower() for word in clause.tokens)
    )
