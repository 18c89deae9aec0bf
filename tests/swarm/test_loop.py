import asyncio
import subprocess
import sys
import threading
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airline.swarm import (
    Agent,
    HostedModel,
    ModelError,
    Result,
    ScriptedModel,
    Swarm,
    adrive,
    call,
    calls,
    converse,
    drive,
)
from tests.loopback import Loopback
from tests.swarm.support import HELLO, answers, get_booking, raw_call

AGENT = Agent(functions=[get_booking])


@pytest.fixture(params=["sync", "async", "offload"])
def driver(request):
    if request.param == "sync":
        return drive
    return lambda steps, model: asyncio.run(adrive(steps, model, offload=request.param == "offload"))


def test_context_reaches_tools_and_instructions_and_the_callers_copy_is_untouched():
    sales = Agent("sales", instructions=lambda context: f"Help {context['name']}{context['unset']}.")

    def sign_in(context_variables):
        context_variables["seen"].append("sign_in")
        return Result("Done", sales, {"name": "Ann"})

    agent, model = Agent(), ScriptedModel(call("sign_in"), lambda request: request.instructions)
    agent.functions.append(sign_in)
    messages, context = deepcopy(HELLO), {"seen": [], "lock": threading.Lock()}
    response = Swarm(model).run(agent, messages, context, "other-model")

    assert response.messages[-1]["content"] == "Help Ann." and response.agent is sales
    assert response.context_variables == context | {"seen": ["sign_in"], "name": "Ann"}
    assert messages == HELLO and context["seen"] == [] and "name" not in context
    assert [request.model for request in model.requests] == ["other-model"] * 2
    assert Agent().functions == []


def test_a_final_result_ends_the_run_and_the_rest_of_the_batch(driver):
    refunds = []

    def refund():
        refunds.append(1)
        return Result("Refunded.", final=True)

    model = ScriptedModel(calls(call("refund"), call("refund")), "Unused.")
    response = driver(converse(Agent(functions=[refund]), HELLO), model)
    assert refunds == [1] and response.stop == "final" and model.unused == ["Unused."]
    assert "not run" in answers(response)[1]["content"]


def test_calls_can_be_left_to_the_caller():
    response = Swarm(ScriptedModel(call("get_booking", code="A"))).run(AGENT, HELLO, execute_tools=False)
    [message] = response.messages
    assert message["tool_calls"][0]["function"] == {"name": "get_booking", "arguments": '{"code": "A"}'}
    assert response.stop == "tool_calls"


def test_async_tools_succeed_fail_and_can_be_fatal(driver):
    async def divide(by: int):
        await asyncio.sleep(0)
        return 6 // by

    agent = Agent(functions=[divide])
    model = ScriptedModel(calls(call("divide", by=2), call("divide", by=0)), "Done.", call("divide", by=0))
    good, bad = answers(driver(converse(agent, HELLO), model))
    assert good["content"] == "3" and "error" not in good and bad["error"]
    with pytest.raises(ZeroDivisionError):
        driver(converse(agent, HELLO, fatal=(ArithmeticError,)), model)


def test_a_models_failure_is_raised_inside_the_steps(driver):
    def patient():
        try:
            yield from converse(AGENT, HELLO)
        except ModelError:
            return (yield from converse(AGENT, HELLO)).messages[0]["content"]

    assert driver(patient(), ScriptedModel(ModelError("down"), "Up.")) == "Up."


def test_a_cancelled_offloaded_run_finishes_its_step_and_cleans_up_off_the_loop():
    started, release, events = threading.Event(), threading.Event(), []

    def steps():
        try:
            started.set()
            release.wait()
            events.append("saved")
            yield from converse(AGENT, HELLO)
        finally:
            events.append(threading.current_thread() is threading.main_thread())

    async def cancel():
        task = asyncio.create_task(adrive(steps(), ScriptedModel(), offload=True))
        await asyncio.to_thread(started.wait)
        task.cancel()
        await asyncio.sleep(0)
        release.set()
        await task

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(cancel())
    assert events == ["saved", False]


def test_instructions_and_schemas_are_not_made_unless_read():
    def unreadable(x: "Undefined"): ...  # noqa: F821

    agent = Agent(instructions=lambda _: 1 / 0, functions=[unreadable])
    assert drive(converse(agent, HELLO), ScriptedModel("Hi.")).stop == "reply"


def test_a_stream_is_delimited_and_names_each_sender(server):
    def transfer():
        return Agent("second")

    server.script(call("transfer"), "Hello there")
    *chunks, last = Swarm(server.client()).run(Agent("first", functions=[transfer]), HELLO, stream=True)
    shape = [chunk.get("delim") or chunk["sender"] for chunk in chunks]
    assert shape == ["start", "first", "first", "end", "start", "second", "second", "second", "end"]
    assert "".join(chunk.get("content") or "" for chunk in chunks) == "Hello there"
    assert last["response"].agent.name == "second"


def test_a_script_that_runs_out_says_so():
    with pytest.raises(AssertionError, match="no reply left for request 1, from Agent"):
        Swarm(ScriptedModel()).run(AGENT, HELLO)


def test_importing_the_runtime_does_not_import_openai():
    code = "import sys, airline.swarm; print('openai' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_whatever_calls_a_model_makes_the_history_stays_legal(api):
    junk = st.none() | st.text(max_size=70) | st.integers() | st.dictionaries(st.just("code"), st.text())
    any_call = st.builds(raw_call, st.just("get_booking") | junk, junk, id=st.just("a") | junk)
    with Loopback() as server:
        swarm = Swarm(HostedModel(server.client(), api=api))

        @settings(max_examples=50, deadline=None, database=None)
        @given(st.lists(any_call, min_size=1, max_size=4))
        def check(batch):
            server.script(calls(*batch), calls(*batch), "Done.")
            assert len(answers(swarm.run(AGENT, HELLO))) == 2 * len(batch)

        check()
