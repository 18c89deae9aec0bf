"""The chat in a terminal."""

import secrets
import sys
from contextlib import suppress
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from airline.cli.console import log_step
from airline.desk import Desk, Reply
from airline.desk.reply import OfferItem, OpenOffer
from airline.dialogue.turn import Event
from airline.domain.errors import DeskError
from airline.language.text import without_controls
from airline.settings import Settings
from airline.wiring import open_desk, usual_customer

QUIT = ("quit", "exit", "/quit", "/exit")


def chat_in_terminal(options: dict[str, Any], customer: str | None) -> None:
    console = Console(highlight=False, markup=False, emoji=False, soft_wrap=not sys.stdout.isatty())
    if sys.stdin.isatty():
        with suppress(ImportError):  # Windows consoles edit lines themselves
            import readline  # noqa: F401
    with suppress(KeyboardInterrupt, EOFError):
        desk = open_desk(**options)
        customer = customer or usual_customer(Settings.read(**options), desk)
        customer = None if customer == "guest" else customer
        _greet(console, desk, customer)
        _talk(console, desk, customer)
    console.print()


def _greet(console: Console, desk: Desk, customer: str | None) -> None:
    profile = desk.reservations.customer(customer) if customer else None
    if customer and not profile:
        raise DeskError(f"Unknown customer {customer}")
    model = desk.thinker.agents[desk.project.graph.start].model
    modes = {
        "embedded": "no hosted model is called",
        "auto": f"embedded first, then {model}",
        "hosted": model,
    }
    who = f"{profile.first_name} {profile.last_name} ({profile.id})" if profile else "a guest"
    console.print(desk.airline.name, style="bold")
    console.print(
        without_controls(f"Mode: {desk.mode} ({modes[desk.mode]}). You are {who}. Type quit to leave."),
        style="dim",
    )
    if desk.thinker.embedded:
        with console.status("Getting the embedded model ready"):
            desk.thinker.embedded.classifier(desk.project.templates.fallback)


def _talk(console: Console, desk: Desk, customer: str | None) -> None:
    conversation = f"terminal_{secrets.token_hex(6)}"

    def show_step(event: Event) -> None:
        log_step(event)
        if event["kind"] == "tool":
            target = desk.project.graph.agents.get(event["name"].removeprefix("transfer_to_"))
            if target and event["outcome"] == "handoff":
                console.print(f"  → {target.title}", style="dim")
            else:
                console.print(f"  · {event['name']}: {event['outcome']}", style="dim")

    while (text := input("\nYou: ").strip()).casefold() not in QUIT:
        if not sys.stdin.isatty():
            console.print(without_controls(text))
        if text:
            reply = desk.send(conversation, text, customer=customer, listener=show_step)
            _show(console, desk, reply)
            if reply.ended:
                return


def _show(console: Console, desk: Desk, reply: Reply) -> None:
    if reply.model_error:
        console.print(f"The hosted model is not usable: {reply.model_error}", style="bold red")
    speaker = desk.project.graph.agents[reply.agent].title
    *lines, last = without_controls(reply.reply).splitlines()
    # An offer's table goes above its last line, which asks for the yes.
    text = "\n".join(lines if reply.offer else [*lines, last])
    console.print(Text.assemble((f"{speaker}: ", "bold cyan"), text))
    if offer := reply.offer:
        console.print(_offer_table(desk, offer, reply.language))
        console.print(last)


def _offer_table(desk: Desk, offer: OpenOffer, language: str) -> Table:
    """Of several items, some may be paid and some paid back, so each row says which."""

    def worded(item: OfferItem) -> list[list[str]]:
        # A new booking has its code only once it is bought.
        shown = item.model_copy(update={"booking": "—"}) if item.action == "sale" else item
        words = desk.project.templates.reply("offer_table", language, None, {"offer": shown})
        return [row.split("|") for row in words.splitlines()]

    headings, cells = worded(offer)
    if len(offer.items) < 2:
        table = Table(*headings, box=box.ROUNDED)
        table.add_row(*cells)
        return table
    table = Table(*headings[:-1], "", "", box=box.ROUNDED)
    for (*_, direction), (*what, amount) in map(worded, offer.items):
        table.add_row(*what, direction, amount)
    table.add_section()
    table.add_row(*[""] * (len(cells) - 1), headings[-1], cells[-1], style="bold")
    return table
