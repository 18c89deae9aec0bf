"""The free alternative that a disrupted journey is offered, and keeping it current."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable
from functools import cache

from sqlalchemy import select

from airline.desk.disruptions.told import Proposal, Telling, amend, waiting_for
from airline.dialogue.job import decide
from airline.dialogue.state import CustomerRequest
from airline.dialogue.turn import Turn
from airline.domain.airline import Airline
from airline.domain.airports import today_at
from airline.domain.records import Flight, FlightKey, Trip
from airline.reservations import Reservations, provides
from airline.reservations.search import DAY, Route, find_routes
from airline.routines.journeys import MOST_JOURNEYS, directions_of
from airline.rules import decide_change
from airline.rules.disruption import disruptions
from airline.storage import Database
from airline.storage.tables import told

ROUTINE, CANCEL = "flight_change", "flight_cancel"
DAYS_SEARCHED = 3  # starting with the booked day
TIME_TO_BOARD = dt.timedelta(minutes=45)


class Proposer:
    """Proposes no seat twice. It holds none: a seat goes to whoever accepts it first."""

    def __init__(
        self, reservations: Reservations, airline: Airline, now: dt.datetime, made: Iterable[Proposal] = ()
    ) -> None:
        self._reservations, self._airline, self._now = reservations, airline, now
        self._promised = Counter[tuple[FlightKey, str]]()
        self._ranked = cache(self._rank)
        for proposal in made:
            self._promise(proposal)

    def _promise(self, proposal: Proposal) -> None:
        for key in proposal.flights:
            self._promised[key, proposal.cabin] += proposal.seats

    def withdraw(self, proposal: Proposal) -> None:
        """Its seats can be proposed to others again."""
        for key in proposal.flights:
            self._promised[key, proposal.cabin] -= proposal.seats

    def _free_seats(self, flight: Flight, cabin: str) -> int:
        on_sale = flight.fares[cabin].seats if cabin in flight.fares else 0
        return on_sale - self._promised[flight.key, cabin]

    def propose(self, trip: Trip, leg: int, tier: str) -> Proposal:
        """If no route has seats for the whole party, the proposal names no flight, and the routine asks."""
        fields, cabin = {"booking": trip.booking.code}, trip.journeys[leg].cabin
        left = [n for n in trip.legs[leg] if not trip.flights[n].has_left(self._now)]
        if not left or len(trip.legs) > MOST_JOURNEYS or not provides(self._reservations, "departures"):
            return Proposal(fields=fields)
        before, after = trip.flights[: left[0]], trip.flights[trip.legs[leg].stop :]
        booked, direction = trip.flights[len(before) : trip.legs[leg].stop], directions_of(trip)[leg]
        for route in self._ranked(booked):
            new = [flight for flight in route if flight not in booked]
            if not new or any(self._free_seats(flight, cabin) < trip.seated for flight in new):
                continue
            decision = decide_change(self._airline, trip, (*before, *route, *after), tier=tier, now=self._now)
            if decision.allowed and not decision.amount:
                journey = {"leg": direction, "date": str(route[0].date), "numbers": [f.number for f in route]}
                proposal = Proposal(
                    fields={**fields, "journeys": [journey]},
                    flights=tuple(flight.key for flight in new),
                    cabin=cabin,
                    seats=trip.seated,
                    leaves=route[0].leaves,
                )
                self._promise(proposal)
                return proposal
        return Proposal(fields={**fields, "leg": direction})

    def route_of(self, trip: Trip, leg: int, proposal: Proposal) -> Route:
        booked = tuple(flight for flight in trip.flights_of(leg) if not flight.has_left(self._now))
        for route in self._ranked(booked) if proposal.flights else ():
            if tuple(flight.key for flight in route if flight not in booked) == proposal.flights:
                return route
        return ()

    def _rank(self, booked: Route) -> list[Route]:
        """Nearest to the booked arrival. Leaving earlier comes last, since the customer may not be able to."""
        first, last = booked[0], booked[-1]
        start = max(first.date, today_at(first.origin, self._now))
        days = [start + step * DAY for step in range(DAYS_SEARCHED)]
        routes = find_routes(self._reservations, self._airline.search, first.origin, last.destination, days)
        return sorted(
            (
                route
                for route in routes
                if route[0].leaves >= self._now + TIME_TO_BOARD
                and all(f.status == "available" for f in route)
            ),
            key=lambda route: (
                route[0].leaves < first.departs,
                abs(route[-1].lands - last.arrives),
                len(route),
            ),
        )


def request_for(proposal: Proposal, place: int = 0) -> CustomerRequest:
    """It waits behind whatever the customer asks for, and is never offered together with that."""
    # Higher batches are served first. The customer's own start at 1, and -1 is that of their questions.
    return CustomerRequest(
        routine=ROUTINE, fields=proposal.fields, proposed=proposal.fields, batch=-2 - place
    )


def bring_up(turn: Turn, database: Database) -> None:
    """At the start of a turn. A signed-in customer's new conversation gets all of their proposals."""
    conversation = turn.conversation
    if conversation.customer and not conversation.turns and ROUTINE in turn.project.served:
        conversation.requests += _waiting(database, conversation.customer)
    keep_current(turn, database)


