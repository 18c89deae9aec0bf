"""The data that passes between a caller, the loop and a model."""

from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Generator, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from airline.swarm.tools import as_tool

DEFAULT_MODEL = "gpt-5.6-luna"

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]
Message: TypeAlias = dict[str, Any]
# All or part of a reply: `content`, `tool_calls`, `refusal`, `finish_reason` and `usage`, each optional.
Delta: TypeAlias = dict[str, Any]


@dataclass(eq=False)
class Agent:
    """Instructions, and the functions that a model may call while it follows them."""

    name: str = "Agent"
    model: str = DEFAULT_MODEL
    instructions: str | Callable[[dict[str, Any]], str] = "You are a helpful agent."
    functions: list[Callable[..., Any]] = field(default_factory=list)
    tool_choice: str | Json | None = None
    parallel_tool_calls: bool = True
    runner: "Callable[[Handover], Steps[Response]] | None" = None  # Takes the rest of a run from the loop.
    schemas: Callable[[], list[Json]] | None = None  # What a model is shown in place of the functions' own.
    cache_until: str = ""  # Text in the instructions from which on they differ between conversations.

    def __post_init__(self) -> None:
        self.functions = list(self.functions)  # Agents built from one list must not share appends.


@dataclass
class Result:
    """A tool's answer, with a handoff, new context, or (`final`) the end of the run."""

    value: str = ""
    agent: Agent | None = None
    context_variables: dict[str, Any] = field(default_factory=dict)
    final: bool = False


@dataclass
class Response:
    """The messages that a run added, who has the conversation now, and why the run stopped."""

    messages: list[Message] = field(default_factory=list)
    agent: Agent = field(default_factory=Agent)
    context_variables: dict[str, Any] = field(default_factory=dict)
    stop: Literal["reply", "final", "tool_calls", "cut_short", "max_turns"] = "reply"
    usage: dict[str, int] = field(default_factory=lambda: {"input_tokens": 0, "output_tokens": 0})


@dataclass
class Request:
    """One call to a model. Instructions and tools cost nothing until they are read."""

    agent: Agent
    model: str
    messages: list[Message]
    context_variables: dict[str, Any] = field(default_factory=dict)
    stream: bool = False
    timeout: float | None = None  # Seconds for the whole call, retries included.
    reply_schema: Json | None = None  # A strict JSON schema for the reply's text.
    responder: "Model | None" = None  # Answers in place of the driver's model.

    @property
    def instructions(self) -> str:
        source = self.agent.instructions
        # As in Swarm, a missing variable reads as empty text.
        return source(defaultdict(str, self.context_variables)) if callable(source) else source

    @property
    def tools(self) -> list[Json]:
        if self.agent.schemas:
            return self.agent.schemas()
        return [tool.schema for tool in {t.name: t for t in map(as_tool, self.agent.functions)}.values()]


@dataclass
class Handover:
    """What an agent's `runner` is given."""

    request: Request
    execute_tools: bool
    has_client: bool  # The caller chose the model's client, and did not leave it to the environment.


class Model(Protocol):
    """Answers a request, in one delta or in many."""

    def reply(self, request: Request) -> Iterator[Delta]: ...

    def areply(self, request: Request) -> AsyncIterator[Delta]: ...


# Work that leaves its waiting to a driver: it yields a request or an awaitable, and is sent the result.
Steps: TypeAlias = Generator[Request | Awaitable[Any], Any, T]
