"""The policies and decisions, for a call centre with agents of its own."""

from typing import Any

from fastapi import APIRouter
from pydantic import Field

from airline.desk.calling import ToolResult
from airline.desk.decisions import DecisionAnswer, Name, Question, decide
from airline.domain.errors import DeskError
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


class ToolCall(Shape):
    arguments: dict[str, Any] = Field(default_factory=dict)
    customer: Name | None = Field(default=None, description="The id of a stored customer")
    records: Facts | None = Field(default=None, description="Or your own records")
    language: Name | None = None


@router.get("/tools")
def tools(service: Integration) -> list[dict[str, Any]]:
    """The typed requests and look-ups, for a model loop of your own."""
    return service.policies.tools()


@router.post("/tools/{id}")
def call_tool(service: Integration, id: Id, call: ToolCall) -> ToolResult:
    """Answer one of those calls: a question, a refusal, a priced offer or the facts. Changes nothing."""
    if call.records and not call.customer:
        return service.policies.call(id, call.arguments, language=call.language, **dict(call.records))
    if call.records or not call.customer:
        raise DeskError("Give either customer or records")
    return service.policies.call_on(
        service.desk.reservations, call.customer, id, call.arguments, call.language
    )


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
def decision(service: Integration, question: Question) -> DecisionAnswer:
    """Ask the rules about a stored booking, as `airline decide` does. Changes nothing."""
    desk = service.desk
    return decide(question, desk.airline, desk.reservations, desk.clock())


@router.post("/decisions/from-records")
def decision_from_records(service: Integration, asked: OwnQuestion) -> DecisionAnswer:
    """Ask the rules about records that you send."""
    return service.policies.decide(**dict(asked))
