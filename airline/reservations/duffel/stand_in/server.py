"""The stand-in's transport, and the ways in which it can fail."""

import datetime as dt
import json
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self
from urllib.parse import parse_qsl, urlsplit

from airline.reservations.duffel.stand_in.api import Api, Failure

TOKEN = "duffel_test_stand_in"
# The first two carry the confirmation out, and then drop the connection or never answer. The rest do not.
FAULTS = ("lost", "hang", "429", "502", "503")


class StandIn(ThreadingHTTPServer):
    """In a `with` block, it serves from a thread."""

    def __init__(
        self, port: int = 0, now: dt.datetime | None = None, tell: Callable[[str], None] = lambda line: None
    ) -> None:
        self.api = Api(lambda: now or dt.datetime.now(dt.UTC), tell)
        self.faults: list[str] = []  # one for each coming confirmation
        self.attempts = 0  # at confirming
        self.limited_until = 0
        self.lock, self.stopping = threading.Lock(), threading.Event()
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stopping.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: StandIn

    def log_message(self, *_: object) -> None:
        pass

    def _serve(self) -> None:
        server, body = self.server, self.rfile.read(int(self.headers.get("Content-Length") or 0))
        with server.lock:
            confirms = self.command == "POST" and self.path.endswith(("/confirm", "/services"))
            if confirms:
                server.attempts += 1
            fault = server.faults.pop(0) if confirms and server.faults else ""
            if fault == "429":
                server.limited_until = int(time.time()) + 1
            status, text = (int(fault), "<html>Gateway</html>") if fault[:1] == "5" else self._answer(body)
        if fault == "hang":
            server.stopping.wait()
        if fault not in ("lost", "hang"):
            with suppress(ConnectionError):
                self._send(status, text)

    do_GET = do_POST = do_PATCH = _serve

    def _answer(self, body: bytes) -> tuple[int, str]:
        url = urlsplit(self.path)
        try:
            self._admit()
            data = json.loads(body)["data"] if body else None
            answer = self.server.api.answer(self.command, url.path, dict(parse_qsl(url.query)), data)
            return 201 if self.command == "POST" else 200, json.dumps(answer)
        except Failure as error:
            failure = error
        except (LookupError, TypeError, ValueError):  # a field is missing, unknown or of the wrong kind
            failure = Failure("validation_error", 422, "validation_error")
        return failure.status, json.dumps(failure.body)

    def _admit(self) -> None:
        if self.headers.get("Authorization") != f"Bearer {TOKEN}":
            raise Failure("access_token_not_found", 401, "authentication_error")
        if self.headers.get("Duffel-Version") != "v2":
            raise Failure("unsupported_version", 400, "invalid_request_error")
        if time.time() < self.server.limited_until:
            raise Failure("rate_limit_exceeded", 429, "rate_limit_error")

    def _send(self, status: int, text: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if status >= 500 else "application/json")
        self.send_header("Content-Length", str(len(text.encode())))
        if status == 429:
            self.send_header("ratelimit-reset", self.date_time_string(self.server.limited_until))
        self.end_headers()
        self.wfile.write(text.encode())
