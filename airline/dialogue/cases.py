"""Handing a conversation to a person, and ending it."""

import datetime as dt

from airline.dialogue import wanted
from airline.dialogue.state import Case, Wanted
from airline.dialogue.turn import Turn
from airline.domain.airports import airport

LONGEST_SUMMARY = 40  # lines


def _open_case(turn: Turn, reason: str, detail: str, *, urgent: bool = False) -> Case:
    """A conversation has one open case, so a further matter is added to that."""
    conversation, holder = turn.conversation, turn.holder
    conversation.needed_person = True
    case = turn.changed_case or turn.find_case()
    if case is None or case.status == "closed":
        case = Case(
            conversation=conversation.id,
            customer=None,
            topic=turn.topic if turn.topic and turn.topic != "none" else "human",
            reason=reason,
            summary="",
            opened_at=turn.now,
            first_turn=conversation.turns + 1,
        )
    elif urgent or case.reason == "customer_request":
        # A customer can withdraw their own request for a person, which must not close this matter too.
        case.reason = reason
    who, *lines = _summary(turn, detail)
    lines = list(dict.fromkeys([*case.summary.splitlines()[1:], *lines]))
    if len(lines) > LONGEST_SUMMARY:  # keep the first matter and the latest
        del lines[LONGEST_SUMMARY // 2 : -LONGEST_SUMMARY // 2]
    case.summary, case.customer = "\n".join([who, *lines]), conversation.owner
    case.name = f"{holder.first_name} {holder.last_name}" if holder else conversation.name
    case.urgent = case.urgent or urgent
    case.departs, case.departs_zone = _next_departure(turn)
    if conversation.case and conversation.case.id == case.id:
        conversation.case = case
    turn.changed_case = case
    return case


def _next_departure(turn: Turn) -> tuple[dt.datetime | None, str | None]:
    """Its time, and its airport's zone."""
    try:
        trips = [trip for trip in turn.trips if trip.booking.status == "active"]
    except Exception:  # a person can be reached while the reservation system is down
        return None, None
    coming = [flight for trip in trips for flight in trip.flights if not flight.has_left(turn.now)]
    if not coming:
        return None, None
    first = min(coming, key=lambda flight: flight.leaves)
    zone = airport(first.origin).zone if first.local_times else None
    return first.leaves, zone.key if zone else None


def ticket(turn: Turn, reason: str, detail: str = "") -> str:
    """The number of a case that the conversation goes on beside."""
    turn.conversation.tickets[reason] = _open_case(turn, reason, detail).id
    return turn.conversation.tickets[reason]


def escalate(
    turn: Turn, reason: str, detail: str = "", *, urgent: bool = False, topic: str | None = None
) -> None:
    """`topic` is what the message itself is about, if no reader has made a request of it."""
    conversation = turn.conversation
    case = conversation.case = _open_case(turn, reason, detail, urgent=urgent)
    if turn.active:
        case.topic = turn.active.topic
    elif case.topic == "human":
        case.topic = topic or _unmet_topic(turn) or "human"
    wanted.hand_over(turn)
    turn.about("human")
    conversation.status, conversation.offers = "escalated", []
    turn.record_tool("escalate_to_agent", "done", reason)
    turn.say("escalated", case=case.id)


def _unmet_topic(turn: Turn) -> str | None:
    """Of the last thing that the customer asked for and did not get."""
    unmet = [one for one in turn.conversation.wanted if one.outcome in ("refused", "abandoned")]
    return next((one.topic for one in reversed(unmet) if one.topic != "none"), None)


def close(turn: Turn, case: Case) -> None:
    conversation = turn.conversation
    case.status, case.closed_at = "closed", turn.now
    case.held, case.prepared = None, []
    turn.changed_case = case
    conversation.tickets = {reason: id for reason, id in conversation.tickets.items() if id != case.id}
    if conversation.case and conversation.case.id == case.id:
        conversation.case, conversation.status = None, "open"


def _summary(turn: Turn, detail: str) -> list[str]:
    """From the records and the customer's own words, so that a person can rely on it."""
    conversation, customer = turn.conversation, turn.customer
    if customer:
        lines = [f"{customer.first_name} {customer.last_name} ({customer.id}, {customer.tier}), signed in."]
    elif booking := conversation.guest.booking:
        lines = [f"Guest, verified for booking {booking} only."]
    else:
        lines = ["Guest, identity not verified."]
    lines += [f"Done: {receipt.summary}" for receipt in conversation.receipts]
    if offer := conversation.settling:
        lines.append(f"Result not known yet: {offer.action} on {offer.booking}, key {offer.id}.")
    lines += [f"Refused: {_line(one)}" for one in conversation.wanted if one.outcome == "refused"]
    lines += [f"Open: {_line(wanted.of(turn, request))}" for request in conversation.requests]
    if detail:
        lines.append(detail)
    if turn.text:
        lines.append(f'Last message: "{turn.text[:400]}"')
    return "\n".join(lines).splitlines()


def _line(one: Wanted) -> str:
    where = f" on {one.booking}" if one.booking else ""
    why = f" (rule {one.rule})" if one.told and one.rule else ""
    return f"{one.topic}{where}{why}" + (f': "{one.words}"' if one.words else "")


def resolve(turn: Turn) -> None:
    conversation = turn.conversation
    if conversation.requests:
        turn.say("dropped", conversation.requests[0].routine)
    conversation.requests, conversation.recent = [], None
    conversation.status, turn.ended = "resolved", True
    turn.record_tool("case_resolved", "done")
    turn.say("goodbye")
