"""Short messages that the vocabulary explains in full, with no classifier: courtesies, picks and bare answers."""

from airline.dialogue.job import job_of
from airline.dialogue.state import INTENT
from airline.dialogue.turn import Turn
from airline.language.answers import position, says_no, says_yes
from airline.language.reading import DETAILS, Reading
from airline.language.tags import TagGroup
from airline.project import Routine
from airline.reader.plan import Call, Plan, only
from airline.reader.routine_names import STATUS

_ANSWERS: TagGroup = (
    "fare",
    "extra",
    "address",
    "address_unit",
    *DETAILS,
    "number",
    "agree",
    "proceed",
    "nod",
    "no",
    "negation",
    "instead",
    "every",
    "home",
    "money",
    "sum",
    "me",
    "total",
    "each",
)
_TAKE_ANY_TEXT = ("surname", "address", "name", "passengers", "born", "leg")


def about_the_conversation(turn: Turn, reading: Reading) -> Plan | None:
    if reading.only("repeat") or (
        reading.only("asks", "question") and len(reading.tokens) <= 1 + reading.has("question")
    ):
        return only("reply_with", kind="repeat")
    if turn.own.has_nothing_more and reading.only("bye", "close_case", "no", "nod", "agree"):
        return only("case_resolved")
    if _withdraws(turn, reading):
        return only("drop_request")
    if reading.only("greeting") and not reading.has("want", "thing"):
        return only("reply_with", kind="greeting")
    if (
        reading.only("thanks", "nod")
        and reading.has("thanks")
        and not reading.has("want", "thing", "question")
    ):
        return only("reply_with", kind="unclear" if turn.open_offers else "thanks")
    if turn.active or reading.has("about", "claim"):
        return None
    if _only_identifies(turn, reading):
        codes = [code for code in reading.values("code") if turn.records.trip(code)]
        is_shown = codes and STATUS in turn.project.served
        calls = [Call(turn.project.routines[STATUS], {"bookings": codes})] if is_shown else []
        return Plan(calls, sure_of_route=True, sure=True).reply_with("listening")
    return only("reply_with", kind="listening") if reading.only("agree", "proceed", "nod") else None


def _withdraws(turn: Turn, reading: Reading) -> bool:
    """ "No, leave it"; but not "not Friday", "my bag isn't here", nor a no that answers our question."""
    takes_no = turn.question and turn.question.yes_no and turn.asked == turn.question.field
    if not says_no(reading) or (takes_no and not reading.has("abandon")):
        return False
    if turn.asked == "reason" and _gives_reason(reading):
        return False
    if turn.active:
        return not any(token.negated and token.has(*DETAILS) for token in reading.tokens)
    return opens_with_no(reading) or reading.has("abandon") or not reading.has("about", "bag", *DETAILS)


def _gives_reason(reading: Reading) -> bool:
    """ "I changed my mind" and "I don't feel like going" give up the trip, and not the request."""
    return reading.has("reason") or (
        len(reading.tokens) > 3 and not (reading.has("abandon", "delay") or opens_with_no(reading))
    )


def opens_with_no(reading: Reading) -> bool:
    first = next(reading.split("pause"), reading)
    return first.only("no", "delay") and first.has("no")


def _only_identifies(turn: Turn, reading: Reading) -> bool:
    is_about_name = any(
        not token.has("surname_cue") for token in reading.find("name_cue", "born", "relative")
    )
    asks_more = (
        reading.is_question or reading.has("form", "day", "time", "cabin", "seat") or turn.conversation.recent
    )
    name_words = 2 if reading.has("surname_cue") else int(bool(turn.surname))
    return reading.has("code") and len(reading.unknown) <= name_words and not (is_about_name or asks_more)


def option_picked(turn: Turn, reading: Reading) -> int | None:
    """By its place in the list, or by a yes or a no to a question that takes one."""
    question, active = turn.question, turn.active
    if not (question and question.options and active) or set(reading.values("about")) - {active.topic}:
        return None
    count, place = len(question.options), position(reading)
    if count == 1 and question.field in ("date", "flight") and reading.only("quality", "position"):
        return 1
    if question.yes_no or count == 1:
        adds_detail = reading.has("day", "time", "address_word", "form", "code", "place", "cabin", "seat")
        if says_yes(reading) and not (adds_detail and question.field != "refund_method"):
            return 1
        if question.yes_no and says_no(reading):
            return 2
        return place if place and 0 < place <= count else None
    if (
        question.field == "date"
        and reading.only("quality")
        and (quality := reading.values("quality")[0]) in ("earliest", "latest")
    ):
        return 1 if quality == "earliest" else count  # of the days that were suggested
    if question.field == "date" and any(token.has("digits") for token in reading.find("ordinal")):
        return None  # asked for a date, "the 3rd" is one
    if (
        not place
        or place > count
        or (reading.unknown and (reading.is_question or not reading.has("position")))
    ):
        return None
    return place if place > 0 else count


def is_bare_answer(turn: Turn, reading: Reading, waiting: Routine) -> bool:
    """ "The 23rd", "to my Visa": an answer, whatever it resembles. But "and 14A" is a request of its own."""
    if (
        turn.asked == "reason"
        and _gives_reason(reading)
        and not (reading.has("about") or reading.is_question)
    ):
        return True
    is_other = (reading.has("seat", "assistance") and waiting.topic != "seat") or (
        reading.has("address", "address_unit") and waiting.topic != "baggage"
    )
    return reading.only(*_ANSWERS) and not (
        is_other or turn.asked == INTENT or (reading.is_question and turn.open_offers)
    )


def is_text_answer(turn: Turn, reading: Reading, waiting: Routine) -> bool:
    """A name, an address, or the answer to a question of the project's own."""
    question = turn.question
    is_open_ended = question and turn.asked == question.field and not question.options
    takes_text = turn.asked in _TAKE_ANY_TEXT or (turn.asked == "booking" and not turn.customer)
    is_own_step = is_open_ended and turn.asked not in (*job_of(waiting).stages, "origin", "destination")
    moves_on = (
        reading.has("question")
        or (reading.is_question and len(reading.tokens) > 4)
        or reading.has("abandon")
        or set(reading.values("about")) - {waiting.topic}
    )
    return bool(takes_text or is_own_step) and not moves_on
