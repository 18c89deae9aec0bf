"""`init`, `copy`, `upgrade`, `check`, `render` and `graph`."""

import json
import re
import shlex
import sys
from pathlib import Path
from typing import Any

import typer

from airline.authoring.check import check
from airline.authoring.copying import copy_out
from airline.authoring.problems import Problem
from airline.authoring.scaffold import copy_project, mermaid, start_project
from airline.authoring.upgrade import misstatements, old_jobs, rewrite
from airline.cli.console import print_json
from airline.dialogue.state import Conversation
from airline.domain.errors import DeskError
from airline.evals.functions import agent_named
from airline.evals.live import try_models
from airline.language.text import without_controls
from airline.loading import load_project, open_project, tell_about
from airline.project.layers import BUNDLED
from airline.settings import Settings
from airline.swarm import Request
from airline.wiring import open_desk, open_records, usual_customer


def init_project(folder: Path, name: str | None, currency: str | None, languages: str | None) -> None:
    option = f"--project {shlex.quote(str(folder))}"
    if sys.stdin.isatty() and sys.stdout.isatty() and name is None:
        question = "The airline's name (or none, to edit a copy of the demo)"
        if name := typer.prompt(question, "", show_default=False).strip() or None:
            currency = currency or typer.prompt("Its currency", "USD")
            languages = languages or typer.prompt("Its languages, of en, es, ja and ru", "en")
    if name is None and currency is None and languages is None:
        copy_project(folder)
        print(
            f"Copied the demo's configs, routines and evals to {folder}. Edit them, then: airline check {option}"
        )
        print("For an airline of your own, with nothing copied: airline init DIR --name NAME")
        return
    codes = re.findall(r"[^\s,]+", "en" if languages is None else languages.lower())
    files = start_project(folder, name or "", currency or "USD", codes, Settings.read().clock().date())
    print(*(f"Wrote {folder / file}" for file in files), sep="\n")
    print(f"\nThe fares and the carrier's country in {folder / files[1]} are placeholders. Edit them, then:")
    print(*(f"  airline {command} {option}" for command in ("check", "chat", "eval scenarios")), sep="\n")


def copy_to_project(options: dict[str, Any], routine: str | None, reply: str | None) -> None:
    settings = Settings.read(**options)
    if settings.project.resolve() == BUNDLED.resolve():
        raise DeskError("Say which project to copy to, with --project DIR")
    project = load_project(settings)
    if project.older:
        raise DeskError(f"This is a project of 0.1.0. First run: airline upgrade --project {project.root}")
    for line in copy_out(project, routine, reply):
        print(line)


def upgrade_project(options: dict[str, Any]) -> bool:
    """False if the project has a fault afterwards."""
    settings = Settings.read(**options)
    if settings.project == BUNDLED:
        raise DeskError("Say which project: airline upgrade --project DIR")
    project = load_project(settings)
    if not (older := project.older):
        print(f"{project.root} is up to date.")
        return True
    wrong = [f"May misstate an offer: {reply}" for reply in misstatements(older)]
    backup = rewrite(older)
    # Their lines are those of the files as they were.
    lines = (
        [f"Not kept: {lost}" for lost in older.lost] + wrong + [f"Look at: {note}" for note in older.notes]
    )
    for folder in ("configs", "data"):
        lines = [line.replace(f": {project.root / folder}", f": {backup / folder}", 1) for line in lines]
    lines += [f"Look at: {job}" for job in old_jobs(project.root)]
    lines.append(
        f"{project.root} now holds only what it changes, and its airline is {project.default_airline}. "
        f"The old files are in {backup}."
    )
    print(without_controls("\n".join(lines)))
    return check_project(options, live=False)


def check_project(options: dict[str, Any], *, live: bool) -> bool:
    settings = Settings.read(**options)
    try:
        project = load_project(settings)
        tell_about(project, settings)
        problems = check(project, settings.airline)
        if project.older:
            problems += [Problem(f"{lost}; it is left out", "warning") for lost in project.older.lost]
            problems += [Problem(reply, "warning") for reply in misstatements(project.older)]
    except DeskError as error:
        print(without_controls(str(error)))
        return False
    errors = sum(problem.kind != "warning" for problem in problems)
    lines = [*map(str, problems), f"Errors: {errors}. Warnings: {len(problems) - errors}."]
    print(without_controls("\n".join(lines)))
    if live and not errors:
        options.update(mode="hosted", db="sqlite://")
        for works, seen in try_models(open_desk(**options)):
            print(without_controls(seen))
            if not works:
                errors += 1
    return not errors


def render_agent(options: dict[str, Any], name: str, customer: str | None, *, as_json: bool) -> None:
    desk = open_records(**options)
    agent = desk.thinker.agents[agent_named(desk.project, name)]
    customer = customer or usual_customer(Settings.read(**options), desk)
    customer = None if customer == "guest" else customer
    if customer and not desk.reservations.customer(customer):
        raise DeskError(f"Unknown customer {customer}")
    turn = desk.begin(Conversation(id="render", customer=customer, agent=agent.name), "")
    request = Request(agent, agent.model, [], {"turn": turn})
    if as_json:
        print_json({"model": agent.model, "instructions": request.instructions, "tools": request.tools})
    else:
        print(
            without_controls(
                f"{request.instructions}\n\n{json.dumps(request.tools, indent=2, ensure_ascii=False)}"
            )
        )


def draw_graph(options: dict[str, Any]) -> None:
    print(mermaid(open_project(Settings.read(**options), any_routes=True).graph))
