"""Regular expressions that are slow to compile, and that most conversations never need."""

import re
from collections.abc import Callable
from functools import cache


def on_first_use(source: str, flags: int = 0) -> Callable[[], re.Pattern[str]]:
    return cache(lambda: re.compile(source, flags))
