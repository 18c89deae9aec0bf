"""The five agents with short prompts and tools that do no work, for the peer and for `airline.swarm` alone."""

CONTEXT = (
    "Customer: John Doe, premium. Booking JD1919: flight 1919, LGA to LAX, 2027-03-04 15:00, refundable, $412. "
    "Booking JD1918: flight 1918, LAX to LGA, 2027-02-28, landed, one checked bag."
)
RULES = (
    "You are an airline's customer-service agent. Follow your steps in order, and get their consent before any "
    "change. Call escalate_to_agent if they ask for a person, and case_resolved when they have nothing more. "
)


def escalate_to_agent(reason: str = "") -> str:
    """Hand the customer to a person."""
    return "Escalated."


def case_resolved() -> str:
    """The customer has nothing more."""
    return "Resolved."


def initiate_refund(booking: str = "") -> str:
    """Cancel a booking for a refund."""
    return "Refunded $412."


def initiate_flight_credits(booking: str = "") -> str:
    """Cancel a booking for flight credit."""
    return "Credited $412."


def valid_to_change_flight(booking: str = "", date: str = "") -> str:
    """Check that a booking can change, and list flights."""
    return "Changeable. 1915 07:00 -$44; 1919 15:00 $0; 1923 19:00 +$36."


def change_flight(booking: str = "", flight: str = "", date: str = "") -> str:
    """Move a booking to another flight."""
    return "Changed."


def initiate_baggage_search(booking: str = "") -> str:
    """Trace a missing bag."""
    return "Found at LGA."


def deliver_bag(address: str = "") -> str:
    """Deliver a found bag."""
    return "Arranged."


# Name: its steps, its own tools and its handoffs.
AGENTS = {
    "triage": (
        "Answer questions about the customer's flights, and transfer other requests.",
        [],
        ["flight_modification", "lost_baggage"],
    ),
    "flight_modification": (
        "Find out whether they want to cancel or to change, then transfer.",
        [],
        ["flight_cancel", "flight_change", "triage"],
    ),
    "flight_cancel": (
        "1. Confirm the flight. 2. Ask whether they want a refund or credit; only a refundable fare is refunded. "
        "3. State the sum and ask. 4. Cancel, and say that a refund takes 5 to 7 business days.",
        [initiate_refund, initiate_flight_credits],
        ["triage"],
    ),
    "flight_change": (
        "1. Check that the flight can change. 2. List flights and prices. 3. State the sum and ask. 4. Change it.",
        [valid_to_change_flight, change_flight],
        ["triage"],
    ),
    "lost_baggage": (
        "1. Trace the bag. 2. If it is found, confirm the address and deliver it. 3. If not, escalate.",
        [initiate_baggage_search, deliver_bag],
        ["triage"],
    ),
}


def build(make, hand_off):
    """`make(name, instructions, tools)` gives an agent, and `hand_off(source, target)` links two."""
    agents = {
        name: make(name, f"{RULES}{steps}\n{CONTEXT}", [*tools, escalate_to_agent, case_resolved])
        for name, (steps, tools, _) in AGENTS.items()
    }
    for name, (_, _, targets) in AGENTS.items():
        for target in targets:
            hand_off(agents[name], agents[target])
    return agents
