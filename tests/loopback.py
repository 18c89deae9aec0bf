"""A stand-in for OpenAI on 127.0.0.1, for tests that use the real client.

    with Loopback() as server:
        server.script(call("lookup", code="JD1919"), "Found it.")
        Swarm(server.client()).run(agent, messages)
        assert not server.rejected

It serves Chat Completions and Responses, streamed or not, and refuses what OpenAI refuses.
"""

import itertools
import json
import re
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import openai

from airline.swarm import say


@dataclass
class Raw:
    """A 200 with this body: text as it is, anything else as JSON."""

    body: Any
    content_type: str = "application/json"


class Chunks:
    """A stream of these events. A `Stall` or `Hangup` among them takes effect at that point."""

    def __init__(self, *events):
        self.events = events


@dataclass
class HttpError(Exception):
    status: int = 500
    message: str = "Something went wrong."
    code: Any = None
    type: str = "invalid_request_error"
    param: str | None = None
    headers: dict[str, str] = field(default_factory=dict)


@dataclass
class Stall:
    """Silence until the server stops, or with `drip` a body that grows a byte at a time for ever."""

    drip: bool = False


class Hangup:
    """The connection closes."""


class Loopback:
    def __init__(self, api_key="loopback-key"):
        self.api_key = api_key
        self.requests = []  # Parsed bodies, refused ones too.
        self.paths = []
        self.rejected = []  # Why each unscripted 400 was given.
        self.unused = []
        self._forever = False
        self._clients = []
        self._sockets = []
        self._ids = itertools.count(1)
        self._lock = threading.Lock()
        self._stopping = threading.Event()

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.loopback = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._server.shutdown()
        self._server.server_close()
        for connection in self._sockets:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        for client in self._clients:
            client.close()

    @property
    def variables(self):
        return {"OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": self.api_key}

    def client(self, **options):
        self._clients.append(openai.OpenAI(**{"base_url": self.url, "api_key": self.api_key} | options))
        return self._clients[-1]

    def async_client(self, **options):
        return openai.AsyncOpenAI(**{"base_url": self.url, "api_key": self.api_key} | options)

    def script(self, *replies, forever=False):
        """Replace the script. With `forever`, the last reply repeats.

        A reply is text, a delta, a function of the request's body, an exception (a 500),
        or one of `Raw`, `Chunks`, `HttpError`, `Stall` and `Hangup`.
        """
        self.unused, self._forever = list(replies), forever
        return self

    def _answer(self, path, authorization, body):
        with self._lock:
            self.requests.append(body)
            self.paths.append(path)
            if authorization != f"Bearer {self.api_key}":
                key = authorization.removeprefix("Bearer ")
                return HttpError(401, f"Incorrect API key provided: {key}.", code="invalid_api_key")
            if path not in _APIS:
                return HttpError(404, "No such path.")
            check, whole, streamed = _APIS[path]
            try:
                check(body)
                _require(self.unused, "the script has no reply left")
            except HttpError as error:
                self.rejected.append(error.message)
                return error
            reply = self.unused[0] if self._forever and len(self.unused) == 1 else self.unused.pop(0)
        while callable(reply):
            reply = reply() if isinstance(reply, type) else reply(body)
        if isinstance(reply, str):
            reply = say(reply)
        if isinstance(reply, dict):
            calls = [{"id": f"call_{next(self._ids)}"} | call for call in reply.get("tool_calls") or ()]
            reply = {"finish_reason": "tool_calls" if calls else "stop"} | reply | {"tool_calls": calls}
            return Chunks(*streamed(reply, body)) if body.get("stream") else Raw(whole(reply, body))
        if isinstance(reply, BaseException) and not isinstance(reply, HttpError):
            return HttpError(500, str(reply), type="server_error")
        return reply


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        self.server.loopback._sockets.append(self.connection)
        with suppress(ConnectionError):  # Clients that give up are part of the tests.
            super().handle()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = self.server.loopback._answer(self.path, self.headers.get("Authorization", ""), body)
        if isinstance(reply, HttpError):
            error = {key: getattr(reply, key) for key in ("message", "type", "param", "code")}
            self._send(reply.status, {"error": error}, "application/json", reply.headers)
        elif isinstance(reply, Raw):
            self._send(200, reply.body, reply.content_type, {})
        elif isinstance(reply, Chunks) or (isinstance(reply, Stall) and reply.drip):
            self._stream(getattr(reply, "events", [reply]))
        else:
            self._break_off(reply)

    def _send(self, status, body, content_type, headers):
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self._head(status, {"Content-Type": content_type, "Content-Length": str(len(data))} | headers)
        self.wfile.write(data)

    def _head(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def _stream(self, events):
        self._head(200, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})
        for event in events:
            if isinstance(event, Stall | Hangup):
                self._break_off(event)
                return
            name = f"event: {event['type']}\n" if isinstance(event, dict) and "type" in event else ""
            self._chunk(f"{name}data: {event if isinstance(event, str) else json.dumps(event)}\n\n")
        self._chunk("")

    def _chunk(self, text):
        data = text.encode()
        self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))

    def _break_off(self, how):
        while isinstance(how, Stall) and not self.server.loopback._stopping.wait(0.01):
            if how.drip:
                self._chunk("\n")
        self.close_connection = True


