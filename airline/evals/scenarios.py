"""Play a scenario on fresh data, and score the end state and what was said."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pydantic import ValidationError

from airline.desk import Desk, Reply
from airline.domain.airline import Airline
from airline.domain.errors import DeskError, explain
from airline.domain.records import Bag, Booking, Customer, Entry, Flight, Record
from airline.evals.customers import Played, Scripted, talk
from airline.evals.runner import Attempt, EvalCase, EvalRun
from airline.evals.sandbox import demo_sandbox, dump
from airline.evals.scenario_file import BookingEnd, Expected, Scenario
from airline.imports.samples import samples_in
from airline.project.merging import by_key
from airline.reservations.demos import Demo
from airline.reservations.sql import TABLES, SqlReservations

KINDS: dict[str, type[Record]] = {"customers": Customer, "flights": Flight, "bookings": Booking, "bags": Bag}


@dataclass
class Ending:
    """What a scenario came to."""

    replies: list[Reply]
    old: dict[str, Booking]
    written: list[Booking]
    reports: int
    addresses: list[str]
    escalated: bool

    def as_expected(self) -> Expected:
        bookings = {}
        for now in sorted(self.written, key=lambda booking: booking.code):
            was = self.old.get(now.code)
            if was:
                changed = {name: value for name, value in _view(now).items() if value != _view(was)[name]}
            else:
                changed = {name: value for name, value in _view(now).items() if value}
            payments = [entry.amount for entry in _added(was, now)]
            bookings[now.code if was else "new"] = BookingEnd(**changed, payments=payments)
        return Expected(
            bookings=bookings,
            bag_reports=self.reports,
            deliveries=self.addresses,
            escalated=self.escalated,
            status=self.replies[-1].status,
            rules=sorted({reply.rule for reply in self.replies if reply.rule}),
        )


def scenario_case(
    scenario: Scenario, desk: Desk, *, simulate: bool = False, seen: Callable[[Ending], None] | None = None
) -> EvalCase:
    expect = scenario.expect
    ending = _ending(expect.escalated, bool(expect.bookings or expect.deliveries))
    goal = scenario.goal or f"The customer's aim: {' '.join(scenario.says)}"
    airline = _airline(scenario, desk)
    samples = samples_in(scenario.file and scenario.file.parent, airline, scenario.now)
    play = partial(_play, scenario, airline, samples, _given(scenario, samples), simulate, seen)
    return EvalCase(scenario.name, scenario.place, ending, play, goal)


def assert_scenario(scenario: Scenario, desk: Desk) -> None:
    """For pytest. The desk's own data is neither read nor written."""
    result = EvalRun(desk).one(scenario_case(scenario, desk))
    lines = [f"{line['role']}: {line['content']}" for line in result.transcript]
    if not result.passed:
        raise AssertionError("\n".join([scenario.place, *result.problems, "", *lines]))


def _airline(scenario: Scenario, desk: Desk) -> Airline:
    try:
        airline = desk.project.airline(scenario.airline) if scenario.airline else desk.airline
        if not scenario.airline_edits:
            return airline
        return Airline.model_validate(by_key(airline.model_dump(exclude_unset=True), scenario.airline_edits))
    except DeskError as error:
        raise DeskError(f"{scenario.place}: {error}") from None
    except ValidationError as error:
        raise DeskError(f"{scenario.place}: airline_edits: {explain(error)}") from None


def _given(scenario: Scenario, samples: Demo) -> list[Record]:
    """Each is laid over the sample record with the same key, if there is one."""
    demo = list(samples.records(scenario.now)) if scenario.given else []
    records = []
    for name, entries in scenario.given.items():
        for entry in entries:
            key = {column.name: str(entry.get(column.name)) for column in TABLES[KINDS[name]].primary_key}
            same_kind = (record for record in demo if type(record) is KINDS[name])
            known = next((r for r in same_kind if all(str(getattr(r, k)) == v for k, v in key.items())), None)
            try:
                records.append(
                    KINDS[name].model_validate((known.model_dump() if known else {}) | entry | key)
                )
            except ValidationError as error:
                raise DeskError(f"{scenario.place}: given.{name}: {explain(error)}") from None
    return records


