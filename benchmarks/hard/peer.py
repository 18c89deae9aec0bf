"""The Agents SDK's side of the hard mix: three agents with the rules in their prompts, and tools that do the work.

It has only what these cases need, where our desk carries all of its agents into every call.
"""

import datetime as dt
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from agents import (
    Agent,
    RunContextWrapper,
    Runner,
    function_tool,
    set_default_openai_api,
    set_tracing_disabled,
)

from airline.domain.records import Booking, Customer, Flight
from airline.swarm import DEFAULT_MODEL
from benchmarks.five_agents import case_resolved, escalate_to_agent
from tests.chat import NOW

set_tracing_disabled(True)
set_default_openai_api("chat_completions")

Cabin = Literal["basic_economy", "economy", "business"]
CANCEL_FEE, CHANGE_FEE, BAG_FEE = 100, 75, 35
FREE_BAGS = {"basic_economy": 0, "economy": 1, "business": 2}


@dataclass
class Ticket:
    booking: str
    passenger: str
    flight: Flight
    cabin: str
    price: Decimal


class Account:
    """One customer's bookings, in memory."""

    def __init__(self, records, customer):
        self.customer = next(r for r in records if isinstance(r, Customer) and r.id == customer)
        self.flights = {(r.number, r.date): r for r in records if isinstance(r, Flight)}
        self.bookings = {r.code: r for r in records if isinstance(r, Booking) and r.customer == customer}
        self.bags = {code: booking.bags for code, booking in self.bookings.items()}
        self.paid = sum(booking.paid for booking in self.bookings.values())
        self.has_status = self.customer.tier != "regular"
        self.tickets = [
            Ticket(booking.code, passenger.name, self.flights[segment.key], booking.cabin, segment.price)
            for booking in self.bookings.values()
            for passenger in booking.passengers
            for segment in booking.segments
        ]

    def find(self, booking, passengers=None, flights=None):
        return [
            ticket
            for ticket in self.tickets
            if ticket.booking == booking
            and (not passengers or ticket.passenger in passengers)
            and (not flights or ticket.flight.number in flights)
        ]

    def is_disrupted(self, booking):
        return any(ticket.flight.status in ("cancelled", "delayed") for ticket in self.find(booking))

    def fees(self, booking, tickets, fee):
        is_waived = self.has_status or self.bookings[booking].fare == "refundable"
        return 0 if is_waived else fee * len({ticket.passenger for ticket in tickets})

    def facts(self):
        """What our own prompt says of the customer."""
        customer = self.customer
        methods = ", ".join(
            f"{method.brand or method.form} {method.ending}"
            + (f" ({method.balance})" if method.balance else "")
            for method in customer.payment_methods
        )
        lines = [
            f"Customer: {customer.first_name} {customer.last_name}, {customer.tier}. Pays with: {methods}."
        ]
        for code, booking in self.bookings.items():
            tickets = self.find(code)
            names = ", ".join(dict.fromkeys(ticket.passenger for ticket in tickets))
            flights = "; ".join(dict.fromkeys(described(ticket.flight) for ticket in tickets))
            lines.append(
                f"Booking {code} ({'active' if tickets else 'cancelled'}, {booking.cabin}; {names}): {flights}"
            )
        return "\n".join([*lines, f"Now: {NOW:%A %Y-%m-%d %H:%M %Z}."])


def described(flight):
    leaves = f"{flight.local_departure:%Y-%m-%d %H:%M}"
    return f"{flight.number} {flight.origin}-{flight.destination} {leaves} {flight.status}"


Context = RunContextWrapper[Account]
tool = function_tool(failure_error_function=None)  # a failing tool stops the benchmark


@tool
def get_bookings(context: Context, bookings: list[str]) -> str:
    """Fare, insurance, bags and prices of these bookings."""
    account, lines = context.context, []
    for booking in (account.bookings[code] for code in bookings):
        prices = {f"{ticket.flight.number} at {ticket.price}" for ticket in account.find(booking.code)}
        lines.append(
            f"{booking.code}: fare {booking.fare}, booked {booking.booked_at:%Y-%m-%d %H:%M}, "
            f"{'insured' if booking.insured else 'not insured'}, {account.bags[booking.code]} bags. "
            f"Per passenger: {', '.join(sorted(prices))}."
        )
    return "\n".join(lines)


@tool
def search_flights(
    context: Context, origin: str, destination: str, date: dt.date, last_date: dt.date | None
) -> str:
    """Flights between two airports, with fares per passenger."""
    return "\n".join(
        f"{described(flight)}, lands {flight.local_arrival:%H:%M}: "
        + ", ".join(f"{cabin} {fare.price}" for cabin, fare in flight.fares.items())
        for flight in context.context.flights.values()
        if (flight.origin, flight.destination) == (origin, destination)
        and date <= flight.date <= (last_date or date)
    )


