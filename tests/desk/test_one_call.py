"""One model call serves any request, whichever agent has the conversation."""

import json
import re

import pytest

from airline import open_desk
from airline.dialogue.tools import request_tools
from airline.swarm import HostedModel, call, calls
from tests.chat import JOHN, MARIA, NOW, tools
from tests.desk.hosted import HostedChat, prompt, use

TO_CANCEL = ["transfer_to_flight_modification:handoff", "transfer_to_flight_cancel:handoff"]


def test_the_reference_case_takes_three_calls(chat_as):
    john = chat_as(JOHN)
    replies = [john.ask("check_cancellation"), john.ask("initiate_refund"), john.say("yes")]
    replies.append(john.ask("case_resolved", text="nothing else"))
    assert [reply.model_calls for reply in replies] == [1, 1, 0, 1]
    assert (replies[-1].status, john.ledger()) == ("resolved", ["412.00", "-412.00"])


@pytest.mark.parametrize(
    "move",
    [
        call("initiate_refund"),
        use("initiate_refund"),
        calls(call("transfer_to_flight_modification"), call("initiate_refund")),
    ],
)
def test_a_request_moves_the_conversation_to_its_agent_by_the_graph(chat_as, move):
    reply = chat_as(JOHN).read_as(move)
    assert tools(reply) == [*TO_CANCEL, "initiate_refund:offer"]
    assert (reply.agent, reply.model_calls) == ("flight_cancel", 1)


def test_the_way_from_one_specialist_to_another_is_in_the_audit_trail(chat_as):
    john = chat_as(JOHN)
    john.ask("initiate_baggage_search")
    reply = john.read_as(use("initiate_refund", booking="JD1919"), text="First, Thursday is off")
    assert tools(reply)[:3] == ["transfer_to_triage:handoff", *TO_CANCEL]
    assert reply.agent == "flight_cancel"


def test_a_handoff_beside_an_unrelated_call_still_gets_its_turn(chat_as):
    first = calls(use("answer", facts=["paid"]), call("transfer_to_lost_baggage"))
    reply = chat_as(JOHN).read_as(first, call("initiate_baggage_search"))
    assert (reply.agent, reply.model_calls) == ("lost_baggage", 2)


def test_the_model_sees_its_look_up_as_it_made_it(chat_as):
    john = chat_as(JOHN)
    john.read_as(use("look_up_bookings"), use("initiate_refund", booking="JD1919"))
    sent = json.dumps(john.server.requests[-1].get("messages") or john.server.requests[-1]["input"])
    assert ('"name": "use_tool"' in sent, "fare refundable" in john.last_result()) == (True, True)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (call("use_tool", name="initiate_refund", leg="return"), "leg"),
        (call("use_tool", name="initiate_refund", arguments=["MG4410"]), "JSON object"),
        (call("use_tool"), "name"),
        (use("use_tool", name="initiate_refund"), "directory"),
        (use("refund_all"), "no such tool"),
        (use("change_flight", day="Friday"), "day"),
    ],
)
def test_a_bad_use_of_the_directory_goes_back_with_its_cause(chat_as, wrong, cause):
    maria = chat_as(MARIA)
    assert maria.read_as(wrong, use("reply_with", kind="unclear")).offer is None
    assert cause in maria.last_result()


def test_the_directory_reaches_no_tool_of_the_staff(chat_as, hosted_desk):
    project = hosted_desk.project
    with_staff = request_tools(project, for_staff=True)
    (name,) = with_staff.keys() - request_tools(project).keys()
    routine, _ = with_staff[name]
    ways = [use(name), use("note_request", routine=routine.name), use("get_quote", steps=[{"tool": name}])]
    for way in ways:
        john = chat_as(JOHN)
        assert john.read_as(way, use("reply_with", kind="unclear")).offer is None
        assert john.last_result().startswith("Error: ")


def test_every_agent_is_shown_every_request_with_its_arguments(hosted_desk, model_server):
    for agent in hosted_desk.project.graph.agents:
        model_server.script(use("reply_with", kind="greeting"))
        hosted_desk.send(hosted_desk.start(JOHN, agent), "hello", customer=JOHN)
        text, listed = prompt(model_server.requests[-1])
        shown = {*re.findall(r"^(\w+)\(", text, re.MULTILINE), *(tool["name"] for tool in listed)}
        assert shown >= request_tools(hosted_desk.project).keys()
        assert "Never suggest a reason" in text and "leave_after" in text + json.dumps(listed)
        assert len(text + json.dumps(listed, separators=(",", ":"))) < 8000


def chat_on(project, files, model_server):
    for name, text in files.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text)
    hosted = HostedModel(model_server.client())
    return HostedChat(open_desk(project=project, now=NOW, mode="hosted", hosted=hosted), JOHN, model_server)


def test_a_projects_own_policy_reaches_the_agent_that_takes_the_request(tmp_path, model_server):
    policy = (
        '{% extends "shared_policy.md.j2" %}{% block policy %}Be kind to {{ customer.tier }}.{% endblock %}'
    )
    files = {"configs/agents.yaml": "format: 2", "data/routines/seats/policy.md.j2": policy}
    chat_on(tmp_path, files, model_server).ask("change_seat")
    assert prompt(model_server.requests[0])[0].count("Be kind to premium.") == 1


def test_an_agent_with_a_model_of_its_own_reads_its_own_requests(tmp_path, model_server):
    files = {"configs/agents.yaml": "format: 2\nagents: {seats: {model: careful}}"}
    john = chat_on(tmp_path, files, model_server)
    reply = john.read_as(call("change_seat"), call("transfer_to_seats"), call("change_seat"))
    assert tools(reply) == ["change_seat:error", "transfer_to_seats:handoff", "change_seat:ask"]
    assert "change_seat" not in prompt(model_server.requests[0])[0]
    assert model_server.requests[-1]["model"] == "careful"


@pytest.mark.parametrize(
    "way", [use("change_seat"), use("transfer_to_seats"), use("transfer_to_flight_cancel")]
)
def test_the_directory_reaches_no_removed_agent_and_skips_no_handoff(tmp_path, model_server, way):
    john = chat_on(tmp_path, {"configs/agents.yaml": "format: 2\nagents: {seats: null}"}, model_server)
    assert john.read_as(way, use("reply_with", kind="unclear")).agent == "triage"
    assert "no such tool" in john.last_result()
