"""What is my flight, and is it on time?"""

import datetime as dt

from pydantic import Field

from airline.dialogue.booking_job import BookingFields, BookingJob
from airline.dialogue.fields import AnyNumber, Code
from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.domain.airports import today_at
from airline.domain.records import Trip
from airline.reservations.search import is_number, numbered
from airline.rules.disruption import disruptions

CHOICE = "flight_modification"


class StatusFields(BookingFields):
    bookings: AnyNumber[Code] = Field(default_factory=list, description="If left out, all upcoming ones")
    flight: Code | None = Field(default=None, description="Or any flight's number")
    date: dt.date | None = None


class Itinerary(BookingJob):
    tools = (Tool("get_flights", "Tell the customer their flights, or the times and status of one."),)
    schema = StatusFields
    stages = ()
    variables = "flight more trips"
    fields: StatusFields

    def conclude(self) -> Outcome:
        fields, trips = self.fields, self.turn.trips
        flying = [
            trip
            for trip in trips
            for flight in trip.flights
            if fields.flight
            and is_number(fields.flight, flight.number)
            and fields.date in (None, flight.date)
        ]
        if fields.flight and not flying:  # anyone may ask about a flight by its number
            date = fields.date or today_at(trips[0].booking.origin if trips else "", self.turn.now)
            own = [flight for trip in trips for flight in trip.flights]
            if found := numbered(self.turn.reservations, fields.flight, [date], own):
                return self.done("flight_status", flight=found[0])
            self.note("unknown_flight")
        if question := self.identify():
            return question
        named = [self.turn.records.trip(code) for code in filter(None, [fields.booking, *fields.bookings])]
        if not all(named):
            return self.refuse("unknown_booking")
        upcoming = [trip for trip in trips if self.eligible(trip)]
        if not (upcoming or named):
            self.note("nothing_upcoming")
        return self._tell([trip for trip in named if trip] or flying or upcoming or trips[-1:])

    def _as_asked(self, trip: Trip) -> Trip:
        """With only the flight that was named, if it has that one."""
        number, date = self.fields.flight, self.fields.date
        named = [f for f in trip.flights if number and is_number(number, f.number) and date in (None, f.date)]
        return Trip(booking=trip.booking, flights=tuple(named)) if named else trip

    def _tell(self, trips: list[Trip]) -> Outcome:
        """After a disruption, go on to the choice between another flight and the refund."""
        turn, most = self.turn, self.turn.most_options
        text = self.word("trips", trips=[*map(self._as_asked, trips[:most])], more=max(len(trips) - most, 0))
        troubled = [t for t in trips if t.is_upcoming(turn.now) and disruptions(self.airline, t, turn.now)]
        if troubled or len(trips) == 1:
            self.take((troubled or trips)[0])
        if not troubled:
            return Outcome("done", text)
        text += "\n" + self.word("disruption")
        is_free = len(turn.conversation.requests) == 1 and CHOICE in turn.project.agent_of
        return Outcome("redirect", text, routine=CHOICE) if is_free else Outcome("done", text)
