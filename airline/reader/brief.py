"""Short messages that the vocabulary explains in full, with no classifier: courtesies, picks and bare answers."""

from airline.dialogue.job import job_of
from airline.dialogue.state import INTENT, OpenQuestion
from airline.dialogue.turn import Turn
from airline.language.answers import position, says_no, says_yes
from airline.language.reading import DETAILS, Reading, read
from airline.language.tags import TagGroup
from airline.project import Routine
from airline.reader.plan import Call, Plan, only
from airline.reader.routine_names import STATUS
from airline.reader.withdrawal import gives_reason, is_plain_no

_ANSWERS: TagGroup = (
    *DETAILS,
    *("fare", "extra", "address", "address_unit", "home", "number", "money", "sum"),
    *("agree", "proceed", "nod", "no", "negation", "instead", "every", "me", "total", "each"),
)
_TAKE_ANY_TEXT = ("surname", "address", "name", "passengers", "born", "leg")


def about_the_conversation(turn: Turn, reading: Reading) -> Plan | None:
    if _asks_to_repeat(reading):
        return only("reply_with", kind="repeat")
    if turn.own.has_nothing_more and reading.only("bye", "close_case", "no", "nod", "agree"):
        return only("case_resolved")
    if is_plain_no(turn, reading):
        return only("drop_request")
    if reading.only("greeting") and not reading.has("want", "thing"):
        return only("reply_with", kind="greeting")
    if _only_thanks(reading):
        return only("reply_with", kind="unclear" if turn.open_offers else "thanks")
    if reading.has("about", "claim"):
        return None
    if request := turn.conversation.active:
        # A guest who opens a disrupted booking is told of that, and of the flight that we propose.
        is_news = turn.surname and request.proposed and _only_identifies(turn, reading)
        return only("reply_with", kind="repeat") if is_news else None
    if _only_identifies(turn, reading):
        codes = [code for code in reading.values("code") if turn.records.trip(code)]
        guest = turn.conversation.guest
        needs_surname = guest.code and not guest.booking  # which the routine asks for
        is_shown = (codes or needs_surname) and STATUS in turn.project.served
        calls = (
            [Call(turn.project.routines[STATUS], {"bookings": codes} if codes else {})] if is_shown else []
        )
        return Plan(calls, sure_of_route=True, sure=True).reply_with("listening")
    return only("reply_with", kind="listening") if reading.only("agree", "proceed", "nod") else None


def _asks_to_repeat(reading: Reading) -> bool:
    """ "Say that again", or a lone "what?"."""
    most_tokens = 2 if reading.has("question") else 1
    return reading.only("repeat") or (len(reading.tokens) <= most_tokens and reading.only("asks", "question"))


def _only_thanks(reading: Reading) -> bool:
    return (
        reading.has("thanks")
        and reading.only("thanks", "nod")
        and not reading.has("want", "thing", "question")
    )


def _only_identifies(turn: Turn, reading: Reading) -> bool:
    """A code, perhaps with a surname."""
    if not reading.has("code") or turn.conversation.recent:
        return False
    if reading.is_question or reading.has("form", "day", "time", "cabin", "seat"):
        return False
    if any(not token.has("surname_cue") for token in reading.find("name_cue", "born", "relative")):
        return False  # it is about a passenger's details
    if reading.has("surname_cue"):
        return len(reading.unknown) <= 2
    return len(reading.unknown) <= (1 if turn.surname else 0)


def option_picked(turn: Turn, reading: Reading) -> int | None:
    """By its place in the list, or by a yes or a no to a question that takes one."""
    question, active = turn.question, turn.active
    if not (question and question.options and active) or _names_another_topic(reading, active):
        return None
    count = len(question.options)
    if question.yes_no or count == 1:
        return _yes_or_no(question, reading)
    if question.field in ("date", "flight") and _is_only_a_price(reading):
        return _priced_at(turn, question, reading)
    if question.field == "date":
        if reading.only("quality") and (quality := reading.values("quality")[0]) in ("earliest", "latest"):
            return 1 if quality == "earliest" else count  # of the days that were suggested
        if any(token.has("digits") for token in reading.find("ordinal")):
            return None  # asked for a date, "the 3rd" is one
    place = position(reading)
    # Beside unknown words, only a statement such as "option 2" is a pick: not "my second son".
    is_doubtful = reading.unknown and (reading.is_question or not reading.has("position"))
    if not place or place > count or is_doubtful:
        return None
    return place if place > 0 else count


def _is_only_a_price(reading: Reading) -> bool:
    if not reading.has("sum") or reading.is_question or reading.mentions("negation", "no", "bound_before"):
        return False
    return reading.only("sum", "single", "agree", "proceed", "go")


def _priced_at(turn: Turn, question: OpenQuestion, reading: Reading) -> int | None:
    """ "The $255 one", if only one option shows that price."""
    language, said = turn.project.languages[turn.language], reading.values("sum")
    shown = [read(option.label, language).values("sum") for option in question.options]
    return shown.index(said) + 1 if shown.count(said) == 1 else None


def _yes_or_no(question: OpenQuestion, reading: Reading) -> int | None:
    """The first option is yes, and the second is no."""
    count = len(question.options)
    if count == 1 and question.field in ("date", "flight") and reading.only("quality", "position"):
        return 1
    adds_detail = reading.has("day", "time", "address_word", "form", "code", "place", "cabin", "seat")
    if says_yes(reading) and (question.field == "refund_method" or not adds_detail):
        return 1
    if question.yes_no and says_no(reading):
        return 2
    place = position(reading)
    return place if place and 0 < place <= count else None


def is_bare_answer(turn: Turn, reading: Reading, waiting: Routine) -> bool:
    """ "The 23rd", "to my Visa": an answer, whatever it resembles. But "and 14A" is a request of its own."""
    if gives_reason(turn, reading) and not (reading.has("about") or reading.is_question):
        return True
    if turn.asked == INTENT or (turn.open_offers and reading.is_question):
        return False
    if reading.has("seat", "assistance") and waiting.topic != "seat":
        return False
    if reading.has("address", "address_unit") and waiting.topic != "baggage":
        return False
    return reading.only(*_ANSWERS)


def is_text_answer(turn: Turn, reading: Reading, waiting: Routine) -> bool:
    """A name, an address, or the answer to a question of the project's own."""
    if not _expects_any_text(turn, waiting):
        return False
    asks = reading.has("question") or (reading.is_question and len(reading.tokens) > 4)  # unlike "Will Price"
    return not (asks or reading.has("abandon") or _names_another_topic(reading, waiting))


def _expects_any_text(turn: Turn, waiting: Routine) -> bool:
    if turn.asked in _TAKE_ANY_TEXT or (turn.asked == "booking" and not turn.customer):
        return True
    question = turn.question
    is_open_ended = question is not None and turn.asked == question.field and not question.options
    return is_open_ended and turn.asked not in (*job_of(waiting).stages, "origin", "destination")


def _names_another_topic(reading: Reading, routine: Routine) -> bool:
    return any(topic != routine.topic for topic in reading.values("about"))
