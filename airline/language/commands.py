"""What a customer can ask of the desk itself. It is read by code, so that no model can stand in the way."""

from collections.abc import Sequence

from airline.language.reading import Reading
from airline.language.tags import Tag, TagGroup
from airline.language.tokens import Token

_COURTESY: TagGroup = ("pause", "courtesy", "thanks", "greeting")
_REQUEST: TagGroup = ("self", "filler", "want", "neutral", "proceed")


def wants_person(reading: Reading) -> bool:
    if not reading.has("person"):
        return False
    if reading.only("person", "reach", "urgent", "no", "agree") and not reading.has("recalls"):
        return any(_is_staff(reading.tokens, n) for n in range(len(reading.tokens)))
    return any(map(_asks_for_staff, reading.split("pause")))


def _asks_for_staff(clause: Reading) -> bool:
    staff = [token for n, token in enumerate(clause.tokens) if _is_staff(clause.tokens, n)]
    if clause.has("want") and clause.only("person", "urgent"):
        return bool(staff)
    if clause.has("recalls") and not clause.has("want"):
        return False
    words = [token for token in clause.tokens if _says_something(token)]
    for n, token in enumerate(words):
        nearby = Reading(clause.text, tuple(words[max(n - 2, 0) : n + 3]))
        if token in staff and nearby.mentions("reach") and not nearby.mentions("negation"):
            return True
    return False


def _says_something(token: Token) -> bool:
    return token.has("person", "reach", "negation") or not token.has("filler", "glue", "want")


def _is_staff(tokens: Sequence[Token], position: int) -> bool:
    """Not "my manager", nor "an agent yesterday"."""
    if not tokens[position].has("person") or tokens[position].negated:
        return False
    is_theirs = position > 0 and tokens[position - 1].has("own")
    day = tokens[position + 1].tags.get("day") if position + 1 < len(tokens) else None
    return not is_theirs and not (day and day.is_past)


def closes_case(reading: Reading) -> bool:
    return _is_wholly(reading, "close_case", bare_beside=("bye",))


def leaves_queue(reading: Reading) -> bool:
    """Back to the assistant, said in so many words."""
    return _is_wholly(reading, "resume", bare_beside=("want", "reach", "filler", "instead"))


def _is_wholly(reading: Reading, command: Tag, *, bare_beside: TagGroup) -> bool:
    """Anything more is for the person to read. A `bare` phrase turns with a word: "I need the problem solved"."""
    if not reading.has(command) or reading.is_question or any(token.negated for token in reading.tokens):
        return False
    for clause in reading.split("pause"):
        rest = [token for token in clause.tokens if not token.has(command, *_COURTESY)]
        if not clause.has(command):
            allowed: TagGroup = ("agree", "nod", "bye", "abandon")
        elif all(token.has("bare") for token in clause.find(command)):
            allowed = bare_beside
        else:
            allowed = (*_REQUEST, "agree", "bye", "instead")
        if any(token.has("about", "form", "negation", "delay") or not token.has(*allowed) for token in rest):
            return False
    return True
