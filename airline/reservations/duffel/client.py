"""Duffel's transport: its envelope, pages, rate limit and errors."""

import time
from collections.abc import Iterator
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

import httpx2

from airline.domain.errors import DeskError

Json = dict[str, Any]
TIMEOUT = 130  # Duffel gives an airline 120 seconds
TRIES = 3
LONGEST_PAUSE = 3.0  # a customer is waiting


class Rejected(DeskError):
    """Duffel understood the call, and said no."""

    def __init__(self, status: int, code: str) -> None:
        super().__init__(f"Duffel answered {status} {code}")
        self.status, self.code = status, code


class Unavailable(DeskError):
    """The call was not taken, and may be sent again."""


class Doubtful(DeskError):
    """The call may have been carried out."""


class Unrepeatable(Doubtful):
    """The same, after an answer on which Duffel forbids a retry."""


class Client:
    def __init__(self, url: str, token: str) -> None:
        parts = urlsplit(url)
        is_local = parts.scheme == "http" and parts.hostname in ("127.0.0.1", "localhost", "::1")
        if not (is_local or (parts.scheme == "https" and parts.hostname)):
            raise DeskError("DUFFEL_URL must start with https://, or be http:// on this machine")
        headers = {"Authorization": f"Bearer {token.strip()}", "Duffel-Version": "v2"}
        self._http = httpx2.Client(base_url=url, headers=headers, timeout=TIMEOUT, trust_env=not is_local)

    def get(self, path: str) -> Any:
        return self._call("GET", path)["data"]

    def send(self, path: str, data: Json | None = None, method: str = "POST") -> Json:
        answer: Json = self._call(method, path, json=None if data is None else {"data": data})["data"]
        return answer

    def every(self, path: str, **filters: str) -> Iterator[Json]:
        query = {**filters, "limit": "200"}
        while True:
            page = self._call("GET", path, params=query)
            yield from page["data"]
            if not (after := page["meta"].get("after")):
                return
            query["after"] = after

    def _call(self, method: str, path: str, **parts: Any) -> Json:
        for tries_left in reversed(range(TRIES)):
            try:
                response = self._http.request(method, path, **parts)
            except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
                raise Unavailable(f"Cannot reach Duffel at {self._http.base_url}") from error
            except httpx2.RequestError as error:
                raise Doubtful(f"Duffel's answer was lost: {type(error).__name__}") from error
            if response.status_code != 429 or not tries_left:
                break
            pause = _pause(response)
            if pause > LONGEST_PAUSE:
                break
            time.sleep(pause)
        return _body(response)


def _pause(response: httpx2.Response) -> float:
    """The reset is an HTTP date. It is set against Duffel's clock, since ours may differ."""
    try:
        reset, now = (parsedate_to_datetime(response.headers[name]) for name in ("ratelimit-reset", "date"))
        return max((reset - now).total_seconds(), 0)
    except (KeyError, TypeError, ValueError):
        return 1


def _body(response: httpx2.Response) -> Json:
    status = response.status_code
    if status in (401, 403):
        raise Unavailable(f"Duffel answered {status}: check DUFFEL_TOKEN")
    if status in (429, 503):
        raise Unavailable(f"Duffel is busy ({status})")
    try:
        body: Json = response.json()
        if status in (200, 201) and "data" in body:
            return body
        if 400 <= status < 500:
            raise Rejected(status, body["errors"][0]["code"])
    except (LookupError, TypeError, ValueError):  # a gateway's page, say
        pass
    raise (Unrepeatable if status in (202, 500, 502) else Doubtful)(
        f"Duffel answered {status} with no result"
    )
