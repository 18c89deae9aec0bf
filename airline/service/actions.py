"""Staff act on the booking behind a case."""

from typing import Any

from fastapi import APIRouter
from pydantic import ConfigDict, Field

from airline.desk import actions
from airline.desk.calling import functions
from airline.dialogue.state import Case
from airline.service.context import Acting, Id, Shape
from airline.swarm import tool_schema

router = APIRouter(prefix="/v1", tags=["Cases"])


class ActionBody(actions.Action):
    model_config = ConfigDict(defer_build=False)


class Approval(Shape):
    held: int | None = Field(
        default=None, description="The id of the request that was reviewed: `held`, or the first `prepared`"
    )


class Refusal(Shape):
    held: int | None = Field(default=None, description="The id of the `held` request that was reviewed")
    note: str = Field(default="", description="For colleagues. The customer never sees it")


class SpokenYes(Shape):
    offer: str = Field(max_length=64, description="The id of the offer that the caller agreed to")


@router.get("/staff/tools")
def staff_tools(staff: Acting) -> list[dict[str, Any]]:
    """The requests that staff can make, with their arguments."""
    return [tool_schema(function) for function in functions(staff.desk.project, for_staff=True)]


@router.post("/cases/{id}/quotes")
def preview(staff: Acting, id: Id, action: ActionBody) -> actions.Preview:
    """What a request would come to, or what it still needs. Changes nothing."""
    return actions.preview(staff, id, action)


@router.post("/cases/{id}/offers")
def offer(staff: Acting, id: Id, action: ActionBody) -> Case:
    """Put it to the customer. An exception above your limit waits in the case's `held` for a supervisor."""
    return actions.offer(staff, id, action)


@router.post("/cases/{id}/approve")
def approve(staff: Acting, id: Id, approval: Approval | None = None) -> Case:
    """Approve what is `held`, or release what the desk `prepared`, which puts it to the customer."""
    return actions.approve(staff, id, approval.held if approval else None)


@router.post("/cases/{id}/decline")
def decline(staff: Acting, id: Id, refusal: Refusal | None = None) -> Case:
    """As a supervisor, turn down what is `held`. The customer and the holder of the case are told."""
    refusal = refusal or Refusal()
    return actions.decline(staff, id, refusal.held, refusal.note)


@router.post("/cases/{id}/spoken-yes")
def spoken_yes(staff: Acting, id: Id, yes: SpokenYes) -> Case:
    """Record that a caller agreed aloud to the open offer, which carries it out."""
    return actions.record_yes(staff, id, yes.offer)
