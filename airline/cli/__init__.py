"""The `airline` command."""

import gc
import os
import sys
from collections.abc import Sequence


def _collect_late() -> None:
    """What a start makes lives as long as the process, and searching it for garbage takes a tenth of the time."""

    def after_the_first(phase: str, _: object) -> None:
        if phase == "stop":
            gc.callbacks.remove(after_the_first)
            gc.freeze()
            gc.set_threshold(10_000)

    gc.set_threshold(300_000)
    gc.callbacks.append(after_the_first)


def main(arguments: Sequence[str] | None = None) -> None:
    _collect_late()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it reads every installed package's metadata
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")  # or NumPy's idle threads spin through the start
    from airline.cli.commands import app

    try:
        app(arguments, prog_name="airline")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        from airline.cli.console import describe

        if (message := describe(error)) is None:
            raise
        print(f"Error: {message}", file=sys.stderr)
        sys.exit(2)