def _play(
    scenario: Scenario,
    airline: Airline,
    samples: Demo,
    given: list[Record],
    simulate: bool,
    seen: Callable[[Ending], None] | None,
    attempt: Attempt,
) -> None:
    desk = demo_sandbox(scenario.now, samples).copy_for(replace(attempt.desk, airline=airline))
    for record in given:
        SqlReservations(desk.store.database).put(record)
    before = dump(desk, Booking), dump(desk, Bag)
    script = f"Your messages would be: {scenario.says}. If asked, you answer: {scenario.answers}."
    customer = (
        Played(
            attempt, f"Your goal: {scenario.goal or script}\nYour manner: {scenario.persona or 'ordinary'}"
        )
        if simulate
        else Scripted(scenario.says, scenario.answers)
    )
    replies = talk(attempt, desk, customer, scenario.customer)
    old = {booking.code: booking for booking in map(Booking.model_validate_json, before[0])}
    written = list(map(Booking.model_validate_json, dump(desk, Booking) - before[0]))
    old_bags = {bag.id: bag for bag in map(Bag.model_validate_json, before[1])}
    bags = list(map(Bag.model_validate_json, dump(desk, Bag) - before[1]))
    reports = sum(bag.report != old_bags[bag.id].report for bag in bags if bag.id in old_bags)
    addresses = [bag.deliver_to for bag in bags if bag.deliver_to]
    escalated, expect = any(reply.status == "escalated" for reply in replies), scenario.expect
    attempt.result.got = _ending(escalated, bool(written or addresses))
    if seen:
        seen(Ending(replies, old, written, reports, addresses, escalated))
    facts: list[tuple[str, object, object]] = [
        ("bag reports", expect.bag_reports, reports),
        (
            "deliveries",
            expect.deliveries,
            [next((p for p in expect.deliveries if p in a), a) for a in addresses],
        ),
        ("escalated", expect.escalated, escalated),
        *([("status", expect.status, replies[-1].status)] if expect.status and replies else []),
        *_bookings(expect.bookings, old, written),
    ]
    for name, wanted, found in facts:
        if wanted != found:
            attempt.fail(f"{name}: expected {wanted}, got {found}")
    for problem in _words(expect, replies, [booking.code for booking in written if booking.code not in old]):
        attempt.fail(problem)


def _ending(escalated: bool, wrote: bool) -> str:
    if escalated:
        return "escalated"
    return "write" if wrote else "no write"


def _bookings(
    expected: dict[str, BookingEnd], old: dict[str, Booking], written: list[Booking]
) -> Iterator[tuple[str, object, object]]:
    """A booking made in the conversation goes by the code `new`."""
    after = {booking.code if booking.code in old else "new": booking for booking in written}
    yield "new bookings", 1 if "new" in expected else 0, sum(booking.code not in old for booking in written)
    for code in sorted(after.keys() - expected.keys() - {"new"}):
        yield code, "untouched", "written"
    for code, end in expected.items():
        was, now = old.get(code), after.get(code) or old.get(code)
        if now is None:
            yield code, "a booking", "none"
            continue
        added = _added(was, now)
        view = _view(now)
        wanted = _view(was or now) | end.model_dump(include=set(view), exclude_none=True)
        wanted["extras"] = sorted(wanted["extras"])
        if end.fares is None and {*view["fares"]} <= {*wanted["fares"]}:
            del view["fares"]  # there may be more flights or fewer, on the same fares
        if end.paid is not None:
            yield f"{code} paid", end.paid, now.paid
        yield from ((f"{code} {name}", wanted[name], view[name]) for name in view)
        yield f"{code} payments", list(map(str, end.payments)), [str(entry.amount) for entry in added]
        yield from ((f"{code} form", end.form, entry.form) for entry in added if end.form)


def _added(was: Booking | None, now: Booking) -> list[Entry]:
    return [entry for entry in now.ledger[len(was.ledger) if was else 0 :] if entry.kind != "split"]


def _view(booking: Booking) -> dict[str, Any]:
    return {
        "status": booking.status,
        "cabin": booking.cabin,
        "flights": [f"{segment.flight} {segment.date}" for segment in booking.segments],
        "passengers": [f"{person.first_name} {person.last_name}" for person in booking.passengers],
        "fares": [segment.fare or booking.fare for segment in booking.segments],
        "extras": sorted(
            f"{e.kind} {booking.passengers[e.passenger].name} {e.journey + 1}" for e in booking.extras
        ),
        "bags": booking.bags,
        "seats": [seat for segment in booking.segments for seat in segment.seats if seat],
        "assistance": list(booking.assistance),
    }


def _words(expect: Expected, replies: list[Reply], new_codes: list[str]) -> Iterator[str]:
    def plain(text: str) -> str:
        return " ".join(unicodedata.normalize("NFKC", text).casefold().split())

    said = plain(" ".join(reply.reply for reply in replies))
    offered = {reply.offer.action for reply in replies if reply.offer}
    offered |= {tool.name for reply in replies for tool in reply.tools if tool.outcome == "offer"}
    applied = {reply.rule for reply in replies}
    yield from (f"the rule {rule} was not applied" for rule in expect.rules if rule not in applied)
    yield from (f'not told "{fact}"' for fact in (*expect.told, *new_codes) if plain(fact) not in said)
    yield from (f'told "{fact}"' for fact in expect.never_told if plain(fact) in said)
    yield from (f"offered {name}" for name in expect.never_offered if name in offered)
