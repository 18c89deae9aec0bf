"""The one place where the parts are put together."""

import datetime as dt
import hashlib
import json
import os
import sys
import tempfile
import weakref
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from loguru import logger
from pydantic import AwareDatetime, Field, FilePath, HttpUrl, Json, SecretStr, ValidationError

from airline.desk import Desk
from airline.desk.links import Links
from airline.desk.outbox import Channel
from airline.desk.store import Store
from airline.desk.thinking import Thinker
from airline.dialogue.directory import serving_agents
from airline.domain.airline import Airline
from airline.domain.errors import DeskError, explain
from airline.domain.records import Record
from airline.imports.samples import samples_in
from airline.project import Project
from airline.project.cache import cache_folder
from airline.project.layers import AGENTS, BUNDLED, SCENARIOS
from airline.reservations import Reservations
from airline.reservations.adapter import adapt, load_adapter
from airline.reservations.demos import DEMOS, Demo
from airline.reservations.sql import SqlReservations
from airline.storage import Database
from airline.swarm import HostedModel, Model, ScriptedModel
from airline.swarm.hosted import REASONING_EFFORT

if TYPE_CHECKING:
    from airline.models.encoder import Encoder
    from airline.models.librarian import Librarian
    from airline.project.older import Reduction
    from airline.reader.embedded import EmbeddedReader

# Intents must outlive a crash, so the store beside an airline's own system is never temporary.
OWN_STORE = "sqlite:///airline-desk.db"


class Settings(Record):
    """Each is also an `AIRLINE_*` variable."""

    project: Path = BUNDLED
    db: str | None = None
    reservations: str | None = None  # module:factory
    airline: str | None = None  # without it, the project's
    now: AwareDatetime | None = None
    mode: Literal["auto", "embedded", "hosted"] = "auto"
    model: str | None = None
    api: Literal["responses", "chat"] | None = None
    reasoning_effort: str | None = None  # without it, by the model's name
    extra_body: Json[dict[str, Any]] | dict[str, Any] | None = None
    debug: bool = False
    encoder: Path | None = None
    deadline: float = Field(default=15, gt=0)
    reservations_timeout: float = Field(default=10, gt=0)
    upload_timeout: float = Field(default=10, gt=0)
    retention_days: int | None = Field(default=None, gt=0, le=36500)  # without it, nothing is erased
    webhook_url: HttpUrl | None = None
    webhook_secret: SecretStr | None = None
    smtp_url: SecretStr | None = None
    smtp_ca: FilePath | None = None  # PEM certificates to trust for the relay
    mail_from: str | None = None
    api_key: SecretStr | None = None
    staff_key: SecretStr | None = None
    public_url: HttpUrl | None = None
    twilio_auth_token: SecretStr | None = None
    twilio_queue: str = "support"
    twilio_workflow: str | None = None  # TaskRouter's, which can carry the case id to the person
    rate_limit: int = Field(default=300, gt=0)  # a minute's messages per conversation, and guests per address

    @classmethod
    def read(cls, **given: Any) -> "Settings":
        variables = {
            name: value for name in cls.model_fields if (value := os.environ.get(f"AIRLINE_{name.upper()}"))
        }
        try:
            return cls.model_validate(
                variables | {name: value for name, value in given.items() if value is not None}
            )
        except ValidationError as error:
            raise DeskError(f"Bad option: {explain(error)}") from None

    @property
    def is_demo(self) -> bool:
        return not (self.db or self.reservations)

    def clock(self) -> dt.datetime:
        return self.now or dt.datetime.now(dt.UTC)


def load_project(settings: Settings) -> Project:
    project = Project(settings.project)
    if settings.project != BUNDLED and (folder := str(settings.project.resolve())) not in sys.path:
        sys.path.append(folder)  # for the airline's own jobs
    return _without_what_is_gone(project, project.older, settings) if project.older else project


