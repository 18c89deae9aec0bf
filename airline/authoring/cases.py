"""The cases in which a condition holds, as sets that can be laid over one another.

The values of a fact fall into a few classes that no condition tells apart, and one value stands for each.
A test that is not a plain comparison is taken to be able to go either way, so no row is wrongly called dead.
"""

import datetime as dt
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from jinja2 import nodes

from airline.authoring.comparisons import NUMBER, OPERATORS, TEXT, TRUTH, Term, constant
from airline.domain.tariff import Row

Box = dict[str, frozenset[Any]]  # the values that each fact may have; one that is left out may have any
EVERY: list[Box] = [{}]
EITHER = frozenset((False, True))
ANOTHER = "\0"  # stands for the names that nothing mentions
MAX_BOXES = 2_000  # beyond it we give up on a row, and say nothing of it


class TooInvolved(Exception):
    pass


class Space:
    def __init__(self, facts: Mapping[str, Term], trees: Iterable[nodes.Node], rows: Sequence[Row]) -> None:
        values: dict[str, set[Any]] = {_axis(name): _usual(term) for name, term in facts.items()}
        for compare in (compare for tree in trees for compare in tree.find_all(nodes.Compare)):
            for name in {name.name for name in compare.find_all(nodes.Name)} & facts.keys():
                values[_axis(name)].update(_around(facts[name], compare))
        for end in ("origin", "destination"):
            values[end].update(code for row in rows for code in (*row.airports, *row.origins))
        days = [day.toordinal() for row in rows for day in (row.first_day, row.last_day) if day]
        values["day"] = {1, *(day + step for day in days for step in (-1, 0, 1))}
        self.facts, self.values = facts, {axis: frozenset(found) for axis, found in values.items()}

    def of_row(self, row: Row, when: nodes.Node | None) -> list[Box]:
        first, last = (row.first_day or dt.date.min).toordinal(), (row.last_day or dt.date.max).toordinal()
        box: Box = {"origin": frozenset(row.origins)} if row.origins else {}
        if row.first_day or row.last_day:
            box["day"] = frozenset(day for day in self.values["day"] if first <= day <= last)
        uses: list[Box] = [{end: frozenset(row.airports)} for end in ("origin", "destination")]
        uses += [{f"connects at {code}": frozenset([True])} for code in row.airports]
        return both(both([box], uses if row.airports else EVERY), self.of(when))

    def of(self, node: nodes.Node | None, holds: bool = True) -> list[Box]:
        if node is None:
            return EVERY
        if isinstance(node, nodes.Not):
            return self.of(node.node, not holds)
        if isinstance(node, nodes.And | nodes.Or):
            left, right = self.of(node.left, holds), self.of(node.right, holds)
            # Both sides must hold for an `and` to hold, and both must fail for an `or` to fail.
            needs_both = holds if isinstance(node, nodes.And) else not holds
            return both(left, right) if needs_both else left + right
        if plain := constant(node):
            return EVERY if bool(plain.value) == holds else []
        if not (found := self._results(node)):
            return [{repr(node): frozenset([holds])}]
        axis, results = found
        fitting = frozenset(value for value, result in results.items() if result == holds)
        return [{axis: fitting}] if fitting else []

    def _results(self, node: nodes.Node) -> tuple[str, dict[Any, bool]] | None:
        """For a fact alone, or compared with plain values: the result for each of its values."""
        operands = node.ops if isinstance(node, nodes.Compare) else []
        sides = [node.expr, *(o.expr for o in operands)] if isinstance(node, nodes.Compare) else [node]
        plain = [constant(side) for side in sides]
        free = [side for side, term in zip(sides, plain, strict=True) if not term]
        if len(free) != 1 or not isinstance(free[0], nodes.Name):
            return None
        name = free[0].name
        if name not in self.facts:
            return None
        # Text that is ordered, or looked through, has more classes than we have values for.
        if self.facts[name].kind == TEXT:
            for operand, term in zip(operands, plain[1:], strict=True):
                is_list = term and isinstance(term.value, list | tuple)
                if operand.op not in ("eq", "ne") and not is_list:
                    return None
        results = {}
        for value in self.values[_axis(name)]:
            fact = value // 24 if name == "days_before" else value
            pairs = zip(operands, pairwise(term.value if term else fact for term in plain), strict=True)
            results[value] = all(OPERATORS[o.op](*pair) for o, pair in pairs) if operands else bool(fact)
        return _axis(name), results

    def takers(self, cases: list[Box], earlier: Sequence[tuple[str, list[Box]]]) -> list[str]:
        """The earlier rows that between them take all of these cases. None do, if any is left."""
        boxes = [(name, box) for name, some in earlier for box in some]
        # One that is enough alone is the best explanation.
        for name, box in boxes:
            if all(self._is_within(case, box) for case in cases):
                return [name]
        left, used = [(case, 0) for case in cases], set()
        for _ in range(MAX_BOXES):
            if not left:
                return [name for name, _ in earlier if name in used]
            case, start = left.pop()
            place = next((n for n in range(start, len(boxes)) if _meet(case, boxes[n][1])), None)
            if place is None:
                break
            used.add(boxes[place][0])
            left += [(rest, place + 1) for rest in self._without(case, boxes[place][1])]
        return []

    def _allowed(self, box: Box, axis: str) -> frozenset[Any]:
        return box.get(axis) or self.values.get(axis, EITHER)

    def _is_within(self, case: Box, box: Box) -> bool:
        return all(self._allowed(case, axis) <= values for axis, values in box.items())

    def _without(self, case: Box, box: Box) -> Iterator[Box]:
        for axis, values in box.items():
            allowed = self._allowed(case, axis)
            if outside := allowed - values:
                yield case | {axis: outside}
            case = case | {axis: allowed & values}


def both(first: list[Box], second: list[Box]) -> list[Box]:
    if len(first) * len(second) > MAX_BOXES:
        raise TooInvolved
    pairs = ((one, other) for one in first for other in second if _meet(one, other))
    return [one | {axis: some & one.get(axis, some) for axis, some in other.items()} for one, other in pairs]


def _meet(one: Box, other: Box) -> bool:
    return not any(axis in other and values.isdisjoint(other[axis]) for axis, values in one.items())


def _axis(fact: str) -> str:
    """Days and hours are one measure."""
    return "hours_before" if fact == "days_before" else fact


def _usual(term: Term) -> set[Any]:
    if term.kind == NUMBER:
        return {value for value in (-1, 0, 1, 2, 23, 24) if value >= term.least}
    if term.kind == TRUTH:
        return {*EITHER}
    is_closed = term.name in ("passenger", "reason", "region")  # the others are whatever the records say
    return {*term.known} if is_closed else {*term.known, "", ANOTHER}


def _around(term: Term, compare: nodes.Compare) -> Iterator[Any]:
    """The values on both sides of each line that the comparison may draw."""
    for plain in filter(None, map(constant, compare.find_all((nodes.Const, nodes.Neg)))):
        if term.kind == plain.kind == TEXT:
            yield plain.value
        elif term.kind == plain.kind == NUMBER and math.isfinite(plain.value):
            near = [math.floor(plain.value) + step for step in (-1, 0, 1)]
            if term.name == "days_before":
                near = [day * 24 + hour for day in near for hour in (0, 23)]
            yield from (value for value in near if value >= term.least)
