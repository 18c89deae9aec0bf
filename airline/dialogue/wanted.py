"""Keep track of what the customer asked for and what came of it, for the case file and the overview."""

from airline.dialogue.outcome import Outcome
from airline.dialogue.state import CustomerRequest, Fate, Offer, Wanted, new_request_id
from airline.dialogue.turn import Turn

KEPT = 12  # on the conversation; the overview has them all
_FATES: dict[str, Fate] = {"done": "served", "refuse": "refused", "escalate": "handed_over"}


def of(turn: Turn, request: CustomerRequest) -> Wanted:
    known = next((one for one in turn.conversation.wanted if one.id == request.id), None)
    return known or _fresh(turn, request)


def _fresh(turn: Turn, request: CustomerRequest) -> Wanted:
    return Wanted(
        id=request.id,
        routine=request.routine,
        topic=turn.project.routines[request.routine].topic,
        booking=request.booking,
        words=request.opening,
        tool=request.tool,
        arguments=dict(request.fields),
        outcome="open",
        at=turn.now,
    )


def decided(turn: Turn, request: CustomerRequest, outcome: Outcome) -> None:
    if outcome.about_offer:  # part of the request that the offer is for
        return
    one = _fresh(turn, request)
    one.topic, one.booking = outcome.topic or one.topic, outcome.booking or one.booking
    one.rule, one.row = outcome.rule, outcome.row
    one.told = outcome.text[:600] if outcome.kind == "refuse" else ""
    if outcome.ticket:
        _set(turn, one, "handed_over")
    elif outcome.offer and request.quote_only:
        _set(turn, one, "served")
    else:
        _set(turn, one, _FATES.get(outcome.kind, "open"))


def hand_over(turn: Turn) -> None:
    """What is unfinished goes to the person, and so does what has just been refused."""
    conversation = turn.conversation
    recent = conversation.recent
    going = [of(turn, request) for request in conversation.requests]
    going += [one for one in conversation.wanted if recent and one.id == recent.id]
    is_counted = bool(conversation.wanted) and conversation.wanted[-1].outcome == "handed_over"
    if not (going or is_counted):  # all that they asked for was a person
        going = [
            Wanted(id=new_request_id(), topic="human", words=turn.text[:200], outcome="open", at=turn.now)
        ]
    for one in going:
        _set(turn, one, "handed_over")


def conclude(turn: Turn, applied: list[Offer]) -> None:
    """At the end of a turn: a request that left the queue undecided was either carried out or given up."""
    written = {offer.request for offer in applied}
    queued = {request.id for request in turn.conversation.requests}
    for one in list(turn.conversation.wanted):
        if one.id in written:
            _set(turn, one, "served")
        elif one.outcome == "open" and one.id not in queued:
            _set(turn, one, "handed_over" if turn.changed_case else "abandoned")


def _set(turn: Turn, one: Wanted, outcome: Fate) -> None:
    one.outcome, turn.changed_wanted[one.id] = outcome, one
    others = [other for other in turn.conversation.wanted if other.id != one.id]
    turn.conversation.wanted = [*others, one][-KEPT:]
