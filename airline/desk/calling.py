"""One tool call on its own, with no conversation around it: for a model loop that is not ours, and for staff."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, Literal

from pydantic import Field, ValidationError

from airline.dialogue.job import decide
from airline.dialogue.lookups import LOOK_UPS
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import CustomerRequest, Option
from airline.dialogue.tools import Function, job_tool, parse, request_tools
from airline.dialogue.turn import Turn
from airline.domain.errors import DeskError, NotFound, explain
from airline.domain.records import Record
from airline.domain.writes import Write
from airline.project import Project
from airline.swarm.tools import as_tool

MOST_REDIRECTS = 5


class ToolResult(Record):
    outcome: Literal["ask", "refuse", "offer", "done", "escalate"]
    text: str  # worded for the customer; a look-up's is for the model
    rule: str | None = None
    row: str | None = None
    asking: str | None = None
    options: list[Option] = Field(default_factory=list)  # each with the arguments to add for it
    amount: Decimal | None = None  # what the customer would pay
    currency: str | None = None
    write: Write | None = None  # what accepting the offer would ask of the reservation system


def functions(project: Project, *, for_staff: bool = False) -> list[Function]:
    """Every request and look-up, and none of the tools that only steer our own dialogue."""
    requests = [
        job_tool(routine, tool) for routine, tool in request_tools(project, for_staff=for_staff).values()
    ]
    return requests if for_staff else [*requests, *LOOK_UPS]


def request_for(
    project: Project, name: str, arguments: Mapping[str, Any], *, for_staff: bool = False
) -> CustomerRequest:
    if name not in (tools := request_tools(project, for_staff=for_staff)):
        known = ", ".join(function.__name__ for function in functions(project, for_staff=for_staff))
        raise NotFound(f"No tool {name[:64]!r}: give one of {known}")
    routine, tool = tools[name]
    try:
        fields, manner = parse(routine, {**arguments, **tool.implies})
    except ValidationError as error:
        raise DeskError(f"Bad arguments for {name}. {explain(error)}") from None
    return CustomerRequest(routine=routine.name, tool=name, fields=fields.given(), unclear=manner.unclear)


def call(turn: Turn, name: str, arguments: Mapping[str, Any]) -> ToolResult:
    """Nothing is changed or remembered, so each call brings all of its arguments."""
    for look_up in (as_tool(function) for function in LOOK_UPS if function.__name__ == name):
        try:
            keywords = look_up.validate(dict(arguments))
        except ValidationError as error:
            raise DeskError(f"Bad arguments for {name}. {explain(error)}") from None
        return ToolResult(outcome="done", text=look_up.function({"turn": turn}, **keywords).value)
    return result_of(decided(turn, request_for(turn.project, name, arguments)))


def decided(turn: Turn, request: CustomerRequest) -> Outcome:
    """A request that belongs to another routine becomes that routine's."""
    for _ in range(MOST_REDIRECTS):
        outcome = decide(turn, request)
        if outcome.routine not in turn.project.served:
            break
        request.routine, request.tool = outcome.routine, None
        request.fields = outcome.fields | ({"booking": outcome.booking} if outcome.booking else {})
    return outcome


def result_of(outcome: Outcome) -> ToolResult:
    offer, question = outcome.offer, outcome.question
    if outcome.kind == "redirect" or outcome.ticket:  # the caller has to file the report or open the case
        return ToolResult(outcome="escalate", text="", rule="bag_report" if outcome.reports else outcome.rule)
    return ToolResult(
        outcome=outcome.kind,
        text="\n".join(filter(None, [*outcome.notes.values(), outcome.text])),
        rule=outcome.rule,
        row=outcome.row,
        asking=question.field if question else None,
        options=question.options if question else [],
        amount=offer.amount if offer else None,
        currency=offer.terms.currency if offer else None,
        write=offer.write if offer else None,
    )
