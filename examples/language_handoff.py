"""A handoff: the English agent passes Spanish speakers to a colleague."""

from airline.swarm import Agent, run_demo_loop

spanish = Agent(name="Spanish", instructions="Responde solo en español.")


def transfer_to_spanish():
    """For anyone who writes in Spanish."""
    return spanish


english = Agent(name="English", instructions="Answer only in English.", functions=[transfer_to_spanish])

if __name__ == "__main__":
    run_demo_loop(english)
