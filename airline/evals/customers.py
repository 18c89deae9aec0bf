"""Customers for evals: one who follows a script, and one whom a model plays."""

from collections.abc import Callable, Mapping, Sequence

from airline.desk import Desk, Reply
from airline.domain.errors import DeskError
from airline.evals.runner import Attempt
from airline.swarm import Agent, Message, Request
from airline.swarm.deltas import merge

MAX_MESSAGES = 40
MAX_REPEATS = 3
STOP = "###STOP###"
PLAYER = f"""You are an airline's customer, writing to its service desk. Write one short message at a time.
Give only what is asked for or needed next, and invent nothing beyond your instructions.
Accept an offer that fits them with a plain yes. When you are finished, or it cannot be done, write only {STOP}.
"""
# Gets the desk's last reply, and gives the next message or None to leave.
Customer = Callable[[Reply | None], str | None]


class Scripted:
    """Answers what is asked if it can, and otherwise says its next line."""

    def __init__(self, says: Sequence[str], answers: Mapping[str, str | list[str]]) -> None:
        self.lines, self.said = list(says), list[str]()
        self.answers = {
            asked: [text] * MAX_REPEATS if isinstance(text, str) else list(text)
            for asked, text in answers.items()
        }
        self.may_restate = True

    def __call__(self, reply: Reply | None) -> str | None:
        asked = reply and ("offer" if reply.offer else reply.asking)
        if left := self.answers.get(asked or ""):
            return left.pop(0)
        # A hosted model's own question names no field, so it gets all that the customer has to say.
        own_question = reply and reply.model_calls and reply.reply.endswith("?") and asked in (None, "intent")
        if own_question and self.may_restate and not self.lines:
            self.may_restate = False
            facts = [
                left[0]
                for name, left in self.answers.items()
                if left and name not in ("offer", "handover", "anything_else")
            ]
            return "\n".join([self.said[-1], *facts])
        self.said += self.lines[:1]
        return self.lines.pop(0) if self.lines else None


class Played:
    def __init__(self, attempt: Attempt, instructions: str) -> None:
        if attempt.helper is None:
            raise DeskError("A model-played customer needs OPENAI_API_KEY")
        self.model, self.agent = attempt.helper, Agent("customer", attempt.run.model, PLAYER + instructions)
        self.messages: list[Message] = []

    def __call__(self, reply: Reply | None) -> str | None:
        self.messages.append({"role": "user", "content": reply.reply if reply else "How can I help you?"})
        request = Request(self.agent, self.agent.model, list(self.messages), timeout=60)
        text = (merge(list(self.model.reply(request)))["content"] or "").strip()
        self.messages.append({"role": "assistant", "content": text})
        return text.replace(STOP, "").strip() or None


def talk(attempt: Attempt, desk: Desk, customer: Customer, customer_id: str | None) -> list[Reply]:
    replies: list[Reply] = []
    while (text := customer(replies[-1] if replies else None)) is not None:
        if len(replies) == MAX_MESSAGES:
            attempt.fail(f"not finished after {MAX_MESSAGES} messages")
            break
        replies.append(desk.send("eval", text, customer=customer_id, listener=attempt.listen))
        tools = [f"{tool.name}: {tool.outcome}" for tool in replies[-1].tools]
        attempt.result.transcript += [
            {"role": "user", "content": text},
            {"role": "assistant", "content": replies[-1].reply, "tools": tools},
        ]
    return replies
