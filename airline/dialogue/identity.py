"""A customer who is not signed in opens one booking with its code and the holder's surname.

Both are read from the customer's own message, never from a model's arguments.
"""

import re
from itertools import dropwhile

from airline.dialogue import cases
from airline.dialogue.job import Job
from airline.dialogue.turn import Turn
from airline.domain.records import Customer
from airline.language.reading import SMALL_WORDS, Reading
from airline.language.text import without_accents
from airline.language.tokens import Token

MAX_FAILURES = 3
_NOT_A_NAME = (
    "about",
    "person",
    "no",
    "negation",
    "abandon",
    "delay",
    "repeat",
    "question",
    "agree",
    "digits",
    "bye",
)


def listen(turn: Turn) -> bool:
    """Keep any code or surname in the message, and try them once both are there. False if they were wrong."""
    guest = turn.conversation.guest
    if turn.conversation.customer or guest.booking or guest.failures >= MAX_FAILURES:
        return True
    code = _code(turn.reading, asked=turn.asked == "booking")
    expected = turn.asked == "surname" or (turn.asked == "booking" and guest.code is not None and not code)
    guest.surname = _surname(turn.reading, expected=expected, beside_code=bool(code)) or guest.surname
    guest.code = code or guest.code
    if not (guest.code and guest.surname):
        return True
    opened = turn.guard(guest.code, _plain(guest.surname), lambda: _open(turn))
    if not opened:
        guest.failures = MAX_FAILURES if opened is None else guest.failures + 1
    turn.surname, guest.surname = guest.surname if opened else None, None
    turn.record("identity", verified=guest.booking is not None)
    return guest.booking is not None


def _open(turn: Turn) -> bool:
    guest = turn.conversation.guest
    booking = turn.reservations.booking(guest.code or "")
    holder = turn.reservations.customer(booking.customer) if booking else None
    if holder and _is_called(holder, guest.surname or ""):
        guest.booking, guest.holder = guest.code, holder.id
        turn.reload()
    return guest.booking is not None


def refuse(turn: Turn) -> None:
    """The same words for an unknown code as for a stranger's."""
    turn.about(turn.active.topic if turn.active else "none")
    turn.say("no_match")
    if turn.conversation.guest.failures >= MAX_FAILURES:
        turn.say("identity_failed")
        cases.escalate(turn, "identity_failed")
    else:
        turn.say("ask_code_again")
        turn.conversation.asking = "booking"


def require(job: Job) -> None:
    """Raise the question that a guest still has to answer."""
    guest = job.turn.conversation.guest
    if job.turn.conversation.customer or guest.booking:
        return
    if guest.failures >= MAX_FAILURES:
        raise job.escalate("identity_failed")
    raise job.ask("surname") if guest.code else job.ask("booking", reply="ask_code")


def _code(reading: Reading, *, asked: bool) -> str | None:
    tokens = [token for token in reading.find("code") if token.role != "to" or not token.has("maybe_flight")]
    codes = [token.tags["code"] for token in tokens] or reading.values("code")
    if codes or not asked:
        return str(codes[0]) if codes else None
    squeezed = re.sub(r"[\s.,-]", "", reading.text).upper()
    is_code = re.fullmatch("[A-Z0-9]{6}", squeezed) and (
        re.search(r"\d", squeezed) or reading.has("maybe_code")
    )
    return squeezed if is_code else None


def _surname(reading: Reading, *, expected: bool, beside_code: bool) -> str | None:
    """One candidate per message, so that a list of surnames is no better than one guess."""
    clauses = [[t for t in c.tokens if not t.has("pause") or t.text == "-"] for c in _clauses(reading)]
    for clause in clauses:
        cue = max((n for n, token in enumerate(clause) if token.has("surname_cue")), default=None)
        if cue is not None and (name := _name(reading, clause[cue + 1 :])):
            return name
    for clause in clauses:
        rest = [
            t
            for t in clause
            if not t.has("code", "title", "booking_cue", "surname_cue", "pause", *SMALL_WORDS)
        ]
        if expected and not any(token.has(*_NOT_A_NAME) for token in clause) and (rest or len(clauses) == 1):
            return _name(reading, [token for token in clause if not token.has("code")])
        looks_like_name = len(rest) == 1 or all(token.text[0].isupper() for token in rest)
        if (
            beside_code
            and rest
            and looks_like_name
            and all(not token.tags or token.has("maybe_code") for token in rest)
        ):
            return _name(reading, rest)
    return None


def _clauses(reading: Reading) -> list[Reading]:
    """A colon or a hyphen does not end a name's clause."""
    kept = tuple(token for token in reading.tokens if token.text not in (":", "-"))
    return list(Reading(reading.text, kept).split("pause", "joiner"))


def _name(reading: Reading, tokens: list[Token]) -> str | None:
    words: list[Token] = []
    for token in tokens:
        if words and token.has("code", "about", "booking_cue"):
            break
        words.append(token)
    core = [token for token in words if not token.has("title", "surname_cue", *SMALL_WORDS)] or words[-1:]
    return reading.text[core[0].start : core[-1].end][:80] if core else None


def _plain(name: str) -> str:
    return re.sub(r"\W", "", without_accents(name.casefold()))


def _is_called(holder: Customer, claimed: str) -> bool:
    first, last = _plain(holder.first_name), _plain(holder.last_name)
    # "De la Cruz" arrives without its small words.
    parts = holder.last_name.split()
    bare = _plain("".join(dropwhile(lambda part: len(part) <= 3 and part is not parts[-1], parts)))
    return bool(last) and _plain(claimed) in (last, bare, first + last, last + first)
