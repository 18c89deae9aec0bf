"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from airline.cli import controls, staff
from airline.cli.options import (
    Compact,
    Customer,
    Json,
    Judge,
    Options,
    with_eval_options,
    with_shared_options,
)
from airline.cli.review import Since, Until, days_of
from airline.cli.review import app as review
from airline.domain.errors import extra

if TYPE_CHECKING:
    from airline.cli.evals import Evaluation

app = typer.Typer(
    help="Airline customer service: the model talks, code decides.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
show = typer.Typer(help="Print what is stored.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(show, name="show")
evals = typer.Typer(help="Run cases and scenarios.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(evals, name="eval")
app.add_typer(review, name="review")
app.add_typer(staff.app, name="staff")


@app.command()
@with_shared_options
def chat(
    options: Options,
    customer: Customer = None,
    jsonl: Annotated[bool, Option("--jsonl", help="Read and write a JSON object per line.")] = False,
) -> None:
    """Talk to the desk."""
    if jsonl:
        from airline.cli.jsonl import chat_in_lines

        chat_in_lines(options, customer)
    else:
        from airline.cli.terminal import chat_in_terminal

        chat_in_terminal(options, customer)


@app.command()
@with_shared_options
def serve(
    options: Options,
    host: Annotated[
        str, Option(envvar="AIRLINE_HOST", help="Loopback unless you say otherwise.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(envvar="AIRLINE_PORT", min=0, max=65535)] = 8000,
    workers: Annotated[int, Option(envvar="AIRLINE_WORKERS", min=1, help="Processes.")] = 1,
    opens: Annotated[bool, Option("--open", help="Open the chat in a browser.")] = False,
) -> None:
    """Serve the HTTP API, the chat page and the staff console."""
    with extra("serve"):
        from airline.service.server import serve

    serve(options, host, port, workers, opens=opens)


@app.command()
@with_shared_options
def mcp(options: Options) -> None:
    """Serve the policies, help articles and decisions over MCP, on stdio. Changes nothing."""
    with extra("mcp"):
        from airline.mcp import create_server

    create_server(**options).run()


@app.command("import")
@with_shared_options
def import_(
    options: Options,
    source: Annotated[str, Argument(help="'demo', or a folder of CSV or τ-bench JSON files.")],
    update: Annotated[
        bool, Option("--update", help="Also update the flights, bags and incidents that are there, from CSV.")
    ] = False,
) -> None:
    """Load customers, flights and bookings: all or nothing, and never twice."""
    from airline.cli.importing import import_records

    import_records(options, source, update=update)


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


@show.command("conversation")
@with_shared_options
def show_conversation(options: Options, id: str, as_json: Json = False) -> None:
    """A transcript with its audit trail."""
    from airline.cli.records import show_turns

    show_turns(options, id, as_json=as_json)


@app.command()
@with_shared_options
def forget(options: Options, customer: str, compact: Compact = True) -> None:
    """Erase a customer's personal data from conversations and cases. Ledgers stay."""
    from airline.cli.privacy import forget_customer

    forget_customer(options, customer, compact=compact)


@app.command()
@with_shared_options
def export(options: Options, customer: str) -> None:
    """Print all that is held on a customer, as JSON."""
    from airline.cli.privacy import export_customer

    export_customer(options, customer)


@app.command()
@with_shared_options
def disruption(
    options: Options,
    flight: Annotated[str | None, Argument(metavar="FLIGHT")] = None,
    date: Annotated[str | None, Argument(metavar="DATE")] = None,
    cancelled: Annotated[bool, Option("--cancelled", help="It will not fly.")] = False,
    delayed: Annotated[int | None, Option(metavar="MINUTES", help="After the timetable.")] = None,
    cause: Annotated[str | None, Option(metavar="airline|extraordinary", help="If it is known.")] = None,
    airport: Annotated[str | None, Option(metavar="CODE", help="All its flights in a window.")] = None,
    start: Annotated[str | None, Option(metavar="ISO", help="Of the window, in the airport's time.")] = None,
    end: Annotated[str | None, Option(metavar="ISO", help="Of the window.")] = None,
    as_json: Json = False,
) -> None:
    """Record a cancellation or a delay, and tell each booking once."""
    from airline.cli.disruption import disrupt

    which = {"flight": flight, "date": date, "airport": airport, "start": start, "end": end}
    disrupt(options, {**which, "cancelled": cancelled, "delayed": delayed, "cause": cause}, as_json=as_json)


@app.command()
@with_shared_options
def sweep(
    options: Options,
    compact: Compact = True,
    as_json: Json = False,
) -> None:
    """Settle open writes, make automatic refunds, and erase old text. `serve` does this by itself."""
    from airline.cli.privacy import sweep_now

    sweep_now(options, compact=compact, as_json=as_json)


@app.command()
def init(
    folder: Annotated[Path, Argument(metavar="DIR")],
    name: Annotated[str | None, Option(metavar="TEXT", help="The airline's. A terminal asks for it.")] = None,
    currency: Annotated[str | None, Option(metavar="CODE", help="Of its fares. Without it, USD.")] = None,
    languages: Annotated[str | None, Option(metavar="en,es,ja,ru", help="Without it, en.")] = None,
) -> None:
    """Start a project for your airline. With no name, a copy of the demo to edit."""
    from airline.cli.authoring import init_project

    init_project(folder, name, currency, languages)


@app.command()
@with_shared_options
def copy(
    options: Options,
    routine: Annotated[str | None, Argument(help="Such as flight_cancel.")] = None,
    reply: Annotated[str | None, Option(metavar="NAME", help="Only this reply, in each language.")] = None,
) -> None:
    """Copy a bundled routine's steps and policy, or one reply, into the project for editing."""
    from airline.cli.authoring import copy_to_project

    copy_to_project(options, routine, reply)


@app.command()
@with_shared_options
def upgrade(options: Options) -> None:
    """Reduce a project of 0.1.0 to what it changes, after a backup."""
    from airline.cli.authoring import upgrade_project

    raise typer.Exit(0 if upgrade_project(options) else 1)


@app.command()
@with_shared_options
def check(
    options: Options, live: Annotated[bool, Option("--live", help="Try the hosted model too.")] = False
) -> None:
    """Find what is wrong with a project, by file and line."""
    from airline.cli.authoring import check_project

    raise typer.Exit(0 if check_project(options, live=live) else 1)


@app.command()
@with_shared_options
def render(options: Options, agent: str, customer: Customer = None, as_json: Json = False) -> None:
    """Print the exact instructions and tool schemas of an agent."""
    from airline.cli.authoring import render_agent

    render_agent(options, agent, customer, as_json=as_json)


@app.command()
@with_shared_options
def graph(options: Options) -> None:
    """Draw the allowed handoffs, as Mermaid."""
    from airline.cli.authoring import draw_graph

    draw_graph(options)


Files = Annotated[list[Path] | None, Argument(help="Files or folders. Without any, the project's own.")]


@evals.command()
@with_eval_options
def functions(
    evaluation: "Evaluation",
    files: Files = None,
    agent: Annotated[
        str | None, Option(metavar="NAME", help="Without it, as each file's name starts.")
    ] = None,
) -> None:
    """Score an agent's first move, on cases in Swarm's format."""
    raise typer.Exit(0 if evaluation.functions(files or [], agent) else 1)


@evals.command()
@with_eval_options
def scenarios(
    evaluation: "Evaluation",
    files: Files = None,
    simulate: Annotated[bool, Option("--simulate", help="The hosted model plays the customer.")] = False,
    judge: Judge = False,
    record: Annotated[Path | None, Option(metavar="FILE", help="Keep the hosted model's replies.")] = None,
    recorded: Annotated[
        Path | None, Option(metavar="FILE|bundled", help="Play those back, with no key.")
    ] = None,
) -> None:
    """Score whole conversations on their end state."""
    evaluation.use_recordings(record, recorded)
    raise typer.Exit(0 if evaluation.scenarios(files or [], simulate=simulate, judged=judge) else 1)


@evals.command()
@with_shared_options
def replay(
    options: Options,
    edited: Annotated[Path, Argument(help="The edited project, to compare with --project.")],
    conversations: Annotated[list[str] | None, Argument(help="Without any, those in the range.")] = None,
    since: Since = None,
    until: Until = None,
    limit: Annotated[int, Option(min=1, help="Conversations at most.")] = 1000,
    as_json: Json = False,
) -> None:
    """Show which replies and sums of stored conversations an edit would change. Changes nothing."""
    from airline.cli.replay import replay_stored

    days = days_of(since, until)
    raise typer.Exit(
        0 if replay_stored(options, edited, conversations or [], days, limit, as_json=as_json) else 1
    )


@evals.command()
@with_eval_options
def tau(
    evaluation: "Evaluation",
    tasks: Path,
    data: Annotated[
        Path | None, Option(metavar="DIR", help="The airline's JSON files, if not beside the tasks.")
    ] = None,
    play: Annotated[
        Literal["model", "gold", "nothing"],
        Option(
            help="A model-played customer; or, to prove the scorer with no key, the gold actions or nothing."
        ),
    ] = "model",
    judge: Judge = False,
) -> None:
    """Run τ²-bench airline tasks."""
    raise typer.Exit(0 if evaluation.tau(tasks, data, play, judged=judge) else 1)


for command in (controls.pause, controls.resume, controls.supervise, controls.automate, controls.limit):
    app.command()(command)
show.command()(controls.controls)
