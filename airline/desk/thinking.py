"""Let a model pick the next tool: the embedded one where it is sure, the hosted one otherwise."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from loguru import logger

from airline.dialogue import flow
from airline.dialogue.turn import Turn
from airline.language.prose import is_harmless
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

if TYPE_CHECKING:
    from airline.models.embedded import EmbeddedModel

MAX_HOSTED_CALLS = 6
MAX_MOVES = 16
REST_SECONDS = 30  # how long a hosted model that failed is left alone
WITHHELD = "That reply was not shown. Only tools state facts or act: call one, or ask a plain question."


class _GaveUp(Exception):
    """The hosted model failed, or used up its calls or its time."""


@dataclass
class Thinker:
    agents: Mapping[str, Agent]
    embedded: "EmbeddedModel | None"
    has_hosted: bool
    deadline: float  # seconds of a turn that the hosted model may take
    _resting_until: float = field(default=0.0, init=False)
    _misconfigured: str | None = field(default=None, init=False)

    def think(self, turn: Turn) -> Steps[None]:
        resting = self.embedded is not None and time.monotonic() < self._resting_until
        if resting and self._misconfigured:
            turn.record("misconfigured", error=self._misconfigured)
        if self.has_hosted and not resting:
            try:
                yield from self._with_hosted(turn)
                return
            except _GaveUp:
                pass
        if not self.embedded or (yield from self._run(turn, [], None)).stop != "final":
            turn.say("trouble")
            if turn.open_offer:
                flow.work(turn)
            else:
                flow.ask(turn, flow.HANDOVER)

    def first_move(self, turn: Turn) -> Steps[Message]:
        """What the active agent would do, not carried out."""
        until = time.monotonic() + self.deadline if self.has_hosted else None
        try:
            return (yield from self._run(turn, [], until, execute=False)).messages[0]
        except _GaveUp as error:
            raise error.__cause__ or error from None

    def _with_hosted(self, turn: Turn) -> Steps[None]:
        until = time.monotonic() + self.deadline
        notes: list[Message] = []
        for _ in range(2):
            response = yield from self._run(turn, notes, until)
            if response.stop == "final" or (
                response.stop == "reply" and _show_prose(turn, response.messages[-1])
            ):
                return
            notes = [{"role": "system", "content": WITHHELD}]
        raise _GaveUp

    def _run(
        self, turn: Turn, notes: list[Message], until: float | None, *, execute: bool = True
    ) -> Steps[Response]:
        """The swarm's loop, with each of its requests answered here or passed up to the hosted model."""
        conversation = turn.conversation
        past = [
            {"role": role, "content": text}
            for pair in conversation.history
            for role, text in zip(("user", "assistant"), pair, strict=True)
        ]
        messages = [*past, {"role": "user", "content": turn.text}, *notes]
        steps = converse(
            self.agents[conversation.agent],
            messages,
            {"turn": turn},
            max_turns=MAX_MOVES,
            execute_tools=execute,
            fatal=(Exception,),
        )
        own_moves, reported, reply = 0, len(messages), None
        while True:
            try:
                request = steps.send(reply)
            except StopIteration as end:
                response: Response = end.value
                _report_errors(turn, response.messages[reported - len(messages) :])
                return response
            assert isinstance(request, Request)
            conversation.agent = request.agent.name
            _report_errors(turn, request.messages[reported:])
            reported = len(request.messages)
            hosted_has_it = until is not None and any(event["kind"] == "model_call" for event in turn.events)
            move = self.embedded.move(request) if self.embedded and not hosted_has_it else None
            if move and (move.sure or until is None):
                turn.record("embedded_move", agent=request.agent.name, **_audited(move.reply))
                reply, own_moves = merge([move.reply]), own_moves + 1
            else:
                assert until is not None
                # The embedded handoffs tell a hosted model nothing, and Gemini refuses calls that it did not sign.
                history = (
                    request.messages[: len(messages)] + request.messages[len(messages) + 2 * own_moves :]
                )
                reply = yield from self._ask_hosted(turn, replace(request, messages=history), until)

    def _ask_hosted(self, turn: Turn, request: Request, until: float) -> Steps[Delta]:
        started = time.monotonic()
        if (
            started >= until
            or sum(event["kind"] == "model_call" for event in turn.events) >= MAX_HOSTED_CALLS
        ):
            raise _GaveUp
        try:
            reply: Delta = yield replace(request, timeout=until - started)
        except ModelError as error:
            turn.record("model_call", model=request.model, agent=request.agent.name, error=str(error))
            logger.error("The hosted model failed: {}", error)
            self._resting_until = time.monotonic() + REST_SECONDS
            self._misconfigured = str(error) if isinstance(error, ModelConfigError) else None
            if self._misconfigured:
                turn.record("misconfigured", error=self._misconfigured)
            raise _GaveUp from error
        seconds = round(time.monotonic() - started, 3)
        turn.record(
            "model_call",
            model=request.model,
            agent=request.agent.name,
            seconds=seconds,
            **reply.get("usage", {}),
            **_audited(reply),
        )
        return reply


def _audited(reply: Delta) -> dict[str, object]:
    """The arguments go under `text`, which logs leave out and `forget` erases."""
    asked = [call["function"] for call in reply["tool_calls"][:10]]
    arguments = " ".join(call["arguments"][:500] for call in asked if call["arguments"] not in ("", "{}"))
    return {"calls": [legal_name(call["name"]) for call in asked]} | (
        {"text": clean(arguments)} if arguments else {}
    )


def _report_errors(turn: Turn, messages: list[Message]) -> None:
    for message in messages:
        if message.get("error"):
            turn.record("tool", name=message["tool_name"], outcome="error", agent=turn.conversation.agent)


def _show_prose(turn: Turn, message: Message) -> bool:
    prose = clean(message["content"] or "")
    on_record = [*turn.names.codes, *(flight.number for trip in turn.trips for flight in trip.flights)]
    if not is_harmless(prose, turn.language, on_record=on_record, answers_question=turn.reading.is_question):
        turn.record("withheld", text=prose[:500])
        return False
    asks = "?" in prose
    # A "yes" must have one meaning, so the model's question never stands beside an offer.
    if not (asks and turn.open_offer):
        turn.parts.append(prose)
    if turn.open_offer or (turn.active and not asks):
        flow.work(turn)
    else:
        turn.about(turn.active.topic if turn.active else "none")
        closes = turn.language.asks_for_more(prose)
        turn.conversation.asking = (
            flow.ANYTHING_ELSE if closes else flow.INTENT if asks and not turn.active else None
        )
    return True
