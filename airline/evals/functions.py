"""Function evals, in Swarm's format: a conversation, and the tool that the agent should call next."""

import json
import re
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter, field_validator

from airline.desk import Desk
from airline.desk.desk import MAX_MESSAGE
from airline.desk.responding import hear
from airline.dialogue.job import job_of
from airline.dialogue.state import ANYTHING_ELSE, Conversation, CustomerRequest
from airline.domain.errors import DeskError
from airline.evals.graders import called
from airline.evals.runner import Attempt, EvalCase
from airline.language.text import clean
from airline.project import Project
from airline.project.files import read_json
from airline.reservations.demos import DEMOS
from airline.swarm import ScriptedModel, drive

NONE = "None"
BESIDE = ("note_request", "reply_with")  # passed over where they stand beside another call


class CaseMessage(BaseModel):
    role: Annotated[
        Literal["user", "assistant", "system", "developer", "tool"], BeforeValidator(lambda v: str(v).lower())
    ]
    content: str | None = Field(default=None, max_length=MAX_MESSAGE)


class FunctionCase(BaseModel):
    conversation: list[CaseMessage]
    function: str | None
    arguments: dict[str, Any] = Field(default_factory=dict)  # that the call must have, among any others

    @field_validator("conversation")
    @classmethod
    def _customer_speaks(cls, lines: list[CaseMessage]) -> list[CaseMessage]:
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


def function_cases(path: Path, project: Project, agent: str | None = None) -> list[EvalCase]:
    """Without `agent`, the file's name says whose they are, as in `triage_cases.json`."""
    file: list[FunctionCase] = read_json(path, _CASES)
    by_file = [name for name in project.graph.agents if path.stem.startswith(name)]
    agent = agent_named(project, agent) if agent else max(by_file, key=len, default=project.graph.start)
    cases = []
    for number, case in enumerate(file, 1):
        expected = (case.function or "").strip()
        expected = NONE if expected.casefold() in ("", "none") else expected
        words = " / ".join(line.content or "" for line in case.conversation if line.role == "user")
        play = partial(_play, agent, case)
        cases.append(EvalCase(f"{agent}: {words}", f"{path} #{number}", expected, play))
    return cases


def _play(agent: str, case: FunctionCase, attempt: Attempt) -> None:
    desk, result = attempt.desk, attempt.result
    result.transcript = [line.model_dump() for line in case.conversation]
    history = _exchanges(case.conversation)
    text, _ = history.pop()
    customer = DEMOS[desk.airline.demo_records].customer
    conversation = Conversation(id="eval", customer=customer, agent=agent, history=history)
    if history and re.search("anything (else|more)|further", history[-1][1], re.IGNORECASE):
        conversation.asking = ANYTHING_ELSE
    elif history and agent != desk.project.graph.start:
        conversation.requests = [CustomerRequest(routine=desk.project.graph.agents[agent].routine)]
    turn = desk.begin(conversation, text, attempt.listen)
    move = drive(desk.thinker.first_move(turn, hear(turn, text)), desk.hosted or ScriptedModel())
    result.transcript.append({"role": "assistant", "content": move["content"], "tools": called(move)})
    made = [call["function"] for call in move["tool_calls"] or ()]
    candidates = [call for call in made if call["name"] not in BESIDE] or made
    main = candidates[0] if candidates else None
    count_as_none = _only_asking(desk, agent) - {result.expected}
    result.got = main["name"] if main and main["name"] not in count_as_none else NONE
    if result.expected in _handoffs_for(desk, agent, main["name"] if main else None):
        result.got = result.expected
    if result.got != result.expected:
        attempt.fail(f"expected {result.expected}, got {result.got}")
    elif main and case.arguments and not _holds(_parsed(main["arguments"]), case.arguments):
        attempt.fail(f"expected the arguments {json.dumps(case.arguments)}, got {main['arguments']}")


def _handoffs_for(desk: Desk, agent: str, tool: str | None) -> set[str]:
    """Another agent's tool hands over by itself, so calling it counts as the first handoff toward that agent."""
    project = desk.project
    owners = [
        owner
        for routine, owner in project.agent_of.items()
        if any(own.name == tool for own in job_of(project.routines[routine]).tools)
    ]
    if agent in owners:
        return set()
    return {f"transfer_to_{route[0]}" for owner in owners if (route := project.graph.route(agent, owner))}


def _parsed(arguments: str) -> Any:
    try:
        return json.loads(arguments)
    except ValueError:
        return None


def _holds(given: Any, wanted: Any) -> bool:
    """An object may have more keys. Null stands for an argument that must be left out."""
    if isinstance(wanted, dict):
        return isinstance(given, dict) and all(
            _holds(given.get(name), value) for name, value in wanted.items()
        )
    if isinstance(wanted, list):
        items = given if isinstance(given, list) else [given]
        return len(items) == len(wanted) and all(map(_holds, items, wanted))
    if given is None or wanted is None:
        return given is wanted
    return _plain(given) == _plain(wanted)


def _plain(value: Any) -> object:
    """60 is "60.00", and "19:00" is "19:00:00"."""
    text = str(value).casefold()
    if re.fullmatch(r"-?\d+(\.\d+)?", text):
        return Decimal(text)
    return text.removesuffix(":00") if re.fullmatch(r"\d\d:\d\d:00", text) else text


def _exchanges(lines: list[CaseMessage]) -> list[tuple[str, str]]:
    """Pairs of a message and its reply. Messages in a row are joined, and of several replies the last stands."""
    exchanges: list[tuple[str, str]] = []
    for line in lines:
        text = clean(line.content or "")
        if line.role == "user" and text:
            if exchanges and not exchanges[-1][1]:
                unanswered, _ = exchanges.pop()
                text = f"{unanswered}\n{text}"
            exchanges.append((text, ""))
        elif line.role == "assistant" and exchanges:
            message, earlier_reply = exchanges.pop()
            exchanges.append((message, text or earlier_reply or "…"))
    return exchanges


def _only_asking(desk: Desk, agent: str) -> set[str]:
    """Tools that stand for what a model in Swarm says in its own words."""
    job = job_of(desk.project.routines[desk.project.graph.agents[agent].routine])
    return {
        "reply_with",
        "offer_person",
        "explain_scope",
        *(tool.name for tool in job.tools if tool.only_asks),
    }
