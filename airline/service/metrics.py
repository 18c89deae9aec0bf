"""Prometheus metrics. Labels hold routes, topics and tool names, never ids."""

import os

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from airline.desk import Desk, Reply

REQUESTS = Histogram("airline_request_seconds", "Requests", ["route", "status"])
TURNS = Counter("airline_turns", "Customer messages answered", ["topic", "status"])
TOOLS = Counter("airline_tool_calls", "Tool calls", ["name", "outcome"])
MODEL_CALLS = Counter("airline_model_calls", "Requests to the hosted model")
NOTICES = Counter("airline_notices", "Attempts at webhooks and e-mails", ["channel", "result"])
WAITING = Gauge(
    "airline_waiting",
    "Open cases, unsent notices and unsettled writes",
    ["kind"],
    multiprocess_mode="mostrecent",
)


def count_turn(reply: Reply) -> None:
    TURNS.labels(reply.topic, reply.status).inc()
    MODEL_CALLS.inc(reply.model_calls)
    for tool in reply.tools:  # a model can make up any name
        TOOLS.labels("" if tool.outcome == "error" else tool.name, tool.outcome).inc()


def exposition(desk: Desk) -> bytes:
    WAITING.labels("case").set(desk.store.count_cases())
    WAITING.labels("notice").set(desk.store.outbox.waiting())
    WAITING.labels("write").set(len(desk.store.unsettled()))
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
