"""Building replies, and joining a streamed reply's pieces."""

import json
from collections.abc import Iterable
from typing import Any

from airline.swarm.types import Delta, Json


def say(text: str) -> Delta:
    """A complete reply in words."""
    return {"content": text, "finish_reason": "stop"}


def call(name: str, /, **arguments: Any) -> Delta:
    """A complete reply that calls one tool. The loop gives the call its id."""
    function = {"name": name, "arguments": json.dumps(arguments, default=str)}
    return {"tool_calls": [{"index": 0, "function": function}], "finish_reason": "tool_calls"}


def calls(*deltas: Delta) -> Delta:
    """One reply made of several: `calls(say("One moment."), call("a"), call("b"))`."""
    pieces = [piece for delta in deltas for piece in delta.get("tool_calls") or ()]
    return {
        "content": "".join(delta.get("content") or "" for delta in deltas) or None,
        "tool_calls": [piece | {"index": index} for index, piece in enumerate(pieces)],
        "finish_reason": "tool_calls",
    }


def merge(deltas: Iterable[Delta]) -> Delta:
    """The whole reply. Text and calls accumulate; for other keys the last value wins."""
    reply: Delta = {"content": "", "refusal": "", "tool_calls": []}
    latest: dict[int | None, Json] = {}
    for delta in deltas:
        for key, value in delta.items():
            if not value:
                continue
            if key in ("content", "refusal"):
                reply[key] += value
            elif key == "reasoning_items":
                reply[key] = reply.get(key, []) + value
            elif key == "tool_calls":
                for piece in value:
                    _add_piece(piece, reply["tool_calls"], latest)
            else:
                reply[key] = value
    return reply


def _begins_another(piece: Json, current: Json) -> bool:
    """Some servers give calls no index, or all the same one. There a second name begins a second call."""
    is_second_name = (piece.get("function") or {}).get("name") and current["function"]["name"]
    has_new_id = piece.get("id") and piece["id"] != current["id"]
    return bool(is_second_name and (piece.get("index") is None or has_new_id))


def _add_piece(piece: Json, whole: list[Json], latest: dict[int | None, Json]) -> None:
    index, call_id, function = piece.get("index"), piece.get("id"), piece.get("function") or {}
    name, arguments = function.get("name"), function.get("arguments")
    current = latest.get(index)
    if current is None or _begins_another(piece, current):
        current = latest[index] = {"id": "", "type": "function", "function": {"name": "", "arguments": ""}}
        whole.append(current)
    if isinstance(call_id, str) and not current["id"]:
        current["id"] = call_id
    if isinstance(name, str) and name != current["function"]["name"]:
        current["function"]["name"] += name
    if arguments is not None:
        current["function"]["arguments"] += arguments if isinstance(arguments, str) else json.dumps(arguments)
    if piece.get("extra_content"):  # Gemini's signature, which it wants back.
        current["extra_content"] = piece["extra_content"]
