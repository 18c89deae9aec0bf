"""A job decides one request: its fields and the records in, an outcome out.

It raises nothing and writes nothing, so it is simply run again on every turn, and once more to commit.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from inspect import get_annotations
from pkgutil import resolve_name
from typing import Any, ClassVar

from airline.dialogue.drawing import offer_card
from airline.dialogue.fields import Fields, Manner
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import (
    CORRECTION,
    INTENT,
    OFFER_LIFETIME,
    CustomerRequest,
    Offer,
    OpenQuestion,
    Option,
)
from airline.dialogue.turn import Turn
from airline.domain.airports import today_at
from airline.domain.errors import DeskError, Unsupported
from airline.domain.terms import Terms
from airline.domain.writes import BookingWrite, Confirmation, Write
from airline.project import Routine, RoutineStep
from airline.rules.decision import NEEDS_PERSON
from airline.rules.grants import EXCEPTION, as_granted


@dataclass(frozen=True)
class Tool:
    """A way into a job. Its arguments are the job's `schema`, all optional."""

    name: str
    description: str
    implies: Mapping[str, str] = field(default_factory=dict)  # fields that choosing this tool sets
    only: tuple[str, ...] | None = None  # the fields that it takes, if not all
    only_asks: bool = False


class Job:
    tools: ClassVar[tuple[Tool, ...]] = ()
    schema: ClassVar[type[Fields]] = Fields
    variables: ClassVar[str] = ""  # the names that its replies may use, for `airline check`
    # What must be settled before it can conclude, in order. Each has a method `settle_<stage>`, which sets
    # the attribute of that name or returns the question or refusal that stands in the way.
    stages: ClassVar[tuple[str, ...]] = ()

    def __init__(self, turn: Turn, request: CustomerRequest) -> None:
        self.turn, self.request, self.airline = turn, request, turn.airline
        if request.grant and turn.holder:
            self.airline = as_granted(turn.airline, request.grant, turn.holder.tier)
        self.routine = turn.project.routines[request.routine]
        self.fields = self.schema.model_validate(request.fields)
        self.unclear = request.unclear
        self.values: dict[str, Any] = {}  # what every reply may use; the stages add to it
        self._notes: dict[str, str] = {}
        self._unsettled = list(self.stages)

    def conclude(self) -> Outcome:
        """What happens when every step has passed and every stage is settled."""
        raise NotImplementedError

    def decide(self) -> Outcome:
        try:
            outcome = self._confirm() or self._follow_steps() or self.settle(*self.stages) or self.conclude()
        except Unsupported:
            outcome = self.escalate("unsupported")
        if outcome.offer and CORRECTION in self.unclear:  # no stage took up the doubt
            outcome = self.ask(CORRECTION, [Option()], reply="ask_what_differs")
        outcome.notes = self._notes
        outcome.booking = self.values["booking"].code if "booking" in self.values else None
        return outcome

    def settle(self, *stages: str) -> Outcome | None:
        """Settle these stages and all before them. Returns the first question or refusal in the way."""
        while any(stage in self._unsettled for stage in stages):
            next_stage = self._unsettled.pop(0)
            outcome: Outcome | None = getattr(self, f"settle_{next_stage}")()
            if outcome:
                return outcome
        return None

    def stage_of(self, fact: str) -> str:
        """The stage after which a step's condition can read this attribute."""
        return fact

    def _confirm(self) -> Outcome | None:
        """Ask first, if the reader could not tell whether this is wanted at all."""
        if INTENT in self.unclear:
            topic, rivals = self.word("topic"), self.unclear[INTENT]
            return self.ask(INTENT, [Option()], reply="ask_sure", topic=topic, rivals=rivals)
        return None

    def _follow_steps(self) -> Outcome | None:
        for step in self.routine.file.steps:
            if self.request.grant and self._staff_may_skip(step):
                continue  # a member of staff made this request
            if step.when:
                names, holds = self.turn.project.templates.condition(step.when)
                if outcome := self.settle(*map(self.stage_of, names)):
                    return outcome
                if not holds(**{name: self._fact(name) for name in names}):
                    continue
            if outcome := self._take(step):
                return outcome
        return None

    def _staff_may_skip(self, step: RoutineStep) -> bool:
        """They skip a suggestion, and a handover that is because of the sum or the customer.

        A handover because the job cannot do the thing at all holds for staff too.
        """
        names = self.turn.project.templates.condition(step.when).names if step.when else frozenset()
        reads_only_records = names <= {"quote", "customer", "booking", "airline"}
        return bool(step.suggest or (step.escalate and reads_only_records))

    def _fact(self, name: str) -> Any:
        return self.turn.holder if name == "customer" else getattr(self, name, self.request.answers.get(name))

    def _take(self, step: RoutineStep) -> Outcome | None:
        if step.ask and self.stage_of(step.ask) in self.stages:
            return self.settle(self.stage_of(step.ask))
        if step.ask and step.ask not in self.request.answers:
            return self.ask(step.ask)
        if step.suggest and "suggestion" not in self.request.answers:
            return self.ask_yes_no("suggestion", Option(routine=step.instead), Option(), reply=step.suggest)
        if step.escalate:
            return self.escalate(step.escalate)
        if step.say:
            self.note(step.say)
        return None

    def word(self, reply: str, /, **values: Any) -> str:
        return self.turn.word(reply, self.routine.name, **self.values | values)

    def note(self, reply: str, /, **values: Any) -> None:
        """Say something ahead of the outcome, once per request."""
        if reply not in self.request.told:
            self._notes[reply] = self.word(reply, **values)

    def ask(
        self,
        field: str,
        options: Sequence[Option] = (),
        *,
        reply: str | None = None,
        leg: str | None = None,
        **values: Any,
    ) -> Outcome:
        options = options[: self.turn.most_options]
        text = self.word(reply or f"ask_{field}", options=options, leg=leg, **values)
        if len(options) > 1:
            text += "".join(f"\n{number}. {option.label}" for number, option in enumerate(options, 1))
        return Outcome("ask", text, question=OpenQuestion(field=field, options=list(options), leg=leg))

    def ask_yes_no(self, field: str, yes: Option, no: Option, *, reply: str | None = None) -> Outcome:
        text = self.word(reply or f"ask_{field}", options=[yes])
        return Outcome("ask", text, question=OpenQuestion(field=field, options=[yes, no], yes_no=True))

    def refuse(
        self, rule: str, *, then: Outcome | None = None, offers_person: bool = False, **values: Any
    ) -> Outcome:
        """Say no and why; `then` asks for what would work instead."""
        if rule in (NEEDS_PERSON, "law_gives_more"):
            return self.escalate(rule)
        text = self.word(f"refused_{rule}", **values)
        if then:
            return Outcome("refuse", f"{text} {then.text}", rule, then.question)
        return Outcome("refuse", text, rule, offers_person=offers_person)

    def done(self, reply: str, /, **values: Any) -> Outcome:
        return Outcome("done", self.word(reply, **values))

    def escalate(self, reply: str, /, **values: Any) -> Outcome:
        return Outcome("escalate", self.word(reply, **values), reply)

    def offer(
        self,
        action: str,
        tool: str,
        rule: str,
        write: Write,
        terms: Terms,
        *,
        wording: str = "",
        **values: Any,
    ) -> Outcome:
        """Worded by the replies `offer_<wording>` and `receipt_<wording>`; by default, those of the action."""
        turn, wording = self.turn, wording or action
        row = getattr(self.values.get("quote"), "row", None)
        # This raises `Unsupported` if the reservation system lacks the operation, so that it is not offered.
        getattr(turn.reservations, write.operation)
        assert turn.holder
        if isinstance(write, BookingWrite):
            write = write.dated(today_at(write.booking.origin, turn.now))
        receipt, known = self.word(f"receipt_{wording}", **values), self.values | values
        concession = self.request.grant.concession if self.request.grant else None
        if row == EXCEPTION:  # and not the rule that the exception borrows, such as `refundable_fare`
            rule = EXCEPTION
        # The card breaks a quote down into fare, taxes and fee, which a sum that staff have set does not have.
        quote = None if concession and concession.kind == "sum" else known.get("quote")
        offer = Offer(
            conversation=turn.conversation.id,
            request=self.request.id,
            mail=turn.mail(receipt),
            tool=tool,
            topic=self.routine.topic,
            action=action,
            booking=write.code,
            customer=turn.holder.id,
            rule=rule,
            row=row,
            granted_by=self.request.grant.by if self.request.grant else None,
            terms=terms.model_copy(update={"action": action}),
            write=write,
            receipt=receipt,
            card=offer_card(turn, action, write, terms, quote, known.get("flights", ())),
            made_at=turn.now,
            expires=write.quote.expires if isinstance(write, Confirmation) else None,
        )

        def explain(fact: str) -> str:
            return self.word(f"explain_{fact}", **values, offer=offer, minutes=OFFER_LIFETIME.seconds // 60)

        text = self.word(f"offer_{wording}", **values)
        return Outcome("offer", text, rule, offer=offer, row=row, explain=explain)


def attributes_of(job: type) -> frozenset[str]:
    """What a step's condition may read."""
    return _attributes(job)


@cache
def _attributes(job: type) -> frozenset[str]:
    return frozenset(dir(job)).union(*map(get_annotations, job.__mro__))


@cache
def _load(reference: str) -> type[Job]:
    try:
        job = resolve_name(reference)
    except (ImportError, AttributeError, ValueError, SyntaxError) as error:
        raise DeskError(f"Cannot load the job {reference}: {error}") from error
    if not (isinstance(job, type) and issubclass(job, Job) and job.tools):
        raise DeskError(f"{reference} is not a Job with at least one tool")
    for tool in job.tools:
        if unknown := {*(tool.only or ()), *tool.implies} - {*job.schema.model_fields, *Manner.model_fields}:
            raise DeskError(f"{reference}: the tool {tool.name} names {min(unknown)}, which its schema lacks")
    return job


def job_of(routine: Routine) -> type[Job]:
    if routine.file.job is None:
        raise DeskError(f"The routine {routine.name} names no job")
    return _load(routine.file.job)


def decide(turn: Turn, request: CustomerRequest) -> Outcome:
    return job_of(turn.project.routines[request.routine])(turn, request).decide()
