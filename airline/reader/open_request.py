"""Plan for a message beside an open request: an answer or a correction, unless it firmly asks for something else."""

from dataclasses import replace

from airline.dialogue.state import CORRECTION, INTENT
from airline.dialogue.turn import Turn
from airline.language.reading import DETAILS, Reading
from airline.language.tags import TagGroup
from airline.project import Routine
from airline.reader import withdrawal
from airline.reader.bookings import named_trips, upcoming_trips
from airline.reader.calls import Wish
from airline.reader.judging import wish_for
from airline.reader.new_requests import by_drift
from airline.reader.passage import Passage
from airline.reader.plan import Call, Plan, only
from airline.reader.routine_names import CANCEL, CHANGE, VAGUE
from airline.reader.scoring import Scorer
from airline.reader.serving import serve
from airline.reader.thresholds import PLAUSIBLE, SURE

_CORRECTING: TagGroup = (
    *("number", "meridiem", "direction", "day", "ordinal", "time"),
    *("leg", "other", "negation", "unable", "remove"),
)


def beside_open_request(scorer: Scorer, reading: Reading, active: Routine, wishes: list[Wish]) -> Plan:
    turn = scorer.turn
    best, probability = scorer.best, scorer.confidence
    if best.file.kind == "closing" and turn.own.has_nothing_more:
        return only("case_resolved", sure=probability >= SURE)
    plan = _plan(scorer, reading, active, wishes)
    if withdrawal.moves_on(turn, scorer.passage, plan.calls):
        plan.plain.insert(0, ("drop_request", {}))
    return plan


def _plan(scorer: Scorer, reading: Reading, active: Routine, wishes: list[Wish]) -> Plan:
    turn, whole = scorer.turn, scorer.passage
    own = [wish for wish in wishes if wish.routine is active]
    # Unless we are asking whether the open request is wanted, that is settled.
    settled = own if turn.asked == INTENT else [replace(wish, is_plain=True) for wish in own]
    if others := [w for w in wishes if w.routine is not active and not _is_detail_of(scorer, active, w)]:
        return serve(turn, whole, _answer_and_others(scorer, active, settled, others), sure=False)
    if active.name == VAGUE and whole.has("form", "day", "time", "cabin", "flight", "direction"):
        meant = turn.project.routines[CANCEL if whole.has("form") else CHANGE]
        return serve(turn, whole, [Wish(meant, whole)], sure=not whole.unknown)
    if active.name == CANCEL and not own and any(token.role == "to" for token in whole.wished("day", "time")):
        # Nothing is cancelled "to Sunday".
        moving = Wish(turn.project.routines[CHANGE], whole, is_plain=False)
        return serve(turn, whole, [moving], sure=False)
    if not own and _is_change_of_subject(scorer, active):
        return by_drift(scorer, reading)
    has_details_to_correct = turn.asked != INTENT and (turn.open_offers or turn.question)
    if len(own) == 1 and not has_details_to_correct:
        return serve(turn, whole, [Wish(active, whole, is_plain=settled[0].is_plain)], sure=not whole.unknown)
    if len(own) < 2:
        is_quote = bool(turn.open_offers) and wish_for(scorer, active, whole).quote_only
        own = [Wish(active, whole, quote_only=is_quote)]
    return correction(turn, whole, own, sure=scorer.best is active)


def _answer_and_others(scorer: Scorer, active: Routine, own: list[Wish], others: list[Wish]) -> list[Wish]:
    """In "the 7pm one, and also add a bag", what comes before the other request answers the open one.

    The requests keep the order of the message, since each inherits the booking of the one before it.
    """
    turn, whole, first = scorer.turn, scorer.passage, others[0]
    before = whole.part([clause for clause in whole.clauses if clause.start < first.start])
    is_replaced = _replaces_open_request(turn, first.routine, first.passage.without(before))
    if before.wished(*DETAILS) and turn.asked != INTENT and not is_replaced:
        others = [replace(wish, passage=wish.passage.without(before)) for wish in others]
        if all(wish.start > first.start for wish in own):
            own = [Wish(active, before), *own]
    return sorted(own + others, key=lambda wish: wish.start)


