"""Does the customer withdraw the open request? The plainer the words, the earlier the reader acts on them.

- `is_plain_no`: the message says nothing else, so no classifier is asked.
- `ends_by_withdrawing`: it makes no other request, and its last words outweigh any details before them.
- `objects`: it sounds like a refusal, and no correction could be read from it.
- `moves_on`: it makes another request in place of the open one.
"""

from airline.dialogue.state import INTENT
from airline.dialogue.turn import Turn
from airline.language.answers import says_no
from airline.language.reading import DETAILS, Reading
from airline.project import Routine
from airline.reader.passage import Clause, Passage
from airline.reader.plan import Call


def is_plain_no(turn: Turn, reading: Reading) -> bool:
    """ "No, leave it"; but not "not Friday", "my bag isn't here", nor a no that answers our question."""
    if not says_no(reading) or _answers_our_question(turn, reading):
        return False
    if turn.active:
        return not reading.denied(*DETAILS)
    return opens_with_no(reading) or reading.has("abandon") or not reading.has("about", "bag", *DETAILS)


def ends_by_withdrawing(turn: Turn, whole: Passage) -> bool:
    """ "The meeting is on again, so keep it"."""
    return turn.asked != "reason" and len(whole.clauses) > 1 and whole.clauses[-1].only("abandon")


def objects(turn: Turn, whole: Passage, routine: Routine) -> bool:
    """ "That's wrong", "don't cancel", "not Friday"."""
    if whole.has("abandon") or opens_with_no(whole) or any(map(_keeps_the_booking, whole.clauses)):
        return True
    if whole.has("agree", "delay") or whole.is_question:
        return False
    denies_action = any(verb.is_about(routine.topic) for verb in whole.denied("about"))
    means_something_else = whole.denied("thing") and whole.has("other_thing")  # "not the flight, the hotel"
    if denies_action or means_something_else or whole.has("instead", "wrong"):
        return True
    awaits_yes = turn.open_offers or turn.asked == INTENT
    return bool(awaits_yes and (whole.has("no") or whole.denied(*DETAILS)))


def moves_on(turn: Turn, whole: Passage, calls: list[Call]) -> bool:
    """ "Forget that, add a bag", "no, upgrade it instead"."""
    if not calls or any(call.routine is turn.active for call in calls):
        return False
    denials = [verb for verb in whole.denied("about") if turn.active and verb.is_about(turn.active.topic)]
    if whole.has("abandon") or any(
        not whole.clause_of(verb).mentions("place", "code", "leg") for verb in denials
    ):
        return True
    turns_down = bool(turn.open_offers) and whole.has("no", "instead") and not whole.has("also", "agree")
    return turns_down and any(not call.routine.file.answers_only for call in calls)


def opens_with_no(reading: Reading) -> bool:
    first = next(reading.split("pause"), reading)
    return first.has("no") and first.only("no", "delay")


def gives_reason(turn: Turn, reading: Reading) -> bool:
    """Asked why, "I changed my mind" and "I don't feel like going" give up the trip, and not the request."""
    if turn.asked != "reason":
        return False
    holds_back = reading.has("abandon", "delay") or opens_with_no(reading)
    return reading.has("reason") or (len(reading.tokens) > 3 and not holds_back)


def _answers_our_question(turn: Turn, reading: Reading) -> bool:
    question = turn.question
    takes_no = question is not None and question.yes_no and turn.asked == question.field
    return (takes_no and not reading.has("abandon")) or gives_reason(turn, reading)


def _keeps_the_booking(clause: Clause) -> bool:
    """ "Leave my booking as it is", but not "leave the return as it is"."""
    return clause.mentions("kept") and clause.mentions("thing") and not clause.mentions("bag", *DETAILS)