def _without_what_is_gone(project: Project, older: "Reduction", settings: Settings) -> Project:
    """Finding that takes a whole check, so it is remembered until the project changes."""
    try:
        memo = _pass_of(project, settings, _as_written(project.root)).with_suffix(".json")
    except DeskError:  # which `check` reports with the rest
        return project
    try:
        remembered = json.loads(memo.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        from airline.authoring.upgrade import what_is_gone

        remembered, found = [], what_is_gone(project, settings.airline)
        with suppress(OSError):
            memo.parent.mkdir(parents=True, exist_ok=True)
            memo.write_text(json.dumps(found), encoding="utf-8")
    for edit in remembered:
        older.leave_out(*edit)
    return Project(project.root, older)


def _as_written(root: Path) -> str:
    """What is remembered names lines, which move even when the content does not."""
    return repr([(path, path.stat().st_mtime_ns) for path in sorted(root.glob("data/**/*.yaml"))])


def _pass_of(project: Project, settings: Settings, more: str = "") -> Path:
    content = f"{project.version} {project.airline(settings.airline)!r}{more}"
    return cache_folder() / "checked" / hashlib.sha256(content.encode()).hexdigest()[:24]


@cache
def _tell_once(notice: str) -> None:
    logger.warning("{}", notice)


def tell_about(project: Project, settings: Settings) -> None:
    if project.older:
        lost = f" Edits that no longer work and are left out: {len(project.older.lost)}." * bool(
            project.older.lost
        )
        _tell_once(
            f"{project.root} is a project of 0.1.0: run `airline upgrade --project {project.root}`.{lost}"
        )
    if settings.airline:
        return
    if unused := project.unused_airlines:
        _tell_once(
            f"The airline is {project.default_airline}; choose with `airline:` in {project.root / AGENTS}. "
            f"Not in use: {', '.join(unused)}"
        )
    if settings.project == BUNDLED and Path(AGENTS).is_file() and Path.cwd() != BUNDLED.resolve():
        _tell_once("This is the demo airline. To use the project in this folder, add --project .")


def open_project(settings: Settings, *, any_routes: bool = False) -> Project:
    """Refuses a broken project. One that passed is not checked again until it changes."""
    project = load_project(settings)
    tell_about(project, settings)
    if (passed := _pass_of(project, settings)).exists():
        return project
    from airline.authoring.check import check

    faults = [problem for problem in check(project, settings.airline) if problem.kind != "warning"]
    if any(fault.kind == "error" or (fault.kind == "route" and not any_routes) for fault in faults):
        raise DeskError("\n".join(map(str, faults)))
    for fault in faults:
        logger.warning("{}", fault)
    if not faults:
        with suppress(OSError):
            passed.parent.mkdir(parents=True, exist_ok=True)
            passed.touch()
    return project


def demo_of(settings: Settings, airline: Airline | None = None) -> Demo:
    """The CSV files beside the project's scenarios, or else the demo's records."""
    airline = airline or load_project(settings).airline(settings.airline)
    return samples_in(settings.project / SCENARIOS, airline, settings.clock())


def usual_customer(settings: Settings, desk: Desk) -> str | None:
    """Who is signed in unless another is named. In a database, never one of the airline's own customers."""
    demo = demo_of(settings, desk.airline) if settings.is_demo else DEMOS[desk.airline.demo_records]
    return demo.customer if desk.reservations.customer(demo.customer) else None


def open_database(settings: Settings, airline: Airline | None = None) -> Database:
    """With neither a URL nor an adapter, a fresh demo airline that is deleted when it is no longer used."""
    if not settings.is_demo:
        return Database(settings.db or OWN_STORE)
    folder = tempfile.TemporaryDirectory(prefix="airline-")
    database = Database(f"sqlite:///{folder.name}/demo.db")
    weakref.finalize(database, folder.cleanup)
    SqlReservations(database).load(demo_of(settings, airline).records(settings.clock()))
    return database


def open_reservations(settings: Settings, database: Database | None = None) -> Reservations:
    if not settings.reservations:
        return SqlReservations(database or open_database(settings))
    sys.path += [
        folder for folder in (os.getcwd(), str(settings.project.resolve())) if folder not in sys.path
    ]
    return adapt(load_adapter(settings.reservations), settings.reservations_timeout)


def open_desk(
    *,
    reservations: object = None,
    hosted: Model | None = None,
    clock: Callable[[], dt.datetime] | None = None,
    any_routes: bool = False,
    **options: Any,
) -> Desk:
    """`options` are those of `Settings`. `reservations` is an adapter, and `hosted` stands in for OpenAI."""
    adapter = None if isinstance(reservations, str) else reservations
    settings = Settings.read(
        **options, reservations=reservations if adapter is None else type(adapter).__name__
    )
    hosted = _hosted_model(settings, hosted)
    with ThreadPoolExecutor(1) as beside:
        # Loading the encoder leaves the interpreter free, so the rest is done meanwhile.
        loading = None if settings.mode == "hosted" else _start_loading_encoder(beside, settings)
        project = open_project(settings, any_routes=any_routes)
        airline = project.airline(settings.airline)
        database = open_database(settings, airline)
        agents = serving_agents(project, settings.model)
        embedded = _embedded(project, loading, needed=hosted is None) if loading else None
    timeout = settings.reservations_timeout
    system = open_reservations(settings, database) if adapter is None else adapt(adapter, timeout)
    channels: dict[Channel, object] = {"webhook": settings.webhook_url, "email": settings.smtp_url}
    api_key = settings.api_key
    return Desk(
        project=project,
        airline=airline,
        reservations=system,
        store=Store(database, [name for name, address in channels.items() if address]),
        thinker=Thinker(agents, embedded, hosted is not None, settings.deadline),
        hosted=hosted,
        clock=clock or settings.clock,
        find_article=partial(_find_article, cache(partial(_librarian, project, settings, embedded))),
        links=Links(api_key.get_secret_value(), str(settings.public_url or "")) if api_key else None,
    )


def open_records(**options: Any) -> Desk:
    """A desk for work that needs no model, and so no encoder."""
    options.update(mode="hosted")
    return open_desk(hosted=ScriptedModel(), **options)


def _hosted_model(settings: Settings, given: Model | None) -> Model | None:
    if settings.mode == "embedded":
        return None
    if given is not None:
        return given
    if os.environ.get("OPENAI_API_KEY"):
        effort = settings.reasoning_effort or REASONING_EFFORT
        return HostedModel(api=settings.api, reasoning_effort=effort, extra_body=settings.extra_body)
    if settings.mode == "hosted":
        raise DeskError("--mode hosted needs OPENAI_API_KEY (any text will do for a server that wants none)")
    return None


def _start_loading_encoder(pool: ThreadPoolExecutor, settings: Settings) -> "Future[Encoder]":
    from airline.models.encoder import Encoder

    return pool.submit(Encoder, settings.encoder)


def _embedded(project: Project, loading: "Future[Encoder]", *, needed: bool) -> "EmbeddedReader | None":
    from airline.models.encoder import EncoderMissing
    from airline.reader.embedded import EmbeddedReader

    _ = project.languages[project.graph.languages[0]].vocabulary  # every first turn needs it
    try:
        return EmbeddedReader(project, loading.result())
    except EncoderMissing as error:
        if needed:
            raise
        logger.warning("The hosted model takes every turn. {}", error)
        return None


def _librarian(project: Project, settings: Settings, embedded: "EmbeddedReader | None") -> "Librarian":
    """Without an encoder, articles are found by spelling alone."""
    from airline.models.librarian import Librarian

    if embedded is None:
        with ThreadPoolExecutor(1) as pool:
            embedded = _embedded(project, _start_loading_encoder(pool, settings), needed=False)
    return Librarian(project, embedded.encoder if embedded else None)


def _find_article(
    librarian: Callable[[], "Librarian"], airline: Airline, language: str, question: str
) -> str | None:
    return librarian().find(airline.articles, language, question) if airline.articles else None
