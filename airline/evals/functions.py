"""Function evals, in Swarm's format: a conversation, and the tool that the agent should call next."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter, field_validator

from airline.desk import Desk
from airline.desk.desk import MAX_MESSAGE
from airline.dialogue.flow import ANYTHING_ELSE
from airline.dialogue.job import job_of
from airline.dialogue.state import Conversation, Request, Said
from airline.domain.errors import DeskError
from airline.evals.graders import called
from airline.evals.runner import Attempt, Case
from airline.language.text import clean
from airline.project import Project
from airline.project.files import read_json
from airline.reservations.demo import JOHN_DOE
from airline.swarm import ScriptedModel, drive

NONE = "None"


class Line(BaseModel):
    role: Annotated[
        Literal["user", "assistant", "system", "developer", "tool"], BeforeValidator(lambda v: str(v).lower())
    ]
    content: str | None = Field(default=None, max_length=MAX_MESSAGE)


class FunctionCase(BaseModel):
    conversation: list[Line]
    function: str | None

    @field_validator("conversation")
    @classmethod
    def _customer_speaks(cls, lines: list[Line]) -> list[Line]:
        if not any(line.role == "user" and line.content for line in lines):
            raise ValueError("no message from the user")
        return lines


_CASES = TypeAdapter(Annotated[list[FunctionCase], Field(min_length=1)])


def agent_named(project: Project, name: str) -> str:
    """By its key, its title or its name in Swarm's example (`triage_agent`)."""
    for key, entry in project.graph.agents.items():
        if name.casefold() in (key.casefold(), f"{key.casefold()}_agent", entry.title.casefold()):
            return key
    raise DeskError(f"No agent {name}: give one of {', '.join(project.graph.agents)}")


def function_cases(path: Path, project: Project, agent: str | None = None) -> list[Case]:
    """Without `agent`, the file's name says whose they are, as in `triage_cases.json`."""
    file: list[FunctionCase] = read_json(path, _CASES)
    by_file = [name for name in project.graph.agents if path.stem.startswith(name)]
    agent = agent_named(project, agent) if agent else max(by_file, key=len, default=project.graph.start)
    cases = []
    for number, case in enumerate(file, 1):
        expected = (case.function or "").strip()
        expected = NONE if expected.casefold() in ("", "none") else expected
        words = " / ".join(line.content or "" for line in case.conversation if line.role == "user")
        play = partial(_play, agent, case.conversation)
        cases.append(Case(f"{agent}: {words}", f"{path} #{number}", expected, play))
    return cases


def _play(agent: str, lines: list[Line], attempt: Attempt) -> None:
    desk, result = attempt.desk, attempt.result
    result.transcript = [line.model_dump() for line in lines]
    *history, (text, _) = _exchanges(lines)
    conversation = Conversation(id="eval", customer=JOHN_DOE, agent=agent, history=history)
    routine = desk.project.routines[desk.project.graph.agents[agent].routine]
    finished = history and desk.project.languages[desk.project.templates.fallback].asks_for_more(
        history[-1][1]
    )
    conversation.asking = ANYTHING_ELSE if finished else None
    if history and not finished and agent != desk.project.graph.start:
        said = [Said(at=desk.clock(), text=earlier) for earlier, _ in history]
        conversation.requests = [Request(routine=routine.name, said=said)]
    turn = desk.begin(conversation, text, attempt.listen)
    move = drive(desk.thinker.first_move(turn), desk.hosted or ScriptedModel())
    names = [name for name in called(move) if name != "note_request"] or called(move)
    result.transcript.append({"role": "assistant", "content": move["content"], "tools": called(move)})
    asks = _only_asking(desk, agent) - {result.expected}
    result.got = NONE if not names or names[0] in asks else names[0]
    if result.got != result.expected:
        attempt.fail(f"expected {result.expected}, got {result.got}")


def _exchanges(lines: list[Line]) -> list[tuple[str, str]]:
    exchanges: list[tuple[str, str]] = []
    for line in lines:
        text = clean(line.content or "")
        if line.role == "user" and text:
            unanswered = exchanges.pop()[0] + "\n" if exchanges and not exchanges[-1][1] else ""
            exchanges.append((unanswered + text, ""))
        elif line.role == "assistant" and exchanges:
            exchanges[-1] = (exchanges[-1][0], text or exchanges[-1][1] or "…")
    return exchanges


def _only_asking(desk: Desk, agent: str) -> set[str]:
    """Tools that stand for what a model in Swarm says in its own words."""
    job = job_of(desk.project.routines[desk.project.graph.agents[agent].routine])
    return {"reply_with", "offer_person", *(tool.name for tool in job.tools if tool.only_asks)}
