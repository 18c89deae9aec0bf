"""The policies alone, with no database and no model: instructions, tool schemas and decisions."""

import datetime as dt
from collections.abc import Collection, Mapping
from typing import Any, Self, cast

from pydantic import ConfigDict, ValidationError, model_validator

from airline.desk import calling
from airline.desk.decisions import QUESTION, DecisionAnswer, Question, decide
from airline.dialogue.agents import build_agents, render_policy
from airline.dialogue.records import Records
from airline.dialogue.state import Conversation
from airline.dialogue.turn import Turn
from airline.domain.airline import Airline
from airline.domain.errors import DeskError, NotFound, explain
from airline.domain.records import Bag, Booking, Customer, Flight, FlightKey, Record, Trip
from airline.loading import open_project
from airline.project import Project
from airline.reservations import Reservations, with_flights
from airline.settings import Settings
from airline.swarm import tool_schema


class Facts(Record):
    """The caller's own data: our records, or Swarm's two strings."""

    model_config = ConfigDict(defer_build=False)
    customer: Customer | None = None
    bookings: tuple[Booking, ...] = ()
    flights: tuple[Flight, ...] = ()  # those of the bookings, and any that a change or a search may find
    bags: tuple[Bag, ...] = ()
    customer_context: str = ""
    flight_context: str = ""

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        known = {flight.key for flight in self.flights}
        for booking in self.bookings:
            if self.customer and booking.customer != self.customer.id:
                raise ValueError(f"booking {booking.code} is not this customer's")
            if missing := [segment for segment in booking.segments if segment.key not in known]:
                raise ValueError(f"flights lacks {missing[0].flight} on {missing[0].date}")
        return self


class _InHand:
    """Facts, read like a reservation system."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts

    def customer(self, customer_id: str) -> Customer:
        if self.facts.customer is None:
            raise DeskError("Give the customer too: fees depend on their tier")
        return self.facts.customer

    def bookings(self, customer_id: str) -> tuple[Booking, ...]:
        return self.facts.bookings

    def departures(self, origin: str, date: dt.date) -> list[Flight]:
        return [flight for flight in self.facts.flights if (flight.origin, flight.date) == (origin, date)]

    def bags(self, code: str) -> list[Bag]:
        return [bag for bag in self.facts.bags if bag.booking == code]

    # An offer is made only for what the system can write. Here that is for the caller to do.
    apply = sell = split = deliver = None

    def booking(self, code: str) -> Booking | None:
        return next((booking for booking in self.facts.bookings if booking.code.upper() == code), None)

    def flights(self, keys: Collection[FlightKey]) -> list[Flight]:
        return [flight for flight in self.facts.flights if flight.key in keys]

    @property
    def trips(self) -> list[Trip]:
        return with_flights(self, self.facts.bookings)


class Policies:
    """`options` are `project`, `airline` and `now`. Each method's `facts` are the fields of `Facts`."""

    def __init__(self, **options: Any) -> None:
        settings = Settings.read(**options)
        self.project: Project = open_project(settings)
        self.airline: Airline = self.project.airline(settings.airline)
        self.clock = settings.clock
        self.agents = build_agents(self.project, settings.model)

    def instructions(self, agent: str, **facts: Any) -> str:
        known, project = _checked(Facts.model_validate, facts), self.project
        return render_policy(
            project,
            project.routines[project.graph.agents[self._known(agent)].routine],
            airline=self.airline,
            now=self.clock(),
            language="the customer's",
            customer=known.customer,
            trips=_InHand(known).trips,
            customer_context=known.customer_context,
            flight_context=known.flight_context,
        )

    def tools(self, agent: str | None = None) -> list[dict[str, Any]]:
        """In the Chat Completions format: an agent's, or with none named, all that `call` takes."""
        functions = self.agents[self._known(agent)].functions if agent else calling.functions(self.project)
        return [tool_schema(function) for function in functions]

    def call(
        self,
        tool: str,
        arguments: Mapping[str, Any] | None = None,
        *,
        language: str | None = None,
        **facts: Any,
    ) -> calling.ToolResult:
        """Answer a model's call from the caller's records. It changes nothing."""
        known = _InHand(_checked(Facts.model_validate, facts))
        return self.call_on(cast(Reservations, known), known.customer("").id, tool, arguments or {}, language)

    def call_on(
        self,
        system: Reservations,
        customer: str,
        tool: str,
        arguments: Mapping[str, Any],
        language: str | None = None,
    ) -> calling.ToolResult:
        """The same from a reservation system, with its own quotes if it makes them."""
        project = self.project
        if language not in (None, *project.languages):
            raise DeskError(f"No such language: give one of {', '.join(project.languages)}")
        if system.customer(customer) is None:
            raise NotFound(f"Unknown customer {customer}")
        conversation = Conversation(id="", customer=customer, agent=project.graph.start)
        records = Records(system, conversation)
        language = language or project.templates.fallback
        return calling.call(
            Turn(project, self.airline, records, conversation, language, "", self.clock()), tool, arguments
        )

    def decide(
        self, question: Question | Mapping[str, Any], now: dt.datetime | None = None, **facts: Any
    ) -> DecisionAnswer:
        """`question` is what `airline decide` takes."""
        known = _InHand(_checked(Facts.model_validate, facts))
        return decide(_checked(QUESTION.validate_python, question), self.airline, known, now or self.clock())

    def _known(self, agent: str) -> str:
        if agent not in self.agents:
            raise NotFound(f"No agent {agent!r}: give one of {', '.join(self.agents)}")
        return agent


def _checked(validate: Any, value: object) -> Any:
    try:
        return validate(value)
    except ValidationError as error:
        raise DeskError(explain(error)) from None
