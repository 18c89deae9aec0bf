"""What a run of evals found."""

from collections import Counter, defaultdict
from functools import cached_property
from math import comb
from typing import Any

from pydantic import BaseModel, Field, computed_field


class CaseResult(BaseModel):
    """One attempt at one case."""

    id: str
    place: str = ""  # its file and line
    problems: list[str] = Field(default_factory=list)
    expected: str = ""
    got: str = ""
    transcript: list[dict[str, Any]] = Field(default_factory=list)
    answered_by: list[str] = Field(default_factory=list)
    policies_read: list[str] = Field(default_factory=list)  # agents whose policy a hosted model was shown
    judge: str | None = None  # passed, failed or skipped
    judge_reason: str | None = None
    model_calls: int = 0  # the desk's, the judge's and a model-played customer's
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return not self.problems


class Report:
    def __init__(
        self, suite: str, mode: str, agents: list[str], results: list[CaseResult], seconds: float
    ) -> None:
        self.suite, self.mode, self.results, self.seconds = suite, mode, results, seconds
        self.failed = [result for result in results if not result.passed]
        self.correct, self.total = len(results) - len(self.failed), len(results)
        self.accuracy = self.correct / self.total
        self.unread = [name for name in agents if not any(name in r.policies_read for r in results)]
        self.models = Counter(" + ".join(result.answered_by) or "no model" for result in results)
        self.judged = Counter(result.judge for result in results if result.judge)
        self.confusion = Counter((result.expected, result.got) for result in results)
        self.regressions: list[str] | None = None

    @cached_property
    def attempts(self) -> dict[str, list[bool]]:
        return _attempts([(result.id, result.passed) for result in self.results])

    @property
    def pass_k(self) -> dict[int, float]:
        """The chance that k attempts at a case all pass, as τ-bench estimates it."""
        cases = self.attempts.values()
        return {
            k: sum(comb(sum(case), k) / comb(len(case), k) for case in cases) / len(cases)
            for k in range(1, min(map(len, cases)) + 1)
        }

    def spent(self, what: str) -> int:
        return sum(getattr(result, what) for result in self.results)

    def compare(self, baseline: "Baseline") -> None:
        """A regression is a case that passes less often than it did."""
        before = _attempts([(case.id, case.passed) for case in baseline.cases])
        self.regressions = [
            name
            for name, now in self.attempts.items()
            if name in before and sum(now) / len(now) < sum(before[name]) / len(before[name])
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "correct": self.correct,
            "total": self.total,
            "accuracy": self.accuracy,
            "suite": self.suite,
            "mode": self.mode,
            "pass^k": self.pass_k,
            "regressions": self.regressions,
            "answered_by": self.models,
            "policies_unread": self.unread,
            "judge": self.judged,
            **{what: self.spent(what) for what in ("model_calls", "input_tokens", "output_tokens")},
            "seconds": round(self.seconds, 3),
            "cases": [result.model_dump() for result in self.results],
        }


class Baseline(BaseModel):
    """What is read back from an earlier JSON report."""

    class SavedResult(BaseModel):
        id: str
        passed: bool

    cases: list[SavedResult]


def _attempts(outcomes: list[tuple[str, bool]]) -> dict[str, list[bool]]:
    attempts = defaultdict(list)
    for name, passed in outcomes:
        attempts[name].append(passed)
    return attempts
