"""Tell each booking on some disrupted flights, once, and open a conversation for it."""

import datetime as dt
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, select

from airline.desk.desk import Desk
from airline.desk.disruptions.proposals import ROUTINE, Proposer, request_for
from airline.desk.disruptions.told import UNDECIDED, Telling, amend
from airline.desk.outbox import Notice, email, webhook
from airline.desk.store import advance
from airline.dialogue.state import Conversation, Guest, load_conversation
from airline.domain.airports import today_at
from airline.domain.records import Booking, Customer, Flight, Trip
from airline.reservations import with_flights
from airline.rules.disruption import Disruption, disruptions, is_moved, place_in_line
from airline.rules.remedies import at_most_owed
from airline.storage import Prepared
from airline.storage.tables import conversations, told

BATCH = 100  # bookings in one transaction, which on SQLite holds up every turn
# How long a customer has to answer if no flight was proposed. It is short, since the refund is owed already.
TIME_TO_CHOOSE = dt.timedelta(days=3)


class Told(NamedTuple):
    booking: str
    conversation: str


class _Letter(NamedTuple):
    """All that is stored about one journey of one booking."""

    row: dict[str, Any]  # for the table `told`
    outdates: Sequence[Row[Any]]  # the journey's earlier rows
    conversation: Conversation | None = None  # none if the delay is too small to tell
    notices: Sequence[Notice] = ()


def announce(desk: Desk, flights: Collection[Flight]) -> Iterator[Told]:
    """Each booking is stored as told before it is yielded. Running it again tells only those who were missed."""
    codes = _codes_in_line(desk, flights)
    announcer = _Announcer(desk, flights)
    for start in range(0, len(codes), BATCH):
        bookings = [desk.reservations.booking(code) for code in codes[start : start + BATCH]]
        yield from announcer.tell([booking for booking in bookings if booking])


def _codes_in_line(desk: Desk, flights: Collection[Flight]) -> list[str]:
    """The bookings on these flights, in the order in which they get seats. Codes alone keep memory small."""
    if not flights:
        return []
    goes_by_tier = bool(desk.airline.disruptions.first_tiers)
    places = {}
    for booking in desk.reservations.bookings_on({flight.key for flight in flights}):
        if booking.status == "active":
            holder = desk.reservations.customer(booking.customer) if goes_by_tier else None
            places[booking.code] = place_in_line(desk.airline, booking, holder.tier if holder else "")
    return sorted(places, key=lambda code: (places[code], code))


