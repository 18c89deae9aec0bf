"""The tools that every agent has, and those made from a job. Each but `note_request` ends the turn."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, Literal

from airline.dialogue import cases, flow
from airline.dialogue.job import Job, Tool
from airline.dialogue.turn import Turn
from airline.language.text import clean
from airline.project import Project, Routine
from airline.swarm import Result

Context = dict[str, Any]
Function = Callable[..., Result]


def _final(turn: Turn) -> Result:
    return Result("\n".join(turn.parts), final=True)


def escalate_to_agent(context_variables: Context, reason: str = "") -> Result:
    """Hand the customer to a person."""
    turn = context_variables["turn"]
    note = f"The model's note, unverified: {clean(reason)[:300]}" if reason else ""
    cases.escalate(turn, "agent_escalated" if reason else "customer_request", note)
    return _final(turn)


def case_resolved(context_variables: Context) -> Result:
    """The customer has nothing more."""
    turn = context_variables["turn"]
    if cases.has_nothing_more(turn, sounds_so=True):
        cases.resolve(turn)
    else:
        turn.record("tool", name="case_resolved", outcome="ask", agent=turn.conversation.agent)
        flow.resume(turn, flow.ANYTHING_ELSE)
    return _final(turn)


def drop_request(context_variables: Context) -> Result:
    """The customer no longer wants the open request."""
    turn = context_variables["turn"]
    turn.record("tool", name="drop_request", outcome="done", agent=turn.conversation.agent)
    flow.drop(turn)
    return _final(turn)


def reply_with(
    context_variables: Context,
    kind: Literal["greeting", "thanks", "listening", "off_topic", "unclear", "repeat"],
) -> Result:
    """Give a standard reply, then put any open question again."""
    turn: Turn = context_variables["turn"]
    conversation = turn.conversation
    if kind == "repeat" and conversation.history and not conversation.requests:
        turn.parts.append(conversation.history[-1][1])
        conversation.asking = turn.asked
    elif kind == "repeat" or kind == "listening":
        flow.resume(turn)
    elif kind == "unclear":
        if not flow.misunderstood(turn):
            flow.resume(turn)
    else:
        turn.say(kind)
        turn.understood = kind != "off_topic"
        if kind == "off_topic" and conversation.misunderstandings and not turn.open_offer:
            flow.ask(turn, flow.HANDOVER)
        else:
            flow.resume(turn, flow.ANYTHING_ELSE if kind == "thanks" else flow.INTENT)
    return _final(turn)


def shared_tools(project: Project) -> list[Function]:
    requests = [routine for routine in project.routines.values() if routine.file.kind == "request"]
    unserved = [routine.name for routine in requests if routine.name not in project.agent_of]

    def note_request(context_variables: Context, routine: str, words: str) -> Result:
        """Queue a further request in the message, then serve the first."""
        flow.enqueue(context_variables["turn"], project.routines[routine], words)
        return Result("Queued.")

    def offer_person(context_variables: Context, routine: str) -> Result:
        """Offer a person for a request that no agent serves."""
        turn: Turn = context_variables["turn"]
        if turn.open_offer:
            flow.enqueue(turn, project.routines[routine], turn.text)
            flow.work(turn)
        else:
            turn.record("tool", name="offer_person", outcome="ask", agent=turn.conversation.agent)
            flow.offer_person(turn, project.routines[routine])
        return _final(turn)

    note_request.__annotations__["routine"] = Literal[tuple(routine.name for routine in requests)]
    tools: list[Function] = [escalate_to_agent, case_resolved, drop_request, reply_with, note_request]
    if unserved:
        offer_person.__annotations__["routine"] = Literal[tuple(unserved)]
        tools.append(offer_person)
    return tools


def job_tool(routine: Routine, job: type[Job], tool: Tool) -> Function:
    def function(context_variables: Context, **phrases: str) -> Result:
        turn = context_variables["turn"]
        flow.serve(
            turn, routine, tool, {name: clean(text[:4000]) for name, text in phrases.items() if text.strip()}
        )
        return _final(turn)

    fields = {name: text for name, text in job.fields.items() if name not in tool.implies}
    fields["words"] = "The part of the message that is about this, if it holds several requests"
    keyword = inspect.Parameter.KEYWORD_ONLY
    parameters = [inspect.Parameter("context_variables", keyword)] + [
        inspect.Parameter(name, keyword, default="", annotation=Annotated[str, text])
        for name, text in fields.items()
    ]
    function.__name__, function.__doc__ = tool.name, tool.description
    function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return function
