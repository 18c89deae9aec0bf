"""The Responses wire format, translated to and from chat-style messages."""

from collections.abc import Iterator
from typing import Any

from airline.swarm.chat_api import text, usage
from airline.swarm.errors import ModelError
from airline.swarm.types import Delta, Json, Message, Request

PATH = "/responses"


def body(request: Request, effort: str | None) -> Json:
    items = [item for message in request.messages for item in _items(message)]
    fields: Json = {"instructions": request.instructions, "input": items}
    if not items:  # An agent may speak first, but input may not be empty.
        fields = {"input": [{"role": "system", "content": fields["instructions"]}]}
    if effort:
        fields["reasoning"] = {"effort": effort}
    if effort != "none":  # Nothing is stored, so any reasoning must travel with the history.
        fields["include"] = ["reasoning.encrypted_content"]
    if schema := request.reply_schema:
        fields["text"] = {
            "format": {"type": "json_schema", "name": "reply", "strict": True, "schema": schema}
        }
    if tools := request.tools:
        # Strict mode would make every optional parameter required.
        fields["tools"] = [{"type": "function", **tool["function"], "strict": False} for tool in tools]
        choice = request.agent.tool_choice
        if isinstance(choice, dict) and "function" in choice:
            choice = {"type": "function", "name": choice["function"]["name"]}
        fields["tool_choice"] = choice
        if not request.agent.parallel_tool_calls:
            fields["parallel_tool_calls"] = False
    return fields


def with_breakpoint(fields: Json, changes_from: str) -> Json:
    """Mark where the instructions stop being the same for everyone. Only an input item can carry the mark."""
    if not changes_from or changes_from not in fields.get("instructions", ""):
        return fields
    fixed, *changing = fields["instructions"].partition(changes_from)
    parts = [
        {"type": "input_text", "text": fixed, "prompt_cache_breakpoint": {"mode": "explicit"}},
        {"type": "input_text", "text": "".join(changing)},
    ]
    return fields | {
        "instructions": None,
        "input": [{"role": "developer", "content": parts}, *fields["input"]],
    }


def _items(message: Message) -> Iterator[Json]:
    role, calls = message["role"], message.get("tool_calls") or ()
    content = message.get("content") or message.get("refusal") or ""
    if isinstance(content, list):
        content = [_part(part, role) for part in content]
    if role == "tool":
        yield {"type": "function_call_output", "call_id": message["tool_call_id"], "output": content}
        return
    if content or calls:  # Reasoning is refused without the output that it led to.
        yield from message.get("reasoning_items", ())
    if content or role != "assistant":
        yield {"role": role, "content": content} | ({"phase": message["phase"]} if "phase" in message else {})
    for call in calls:
        name, arguments = call["function"]["name"], call["function"]["arguments"]
        yield {"type": "function_call", "call_id": call["id"], "name": name, "arguments": arguments}


def _part(part: Json, role: str) -> Json:
    if part["type"] == "text":
        return {"type": "output_text" if role == "assistant" else "input_text", "text": part["text"]}
    if part["type"] == "image_url":
        image = part["image_url"]
        return {"type": "input_image", "image_url": image["url"], "detail": image.get("detail", "auto")}
    return part


def read(reply: Json) -> Delta:
    status = reply.get("status") or "completed"
    if status not in ("completed", "incomplete") or not isinstance(reply["output"], list):
        raise ModelError("The model's server reported that the response failed.")
    delta: Delta = {"content": "", "refusal": "", "tool_calls": [], "reasoning_items": []}
    for index, item in enumerate(reply["output"]):
        if item["type"] == "message":
            delta["phase"] = text(item.get("phase"))
            for part in item["content"]:
                delta["content"] += text(part.get("text"))
                delta["refusal"] += text(part.get("refusal"))
        elif item["type"] == "function_call":
            function = {"name": item.get("name"), "arguments": item.get("arguments")}
            delta["tool_calls"].append({"index": index, "id": item.get("call_id"), "function": function})
        elif item["type"] == "reasoning" and item.get("encrypted_content"):
            kept = {key: item[key] for key in ("type", "id", "encrypted_content")}
            delta["reasoning_items"].append(kept | {"summary": item.get("summary") or []})
    delta["finish_reason"] = "stop" if status == "completed" else "incomplete"
    delta["usage"] = usage(reply, "input_tokens", "output_tokens")
    return delta


def read_event(event: Json) -> Delta:
    """Text as it comes; calls and reasoning once each item is whole."""
    match event.get("type"):
        case "response.output_text.delta":
            return {"content": text(event["delta"])}
        case "response.refusal.delta":
            return {"refusal": text(event["delta"])}
        case "response.output_item.done":
            delta = read({"output": [event["item"]]})
            for piece in delta["tool_calls"]:
                piece["index"] = int(event["output_index"])
            return _only(delta, "tool_calls", "reasoning_items", "phase")
        case "response.completed" | "response.incomplete" | "response.failed":
            status = event["type"].removeprefix("response.")
            return _only(read(event["response"] | {"status": status, "output": []}), "finish_reason", "usage")
        case "error":
            raise ModelError("The model's server reported an error in mid-reply.")
    return {}


def _only(delta: Delta, *keys: str) -> dict[str, Any]:
    return {key: delta.get(key) for key in keys}