class _Announcer:
    def __init__(self, desk: Desk, flights: Collection[Flight]) -> None:
        self.desk, self.airline, self.now = desk, desk.airline, desk.clock()
        self.keys = {flight.key for flight in flights}
        self.quiet = dt.timedelta(minutes=self.airline.disruptions.quiet_minutes)
        waiting = select(told.c.record).where(told.c.state == "waiting", told.c.due > self.now.timestamp())
        with desk.store.database.read() as connection:
            tellings = map(Telling.model_validate_json, connection.scalars(waiting))
            unanswered = (telling.proposal for telling in tellings if telling.proposal)
            self.proposer = Proposer(desk.reservations, desk.airline, self.now, unanswered)
        self._add = Prepared(desk.store.database.insert_if_new(told))

    def tell(self, bookings: list[Booking]) -> list[Told]:
        earlier, store = defaultdict(list), self.desk.store
        theirs = told.c.booking.in_([booking.code for booking in bookings])
        with store.database.read() as connection:
            for row in connection.execute(select(told).where(theirs, told.c.state != "replaced")):
                earlier[row.booking, row.journey].append(row)
            languages = _languages(connection, {booking.customer for booking in bookings})
        letters = []
        for trip in with_flights(self.desk.reservations, bookings):
            holder = self.desk.reservations.customer(trip.booking.customer)
            for leg, journey in enumerate(trip.journeys):
                before = earlier[trip.booking.code, journey.number]
                if holder and (letter := self._letter(trip, leg, holder, languages.get(holder.id), before)):
                    letters.append(letter)
        # Rows are written in the order of their keys, so that two announcements cannot deadlock.
        letters.sort(key=lambda letter: (letter.row["booking"], letter.row["journey"]))
        with store.database.write() as connection:
            posted = [self._post(connection, letter) for letter in letters]
        return [one for one in posted if one]

    def _post(self, connection: Connection, letter: _Letter) -> Told | None:
        if not self._add.run(connection, letter.row).rowcount:
            return None  # another announcement has just told them
        for row in letter.outdates:
            if row.state in ("quiet", "told", *UNDECIDED):
                amend(connection, row, state="replaced")
        if letter.conversation is None:
            return None
        advance(connection, letter.conversation)
        self.desk.store.outbox.add(connection, letter.notices)
        return Told(letter.row["booking"], letter.conversation.id)

    def _letter(
        self, trip: Trip, leg: int, holder: Customer, language: str | None, before: list[Row[Any]]
    ) -> _Letter | None:
        """None if the event does not touch this journey, or the customer knows of it."""
        journey, booking = trip.journeys[leg], trip.booking
        moved = [flight for flight in journey.flights if is_moved(flight)]
        announced = [flight for flight in moved if flight.key in self.keys]
        trouble = next((one for one in disruptions(self.airline, trip, self.now) if one.leg == leg), None)
        if not announced or (not trouble and journey.flights[-1].has_left(self.now)):
            return None
        flight = next((one for one in announced if one.status == "cancelled"), announced[0])
        telling = Telling(
            booking=booking.code,
            conversation=f"conv_{secrets.token_hex(12)}",
            flight=flight.key,
            rule=trouble.rule if trouble else "delayed",
            late=max(max(abs(f.leaves - f.departs), f.lands - f.arrives) for f in moved),
            is_cancelled=flight.status == "cancelled",
            under_us_law=bool(trouble and trouble.under_us_law),
        )
        last = max(before, key=lambda row: row.number, default=None)
        known = Telling.model_validate_json(last.record) if last else None
        was_told = bool(last and last.state != "quiet")
        is_small = not trouble and telling.late < self.quiet
        # A delay that was kept quiet is news once it is no longer small, however little it has grown.
        if known and _is_same_news(telling, known, journey.flights, self.quiet) and (was_told or is_small):
            return None
        owed = at_most_owed(self.airline, trip, journey)
        row = {
            "booking": booking.code,
            "journey": journey.number,
            "number": last.number + 1 if last else 1,
            "flight": flight.number,
            "date": flight.date,
            "customer": holder.id,
            "conversation": telling.conversation,
            "state": "waiting" if trouble else "told",
            "due": None,
            "thousandths": int(abs(owed.amount) * 1000) if owed else 0,
            "currency": owed.currency if owed else None,
        }
        # A small delay is kept quiet, except from someone who was told of a longer one on that flight.
        has_shrunk = was_told and known is not None and known.flight == telling.flight
        if is_small and not has_shrunk:
            return _Letter(row | {"state": "quiet", "record": telling.model_dump_json()}, before)
        if last and known and known.proposal and last.state == "waiting":
            self.proposer.withdraw(known.proposal)
        if trouble:
            if ROUTINE in self.desk.project.served:
                proposal = self.proposer.propose(trip, leg, holder.tier)
                telling = telling.model_copy(update={"proposal": proposal})
            row["due"] = self._due(journey.flights, telling).timestamp()
        opened = self._conversation(telling, holder, language)
        notices = self._notices(trip, leg, flight, holder, trouble, telling, opened)
        return _Letter(row | {"record": telling.model_dump_json()}, before, opened, notices)

    def _due(self, flights: Sequence[Flight], telling: Telling) -> dt.datetime:
        """When the sweep decides for a customer who has not answered: once the flights open to them have left."""
        if telling.rule != "airline_cancelled":
            return flights[-1].leaves
        booked = next(flight.departs for flight in flights if flight.status == "cancelled")
        if telling.proposal and telling.proposal.leaves:
            return max(booked, telling.proposal.leaves)
        return min(booked, self.now + TIME_TO_CHOOSE)

    def _conversation(self, telling: Telling, holder: Customer, language: str | None) -> Conversation:
        project = self.desk.project
        return Conversation(
            id=telling.conversation,
            guest=Guest(booking=telling.booking, holder=holder.id),
            announced=True,
            agent=project.graph.start,
            language=language if language in project.languages else project.templates.fallback,
            focus=telling.booking,
            requests=[request_for(telling.proposal)] if telling.proposal else [],
        )

    def _notices(
        self,
        trip: Trip,
        leg: int,
        flight: Flight,
        holder: Customer,
        trouble: Disruption | None,
        telling: Telling,
        opened: Conversation,
    ) -> list[Notice]:
        desk, proposal = self.desk, telling.proposal
        if not desk.store.outbox.channels:
            return []
        turn = desk.begin(opened, "")
        turn.records.holder = holder
        link = desk.links.mailed(opened.id, self.airline.disruptions.link_hours) if desk.links else None
        values = {"booking": trip.booking, "flight": flight}
        body = turn.word(
            "notice",
            **values,
            disruption=trouble,
            due=trouble and trouble.refund_due(today_at(flight.origin, self.now)),
            route=self.proposer.route_of(trip, leg, proposal) if proposal else (),
            automatic=telling.under_us_law and flight.status == "cancelled" and not trip.has_begun(self.now),
            link=link,
        )
        facts = {
            "booking": telling.booking,
            "flight": flight.number,
            "date": flight.date,
            "rule": telling.rule,
        }
        words = {"language": turn.language, "text": body, "link": link}
        hook = webhook("disruption.announced", self.now, holder.id, conversation=opened.id, **facts, **words)
        mail = turn.mail(body, turn.word("notice_subject", **values))
        return [hook, email(mail, holder.id)] if mail else [hook]


def _is_same_news(new: Telling, known: Telling, flights: Sequence[Flight], quiet: dt.timedelta) -> bool:
    """The same trouble on the same journey, with times that have hardly moved."""
    if new.rule != known.rule or all(flight.key != known.flight for flight in flights):
        return False
    if new.is_cancelled and not known.is_cancelled:
        return False
    has_hardly_moved = new.late == known.late or abs(new.late - known.late) < quiet  # `quiet` may be zero
    return new.rule == "airline_cancelled" or has_hardly_moved


def _languages(connection: Connection, customers: Collection[str]) -> dict[str | None, str | None]:
    """By customer, the language of their last conversation."""
    columns = conversations.c
    query = select(columns.record).where(columns.customer.in_(customers), columns.updated.is_not(None))
    found = map(load_conversation, connection.scalars(query.order_by(columns.updated)))
    return {conversation.owner: conversation.language for conversation in found}
