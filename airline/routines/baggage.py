"""Report missing bags, read their trace, and deliver the ones that are found."""

import datetime as dt
from collections.abc import Sequence
from typing import ClassVar, Self

from pydantic import Field

from airline.dialogue.booking_job import BookingFields, BookingJob
from airline.dialogue.fields import Fields, OwnWords
from airline.dialogue.job import Tool
from airline.dialogue.lazy import cached_property
from airline.dialogue.outcome import BagReports, Outcome
from airline.dialogue.state import Option
from airline.domain.airports import today_at
from airline.domain.records import Bag, Flight, Trip
from airline.domain.terms import Terms
from airline.domain.writes import Delivery
from airline.rules.baggage import complaint_deadline, is_lost, last_flown, liability


class MissingFields(BookingFields):
    bags: int | None = Field(default=None, ge=1, le=99, description="How many are missing")


class MissingBags(BookingJob):
    """What a search and a claim share: which bags, and their reports."""

    stages: ClassVar[tuple[str, ...]] = ("booking", "bags")
    variables = "count liability new reports"
    fields: MissingFields
    flown: Sequence[Flight]
    reports: list[Bag]

    def eligible(self, trip: Trip) -> bool:
        return trip.booking.code in self._likely

    @cached_property
    def _likely(self) -> set[str]:
        """Flown bookings with bags; of those, the ones whose trace shows a delay, if any does."""
        flown = [
            t.booking.code
            for t in self.turn.trips
            if (t.booking.bags or t.booking.extras) and t.has_begun(self.turn.now)
        ]
        delayed = {
            code for code in flown if any(b.trace == "delayed" for b in self.turn.reservations.bags(code))
        }
        return delayed or set(flown)

    def take(self, trip: Trip) -> None:
        super().take(trip)
        self.flown = last_flown(trip, self.turn.now)
        self.values["liability"] = liability(self.airline, self.flown)

    def settle_bags(self) -> Outcome | None:
        checked = list(self.turn.reservations.bags(self.booking.code))
        if not self.trip.has_begun(self.turn.now) or not checked:
            return self.refuse("no_bags", offers_person=True)
        known = [bag for bag in checked if bag.report or bag.trace == "delayed"]
        count = max(self.fields.bags or 0, len(known))
        if not count and len(checked) == 1:
            count = 1
        if not count:
            counts = range(1, len(checked) + 1)
            options = [Option(label=self.word("bag_count", count=n), fields={"bags": n}) for n in counts]
            return self.ask("bags", options, count=len(checked))
        self.reports = self.values["reports"] = sorted(checked, key=lambda bag: bag not in known)[:count]
        if unreported := tuple(bag.id for bag in self.reports if bag.report is None):
            arrived = [flight for flight in self.trip.flights if flight.has_left(self.turn.now)]
            return Outcome(
                "redirect", reports=BagReports(unreported, arrived[-1].destination + self.airline.code)
            )
        self.note("reported", new="filed" in self.request.told)
        return None


class SearchFields(MissingFields):
    address: str | None = Field(default=None, max_length=200, description="For delivery, word for word")
    address_on_file: bool | None = Field(default=None, description="Or deliver there")
    damaged: bool = False
    urgent: bool = Field(default=False, description="They insist on faster delivery")

    def then(self, later: Self) -> Self:
        return self.replacing(
            *(("address", "address_on_file") if "address" in later.named() else ()), **later.given()
        )

    def named(self) -> set[str]:
        return super().named() | ({"address"} if self.address_on_file is not None else set())

    def unvouched(self, own: OwnWords) -> set[str]:
        return set() if own.hold(self.address or "") else {"address"}


class BaggageSearch(MissingBags):
    tools = (
        Tool(
            "initiate_baggage_search", "Report a missing or damaged bag, read its trace and offer delivery."
        ),
    )
    schema: ClassVar[type[Fields]] = SearchFields
    stages = ("booking", "bags", "address")
    variables = "address deadline"
    fields: SearchFields
    deadline: dt.date | None  # to complain of damage
    address: str

    def stage_of(self, fact: str) -> str:
        needs_reports = fact in ("reports", "returned", "lost", "found", "arranged", "urgent")
        return "bags" if needs_reports else super().stage_of(fact)

    def take(self, trip: Trip) -> None:
        super().take(trip)
        self.deadline = None
        if self.damaged:
            checked = self.turn.reservations.bags(self.booking.code)
            self.deadline = complaint_deadline(self.airline, self.flown, checked, damage=True)
        self.values["deadline"] = self.deadline

    @property
    def damaged(self) -> bool:
        return self.fields.damaged

    @property
    def too_late(self) -> bool:
        return bool(self.deadline and today_at(self.flown[-1].destination, self.turn.now) > self.deadline)

    @property
    def returned(self) -> bool:
        return all(bag.returned_at for bag in self.reports)

    @property
    def lost(self) -> bool:
        return any(is_lost(self.airline, self.flown, bag, self.turn.now) for bag in self.reports)

    @property
    def found(self) -> bool:
        return all(bag.found_at or bag.returned_at for bag in self.reports)

    @property
    def arranged(self) -> bool:
        return all(bag.deliver_to or bag.returned_at for bag in self.reports)

    @property
    def urgent(self) -> bool:
        """Having heard where the bag is, does the customer insist on more speed?"""
        return self.fields.urgent and ("reported" in self.request.told or "filed" not in self.request.told)

    @property
    def _waiting(self) -> list[Bag]:
        """An address can be corrected until the bag leaves."""
        here = [bag for bag in self.reports if bag.found_at and not (bag.returned_at or bag.dispatched)]
        corrects = "address" in self.fields.named() or "address" in self.unclear
        return [bag for bag in here if not bag.deliver_to] or (here if corrects else [])

    def settle_address(self) -> Outcome | None:
        fields, on_file = self.fields, self.turn.customer.address if self.turn.customer else ""
        if not self._waiting:
            if self.returned:
                return self.done("returned")
            return self.done("already_arranged" if self.found else "not_found")
        given = " ".join((fields.address or "").split())
        # No address, or only the start of the one on file, means that one.
        self.address = on_file if on_file.casefold().startswith(given.casefold()) else given
        if "address" in self.unclear and on_file:
            yes, no = (Option(label=on_file, fields={"address_on_file": answer}) for answer in (True, False))
            return self.ask_yes_no("address", yes, no)
        if not self.address or (fields.address_on_file is False and not given):
            return self.ask("address")
        return self.done("already_arranged") if self.address == self._waiting[0].deliver_to else None

    def conclude(self) -> Outcome:
        waiting, at_home = self._waiting, self.turn.customer and self.address == self.turn.customer.address
        facts = {
            "about": ("baggage",),
            "bag": ("some",),
            "code": (self.booking.code,),
            "home": ("True",) if at_home else (),
        }
        bags = tuple(bag.id for bag in waiting)
        return self.offer(
            "delivery",
            "initiate_baggage_search",
            "bag_found",
            Delivery(
                booking=self.booking.code, bags=bags, address=self.address, replaces=waiting[0].deliver_to
            ),
            Terms(facts=facts, currency=self.booking.currency, address=self.address),
            address=self.address,
            count=len(waiting),
        )
