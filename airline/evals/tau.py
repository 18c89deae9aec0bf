"""Run τ²-bench airline tasks, scored on the end state and the facts told."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from airline.desk import Desk
from airline.domain.errors import DeskError
from airline.domain.records import Booking, Customer
from airline.evals.customers import Played, talk
from airline.evals.runner import Attempt, EvalCase
from airline.evals.sandbox import Sandbox, dump
from airline.evals.tau_replay import replay
from airline.evals.tau_state import Arguments, BookingState, Gold
from airline.imports.tau import read_tau
from airline.project.files import read_json

NOW = dt.datetime.fromisoformat("2024-05-15T15:00:00-05:00")
READS = ("get_", "search_", "list_", "calculate", "think", "transfer_to_human")


class TaskAction(BaseModel):
    name: str
    arguments: Arguments


class Criteria(BaseModel):
    actions: list[TaskAction] | None = None
    communicate_info: list[str] | None = None


class UserScenario(BaseModel):
    persona: str | None = None
    instructions: dict[str, str | None] | str


class Task(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)
    id: str
    user_scenario: UserScenario
    evaluation_criteria: Criteria

    @property
    def story(self) -> str:
        parts = self.user_scenario.instructions
        texts = [parts] if isinstance(parts, str) else [f"{k}: {v}" for k, v in parts.items() if v]
        return "\n".join(filter(None, [self.user_scenario.persona, *texts]))

    @property
    def writes(self) -> list[TaskAction]:
        return [
            action for action in self.evaluation_criteria.actions or () if not action.name.startswith(READS)
        ]


def tau_cases(path: Path, data: Path, play: str) -> list[EvalCase]:
    tasks: list[Task] = read_json(path, TypeAdapter(Annotated[list[Task], Field(min_length=1)]))
    sandbox = Sandbox(read_tau(data), NOW)
    return [
        EvalCase(f"task {t.id}", f"{path} #{n}", _ending(t.writes), partial(_play, t, sandbox, play), t.story)
        for n, t in enumerate(tasks, 1)
    ]


def _ending(writes: object) -> str:
    return "write" if writes else "no write"


def _play(task: Task, sandbox: Sandbox, play: str, attempt: Attempt) -> None:
    desk, start = sandbox.copy_for(attempt.desk), sandbox.copy_for(attempt.desk)
    gold, customer = Gold(start.reservations), _customer(task, start)
    for action in task.writes:
        try:
            getattr(gold, action.name)(action.arguments)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise DeskError(f"cannot work out the gold action {action.name}: {error!r}") from error
    if play == "gold":
        for action in task.writes:
            replay(attempt, desk, customer.id, task.story, action.name, action.arguments)
    elif play == "model":
        replies = talk(attempt, desk, Played(attempt, task.story), customer.id)
        said = " ".join(reply.reply for reply in replies).casefold().replace(",", "")
        for fact in task.evaluation_criteria.communicate_info or ():
            if fact.casefold().replace(",", "") not in said:
                attempt.fail(f'not told "{fact}"')
    written = list(map(Booking.model_validate_json, dump(desk, Booking) - dump(start, Booking)))
    attempt.result.got = _ending(written)
    for problem in _differences(gold, written, start):
        attempt.fail(problem)
    now = desk.reservations.customer(customer.id) or customer
    given = Counter(method.balance for method in now.payment_methods if not customer.method(method.id))
    if given != gold.certificates:
        attempt.fail(
            f"certificates: expected {list(map(str, gold.certificates))}, got {list(map(str, given))}"
        )


def _customer(task: Task, desk: Desk) -> Customer:
    """The call centre signs in whom the task names, by user id or else by a booking code."""
    reservations, text = desk.reservations, f"{task.story} {task.evaluation_criteria.actions}"
    bookings = filter(None, map(reservations.booking, re.findall(r"\b[A-Z0-9]{6}\b", text)))
    for name in (*re.findall(r"(?:[a-z]+_)+\d+", text), *(booking.customer for booking in bookings)):
        if customer := reservations.customer(name):
            return customer
    raise DeskError("the task names no known customer")


def _differences(gold: Gold, written: list[Booking], start: Desk) -> Iterator[str]:
    old = {b.code: BookingState.of(b) for b in written if start.reservations.booking(b.code)}
    for code in sorted(old.keys() | gold.changed.keys()):
        wanted, found = gold.state(code), old.get(code) or Gold(start.reservations).state(code)
        for name, value in vars(wanted).items():
            if value != getattr(found, name):
                yield f"{code} {name}: expected {value}, got {getattr(found, name)}"
    new = [BookingState.of(booking) for booking in written if booking.code not in old]
    if len(new) != len(gold.booked) or any(new.count(state) != gold.booked.count(state) for state in new):
        yield f"new bookings: expected {gold.booked}, got {new}"
