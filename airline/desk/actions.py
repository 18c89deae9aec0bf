"""Staff act on a booking through the agents' own requests. The customer gets an offer, and accepts it as usual."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from airline.desk.calling import ToolResult, decided, request_for, result_of
from airline.desk.commit import Committer
from airline.desk.staff import Staff, checked, is_waiting_on, load_case
from airline.dialogue import cases
from airline.dialogue.holding import REASONS, prepare
from airline.dialogue.offers import Draft
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Case, CustomerRequest
from airline.dialogue.turn import Turn
from airline.domain.errors import Conflict, DeskError, Forbidden
from airline.domain.money import ZERO, rounded
from airline.domain.records import Record
from airline.domain.writes import Confirmation
from airline.rules.grants import Concession, Grant


class Action(Record):
    tool: str
    arguments: dict[str, Any] = {}  # noqa: RUF012  (pydantic copies it)
    exception: Concession | None = None


class Preview(ToolResult):
    worth: Decimal = ZERO  # what the exception costs the airline
    needs_approval: bool = False


def preview(staff: Staff, case_id: str, action: Action) -> Preview:
    """What the customer would be offered. It changes nothing."""
    _, conversation = load_case(staff.desk, case_id)
    turn = staff.desk.begin(conversation, "")
    request, outcome = _priced(staff, turn, action)
    worth = request.grant.worth if request.grant else ZERO
    needs_approval = bool(outcome.offer and action.exception) and not _is_within_limit(staff, outcome, worth)
    return Preview(**dict(result_of(outcome)), worth=worth, needs_approval=needs_approval)


def offer(staff: Staff, case_id: str, action: Action) -> Case:
    """Put it to the customer; or, above this person's limit, keep it on the case for a supervisor."""

    def act(turn: Turn, case: Case) -> None:
        request, outcome = _priced(staff, turn, action)
        if not (outcome.offer and request.grant):
            raise DeskError(outcome.text or "That leads to no offer")
        case.held, case.prepared = None, []
        if action.exception and not _is_within_limit(staff, outcome, request.grant.worth):
            case.held = request
            turn.record("approval_needed", **_audited(request.grant))
            turn.say("being_approved")
        else:
            _put(turn, request, outcome)

    return staff.on(case_id, "offer", act)


def approve(staff: Staff, case_id: str, reviewed: int | None = None) -> Case:
    """A supervisor approves what a colleague asked for, and anyone releases what the desk prepared."""

    def act(turn: Turn, case: Case) -> None:
        first_prepared = case.prepared[0].request if case.prepared else None
        request = _under_review(case, case.held or first_prepared, reviewed)
        grant = request.grant
        if grant is None:
            return _release(turn, case, staff.name)
        outcome = decided(turn, request)
        worth = _worth(turn, request, outcome)
        if not outcome.offer or worth > grant.worth:
            raise Conflict("The booking has changed since this was asked for, so it must be asked for again")
        if staff.role != "supervisor" or not _is_within_limit(staff, outcome, worth):
            raise Forbidden("Only a supervisor whose limit covers this can approve it")
        request.grant, case.held = grant.model_copy(update={"approved_by": staff.name}), None
        return _put(turn, request, outcome)

    return staff.on(case_id, "approve", act, claims=False)


def decline(staff: Staff, case_id: str, reviewed: int | None = None, note: str = "") -> Case:
    """A supervisor turns down what a colleague asked for. The note is for staff alone."""
    if staff.role != "supervisor":
        raise Forbidden("Only a supervisor can decline an exception")

    def act(turn: Turn, case: Case) -> None:
        grant = _under_review(case, case.held, reviewed).grant
        assert grant
        case.held = None
        staff.add_note(turn, case, "decline", checked(note) if note else "")
        turn.record("approval_declined", **_audited(grant), declined_by=staff.name)
        if is_waiting_on(turn, case):  # otherwise they have gone back to the agents, and are not interrupted
            turn.say("not_approved")

    case = staff.change(case_id, "decline", act)
    if case.holder != staff.sign_in:
        staff.alert(case.holder, "declined", case)
    return case


def _under_review(case: Case, waiting: CustomerRequest | None, reviewed: int | None) -> CustomerRequest:
    if waiting is None:
        raise Conflict(f"Nothing on case {case.id} is waiting for approval")
    if reviewed not in (None, waiting.id):
        raise Conflict("Something else has been asked for since, so review that first")
    return waiting


