"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer import Argument, Option

app = typer.Typer(
    help="Airline customer service: the model talks, code decides.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
show = typer.Typer(help="Print what is stored.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(show, name="show")

Options = dict[str, Any]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
SHARED = {
    "db": ("URL", "SQLAlchemy URL. Without it, a fresh demo airline."),
    "airline": ("NAME_OR_FILE", "Fare rules: demo (default), tau or a YAML file."),
    "now": ("ISO", "Fix the clock, as in 2024-05-15T15:00:00-05:00."),
    "mode": ("auto|embedded|hosted", "Which model picks the tools."),
    "model": ("NAME", "The hosted model."),
    "api": ("responses|chat", "The hosted model's API."),
}


def with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the shared options and `--debug`; it gets the former as its first argument."""

    @functools.wraps(command)
    def run(*, debug: bool, **given: Any) -> None:
        from airline.cli.console import start_logging

        start_logging(debug=debug)
        options = {name: value for name in SHARED if (value := given.pop(name)) is not None}
        command(options, **given)

    def option(name: str, kind: Any, default: Any, **details: Any) -> inspect.Parameter:
        annotation = Annotated[kind, Option(f"--{name}", **details)]
        return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)

    own = list(inspect.signature(command).parameters.values())[1:]
    shared = [
        option(name, str | None, None, metavar=shape, help=text) for name, (shape, text) in SHARED.items()
    ]
    parameters = [*own, *shared, option("debug", bool, False, help="Log each step to stderr.")]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


@app.command()
@with_shared_options
def chat(
    options: Options,
    customer: Annotated[
        str | None, Option(metavar="ID", envvar="AIRLINE_CUSTOMER", help="Who is signed in, or 'guest'.")
    ] = None,
    jsonl: Annotated[bool, Option("--jsonl", help="Read and write a JSON object per line.")] = False,
) -> None:
    """Talk to the desk."""
    if jsonl:
        from airline.cli.jsonl import chat_in_lines

        chat_in_lines(options, customer)
    else:
        from airline.cli.terminal import chat_in_terminal

        chat_in_terminal(options, customer)


@app.command("import")
@with_shared_options
def import_(
    options: Options, source: Annotated[str, Argument(help="'demo', or a folder of τ-bench JSON files.")]
) -> None:
    """Load customers, flights and bookings: all or nothing, and never twice."""
    from airline.cli.records import import_records

    import_records(options, source)


@app.command()
@with_shared_options
def decide(options: Options) -> None:
    """Ask the rules, a JSON object per line. Changes nothing."""
    from airline.cli.jsonl import decide_in_lines

    decide_in_lines(options)


@show.command("booking")
@with_shared_options
def show_booking(options: Options, codes: list[str], as_json: Json = False) -> None:
    """Bookings with their flights and ledgers."""
    from airline.cli.records import show_bookings

    raise typer.Exit(0 if show_bookings(options, codes, as_json=as_json) else 1)


@show.command("cases")
@with_shared_options
def show_cases(options: Options, as_json: Json = False) -> None:
    """The cases that wait for a person."""
    from airline.cli.records import show_waiting_cases

    show_waiting_cases(options, as_json=as_json)
