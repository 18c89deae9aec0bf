"""The arguments of a cancellation."""

from airline.language.tags import Tag
from airline.reader.arguments import Arguments
from airline.reader.bookings import named_passengers
from airline.reader.legs import read_leg
from airline.reader.party import read_passengers
from airline.reader.passage import Passage
from airline.reader.payments import read_refund_method
from airline.reader.withdrawal import opens_with_no
from airline.rules.tariff import reads


def read_cancellation(given: Arguments) -> None:
    passage = given.passage
    signs: list[Tag] = ["relative", "me", "one_person"]
    # "Only the return" narrows the flights, and "only mine" the party.
    narrows = [passage.clause_of(token) for token in passage.find("partial", "remove")]
    if any(not clause.has("leg", "flight", "day", "one_direction") for clause in narrows):
        signs += ["partial", "remove"]
    read_passengers(given, doubted_by=signs)
    if given.asked != "passengers":
        _read_cancelled_leg(given)
    if reason := _reason(given):
        given.fields["reason"] = reason
    read_refund_method(given)


def is_bereavement(given: Arguments) -> bool:
    """It is a reason only where the airline's conditions ask for one."""
    return given.passage.has("bereaved") and any(
        reads(row, "reason") for row in given.turn.airline.conditions
    )


def _reason(given: Arguments) -> str | None:
    passage, telling = given.passage, ("health", "weather")
    if is_bereavement(given):
        return "bereavement"
    # "I can't make it, I'm ill": the more telling reason counts.
    reasons: list[str] = sorted(passage.values("reason"), key=lambda reason: reason in telling)
    supposes = passage.has("hypothetical") and passage.is_question  # "what if I'm ill?"
    if reasons and not (supposes and reasons[-1] in telling):
        return reasons[-1]
    evades = passage.is_question or passage.has("form", "method", "leg", "delay", "abandon")
    return "other" if given.asked == "reason" and not (evades or opens_with_no(passage)) else None


def _read_cancelled_leg(given: Arguments) -> None:
    """A direction counts only in answer to the question, or right after the verb. Any other sign of one is a doubt."""
    passage, leg = given.passage, read_leg(given)
    said = set(passage.values("leg"))
    has_one_journey = len(given.trips) == 1 and len(given.trips[0].legs) == 1
    if has_one_journey and len(said) == 1:
        given.fields["leg"] = said.pop()  # it may be the direction that is cancelled already
    elif leg == "both" and passage.has("one_way"):  # "make the round trip a one-way"
        given.doubt("leg")
    elif leg and (given.asked == "leg" or leg == "both" or _has_leg_for_object(passage)):
        given.fields["leg"] = leg
    elif any(len(trip.legs) > 1 for trip in given.trips) and _hints_at_a_leg(given, leg):
        given.doubt("leg")


def _has_leg_for_object(passage: Passage) -> bool:
    """ "Cancel the return", "cancel only the return"."""
    verbs = [token for token in passage.find("about") if token.is_about("cancel")]
    objects = [passage.clause_of(verb).object_of(verb) for verb in verbs]
    objects += [passage.clause_of(t).object_of(t) for t in objects if t and t.has("partial")]
    return any(token and token.has("leg", "flight", "day") for token in objects)


def _hints_at_a_leg(given: Arguments, leg: str | None) -> bool:
    """ "Only" does, except in "only Luis"."""
    passage = given.passage
    narrowed = passage.part(passage.clauses_with("about", "remove", "partial"))
    if any(named_passengers(narrowed, trip) for trip in given.trips):
        return passage.mentions("one_way", "kept", "leg", "one_direction")
    return bool(leg) or passage.mentions("one_way", "kept", "partial", "one_direction")
