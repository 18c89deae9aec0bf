"""Show the seat map and change seats, or note a need for assistance."""

from typing import Any, Literal, Self, get_args

from pydantic import Field

from airline.dialogue.booking_job import BookingFields
from airline.dialogue.fields import Code, Fields, Manner, Several
from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.cards import Seated, SeatMap
from airline.domain.records import Assistance, BookedJourney
from airline.domain.terms import Terms
from airline.domain.writes import Seats, amend
from airline.reservations import provides
from airline.reservations.search import is_number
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
    seats: Several[WantedSeat] = Field(default=[])
    prefer: Several[Literal["window", "aisle", "front", "back", "together"]] = Field(default=[])
    assistance: Literal[Assistance, "any"] | None = None

    def then(self, later: Self) -> Self:
        stale = ["seats", "prefer"] * ("seat" in later.named()) + ["leg", "flight"] * ("leg" in later.named())
        return self.replacing(*stale, **later.given())

    def named(self) -> set[str]:
        named = super().named()
        return (
            named | ({"seat"} if named & {"seats", "prefer"} else set()) | ({"leg"} if self.flight else set())
        )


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
        booking, kind = self.booking, self.fields.assistance
        if not self.trip.is_upcoming(self.turn.now):
            return self.refuse("not_upcoming")
        if not self.needs_assistance:
            return None
        if kind is None or kind == "any":
            kinds = get_args(Assistance)
            options = [
                Option(label=self.word("assistance", assistance=k), fields={"assistance": k}) for k in kinds
            ]
            return self.ask("assistance", options)
        if kind in booking.assistance:
            return self.done("receipt_assistance", assistance=kind)
        facts = {"about": ("seat",), "code": (booking.code,), "assistance": (kind, "any")}
        write, terms = (
            amend(booking, assistance=(*booking.assistance, kind)),
            Terms(facts=facts, currency=booking.currency),
        )
        return self.offer("assistance", "request_assistance", "assistance", write, terms, assistance=kind)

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
        fields, flight, party = self.fields, self.trip.flights[position], self.booking.passengers
        if not self._has_choice(journey := self._journey_at(position)):
            return self.refuse("no_seat_choice", offers_person=True)
        seating = self.airline.seating[journey.cabin]
        seated = [place for place, kind in enumerate(self.trip.party) if kind != "infant"]
        own = (*self.booking.segments[position].seats, *[""] * len(party))[: len(party)]
        free = [seat for seat in all_seats(seating) if seat not in flight.taken and seat not in own]
        shown: dict[str, Any] = {
            "seats": list(filter(None, own)),
            "some": free[:3],
            "map": seat_map(seating, free),
        }
        question = self.ask("seat", flight=flight, **shown)
        assert question.question
        question.question.seat_map = SeatMap(
            flight=flight.number,
            rows=tuple(rows(seating)),
            letters=seating.letters,
            free=tuple(free),
            passengers=tuple(Seated(name=party[n].name, seat=own[n] or None) for n in seated),
        )
        places = [named_in(party, wanted.passenger) if wanted.passenger else [] for wanted in fields.seats]
        is_shared_out = all(places) or len(fields.seats) == len(seated)
        if not (fields.seats or fields.prefer) or "seat" in self.unclear or not is_shared_out:
            return question
        wanted = [one.seat for one in fields.seats] or best_seats(
            seating, {*flight.taken, *own}, len(seated), fields.prefer
        )
        others = iter(n for n in seated if [n] not in places)
        by_place = {
            (places[n][0] if fields.seats and places[n] else next(others, 0)): seat
            for n, seat in enumerate(wanted)
        }
        chosen = tuple(by_place.get(n, "" if seat in wanted else seat) for n, seat in enumerate(own))
        if not {*by_place} <= {*seated}:
            return self.refuse("infant_seat", then=question)
        if not wanted or not {*wanted} <= {*free, *own} or len({*wanted}) != len(by_place) or chosen == own:
            return self.refuse("seat_taken", then=question)
        return chosen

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
            "flight": tuple(move.flight.flight for move in moves[:1] if len(moves) == 1),
            "money": ("free",),
        }
        write = amend(booking, segments=tuple(segments), seats=tuple(moves))
        terms = Terms(facts=facts, currency=booking.currency)
        # A project's wording from 0.1.0 names one flight. For several it fails, and the bundled one is used.
        one = {"flight": seated[0][0], "seats": seated[0][1]} if len(seated) == 1 else {}
        return self.offer("seat", "change_seat", "seat_choice", write, terms, seated=seated, **one)
