"""Build the `Agent`s of a project's graph."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from airline.dialogue.job import job_of
from airline.dialogue.lookups import LOOK_UPS
from airline.dialogue.records import nearest
from airline.dialogue.tools import Context, Function, job_tool, shared_tools
from airline.dialogue.turn import Turn
from airline.project import Project, Routine
from airline.swarm import DEFAULT_MODEL, Agent, Result

# What a policy is rendered with, and the value where there is none.
POLICY_VARIABLES: dict[str, Any] = {
    **dict.fromkeys(("airline", "now", "language", "customer", "asking", "question", "offer")),
    **dict.fromkeys(("steps", "trips", "requests"), ()),
    **dict.fromkeys(("customer_context", "flight_context"), ""),
    "more_trips": 0,
    "in_desk": False,
}
TRIPS_SHOWN = 20


def build_agents(project: Project, model: str | None = None) -> dict[str, Agent]:
    """An agent's own model, if the graph names one, comes before `model`."""
    agents: dict[str, Agent] = {}
    for_all = [routine for routine in project.routines.values() if routine.file.shared]
    shared = [job_tool(routine, tool) for routine in for_all for tool in job_of(routine).tools]
    shared += [*shared_tools(project), *LOOK_UPS]
    handoffs = {name: _handoff(name, entry.purpose, agents) for name, entry in project.graph.agents.items()}
    for name, entry in project.graph.agents.items():
        routine = project.routines[entry.routine]
        own = [job_tool(routine, tool) for tool in job_of(routine).tools]
        agents[name] = Agent(
            name=name,
            model=entry.model or model or DEFAULT_MODEL,
            instructions=partial(_instructions, routine),
            functions=[*own, *(handoffs[target] for target in entry.handoffs), *shared],
        )
    return agents


def _handoff(name: str, purpose: str, agents: Mapping[str, Agent]) -> Function:
    def transfer(context_variables: Context | None = None) -> Result:
        if turn := (context_variables or {}).get("turn"):
            turn.record_tool(transfer.__name__, "handoff")
        return Result(f"You are now {name}.", agents[name])

    transfer.__name__, transfer.__doc__ = f"transfer_to_{name}", purpose
    return transfer


def render_policy(project: Project, routine: Routine, **facts: Any) -> str:
    return project.templates.policy(routine.name, policy_values(routine, facts))


def policy_values(routine: Routine, facts: Mapping[str, Any]) -> dict[str, Any]:
    values = {**POLICY_VARIABLES, "steps": routine.file.steps, **facts}
    shown = nearest(values["trips"], values["now"], TRIPS_SHOWN)
    return values | {"trips": shown, "more_trips": len(values["trips"]) - len(shown)}


def values_of(turn: Turn) -> dict[str, Any]:
    return {
        "airline": turn.airline,
        "customer": turn.customer,
        "trips": turn.trips,
        "now": turn.now,
        "language": turn.project.languages[turn.language].locale.english_name,
        "requests": turn.conversation.requests,
        "asking": turn.asked,
        "question": turn.question,
        "offer": turn.open_offers,
    }


def _instructions(routine: Routine, context_variables: Context) -> str:
    turn: Turn = context_variables["turn"]
    return render_policy(turn.project, routine, **values_of(turn))
