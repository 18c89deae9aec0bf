"""Have a reader turn the message into calls: the embedded one where it is sure, the hosted one otherwise."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from loguru import logger

from airline.dialogue import directory
from airline.dialogue.lookups import LOOK_UPS
from airline.dialogue.tools import ERROR
from airline.dialogue.turn import Turn
from airline.language.reading import Reading
from airline.language.text import clean
from airline.swarm import (
    Agent,
    Delta,
    Message,
    ModelConfigError,
    ModelError,
    Request,
    Response,
    Steps,
    converse,
)
from airline.swarm.deltas import merge
from airline.swarm.tools import legal_name
from airline.swarm.types import Json

if TYPE_CHECKING:
    from airline.reader.embedded import EmbeddedReader

MAX_HOSTED_CALLS = 6
MAX_MOVES = 16
REST_SECONDS = 30  # how long a hosted model that is down is left alone
# In the user's role, since some chat templates refuse a system message after the first.
WITHHELD = {"role": "user", "content": "[From the desk] Your own words are never shown. Call a tool."}
_LOOK_UPS = {function.__name__ for function in LOOK_UPS}


class _GaveUp(Exception):
    """The hosted model failed, or used up its calls or its time."""


@dataclass
class Thinker:
    agents: Mapping[str, Agent]
    embedded: "EmbeddedReader | None"
    has_hosted: bool
    deadline: float  # seconds of a turn that the hosted model may take
    _resting_until: float = field(default=0.0, init=False)
    _misconfigured: str | None = field(default=None, init=False)

    def read(self, turn: Turn, reading: Reading) -> Steps[None]:
        """Afterwards, `turn.is_read` says whether any call was taken."""
        is_resting = self.embedded is not None and time.monotonic() < self._resting_until
        if is_resting and self._misconfigured:
            turn.record("misconfigured", error=self._misconfigured)
        if self.has_hosted and not is_resting:
            yield from self._read_with_hosted(turn, reading)
        # A hosted model may drop its request once it is told that a value is not in the records.
        lost_its_request = turn.bounced and not turn.called
        if self.embedded and (lost_its_request or not turn.is_read):
            yield from self._run(turn, reading, until=None)

    def _read_with_hosted(self, turn: Turn, reading: Reading) -> Steps[None]:
        until = time.monotonic() + self.deadline
        with suppress(_GaveUp):
            if not turn.is_read:
                yield from self._run(turn, reading, until)
            if not turn.is_read:  # it answered in prose
                yield from self._run(turn, reading, until, notes=[WITHHELD])
        if _hosted_calls(turn):
            directory.hand_over(turn)

    def first_move(self, turn: Turn, reading: Reading) -> Steps[Message]:
        """What the active agent would do, not carried out."""
        until = time.monotonic() + self.deadline if self.has_hosted else None
        try:
            return (yield from self._run(turn, reading, until, execute=False))[0]
        except _GaveUp as error:
            raise error.__cause__ or error from None

    def _run(
        self,
        turn: Turn,
        reading: Reading,
        until: float | None,
        *,
        notes: Sequence[Message] = (),
        execute: bool = True,
    ) -> Steps[list[Message]]:
        """Run the agents' loop, and return the messages that it adds.

        The embedded reader answers each request for a move while it is sure, and the hosted model takes over
        from there, until the time `until`. With no `until`, the embedded reader makes every move.
        """
        conversation, messages = turn.conversation, [*_history(turn, reading), *notes]
        agent = self.agents[conversation.agent]
        loop = converse(
            agent, messages, {"turn": turn}, max_turns=MAX_MOVES, execute_tools=execute, fatal=(Exception,)
        )
        hosted_has_taken_over = until is not None and _hosted_calls(turn) > 0
        plan = self.embedded.plan(turn, reading) if self.embedded and not hosted_has_taken_over else None
        embedded_moves, seen, reply = 0, len(messages), None
        as_sent: dict[str, Json] = {}
        while True:
            try:
                request = loop.send(reply)
            except StopIteration as end:
                response: Response = end.value
                _audit_results(turn, [*messages, *response.messages][seen:])
                return response.messages
            assert isinstance(request, Request)

            # First, what came of the last move.
            last_agent, conversation.agent = conversation.agent, request.agent.name
            results, seen = request.messages[seen:], len(request.messages)
            _audit_results(turn, results)
            if results and not _needs_more(turn, last_agent, results, may_retry=plan is None):
                return request.messages[len(messages) :]

            # Then the next move.
            move = self.embedded.move(plan, request.agent.name) if self.embedded and plan else None
            if move and (move.sure or until is None):
                turn.may_bounce = False
                turn.record("embedded_move", agent=request.agent.name, **_audited(move.reply))
                reply = merge([move.reply])
                embedded_moves += 1
                continue
            assert until is not None
            plan, turn.may_bounce = None, not turn.bounced
            # Each embedded move so far was a handoff, which left a call and its result. They tell a hosted model
            # nothing, and Gemini refuses calls that it did not sign.
            hosted_moves = request.messages[len(messages) + 2 * embedded_moves :]
            reply = yield from self._ask_hosted(
                turn, replace(request, messages=messages + hosted_moves), until, as_sent
            )

    def _ask_hosted(
        self, turn: Turn, request: Request, until: float, as_sent: dict[str, Json]
    ) -> Steps[Delta]:
        """The model sees its calls of `use_tool` as it made them, and the desk sees the tools that they name."""
        started = time.monotonic()
        if started >= until or _hosted_calls(turn) >= MAX_HOSTED_CALLS:
            raise _GaveUp
        messages = [directory.rewrapped(message, as_sent) for message in request.messages]
        try:
            reply: Delta = yield replace(request, messages=messages, timeout=until - started)
        except ModelError as error:
            self._note_failure(turn, request, error)
            raise _GaveUp from error
        seconds = round(time.monotonic() - started, 3)
        made, taken = reply["tool_calls"], list(map(directory.unwrapped, reply["tool_calls"]))
        as_sent |= {call["id"]: call["function"] for call in made if call not in taken}
        reply = reply | {"tool_calls": taken}
        details = reply.get("usage", {}) | _audited(reply)
        turn.record("model_call", model=request.model, agent=request.agent.name, seconds=seconds, **details)
        if not reply["tool_calls"]:
            turn.record("withheld", text=clean(reply["content"] or "")[:500])
        return reply

    def _note_failure(self, turn: Turn, request: Request, error: ModelError) -> None:
        # A model that has answered in this turn is not down, even if the turn then ran out of time.
        is_down = not (error.only_this_request or _hosted_calls(turn))
        said = {"text": clean(error.said)} if error.said else {}  # it may quote the customer
        turn.record("model_call", model=request.model, agent=request.agent.name, error=error.summary, **said)
        logger.error("The hosted model failed in conversation {}: {}", turn.conversation.id, error.summary)
        self._misconfigured = error.summary if isinstance(error, ModelConfigError) else None
        if self._misconfigured:
            turn.record("misconfigured", error=self._misconfigured)
        if is_down or self._misconfigured:
            self._resting_until = time.monotonic() + REST_SECONDS


def _history(turn: Turn, reading: Reading) -> list[Message]:
    """After "Yes. Also…", the yes has had its receipt, and only the rest is left to read."""
    pairs = list(turn.conversation.history)
    if reading.text != turn.text:
        pairs.append((turn.text.removesuffix(reading.text), "\n".join(turn.parts)))
    past = [
        {"role": role, "content": text}
        for pair in pairs
        for role, text in zip(("user", "assistant"), pair, strict=True)
    ]
    return [*past, {"role": "user", "content": reading.text}]


def _hosted_calls(turn: Turn) -> int:
    return sum(event["kind"] == "model_call" for event in turn.events)


def _is_error(result: Message) -> bool:
    return result["role"] == "tool" and str(result["content"]).startswith(ERROR)


def _needs_more(turn: Turn, asked: str, results: list[Message], *, may_retry: bool) -> bool:
    """A look-up or a bare handoff leaves the message unread, and a bad call gets another try."""
    if may_retry and any(map(_is_error, results)):
        return True
    done = {result.get("tool_name", "") for result in results if not _is_error(result)}
    if done & _LOOK_UPS:
        return True
    if not any(name.startswith("transfer_to_") for name in done):
        return False
    # A model may hand off and, in the same reply, make the request that it hands off for.
    routes = [turn.project.graph.route(asked, owner) or [] for owner in directory.owners(turn)]
    return not any(turn.conversation.agent in route for route in routes)


def _audited(reply: Delta) -> dict[str, object]:
    """The arguments go under `text`, which logs leave out and `forget` erases."""
    asked = [call["function"] for call in reply["tool_calls"][:10]]
    arguments = " ".join(call["arguments"][:500] for call in asked if call["arguments"] not in ("", "{}"))
    return {"calls": [legal_name(call["name"]) for call in asked]} | (
        {"text": clean(arguments)} if arguments else {}
    )


def _audit_results(turn: Turn, results: list[Message]) -> None:
    for result in filter(_is_error, results):
        turn.record_tool(result["tool_name"], "error")
