"""The cabin that a customer wants."""

from airline.language.tokens import Token
from airline.reader.arguments import Arguments
from airline.reader.passage import Clause, Passage
from airline.reader.telling import is_told


def read_cabin(given: Arguments, booked: set[str]) -> None:
    passage = given.passage
    tokens = [
        token for token in passage.find("cabin") if token.role != "from" and _is_a_cabin(passage, token)
    ]
    targets = [token for token in tokens if token.role == "to"]
    named = {token.tags["cabin"] for token in targets or tokens}
    may_be_booked_one = given.asked == "cabin" or given.earlier.get("cabin")  # "no, economy after all"
    if named - booked or not may_be_booked_one:
        named -= booked
    # "A better class".
    is_vague = passage.wished("cabin_word") and not passage.mentions("cabin", "day", "time")
    steps = {
        token.tags["cabin_step"] for token in passage.wished("cabin_step") if _is_asked_for(passage, token)
    }
    if len(named) == 1:
        given.fields["cabin"] = named.pop()
    elif len(steps) == 1 and not named:
        given.fields["cabin"] = "up" if steps.pop() > 0 else "down"
    elif named or is_vague or passage.wished("cabin_step"):
        given.doubt("cabin")


def _is_asked_for(passage: Passage, verb: Token) -> bool:
    """Not "the resort gave me a free upgrade"."""
    clause = passage.clause_of(verb)
    return passage.is_placed(verb) and (clause.marks_follow or clause.opens_with(verb))


def _is_a_cabin(passage: Passage, token: Token) -> bool:
    """Not "a business lunch", nor a story about business class."""
    clause = passage.clause_of(token)
    if is_told(passage, token) or describes_a_person(clause, token):
        return False
    following = next(iter(clause.after(token)), None)
    is_one_english_word = " " not in token.text and token.text.isascii()
    if is_one_english_word and following in clause.unknown:
        return False
    if token.role == "to":
        return True
    # "My business flights" names the cabin that they are in now.
    is_theirs = any(t.has("cabin_step", "own") for t in clause.before(token)[-2:])
    is_booked = is_theirs and following is not None and following.has("thing")
    return not (is_booked or clause.is_story)


def describes_a_person(clause: Clause, cabin: Token) -> bool:
    """As in "my business partner"."""
    return any(token.has("relative") for token in clause.after(cabin)[:1])
