"""What is my flight, and is it on time?"""

from airline.dialogue import identity
from airline.dialogue.booking_job import MAX_LISTED, BookingJob
from airline.dialogue.job import Outcome, Tool
from airline.dialogue.resolver import describes, descriptions
from airline.domain.airports import today_at
from airline.domain.records import Flight, FlightKey
from airline.language.reading import Reading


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
            return self.done("trips", trips=[self.trip], more=0)
        upcoming = [trip for trip in trips if self.eligible(trip)]
        shown = self._fitting(upcoming, clues) or self._fitting(trips, clues) or upcoming or trips[-1:]
        if len(shown) == 1:
            self.turn.conversation.focus = shown[0].booking.code
        if not upcoming:
            self.note("nothing_upcoming")
        return self.done("trips", trips=shown[:MAX_LISTED], more=max(len(shown) - MAX_LISTED, 0))

    def _in_timetable(self, number: str, readings: list[Reading]) -> Flight | None:
        """Anyone may ask about a flight by its number."""
        trips = self.turn.trips
        today = today_at(trips[0].booking.origin if trips else "", self.turn.now)
        days = [day for reading in readings for day in reading.values("day")]
        dates = days[-1].dates(today, today) if days else [today]
        keys = {FlightKey(name, date) for name in self.turn.names.spellings(number) for date in dates}
        return min(self.turn.reservations.flights(keys), key=lambda flight: flight.date, default=None)
