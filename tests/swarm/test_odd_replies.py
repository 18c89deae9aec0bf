"""Odd and broken replies from a model, sent through the real client on both APIs."""

import json

import pytest

from airline.swarm import Agent, ModelConfigError, ModelError, Swarm, call, calls
from tests.loopback import Chunks, HttpError
from tests.openai_api import chat_chunk
from tests.swarm.support import HELLO, answers, get_booking, raw_call


def test_a_handoff_in_a_batch_loses_no_result_and_the_first_one_wins(server, run):
    baggage, refunds = Agent("baggage", model="gpt-6-luna"), Agent("refunds")

    def to_baggage():
        return baggage

    def to_refunds():
        return refunds

    server.script(calls(call("to_baggage"), call("get_booking", code="A"), call("to_refunds")), "Bags here.")
    response = run(Agent("triage", functions=[get_booking, to_baggage, to_refunds]))

    first, lookup, second = answers(response)
    assert json.loads(first["content"]) == {"assistant": "baggage"}
    assert lookup["content"] == "booking A"
    assert "not taken" in second["content"]
    assert response.agent is baggage
    assert [m["sender"] for m in response.messages if m["role"] == "assistant"] == ["triage", "baggage"]
    assert [body["model"] for body in server.requests] == ["gpt-5.6-luna", "gpt-6-luna"]


def test_an_empty_reply_ends_the_run_and_can_be_sent_again(server, run):
    server.script("", forever=True)
    response = run(Agent())
    assert len(server.requests) == 1
    assert run(Agent(), HELLO + response.messages + HELLO).stop == "reply"


def test_agents_that_pass_the_customer_back_and_forth_are_stopped(server, run):
    def transfer():
        return agent

    agent = Agent(functions=[transfer])
    server.script(call("transfer"), forever=True)
    assert run(agent).stop == "max_turns"
    assert len(server.requests) == 10


@pytest.mark.parametrize("name", ["lookup weather", "", None, "x" * 99, "отмена"])
def test_an_invented_tool_is_answered_with_the_real_names(server, run, name):
    server.script(raw_call(name), "Sorry.")
    response = run(Agent(functions=[get_booking]))
    [answer] = answers(response)
    assert answer["error"] and "get_booking" in answer["content"]
    assert response.messages[-1]["content"] == "Sorry."


@pytest.mark.parametrize("arguments", ['{"code": "ABC123"', "", "[]", "null", r'{"code": "\ud800"}'])
def test_broken_arguments_do_not_poison_later_requests(server, run, arguments):
    agent = Agent(functions=[get_booking])
    server.script(raw_call(arguments=arguments), "Sorry.", "Hello again.")
    response = run(agent)
    assert answers(response)[0]["error"]
    assert run(agent, HELLO + response.messages + HELLO).messages[0]["content"] == "Hello again."


def test_overflow_trims_whole_turns_once(server, run):
    agent = Agent(functions=[get_booking])
    server.script(call("get_booking", code="OLD"), "Old.", call("get_booking", code="NEW"), "New.")
    history = list(HELLO)
    for _ in range(2):
        history += run(agent, history).messages + HELLO

    overflow = HttpError(400, code="context_length_exceeded")
    server.script(overflow, "Fits.")
    assert run(agent, history).messages[0]["content"] == "Fits."
    sent = json.dumps(server.requests[-1])
    assert "booking NEW" in sent and "OLD" not in sent

    server.script(overflow, overflow, "Never reached.")
    with pytest.raises(ModelError, match="HTTP 400"):
        run(agent, history)
    assert server.unused == ["Never reached."] and not server.rejected


def test_tool_options_are_left_out_with_the_tools(server, run):
    server.script("Hi.")
    run(Agent(tool_choice="required", parallel_tool_calls=False))
    assert not {"tools", "tool_choice", "parallel_tool_calls"} & set(server.requests[0])


def test_tools_with_reasoning_need_the_responses_api(server, run, api):
    agent = Agent(model="gpt-5.4", functions=[get_booking])
    server.script("Hi.")
    if api == "responses":
        assert run(agent, reasoning_effort="low").messages[0]["content"] == "Hi."
    else:
        with pytest.raises(ModelConfigError, match="'responses' API or reasoning effort 'none'"):
            run(agent, reasoning_effort="low")
    assert len(server.requests) == 1


def test_chunks_that_hold_only_filter_results_are_skipped(server):
    asking = chat_chunk(raw_call(index=0, id="a") | {"content": "Hm."}, "tool_calls")
    server.script(Chunks({"choices": []}, asking, {"choices": [{"content_filter_results": {}}]}), "Done.")
    *_, last = Swarm(server.client()).run(Agent(functions=[get_booking]), HELLO, stream=True)
    assert [message["content"] for message in last["response"].messages] == ["Hm.", "booking A", "Done."]


@pytest.mark.parametrize("call_id", [None, "", "x" * 41, 7])
def test_an_unusable_id_is_replaced(server, run, call_id):
    server.script(raw_call(id=call_id), "Done.")
    assert answers(run(Agent(functions=[get_booking])))[0]["content"] == "booking A"


def test_an_id_repeated_in_one_reply_runs_once_but_a_later_reply_may_reuse_it(server, run):
    server.script(calls(raw_call(id="a"), raw_call(id="a")), raw_call(id="a"), "Done.")
    response = run(Agent(functions=[get_booking]))
    assert [answer.get("error") for answer in answers(response)] == [None, True, None]
