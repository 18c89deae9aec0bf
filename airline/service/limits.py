"""How often a caller may ask. Each worker counts for itself."""

import time
from collections import Counter

from fastapi import HTTPException


class RateLimit:
    def __init__(self, per_minute: int) -> None:
        self._allowed, self._until, self._counts = per_minute, 0.0, Counter[str]()

    def count(self, subject: str) -> None:
        now = time.monotonic()
        if now >= self._until:
            self._until, self._counts = now + 60, Counter()
        self._counts[subject] += 1
        if self._counts[subject] > self._allowed:
            wait = {"Retry-After": str(int(self._until - now) + 1)}
            raise HTTPException(429, f"More than {self._allowed} requests in a minute", wait)
