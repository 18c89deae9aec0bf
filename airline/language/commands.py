"""What a customer can ask of the desk itself. It is read by code, so that no model can stand in the way."""

from airline.language.reading import Reading
from airline.language.tags import Tag, TagGroup

_COURTESY: TagGroup = ("pause", "courtesy", "thanks", "greeting")
_REQUEST: TagGroup = ("self", "filler", "want", "neutral", "proceed")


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
