"""A folder under `data/routines/`."""

from functools import cached_property
from typing import Literal, Self

from pydantic import TypeAdapter, model_validator

from airline.domain.records import Record
from airline.project.layers import Layers


class RoutineStep(Record):
    """One of `ask` (a field), or `say`, `suggest` or `escalate` (a reply), taken only `when` a condition holds."""

    ask: str | None = None
    say: str | None = None
    suggest: str | None = None
    instead: str | None = None  # the routine that a suggestion leads to
    escalate: str | None = None
    when: str | None = None

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if sum(kind is not None for kind in (self.ask, self.say, self.suggest, self.escalate)) != 1:
            raise ValueError("a step has exactly one of ask, say, suggest and escalate")
        if (self.suggest is None) != (self.instead is None):
            raise ValueError("suggest and instead go together")
        return self


class RoutineFile(Record):
    topic: str
    # Only a request is served. `staff` is for the console alone; the others teach the classifier what is not one.
    kind: Literal["request", "staff", "person", "chat", "closing", "answer"] = "request"
    job: str | None = None  # module:Class
    replaces: tuple[str, ...] = ()  # routines whose open request this one supersedes, on the same booking
    absorbs: tuple[str, ...] = ()  # routines whose requests, while this one is open, are details of it
    cues: tuple[str, ...] = ()  # tags, or tag.value, of the words that ask for it
    # It can lead to a write, so the embedded reader asks when it is not plainly wanted.
    needs_cue: bool = False
    answers_only: bool = False  # changes nothing, so it may be served while an offer is open
    shared: bool = False  # every agent has its tools
    comes_last: bool = False  # it is priced after the other requests that were made with it
    listed_replies: tuple[str, ...] = ()  # its replies that a model may give, with `reply_with`
    steps: tuple[RoutineStep, ...] = ()


_FILE = TypeAdapter(RoutineFile)


class Routine:
    def __init__(self, name: str, layers: Layers) -> None:
        self.name, self.folder, self._layers = name, f"data/routines/{name}", layers

    @cached_property
    def file(self) -> RoutineFile:
        return self._layers.merged(f"{self.folder}/routine.yaml", _FILE)

    @property
    def topic(self) -> str:
        return self.file.topic

    def examples(self, language: str) -> list[str]:
        return self._layers.lines(f"{self.folder}/examples/{language}.txt")
