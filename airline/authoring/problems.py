"""What a check finds."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal, NamedTuple


class Problem(NamedTuple):
    text: str  # starts with file and line
    # A fault in the routes stops a desk, but not an eval, whose cases show what it breaks.
    kind: Literal["error", "route", "warning"] = "error"

    def __str__(self) -> str:
        return f"warning: {self.text}" if self.kind == "warning" else self.text


def unknown(where: str, what: str, name: str, known: Iterable[str]) -> Problem:
    near = get_close_matches(name, list(known), 1)
    return Problem(f"{where}: unknown {what} {name}" + (f"; did you mean {near[0]}?" if near else ""))
