"""`pause`, `resume`, `supervise`, `automate`, `limit` and `show controls`."""

from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from airline.cli.options import Json, Options, with_shared_options
from airline.domain.errors import DeskError

if TYPE_CHECKING:
    from airline.desk.controls import Operator, Status
    from airline.rules.controls import Limit

Action = Annotated[str, Argument(help="An offer's action, such as cancel, or all.")]
Sum = Annotated[str | None, Option(metavar="SUM|none")]


@with_shared_options
def pause(options: Options, action: Action, as_json: Json = False) -> None:
    """Send an action to a person, even where it is already offered."""
    _print(_operator(options).switch(action, {"paused": True}), as_json)


@with_shared_options
def resume(options: Options, action: Action, as_json: Json = False) -> None:
    """End a pause. A supervised action stays supervised."""
    _print(_operator(options).switch(action, {"paused": False}), as_json)


@with_shared_options
def supervise(options: Options, action: Action, as_json: Json = False) -> None:
    """Have staff release each offer of an action."""
    _print(_operator(options).switch(action, {"supervised": True}), as_json)


@with_shared_options
def automate(options: Options, action: Action, as_json: Json = False) -> None:
    """End the supervision of an action."""
    _print(_operator(options).switch(action, {"supervised": False}), as_json)


@with_shared_options
def limit(
    options: Options,
    per_write: Sum = None,
    per_customer: Sum = None,
    per_day: Sum = None,
    currency: Annotated[str | None, Option(metavar="CODE", help="Without it, the airline's.")] = None,
    reset: Annotated[bool, Option("--reset", help="Go back to the airline's file.")] = False,
    as_json: Json = False,
) -> None:
    """Limit what the desk pays out by itself."""
    given: dict[Limit, str | None] = {
        "per_write": per_write,
        "per_customer": per_customer,
        "per_day": per_day,
    }
    limits = {name: _sum(text) for name, text in given.items() if text is not None}
    if reset and limits:
        raise DeskError("Give --reset or new limits, not both")
    operator = _operator(options)
    currency = currency or operator.airline.currency
    _print(operator.reset_limits(currency) if reset else operator.limit(currency, limits), as_json)


@with_shared_options
def controls(options: Options, as_json: Json = False) -> None:
    """What is paused or supervised, the limits, and today's payouts."""
    _print(_operator(options, changes=False).status(), as_json)


def _sum(text: str) -> Decimal | None:
    try:
        if text.lower() == "none":
            return None
        if (amount := Decimal(text)) >= 0:
            return amount
    except InvalidOperation:
        pass
    raise DeskError(f"{text[:32]!r} is not a limit: give a sum such as 1500, or none")


def _operator(options: Options, *, changes: bool = True) -> "Operator":
    from airline.desk.controls import Operator
    from airline.loading import load_project
    from airline.settings import Settings
    from airline.wiring import open_database

    settings = Settings.read(**options)
    if changes and settings.is_demo:
        raise DeskError("Say which database the desk runs on, as in --db sqlite:///airline.db")
    # A mistyped path would make a new database, and report a pause that no worker sees.
    scheme, _, path = (settings.db or "").partition("?")[0].partition(":///")
    if scheme == "sqlite" and not settings.reservations and not Path(path).exists():
        raise DeskError(f"There is no database at {path}")
    project = load_project(settings)
    airline = project.airline(settings.airline)
    return Operator(open_database(settings, airline), project, airline, settings.clock(), "command line")


def _print(status: "Status", as_json: bool) -> None:
    from airline.cli.console import print_json

    if as_json:
        return print_json(status.model_dump(mode="json"))
    modes: dict[str, list[str]] = {"paused": [], "supervised": [], "automatic": []}
    for action, mode in status.actions.items():
        if mode.paused:
            modes["paused"].append(action)
        else:
            modes["supervised" if mode.supervised else "automatic"].append(action)
    for name, actions in modes.items():
        print(f"{name:<12}{', '.join(actions) or '-'}")
    rows = [["", "per write", "per customer", "per day", "paid today"]]
    for currency, budget in status.limits.items():
        sums = (budget.per_write, budget.per_customer, budget.per_day, budget.paid_today)
        rows.append([currency, *("none" if amount is None else f"{amount:,}" for amount in sums)])
    print("", *(f"{name:<4}" + "".join(f"{cell:>16}" for cell in cells) for name, *cells in rows), sep="\n")
    return None
