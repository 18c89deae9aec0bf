"""Beside a flight that the desk proposed after a disruption, a refund and other flights need only be named."""

import datetime as dt

from airline.dialogue.turn import Turn
from airline.language.reading import DETAILS, Reading
from airline.language.tags import TagGroup
from airline.reader.plan import Call, Plan
from airline.reader.routine_names import CANCEL, CHANGE

_SAYS_MORE: TagGroup = (
    *(tag for tag in DETAILS if tag not in ("form", "other")),
    *("bag", "extra", "relative", "one_person", "partial", "claim"),
)


def instead_of_proposal(turn: Turn, reading: Reading) -> Plan | None:
    request, routines = turn.conversation.active, turn.project.routines
    # Elsewhere, a customer who has not seen the proposal yet may mean another booking.
    has_seen_it = turn.open_offers or turn.conversation.announced
    if not request or request.proposed != request.fields or not has_seen_it:
        return None
    other_topics = set(reading.values("about")) - {"cancel", "change"}
    if other_topics or reading.has(*_SAYS_MORE) or len(reading.unknown) > 1:
        return None
    wants_refund = reading.has_value("form", "refund") and not reading.has("other", "alternative")
    wants_others = reading.has("alternative") and not reading.has("own", "booking_cue")
    is_sure, booking = not reading.unknown, {"booking": request.booking}
    if wants_refund and CANCEL in turn.project.served:
        refund = Call(routines[CANCEL], booking | {"refund_method": "refund"})
        return Plan([refund], sure_of_route=is_sure, sure=is_sure)
    if wants_others and not reading.has("form") and (journeys := request.fields.get("journeys")):
        last = dt.date.fromisoformat(journeys[0]["date"]) + dt.timedelta(days=1)
        wider = {"leg": journeys[0]["leg"], "days_later": 0, "last_date": str(last), "numbers": []}
        arguments: dict[str, object] = {**booking, "journeys": [wider], "unclear": {"flight": []}}
        return Plan([Call(routines[CHANGE], arguments)], sure_of_route=is_sure, sure=is_sure)
    return None
