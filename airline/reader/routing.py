"""Find the requests in a message, by gathering its clauses around those that ask for an action."""

from dataclasses import dataclass
from itertools import pairwise

from airline.project import Routine
from airline.reader.actions import action_of
from airline.reader.bookings import named_trips, upcoming_trips
from airline.reader.calls import Wish
from airline.reader.judging import wish_for
from airline.reader.passage import Clause
from airline.reader.routine_names import EXTRAS, SALES
from airline.reader.scoring import Scorer

MAX_CLAUSES = 12  # that are classified one by one


@dataclass
class Run:
    """A request, and its clauses."""

    routine: Routine
    clauses: list[Clause]


def find_wishes(scorer: Scorer) -> list[Wish]:
    """In the order of the message."""
    runs = _without_rivals(scorer, _gathered_into_sale(scorer, _runs(scorer)))
    return [wish_for(scorer, run.routine, scorer.passage.part(run.clauses)) for run in runs]


def _runs(scorer: Scorer) -> list[Run]:
    """Each takes the clauses up to the next, and the first also those before it."""
    runs: list[Run] = []
    clauses = scorer.passage.clauses
    for position, clause in enumerate(clauses):
        routine = action_of(scorer, clause) if position < MAX_CLAUSES else None
        if not runs:
            if routine:
                runs.append(Run(routine, list(clauses[: position + 1])))
            continue
        last = runs[-1]
        is_next_sale = last.routine.name == SALES and _is_another_trip(clause, last.clauses)
        if not routine and (is_next_sale or _moves_another_trip(clause)):
            routine = last.routine
        if routine and _widens(routine, last.routine):
            last.routine = routine
        if routine and not _belongs(scorer, clause, routine, last):
            runs.append(Run(routine, [clause]))
        else:
            last.clauses.append(clause)
    return runs


def _moves_another_trip(clause: Clause) -> bool:
    """The second half of "move Miami to the 4th, and Chicago to the 12th"."""
    return clause.has("place") and any(token.role == "to" for token in clause.find("day", "ordinal", "time"))


def _is_another_trip(clause: Clause, earlier: list[Clause]) -> bool:
    """It has a route and a day of its own, and is not the way back."""
    route = clause.values("place")
    routes = [places for other in earlier if len(places := other.values("place")) == 2]
    are_both_dated = clause.has("day", "ordinal") and any(other.has("day", "ordinal") for other in earlier)
    if len(route) != 2 or not routes or not are_both_dated or clause.is_story:
        return False
    is_corrected = any(other.has("no", "wrong", "instead", "abandon") for other in earlier)
    is_listed = clause.is_joined or (
        earlier[-1].has("place") and clause.tokens[0].has("place", "role") and not clause.contrasts
    )
    if is_corrected or not (is_listed or clause.is_about("book")):
        return False
    airports = {code for place in routes[-1] for code in place.split()}
    is_same_pair = all(airports.intersection(place.split()) for place in route)
    return not is_same_pair and not clause.has("leg", "instead", "either", "wrong")


def is_of_a_booking(scorer: Scorer, clause: Clause) -> bool:
    """By its code, or as "my Thursday flight"."""
    is_theirs = clause.has("own") and clause.has("flight_cue") and len(clause.find("place")) < 2
    return clause.has("code") or (is_theirs and _booking_of(scorer, [clause], moving=False) is not None)


def _widens(routine: Routine, earlier: Routine) -> bool:
    """ "My bag is late, and I had to buy clothes" is a claim."""
    return routine.topic == earlier.topic == "baggage" and earlier.name in routine.file.absorbs


def _belongs(scorer: Scorer, clause: Clause, routine: Routine, run: Run) -> bool:
    """Is this clause one more detail of the request before it?"""
    current = run.routine
    if routine.file.answers_only:
        return routine is current and not clause.is_joined
    if routine.name == current.name == EXTRAS:
        return {*clause.values("extra")} <= {kind for other in run.clauses for kind in other.values("extra")}
    # "And refund the difference to my card".
    is_refund = not clause.has("about") and current.name in routine.file.replaces
    if not (routine is current or is_refund or routine.name in current.file.absorbs):
        return False
    if current.topic == "book" and routine is not current:
        return not is_of_a_booking(scorer, clause)
    if routine.name == current.name == SALES:
        return not _is_another_trip(clause, run.clauses)
    return not _are_of_two_bookings(scorer, [clause], run.clauses)


def _are_of_two_bookings(scorer: Scorer, first: list[Clause], second: list[Clause]) -> bool:
    one, other = _booking_of(scorer, first), _booking_of(scorer, second)
    return one is not None and other is not None and one != other


def _booking_of(scorer: Scorer, clauses: list[Clause], *, moving: bool = True) -> str | None:
    passage, turn = scorer.passage.part(clauses), scorer.turn
    if codes := passage.values("code"):
        return str(codes[0])
    found = named_trips(passage, upcoming_trips(turn), turn.now, moving=moving)
    return found[0].booking.code if len(found) == 1 else None


def _gathered_into_sale(scorer: Scorer, runs: list[Run]) -> list[Run]:
    """The day, cabin and bags of a new booking are its details, also where they come before "one way"."""
    sale = next((run.routine for run in runs if run.routine.name == SALES), None)
    if sale is None:
        return runs
    gathered: list[Run] = []
    for run in runs:
        is_own = any(is_of_a_booking(scorer, c) or c.is_about("change") for c in run.clauses)
        routine = sale if run.routine.name in sale.file.absorbs and not is_own else run.routine
        follows_a_sale = routine is sale and gathered and gathered[-1].routine is sale
        if follows_a_sale and not _is_another_trip(run.clauses[0], gathered[-1].clauses):
            gathered[-1].clauses.extend(run.clauses)
        else:
            gathered.append(Run(routine, run.clauses))
    return gathered


def _without_rivals(scorer: Scorer, runs: list[Run]) -> list[Run]:
    """To cancel and to change one booking is one request, weighed up. An upgrade may come before a cancellation."""
    for position, (first, second) in enumerate(pairwise(runs)):
        are_rivals = first.routine.name in second.routine.file.replaces
        is_upgrade = any(clause.has("cabin_step") for clause in first.clauses)
        if not are_rivals or is_upgrade or _are_of_two_bookings(scorer, first.clauses, second.clauses):
            continue
        vague = [name for name in first.routine.file.replaces if name in second.routine.file.replaces]
        routine = scorer.turn.project.routines[vague[0]] if vague else first.routine
        return [*runs[:position], Run(routine, first.clauses + second.clauses), *runs[position + 2 :]]
    return runs
