"""The tools by which a reader says what a message asks for. They only fill the queue; `flow` answers."""

import inspect
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError
from pydantic.fields import FieldInfo

from airline.dialogue import queue
from airline.dialogue.fields import Code, Fields, Manner
from airline.dialogue.job import Tool, decide, job_of
from airline.dialogue.state import CustomerRequest
from airline.dialogue.turn import Turn
from airline.domain.errors import explain
from airline.project import Project, Routine
from airline.swarm import Result

Context = dict[str, Any]
Function = Callable[..., Result]
LISTED = (
    "greeting",
    "thanks",
    "compliment",
    "sympathy",
    "condolence",
    "apology",
    "no_hurry",
    "listening",
    "off_topic",
    "unclear",
    "repeat",
)
# Refusals that say that a value is not in the records, which may well be the model's slip.
BAD_VALUES = (
    "unknown_booking",
    "unknown_cabin",
    "unknown_flight",
    "unknown_passenger",
    "unknown_payment",
    "bad_date",
)
ERROR = "Error: "


def _read(context: Context) -> Turn:
    """The turn, marked as read, since a call has been taken."""
    turn: Turn = context["turn"]
    turn.is_read = True
    return turn


def escalate_to_agent(context_variables: Context, reason: str = "") -> Result:
    """Hand the customer to a person."""
    note = "".join(filter(str.isprintable, reason[:300]))
    _read(context_variables).handover = f"The model's note, unverified: {note}" if note else ""
    return Result("Noted.")


def case_resolved(context_variables: Context) -> Result:
    """The customer has nothing more."""
    _read(context_variables).closing = True
    return Result("Noted.")


def drop_request(context_variables: Context, booking: Code | None = None) -> Result:
    """The customer no longer wants the open request or offer, or its part for one booking."""
    turn = _read(context_variables)
    turn.record_tool("drop_request", "done")
    queue.drop(turn, booking)
    return Result("Dropped.")


def choose(context_variables: Context, option: int) -> Result:
    """The customer picks an option of the open question."""
    if not queue.choose(context_variables["turn"], option):
        return Result(f"{ERROR}the open question has no such option.")
    _read(context_variables)
    return Result("Noted.")


def parse(routine: Routine, arguments: Mapping[str, Any]) -> tuple[Fields, Manner]:
    """Raises pydantic's `ValidationError`."""
    given = {name: value for name, value in arguments.items() if value not in (None, "")}
    manner = {name: given.pop(name) for name in Manner.model_fields if name in given}
    return job_of(routine).schema.model_validate(given), Manner.model_validate(manner)


def _request(context: Context, routine: Routine, tool: str | None, arguments: Mapping[str, Any]) -> Result:
    turn: Turn = context["turn"]
    try:
        request = queue.with_call(turn, routine, tool, *parse(routine, arguments))
    except ValidationError as error:
        return Result(f"{ERROR}bad fields. {explain(error)}. The fields are {signature(routine)}.")
    # The first call with a value that the records lack goes back to the hosted model, and not to the customer.
    if turn.may_bounce and (outcome := decide(turn, request)).rule in BAD_VALUES:
        turn.bounced = True
        return Result(
            f"{ERROR}{outcome.text}\nCorrect the call, or repeat it if the customer said just that."
        )
    queue.put(_read(context), request)
    return Result("Noted.")


def request_tools(project: Project, *, for_staff: bool = False) -> dict[str, tuple[Routine, Tool]]:
    """Each tool that makes a request, by name, with its routine."""
    routines = [
        routine
        for routine in project.routines.values()
        if routine.name in project.served or (for_staff and routine.file.kind == "staff")
    ]
    return {tool.name: (routine, tool) for routine in routines for tool in job_of(routine).tools}


def signature(routine: Routine) -> str:
    return f"{routine.name}({', '.join(job_of(routine).schema.model_fields)})"


def shared_tools(project: Project) -> list[Function]:
    requests = {name: routine for name, routine in project.routines.items() if routine.file.kind == "request"}
    others = [routine for name, routine in requests.items() if name in project.agent_of]

    def reply_with(context_variables: Context, kind: str = "unclear") -> Result:
        """Give a listed reply, alone or beside other calls."""
        _read(context_variables).replies.append(kind)
        return Result("Noted.")

    def note_request(
        context_variables: Context, routine: str, fields: dict[str, Any] | None = None
    ) -> Result:
        if routine not in project.served:
            return offer_person(context_variables, routine)
        return _request(context_variables, requests[routine], None, fields or {})

    def offer_person(context_variables: Context, routine: str) -> Result:
        """Offer a person for a request that no agent serves."""
        turn = _read(context_variables)
        queue.put(turn, CustomerRequest(routine=routine, opening=turn.text[:200]))
        return Result("Noted.")

    with_fields = [signature(routine) for routine in others if job_of(routine).schema.model_fields]
    note_request.__doc__ = f"Make a request that is another agent's. Fields: {' '.join(with_fields)}"
    note_request.__annotations__["routine"] = Literal[tuple(requests)]
    reply_with.__annotations__["kind"] = Literal[(*LISTED, *project.listed)]
    tools: list[Function] = [escalate_to_agent, case_resolved, drop_request, choose, reply_with, note_request]
    if unserved := [name for name in requests if name not in project.served]:
        offer_person.__annotations__["routine"] = Literal[tuple(unserved)]
        tools.append(offer_person)
    return tools


def job_tool(routine: Routine, tool: Tool) -> Function:
    """Its parameters are the fields of the routine's request."""

    def function(context_variables: Context, **arguments: Any) -> Result:
        return _request(context_variables, routine, tool.name, {**arguments, **tool.implies})

    fields = dict(job_of(routine).schema.model_fields)
    if fields and not routine.file.answers_only:
        fields |= Manner.model_fields
    keyword = inspect.Parameter.KEYWORD_ONLY
    parameters = [
        inspect.Parameter(name, keyword, default=None, annotation=_annotation(field))
        for name, field in fields.items()
        if name not in tool.implies and (tool.only is None or name in tool.only)
    ]
    function.__name__, function.__doc__ = tool.name, tool.description
    function.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [inspect.Parameter("context_variables", keyword), *parameters]
    )
    return function


def _annotation(field: FieldInfo) -> Any:
    return Annotated[field.rebuild_annotation(), Field(description=field.description)]
