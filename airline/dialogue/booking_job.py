"""A job about one of the customer's bookings: which one is it?"""

from collections.abc import Mapping
from typing import Any, ClassVar

from airline.dialogue import identity
from airline.dialogue.job import Job, Outcome
from airline.dialogue.lazy import cached_property
from airline.dialogue.resolver import describes, descriptions, position
from airline.dialogue.state import Option, Request, Said
from airline.domain.airports import today_at
from airline.domain.records import Booking, Customer, Trip
from airline.language.reading import Reading
from airline.language.tokens import Token
from airline.rules.disruption import Disruption, disruptions


class BookingJob(Job):
    fields: ClassVar[Mapping[str, str]] = {"booking": "Code, city or date of the booking"}
    variables = "booking trip currency disruption due"

    def eligible(self, trip: Trip) -> bool:
        """May "my flight" mean this booking? A code may name any."""
        return trip.is_upcoming(self.turn.now)

    def clues(self, reading: Reading) -> list[Token]:
        """What in a message describes the booking."""
        return descriptions(reading)

    def must_fit(self, clue: Token) -> bool:
        """If no booking fits this clue, is it wrong to go on without asking?"""
        return not clue.has("time") and (not clue.has("place") or clue.role is not None)

    def may_switch(self, said: Said, clue: Token) -> bool:
        """Once the booking is settled, can this clue mean another one?"""
        return True

    @property
    def booking(self) -> Booking:
        return self.trip.booking

    @property
    def holder(self) -> Customer:
        assert self.trip and self.turn.holder
        return self.turn.holder

    @cached_property
    def trip(self) -> Trip:
        identity.require(self)
        request, trips = self.request, {trip.booking.code: trip for trip in self.turn.trips}
        settled = trips.get(request.booking or "")
        found, problem = ([settled] if settled else None), None
        for said, reading in list(self.heard)[request.booking_read :]:
            found, problem = self._reconsider(said, reading, found, problem)
        if found is None:
            found = self._candidates
            found = [
                t for t in found if t.booking.code == self.turn.conversation.focus and not problem
            ] or found
        if problem or len(found) != 1:
            request.booking = None
            raise self._ask_which(found, problem)
        if settled and settled is not found[0]:
            request.said = [said for said in request.said if said.field not in ("flight", "leg")]
            request.told.clear()
        request.booking = self.turn.conversation.focus = found[0].booking.code
        request.booking_read = len(request.said)
        return found[0]

    @cached_property
    def _candidates(self) -> list[Trip]:
        eligible = [trip for trip in self.turn.trips if self.eligible(trip)]
        return eligible or (self.turn.trips if len(self.turn.trips) == 1 else [])

    def _reconsider(
        self, said: Said, reading: Reading, found: list[Trip] | None, problem: str | None
    ) -> tuple[list[Trip] | None, str | None]:
        if said.value:
            picked = [
                trip for trip in self.turn.trips if (said.field, said.value) == ("booking", trip.booking.code)
            ]
            return (picked, None) if picked else (found, problem)
        if said.field == "name":
            return found, problem  # GARCIA looks like a code
        if codes := reading.values("code"):
            named = [
                trip for code in dict.fromkeys(codes) for trip in self.turn.trips if trip.booking.code == code
            ]
            return (self._first_of(named, said, reading), None) if named else (None, "unknown_booking")
        if said.field not in (None, "booking", "flight", "date", "leg", "refund_method"):
            return found, problem  # "my sister in Chicago is ill" names no booking
        is_settled = found is not None and len(found) == 1 and not problem
        if reading.has("every") and not is_settled and len(self._candidates) > 1 and not self.clues(reading):
            return self._first_of(self._candidates, said, reading), None
        if reading.has("other") and said.field in (None, "booking"):
            current = found[0].booking.code if found and is_settled else self.turn.conversation.focus
            found = [trip for trip in self._candidates if trip.booking.code != current] or None
        if not is_settled and (hinted := self._hinted(reading, found or self._candidates)):
            found = hinted
        clues = [clue for clue in self.clues(reading) if not is_settled or self.may_switch(said, clue)]
        if not clues:
            place = position(reading) if said.field is None and not is_settled else None
            return (
                ([self._candidates[place - 1]], None)
                if place and 0 < place <= len(self._candidates)
                else (found, problem)
            )
        for pool in (found or [], self._candidates, [] if is_settled else self.turn.trips):
            if fitting := self._fitting(pool, clues):
                return fitting, None
        if not is_settled and any(map(self.must_fit, clues)):
            return None, "no_such_booking"
        return found, problem

    def _hinted(self, reading: Reading, pool: list[Trip]) -> list[Trip]:
        """ "My return" is on a round trip, and "my flight was cancelled" is the one that was."""
        if reading.has("disrupted"):
            return [trip for trip in pool if any(flight.status == "cancelled" for flight in trip.flights)]
        return [trip for trip in pool if trip.booking.round_trip and "return" in reading.values("leg")]

    def _fitting(self, pool: list[Trip], clues: list[Token]) -> list[Trip]:
        fitted = False
        for clue in clues:
            fitting = [trip for trip in pool if describes(clue, trip.flights, self.turn.now)]
            if clue.has("place"):  # where the trip goes says more than where it stops over
                airports, end = clue.tags["place"].split(), "origin" if clue.role == "from" else "destination"
                fitting = [trip for trip in fitting if getattr(trip.booking, end) in airports] or fitting
            if not fitting and self.must_fit(clue):
                return []
            pool, fitted = fitting or pool, fitted or bool(fitting)
        return pool if fitted else []

    def _first_of(self, trips: list[Trip], said: Said, reading: Reading) -> list[Trip]:
        """ "Cancel both": the others become requests of their own."""
        requests = self.turn.conversation.requests
        if set(reading.values("about")) <= {self.routine.topic} and said.own:
            for trip in trips[1:]:
                if not any(
                    (r.routine, r.booking) == (self.routine.name, trip.booking.code) for r in requests
                ):
                    heard = list(self.request.said)
                    requests.append(
                        Request(
                            routine=self.routine.name,
                            said=heard,
                            booking=trip.booking.code,
                            booking_read=len(heard),
                        )
                    )
        return trips[:1]

    def _ask_which(self, trips: list[Trip], problem: str | None) -> Outcome:
        if not trips:
            return self.refuse(problem or "no_bookings", offers_person=True)
        options = [
            Option(value=t.booking.code, label=self.word("trip", trip=t))
            for t in trips[: self.turn.most_options]
        ]
        question = self.ask("booking", options)
        return self.refuse(problem, then=question) if problem else question

    @cached_property
    def disruption(self) -> Disruption | None:
        return next(iter(disruptions(self.airline, self.trip, self.turn.now)), None)

    def values(self) -> dict[str, Any]:
        if not (trip := self.__dict__.get("trip")):
            return {}
        due = self.disruption and self.disruption.refund_due(today_at(trip.booking.origin, self.turn.now))
        return {
            "trip": trip,
            "booking": trip.booking,
            "currency": trip.booking.currency,
            "disruption": self.disruption,
            "due": due,
        }
