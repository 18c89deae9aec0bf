"""The one loop: ask the model, run its calls, repeat. It does no I/O; `drivers` does."""

import inspect
import json
import traceback
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from loguru import logger
from pydantic import ValidationError
from pydantic_core import from_json

from airline.swarm.tools import CONTEXT, as_tool, legal_name
from airline.swarm.types import Agent, Delta, Handover, Json, Message, Request, Response, Result, Steps

MAX_TURNS = 10
CUT_SHORT = ("length", "content_filter", "incomplete")
Fatal = tuple[type[BaseException], ...]


class _BadCallError(Exception):
    """A call that failed. The text goes back to the model."""


def converse(
    agent: Agent,
    messages: Sequence[Message],
    context_variables: Mapping[str, Any] | None = None,
    *,
    model_override: str | None = None,
    stream: bool = False,
    max_turns: float = MAX_TURNS,
    execute_tools: bool = True,
    fatal: Fatal = (),
    debug: bool = False,
    has_client: bool = True,
) -> Steps[Response]:
    """Run until a reply has no calls, a result is final, or the model was asked `max_turns` times."""
    run = Response([], agent, dict(context_variables or {}))
    used_ids = {message.get("tool_call_id") for message in messages}
    turns = 0
    while turns < max_turns:
        turns += 1
        model = model_override or run.agent.model
        request = Request(run.agent, model, [*messages, *run.messages], {**run.context_variables}, stream)
        if run.agent.runner:
            rest = yield from run.agent.runner(Handover(request, execute_tools, has_client))
            return replace(rest, messages=run.messages + rest.messages, usage=run.usage)
        reply = yield request
        for key in run.usage:
            run.usage[key] += reply.get("usage", {}).get(key, 0)
        start = len(run.messages)
        cut_short = reply.get("finish_reason") in CUT_SHORT
        asked = [] if cut_short else reply["tool_calls"]  # Half a reply may hold half a decision.
        stored = [_storable(call, used_ids, execute_tools) for call in asked]
        run.messages.append(_assistant(reply, stored, run.agent))
        is_over = True
        if not asked:
            run.stop = "cut_short" if cut_short else "reply"
        elif not execute_tools:
            run.stop = "tool_calls"
        else:
            yield from _run_batch(run, asked, stored, fatal)
            is_over = run.stop == "final"
        if debug:
            logger.debug("{} led to {}", model, run.messages[start:])
        if is_over:
            return run
    run.stop = "max_turns"
    return run


def _assistant(reply: Delta, stored: list[Json], agent: Agent) -> Message:
    content = reply["content"] or (None if stored else "")
    message = {"role": "assistant", "sender": agent.name, "content": content, "tool_calls": stored or None}
    return message | {key: reply[key] for key in ("refusal", "phase", "reasoning_items") if reply.get(key)}


def _storable(call: Json, used_ids: set[Any], mend_arguments: bool) -> Json:
    """The call in a form that is legal to send again."""
    call_id, name, arguments = call["id"], call["function"]["name"], call["function"]["arguments"].strip()
    # Ids come from the server, so an error would teach the model nothing: replace them.
    if not (0 < len(call_id) <= 40 and call_id.isascii()) or call_id in used_ids:
        call_id = f"call_{uuid.uuid4().hex[:24]}"
    used_ids.add(call_id)
    if not arguments or (mend_arguments and _parse(arguments) is None):
        arguments = "{}"
    return call | {"id": call_id, "function": {"name": legal_name(name), "arguments": arguments}}


def _parse(arguments: str) -> Json | None:
    try:
        value = from_json(arguments.strip().encode() or b"{}", allow_inf_nan=False)
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


def _run_batch(run: Response, asked: list[Json], stored: list[Json], fatal: Fatal) -> Steps[None]:
    """Answer every call, in order, with the tools of the agent that asked."""
    agent, handed_off, seen = run.agent, False, set()
    for call, kept in zip(asked, stored, strict=True):
        answer = {"role": "tool", "tool_call_id": kept["id"], "tool_name": kept["function"]["name"]}
        try:
            if run.stop == "final":
                raise _BadCallError("not run, because an earlier call ended the turn.")
            if call["id"] and call["id"] in seen:
                raise _BadCallError("not run, because it repeats the id of another call.")
            seen.add(call["id"])
            result = yield from _run_call(agent, call["function"], run.context_variables, fatal)
            if result.final:
                run.stop = "final"
            if result.agent is not None:
                if handed_off and result.agent is not run.agent:
                    raise _BadCallError(f"handoff not taken, because {run.agent.name} has taken over.")
                run.agent, handed_off = result.agent, True
            run.context_variables.update(result.context_variables)
            run.messages.append(answer | {"content": str(result.value)})
        except _BadCallError as error:
            run.messages.append(answer | {"content": f"Error: {error}", "error": True})


def _run_call(agent: Agent, function: Json, context: dict[str, Any], fatal: Fatal) -> Steps[Result]:
    tools = {tool.name: tool for tool in map(as_tool, agent.functions)}
    if (tool := tools.get(function["name"])) is None:
        raise _BadCallError(f"no such tool. The tools are: {', '.join(tools) or 'none'}.")
    if (arguments := _parse(function["arguments"])) is None:
        raise _BadCallError("the arguments must be one valid JSON object.")
    try:
        keywords = tool.validate(arguments)
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, e['loc']))[:64]}: {e['msg']}" for e in error.errors()[:5]]
        raise _BadCallError(f"bad arguments. {'; '.join(faults)}.") from None
    if tool.takes_context:
        keywords[CONTEXT] = context
    try:
        value = tool.function(**keywords)
        if inspect.isawaitable(value):
            value = yield value
    except fatal:
        raise
    except Exception as error:
        # A ValueError is about the arguments. Other errors may quote queries, paths or secrets.
        if not isinstance(error, ValueError):
            # As text: loguru's own traceback would show the values of variables.
            logger.warning("Tool {} failed\n{}", tool.name, "".join(traceback.format_exception(error)))
        detail = str(error)[:500] if isinstance(error, ValueError) else type(error).__name__
        raise _BadCallError(f"{tool.name} failed: {detail}") from None
    if isinstance(value, Agent):
        return Result(json.dumps({"assistant": value.name}), value)
    return value if isinstance(value, Result) else Result(str(value))
