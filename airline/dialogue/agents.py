"""Build the `Agent`s of a project's graph."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from airline.dialogue.job import job_of
from airline.dialogue.tools import Context, Function, job_tool, shared_tools
from airline.dialogue.turn import Turn
from airline.project import Project, Routine
from airline.swarm import DEFAULT_MODEL, Agent, Result

POLICY_VARIABLES = ("airline", "steps", "customer", "trips", "now", "language", "requests", "asking", "offer")


def build_agents(project: Project, model: str | None = None) -> dict[str, Agent]:
    """An agent's own model, if the graph names one, comes before `model`."""
    agents: dict[str, Agent] = {}
    shared = shared_tools(project)
    handoffs = {name: _handoff(name, entry.purpose, agents) for name, entry in project.graph.agents.items()}
    for name, entry in project.graph.agents.items():
        routine = project.routines[entry.routine]
        job = job_of(routine)
        own = [job_tool(routine, job, tool) for tool in job.tools]
        agents[name] = Agent(
            name=name,
            model=entry.model or model or DEFAULT_MODEL,
            instructions=partial(_instructions, routine),
            functions=[*own, *(handoffs[target] for target in entry.handoffs), *shared],
        )
    return agents


def _handoff(name: str, purpose: str, agents: Mapping[str, Agent]) -> Function:
    def transfer(context_variables: Context) -> Result:
        turn: Turn = context_variables["turn"]
        turn.record("tool", name=transfer.__name__, outcome="handoff", agent=turn.conversation.agent)
        return Result(f"You are now {name}.", agents[name])

    transfer.__name__, transfer.__doc__ = f"transfer_to_{name}", purpose
    return transfer


def _instructions(routine: Routine, context_variables: Context) -> str:
    turn: Turn = context_variables["turn"]
    conversation = turn.conversation
    values: dict[str, Any] = {
        "airline": turn.airline,
        "steps": routine.file.steps,
        "customer": turn.customer,
        "trips": turn.trips[-20:],
        "now": turn.now,
        "language": turn.language.locale.english_name,
        "requests": conversation.requests,
        "asking": turn.asked,
        "offer": turn.open_offer,
    }
    return turn.project.templates.policy(routine.name, values)
