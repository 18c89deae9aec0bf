"""Beside a flight that the desk proposed after a disruption, a refund and other flights need only be named."""

import datetime as dt

from airline.dialogue.turn import Turn
from airline.language.reading import DETAILS, Reading
from airline.language.tags import TagGroup
from airline.reader.plan import Call, Plan
from airline.reader.routine_names import CANCEL, CHANGE

_SAYS_MORE: TagGroup = (
    *{*DETAILS} - {"form", "other"},
    "bag",
    "extra",
    "relative",
    "one_person",
    "partial",
    "claim",
)


def instead_of_proposal(turn: Turn, reading: Reading) -> Plan | None:
    request, routines = turn.conversation.active, turn.project.routines
    # Elsewhere, a customer who has not seen the proposal yet may mean another booking.
    if not (
        request and request.proposed == request.fields and (turn.open_offers or turn.conversation.announced)
    ):
        return None
    if (
        reading.has(*_SAYS_MORE)
        or {*reading.values("about")} - {"cancel", "change"}
        or len(reading.unknown) > 1
    ):
        return None
    wants_others = reading.has("alternative") and not reading.has("own", "booking_cue")
    is_sure, booking = not reading.unknown, {"booking": request.booking}
    if (
        reading.matches(("form.refund",))
        and not reading.has("other", "alternative")
        and CANCEL in turn.project.served
    ):
        return Plan([Call(routines[CANCEL], booking | {"refund_method": "refund"})], [], is_sure, is_sure)
    if wants_others and not reading.has("form") and (journeys := request.fields.get("journeys")):
        last = dt.date.fromisoformat(journeys[0]["date"]) + dt.timedelta(days=1)
        wider = {"leg": journeys[0]["leg"], "days_later": 0, "last_date": str(last), "numbers": []}
        arguments: dict[str, object] = {**booking, "journeys": [wider], "unclear": {"flight": []}}
        return Plan([Call(routines[CHANGE], arguments)], [], is_sure, is_sure)
    return None
