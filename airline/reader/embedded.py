"""The embedded reader as a model: it makes the same calls as a hosted one, and needs no key."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from airline.dialogue.job import Tool, job_of
from airline.dialogue.turn import Turn
from airline.language.reading import Reading
from airline.models.classifier import Classifier
from airline.models.encoder import Encoder
from airline.project import Project, Routine
from airline.reader.plan import Call, Plan
from airline.reader.planner import Planner
from airline.reader.questions import NO_QUESTION
from airline.swarm import Delta, call, calls

REQUESTS_SAMPLED = 60  # of each routine, to show the classifier of questions what is not one


@dataclass(frozen=True)
class Move:
    reply: Delta
    sure: bool  # good enough that a hosted model need not be asked


class EmbeddedReader:
    def __init__(self, project: Project, encoder: Encoder) -> None:
        self._project, self.encoder = project, encoder
        self._classifiers: dict[tuple[str, str], Classifier] = {}
        self._fitting = threading.Lock()

    def classifier(self, language: str) -> Classifier:
        routines = self._project.routines
        return self._fitted(
            "routines", language, lambda: {name: r.examples(language) for name, r in routines.items()}
        )

    def fact_classifier(self, language: str) -> Classifier | None:
        if not (questions := self._project.questions(language)):
            return None

        def examples() -> dict[str, list[str]]:
            routines = filter(_is_no_question, self._project.routines.values())
            return questions | {
                NO_QUESTION: [text for r in routines for text in _sample(r.examples(language))]
            }

        return self._fitted("facts", language, examples)

    def _fitted(
        self, name: str, language: str, examples: Callable[[], Mapping[str, Sequence[str]]]
    ) -> Classifier:
        if (name, language) not in self._classifiers:
            with self._fitting:
                if (name, language) not in self._classifiers:
                    self._classifiers[name, language] = Classifier(
                        examples(), self._project.languages[language], self.encoder
                    )
        return self._classifiers[name, language]

    def plan(self, turn: Turn, reading: Reading) -> Plan:
        language = turn.language
        return Planner(
            turn, reading, lambda: self.classifier(language), lambda: self.fact_classifier(language)
        ).plan()

    def move(self, plan: Plan, agent: str) -> Move:
        """The next handoff toward the first request's agent; once there, all the calls."""
        project = self._project
        owner = project.agent_of.get(plan.calls[0].routine.name, agent) if plan.calls else agent
        if route := project.graph.route(agent, owner):
            return Move(call(f"transfer_to_{route[0]}"), plan.sure_of_route)
        own = project.graph.agents[agent].routine
        plain = [call(tool, **arguments) for tool, arguments in plan.plain]
        requests = [
            self._call(one, is_at_hand=one.routine.name == own or one.routine.file.shared)
            for one in plan.calls
        ]
        return Move(calls(*plain, *requests), plan.sure)

    def _call(self, one: Call, *, is_at_hand: bool) -> Delta:
        if one.routine.name not in self._project.served:
            return call("offer_person", routine=one.routine.name)
        tool = _tool_for(one) if is_at_hand else None
        if tool is None:
            return call("note_request", routine=one.routine.name, fields=one.arguments)
        return call(
            tool.name, **{name: value for name, value in one.arguments.items() if name not in tool.implies}
        )


def _tool_for(one: Call) -> Tool | None:
    """Of the routine's tools that can carry these arguments, the one that says most by itself."""
    job = job_of(one.routine)
    fitting = [tool for tool in job.tools if _can_carry(tool, job.schema, one.arguments)]
    # A day in doubt is a day all the same, so it takes the later tool, which searches.
    if one.arguments.get("unclear", {}).get("date"):
        fitting.reverse()
    return max(fitting, key=lambda tool: len(tool.implies), default=None)


def _can_carry(tool: Tool, schema: type[BaseModel], arguments: dict[str, Any]) -> bool:
    for name, implied in tool.implies.items():
        if arguments.get(name, schema.model_fields[name].default) != implied:
            return False
    return tool.only is None or arguments.keys() <= {*tool.only, *tool.implies}


def _is_no_question(routine: Routine) -> bool:
    return routine.file.needs_cue or routine.file.kind in ("answer", "chat")


def _sample(examples: list[str]) -> list[str]:
    return examples[:: max(len(examples) // REQUESTS_SAMPLED, 1)]
