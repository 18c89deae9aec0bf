"""Context variables: instructions and tools read them, a tool updates them, and the model never sends them."""

from airline.swarm import Agent, Result, run_demo_loop


def instructions(context_variables):
    return f"You help {context_variables['name']} with their account."


def account_number(context_variables):
    """The user's account number."""
    return context_variables["account"]


def call_me(name: str):
    """Remember what the user wants to be called."""
    return Result("Noted.", context_variables={"name": name})


agent = Agent(name="Accounts", instructions=instructions, functions=[account_number, call_me])

if __name__ == "__main__":
    run_demo_loop(agent, {"name": "Ada", "account": "A-1042"})
