"""What the ideal model replies to a request: a list of calls, each a name and arguments, or none for words."""

from benchmarks.cases import ARGUMENTS, STEPS
from benchmarks.hard import CASES

HARD = {case.messages[0].text: case for case in CASES}
# In the easy mix: the handoffs that lead the peer to an agent, best first, and the tool by which it knows it is there.
TOWARD = {
    "flight_cancel": ("flight_cancel", "flight_modification", "triage"),
    "flight_change": ("flight_change", "flight_modification", "triage"),
    "lost_baggage": ("lost_baggage", "triage"),
}
OWN_TOOL = {
    "flight_cancel": "initiate_refund",
    "flight_change": "change_flight",
    "lost_baggage": "initiate_baggage_search",
}
NOT_UNDERSTOOD = [("reply_with", {"kind": "unclear"})]


def hard_case(body):
    """The case of the hard mix that a request belongs to, if any."""
    return HARD.get(next(message["content"] for message in body["messages"] if message["role"] == "user"))


def listed(body):
    return [tool["function"]["name"] for tool in body.get("tools", ())]


def ideal(side, body):
    messages, tools = body["messages"], listed(body)
    last = max(n for n, message in enumerate(messages) if message["role"] == "user")
    text = messages[last]["content"]
    replies_so_far = [message["tool_calls"] for message in messages[last:] if message.get("tool_calls")]
    if case := hard_case(body):
        # After "Yes. Also…" our desk passes on only the rest of the message.
        message = next((message for message in case.messages if message.text.endswith(text)), None)
        if message is None:  # the desk has lost the thread, which the case's check will report
            return []
        script = message.peer if side == "peer" else message.ours
    elif side == "peer":
        return _peers_easy_move(text, tools, replies_so_far)
    elif text in STEPS:
        tool = STEPS[text][0].ours
        script = [[(tool, ARGUMENTS.get(text, {}))]] if tool else []
    else:
        script = [NOT_UNDERSTOOD]
    calls = script[len(replies_so_far)] if len(replies_so_far) < len(script) else []
    # Like a real model, it calls only what is listed, and so reaches the rest through our directory.
    return [
        (name, arguments) if name in tools else ("use_tool", {"name": name, "arguments": arguments})
        for name, arguments in calls
    ]


def _peers_easy_move(text, tools, replies_so_far):
    steps = STEPS[text]
    step = next((one for one in steps if OWN_TOOL.get(one.agent) in tools), steps[0])
    if step.agent in OWN_TOOL and OWN_TOOL[step.agent] not in tools:
        handoffs = [f"transfer_to_{agent}" for agent in TOWARD[step.agent]]
        return [(next(name for name in handoffs if name in tools), {})]
    called = [call["function"]["name"] for calls in replies_so_far for call in calls]
    return [(name, {}) for name in step.peers if name not in called][:1]
