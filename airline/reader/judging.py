"""Judge how a request is meant: plainly, only as a question of price, or so doubtfully that the routine asks first."""

from dataclasses import replace
from itertools import takewhile

from airline.language.reading import DETAILS
from airline.language.tokens import Token
from airline.project import Routine
from airline.reader.actions import NOT_A_FLIGHT, OF_A_MISSING_BAG, cancels_a_part
from airline.reader.calls import Wish
from airline.reader.passage import Clause, Passage
from airline.reader.products import asks_for_extra
from airline.reader.reconsidering import reconsidered
from airline.reader.routine_names import (
    CANCEL,
    CHANGE,
    COMPENSATION,
    EXTRA_BAGS,
    EXTRAS,
    LOST_BAGGAGE,
    PASSENGER_DETAILS,
    SALES,
)
from airline.reader.scoring import Scorer
from airline.reader.telling import hangs_on_a_condition, is_a_remark, is_unplaced, only_mentions
from airline.reader.thresholds import BACKED, PLAUSIBLE, UNBACKED


def wish_for(scorer: Scorer, routine: Routine, passage: Passage) -> Wish:
    turn, routine = scorer.turn, reconsidered(scorer, routine, passage)
    if routine.name == COMPENSATION and not passage.matches(routine.file.cues):
        return Wish(routine, passage, is_plain=scorer.scores.get(routine, 0) >= PLAUSIBLE)
    if not routine.file.needs_cue:
        return Wish(routine, passage)
    if routine.name == EXTRAS:
        if any(map(asks_for_extra, passage.clauses)):
            return Wish(routine, passage)
        return replace(_judged(scorer, Wish(turn.project.routines[EXTRA_BAGS], passage)), routine=routine)
    if routine.name == CANCEL and any(cancels_a_part(turn, passage, clause) for clause in passage.clauses):
        return Wish(routine, passage, quote_only=passage.has("price", "hypothetical", "musing"))
    return _judged(scorer, Wish(routine, passage))


def _judged(scorer: Scorer, wish: Wish) -> Wish:
    is_hypothetical = _is_hypothetical(wish)
    if wish.routine.topic == "baggage":
        is_reported = _reports_a_bag(wish.passage) and not _is_by_the_way(scorer, wish)
        return replace(wish, is_plain=is_reported and not is_hypothetical)
    if is_hypothetical:
        return replace(wish, quote_only=True)
    return replace(wish, is_plain=_is_plain(scorer, wish) and not _is_by_the_way(scorer, wish))


def _is_by_the_way(scorer: Scorer, wish: Wish) -> bool:
    """Beside another request, a remark that happens to have a cue is none."""
    if len(wish.passage.clauses) == len(scorer.passage.clauses) or not wish.cued:
        return False
    first = wish.cued[0]
    lead_up = [c for c in scorer.passage.clauses if c.sentence == first.sentence and c.start <= first.start]
    if any(clause.is_joined for clause in lead_up[-2:]):
        return False  # "also, …" opens a request
    if wish.routine.name == LOST_BAGGAGE:
        is_missing = any(clause.asks or clause.mentions(*OF_A_MISSING_BAG) for clause in wish.cued)
        return not (is_missing or wish.passage.has("mislaid", "deliver", "address"))
    return wish.routine.name != PASSENGER_DETAILS and all(map(is_a_remark, wish.cued))


def _is_hypothetical(wish: Wish) -> bool:
    """ "What would it cost to…", "if I cancelled…", "just wondering"; but not "cancel it if it's free"."""
    passage = wish.passage

    def supposes(clause: Clause) -> bool:
        conditions, verbs = clause.find("hypothetical"), clause.find("about")
        verb_comes_first = verbs and conditions and verbs[0].start < conditions[0].start
        is_conditional = bool(conditions) and (clause.marks_follow or not verb_comes_first)
        return clause.asks and (is_conditional or passage.has("price"))

    if passage.has("musing"):
        return True
    return all(map(supposes, wish.cued)) if wish.cued else any(map(supposes, passage.clauses))


def _reports_a_bag(passage: Passage) -> bool:
    """Not "I found my bag", nor "don't deliver it"."""
    if passage.mentions("found", "other_thing") or passage.denied("deliver", "report"):
        return False
    return passage.mentions("bag", "deliver", "address", "about")


