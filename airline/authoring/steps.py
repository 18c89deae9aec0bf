"""Find the mistakes in the comparisons of a step's `when`."""

import datetime as dt
from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cached_property, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from jinja2 import nodes
from pydantic import AwareDatetime, BaseModel

from airline.authoring.comparisons import (
    LIST,
    LIST_TIERS,
    NUMBER,
    TEXT,
    TRUTH,
    Term,
    comparisons,
    fixed,
    tiers_of,
)
from airline.authoring.lint import RECORDS, dotted, value_of
from airline.authoring.problems import Problem
from airline.dialogue.job import Job
from airline.domain.airline import Airline, Reason
from airline.routines.cancel import Cancellation
from airline.routines.compensation import Compensation
from airline.routines.sales import NewBooking

_KINDS = {bool: TRUTH, int: NUMBER, float: NUMBER, Decimal: NUMBER, str: TEXT} | dict.fromkeys(
    (dt.date, AwareDatetime), "a date"
)
_NEVER_NEGATIVE = ("quote.refund", "quote.fee", "quote.kept", "booking.value", "booking.bags")


def check_step(
    tree: nodes.Node, job: type[Job], airline: Airline, where: Callable[[], str]
) -> Iterator[Problem]:
    """None of these stops a start-up: 0.1.0 took such steps."""
    return comparisons(tree, partial(_term, job, airline), where, "mistake")


def _term(job: type[Job], airline: Airline, node: nodes.Node) -> Term | None:
    name = dotted(node)
    if isinstance(node, nodes.Filter) and node.name in ("length", "count") and node.node:
        return Term(NUMBER, f"the length of {dotted(node.node) or 'a list'}", least=0)
    if name.startswith("airline."):
        return fixed(value_of(node, airline), name)
    hint, key = _hint(job, node), name.rpartition(".")[2]
    is_list = get_origin(hint) in (tuple, list)
    item = _bare(get_args(hint)[0]) if is_list else hint
    if get_origin(item) is Literal:
        what = "passenger type" if key in ("party", "type") else key
        is_text = isinstance(get_args(item)[0], str)
        return Term(LIST if is_list else TEXT, name, what=what, known=get_args(item)) if is_text else None
    kind = LIST if is_list else _KINDS.get(hint)
    if not kind:
        return None
    # A project's own fields may mean anything by these words.
    is_ours = not name.startswith("fields.") or job.schema.__module__.startswith("airline.")
    term = Term(kind, name)
    if not is_ours:
        return term
    return _named(term, key, airline) if kind == TEXT else _signed(term, job)


def _named(term: Term, key: str, airline: Airline) -> Term:
    if key == "fare":  # as the records have it
        others = [name for fare in airline.fares.values() for name in fare.sold_as]
        return replace(term, what=key, known=[*airline.fares, *others])
    if key == "cabin":
        return replace(term, what=key, known=airline.cabins)
    if key == "tier":
        return replace(term, what=key, known=tiers_of(airline), advice=LIST_TIERS)
    is_airport = key in ("origin", "destination") and not term.name.startswith("fields.")
    return replace(term, what="airport") if is_airport else term


def _signed(term: Term, job: type[Job]) -> Term:
    if term.name == "quote.amount" and issubclass(job, Cancellation | Compensation):
        advice = "; it is what the customer pays, so did you mean quote.refund?"
        return replace(term, most=0, advice=advice)
    is_price = term.name == "quote.amount" and issubclass(job, NewBooking)
    return replace(term, least=0) if is_price or term.name in _NEVER_NEGATIVE else term


def _hint(job: type[Job], node: nodes.Node) -> Any:
    """The type of a variable, of an attribute or of an item, if it is known."""
    if isinstance(node, nodes.Name):
        own = {"fields": job.schema, "holder": RECORDS["customer"]}
        if issubclass(job, Cancellation):
            own |= {"reason": Reason}  # type: ignore[dict-item]
        return (RECORDS | own).get(node.name)
    if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Const | nodes.Neg):
        owner = _hint(job, node.node)
        return _bare(get_args(owner)[0]) if get_origin(owner) in (tuple, list) else None
    if not isinstance(node, nodes.Getattr):
        return None
    owner = _hint(job, node.node)
    if not isinstance(owner, type):
        return None
    if isinstance(member := getattr(owner, node.attr, None), property | cached_property):
        getter = member.fget if isinstance(member, property) else member.func
        return _bare(getter.__annotations__.get("return"))
    if issubclass(owner, BaseModel):
        return _bare(field.annotation) if (field := owner.model_fields.get(node.attr)) else None
    return _bare(get_type_hints(owner).get(node.attr))


def _bare(hint: Any) -> Any:
    """Without its constraints, and without `| None`."""
    if get_origin(hint) is Annotated:
        return _bare(get_args(hint)[0])
    if get_origin(hint) in (Union, UnionType):
        choices = [choice for choice in get_args(hint) if choice is not NoneType]
        return _bare(choices[0]) if len(choices) == 1 else None
    return hint
