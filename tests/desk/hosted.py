"""A customer whose every message is read by a scripted model behind the real client."""

from airline.swarm import call, calls
from tests.chat import Chat

# Says nothing, so that whatever follows can only have come from the arguments.
VAGUE = "Please do as we discussed"


class HostedChat(Chat):
    def __init__(self, desk, customer, server):
        super().__init__(desk, customer)
        self.server = server

    def read_as(self, *moves, text=VAGUE):
        """The model makes exactly these moves."""
        self.server.script(*moves)
        reply = self.say(text)
        assert not self.server.unused
        return reply

    def ask(self, tool, text=VAGUE, **arguments):
        return self.read_as(call(tool, **arguments), text=text)

    def ask_all(self, *several, text=VAGUE):
        return self.read_as(calls(*several), text=text)

    def last_result(self):
        """What the model was last told by a tool."""
        body = self.server.requests[-1]
        last = (body.get("messages") or body["input"])[-1]
        return last.get("output") or last["content"]


def prompt(body):
    """The instructions and the listed tools of a request, in either API."""
    text = body.get("instructions") or body["messages"][0]["content"]
    return text, [tool.get("function", tool) for tool in body["tools"]]


def use(tool, /, **arguments):
    return call("use_tool", name=tool, arguments=arguments)


def note(routine, **fields):
    return call("note_request", routine=routine, fields=fields)


def items(reply):
    return [(item.action, item.booking, item.amount) for item in reply.offer.items]
