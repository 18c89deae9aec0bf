"""The `airline` command."""

import gc
import os
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> None:
    gc.set_threshold(50_000)  # at the default, a tenth of start-up goes on collections that find nothing
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it reads every installed package's metadata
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
