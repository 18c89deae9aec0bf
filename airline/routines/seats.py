"""Show the seat map and change seats. The same routine takes requests for assistance, in `assistance.py`."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import Field

from airline.dialogue.booking_job import BookingFields
from airline.dialogue.fields import Code, Fields, Manner, Several
from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.airline import Seating
from airline.domain.cards import Seated, SeatMap
from airline.domain.records import Assistance, BookedJourney, Flight
from airline.domain.terms import Terms
from airline.domain.writes import Seats, amend
from airline.reservations import provides
from airline.reservations.search import is_number
from airline.routines.assistance import offer_assistance
from airline.routines.journeys import Leg
from airline.routines.parts import PartJob
from airline.routines.people import named_in
from airline.rules.seats import all_seats, best_seats, kind_of, rows, seat_map


class WantedSeat(Fields):
    seat: Code
    passenger: str | None = None


class SeatFields(BookingFields):
    leg: Leg | None = None
    flight: Code | None = Field(default=None, description="Its number")
    seats: Several[WantedSeat] = Field(default_factory=list)
    prefer: Several[Literal["window", "aisle", "front", "back", "together"]] = Field(default_factory=list)
    assistance: Literal[Assistance, "any"] | None = None

    def then(self, later: Self) -> Self:
        stale = []
        if "seat" in later.named():
            stale += ["seats", "prefer"]
        if "leg" in later.named():
            stale += ["leg", "flight"]
        return self.replacing(*stale, **later.given())

    def named(self) -> set[str]:
        named = super().named()
        if named & {"seats", "prefer"}:
            named.add("seat")
        if self.flight:
            named.add("leg")
        return named


class Seat(PartJob):
    tools = (
        Tool(
            "change_seat",
            "Show the seat map, or offer other seats.",
            only=("booking", "leg", "flight", "seats", "prefer", *Manner.model_fields),
        ),
        Tool(
            "request_assistance",
            "Offer to note a need for special assistance.",
            only=("booking", "assistance", "unclear"),
        ),
    )
    schema = SeatFields
    stages = ("booking", "assistance", "flight", "seat")
    variables = "assistance flight leg map seated seats some"
    fields: SeatFields
    flight: list[int]  # their places in the booking
    seat: dict[int, tuple[str, ...]]  # by flight: one for each passenger, or "" for none

    @property
    def needs_assistance(self) -> bool:
        return bool(self.fields.assistance) or self.request.tool == "request_assistance"

    def settle_assistance(self) -> Outcome | None:
        """A request for assistance ends here."""
        if not self.trip.is_upcoming(self.turn.now):
            return self.refuse("not_upcoming")
        return offer_assistance(self, self.fields.assistance) if self.needs_assistance else None

    def settle_flight(self) -> Outcome | None:
        fields, flights = self.fields, self.trip.flights
        has_map = any(journey.cabin in self.airline.seating for journey in self.trip.journeys)
        if not (has_map and provides(self.turn.reservations, "apply")):
            return self.escalate("unsupported")
        if not any(map(self._has_choice, self.trip.journeys)):
            return self.refuse("no_seat_choice", offers_person=True)
        to_fly = [
            n for n, f in enumerate(flights) if not f.has_left(self.turn.now) and f.status != "cancelled"
        ]
        legs = [[n for n in leg if n in to_fly] for leg in self.trip.legs]
        if not to_fly:
            return self.refuse("not_upcoming")
        if len(legs) > 1 and all(legs) and not (fields.leg or fields.flight):
            return self.ask_leg()
        in_leg = [n for leg in self.legs_named(fields.leg) for n in legs[leg]]
        found = [
            n for n in in_leg or to_fly if not fields.flight or is_number(fields.flight, flights[n].number)
        ]
        if len(found) == 1 or (found and fields.leg == "both"):
            self.flight = found
            return None
        options = [
            Option(label=self.word("flight", flight=flights[n]), fields={"flight": flights[n].number})
            for n in found or to_fly
        ]
        every = Option(label=self.word("every_flight"), fields={"leg": "both"})
        return self.ask("leg", [*options, every], reply="ask_flight")

    def _has_choice(self, journey: BookedJourney) -> bool:
        fare = self.airline.fare_of(journey)
        return bool(fare and fare.seat_choice and journey.cabin in self.airline.seating)

    def _journey_at(self, position: int) -> BookedJourney:
        return next(
            journey
            for leg, journey in zip(self.trip.legs, self.trip.journeys, strict=True)
            if position in leg
        )

    def settle_seat(self) -> Outcome | None:
        self.seat = {}
        for position in self.flight:
            if isinstance(chosen := self._seats_on(position), Outcome):
                return chosen
            self.seat[position] = chosen
        return None

    def _seats_on(self, position: int) -> tuple[str, ...] | Outcome:
        """Each passenger's seat on this flight, once the change is made."""
        fields, flight, party = self.fields, self.trip.flights[position], self.booking.passengers
        journey = self._journey_at(position)
        if not self._has_choice(journey):
            return self.refuse("no_seat_choice", offers_person=True)
        seating = self.airline.seating[journey.cabin]
        seated = [place for place, kind in enumerate(self.trip.party) if kind != "infant"]
        held = self.booking.segments[position].seats
        own = tuple(held[place] if place < len(held) else "" for place in range(len(party)))
        free = [seat for seat in all_seats(seating) if seat not in flight.taken and seat not in own]
        question = self._ask_seat(flight, seating, free, own, seated)

        # For each seat that is asked for, the places of the passengers that are named with it.
        named = [named_in(party, wanted.passenger) if wanted.passenger else [] for wanted in fields.seats]
        has_wish = (fields.seats or fields.prefer) and "seat" not in self.unclear
        is_clear_whose = all(named) or len(fields.seats) == len(seated)
        if not (has_wish and is_clear_whose):
            return question
        if fields.seats:
            wanted = [one.seat for one in fields.seats]
        else:
            wanted = best_seats(seating, {*flight.taken, *own}, len(seated), fields.prefer)
            named = [[] for _ in wanted]

        unnamed = iter(place for place in seated if [place] not in named)
        new = {
            (places[0] if places else next(unnamed, 0)): seat
            for places, seat in zip(named, wanted, strict=True)
        }
        if not set(new) <= set(seated):
            return self.refuse("infant_seat", then=question)
        # A passenger whose seat goes to a companion is left with none.
        chosen = tuple(new.get(place, "" if seat in wanted else seat) for place, seat in enumerate(own))
        are_available = bool(wanted) and set(wanted) <= {*free, *own}
        is_one_each = len(set(wanted)) == len(new)
        if are_available and is_one_each and chosen != own:
            return chosen
        return self.refuse("seat_taken", then=question)

    def _ask_seat(
        self, flight: Flight, seating: Seating, free: list[str], own: Sequence[str], seated: list[int]
    ) -> Outcome:
        """The map is given twice: as text, and for a front end to draw."""
        party, held = self.booking.passengers, [seat for seat in own if seat]
        outcome = self.ask("seat", flight=flight, seats=held, some=free[:3], map=seat_map(seating, free))
        assert outcome.question
        outcome.question.seat_map = SeatMap(
            flight=flight.number,
            rows=tuple(rows(seating)),
            letters=seating.letters,
            free=tuple(free),
            passengers=tuple(Seated(name=party[place].name, seat=own[place] or None) for place in seated),
        )
        return outcome

    def conclude(self) -> Outcome:
        booking, segments, moves, seated = self.booking, list(self.booking.segments), [], []
        for position, seats in self.seat.items():
            flight, held = self.trip.flights[position], segments[position].seats
            cabin = self._journey_at(position).cabin
            seating = self.airline.seating[cabin]
            moves.append(Seats(flight=flight.key, cabin=cabin, take=tuple(filter(None, seats)), release=held))
            segments[position] = segments[position].model_copy(update={"seats": seats})
            people = zip(booking.passengers, seats, strict=True)
            seated.append(
                (flight, [(person, seat, kind_of(seating, seat)) for person, seat in people if seat])
            )
        facts = {
            "about": ("seat",),
            "code": (booking.code,),
            "seat": tuple(seat for move in moves for seat in move.take),
            "seat_kind": tuple(kind for _, people in seated for _, _, kind in people),
            "flight": (moves[0].flight.flight,) if len(moves) == 1 else (),
            "money": ("free",),
        }
        write = amend(booking, segments=tuple(segments), seats=tuple(moves))
        terms = Terms(facts=facts, currency=booking.currency)
        # A project's wording from 0.1.0 names one flight. For several it fails, and the bundled one is used.
        one: dict[str, Any] = {"flight": seated[0][0], "seats": seated[0][1]} if len(seated) == 1 else {}
        return self.offer("seat", "change_seat", "seat_choice", write, terms, seated=seated, **one)
