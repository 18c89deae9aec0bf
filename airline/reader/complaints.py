"""Hear the complaint in a message that also sounds like something else."""

from dataclasses import replace

from airline.reader.passage import Clause, Passage
from airline.reader.plan import Call, Plan
from airline.reader.routine_names import COMPLAINT
from airline.reader.scoring import Scorer
from airline.reader.thresholds import ANGRY_COMPLAINT, SURE, TOLD_COMPLAINT


def with_complaint(scorer: Scorer, plan: Plan) -> Plan:
    turn, whole = scorer.turn, scorer.passage
    if scorer.confidence >= SURE and not whole.has("complains", "grievance"):
        return plan
    if COMPLAINT not in turn.project.served or any(call.routine.name == COMPLAINT for call in plan.calls):
        return plan
    complaint = Call(turn.project.routines[COMPLAINT], {})
    lodging = whole.part([clause for clause in whole.clauses if _lodges_one(clause)])
    if _misses_the_point(scorer, plan) and (lodging.clauses or _is_upset(scorer, plan)):
        return Plan([complaint])
    if lodging.clauses:
        rest = whole.without(lodging)
        wanted = [call for call in plan.calls if not _is_only_its_subject(call, lodging, rest)]
        plain = [(tool, arguments) for tool, arguments in plan.plain if tool != "reply_with"]
        return replace(plan, calls=[*wanted, complaint], plain=plain, sure=False)
    if _is_angry(whole) and {call.routine.topic for call in plan.calls} == {"status"}:
        return plan.reply_with("apology")
    return plan


def _lodges_one(clause: Clause) -> bool:
    """Not "I can't complain", "if I complain", nor "any news of my complaint?"."""
    words = [] if clause.has("hypothetical") else clause.find("complains")
    return any(not any(token.has("own") for token in clause.before(word)[-1:]) for word in words)


def _is_only_its_subject(call: Call, lodging: Passage, rest: Passage) -> bool:
    """ "I want to complain about my seat" asks for no other seat. A missing bag is traced all the same."""
    routine = call.routine
    if not routine.file.needs_cue or routine.topic == "baggage":
        return False
    return not rest.clauses or (lodging.matches(routine.file.cues) and not rest.matches(routine.file.cues))


def _misses_the_point(scorer: Scorer, plan: Plan) -> bool:
    """It has only small talk, or facts that nobody asked for. A disruption on record is worth telling."""
    turn, whole = scorer.turn, scorer.passage
    if turn.active or any(tool != "reply_with" for tool, _ in plan.plain):
        return False
    if not plan.calls:
        return True
    if any(call.routine.topic not in ("status", "faq") for call in plan.calls):
        return False
    is_disrupted = any(f.status in ("delayed", "cancelled") for trip in turn.trips for f in trip.flights)
    may_be_disrupted = is_disrupted or not turn.conversation.owner  # a guest's booking is not open yet
    return not (may_be_disrupted or whole.is_question or whole.has("want", "polite", "code", "enquires"))


def _is_upset(scorer: Scorer, plan: Plan) -> bool:
    """By an angry word, or by a story that sounds somewhat like a complaint."""
    whole, chance = scorer.passage, scorer.scores.get(scorer.turn.project.routines[COMPLAINT], 0)
    if _is_angry(whole):
        return chance >= ANGRY_COMPLAINT and bool(plan.calls or scorer.confidence < SURE)
    is_small_talk = not plan.calls and ("reply_with", {"kind": "unclear"}) not in plan.plain
    is_a_story = len(whole.unknown) > 2 and not whole.is_question
    return chance >= TOLD_COMPLAINT and is_a_story and not is_small_talk


def _is_angry(passage: Passage) -> bool:
    """Not at "terrible weather", nor in "I feel awful, I have the flu"."""
    is_sarcastic = passage.has("compliment") and passage.has("damaged")  # "lovely, a broken seat"
    return (passage.has("grievance") or is_sarcastic) and not passage.has_value("reason", "health", "weather")
