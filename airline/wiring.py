"""The one place where the parts are put together."""

import datetime as dt
import os
import sys
import tempfile
import weakref
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from loguru import logger

from airline.desk import Desk
from airline.desk.links import Links
from airline.desk.outbox import Channel
from airline.desk.store import Store
from airline.desk.thinking import Thinker
from airline.dialogue.directory import serving_agents
from airline.domain.airline import Airline
from airline.domain.errors import DeskError
from airline.imports.samples import samples_in
from airline.loading import load_project, open_project
from airline.project import Project
from airline.project.layers import SCENARIOS
from airline.reservations import Reservations
from airline.reservations.adapter import adapt, load_adapter
from airline.reservations.demos import DEMOS, Demo
from airline.reservations.sql import SqlReservations
from airline.settings import Settings
from airline.storage import Database
from airline.swarm import HostedModel, Model, ScriptedModel
from airline.swarm.hosted import REASONING_EFFORT

if TYPE_CHECKING:
    from airline.models.encoder import Encoder
    from airline.models.librarian import Librarian
    from airline.reader.embedded import EmbeddedReader

# Intents must outlive a crash, so the store beside an airline's own system is never temporary.
OWN_STORE = "sqlite:///airline-desk.db"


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
    if adapter is not None:
        reservations = type(adapter).__name__  # never loaded: it only tells the settings that this is no demo
    settings = Settings.read(**options, reservations=reservations)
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
        find_article=_Articles(project, settings, embedded).find,
        links=Links(api_key.get_secret_value(), str(settings.public_url or "")) if api_key else None,
    )


def open_records(**options: Any) -> Desk:
    """A desk for work that reads no message."""
    options.update(mode="hosted")  # the one mode that loads no encoder; its model is never asked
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


@dataclass
class _Articles:
    """The search of the help articles, which is set up at the first question."""

    project: Project
    settings: Settings
    embedded: "EmbeddedReader | None"

    def find(self, airline: Airline, language: str, question: str) -> str | None:
        return self._librarian.find(airline.articles, language, question) if airline.articles else None

    @cached_property
    def _librarian(self) -> "Librarian":
        """Without an encoder, articles are found by spelling alone."""
        from airline.models.librarian import Librarian

        embedded = self.embedded
        if embedded is None:
            with ThreadPoolExecutor(1) as pool:
                embedded = _embedded(self.project, _start_loading_encoder(pool, self.settings), needed=False)
        return Librarian(self.project, embedded.encoder if embedded else None)
