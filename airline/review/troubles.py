"""Tell from a transcript and its audit trail which turns went badly."""

import datetime as dt
import re
from collections.abc import Iterator
from typing import Literal

from airline.desk.reply import Reply
from airline.desk.store import TurnRecord
from airline.dialogue.state import ANYTHING_ELSE, HANDOVER, INTENT
from airline.domain.records import Record
from airline.review.stored import is_customers

Kind = Literal["not_understood", "corrected", "offer_declined", "asked_for_person", "no_article"]
_LOST = re.compile(r'"kind": ?"(unclear|off_topic)"')


class Trouble(Record):
    conversation: str
    turn: int  # that holds `text`
    at: dt.datetime
    language: str
    text: str  # the message to learn from
    reply: str  # what it got
    then: str | None = None  # the later message that showed the trouble, such as "no"


def troubles(conversation: str, transcript: list[TurnRecord]) -> Iterator[tuple[Kind, Trouble]]:
    """A "no" teaches nothing, so it is filed under the message that opened its request."""
    previous: Reply | None = None
    opening: TurnRecord | None = None  # of the latest request
    for turn in transcript:
        if is_customers(turn):
            if kind := _kind(previous, turn):
                source = opening if opening and _is_about_the_request(kind, previous) else turn
                yield kind, _trouble(conversation, source, shown_by=turn)
            if not (previous and _is_under_way(previous)):
                opening = turn
        previous = turn.reply


def _trouble(conversation: str, source: TurnRecord, shown_by: TurnRecord) -> Trouble:
    return Trouble(
        conversation=conversation,
        turn=source.number,
        at=shown_by.at,
        language=source.reply.language,
        text=source.text,
        reply=source.reply.reply,
        then=None if source is shown_by else shown_by.text,
    )


def _is_about_the_request(kind: Kind, previous: Reply | None) -> bool:
    """Rather than about the message that showed the trouble."""
    if kind == "asked_for_person":
        return previous is not None and previous.asking != ANYTHING_ELSE
    return kind in ("corrected", "offer_declined")


def _is_under_way(reply: Reply) -> bool:
    """Whether a request is waiting for the customer's answer."""
    return bool(reply.offer) or reply.asking not in (None, INTENT, ANYTHING_ELSE, HANDOVER)


def _kind(previous: Reply | None, turn: TurnRecord) -> Kind | None:
    reply, events = turn.reply, turn.events
    tools = [tool for tool in reply.tools if tool.outcome not in ("handoff", "error")]
    if any(event.get("rule") == "customer_request" for event in events):
        return "asked_for_person"
    if any(tool.name == "search_help" and tool.outcome != "done" for tool in tools):
        return "no_article"
    if any("reply_with" in e.get("calls", ()) and _LOST.search(e.get("text", "")) for e in events):
        return "not_understood"
    if not (previous and _is_under_way(previous)) or reply.status == "escalated":
        return None
    if any(event["kind"] in ("write", "failure", "identity") for event in events):
        return None  # a yes, an outage or a guest's surname
    if any(tool.outcome == "done" and tool.name != "case_resolved" for tool in tools):
        return None  # a question on the way
    return _after_offer(previous, turn) if previous.offer else _after_question(previous, reply)


def _after_offer(previous: Reply, turn: TurnRecord) -> Kind | None:
    reply = turn.reply
    if not _is_under_way(reply):
        return "offer_declined"
    if reply.offer and previous.offer:
        has_more_items = len(reply.offer.items) > len(previous.offer.items)
        is_put_again = set(reply.reply.splitlines()[-2:]) <= set(previous.reply.splitlines())
        if has_more_items or is_put_again:
            return None
    was_read = any("calls" in event for event in turn.events)  # a bare yes or no reaches no reader
    return "corrected" if was_read else None


def _after_question(previous: Reply, reply: Reply) -> Kind | None:
    if reply.asking == HANDOVER and not reply.rule:
        return "not_understood"
    if reply.asking == previous.asking and reply.reply.splitlines()[-1:] == previous.reply.splitlines()[-1:]:
        return "not_understood"  # the same question again
    has_changed_topic = reply.topic != previous.topic and "none" not in (reply.topic, previous.topic)
    return "corrected" if has_changed_topic and _is_under_way(reply) else None
