"""The Chat Completions wire format."""

from typing import Any

from airline.swarm.errors import ModelError
from airline.swarm.types import Delta, Json, Message, Request

PATH = "/chat/completions"


def body(request: Request, effort: str | None) -> Json:
    system = {"role": "system", "content": request.instructions}
    fields: Json = {"messages": [system, *map(_message, request.messages)], "reasoning_effort": effort}
    if tools := request.tools:  # The options for tools are refused without tools.
        fields |= {"tools": tools, "tool_choice": request.agent.tool_choice}
        if not request.agent.parallel_tool_calls:
            fields["parallel_tool_calls"] = False
    if request.reply_schema:
        shape = {"name": "reply", "strict": True, "schema": request.reply_schema}
        fields["response_format"] = {"type": "json_schema", "json_schema": shape}
    if request.stream:
        fields["stream_options"] = {"include_usage": True}
    return fields


def _message(message: Message) -> Json:
    """Only the fields that the API knows."""
    sent = {"role": message["role"], "content": message.get("content") or message.get("refusal") or ""}
    if message["role"] == "tool":
        sent["tool_call_id"] = message["tool_call_id"]
    elif message.get("name"):
        sent["name"] = message["name"]
    if calls := message.get("tool_calls"):
        sent["content"] = sent["content"] or None
        sent["tool_calls"] = [
            {"type": "function"}
            | {key: call[key] for key in ("id", "function", "extra_content") if key in call}
            for call in calls
        ]
    return sent


def read(reply: Json) -> Delta:
    choice = reply["choices"][0]
    delta = _delta(choice["message"], choice, reply)
    for index, piece in enumerate(delta["tool_calls"]):
        piece["index"] = index
    return delta


def read_event(chunk: Json) -> Delta:
    choice = (chunk.get("choices") or [{}])[0]  # Usage and filter results come without a choice or a delta.
    return _delta(choice.get("delta") or {}, choice, chunk)


def _delta(message: Json, choice: Json, reply: Json) -> Delta:
    return {
        "content": text(message.get("content")),
        "refusal": text(message.get("refusal")),
        "tool_calls": [_piece(call) for call in message.get("tool_calls") or ()],
        "finish_reason": text(choice.get("finish_reason")),
        "usage": usage(reply, "prompt_tokens", "completion_tokens"),
    }


def _piece(call: Json) -> Json:
    function, index = call.get("function") or {}, call.get("index")
    return call | {
        "index": index if isinstance(index, int) else None,
        "function": {"name": function.get("name"), "arguments": function.get("arguments")},
    }


def text(value: Any) -> str:
    """A field that must be text or absent."""
    if value is None or isinstance(value, str):
        return value or ""
    raise ModelError(f"The model's server sent {type(value).__name__} where text belongs.")


def usage(reply: Json, sent: str, received: str) -> dict[str, int] | None:
    if not (counts := reply.get("usage")):
        return None
    return {"input_tokens": int(counts.get(sent) or 0), "output_tokens": int(counts.get(received) or 0)}
