"""The people that a request names."""

import datetime as dt
from collections.abc import Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field

from airline.dialogue.fields import Fields, OwnWords, Several
from airline.dialogue.job import Job
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.records import Customer, Passenger

# Words that belong to the surname that follows them.
_PARTICLES = "al bin da das de del della den der di dos du el la las le los san st ten ter van von"
PARTICLES = frozenset(_PARTICLES.split())


class Person(Fields):
    name: str = Field(min_length=1, max_length=80)
    born: dt.date | None = None

    def is_vouched(self, own: OwnWords) -> bool:
        year = str(self.born.year) if self.born else ""
        return own.hold(self.name) and (own.hold(year) or own.hold(year[2:]))

    def passenger(self, known: Sequence[Passenger]) -> Passenger | None:
        """One word is enough for someone who is known."""
        if found := named_in(known, self.name):
            return known[found[0]].model_copy(update={"born": self.born or known[found[0]].born})
        words = self.name.split()
        # The surname starts at a particle such as "van", or else is the last word.
        particles = [n for n, word in enumerate(words) if n > 0 and word.casefold() in PARTICLES]
        start = particles[0] if particles else len(words) - 1
        first, last = " ".join(words[:start]), " ".join(words[start:])
        return Passenger(first_name=first, last_name=last, born=self.born) if first else None


People = Several[
    Annotated[Person, BeforeValidator(lambda value: {"name": value} if isinstance(value, str) else value)]
]


def named_in(party: Sequence[Passenger], name: str) -> list[int]:
    wanted = " ".join(name.casefold().split())
    return [
        n
        for n, person in enumerate(party)
        if wanted in (person.name.casefold(), person.first_name.casefold())
    ]


def known_people(customer: Customer | None) -> list[Passenger]:
    if customer is None:
        return []
    own = Passenger(first_name=customer.first_name, last_name=customer.last_name, born=customer.born)
    return [own, *customer.companions]


def some_of(job: Job, party: Sequence[Passenger], names: Sequence[str]) -> set[int] | Outcome:
    """The places of the passengers that a request is for: all of them, unless the customer may have said otherwise."""
    found = [named_in(party, name) for name in names]
    if len(party) == 1 and not all(found):
        return job.refuse("unknown_passenger")  # perhaps the one who was taken off
    if len(party) == 1 or (all(found) and "passengers" not in job.unclear):
        return {n for places in found for n in places} or set(range(len(party)))
    question = ask_who(job, party)
    return question if all(found) else job.refuse("unknown_passenger", then=question)


def ask_who(job: Job, party: Sequence[Passenger]) -> Outcome:
    everyone = Option(label=job.word("everyone"), fields={"passengers": [person.name for person in party]})
    each = [Option(label=person.name, fields={"passengers": [person.name]}) for person in party]
    return job.ask("passengers", [everyone, *each], reply="ask_which_passengers")
