import asyncio

import pytest

from airline.swarm import HostedModel, Swarm
from tests.loopback import Loopback


@pytest.fixture
def server():
    with Loopback() as server:
        yield server


@pytest.fixture(params=["chat", "responses"])
def api(request):
    return request.param


@pytest.fixture(params=[False, True], ids=["whole", "streamed"])
def stream(request):
    return request.param


@pytest.fixture(params=["sync", "async"])
def run(request, server, api, stream):
    """Run an agent through the real client, in each of the eight ways to do so."""

    def blocking(agent, messages, settings):
        answer = Swarm(HostedModel(server.client(), api=api, **settings)).run(agent, messages, stream=stream)
        return list(answer)[-1]["response"] if stream else answer

    async def awaiting(agent, messages, settings):
        async with server.async_client() as client:
            answer = Swarm(HostedModel(client, api=api, **settings)).arun(agent, messages, stream=stream)
            return [chunk async for chunk in answer][-1]["response"] if stream else await answer

    def run(agent, messages=({"role": "user", "content": "Hello"},), **settings):
        if request.param == "sync":
            return blocking(agent, messages, settings)
        return asyncio.run(awaiting(agent, messages, settings))

    return run
