"""The refunds that US law makes automatic (14 CFR 260.6): the only writes that need no yes."""

import datetime as dt
from collections import Counter

from loguru import logger
from sqlalchemy import select

from airline.desk.commit import Committer
from airline.desk.desk import Desk
from airline.desk.disruptions.told import UNDECIDED, Fate, Telling, amend, fate_of
from airline.desk.store import Stale
from airline.dialogue import cases
from airline.dialogue.holding import WHY, obstacle
from airline.dialogue.job import decide
from airline.dialogue.state import OFFER_LIFETIME, CustomerRequest, Offer, load_conversation
from airline.dialogue.turn import Turn
from airline.domain.airports import today_at
from airline.domain.errors import located
from airline.domain.records import Trip
from airline.rules.disruption import disruptions
from airline.rules.law import us
from airline.storage.tables import conversations, told

ROUTINE, REASON = "flight_cancel", "automatic_refund"


def refund_due(desk: Desk) -> Counter[Fate]:
    """Decide each announced booking whose time to answer is over. Counts those whose state changed."""
    now, database, changed = desk.clock(), desk.store.database, Counter[Fate]()
    due = select(*told.primary_key).where(told.c.state.in_(UNDECIDED), told.c.due <= now.timestamp())
    with database.read() as connection:
        keys = connection.execute(due.order_by(told.c.due)).mappings().all()
    for key in keys:
        with database.read() as connection:
            row = connection.execute(select(told).filter_by(**key)).one()
        if row.state not in UNDECIDED or row.due > now.timestamp():
            continue
        try:
            since = dt.datetime.fromtimestamp(row.due, dt.UTC)
            fate = _decide(desk, Telling.model_validate_json(row.record), row.customer, since, row.state)
        except Stale:  # the customer or another sweep got in first
            continue
        except Exception as error:  # one booking must not keep the others from their refunds
            logger.error("The refund of {} will be tried again: {}", row.booking, located(error))
            continue
        if fate != row.state:
            with database.write() as connection:
                amend(connection, row, state=fate)
            changed[fate] += 1
    return changed


def _decide(desk: Desk, telling: Telling, customer: str, since: dt.datetime, state: Fate) -> Fate:
    """The booking's new state. If that is `state` again, the next sweep has another look."""
    conversation = desk.store.load(telling.conversation)
    assert conversation
    conversation.guest.booking = telling.booking  # `forget` may have taken it
    turn = desk.begin(conversation, "")
    trip = turn.records.trip(telling.booking)
    if trip and (fate := fate_of(trip.booking, telling.flight)):
        return fate
    flight = next((f for f in trip.flights if f.key == telling.flight), None) if trip else None
    is_withdrawn = flight and flight.status != "cancelled" and not _is_significant(turn, trip, telling)
    if is_withdrawn or not telling.under_us_law:
        return "told"
    if conversation.settling or desk.store.unsettled(customer):
        return state
    if state == "waiting" and _is_talking(desk, customer, turn.now):
        return state
    origin = flight.origin if flight else ""
    triggered = today_at(origin, since) if flight else since.date()
    if flight and not us.automatic_refund(triggered, today_at(origin, turn.now), voucher_accepted=False):
        return state
    return _refund(desk, turn, trip, state, us.refund_due(triggered, credit_card=True))


def _is_significant(turn: Turn, trip: Trip | None, telling: Telling) -> bool:
    """Whether the delay gave a right to a refund. `disruptions` ignores flights that have left, so turn back time."""
    assert trip
    early = min(min(flight.departs, flight.leaves) for flight in trip.flights) - OFFER_LIFETIME
    unflown = tuple(
        flight if flight.status == "cancelled" else flight.model_copy(update={"status": "available"})
        for flight in trip.flights
    )
    return any(
        trouble.under_us_law and telling.flight in [flight.key for flight in trip.flights_of(trouble.leg)]
        for trouble in disruptions(turn.airline, Trip(booking=trip.booking, flights=unflown), early)
    )


def _is_talking(desk: Desk, customer: str, now: dt.datetime) -> bool:
    """They may be choosing another flight at this moment."""
    recent = conversations.c.updated > (now - OFFER_LIFETIME).timestamp()
    theirs = select(conversations.c.record).where(conversations.c.customer == customer, recent)
    with desk.store.database.read() as connection:
        return any(load_conversation(record).requests for record in connection.scalars(theirs).all())


def _refund(desk: Desk, turn: Turn, trip: Trip | None, state: Fate, deadline: dt.date) -> Fate:
    conversation, case = turn.conversation, turn.find_case()
    code = conversation.guest.booking
    fields = {"booking": code, "refund_method": "refund"}
    request = CustomerRequest(routine=ROUTINE, fields=fields, answers={"suggestion": ""})
    was_closed_by_staff = state == "held" and not case  # a held refund always gets a case
    is_with_person = conversation.case or (case and case.claimed_by) or was_closed_by_staff
    offer = None if is_with_person else _full_refund(turn, trip, request)
    why = obstacle(turn, [offer]) if offer else None
    if state == "held" and (why or not offer):  # the customer and staff have been told already
        return "held" if why else "person"
    conversation.requests, turn.open_offers = [], []
    turn.about("cancel")
    if why or not offer:
        problem = (
            WHY[why] if why else "The records alone do not settle whether they travelled, or what is owed."
        )
        detail = f"Unless they travelled, {code} must be refunded by {deadline} ({us.REFUND}). {problem}"
        turn.say("refund_checked", code=code, case=cases.ticket(turn, REASON, detail))
        turn.mails += filter(None, [turn.mail(turn.parts[-1], turn.word("refund_subject", code=code))])
        desk.save(turn)
        return "held" if why else "person"
    return _commit(desk, turn, request, offer) or state


def _full_refund(turn: Turn, trip: Trip | None, request: CustomerRequest) -> Offer | None:
    """Only if the records show that nothing was flown, and all of it can go back to what paid."""
    if not trip or trip.has_begun(turn.now) or ROUTINE not in turn.project.served:
        return None
    if any(segment.incident for segment in trip.booking.segments):
        return None
    offer = decide(turn, request).offer
    if not offer or offer.tool != "initiate_refund" or getattr(offer.write, "issued", None):
        return None
    return offer if -offer.amount >= trip.booking.value else None


def _commit(desk: Desk, turn: Turn, request: CustomerRequest, offer: Offer) -> Fate | None:
    """None if the write is to be tried again."""
    conversation, committer = turn.conversation, Committer(turn, desk.store)
    offer.receipt = turn.word("refund_automatic", code=offer.booking, receipt=offer.receipt)
    offer.mail = turn.mail(offer.receipt, turn.word("refund_subject", code=offer.booking))
    conversation.requests, conversation.accepted = [request], [offer]
    turn.record("automatic_refund", booking=offer.booking, source=us.REFUND)
    committer.carry_on()
    is_done = any(result == "applied" for _, result in committer.settled)
    if not conversation.settling:
        conversation.requests = []
    case = turn.find_case()
    if is_done and case and case.reason == REASON and conversation.tickets.keys() == {REASON}:
        cases.close(turn, case)
    desk.save(turn, committer.settled)
    if is_done:
        return "refunded"
    return "person" if conversation.case else None
