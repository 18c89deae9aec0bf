"""`auto` with a key: who answers which turn, and what happens when either model is missing."""

import re
from dataclasses import replace
from unicodedata import normalize

import pytest

from airline.domain.errors import DeskError
from airline.swarm import HostedModel, call
from airline.wiring import open_desk
from tests.chat import JOHN, NOW, Chat, tools
from tests.loopback import Hangup, HttpError, Stall

UNUSUAL = "I need to cancel my flight sharpish"


@pytest.fixture
def john(auto_desk):
    return Chat(auto_desk, JOHN)


def test_a_routine_case_calls_no_hosted_model(john, model_server):
    john.say("I need to cancel my flight", "a refund please", "yes", "nothing else")
    assert (model_server.requests, john.ledger()) == ([], ["412.00", "-412.00"])


def test_sure_handoffs_are_kept_and_an_unexplained_message_is_passed_on(john, model_server):
    model_server.script(call("check_cancellation"))
    reply = john.say(UNUSUAL)
    assert (reply.agent, reply.model_calls, model_server.rejected) == ("flight_cancel", 1, [])


@pytest.mark.parametrize("failure", [HttpError(500), HttpError(429), Hangup(), Stall()])
def test_the_embedded_model_takes_over_and_later_turns_do_not_wait(john, model_server, failure):
    john.desk.thinker.deadline = 0.5
    model_server.script(failure, forever=True)
    first, second = john.say(UNUSUAL), john.say("a refund would be dandy, old sport")
    assert (first.asking, first.model_error) == ("refund_method", None)
    assert (tools(second), second.model_calls) == (["initiate_refund:offer"], 0)


def test_a_wrong_key_is_reported_on_every_turn(john, model_server):
    john.desk = replace(john.desk, hosted=HostedModel(model_server.client(api_key="sk-wrong")))
    replies = john.say(UNUSUAL), john.say("a refund")
    assert all(
        "OPENAI_API_KEY" in reply.model_error and "sk-wrong" not in reply.model_error for reply in replies
    )
    assert replies[1].offer


def test_a_wrong_model_name_is_reported(john, model_server):
    model_server.script(HttpError(404, "The model does not exist", code="model_not_found"))
    assert "model" in john.say(UNUSUAL).model_error


def test_without_the_encoder_the_hosted_model_takes_every_turn(model_server, tmp_path):
    model_server.script(call("get_flights"))
    desk = open_desk(encoder=tmp_path, hosted=HostedModel(model_server.client()), now=NOW)
    assert (desk.mode, Chat(desk, JOHN).say("what is my flight?").model_calls) == ("hosted", 1)
    with pytest.raises(DeskError, match="encoder"):
        open_desk(encoder=tmp_path)


@pytest.mark.parametrize(
    "number", ["4111 1111 1111 1111", "4111-1111-1111-1111", "４１１１１１１１１１１１１１１１"]
)
def test_a_card_number_reaches_neither_model_nor_store(john, model_server, number):
    model_server.script(call("check_cancellation"))
    john.say(f"{UNUSUAL}, my card is {number}")
    seen = (
        str(model_server.requests),
        str(john.desk.store.transcript(john.id)),
        str(john.desk.store.load(john.id)),
    )
    assert all("my card is ****1111" in text for text in seen)
    assert not any(re.search(r"4111[ -]?1111[ -]?1111", normalize("NFKC", text)) for text in seen)


@pytest.mark.parametrize(
    "replies",
    [
        [HttpError(400, code="content_filter")],
        [HttpError(413)],
        [HttpError(403, "Your input was flagged")],
        [call("no_such_tool"), HttpError(500)],
    ],
)
def test_one_customers_bad_request_does_not_rest_the_model(john, model_server, replies):
    model_server.script(*replies, call("check_cancellation"))
    assert john.say(UNUSUAL).asking == "refund_method"
    assert (Chat(john.desk, JOHN).say(UNUSUAL).model_calls, model_server.unused) == (1, [])


@pytest.mark.parametrize("vendor", ["gemini", "qwen"])
def test_other_vendors_accept_a_turn_with_handoffs_and_a_reminder(john, model_server, vendor):
    model_server.vendor = vendor
    model_server.script("Let me see.", call("no_such_tool"), call("check_cancellation"))
    john.say(UNUSUAL)
    assert (model_server.rejected, model_server.unused) == ([], [])


def test_effort_and_extra_fields_are_settings(model_server, monkeypatch):
    more = {"AIRLINE_REASONING_EFFORT": "low", "AIRLINE_EXTRA_BODY": '{"seed": 7}'}
    for name, value in (model_server.variables | more).items():
        monkeypatch.setenv(name, value)
    model_server.script(call("get_flights"))
    Chat(open_desk(mode="hosted", model="other", now=NOW), JOHN).say("what is my flight?")
    assert [(body["reasoning_effort"], body["seed"]) for body in model_server.requests] == [("low", 7)]
    with pytest.raises(DeskError, match="extra_body"):
        open_desk(extra_body="seed=7")


def test_length_is_judged_after_normalising(john):
    assert "too long" in john.say("ﷺ" * 4000).reply
    assert john.desk.store.transcript(john.id)[0].text == ""


def test_long_messages_do_not_add_up(john):
    def size_after(count):
        john.say(*["I want to change my flight, for many reasons. " * 80] * count)
        return len(john.desk.store.load(john.id).model_dump_json())

    assert size_after(5) * 1.1 > size_after(8)
