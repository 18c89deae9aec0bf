"""How one model call serves any request, whichever agent has the conversation.

An agent lists its own tools and handoffs with their schemas. Every other tool has one line in a directory at the
top of its instructions, beside its owner's policy, and is called through `use_tool` or by its name. The
conversation then moves to the owner, by the handoffs that the graph allows.
"""

import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from airline.dialogue.agents import build_agents, policy_values, values_of
from airline.dialogue.job import job_of
from airline.dialogue.schemas import Json, Signatures, describe_once, lean
from airline.dialogue.tools import ERROR, Context, Function
from airline.dialogue.turn import Turn
from airline.project import Project
from airline.swarm import Agent, Message, Result
from airline.swarm.tools import as_tool

# Tools that any agent lists with a schema, as every conversation may end in one.
ALWAYS_LISTED = ("use_tool", "escalate_to_agent", "case_resolved")
# The first agent also lists these, as the commonest requests begin with them.
LISTED_AT_FIRST = ("check_cancellation", "initiate_refund")
# The directory does its job. The embedded reader, and loops built on `Policies`, still call it.
NEVER_SHOWN = ("note_request",)
# In the shared policy, this comes before all that differs between customers and turns.
FACTS = "\nFacts:\n"


def use_tool(name: str, arguments: dict[str, Any] | None = None) -> Result:
    """Call a tool of the directory."""
    # `unwrapped` turns a well-formed call into a call of the tool that it names, so only the others get here.
    return Result(f"{ERROR}give the name of a tool of the directory.")


def serving_agents(project: Project, model: str | None = None) -> dict[str, Agent]:
    """The graph's agents, each able to take any request that its handoffs lead to."""
    agents = build_agents(project, model)
    own_tools = {name: _own_tools(project, agent) for name, agent in agents.items()}
    for name, agent in agents.items():
        others = {other: own_tools[other] for other in in_directory(project, agents, name)}
        directory = _Directory(project, agent, others)
        agent.functions = list(directory.functions.values())
        agent.instructions, agent.schemas = directory.instructions, directory.schemas
        agent.cache_until = FACTS
    return agents


def _own_tools(project: Project, agent: Agent) -> list[Function]:
    routine = project.routines[project.graph.agents[agent.name].routine]
    return agent.functions[: len(job_of(routine).tools)]  # `build_agents` puts them first


def in_directory(project: Project, agents: Mapping[str, Agent], name: str) -> list[str]:
    """The other agents whose tools and policies this one's directory shows.

    An agent that the graph gives another model is left out. It reads its own requests, after a real handoff.
    """
    reachable = project.graph.reachable(name)
    return [other for other in reachable if agents[other].model == agents[name].model]


def _tools_added_by(project: Project) -> set[str]:
    """The tools of the project's own jobs. The bundled policies explain the others, in fewer words."""
    jobs = [job_of(project.routines[name]) for name in project.served]
    return {tool.name for job in jobs if not job.__module__.startswith("airline.") for tool in job.tools}


class _Directory:
    """What one agent shows a model. It is worked out when a hosted model is first asked."""

    def __init__(self, project: Project, agent: Agent, others: Mapping[str, list[Function]]) -> None:
        self.project, self.entry = project, project.graph.agents[agent.name]
        self.others = others
        self.functions = {function.__name__: function for function in (use_tool, *agent.functions)}
        for functions in others.values():
            for function in functions:  # of two with one name, the nearer agent's stands
                self.functions.setdefault(function.__name__, function)
        own = [function.__name__ for function in _own_tools(project, agent)]
        if agent.name == project.graph.start:
            own += [name for name in LISTED_AT_FIRST if name in self.functions]
        self.listed = [*ALWAYS_LISTED, *own, *(f"transfer_to_{name}" for name in self.entry.handoffs)]
        self.shared = [f for f in agent.functions if f.__name__ not in (*self.listed, *NEVER_SHOWN)]

    def schemas(self) -> list[Json]:
        return self._schemas

    @cached_property
    def _schemas(self) -> list[Json]:
        schemas = [lean(as_tool(self.functions[name]).schema) for name in dict.fromkeys(self.listed)]
        describe_once(schemas)
        for schema in schemas:
            # The directory already says what such an agent does.
            if schema["function"]["name"].removeprefix("transfer_to_") in self.others:
                schema["function"].pop("description", None)
        return schemas

    @cached_property
    def _signatures(self) -> tuple[list[str], dict[str, list[str]]]:
        """Those of the tools that all agents share, and those of each other agent's."""
        signatures, described = Signatures(), _tools_added_by(self.project)

        def lines(functions: list[Function]) -> list[str]:
            standing = [
                f for f in functions if self.functions[f.__name__] is f and f.__name__ not in self.listed
            ]
            return [signatures.of(as_tool(f).schema, described=f.__name__ in described) for f in standing]

        return lines(self.shared), {name: lines(functions) for name, functions in self.others.items()}

    def instructions(self, context_variables: Context) -> str:
        project, facts = self.project, values_of(context_variables["turn"]) | {"in_desk": True}
        shared, by_agent = self._signatures
        others: list[str] = []
        for name, lines in by_agent.items():
            routine = project.routines[project.graph.agents[name].routine]
            others += [*lines, project.templates.policy_alone(routine.name, policy_values(routine, facts))]
        routine = project.routines[self.entry.routine]
        directory = project.templates.directory(shared=shared, others=[line for line in others if line])
        return f"{directory}\n\n{project.templates.policy(routine.name, policy_values(routine, facts))}"


def unwrapped(call: Json) -> Json:
    """`use_tool(name, arguments)` as a call of that tool, so that the audit trail and evals name it."""
    if call["function"]["name"] != "use_tool":
        return call
    try:
        given = json.loads(call["function"]["arguments"])
    except (ValueError, RecursionError):
        return call
    if not (isinstance(given, dict) and isinstance(given.get("name"), str)):
        return call
    if given.keys() - {"name", "arguments"}:  # dropping them could turn part of a booking into all of it
        return call
    arguments = given.get("arguments") or {}
    as_text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    return call | {"function": {"name": given["name"], "arguments": as_text}}


def rewrapped(message: Message, as_sent: Mapping[str, Json]) -> Message:
    """A message with its calls as the model made them. `as_sent` has each call's function, by its id."""
    if not message.get("tool_calls"):
        return message
    calls = [call | {"function": as_sent.get(call["id"], call["function"])} for call in message["tool_calls"]]
    return message | {"tool_calls": calls}


def owners(turn: Turn) -> list[str]:
    """The agents of the requests that this turn's calls made or altered, in the order of the calls."""
    routines = {request.id: request.routine for request in turn.conversation.requests}
    called = [routines[request] for request in turn.called if request in routines]
    return [turn.project.agent_of[routine] for routine in called if routine in turn.project.agent_of]


def hand_over(turn: Turn) -> None:
    """Move the conversation to the first request's agent, with each handoff on the way in the audit trail."""
    conversation, wanted = turn.conversation, owners(turn)
    if not wanted or conversation.agent in wanted:
        return
    for name in turn.project.graph.route(conversation.agent, wanted[0]) or ():
        turn.record_tool(f"transfer_to_{name}", "handoff")
        conversation.agent = name
