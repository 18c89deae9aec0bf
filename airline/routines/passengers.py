"""Correct a passenger's name or date of birth."""

import datetime as dt
from difflib import SequenceMatcher

from pydantic import Field

from airline.dialogue.booking_job import BookingFields, BookingJob
from airline.dialogue.fields import OwnWords
from airline.dialogue.job import Tool
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.records import Passenger
from airline.domain.terms import Terms
from airline.domain.writes import amend
from airline.routines.people import Person, known_people, named_in
from airline.rules.sales import decide_correction

SAME_WORD, SAME_PERSON = 0.6, 0.75  # how alike two spellings must be


class CorrectionFields(BookingFields):
    passenger: str | None = Field(default=None, description="The name as it is on the booking")
    name: str | None = Field(default=None, max_length=80, description="The right name")
    born: dt.date | None = None

    def named(self) -> set[str]:
        return super().named() | ({"name"} if self.born else set())

    def unvouched(self, own: OwnWords) -> set[str]:
        is_said = {
            "name": own.hold(self.name or ""),
            "born": Person(name="-", born=self.born).is_vouched(own),
        }
        return {name for name in is_said if not is_said[name]}


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, first.casefold(), second.casefold()).ratio()


class Correction(BookingJob):
    tools = (Tool("correct_passenger", "Offer to correct a passenger's name or date of birth."),)
    schema = CorrectionFields
    stages = ("booking", "passenger", "name")
    variables = "new old"
    fields: CorrectionFields
    passenger: int  # their place in the party
    name: Passenger  # as corrected

    def settle_passenger(self) -> Outcome | None:
        party, new = self.booking.passengers, self.fields.name or ""
        if not self.trip.is_upcoming(self.turn.now) or self.trip.has_begun(self.turn.now):
            return self.refuse("not_upcoming", offers_person=True)
        alike = [
            n
            for n, p in enumerate(party)
            if max(_likeness(new, p.name), _likeness(new, p.first_name)) > SAME_PERSON
        ]
        # The only passenger; else the only one who is named; else the only one whose name is like the new one.
        for found in (range(len(party)), named_in(party, self.fields.passenger or ""), alike):
            if len(found) == 1:
                self.passenger = found[0]
                return None
        return self.ask("passenger", [Option(label=p.name, fields={"passenger": p.name}) for p in party])

    def settle_name(self) -> Outcome | None:
        old, born = self.booking.passengers[self.passenger], self.fields.born
        new = self._renamed(old, self.fields.name) if self.fields.name else None
        if not (new or born) or self.unclear.keys() & {"name", "born"}:
            return self.ask("name", old=old)
        born = born or (new and new.born) or old.born
        self.name = (new or old).model_copy(update={"born": born, "type": old.type})
        return None

    def _renamed(self, old: Passenger, name: str) -> Passenger | None:
        """One word replaces the first name or the last, whichever it resembles."""
        if " " in name.strip():
            return Person(name=name).passenger(known_people(self.turn.customer))
        part = max(("first_name", "last_name"), key=lambda part: _likeness(name, getattr(old, part)))
        return (
            old.model_copy(update={part: name}) if _likeness(name, getattr(old, part)) >= SAME_WORD else None
        )

    def conclude(self) -> Outcome:
        booking, position, terms = self.booking, self.passenger, self.airline.sales
        if terms is None:
            return self.escalate("unsupported")
        decision = decide_correction(self.airline, terms, booking, position, self.name)
        if not decision.allowed:
            return self.refuse(decision.rule, offers_person=True)
        party = tuple(self.name if n == position else person for n, person in enumerate(booking.passengers))
        return self.offer(
            "correction",
            "correct_passenger",
            decision.rule,
            amend(booking, passengers=party, corrected=tuple(sorted({*booking.corrected, position}))),
            Terms(facts={"name_cue": ("True",), "code": (booking.code,)}, currency=booking.currency),
            old=booking.passengers[position],
            new=self.name,
        )
