"""A job about one of the customer's bookings."""

from typing import ClassVar

from airline.dialogue.fields import Code, Fields
from airline.dialogue.job import Job, attributes_of
from airline.dialogue.outcome import Outcome
from airline.dialogue.records import nearest
from airline.dialogue.state import Option
from airline.domain.airports import today_at
from airline.domain.records import Booking, Customer, Trip
from airline.rules.disruption import Disruption, disruptions


class BookingFields(Fields):
    booking: Code | None = None

    def is_other_booking(self, later: "BookingFields") -> bool:
        """A later call turns to another booking, so what was said of this one's journeys and party lapses."""
        return bool(later.booking) and self.booking not in (None, later.booking)


class BookingJob(Job):
    schema: ClassVar[type[Fields]] = BookingFields
    stages: ClassVar[tuple[str, ...]] = ("booking",)
    variables = "booking trip currency disruption due flights code form method why"
    fields: BookingFields
    trip: Trip
    booking: Booking
    holder: Customer
    disruption: Disruption | None

    def eligible(self, trip: Trip) -> bool:
        """May "my flight" mean this booking? A code may name any."""
        return trip.is_upcoming(self.turn.now)

    def candidates(self) -> list[Trip]:
        """The eligible bookings. A customer's only booking counts even if it is not."""
        trips = self.turn.trips
        eligible = [trip for trip in trips if self.eligible(trip)]
        return trips if len(trips) == 1 and not eligible else eligible

    def stage_of(self, fact: str) -> str:
        """The job's other attributes all derive from the booking."""
        is_own = fact not in ("airline", "customer") and fact in attributes_of(type(self))
        return "booking" if is_own and fact not in self.stages else fact

    def identify(self) -> Outcome | None:
        """The question that a guest still has to answer."""
        guest = self.turn.conversation.guest
        if self.turn.conversation.customer or guest.booking:
            return None
        if guest.is_locked_out:
            return self.escalate("identity_failed")
        return self.ask("surname") if guest.code else self.ask("booking", reply="ask_code")

    def settle_booking(self) -> Outcome | None:
        if question := self.identify():
            return question
        code = self.fields.booking or self.turn.conversation.guest.booking
        if code and self.turn.records.is_unreadable(code):
            return self.escalate("unreadable_booking", code=code)
        if self.fields.booking:
            trip = self.turn.records.trip(self.fields.booking)
            if trip is None:
                return self._ask_which(self.candidates(), "unknown_booking")
            self.take(trip)
            return None
        if "booking" in self.unclear:
            fitting = [trip for trip in self.turn.trips if trip.booking.code in self.unclear["booking"]]
            return self._ask_which(fitting or self.candidates(), None if fitting else "no_such_booking")
        trips = self.candidates()
        trips = [trip for trip in trips if trip.booking.code == self.turn.conversation.focus] or trips
        if len(trips) != 1:
            return self._ask_which(trips, None)
        self.take(trips[0])
        return None

    def take(self, trip: Trip) -> None:
        assert self.turn.holder
        self.trip, self.booking, self.holder = trip, trip.booking, self.turn.holder
        self.disruption = next(iter(disruptions(self.airline, trip, self.turn.now)), None)
        today = today_at(trip.booking.origin, self.turn.now)
        self.values |= {
            "trip": trip,
            "booking": trip.booking,
            "flights": trip.flights,
            "currency": trip.booking.currency,
            "disruption": self.disruption,
            "due": self.disruption and self.disruption.refund_due(today),
        }

    def _ask_which(self, trips: list[Trip], problem: str | None) -> Outcome:
        if not trips:
            return self.refuse(problem or "no_bookings", offers_person=True)
        options = [
            Option(label=self.word("trip", trip=trip), fields={"booking": trip.booking.code})
            for trip in nearest(trips, self.turn.now, self.turn.most_options)
        ]
        if more := len(trips) - len(options):
            question = self.ask("booking", options, reply="ask_booking_of_many", more=more)
        else:
            question = self.ask("booking", options)
        return self.refuse(problem, then=question) if problem else question
