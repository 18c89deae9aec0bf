"""`review` and its commands. Each imports what it needs when it runs."""

import datetime as dt
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from airline.cli.options import Json, Options, with_shared_options
from airline.domain.errors import DeskError

if TYPE_CHECKING:
    from airline.review.stored import Days
    from airline.settings import Settings

Since = Annotated[dt.datetime | None, Option(formats=["%Y-%m-%d"], metavar="DATE", help="First day, in UTC.")]
Until = Annotated[dt.datetime | None, Option(formats=["%Y-%m-%d"], metavar="DATE", help="Last day, in UTC.")]
Kind = Literal["not_understood", "corrected", "offer_declined", "asked_for_person", "no_article"]

app = typer.Typer(rich_markup_mode=None)


def days_of(since: dt.datetime | None, until: dt.datetime | None) -> "Days":
    from airline.review.stored import Days

    return Days(since.date() if since else None, until.date() if until else None)


def stored_in(options: Options) -> "Settings":
    """Opening a mistyped SQLite file would make an empty one, and report that all is well."""
    from airline.settings import Settings
    from airline.wiring import OWN_STORE

    settings = Settings.read(**options)
    if settings.is_demo:
        raise DeskError("The demo keeps no conversations: give --db URL")
    url = settings.db or OWN_STORE
    file = url.removeprefix("sqlite:///").partition("?")[0]
    if url.startswith("sqlite:///") and not Path(file).is_file():
        raise DeskError(f"There is no database at {file}")
    return settings


@app.callback(invoke_without_command=True)
@with_shared_options
def review(
    options: Options,
    context: typer.Context,
    since: Since = None,
    until: Until = None,
    kind: Annotated[Kind | None, Option(help="Only this kind.")] = None,
    limit: Annotated[int, Option(min=1, help="Groups to show.")] = 20,
    most: Annotated[int, Option(min=1, help="Conversations to read, from the newest.")] = 10_000,
    as_json: Json = False,
) -> None:
    """List the turns that went badly, grouped by likeness and ranked by count."""
    if context.invoked_subcommand:
        context.obj = {name: value for name, value in options.items() if value}
        return
    from airline.cli.console import print_json
    from airline.review.groups import review
    from airline.wiring import open_desk

    stored_in(options)
    found = review(open_desk(**options), days_of(since, until), kind, limit, most)
    if as_json:
        print_json(found.model_dump(mode="json"))
        return
    if found.has_more:
        print(
            f"Read only the newest {found.conversations:,} conversations. For others, narrow the range or raise --most."
        )
    counts = ", ".join(f"{count:,} {name.replace('_', ' ')}" for name, count in found.counts.items())
    total = f"{sum(found.counts.values()):,} of {found.messages:,} messages went badly"
    print(f"{total}: {counts}" if counts else total)
    for group in found.groups:
        print(f"\n{group.count:>5,}  {group.kind.replace('_', ' ')}")
        for one in group.examples:
            then = f' then "{_short(one.then)}"' if one.then else ""
            print(f'       "{_short(one.text)}"{then}  ({one.conversation} {one.turn})')


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= 120 else f"{line[:119]}…"


@app.command()
@with_shared_options
def label(
    options: Options,
    context: typer.Context,
    conversation: str,
    turn: int,
    routine: Annotated[str, Argument(help="Such as flight_cancel.")],
    text: Annotated[str | None, Option(help="Keep this wording instead.")] = None,
) -> None:
    """Add a message to a routine's examples in your project, with personal details replaced."""
    from airline.review.labels import label
    from airline.wiring import open_records

    options = context.obj | options
    stored_in(options)
    path, line = label(open_records(**options), conversation, turn, routine, text)
    print(f'Added "{line}" to {path}')


@app.command()
@with_shared_options
def scenario(
    options: Options,
    context: typer.Context,
    conversation: str,
    out: Annotated[Path | None, Option(metavar="FILE", help="A new file. Without it, print.")] = None,
) -> None:
    """Turn a conversation into a scenario that passes, with personal details replaced."""
    from airline.evals.captured import capture
    from airline.project.layers import SCENARIOS
    from airline.wiring import open_desk

    options = context.obj | options
    settings = stored_in(options)
    file = out or settings.project / SCENARIOS / "new.yaml"
    text, is_faithful = capture(open_desk(**options), conversation, file, settings.airline)
    if out:
        try:
            out.parent.mkdir(parents=True, exist_ok=True)
            with out.open("x", encoding="utf-8") as new:
                new.write(text)
        except OSError as error:
            raise DeskError(f"Cannot write {out}: {error.strerror}") from error
    print(f"Wrote {out}" if out else text.rstrip())
    if not is_faithful:
        print("It takes another course than the conversation did at the time.", file=sys.stderr)
    print(
        "It expects what happens today. Read `says` for personal details before you keep it.", file=sys.stderr
    )
