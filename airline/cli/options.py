"""Options that several commands share."""

import functools
import inspect
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Option

Options = dict[str, Any]
Command = Callable[..., None]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Customer = Annotated[
    str | None, Option(metavar="ID", envvar="AIRLINE_CUSTOMER", help="Who is signed in, or 'guest'.")
]
Compact = Annotated[bool, Option(help="Compact a SQLite file after erasing. That holds up every write.")]
Judge = Annotated[bool, Option("--judge", help="Have the hosted model grade each conversation too.")]


def _text(name: str, shape: str, text: str) -> tuple[Any, None]:
    return Annotated[str | None, Option(f"--{name}", metavar=shape, help=text)], None


def _file(text: str) -> tuple[Any, None]:
    return Annotated[Path | None, Option(metavar="FILE", help=text)], None


# Each is a name, its annotation and its default.
SHARED = {
    "project": _text("project", "DIR", "A folder made by `airline init`. Without it, the bundled one."),
    "db": _text("db", "URL", "SQLAlchemy URL. Without it, a fresh demo airline."),
    "reservations": _text("reservations", "MODULE:FACTORY", "Your own reservation adapter."),
    "airline": _text(
        "airline", "NAME_OR_FILE", "Fare rules: demo, europe, tau or a file. Without it, the project's."
    ),
    "now": _text("now", "ISO", "Fix the clock, as in 2024-05-15T15:00:00-05:00."),
    "mode": _text("mode", "auto|embedded|hosted", "Which model picks the tools."),
    "model": _text("model", "NAME", "The hosted model."),
    "api": _text("api", "responses|chat", "The hosted model's API."),
    "debug": (
        Annotated[bool, Option("--debug", envvar="AIRLINE_DEBUG", help="Log each step to stderr.")],
        False,
    ),
}
EVAL = {
    "repeats": (Annotated[int, Option("-n", "--repeats", min=1, max=1000, help="Attempts per case.")], 1),
    "match": (Annotated[str, Option("-k", "--match", help="Only cases whose name holds this.")], ""),
    "workers": (Annotated[int, Option(min=1, max=256, help="Cases at once, with a hosted model.")], 8),
    "max_calls": (Annotated[int | None, Option(min=0, help="Cap the requests to the hosted model.")], None),
    "min_accuracy": (Annotated[float, Option(min=0, max=1, help="Exit with 1 below this share.")], 1.0),
    "baseline": _file("An earlier JSON report. Regressions are listed, and exit with 1."),
    "as_json": (Json, False),
    "out": _file("Write the JSON report."),
    "junit": _file("Write JUnit XML."),
    "html": _file("Write the HTML report."),
}


def with_shared_options(command: Command) -> Command:
    """The command gets those that were given as its first argument."""
    return _gathering(command, SHARED, _options)


def with_eval_options(command: Command) -> Command:
    """The command gets an `Evaluation` as its first argument."""

    def evaluation(given: Options) -> object:
        from airline.cli.evals import Evaluation

        return Evaluation(**{name: given.pop(name) for name in EVAL}, options=_options(given))

    return _gathering(command, EVAL | SHARED, evaluation)


def _options(given: Options) -> Options:
    from airline.cli.console import start_logging

    start_logging(debug=given["debug"])
    return {name: value for name, value in given.items() if value is not None}


def _gathering(command: Command, options: Mapping[str, Any], gather: Callable[[Options], object]) -> Command:
    @functools.wraps(command)
    def run(**given: Any) -> None:
        command(gather({name: given.pop(name) for name in options}), **given)

    parameters = list(inspect.signature(command).parameters.values())[1:] + [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        for name, (annotation, default) in options.items()
    ]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
