"""The policies over MCP. Nothing here writes, because it cannot see a customer's consent."""

import datetime as dt
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.mcpserver.resources import TextResource
from mcp.types import ToolAnnotations
from pydantic import ValidationError

from airline.desk.decisions import QUESTION, DatedFlight, DecisionAnswer, decide
from airline.domain.airline import Reason
from airline.domain.errors import DeskError, explain
from airline.policies import Policies
from airline.settings import Settings
from airline.wiring import open_reservations

ABOUT = "Decisions change nothing. An amount is what the customer pays: negative when they are paid."


def create_server(**options: Any) -> MCPServer:
    policies, server = Policies(**options), MCPServer("airline-desk", instructions=ABOUT, log_level="WARNING")
    project, airline = policies.project, policies.airline
    reservations = open_reservations(Settings.read(**options))
    for name, entry in project.graph.agents.items():
        server.prompt(name, entry.title, entry.purpose)(_policy(policies, name))
    for code in project.languages:
        articles = project.articles(airline.articles, code) if airline.articles else {}
        for name, article in articles.items():
            text = (
                f"# {article.title}\n\n{project.templates.render(article.body, code, {'airline': airline})}\n"
            )
            uri = f"airline://articles/{code}/{quote(name)}"
            server.add_resource(
                TextResource(
                    uri=uri, name=f"{code}/{name}", title=article.title, mime_type="text/markdown", text=text
                )
            )

    def ask(**question: Any) -> DecisionAnswer:
        try:
            return decide(QUESTION.validate_python(question), airline, reservations, policies.clock())
        except (DeskError, ValidationError) as error:
            raise ToolError(explain(error) if isinstance(error, ValidationError) else str(error)) from None

    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @tool
    def decide_cancel(
        booking: str,
        reason: Reason = "other",
        journeys: tuple[int, ...] = (),
        passengers: tuple[int, ...] = (),
    ) -> DecisionAnswer:
        """May it be cancelled, for how much, and as a refund or as credit? For a part, count from 0."""
        return ask(action="cancel", booking=booking, reason=reason, journeys=journeys, passengers=passengers)

    @tool
    def decide_change(
        booking: str,
        cabin: str | None = None,
        flights: list[DatedFlight] | None = None,
        fare: str | None = None,
        reason: Reason = "other",
    ) -> DecisionAnswer:
        """May it move to this cabin, this fare or this whole new itinerary, and for how much?"""
        return ask(action="change", booking=booking, cabin=cabin, flights=flights, fare=fare, reason=reason)

    @tool
    def decide_delay_compensation(
        origin: str,
        destination: str,
        date: dt.date,
        arrival_delay_minutes: int,
        carrier_country: str | None = None,
        extraordinary: bool | None = False,
    ) -> DecisionAnswer:
        """What EU or UK law owes a passenger for a late arrival. Airports are IATA codes."""
        journey = {
            "origin": origin,
            "destination": destination,
            "date": date,
            "carrier_country": carrier_country,
        }
        return ask(
            action="delay_compensation",
            arrival_delay_minutes=arrival_delay_minutes,
            extraordinary=extraordinary,
            **journey,
        )

    return server


def _policy(policies: Policies, agent: str) -> Callable[..., str]:
    def render(customer_context: str = "", flight_context: str = "") -> str:
        return policies.instructions(agent, customer_context=customer_context, flight_context=flight_context)

    return render
