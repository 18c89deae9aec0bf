"""From requests to a plan, and how sure that plan is."""

from dataclasses import replace

from airline.dialogue.turn import Turn
from airline.reader.calls import Wish, calls_for
from airline.reader.passage import Passage
from airline.reader.plan import Call, Plan
from airline.reader.routine_names import HELP, SALES


def serve(turn: Turn, whole: Passage, wishes: list[Wish], *, sure: bool) -> Plan:
    """A call is sure if its routine is, nothing is in doubt, and no word near a write is unknown."""
    calls = calls_of(turn, whole, wishes)
    is_free_text = turn.active and turn.asked in ("surname", "booking", "address", "name")
    writes = any(call.routine.file.needs_cue for call in calls)
    is_half_read = writes and whole.unknown and not is_free_text
    is_in_doubt = any("unclear" in call.arguments for call in calls)
    return Plan(calls, sure_of_route=sure, sure=sure and not (is_half_read or is_in_doubt))


def calls_of(turn: Turn, whole: Passage, wishes: list[Wish]) -> list[Call]:
    calls: list[Call] = []
    for wish in wishes:
        if wish.routine.name == SALES and _is_further_sale(turn, whole, wish, calls):
            wish = replace(wish, is_further=True)
        if wish.routine.name not in turn.project.served:
            calls.append(Call(wish.routine, {}))
        elif wish.routine.name == HELP:
            calls.append(Call(wish.routine, {"question": wish.passage.words}))
        else:
            codes = [call.arguments["booking"] for call in calls if "booking" in call.arguments]
            calls += calls_for(turn, wish, whole, codes[-1] if codes else None)
    _doubt_what_may_be_shared([call for call in calls if call.routine.name == SALES])
    return calls


def _is_further_sale(turn: Turn, whole: Passage, wish: Wish, calls: list[Call]) -> bool:
    """The second in a message, or "also book Miami to Boston" beside an offer."""
    if any(call.routine is wish.routine for call in calls):
        return True
    request, passage = turn.conversation.active, wish.passage
    if not (request and request.routine == SALES and turn.open_offers):
        return False
    if passage.mentions("leg", "heading_for", "instead", "go", "negation", "wrong"):
        return False
    offered = {
        code for journey in request.fields.get("journeys", ()) for code in journey.get("destination", ())
    }
    goals = [place.tags["place"].split() for place in passage.wished("place") if place.role == "to"]
    is_a_trip = bool(goals) and (passage.is_about("book") or offered.isdisjoint(goals[-1]))
    is_added = whole.has("also") or whole.clauses[0].is_joined
    return is_a_trip and is_added and passage.has("day", "ordinal")


def _doubt_what_may_be_shared(sales: list[Call]) -> None:
    """A party or a cabin that is named for one of several new bookings may be meant for all."""
    for name in ("passengers", "cabin", "bags", "insurance"):
        lacking = [call.arguments for call in sales if name not in call.arguments]
        is_named = len(lacking) < len(sales) or any(
            name in call.arguments.get("unclear", ()) for call in sales
        )
        for arguments in lacking if is_named else ():
            arguments.setdefault("unclear", {}).setdefault(name, [])
