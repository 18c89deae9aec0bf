"""Run cases side by side, each on a desk of its own, and count what they spend."""

import threading
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from loguru import logger

from airline.desk import Desk
from airline.dialogue.directory import in_directory
from airline.dialogue.turn import Event
from airline.domain.errors import DeskError
from airline.evals.graders import judge
from airline.evals.recordings import Recordings, Tape
from airline.evals.results import CaseResult, Report
from airline.swarm import DEFAULT_MODEL, Delta, Model, ModelError, Request


@dataclass(frozen=True)
class EvalCase:
    id: str
    place: str
    expected: str
    play: Callable[["Attempt"], None]
    goal: str = ""  # for the judge


@dataclass
class EvalRun:
    desk: Desk
    hosted: Model | None = None  # for the judge and the customer, also where the desk is embedded
    model: str = DEFAULT_MODEL
    repeats: int = 1
    workers: int = 8
    max_calls: int | None = None
    judged: bool = False
    recordings: Recordings | None = None  # played in place of the desk's hosted model
    is_recording: bool = False  # then `recordings` is not played, but gains each case that passes

    def __post_init__(self) -> None:
        self.budget = None if self.max_calls is None else threading.Semaphore(self.max_calls)

    def all(self, suite: str, cases: Sequence[EvalCase], tick: Callable[[], object] = lambda: None) -> Report:
        started, results = time.monotonic(), []
        pool = ThreadPoolExecutor(self.workers if self.hosted or self.desk.hosted else 2)
        try:
            for result in pool.map(self.one, [case for case in cases for _ in range(self.repeats)]):
                results.append(result)
                tick()
        finally:
            pool.shutdown(cancel_futures=True)
        agents = list(self.desk.project.graph.agents)
        return Report(suite, self.desk.mode, agents, results, time.monotonic() - started)

    def one(self, case: EvalCase) -> CaseResult:
        result, started = CaseResult(id=case.id, place=case.place, expected=case.expected), time.monotonic()
        attempt = Attempt(self, result)
        try:
            case.play(attempt)
            attempt.finish_tape()
            if self.judged:
                attempt.grade(case.goal)
        except (DeskError, ModelError) as error:
            attempt.fail(str(error))
        except Exception as error:  # one case must not end the run
            logger.opt(exception=error).debug("The case {} crashed", case.id)
            attempt.fail(f"crashed: {error!r}")
        result.got, result.seconds = result.got or "error", round(time.monotonic() - started, 4)
        return result


class Attempt:
    """What a case plays on, and where it writes its result."""

    def __init__(self, run: EvalRun, result: CaseResult) -> None:
        self.run, self.result, desk = run, result, run.desk
        self.tape = None
        if run.recordings:
            moves = run.recordings.cases.get(result.id, [])
            self.tape = Tape([], desk.hosted) if run.is_recording else Tape(moves)
        hosted = desk.hosted and _Metered(self.tape or desk.hosted, self)
        # A thinker rests after a failure, which must not reach the other cases.
        self.desk = replace(desk, hosted=hosted, thinker=replace(desk.thinker))
        self.helper = run.hosted and _Metered(run.hosted, self)

    def fail(self, problem: str) -> None:
        _add(self.result.problems, problem)

    def finish_tape(self) -> None:
        if not (self.tape and self.run.recordings):
            return
        if unused := self.tape.unused:
            self.fail(unused)
        if self.run.is_recording and self.result.passed:
            self.run.recordings.cases[self.result.id] = self.tape.moves

    def listen(self, event: Event) -> None:
        if event["kind"] == "embedded_move":
            _add(self.result.answered_by, "embedded")
        elif event["kind"] == "model_call" and self.tape and not self.run.is_recording:
            _add(self.result.answered_by, "recording")  # so no model read today's policy
        elif event["kind"] == "model_call" and "error" not in event:
            _add(self.result.answered_by, event["model"])
            others = in_directory(self.desk.project, self.desk.thinker.agents, event["agent"])
            for agent in (event["agent"], *others):
                _add(self.result.policies_read, agent)

    def grade(self, goal: str) -> None:
        result = self.result
        if self.helper is None:
            result.judge, result.judge_reason = "skipped", "no OPENAI_API_KEY"
            return
        result.judge, result.judge_reason = judge(
            result.transcript, goal, client=self.helper, model=self.run.model
        )
        if result.judge == "failed":
            self.fail(f"the judge: {result.judge_reason}")


class _Metered:
    """A failed call fails the case, even where the embedded model takes over."""

    def __init__(self, model: Model, attempt: Attempt) -> None:
        self.model, self.attempt = model, attempt

    def reply(self, request: Request) -> Iterator[Delta]:
        run, result = self.attempt.run, self.attempt.result
        try:
            if run.budget and not run.budget.acquire(blocking=False):
                raise ModelError(f"stopped at --max-calls {run.max_calls}")
            result.model_calls += 1
            for delta in self.model.reply(request):
                usage = delta.get("usage") or {}
                result.input_tokens += usage.get("input_tokens", 0)
                result.output_tokens += usage.get("output_tokens", 0)
                yield delta
        except ModelError as error:
            self.attempt.fail(str(error))
            raise

    async def areply(self, request: Request) -> AsyncIterator[Delta]:
        for delta in self.reply(request):
            yield delta


def _add(items: list[str], item: str) -> None:
    if item not in items:
        items.append(item)
