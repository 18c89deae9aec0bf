"""Look through one template: its variables, the replies it includes and the figures in its text."""

import dataclasses
import re
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, meta, nodes
from pydantic import BaseModel

from airline.authoring.problems import Problem, unknown
from airline.domain.airline import Airline
from airline.domain.records import Booking, Customer, Flight, PaymentMethod, Trip
from airline.language.language import Language
from airline.language.reading import read
from airline.language.text import clean, units
from airline.rules import Decision

# A variable with one of these names always holds that kind of record.
RECORDS: dict[str, type] = {
    "booking": Booking,
    "customer": Customer,
    "flight": Flight,
    "method": PaymentMethod,
    "quote": Decision,
    "trip": Trip,
}


class Lint:
    def __init__(self, source: str, environment: Environment, where: Callable[[int], str]) -> None:
        """`where` turns a line of the source into a place in its file."""
        self.where, self.broken = where, list[Problem]()
        try:
            self.tree = environment.parse(source)
            known = {nodes.Filter: environment.filters, nodes.Test: environment.tests}
            is_unknown = (
                use.name not in names for kind, names in known.items() for use in self.tree.find_all(kind)
            )
            if any(is_unknown):
                environment.compile(source)  # which is slow, but says what is wrong
        except TemplateSyntaxError as error:
            self.broken = [Problem(f"{where(error.lineno)}: {error.message}")]
            self.tree = environment.parse("")

    @cached_property
    def names(self) -> set[str]:
        """The variables that it reads and does not set itself."""
        return meta.find_undeclared_variables(self.tree)

    def variables(self, known: Collection[str], airline: Airline) -> Iterator[Problem]:
        yield from self.broken
        for name in self.tree.find_all(nodes.Name):
            if name.name not in known and name.name not in ("say", "loop") and name.name in self.names:
                yield unknown(self.where(name.lineno), "variable", name.name, known)
        for access in self.tree.find_all(nodes.Getattr):
            owner = value_of(access.node, airline)
            if owner is not None and access.attr not in (members := _members(owner)):
                yield unknown(self.where(access.lineno), "variable", dotted(access), members)

    @property
    def assigned(self) -> set[str]:
        return {name.name for name in self.tree.find_all(nodes.Name) if name.ctx == "store"}

    @property
    def parents(self) -> list[str]:
        return list(filter(None, meta.find_referenced_templates(self.tree)))

    @property
    def includes(self) -> list[nodes.Call]:
        calls = self.tree.find_all(nodes.Call)
        return [c for c in calls if dotted(c.node) == "say" and c.args and isinstance(c.args[0], nodes.Const)]

    def replies(self, known: Collection[str]) -> Iterator[Problem]:
        for call in self.includes:
            if (name := call.args[0].as_const()) not in known:
                yield unknown(self.where(call.lineno), "reply", name, known)

    @property
    def lines(self) -> Iterator[tuple[int, str]]:
        """The text outside the template's tags."""
        for text in self.tree.find_all(nodes.TemplateData):
            yield from enumerate(text.data.split("\n"), text.lineno)

    def figures(self, language: Language) -> Iterator[Problem]:
        for line, text in self.lines:
            if figure := _figure(clean(text), language):
                yield Problem(
                    f'{self.where(line)}: "{figure}" is a literal sum or deadline; '
                    "put it in the airline's file and use its variable"
                )


def dotted(node: nodes.Node) -> str:
    if isinstance(node, nodes.Getattr):
        return f"{dotted(node.node)}.{node.attr}"
    return node.name if isinstance(node, nodes.Name) else ""


def value_of(node: nodes.Node, airline: Airline) -> Any:
    """The airline's own figure or a record's class, where that is known before a conversation starts."""
    if isinstance(node, nodes.Name):
        return airline if node.name == "airline" else RECORDS.get(node.name)
    owner = value_of(node.node, airline) if isinstance(node, nodes.Getattr) else None
    if owner is None or not isinstance(node, nodes.Getattr):
        return None
    if isinstance(owner, type):
        return RECORDS.get(node.attr) if owner is Trip else None
    return owner.get(node.attr) if isinstance(owner, dict) else getattr(owner, node.attr, None)


def _members(owner: Any) -> list[str]:
    if isinstance(owner, dict):
        return [*owner, "items", "keys", "values", "get"]
    is_model = isinstance(owner, type) and issubclass(owner, BaseModel)
    fields = [field.name for field in dataclasses.fields(owner)] if dataclasses.is_dataclass(owner) else []
    return [*dir(owner), *fields, *(owner.model_fields if is_model else ())]


def _figure(text: str, language: Language) -> str | None:
    if percentage := re.search(r"\d+ ?%", text):
        return percentage[0]
    found = [unit for unit in units(text) if unit.text != "-"]
    numbers = [
        position
        for position, unit in enumerate(found)
        if unit.kind == "number" or language.vocabulary.longest([unit], 0)[1].get("number", 0) > 1
    ]
    if (numbers or re.search(r"\d", text)) and (sums := read(text, language).find("sum")):
        return sums[0].text
    for position in numbers:
        length, tags = language.durations.longest(found, position + 1)
        if "duration" in tags:
            return text[found[position].start : found[position + length].end]
    return None
