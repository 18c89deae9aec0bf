"""Turn a request that was found in a message into calls: one for each booking that it is about."""

from dataclasses import dataclass
from functools import cached_property

from airline.dialogue.job import job_of
from airline.dialogue.state import INTENT, CustomerRequest
from airline.dialogue.turn import Turn
from airline.project import Routine
from airline.reader.arguments import Arguments
from airline.reader.fields import read_fields
from airline.reader.passage import Clause, Passage
from airline.reader.plan import Call
from airline.reader.routine_names import CANCEL
from airline.reader.targets import Target, targets_of


@dataclass(frozen=True)
class Wish:
    """A request that the message may make."""

    routine: Routine
    passage: Passage
    is_plain: bool = True  # if not, the routine first asks whether it is wanted
    quote_only: bool = False
    is_further: bool = False  # one more new booking, and no correction of the one before

    @cached_property
    def cued(self) -> list[Clause]:
        """The clauses that have a cue of its routine."""
        return [clause for clause in self.passage.clauses if clause.matches(self.routine.file.cues)]

    @property
    def start(self) -> int:
        """Of the first clause that asks for it."""
        # "Remove Luis and refund my card" starts before its cue, or it would be for everyone.
        removing = self.passage.clauses_with("remove", "taken_off") if self.routine.name == CANCEL else []
        return min(clause.start for clause in [*(self.cued or self.passage.clauses), *removing])


def calls_for(turn: Turn, wish: Wish, whole: Passage, inherited: str | None) -> list[Call]:
    """`inherited` is the booking of the request before it in the message."""
    active = turn.conversation.active
    adds_to = active if active and active.routine == wish.routine.name and not wish.is_further else None
    targets = targets_of(turn, wish.routine, wish.passage, whole, adds_to, inherited)
    return [_call(turn, wish, target, adds_to, says_also=whole.has("also")) for target in targets]


def _call(
    turn: Turn, wish: Wish, target: Target, adds_to: CustomerRequest | None, *, says_also: bool
) -> Call:
    is_of_another_booking = bool(adds_to and target.code and adds_to.booking not in (None, target.code))
    is_a_second_request = is_of_another_booking and says_also
    given = Arguments(
        turn,
        wish.passage,
        target.trips,
        earlier=adds_to.fields if adds_to and not is_a_second_request else {},
        question=adds_to.question if adds_to and not is_of_another_booking else None,
    )
    read_fields(job_of(wish.routine).schema, given)
    if target.doubt is not None:
        given.doubt("booking", target.doubt)
    if not wish.is_plain:
        rivals = [t for t in wish.passage.tokens if t.has("other_thing", "insurance") or t.is_about("seat")]
        given.doubt(INTENT, [token.text for token in rivals if wish.routine.topic == "cancel"])
    arguments = given.fields
    if target.code:
        arguments["booking"] = target.code
    if not wish.routine.file.answers_only:
        manner = {
            "unclear": given.unclear,
            "quote_only": wish.quote_only,
            "also": is_a_second_request or wish.is_further,
        }
        arguments |= {name: value for name, value in manner.items() if value}
    return Call(wish.routine, arguments)
