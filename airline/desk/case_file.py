"""What a person needs to know about a case, so that the customer is not asked again."""

import datetime as dt
from contextlib import suppress
from decimal import Decimal

from loguru import logger
from pydantic import Field

from airline.desk.calling import ToolResult, decided, result_of
from airline.desk.desk import Desk
from airline.desk.history import Found, others_of
from airline.desk.staff import begin_anyway, load_case
from airline.dialogue.state import Case, Conversation, CustomerRequest, Wanted, total_of
from airline.dialogue.turn import Turn
from airline.domain.errors import Unsupported, located
from airline.domain.records import Bag, Customer, Record, Trip

EARLIER_SHOWN = 10


class Asked(Wanted):
    would: ToolResult | None = None  # what the desk would answer now


class StandingOffer(Record):
    id: str
    text: str
    by: str | None  # none if the agents made it
    amount: Decimal
    currency: str


class Background(Record):
    case: Case
    version: int
    language: str | None
    now: dt.datetime
    wanted: list[Asked]
    offer: StandingOffer | None
    customer: Customer | None = Field(description="Null for a guest, who has proved no right to a profile")
    trips: list[Trip] | None = Field(description="Null if the reservation system is down")
    bags: list[Bag]
    earlier: list[Found]


def background(desk: Desk, case_id: str) -> Background:
    case, conversation = load_case(desk, case_id)
    offer = _standing(desk, conversation)
    turn = begin_anyway(desk, conversation)
    asked, trips, bags = [Asked(**dict(one)) for one in conversation.wanted], None, []
    try:
        trips = turn.trips
        with suppress(Unsupported):
            bags = [bag for trip in trips for bag in desk.reservations.bags(trip.booking.code)]
        for one in asked if case.status != "closed" else ():
            one.would = _would(turn, one)
    except Exception as error:  # an outage is when staff need the case most
        logger.error("The bookings of case {} cannot be read: {}", case_id, located(error))
    owner = conversation.owner
    return Background(
        case=case,
        version=conversation.version,
        language=conversation.language,
        now=turn.now,
        wanted=asked,
        offer=offer,
        customer=turn.customer,
        trips=trips,
        bags=bags,
        earlier=others_of(desk.store.database, owner, conversation.id, EARLIER_SHOWN) if owner else [],
    )


def _would(turn: Turn, one: Wanted) -> ToolResult | None:
    if one.outcome == "served" or one.routine not in turn.project.served or not one.booking:
        return None
    assert one.routine
    return result_of(
        decided(turn, CustomerRequest(routine=one.routine, tool=one.tool, fields=dict(one.arguments)))
    )


def _standing(desk: Desk, conversation: Conversation) -> StandingOffer | None:
    """An offer is open only while it is the last thing said, so that is its text."""
    offers = conversation.offers
    if not (offers and offers[0].is_live(desk.clock())):
        return None
    last = desk.store.transcript(conversation.id, after=conversation.turns - 1)[0]
    amount, currency = total_of(offers)
    return StandingOffer(
        id=offers[0].id, text=last.reply.reply, by=offers[0].granted_by, amount=amount, currency=currency
    )