# What OpenAI refuses.

_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_REASONS_BY_DEFAULT = ("gpt-5.6-", "gpt-6")
_HAS_NO_NONE = ("gpt-6-astra", "gpt-6.1-sol")
_NEVER_REASONS = ("gpt-4",)
_COMMON = {"model", "store", "stream", "tools", "tool_choice", "parallel_tool_calls", "prompt_cache_key"}
_COMMON |= {"temperature", "top_p", "metadata", "user", "service_tier", "stream_options"}
_CHAT = {"messages", "reasoning_effort", "max_completion_tokens", "response_format", "verbosity", "seed"}
_RESPONSES = {"input", "instructions", "reasoning", "include", "max_output_tokens", "text", "truncation"}
_CHAT_FIELDS = {
    "system": {"role", "content", "name"},
    "developer": {"role", "content", "name"},
    "user": {"role", "content", "name"},
    "assistant": {"role", "content", "tool_calls", "name", "refusal", "audio"},
    "tool": {"role", "content", "tool_call_id"},
}
_ITEM_FIELDS = {
    "message": {"type", "role", "content", "phase", "id", "status"},
    "function_call": {"type", "call_id", "name", "arguments", "id", "status"},
    "function_call_output": {"type", "call_id", "output", "id", "status"},
    "reasoning": {"type", "id", "summary", "content", "encrypted_content", "status"},
}


def _require(condition, reason, param=None):
    if not condition:
        raise HttpError(400, reason, param=param)


def _only(fields, allowed, where):
    _require(allowed, f"unknown kind of {where}")
    _require(set(fields) <= allowed, f"unknown fields in {where}: {sorted(set(fields) - allowed)}")


def _check_options(body, allowed, functions, effort, effort_param):
    _only(body, _COMMON | allowed, "request")
    _require(body.get("model"), "no model")
    _require(None not in body.values(), "a null option")
    _require(body.get("tools") != [], "tools is empty")
    for option in ("tool_choice", "parallel_tool_calls"):
        _require(functions or option not in body, f"{option} without tools", option)
    _require(body.get("stream") or "stream_options" not in body, "stream_options without stream")
    for function in functions:
        _require(_NAME.fullmatch(function.get("name", "")), "illegal tool name")
        _require(function.get("parameters", {}).get("type") == "object", "parameters is not an object")
    _require(not (effort and body["model"].startswith(_NEVER_REASONS)), "no reasoning here", effort_param)
    _require(not (effort == "none" and body["model"].startswith(_HAS_NO_NONE)), "no 'none'", effort_param)


def _check_call(call_id, function, seen):
    _require(isinstance(call_id, str) and 0 < len(call_id) <= 40, f"bad call id {call_id!r}")
    _require(call_id not in seen, f"repeated call id {call_id}")
    seen.add(call_id)
    _require(_NAME.fullmatch(function.get("name") or ""), "illegal tool name in history")
    try:
        _require(isinstance(json.loads(function["arguments"]), dict), "arguments is not an object")
    except (KeyError, TypeError, ValueError):
        _require(False, "arguments is not JSON text")


def _check_chat(body):
    effort, tools = body.get("reasoning_effort"), body.get("tools") or []
    _check_options(body, _CHAT, [tool.get("function", {}) for tool in tools], effort, "reasoning_effort")
    model = body["model"]
    reasons = effort != "none" if effort else model.startswith(_REASONS_BY_DEFAULT)
    refused = tools and reasons and model.startswith(("gpt-5.4", *_REASONS_BY_DEFAULT))
    _require(not refused, "Function tools with reasoning_effort are not supported.", "reasoning_effort")
    _require(body.get("messages"), "no messages")
    waiting, seen = set(), set()
    for message in body["messages"]:
        _only(message, _CHAT_FIELDS.get(message.get("role")), "message")
        _require(message.get("tool_calls") != [], "tool_calls is empty")
        _require(isinstance(message.get("content"), str | list) or message.get("tool_calls"), "no content")
        if message["role"] == "tool":
            _require(message.get("tool_call_id") in waiting, "a tool message without its call")
            waiting.remove(message["tool_call_id"])
            continue
        _require(not waiting, "a call without its tool message")
        for call in message.get("tool_calls") or ():
            _only(call, {"id", "type", "function", "extra_content"}, "call")  # The last is Gemini's.
            _require(call.get("type") == "function", "a call without its type")
            _check_call(call.get("id"), call.get("function", {}), seen)
            waiting.add(call["id"])
    _require(not waiting, "a call without its tool message")