def bring_up_for_guest(turn: Turn, database: Database) -> None:
    """Queue the proposals for the one booking that a guest has just opened."""
    conversation, routines = turn.conversation, turn.project.routines
    if not conversation.owner or ROUTINE not in turn.project.served:
        return
    proposals = _waiting(database, conversation.owner, conversation.guest.booking)
    # A guest says what they want first and who they are afterwards, so a request may be waiting already.
    rivals = [r for r in conversation.requests if r.routine in (ROUTINE, *routines[ROUTINE].file.replaces)]
    if not proposals or not all(map(_is_open_to_proposal, rivals)):
        return
    conversation.requests[:] = [request for request in conversation.requests if request not in rivals]
    conversation.requests += proposals
    keep_current(turn, database)


def _is_open_to_proposal(request: CustomerRequest) -> bool:
    """It asks for a change, and does not say to what."""
    return request.routine != CANCEL and request.fields.keys() <= {"booking"}


def _waiting(database: Database, customer: str, booking: str | None = None) -> list[CustomerRequest]:
    """The proposals that the customer has not answered, on one booking or on all."""
    tellings = [one for one in waiting_for(database, customer) if booking in (None, one.booking)]
    proposals = [telling.proposal for telling in tellings if telling.proposal]
    return [request_for(proposal, place) for place, proposal in enumerate(proposals)]


def keep_current(turn: Turn, database: Database) -> None:
    """Replace a proposal whose flight has filled, and drop one whose journey is no longer disrupted."""
    if turn.conversation.accepted or turn.conversation.case:
        return
    requests = turn.conversation.requests
    untouched = [request for request in requests if request.proposed == request.fields]
    for request in untouched:
        if not _renew(turn, request, database):
            requests.remove(request)


def _renew(turn: Turn, request: CustomerRequest, database: Database) -> bool:
    """False if the journey is no longer disrupted."""
    trip, journeys = turn.records.trip(request.booking), request.fields.get("journeys")
    if not (trip and turn.holder) or len(trip.legs) > MOST_JOURNEYS:
        return False
    named = journeys[0]["leg"] if journeys else request.fields.get("leg")
    troubled = (trouble.leg for trouble in disruptions(turn.airline, trip, turn.now))
    leg = next((leg for leg in troubled if named in (None, directions_of(trip)[leg])), None)
    if leg is None:
        return False
    if journeys and not _stands(turn, request):
        proposal = Proposer(turn.reservations, turn.airline, turn.now).propose(trip, leg, turn.holder.tier)
        _replace(database, request, proposal)
        request.fields, request.proposed = dict(proposal.fields), dict(proposal.fields)
    return True


def _stands(turn: Turn, request: CustomerRequest) -> bool:
    """Whether the proposed flight can still be had. If not, the routine refuses or asks for another."""
    outcome = decide(turn, request)
    is_lost = outcome.question and outcome.question.field in ("date", "flight")
    return not (is_lost or outcome.kind == "refuse")


def _replace(database: Database, request: CustomerRequest, proposal: Proposal) -> None:
    """Store the new proposal, and put off the automatic refund until its flight has left."""
    theirs = select(told).filter_by(booking=request.booking, state="waiting").with_for_update()
    with database.write() as connection:
        for row in connection.execute(theirs).all():
            telling = Telling.model_validate_json(row.record)
            if telling.proposal and telling.proposal.fields == request.proposed:
                due = max(row.due, proposal.leaves.timestamp() if proposal.leaves else 0)
                record = telling.model_copy(update={"proposal": proposal}).model_dump_json()
                amend(connection, row, due=due, record=record)
