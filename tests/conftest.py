import os
from dataclasses import replace

import pytest

from airline.evals.sandbox import Sandbox
from airline.reservations.demo import demo_records
from airline.swarm import HostedModel
from airline.wiring import open_desk
from tests.chat import JOHN, NOW, Chat
from tests.loopback import Loopback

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
