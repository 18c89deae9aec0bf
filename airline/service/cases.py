"""The queue of cases, and what staff do with them."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request
from loguru import logger
from pydantic import Field

from airline.desk.overview import Overview, overview
from airline.dialogue.state import Case
from airline.domain.errors import DeskError, NotFound, located
from airline.domain.records import Trip
from airline.language.text import clean
from airline.service.context import Id, IntegrationOrStaff, Shape, SignedIn, address_of, service_of
from airline.service.conversations import After, Line

router = APIRouter(prefix="/v1", tags=["Cases"])


class SignIn(Shape):
    name: str = Field(max_length=60, description="What customers see")
    key: str


class StaffToken(Shape):
    name: str
    token: str


class Claim(Shape):
    take_over: bool = Field(default=False, description="Even from a colleague")


class StaffMessage(Shape):
    text: str


class CaseFile(Shape):
    case: Case
    turns: list[Line]
    trips: list[Trip] | None = Field(description="Null with `after`, or if the reservation system is down")


@router.post("/staff/tokens")
async def sign_in(request: Request, person: SignIn) -> StaffToken:
    """Exchange the staff key for a token in one person's name."""
    service, name = service_of(request), " ".join(clean(person.name).split())
    service.sign_ins.count(address_of(request))
    if not name:
        raise DeskError("Give your name")
    if (token := service.keys.sign_in(name, person.key)) is None:
        raise HTTPException(401, "That is not the staff key")
    return StaffToken(name=name, token=token)


@router.get("/cases")
def open_cases(
    service: IntegrationOrStaff,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> list[Case]:
    """The claimed ones, then the queue, oldest first."""
    return service.desk.store.cases(limit, offset)


@router.get("/cases/{id}")
def case_file(service: IntegrationOrStaff, id: Id, after: After = 0) -> CaseFile:
    """A case with its transcript, and the bookings that its conversation may see."""
    desk, trips = service.desk, None
    case = desk.store.case(id)
    if not (case and (conversation := desk.store.load(case.conversation))):
        raise NotFound(f"Unknown case {id}")
    try:
        trips = None if after else desk.begin(conversation, "").trips
    except Exception as error:  # an outage is when staff need the case most
        logger.error("The bookings of case {} cannot be read: {}", id, located(error))
    turns = desk.store.transcript(case.conversation, after)
    return CaseFile(case=case, turns=list(map(Line.of, turns)), trips=trips)


@router.post("/cases/{id}/claim")
def claim(staff: SignedIn, id: Id, claim: Claim | None = None) -> Case:
    """Join the conversation. This and the routes below need a staff token."""
    return staff.claim(id, take_over=bool(claim and claim.take_over))


@router.post("/cases/{id}/messages")
def say(staff: SignedIn, id: Id, message: StaffMessage) -> Case:
    """Write to the customer."""
    return staff.say(id, message.text)


@router.post("/cases/{id}/resolve")
def resolve(staff: SignedIn, id: Id) -> Case:
    """Close the case and end the conversation."""
    return staff.resolve(id)


@router.post("/cases/{id}/hand-back")
def hand_back(staff: SignedIn, id: Id) -> Case:
    """Close the case and return the customer to the agents."""
    return staff.hand_back(id)


@router.get("/overview")
def totals(service: IntegrationOrStaff) -> Overview:
    """Volume by topic, how many needed a person, and money moved."""
    return overview(service.desk.store.database)
