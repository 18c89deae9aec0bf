"""Try each configured hosted model on a handoff and on a tool call."""

from collections.abc import Iterator

from airline.desk import Desk
from airline.swarm import Agent, Message, ModelError, Result, Swarm


def try_models(desk: Desk) -> Iterator[tuple[bool, str]]:
    """Whether each model works, and what was seen."""
    for model in dict.fromkeys(agent.model for agent in desk.thinker.agents.values()):
        try:
            fault = _fault(Swarm(desk.hosted), model)
        except ModelError as error:
            fault = str(error)
        yield fault is None, f"{model}: {fault or 'made the handoff and the tool call, and took the result'}"


def _fault(swarm: Swarm, model: str) -> str | None:
    searched: list[str] = []

    def initiate_baggage_search(booking: str) -> Result:
        """Report a missing bag."""
        searched.append(booking)
        return Result("Found.")

    def transfer_to_lost_baggage() -> Agent:
        """A lost, late or damaged bag."""
        return Agent(
            "lost_baggage", model, "Call your tool once, then say the result.", [initiate_baggage_search]
        )

    triage = Agent("triage", model, "Transfer the customer at once.", [transfer_to_lost_baggage])
    message: Message = {"role": "user", "content": "My bag is missing. The booking is JD1919."}
    response = swarm.run(triage, [message], max_turns=4)
    said = (response.messages[-1]["content"] or "")[:200]
    if response.agent is triage:
        return f"made no handoff; is tool calling switched on at its server? It ended with: {said!r}"
    if not any("JD1919" in booking.upper() for booking in searched):
        return f"made the handoff, but no tool call with the booking code. It ended with: {said!r}"
    return None
