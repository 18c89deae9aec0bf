"""What is my flight, and is it on time?"""

from airline.dialogue import identity
from airline.dialogue.booking_job import BookingJob
from airline.dialogue.job import Outcome, Tool
from airline.dialogue.resolver import describes, descriptions
from airline.domain.airports import today_at
from airline.domain.records import Flight, FlightKey, Trip
from airline.language.reading import Reading
from airline.rules.disruption import disruptions

CHOICE = "flight_modification"


class Itinerary(BookingJob):
    tools = (Tool("get_flights", "Tell the customer their flights, or the times and status of one."),)
    variables = "flight more trips"
    free_text = True

    def conclude(self) -> Outcome:
        now, trips = self.turn.now, self.turn.trips
        readings = [reading for _, reading in self.heard]
        clues = [clue for reading in readings for clue in descriptions(reading)]
        numbers = [clue for clue in clues if clue.has("flight")]
        if numbers and not any(describes(numbers[-1], trip.flights, now) for trip in trips):
            if flight := self._in_timetable(numbers[-1].tags["flight"], readings):
                return self.done("flight_status", flight=flight)
            self.note("unknown_flight")
        identity.require(self)
        if any(reading.has("code") for reading in readings):
            return self._tell([self.trip])
        upcoming = [trip for trip in trips if self.eligible(trip)]
        shown = (
            self._fitting(upcoming, clues)
            or self._fitting(trips, clues)
            or self._troubled(upcoming, readings)
            or upcoming
            or trips[-1:]
        )
        if len(shown) == 1:
            self.turn.conversation.focus = shown[0].booking.code
        if not upcoming:
            self.note("nothing_upcoming")
        return self._tell(shown)

    def _troubled(self, trips: list[Trip], readings: list[Reading]) -> list[Trip]:
        is_asked = any(reading.has("disrupted") for reading in readings)
        return [trip for trip in trips if is_asked and disruptions(self.airline, trip, self.turn.now)]

    def _tell(self, trips: list[Trip]) -> Outcome:
        """After a disruption, go on to the choice between another flight and the refund."""
        turn = self.turn
        text = self.word(
            "trips", trips=trips[: turn.most_options], more=max(len(trips) - turn.most_options, 0)
        )
        troubled = [t for t in trips if t.is_upcoming(turn.now) and disruptions(self.airline, t, turn.now)]
        if not troubled:
            return Outcome("done", text)
        self.trip = troubled[0]
        self.request.booking = turn.conversation.focus = self.booking.code
        self.request.told.append("disruption")
        text += "\n" + self.word("disruption")
        is_free = len(turn.conversation.requests) == 1 and CHOICE in turn.project.agent_of
        return Outcome("redirect", text, routine=CHOICE) if is_free else Outcome("done", text)

    def _in_timetable(self, number: str, readings: list[Reading]) -> Flight | None:
        """Anyone may ask about a flight by its number."""
        trips = self.turn.trips
        today = today_at(trips[0].booking.origin if trips else "", self.turn.now)
        days = [day for reading in readings for day in reading.values("day")]
        dates = days[-1].dates(today, today) if days else [today]
        keys = {FlightKey(name, date) for name in self.turn.names.spellings(number) for date in dates}
        return min(self.turn.reservations.flights(keys), key=lambda flight: flight.date, default=None)
