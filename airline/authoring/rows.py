"""Find the mistakes in the conditions of an airline's file."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import get_args

from babel import Locale
from jinja2 import nodes

from airline.authoring.cases import Box, Space, TooInvolved, both
from airline.authoring.comparisons import (
    LIST_TIERS,
    NUMBER,
    TEXT,
    TRUTH,
    Term,
    comparisons,
    tiers_of,
    unknown_airport,
)
from airline.authoring.lint import dotted
from airline.authoring.problems import Problem
from airline.domain.airline import Airline, Reason
from airline.domain.airports import airport
from airline.domain.conditions import condition, parsed
from airline.domain.records import PassengerType
from airline.project.files import place

Keys = tuple[str | int, ...]
Where = Callable[[Keys], str]
NO_CHANGE: list[Box] = [{"same_day": frozenset([False])}]


def check_rows(airline: Airline, path: Path) -> Iterator[Problem]:
    where, facts, sound = partial(place, path), facts_of(airline), dict[Keys, nodes.Template]()
    yield from _places(airline, where)
    for keys, source in _conditions(airline):
        at = partial(where, (*keys, "when"))
        found = [*comparisons(parsed(source), lambda node: facts.get(dotted(node)), at, "error")]
        found = found or [*_raising(source, facts, at)]
        yield from found
        if not found:
            sound[keys] = parsed(source)
    space = Space(facts, sound.values(), airline.conditions)
    tests = {keys: next(tree.find_all(nodes.Output)).nodes[0] for keys, tree in sound.items()}
    yield from _dead_rows(airline, space, tests, where)
    yield from _dead_prices(airline, space, tests, where)


def facts_of(airline: Airline) -> dict[str, Term]:
    """What `domain.tariff.FACTS` lists."""
    tiers = {tier.casefold() for tier in tiers_of(airline)}
    terms = [
        Term(TEXT, "fare", what="fare", known=airline.fares),
        Term(TEXT, "cabin", what="cabin", known=airline.cabins),
        Term(TEXT, "tier", what="tier", known=tiers, advice=LIST_TIERS),
        Term(TEXT, "channel", what="channel", known=("direct",)),
        Term(TEXT, "passenger", what="passenger type", known=get_args(PassengerType)),
        Term(TEXT, "region", what="region", known=("", *airline.regions)),
        Term(TEXT, "reason", what="reason", known=get_args(Reason)),
        *(Term(TEXT, name, what="airport") for name in ("origin", "destination")),
        Term(NUMBER, "party", least=1),
        Term(NUMBER, "km", least=0),
        *(Term(NUMBER, name) for name in ("days_before", "hours_before")),
        *(Term(TRUTH, name) for name in ("partner", "no_show", "same_day")),
    ]
    return {term.name: term for term in terms}


def _conditions(airline: Airline) -> Iterator[tuple[Keys, str]]:
    yield from ((("conditions", n), row.when) for n, row in enumerate(airline.conditions) if row.when)
    for name, kind in airline.extras.items():
        if kind.when:
            yield ("extras", name), kind.when
        yield from ((("extras", name, "prices", n), row.when) for n, row in enumerate(kind.prices))


def _places(airline: Airline, where: Where) -> Iterator[Problem]:
    for number, row in enumerate(airline.conditions):
        for key in ("airports", "origins"):
            for position, code in enumerate(getattr(row, key)):
                if not airport(code).country:
                    yield unknown_airport(where(("conditions", number, key, position)), code)
    for name, codes in airline.regions.items():
        for position, code in enumerate(codes):
            at = partial(where, ("regions", name, position))
            if len(code) != 2 and not airport(code).country:
                yield unknown_airport(at(), code)
            elif len(code) == 2 and code not in (countries := Locale("en").territories):
                meant = code.upper().replace("UK", "GB")
                hint = f"; did you mean {meant}?" if meant in countries else ""
                yield Problem(f"{at()}: unknown country {code}{hint}", "mistake")


def _raising(source: str, facts: Mapping[str, Term], where: Callable[[], str]) -> Iterator[Problem]:
    """Try it on the lowest values, and each of its tests alone, since `and` and `or` skip some."""
    lowest = {
        name: min(term.known, default="DUB") if term.kind == TEXT else max(term.least, False)
        for name, term in facts.items()
    }
    try:
        bool(condition(source).holds(**lowest))
        for test in _involved(next(parsed(source).find_all(nodes.Output)).nodes[0]):
            tree = nodes.Template([nodes.Output([test], lineno=1)], lineno=1)
            assert test.environment
            # An earlier test may guard a division or an index.
            with suppress(ArithmeticError, LookupError):
                if not test.find(nodes.Getitem):
                    test.environment.from_string(tree).render(lowest)
    except Exception as error:  # whatever the author's expression raises
        yield Problem(f"{where()}: this condition cannot be worked out: {error}")


def _involved(node: nodes.Expr) -> Iterator[nodes.Expr]:
    """The tests that do more than compare."""
    if isinstance(node, nodes.And | nodes.Or):
        yield from (*_involved(node.left), *_involved(node.right))
    elif any(
        not isinstance(n, nodes.Name | nodes.Literal | nodes.Operand) for n in node.find_all(nodes.Node)
    ):
        yield node


def _dead_rows(
    airline: Airline, space: Space, tests: Mapping[Keys, nodes.Node], where: Where
) -> Iterator[Problem]:
    earlier: dict[str, list[tuple[str, list[Box]]]] = {"cancel": [], "change": []}
    for number, row in enumerate(airline.conditions):
        keys = ("conditions", number)
        if row.when and keys not in tests:
            continue
        with suppress(TooInvolved):
            cases, causes = space.of_row(row, tests.get(keys)), {}
            for action in (action for action in earlier if getattr(row, action)):
                own = _listed(airline, cases) if row.when else cases
                causes[action] = _cause(space, own, earlier[action], is_change=action == "change")
                earlier[action].append((row.name, cases))
            is_alike = len(set(causes.values())) == 1
            for action, cause in causes.items():
                if cause:
                    what = f"the row {row.name}" if is_alike else f"the `{action}` of the row {row.name}"
                    yield Problem(f"{where(keys)}: {what} can never apply: {cause}", "mistake")


def _dead_prices(
    airline: Airline, space: Space, tests: Mapping[Keys, nodes.Node], where: Where
) -> Iterator[Problem]:
    for name, kind in airline.extras.items():
        with suppress(TooInvolved):
            sold, earlier = space.of(tests.get(("extras", name))), list[tuple[str, list[Box]]]()
            if cause := _cause(space, sold, []):
                yield Problem(f"{where(('extras', name, 'when'))}: {name} is never sold: {cause}", "mistake")
                continue
            for number in range(len(kind.prices)):
                if (keys := ("extras", name, "prices", number)) not in tests:
                    continue
                cases = space.of(tests[keys])
                own = _listed(airline, both(cases, sold))
                cause = _cause(space, own, earlier) if own or not cases else f"{name} is not sold there"
                if cause:
                    yield Problem(f"{where(keys)}: this price of {name} can never apply: {cause}", "mistake")
                earlier.append((f"price {number + 1}", cases))


def _listed(airline: Airline, cases: list[Box]) -> list[Box]:
    """A row is about the file's own fares and cabins, unless it fits only others."""
    return both(cases, [{"fare": frozenset(airline.fares), "cabin": frozenset(airline.cabins)}]) or cases


def _cause(
    space: Space, cases: list[Box], earlier: list[tuple[str, list[Box]]], *, is_change: bool = False
) -> str:
    """Why none of the cases reaches a row, if none does."""
    if not cases:
        return "it contradicts itself"
    if not is_change:
        cases = both(cases, NO_CHANGE)
    if not cases:
        return "same_day holds only for a change"
    takers = space.takers(cases, earlier)
    return f"all of its cases are taken earlier, by {', '.join(takers)}" if takers else ""