def _is_plain(scorer: Scorer, wish: Wish) -> bool:
    """An action is meant only if nothing near it is denied, unknown, or other than a flight."""
    routine, passage = wish.routine, wish.passage
    verbs = []
    if routine.topic in ("cancel", "change"):
        verbs = [token for token in passage.tokens if token.is_about(routine.topic)]
    if _is_held_back(passage, verbs) or _is_taken_back(wish, scorer.passage):
        return False
    if wish.cued and all(only_mentions(passage, clause, routine) for clause in wish.cued):
        return False
    if routine.topic == "cancel" and _is_half_meant(passage, verbs):
        return False
    views = (scorer.scores, scorer.score(passage.clauses), scorer.score(wish.cued or passage.clauses))
    probability = max(scores.get(routine, 0) for scores in views)
    if not wish.cued:
        return _is_plain_without_cue(routine, passage, probability)
    verbs = [verb for verb in verbs if not verb.negated]
    if not verbs and routine.topic == "cancel":
        verbs = passage.find("form")  # "refund it"
    says_to_what = routine.topic == "change" and passage.wished("day", "time", "cabin", "fare")
    if not verbs or (says_to_what and not passage.has("other_thing")):
        return True
    party = {person.first_name.casefold() for trip in scorer.turn.trips for person in trip.booking.passengers}
    if not any(_has_flight_for_object(passage.clause_of(verb), verb, party) for verb in verbs):
        return False
    clauses = map(passage.clause_of, verbs)
    names_booking = any(
        clause.has("code", "flight_cue") or len(clause.find("place")) > 1 for clause in clauses
    )
    is_ordered = any(verb.has("proceed") and passage.clause_of(verb).has("place") for verb in verbs)
    return names_booking or is_ordered or (probability >= BACKED and not _names_another_thing(passage))


def _names_another_thing(passage: Passage) -> bool:
    """A hotel is one, but a "phone agent" is a person."""
    nouns = [passage.clause_of(token).word_after(token) for token in passage.find("other_thing")]
    return any(noun is None or not noun.has("person") for noun in nouns)


def _is_half_meant(passage: Passage, verbs: list[Token]) -> bool:
    if any(hangs_on_a_condition(passage, verb) for verb in verbs):
        return True
    return (
        bool(verbs) and not passage.has("form") and all(is_unplaced(passage.clause_of(v), v) for v in verbs)
    )


def _is_held_back(passage: Passage, verbs: list[Token]) -> bool:
    """ "Not yet", "don't change it"."""
    is_put_off = any(not token.has("reach") for token in passage.find("delay"))
    is_denied = bool(verbs) and all(verb.negated for verb in verbs)
    return is_put_off or (is_denied and not passage.wished("day", "time", "cabin"))


def _is_taken_back(wish: Wish, whole: Passage) -> bool:
    """ "Cancel it. No, don't cancel", but not "cancel Miami, don't cancel Chicago"."""
    if not wish.cued:
        return False
    for clause in wish.passage.clauses_with("abandon"):
        # "I changed my mind" is a reason to cancel, unless it follows a "but".
        withdraws = clause.contrasts or (clause.only("abandon") and not clause.has("reason"))
        if withdraws and clause.start > wish.cued[-1].start:
            return True
    later = [verb for verb in whole.denied("about") if verb.start > wish.cued[-1].start]
    denials = [whole.clause_of(verb) for verb in later if verb.is_about(wish.routine.topic)]
    return any(not clause.mentions("place", "code", "leg") for clause in denials)


def _is_plain_without_cue(routine: Routine, passage: Passage, probability: float) -> bool:
    """ "Friday instead" has no verb. A cancellation always needs one."""
    is_specific = len(passage.find("place")) > 1 if routine.name == SALES else passage.wished(*DETAILS)
    if routine.topic == "cancel" or not is_specific:
        return False
    is_target = passage.has("go") and any(token.role == "to" for token in passage.wished("time", "flight"))
    moves = passage.has("instead") or is_target or any(day.from_booked for day in passage.values("day"))
    return probability >= (BACKED if routine.name == CHANGE and moves else UNBACKED)


def _has_flight_for_object(clause: Clause, verb: Token, party: set[str]) -> bool:
    """Not in "cancel my seat", nor in "cancel my Heathrow Express ticket"."""
    nearest = clause.before(verb)[-1:] if clause.marks_follow else clause.after(verb)[:4]
    for token in takewhile(lambda token: not token.has("thing", "code", "pause"), nearest):
        if token in clause.unknown and token.text.casefold().removesuffix("'s") not in party:
            return False
    target = clause.object_of(verb)
    is_something_else = target is not None and (
        target.has(*NOT_A_FLIGHT, "cabin_step") or target.is_about("seat")
    )
    return not is_something_else
