"""The agents, ready-made for `Swarm.run` and `run_demo_loop`: `from airline.agents import triage_agent`.

Each run is a turn of the desk, so the promises hold. The desk keeps the history, and reads only the last message.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any

from airline.desk import Desk
from airline.desk.responding import hear
from airline.dialogue.state import Conversation
from airline.domain.errors import DeskError
from airline.language.text import clean
from airline.policies import Policies
from airline.settings import Settings
from airline.swarm import Agent, Message, Response, ScriptedModel, Steps
from airline.swarm.types import Handover
from airline.wiring import demo_of, open_desk


def ready_made(**options: Any) -> dict[str, Agent]:
    """The agents by name, on a desk that `open_desk(**options)` opens at their first run."""
    policies = Policies(
        **{name: value for name, value in options.items() if name in ("project", "airline", "now", "model")}
    )
    runner = _Runner(policies.agents, options)
    for name, agent in policies.agents.items():
        agent.name = policies.project.graph.agents[name].title
        agent.instructions = partial(_instructions, policies, name)
        agent.runner = partial(runner.run, name)
    return policies.agents


def _instructions(policies: Policies, name: str, context: Mapping[str, Any]) -> str:
    return policies.instructions(
        name, **{key: context.get(key, "") for key in ("customer_context", "flight_context")}
    )


class _Runner:
    def __init__(self, agents: Mapping[str, Agent], options: dict[str, Any]) -> None:
        self.agents, self.options = agents, options

    @cached_property
    def desk(self) -> Desk:
        return open_desk(**self.options)

    @cached_property
    def default_customer(self) -> str | None:
        """Nobody is signed in by default, except on the temporary demo airline."""
        own_data = self.options.get("reservations") or not Settings.read(db=self.options.get("db")).is_demo
        return None if own_data else demo_of(Settings.read(**self.options), self.desk.airline).customer

    def run(self, name: str, handover: Handover) -> Steps[Response]:
        request, desk = handover.request, self.desk
        if handover.has_client:
            desk = replace(desk, thinker=replace(desk.thinker, embedded=None, has_hosted=True))
        context, said = request.context_variables, [m for m in request.messages if m["role"] == "user"]
        text = said[-1]["content"] if said else None
        if not isinstance(text, str):
            raise DeskError("The airline's agents need a user's message, as text")
        last = next((m for m in reversed(request.messages) if "conversation_id" in m), {})
        known = last.get("conversation_id") or context.get("conversation_id")
        customer = context.get("customer_id", None if known else self.default_customer)
        if not handover.execute_tools:
            stored = desk.store.load(known) if known else None
            conversation = stored or Conversation(id="-", customer=customer, agent=name)
            turn = desk.begin(conversation, clean(text))
            move = yield from desk.thinker.first_move(turn, hear(turn, turn.text))
            stop: Any = "tool_calls" if move["tool_calls"] else "reply"
            return Response([move | {"sender": request.agent.name}], request.agent, context, stop)
        reply = yield from desk.steps(
            known or desk.start(customer, name), text, {"customer": customer, "offer": last.get("offer_id")}
        )
        agent = self.agents[reply.agent]
        yield replace(request, agent=agent, responder=ScriptedModel(reply.reply))  # for whoever is streaming
        # Loops that keep only the messages go on from these ids, and a replayed "yes" accepts nothing newer.
        ids = {"conversation_id": reply.conversation, "offer_id": reply.offer.id if reply.offer else ""}
        message: Message = {
            "role": "assistant",
            "sender": agent.name,
            "content": reply.reply,
            "tool_calls": None,
        }
        more = {"conversation_id": reply.conversation, "desk_reply": reply}
        return Response([message | ids], agent, context | more)


_default: Callable[[], dict[str, Agent]] = cache(ready_made)


def __getattr__(name: str) -> Agent:
    """Any agent of the graph, with or without `_agent` after its name."""
    if name.startswith("_") or (agent := _default().get(name.removesuffix("_agent"))) is None:
        raise AttributeError(f"module 'airline.agents' has no attribute {name!r}")
    return agent
