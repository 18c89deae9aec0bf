"""A message on a conversation that a person has, or that is waiting for one."""

from airline.desk.listening import has_nothing_more
from airline.dialogue import cases
from airline.dialogue.state import Case
from airline.dialogue.turn import Turn
from airline.language.commands import leaves_queue
from airline.language.reading import Reading


def wants_agents_back(turn: Turn, reading: Reading) -> bool:
    """They say so, or say "never mind" before anyone has taken the case."""
    never_mind = reading.has("abandon") and reading.only("abandon", "no", "negation", "person")
    return (never_mind and not _case_of(turn).claimed_by) or leaves_queue(reading)


def return_to_agents(turn: Turn) -> None:
    """A case that the desk opened stays open: a missing bag needs its person, whatever the customer does next."""
    case = _case_of(turn)
    is_withdrawn = case.reason == "customer_request"
    if is_withdrawn:
        cases.close(turn, case)
    _stop_waiting(turn)
    turn.say("back_again", case=None if is_withdrawn else case.id)


def close_case(turn: Turn) -> None:
    cases.close(turn, _case_of(turn))
    _stop_waiting(turn)
    cases.resolve(turn)


def acknowledge(turn: Turn, reading: Reading) -> None:
    """The message is for the person, who reads it on the case."""
    case = _case_of(turn)
    if case.claimed_by:
        turn.say("with_staff", name=case.claimed_by)
    else:
        turn.ended = has_nothing_more(turn, reading)
        turn.say("goodbye_waiting" if turn.ended else "added_to_case", case=case.id)
    turn.about(case.topic)


def _case_of(turn: Turn) -> Case:
    assert turn.conversation.case
    return turn.conversation.case


def _stop_waiting(turn: Turn) -> None:
    """What staff granted does not follow the customer back to the agents."""
    conversation = turn.conversation
    conversation.case, conversation.status = None, "open"
    conversation.requests = [request for request in conversation.requests if not request.grant]
