"""A hosted model's replies, recorded once and played back with no key."""

import json
import zlib
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from airline.dialogue.directory import unwrapped
from airline.swarm import Delta, Model, ModelError, Request
from airline.swarm.deltas import merge
from airline.swarm.tools import as_tool

AGAIN = "Record it again with --record"


class RecordedCall(BaseModel):
    name: str
    arguments: str
    schema_sum: str  # of the tool's schema, as far as these arguments use it


class RecordedMove(BaseModel):
    agent: str
    heard: list[str]  # the customer's messages. The prompt and the desk's replies may be reworded freely
    content: str = ""
    calls: list[RecordedCall] = Field(default_factory=list)


class Recordings(BaseModel):
    """The file."""

    model_config = ConfigDict(extra="forbid")
    played_by: str
    cases: dict[str, list[RecordedMove]] = Field(default_factory=dict)


class Tape:
    """One case's moves: taken down from `live` if that is given, and otherwise played back."""

    def __init__(self, moves: list[RecordedMove], live: Model | None = None) -> None:
        self.moves, self._live, self._played, self._fault = moves, live, 0, ""

    @property
    def unused(self) -> str | None:
        if self._live or self._fault or self._played == len(self.moves):
            return None
        return (
            f"stale recording: only {self._played} of its {len(self.moves)} replies were asked for. {AGAIN}"
        )

    def reply(self, request: Request) -> Iterator[Delta]:
        yield self._record(request, self._live) if self._live else self._play(request)

    async def areply(self, request: Request) -> AsyncIterator[Delta]:
        for delta in self.reply(request):
            yield delta

    def _record(self, request: Request, live: Model) -> Delta:
        reply = merge(live.reply(request))
        calls = [
            RecordedCall(**made, schema_sum=_sum(request, made["name"], made["arguments"]))
            for made in (call["function"] for call in reply["tool_calls"])
        ]
        self.moves.append(
            RecordedMove(
                agent=request.agent.name, heard=_heard(request), content=reply["content"], calls=calls
            )
        )
        return reply

    def _play(self, request: Request) -> Delta:
        if fault := self._fault or self._why_stale(request):
            self._fault = fault
            raise ModelError(f"stale recording: {fault}. {AGAIN}")
        move = self.moves[self._played]
        self._played += 1
        calls = [
            {"index": index, "function": {"name": call.name, "arguments": call.arguments}}
            for index, call in enumerate(move.calls)
        ]
        return {"content": move.content, "tool_calls": calls}

    def _why_stale(self, request: Request) -> str | None:
        heard = _heard(request)
        if self._played == len(self.moves):
            return f"it has no reply to {heard[-1]!r}"
        move = self.moves[self._played]
        if move.heard != heard:
            return f"the customer's messages were {move.heard}, and are now {heard}"
        if move.agent != request.agent.name:
            return f"{heard[-1]!r} was read by {move.agent}, and now goes to {request.agent.name}"
        for call in move.calls:
            if call.schema_sum != _sum(request, call.name, call.arguments):
                return f"the tool {call.name} is gone, or its schema has changed for {call.arguments}"
        return None


def _heard(request: Request) -> list[str]:
    """Less the desk's own notes, which it sends in the user's role."""
    texts = [message["content"] for message in request.messages if message["role"] == "user"]
    return [text for text in texts if not text.startswith("[From the desk]")]


def _sum(request: Request, name: str, arguments: str) -> str:
    """Of the tool's full schema, whether the model called it directly or through the directory."""
    made = unwrapped({"function": {"name": name, "arguments": arguments}})["function"]
    name, arguments = made["name"], made["arguments"]
    tools = {
        tool.name: tool.schema["function"]["parameters"] for tool in map(as_tool, request.agent.functions)
    }
    if name not in tools:
        return "none"
    value = None
    with suppress(ValueError):
        value = json.loads(arguments)
    used = _used(tools[name], value, tools[name].get("$defs", {}))
    return f"{zlib.crc32(json.dumps(used, sort_keys=True).encode()):08x}"


def _used(schema: Any, value: Any, definitions: dict[str, Any]) -> Any:
    """A new optional argument, a new choice or a new description leaves an old call as good as it was."""
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    used = {key: schema[key] for key in ("type", "format", "required") if key in schema}
    used["anyOf"] = [_used(one, value, definitions) for one in schema.get("anyOf", ())]
    if "enum" in schema:
        used["listed"] = value in schema["enum"]
    if isinstance(value, dict):
        inner, other = schema.get("properties", {}), schema.get("additionalProperties") or None
        used["fields"] = {key: _used(inner.get(key, other), one, definitions) for key, one in value.items()}
    elif isinstance(value, list):
        used["items"] = [_used(schema.get("items"), one, definitions) for one in value]
    return used