def _replaces_open_request(turn: Turn, routine: Routine, passage: Passage) -> bool:
    """As a change does a cancellation, unless it is of another booking."""
    request = turn.conversation.active
    if request is None or request.routine not in routine.file.replaces:
        return False
    return request.booking is None or set(passage.values("code")) <= {request.booking}


def _is_detail_of(scorer: Scorer, active: Routine, wish: Wish) -> bool:
    """ "Two bags" belongs to a new booking, and "refund it to my Visa" to a change."""
    whole, passage, routine = scorer.passage, wish.passage, wish.routine
    verbs = passage.find("about")
    is_withdrawal = verbs and all(verb.has("abandon") for verb in verbs) and not passage.has("form", "thing")
    if is_withdrawal and active.topic != "cancel" and whole.find("day", "ordinal", "time"):
        return True  # "scrap that, the 8th"
    if scorer.turn.asked == INTENT or whole.has("abandon") or active.name == VAGUE:
        return False
    if active.name in routine.file.replaces and not passage.has("about", "instead"):
        return not _names_another_booking(scorer.turn, passage)
    if passage.has("code"):
        return False
    is_firm = routine.file.needs_cue and scorer.score(passage.clauses).get(routine, 0) >= SURE
    fits_both = passage.matches(active.file.cues) and active.topic not in ("cancel", "change")
    return routine.name in active.file.absorbs or (fits_both and not is_firm)


def _names_another_booking(turn: Turn, passage: Passage) -> bool:
    request = turn.conversation.active
    if request is None or request.booking is None:
        return False
    named = [trip.booking.code for trip in named_trips(passage, upcoming_trips(turn), turn.now, moving=True)]
    return bool(named) and request.booking not in named


def _is_change_of_subject(scorer: Scorer, active: Routine) -> bool:
    turn, whole = scorer.turn, scorer.passage
    best, probability = scorer.best, scorer.confidence
    if best is active or best.file.kind not in ("request", "person") or turn.asked == "reason":
        return False
    if whole.has("abandon") or turn.asked == INTENT or active.file.answers_only:  # nothing would be lost
        return probability >= PLAUSIBLE
    may_be_answer = best.name in active.file.absorbs or (whole.has(*DETAILS) and best.topic != "human")
    return probability >= SURE and not may_be_answer


def correction(turn: Turn, whole: Passage, wishes: list[Wish], *, sure: bool) -> Plan:
    """With an offer open, a refusal or a correction that cannot be read must not leave it standing."""
    if withdrawal.ends_by_withdrawing(turn, whole):
        return only("drop_request", sure=False)
    plan = serve(turn, whole, wishes, sure=sure and not whole.unknown)
    fields = turn.conversation.active.fields if turn.conversation.active else {}
    offered = fields if turn.open_offers else {}
    says_something_new = any(
        value != offered.get(name) for call in plan.calls for name, value in call.arguments.items()
    )
    if says_something_new:
        return plan
    if whole.wished("leg") and whole.values("leg") == [fields.get("leg")]:
        return only("reply_with", kind="repeat", sure=False)  # "no, only the return", as it already is
    if withdrawal.objects(turn, whole, wishes[0].routine):
        return only("drop_request", sure=False).reply_with("listening")
    if whole.has("delay"):
        return only("reply_with", kind="no_hurry", sure=False)
    if turn.open_offers and _is_unread_correction(whole, plan):
        return Plan([Call(wishes[0].routine, {"unclear": {CORRECTION: []}})])
    return only("reply_with", kind="unclear", sure=bool(turn.open_offers) and not whole.unknown)


def _is_unread_correction(whole: Passage, plan: Plan) -> bool:
    """ "I typed 9 but meant 19" has details, of which none was read."""
    if whole.is_question or whole.has("agree", "proceed", "nod", "thanks") or len(whole.tokens) < 3:
        return False
    is_read = any(call.arguments.keys() - {"booking"} for call in plan.calls)
    return not is_read and whole.mentions(*_CORRECTING)
