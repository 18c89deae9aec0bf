"""Record a cancellation or a delay, and follow what becomes of its passengers."""

import datetime as dt

from fastapi import APIRouter, Request
from pydantic import ConfigDict, Field

from airline.desk.disruptions import events
from airline.desk.disruptions.announcing import announce
from airline.desk.disruptions.told import Counts, counts
from airline.domain.errors import Forbidden
from airline.service.context import IntegrationOrStaff, MaybeSignedIn, Shape, service_of

router = APIRouter(prefix="/v1", tags=["Disruptions"])
SHOWN_FOR = dt.timedelta(days=30)


class EventBody(events.Event):
    model_config = ConfigDict(defer_build=False)


class BookingTold(Shape):
    booking: str
    conversation: str
    link: str | None = Field(description="Opens it as the customer. Staff get it only in the demo")


@router.post("/disruptions")
def disrupt(
    request: Request, _: IntegrationOrStaff, staff: MaybeSignedIn, event: EventBody
) -> list[BookingTold]:
    """Record it, and tell each booking that has not been told. Needs the integration key or a supervisor."""
    if staff and staff.role != "supervisor":
        raise Forbidden("Only a supervisor can record a disruption")
    service = service_of(request)
    desk, hours = service.desk, service.desk.airline.disruptions.link_hours
    links = desk.links if service.is_demo or not staff else None
    return [
        BookingTold(booking=booking, conversation=id, link=links.to(id, hours) if links else None)
        for booking, id in announce(desk, events.record(desk, event))
    ]


@router.get("/disruptions")
def disruptions(service: IntegrationOrStaff) -> list[Counts]:
    """For each announced flight of the last 30 days or later, what became of its bookings."""
    return counts(service.desk.store.database, (service.desk.clock() - SHOWN_FOR).date())
