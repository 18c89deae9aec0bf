"""The arguments of one call, as they are gathered from a passage."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from airline.dialogue.state import OpenQuestion
from airline.dialogue.turn import Turn
from airline.domain.records import Trip
from airline.reader.passage import Passage


@dataclass
class Arguments:
    turn: Turn
    passage: Passage
    trips: list[Trip]  # that it may be about: one, once that is settled
    earlier: dict[str, Any]  # the fields of the request that it adds to
    question: OpenQuestion | None  # that it answers
    fields: dict[str, Any] = field(default_factory=dict)
    unclear: dict[str, list[str]] = field(default_factory=dict)

    @property
    def asked(self) -> str | None:
        return self.question.field if self.question else None

    def doubt(self, name: str, candidates: Iterable[object] = ()) -> None:
        """The message speaks of this field, but can be read in more than one way."""
        self.unclear[name] = sorted(set(map(str, candidates)))
