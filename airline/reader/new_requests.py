"""Plan for a message when no request is open."""

from dataclasses import replace

from airline.language.reading import Reading
from airline.project import Routine
from airline.reader.calls import Wish
from airline.reader.judging import wish_for
from airline.reader.party import takes_someone_off
from airline.reader.plan import Plan, only
from airline.reader.routine_names import CANCEL, SALES, VAGUE
from airline.reader.routing import is_of_a_booking
from airline.reader.scoring import Scorer
from airline.reader.serving import serve
from airline.reader.thresholds import CLUELESS, SUPPORTED_OTHER, SUPPORTED_WRITE, SURE, UNBACKED


def new_requests(scorer: Scorer, reading: Reading, wishes: list[Wish]) -> Plan:
    turn, whole = scorer.turn, scorer.passage
    best, probability = scorer.best, scorer.confidence
    if len(wishes) > 1:
        return serve(turn, whole, wishes, sure=False)
    if not wishes or (best.name == VAGUE and not wishes[0].is_plain):
        return by_drift(scorer, reading)
    wish = wish_for(scorer, wishes[0].routine, whole)
    if wishes[0].routine is best:
        return serve(turn, whole, [wish], sure=probability >= SURE)
    # One clause asks for one thing, and the message as a whole sounds like another.
    is_detail = wish.routine.name in best.file.absorbs and whole.matches(best.file.cues)
    is_detail = is_detail and not any(is_of_a_booking(scorer, clause) for clause in wish.cued)
    needed = SUPPORTED_WRITE if wish.routine.file.needs_cue else SUPPORTED_OTHER
    is_supported = scorer.scores.get(wish.routine, 0) >= needed or _is_spelled_out(wish)
    if wish.routine.name == CANCEL and any(takes_someone_off(turn, clause) for clause in whole.clauses):
        return serve(turn, whole, [wish], sure=False)  # its route and days only sound like a sale
    if best.file.kind == "person" or is_detail or not is_supported:
        return by_drift(scorer, reading)
    if wish.routine.file.needs_cue and probability >= UNBACKED and _contradicts(best, wish):
        wish = replace(wish, is_plain=False)
    return serve(turn, whole, [wish], sure=False)


def _is_spelled_out(wish: Wish) -> bool:
    """A write that is asked for by its own verb: "cancel it"."""
    passage = wish.passage
    is_bare_refund = passage.has("code") and passage.only("form", "code")  # "refund AB1234"
    has_verb = passage.is_about(wish.routine.topic) or is_bare_refund
    return wish.routine.file.needs_cue and wish.is_plain and has_verb


def _contradicts(best: Routine, wish: Wish) -> bool:
    """A story of a delay goes well with a cancellation, and "change Boston to Miami" only sounds like a sale."""
    if best.topic in (wish.routine.topic, "compensation") or best.name == VAGUE:
        return False
    only_sounds_like_a_sale = best.name == SALES and _is_spelled_out(wish) and not wish.passage.unknown
    return not only_sounds_like_a_sale


def by_drift(scorer: Scorer, reading: Reading) -> Plan:
    """By what the message as a whole resembles."""
    turn, whole = scorer.turn, scorer.passage
    routine, probability = scorer.best, scorer.confidence
    kind, sure = routine.file.kind, probability >= SURE
    if probability < CLUELESS:
        return only("reply_with", kind="unclear", sure=False)
    if kind == "closing" and turn.own.has_nothing_more:
        return only("case_resolved", sure=sure)
    if kind in ("chat", "closing", "answer"):
        return only("reply_with", kind=_small_talk(reading), sure=sure and not reading.has("about"))
    if kind == "person":
        return only("escalate_to_agent", sure=sure)
    plan = serve(turn, whole, [wish_for(scorer, routine, whole)], sure=sure)
    return plan if sure else plan.reply_with("listening")


def _small_talk(reading: Reading) -> str:
    if _is_a_compliment(reading):
        return "compliment"
    if reading.has("greeting") and len(reading.unknown) < 3:
        return "greeting"
    return "thanks" if reading.has("thanks") else "off_topic"


def _is_a_compliment(reading: Reading) -> bool:
    """Not a lone "great", nor "what's the best pizza in town?"."""
    says_enough = len([token for token in reading.tokens if not token.has("pause", "thanks", "courtesy")]) > 2
    return reading.has("compliment") and says_enough and not reading.is_question
