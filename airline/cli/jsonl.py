"""`chat --jsonl` and `decide`."""

from typing import Any

from pydantic import BaseModel

from airline.cli.console import answer_lines, log_step
from airline.loading import open_project
from airline.settings import Settings
from airline.wiring import open_desk, open_reservations


class InputLine(BaseModel):
    conversation: str
    text: str
    customer: str | None = None


def chat_in_lines(options: dict[str, Any], customer: str | None) -> None:
    desk = open_desk(**options)
    usual = None if customer == "guest" else customer

    def answer(raw: bytes) -> Any:
        line = InputLine.model_validate_json(raw)
        signed_in = usual if line.customer is None else line.customer
        return desk.send(line.conversation, line.text, customer=signed_in, listener=log_step).model_dump(
            mode="json"
        )

    answer_lines(answer)


def decide_in_lines(options: dict[str, Any]) -> None:
    from airline.desk.decisions import QUESTION, decide  # here, so that a chat starts without it

    settings = Settings.read(**options)
    airline = open_project(settings).airline(settings.airline)
    reservations = open_reservations(settings)
    answer_lines(lambda raw: decide(QUESTION.validate_json(raw), airline, reservations, settings.clock()))
