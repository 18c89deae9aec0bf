import os
from dataclasses import replace

import pytest

from airline.desk.store import Store
from airline.evals.sandbox import Sandbox
from airline.reservations.demo import demo_records
from airline.reservations.sql import SqlReservations
from airline.storage import Database
from airline.swarm import HostedModel
from airline.wiring import open_desk
from tests.chat import JOHN, NOW, Chat
from tests.loopback import Loopback
from tests.servers import Postgres

for name in [name for name in os.environ if name.startswith(("OPENAI_", "AIRLINE_"))]:
    del os.environ[name]


@pytest.fixture(scope="session")
def fresh_desk():
    """Makes an embedded desk on its own copy of the demo airline."""
    desk, sandbox = open_desk(db="sqlite://"), Sandbox(demo_records(NOW), NOW)
    return lambda: sandbox.copy_for(desk)


@pytest.fixture
def desk(fresh_desk):
    return fresh_desk()


@pytest.fixture
def john(desk):
    return Chat(desk, JOHN)


@pytest.fixture
def model_server():
    with Loopback() as server:
        yield server


@pytest.fixture(params=["chat", "responses"])
def hosted_desk(request, desk, model_server):
    """`--mode hosted`, through the real client. The test fails if OpenAI would have refused a request."""
    model = HostedModel(model_server.client(max_retries=0), api=request.param)
    yield replace(desk, hosted=model, thinker=replace(desk.thinker, embedded=None, has_hosted=True))
    assert model_server.rejected == []


@pytest.fixture
def auto_desk(desk, model_server):
    model = HostedModel(model_server.client(max_retries=0))
    return replace(desk, hosted=model, thinker=replace(desk.thinker, has_hosted=True))


def need(program, name):
    """CI installs every program, and skips nothing."""
    if not program:
        (pytest.fail if os.environ.get("SKIP_NOTHING") else pytest.skip)(f"{name} is not installed")


@pytest.fixture(scope="session")
def postgres():
    need(Postgres.program, "PostgreSQL")
    with Postgres() as cluster:
        yield cluster


def with_demo(url):
    database = Database(url)
    SqlReservations(database).load(demo_records(NOW))
    database.close()
    return url


@pytest.fixture(params=["sqlite", "postgres"])
def db_url(request, tmp_path):
    """The demo airline, on each kind of database."""
    on_disk = request.param == "sqlite"
    return with_demo(
        f"sqlite:///{tmp_path}/a.db" if on_disk else request.getfixturevalue("postgres").new_database()
    )


@pytest.fixture
def stored_desk(desk, db_url):
    database = Database(db_url)
    yield replace(desk, reservations=SqlReservations(database), store=Store(database))
    database.close()
