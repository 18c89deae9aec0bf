"""The policies and decisions, for a call centre with agents of its own."""

from typing import Any

from fastapi import APIRouter

from airline.desk.decisions import Answer, Question, decide
from airline.policies import Facts
from airline.project.project import Graph
from airline.service.context import Id, Integration, Shape

router = APIRouter(prefix="/v1", tags=["Policies"])


class Policy(Shape):
    instructions: str
    tools: list[dict[str, Any]]
    version: str


class OwnQuestion(Facts):
    question: Question


@router.get("/agents")
def agents(service: Integration) -> Graph:
    """The agents and their handoffs."""
    return service.desk.project.graph


@router.post("/agents/{id}/policy")
def policy(service: Integration, id: Id, facts: Facts | None = None) -> Policy:
    """An agent's instructions, rendered with your data, and its tool schemas."""
    instructions = service.policies.instructions(id, **dict(facts or ()))
    return Policy(
        instructions=instructions, tools=service.policies.tools(id), version=service.desk.policy_version
    )


@router.post("/decisions")
def decision(service: Integration, question: Question) -> Answer:
    """Ask the rules about a stored booking, as `airline decide` does. Changes nothing."""
    desk = service.desk
    return decide(question, desk.airline, desk.reservations, desk.clock())


@router.post("/decisions/from-records")
def decision_from_records(service: Integration, asked: OwnQuestion) -> Answer:
    """Ask the rules about records that you send."""
    return service.policies.decide(**dict(asked))
