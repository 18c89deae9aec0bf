"""A customer who is not signed in opens one booking with its code and a surname on it.

Both are read from the customer's own message, never from a model's arguments.
"""

from collections.abc import Callable

from airline.dialogue import cases
from airline.dialogue.state import MAX_FAILURES
from airline.dialogue.turn import Turn
from airline.language.credentials import code_after_flight, code_in, is_called, plain_name, surname_in
from airline.language.reading import Reading

# Runs an attempt at a code and a surname, or gives None if there were too many.
Guard = Callable[[str, str, Callable[[], bool]], bool | None]


def listen(turn: Turn, reading: Reading, guard: Guard) -> bool:
    """Keep any code or surname in the message, and try them once both are there. False if they were wrong."""
    guest = turn.conversation.guest
    if turn.conversation.customer or guest.booking or guest.is_locked_out:
        return True
    code = code_in(reading, asked=turn.asked == "booking")
    keeps_earlier_code = turn.asked == "booking" and guest.code is not None and not code
    expected = turn.asked == "surname" or keeps_earlier_code
    guest.surname = surname_in(reading, expected=expected, beside_code=bool(code)) or guest.surname
    if not (code or guest.code) and (guest.surname or turn.asked == "booking"):
        code = code_after_flight(reading)
    guest.code = code or guest.code
    if not (guest.code and guest.surname):
        return True
    opened = guard(guest.code, plain_name(guest.surname), lambda: _open(turn))
    turn.surname = guest.surname if opened else None
    guest.surname = None
    turn.record("identity", verified=bool(opened))
    if opened is None:  # too many guesses, across conversations
        guest.failures = MAX_FAILURES
        return False
    if opened or reading.only("no"):  # "no" is tried as a surname, but is otherwise no wrong guess
        return True
    guest.failures += 1
    return False


def _open(turn: Turn) -> bool:
    """The surname may be the holder's or a traveller's."""
    guest = turn.conversation.guest
    booking = turn.reservations.booking(guest.code or "")
    holder = turn.reservations.customer(booking.customer) if booking else None
    if booking and holder:
        names = [(holder.first_name, holder.last_name)]
        names += [(person.first_name, person.last_name) for person in booking.passengers]
        if any(is_called(first, last, guest.surname or "") for first, last in names):
            guest.booking, guest.holder = guest.code, holder.id
            turn.conversation.name = f"{holder.first_name} {holder.last_name}"  # for the search index
            turn.reload()
    return guest.booking is not None


def refuse(turn: Turn) -> None:
    """The same words for an unknown code as for a stranger's."""
    turn.about(turn.active.topic if turn.active else "none")
    turn.say("no_match")
    if turn.conversation.guest.is_locked_out:
        turn.say("identity_failed")
        cases.escalate(turn, "identity_failed")
    else:
        turn.say("ask_code_again")
        turn.conversation.asking = "booking"