def record_yes(staff: Staff, case_id: str, offer_id: str) -> Case:
    """A caller has agreed aloud to the offer that was read to them."""

    def act(turn: Turn, case: Case) -> None:
        if not turn.open_offers or turn.open_offers[0].id != offer_id:
            raise Conflict("That offer is no longer open")
        committer = Committer(turn, staff.desk.store)
        turn.record("spoken_consent", offer=offer_id, heard_by=staff.name)
        committer.commit()
        staff.settled += committer.settled

    return staff.on(case_id, "record_yes", act)


def _release(turn: Turn, case: Case, by: str) -> None:
    """The customer goes back to the desk with the offer, unless someone has taken up their case."""
    conversation, draft = turn.conversation, Draft(turn)
    paused = [item.action for item in case.prepared if turn.standing().controls.is_on("paused", item.action)]
    if paused:
        raise Conflict(f"The action {paused[0]} is paused: resume it, or make the offer yourself")
    requests = [item.request for item in case.prepared if item.request.routine in turn.project.served]
    for request, outcome in prepare(turn, requests):
        request.released = outcome.offer
        draft.add(request, outcome)
    if [(o.action, o.amount) for o in draft.offers] != [(item.action, item.amount) for item in case.prepared]:
        raise Conflict("The booking or its price has changed: make the offer yourself, or hand the case back")
    conversation.requests = [*requests, *conversation.requests]
    turn.open_offers, case.prepared = [], []
    if not case.claimed_by:
        conversation.case, conversation.status = None, "open"
        if case.reason in REASONS and case.first_turn == conversation.turns:  # nothing else on it is unread
            cases.close(turn, case)
    turn.record("released", offer=draft.offers[0].id, by=by)
    for offer in draft.offers:
        turn.record_tool(offer.tool, "offer", offer.rule, offer.row)
    draft.put()


def _priced(staff: Staff, turn: Turn, action: Action) -> tuple[CustomerRequest, Outcome]:
    concession = action.exception
    request = request_for(turn.project, action.tool, action.arguments, for_staff=True)
    if concession and staff.role is None:
        raise Forbidden("An exception needs a key of your own: the shared key grants none")
    if concession and (concession.kind == "sum") != (concession.amount is not None):
        raise DeskError("Give an amount with the kind `sum`, and only with that")
    request.grant = Grant(by=staff.name, concession=concession)
    outcome = decided(turn, request)
    if outcome.offer and concession:
        if isinstance(outcome.offer.write, Confirmation):
            raise DeskError("The reservation system sets this price, so an exception has to be made there")
        if concession.amount and concession.amount != rounded(
            concession.amount, outcome.offer.terms.currency
        ):
            raise DeskError(f"That is not a sum in {outcome.offer.terms.currency}")
        request.grant = request.grant.model_copy(update={"worth": _worth(turn, request, outcome)})
    return request, outcome


def _worth(turn: Turn, request: CustomerRequest, outcome: Outcome) -> Decimal:
    """How much better off the customer is than under the rules. Money in place of credit counts in full."""
    if not (outcome.offer and request.grant):
        return ZERO
    plain = request.model_copy(deep=True, update={"grant": Grant(by=request.grant.by)})
    usual, amount = decided(turn, plain).offer, outcome.offer.amount
    if usual and usual.tool == outcome.offer.tool:
        return max(usual.amount - amount, ZERO)
    if outcome.offer.action == "change":  # that the fare forbids: the customer is spared a new ticket
        trip = turn.records.trip(outcome.offer.booking)
        return trip.booking.value if trip else abs(amount)
    return abs(amount)


def _is_within_limit(staff: Staff, outcome: Outcome, worth: Decimal) -> bool:
    airline, currency = staff.desk.airline, outcome.offer.terms.currency if outcome.offer else ""
    limit = airline.in_currency(airline.staff_limits.get(staff.role), currency) if staff.role else None
    return limit is not None and worth <= limit


def _put(turn: Turn, request: CustomerRequest, outcome: Outcome) -> None:
    assert outcome.offer and request.grant
    if "booking" in request.fields or outcome.booking:
        request.fields["booking"] = outcome.booking
    turn.conversation.requests, turn.open_offers = [request], []
    turn.record("staff_offer", offer=outcome.offer.id, **_audited(request.grant))
    turn.record_tool(outcome.offer.tool, "offer", outcome.rule, outcome.row)
    draft = Draft(turn)
    draft.add(request, outcome)
    draft.put()


def _audited(grant: Grant) -> Mapping[str, Any]:
    """The reason goes under `text`, which logs leave out and `forget` erases."""
    if grant.concession is None:
        return {"by": grant.by}
    granted = {"exception": grant.concession.kind, "worth": str(grant.worth), "text": grant.concession.reason}
    return {"by": grant.by, "approved_by": grant.approved_by, **granted}