def _check_responses(body):
    effort = (body.get("reasoning") or {}).get("effort")
    _check_options(body, _RESPONSES, body.get("tools") or [], effort, "reasoning.effort")
    _require(body.get("input"), "no input")
    choice = body.get("tool_choice")
    _require(not isinstance(choice, dict) or "function" not in choice, "tool_choice in chat form")
    items = [] if isinstance(body["input"], str) else body["input"]
    waiting, seen = set(), set()
    for item, following in itertools.zip_longest(items, items[1:], fillvalue={}):
        kind = item.get("type", "message")
        _only(item, _ITEM_FIELDS.get(kind), "item")
        if kind == "message":
            _require(item.get("role") in ("system", "developer", "user", "assistant"), "unknown role")
            _require(isinstance(item.get("content"), str | list), "no content")
            parts = item["content"] if isinstance(item["content"], list) else []
            _require(all(p["type"] not in ("text", "image_url") for p in parts), "a part in chat form")
        elif kind == "function_call":
            _check_call(item.get("call_id"), item, seen)
            waiting.add(item["call_id"])
        elif kind == "function_call_output":
            _require(item.get("call_id") in waiting, "an output without its call")
            waiting.remove(item["call_id"])
        else:
            _require(body.get("store", True) or item.get("encrypted_content"), "reasoning was not stored")
            _require("id" in item and "summary" in item, "reasoning without id or summary")
            _require(following and following.get("role") != "user", "reasoning without what it led to")
    _require(not waiting, "a call without its output")


# A delta in each API's own words.


def _pieces(text):
    return [text[i : i + 5] for i in range(0, len(text), 5)] if isinstance(text, str) else [text]


def _usage(reply, sent, received):
    counts = reply.get("usage") or {"input_tokens": 10, "output_tokens": 5}
    return {
        sent: counts["input_tokens"],
        received: counts["output_tokens"],
        "total_tokens": sum(counts.values()),
    }


def _chat_whole(reply, body):
    message = {"role": "assistant", "content": reply.get("content"), "refusal": reply.get("refusal")}
    if reply["tool_calls"]:
        message["tool_calls"] = [
            {"type": "function"} | {k: v for k, v in call.items() if k != "index"}
            for call in reply["tool_calls"]
        ]
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 0,
        "model": body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": reply["finish_reason"]}],
        "usage": _usage(reply, "prompt_tokens", "completion_tokens"),
    }


def chat_chunk(delta, finish_reason=None):
    """One event of a Chat Completions stream, for `Chunks`."""
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 0, "choices": [choice]}


def _chat_streamed(reply, body):
    yield chat_chunk({"role": "assistant"})
    for key in ("content", "refusal"):
        yield from (chat_chunk({key: piece}) for piece in _pieces(reply.get(key) or ""))
    for index, call in enumerate(reply["tool_calls"]):
        opening = {"index": index, "type": "function", "function": call["function"] | {"arguments": ""}}
        yield chat_chunk({"tool_calls": [call | opening]})
        for piece in _pieces(call["function"].get("arguments", "")):
            yield chat_chunk({"tool_calls": [{"index": index, "function": {"arguments": piece}}]})
    if reply["finish_reason"]:
        yield chat_chunk({}, reply["finish_reason"])
        if body.get("stream_options", {}).get("include_usage"):
            yield chat_chunk({}) | {
                "choices": [],
                "usage": _usage(reply, "prompt_tokens", "completion_tokens"),
            }
        yield "[DONE]"


def _responses_whole(reply, body):
    output = list(reply.get("reasoning_items", ()))
    parts = (
        [{"type": "output_text", "text": reply["content"], "annotations": []}] if reply.get("content") else []
    )
    parts += [{"type": "refusal", "refusal": reply["refusal"]}] if reply.get("refusal") else []
    if parts:
        message = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed"}
        output.append(message | {"content": parts, "phase": reply.get("phase")})
    output += [{"type": "function_call", "call_id": c["id"], **c["function"]} for c in reply["tool_calls"]]
    reason = {"length": "max_output_tokens", "content_filter": "content_filter"}.get(reply["finish_reason"])
    return {
        "id": "resp_1",
        "object": "response",
        "created_at": 0,
        "model": body["model"],
        "status": "incomplete" if reason else "completed",
        "incomplete_details": reason and {"reason": reason},
        "error": None,
        "output": output,
        "usage": _usage(reply, "input_tokens", "output_tokens"),
    }


def _responses_streamed(reply, body):
    response = _responses_whole(reply, body)
    yield {"type": "response.created", "response": response | {"status": "in_progress", "output": []}}
    for index, item in enumerate(response["output"]):
        at = {"output_index": index}
        yield {"type": "response.output_item.added", "item": {"type": item["type"]}} | at
        for part in item["content"] if item["type"] == "message" else ():
            for piece in _pieces(part.get("text") or part["refusal"]):
                yield {"type": f"response.{part['type']}.delta", "delta": piece} | at
        for piece in _pieces(item.get("arguments", "")):
            yield {"type": "response.function_call_arguments.delta", "delta": piece} | at
        yield {"type": "response.output_item.done", "item": item} | at
    if reply["finish_reason"]:
        yield {"type": f"response.{response['status']}", "response": response}


_APIS = {
    "/v1/chat/completions": (_check_chat, _chat_whole, _chat_streamed),
    "/v1/responses": (_check_responses, _responses_whole, _responses_streamed),
}
