"""What the commands share: logging, errors and JSON lines."""

import json
import sys
from collections.abc import Callable
from typing import Any

from loguru import logger
from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError

from airline.domain.errors import DeskError, explain

MAX_LINE = 1_000_000


def start_logging(*, debug: bool = False) -> None:
    logger.remove()
    logger.add(sys.stderr, level="DEBUG" if debug else "WARNING", format="<level>{level}</level> {message}")


def log_step(event: dict[str, Any]) -> None:
    logger.debug("{}", {key: value for key, value in event.items() if key != "text"})


def describe(error: Exception) -> str | None:
    """The message for an error that is the user's to fix, or None for one that is ours."""
    if isinstance(error, ValidationError):
        return explain(error)
    if isinstance(error, DBAPIError):
        return f"The database failed: {error.orig}"
    return str(error) if isinstance(error, DeskError) else None


def print_json(value: Any) -> None:
    sys.stdout.buffer.write(
        json.dumps(value, ensure_ascii=False, default=str).encode(errors="replace") + b"\n"
    )
    sys.stdout.buffer.flush()


def answer_lines(answer: Callable[[bytes], Any]) -> None:
    """One line out for each line in. A bad line gets an error, and the process goes on."""
    while line := sys.stdin.buffer.readline(MAX_LINE):
        try:
            if len(line) == MAX_LINE and not line.endswith(b"\n"):
                while (rest := sys.stdin.buffer.readline(MAX_LINE)) and not rest.endswith(b"\n"):
                    pass
                raise DeskError(f"The line is longer than {MAX_LINE:,} bytes")
            if line := line.removeprefix(b"\xef\xbb\xbf").strip():
                print_json(answer(line))
        except (DeskError, ValidationError, DBAPIError) as error:
            print_json({"error": describe(error)})
