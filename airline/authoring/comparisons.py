"""Comparisons that cannot mean what their author meant: a name that does not exist, a wrong sign or type."""

import math
import operator
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from jinja2 import nodes

from airline.authoring.problems import Kind, Problem, unknown
from airline.domain.airline import Airline
from airline.domain.airports import airport

ORDER = ("lt", "lteq", "gt", "gteq")
OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    **dict(zip(ORDER, (operator.lt, operator.le, operator.gt, operator.ge), strict=True)),
    "eq": operator.eq,
    "ne": operator.ne,
    "in": lambda item, items: item in items,
    "notin": lambda item, items: item not in items,
}
NUMBER, TEXT, TRUTH, LIST = "a number", "text", "true or false", "a list"
LIST_TIERS = "; if it exists, list it under `tiers` in the airline's file"
_MIRRORED = {"lt": "gt", "lteq": "gteq", "gt": "lt", "gteq": "lteq"}


@dataclass(frozen=True)
class Term:
    """What is known of one side of a comparison before any conversation."""

    kind: str
    name: str = ""  # as it is written, unless it is a plain value
    value: Any = None  # if it is fixed
    what: str = ""  # "fare", "airport" and so on, if it holds such names
    known: Collection[str] = ()
    least: float = -math.inf
    most: float = math.inf
    advice: str = ""


def fixed(value: Any, name: str = "") -> Term | None:
    kinds: dict[Any, str] = {bool: TRUTH, int | float | Decimal: NUMBER, str: TEXT, list | tuple: LIST}
    return next((Term(kind, name, value) for types, kind in kinds.items() if isinstance(value, types)), None)


def constant(node: nodes.Node) -> Term | None:
    if isinstance(node, nodes.Literal | nodes.Neg):
        with suppress(nodes.Impossible):
            return fixed(node.as_const())
    return None


def tiers_of(airline: Airline) -> set[str]:
    by_goodwill = airline.goodwill.tiers if airline.goodwill else ()
    return {"regular", *airline.tiers, *airline.fee_waiver_tiers, *airline.baggage.free, *by_goodwill}


def unknown_airport(where: str, code: str) -> Problem:
    return unknown(where, "airport", code, [code.upper()] if airport(code.upper()).country else [], "mistake")


def comparisons(
    tree: nodes.Node, term_of: Callable[[nodes.Node], Term | None], where: Callable[[], str], raises: Kind
) -> Iterator[Problem]:
    """`raises` is the kind of problem that a comparison is if it would raise."""
    for compare in tree.find_all(nodes.Compare):
        sides = [constant(node) or term_of(node) for node in (compare.expr, *(o.expr for o in compare.ops))]
        for left, op, right in zip(sides, (operand.op for operand in compare.ops), sides[1:], strict=False):
            if left and right:
                yield from _pair(left, op, right, where, raises)


def _pair(left: Term, op: str, right: Term, where: Callable[[], str], raises: Kind) -> Iterator[Problem]:
    if op in ("in", "notin"):
        if right.kind == LIST and right.value is not None:
            if right.name:  # a list in the airline's file, and not one that the author wrote here
                return
            for item in filter(None, map(fixed, right.value)):
                yield from _pair(left, "eq" if op == "in" else "ne", item, where, raises)
        elif right.kind == LIST:
            yield from _name(right, left.value, where)
        elif (left.kind, right.kind) != (TEXT, TEXT):
            yield Problem(f"{where()}: {_shown(left)} cannot be looked for in {_shown(right)}", raises)
        return
    if left.value is not None:
        left, op, right = right, _MIRRORED.get(op, op), left
    if left.kind != right.kind and {left.kind, right.kind} != {NUMBER, TRUTH}:
        text = f"{where()}: {_shown(left)} is {left.kind}, and cannot be compared with {_shown(right)}"
        yield Problem(text, raises if op in ORDER else "mistake")
    elif left.kind == NUMBER and right.value is not None:
        if right.value or not right.name:  # a figure may be set to 0 to turn a step off
            yield from _sign(left, op, right.value, where)
    elif op not in ORDER:
        yield from _name(left, right.value, where)


def _name(term: Term, value: object, where: Callable[[], str]) -> Iterator[Problem]:
    if not (term.what and isinstance(value, str)) or value in term.known:
        return
    if term.what == "channel":  # any may exist, but only in lower case
        if value != value.casefold():
            yield unknown(where(), term.what, value, [value.casefold()], "mistake")
    elif term.what != "airport":
        found = unknown(where(), term.what, value or '""', term.known, "mistake")
        yield found if found.text.endswith("?") else found._replace(text=found.text + term.advice)
    elif not airport(value).country:
        yield unknown_airport(where(), value)


def _sign(term: Term, op: str, value: Any, where: Callable[[], str]) -> Iterator[Problem]:
    """`km >= 0` says nothing, but is no mistake."""
    at_ends = [OPERATORS[op](end, value) for end in (term.least, term.most)]
    if not term.least <= value <= term.most or (op in ORDER and not any(at_ends)):
        limit = f"below {term.least}" if value <= term.least else f"above {term.most}"
        result = "always" if any(at_ends) else "never"
        text = f"{term.name} is never {limit}, so its comparison with {value} {result} holds{term.advice}"
        yield Problem(f"{where()}: {text}", "mistake")


def _shown(term: Term) -> str:
    return term.name or (f'"{term.value}"' if term.kind == TEXT else str(term.value))
