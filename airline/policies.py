"""The policies alone, with no database and no model: instructions, tool schemas and decisions."""

import datetime as dt
from collections.abc import Collection, Mapping
from typing import Any, Self

from pydantic import ConfigDict, ValidationError, model_validator

from airline.desk.decisions import QUESTION, Answer, Question, decide
from airline.dialogue.agents import build_agents, render_policy
from airline.domain.airline import Airline
from airline.domain.errors import DeskError, NotFound, explain
from airline.domain.records import Booking, Customer, Flight, FlightKey, Record, Trip
from airline.project import Project
from airline.reservations import with_flights
from airline.swarm import tool_schema
from airline.wiring import Settings, open_project


class Facts(Record):
    """The caller's own data: our records, or Swarm's two strings."""

    model_config = ConfigDict(defer_build=False)
    customer: Customer | None = None
    bookings: tuple[Booking, ...] = ()
    flights: tuple[Flight, ...] = ()  # those of the bookings, and any that a change names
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

    def tools(self, agent: str) -> list[dict[str, Any]]:
        """In the Chat Completions format."""
        return [tool_schema(function) for function in self.agents[self._known(agent)].functions]

    def decide(
        self, question: Question | Mapping[str, Any], now: dt.datetime | None = None, **facts: Any
    ) -> Answer:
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