@tool
def cancel_booking(
    context: Context,
    booking: str,
    refund_as: Literal["refund", "credit"],
    reason: Literal["health", "weather", "other"],
    passengers: list[str] | None,
    flights: list[str] | None,
) -> str:
    """Cancel a booking, or only these passengers or flight numbers."""
    account = context.context
    tickets = account.find(booking, passengers, flights)
    fees = account.fees(booking, tickets, CANCEL_FEE) if refund_as == "credit" else 0
    amount = sum(ticket.price for ticket in tickets) - fees
    account.tickets = [ticket for ticket in account.tickets if ticket not in tickets]
    account.paid -= amount
    return f"Cancelled, for a {refund_as} of ${amount}."


@tool
def change_flight(
    context: Context,
    booking: str,
    old_flights: list[str],
    new_flight: str,
    date: dt.date,
    cabin: Cabin | None,
    passengers: list[str] | None,
    payment: str,
) -> str:
    """Replace the flights of one direction, for all or for these passengers. Payment is a card's last digits."""
    account = context.context
    old, flight = account.find(booking, passengers, old_flights), account.flights[new_flight, date]
    cabin = cabin or old[0].cabin
    names = dict.fromkeys(ticket.passenger for ticket in old)
    new = [Ticket(booking, name, flight, cabin, flight.fares[cabin].price) for name in names]
    difference = sum(ticket.price for ticket in new) - sum(ticket.price for ticket in old)
    amount = 0 if account.is_disrupted(booking) else difference + account.fees(booking, old, CHANGE_FEE)
    account.tickets = [ticket for ticket in account.tickets if ticket not in old] + new
    account.paid += amount
    return f"Changed to {described(flight)}. Charged ${amount} to {payment}."


@tool
def add_bags(context: Context, booking: str, count: int, payment: str) -> str:
    """Add checked bags to a booking."""
    account = context.context
    tickets, had = account.find(booking), account.bags[booking]
    free = (FREE_BAGS[tickets[0].cabin] + account.has_status) * len({ticket.passenger for ticket in tickets})
    amount = BAG_FEE * max(had + count - max(had, free), 0)
    account.bags[booking] += count
    account.paid += amount
    return f"Added. Charged ${amount} to {payment}."


RULES = (
    "You are a customer-service agent of Demo Air. Reply in the customer's language. Use only facts from the records "
    "and tools. Before any change, state it with its exact sum and get a clear yes. Act only on this customer's "
    "bookings, and make no exceptions. Call escalate_to_agent if they ask for a person, and case_resolved when they "
    "have nothing more.\n"
)
FARES = (
    "Cancelling: any fare is refunded if we cancelled a flight, within 24 hours of booking at least 7 days ahead, "
    "or if insured and the reason is health or weather. Otherwise refundable fares are refunded, standard ones "
    "give credit less $100 a passenger, and basic ones nothing. Refunds take 5 to 7 business days; "
    "credit lasts 12 months.\n"
    "Changing: the fare difference, plus $75 a passenger on standard fares. Basic fares change cabin only. After a "
    "cancellation or a missed connection it is free. Premium and gold members pay no change or cancellation fee.\n"
    "Bags: $35 each beyond the free ones, which per passenger are 0 in basic economy, 1 in economy and 2 in business, "
    "and one more for premium and gold.\n"
)


def agent(name, purpose, task, tools):
    return Agent[Account](
        name=name,
        handoff_description=purpose,
        instructions=lambda context, _: f"{RULES}{task}\n{context.context.facts()}",
        model=DEFAULT_MODEL,
        tools=[*tools, tool(escalate_to_agent), tool(case_resolved)],
    )


TRIAGE = agent(
    "triage", "Anything else.", "Answer questions about their flights, and transfer other requests.", []
)
CANCELLATIONS = agent(
    "cancellations",
    "Cancel all or part of a booking.",
    f"{FARES}You cancel bookings. Settle which passengers and flights, and refund or credit. Never suggest a reason.",
    [get_bookings, cancel_booking],
)
CHANGES = agent(
    "changes",
    "Other flights, another cabin, or bags.",
    f"{FARES}You change flights and cabins, and add bags. Settle which passengers and direction, and how they pay.",
    [get_bookings, search_flights, change_flight, add_bags],
)
TRIAGE.handoffs = [CANCELLATIONS, CHANGES]
CANCELLATIONS.handoffs = [CHANGES, TRIAGE]
CHANGES.handoffs = [CANCELLATIONS, TRIAGE]


class Peer:
    """One conversation."""

    def __init__(self, records, customer):
        self.account, self.agent, self.history = Account(records, customer), TRIAGE, []

    async def say(self, text):
        messages = [*self.history, {"role": "user", "content": text}]
        result = await Runner.run(self.agent, messages, context=self.account)
        self.agent, self.history = result.last_agent, result.to_input_list()
        return result.final_output

    def state(self):
        """The tickets, the bags and the sum paid."""
        account = self.account
        tickets = {
            f"{ticket.passenger.split()[0]} {ticket.flight.number} {ticket.flight.date:%m-%d} {ticket.cabin}"
            for ticket in account.tickets
        }
        return tickets, sum(account.bags.values()), account.paid
