"""Does the customer ask for a person? It is read by code, so that no model can stand in the way."""

from itertools import dropwhile, takewhile

from airline.language.reading import Reading
from airline.language.tokens import Token


def wants_person(reading: Reading) -> bool:
    if not reading.has("person"):
        return False
    if reading.only("person", "reach", "urgent", "no", "agree") and not reading.has("recalls"):
        return bool(_staff_in(reading))
    return any(map(_asks_for_staff, reading.split("pause")))


def _asks_for_staff(clause: Reading) -> bool:
    staff = _staff_in(clause)
    if clause.has("want", "courtesy") and clause.only("person", "urgent"):
        return bool(staff)
    if clause.has("recalls") and not clause.has("want", "summons"):
        return False
    return any(_is_to_be_reached(clause, token) or _is_summoned(clause, token) for token in staff)


def _staff_in(clause: Reading) -> list[Token]:
    return [token for token in clause.find("person") if _is_staff(clause, token)]


def _is_staff(clause: Reading, token: Token) -> bool:
    """Not "my manager", "an agent yesterday", nor the traveller of "add a person"."""
    before, after = _either_side(clause, token)
    day = after[0].tags.get("day") if after else None
    if (before and before[0].has("own")) or (day and day.is_past):
        return False
    if token.tags.get("anyone") != "noun" or clause.has("reach"):
        return True
    is_counted = any(word.has("number") and not word.has("article") for word in before[:1])
    is_booked_for = clause.has("thing") and any(word.has("for_whom") for word in before[:2])
    return not (is_counted or is_booked_for or any(word.has("adding", "remove") for word in before[:2]))


def _is_to_be_reached(clause: Reading, staff: Token) -> bool:
    """ "Talk to an agent", "have someone call me"."""
    words = [token for token in clause.tokens if _says_something(token)]
    n = words.index(staff)
    # In 人と話したい the verb is part of the phrase, so a "not" before it is about something else.
    start = n if staff.has("reach") else max(n - 2, 0)
    nearby = Reading(clause.text, tuple(words[start : n + 3]))
    is_told = clause.has("recalls") and not clause.has("want")
    return nearby.mentions("reach") and not (nearby.mentions("negation") or is_told)


def _says_something(token: Token) -> bool:
    return token.has("person", "reach", "negation") or not token.has("filler", "glue", "want")


def _is_summoned(clause: Reading, staff: Token) -> bool:
    """Wanted for a task: "I want a person to cancel it", "can an agent do it?"."""
    if staff.tags.get("anyone") == "pronoun":  # the desk may be the "someone" of "can someone help?"
        return False
    before, after = _either_side(clause, staff)
    if after and _role(after[0]) == "doer":
        return any(_role(word) == "after" for word in after) and not clause.has("thanks", "negation")
    leading = list(dropwhile(_only_links, before))
    if not leading:  # "agent to cancel my flight, please"
        return len(after) > 1 and after[0].tags.get("role") == "to" and after[1].has("about", "form")
    verb, *earlier = leading
    # In "I don't want a bot I want a human", the "not" has an object of its own.
    if any(word.has("negation") for word in takewhile(lambda word: not word.has("article"), leading)):
        return False
    if _role(verb) == "order":  # "have an agent do it", but not "I have an agent"
        return not earlier or any(word.has("courtesy", "polite", "want") for word in earlier)
    if _role(verb) == "question":  # not "can a person bring two bags?"
        return not staff.has("anyone") or clause.has("own", "code")
    is_only_asked = clause.is_question and not clause.has("polite")  # "do I need an agent for that?"
    return (verb.has("want") or _role(verb) == "wish") and not is_only_asked


def _only_links(token: Token) -> bool:
    return token.has("article") or _role(token) == "link"


def _role(token: Token) -> str | None:
    return token.tags.get("summons")


def _either_side(clause: Reading, token: Token) -> tuple[tuple[Token, ...], tuple[Token, ...]]:
    """The words before it and those after it, each with the nearest first."""
    position = clause.tokens.index(token)
    return clause.tokens[:position][::-1], clause.tokens[position + 1 :]
