"""An offer that the desk may not make by itself is kept on a case, for staff to release."""

from collections.abc import Iterable, Sequence

from airline.dialogue import cases
from airline.dialogue.job import decide
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import CustomerRequest, Offer, PreparedItem, same_deal
from airline.dialogue.turn import Turn
from airline.domain.money import ZERO
from airline.rules.controls import EVERYONE, passed

Items = list[tuple[CustomerRequest, Outcome]]
REASONS = ("paused", "supervised", "over_limit")  # of the case
WHY = {
    "paused": "The action is paused.",
    "supervised": "The action is supervised.",
    "per_write": "The payout is above the limit for one write, or its currency has no limits.",
    "per_customer": "The payout would pass today's limit for this customer.",
    "per_day": "The payout would pass today's limit for the whole desk.",
}


def is_unaided(turn: Turn, offer: Offer) -> bool:
    """The desk acts alone: staff neither made this offer nor released this very deal."""
    request = next((request for request in turn.conversation.requests if request.id == offer.request), None)
    is_released = request and request.released and same_deal([request.released], [offer])
    return not (offer.granted_by or is_released)


def obstacle(turn: Turn, offers: Sequence[Offer]) -> str | None:
    """Why these need a person, as a key of `WHY`. A pause stops even what was released."""
    offers = [offer for offer in offers if not offer.granted_by]
    if not offers:
        return None
    standing = turn.standing()
    controls, total = standing.controls, ZERO
    if any(controls.is_on("paused", offer.action) for offer in offers):
        return "paused"
    for offer in offers:
        if not is_unaided(turn, offer):
            continue
        if controls.is_on("supervised", offer.action):
            return "supervised"
        if offer.amount < 0:
            payout, currency = -offer.amount, offer.terms.currency
            total += payout
            customers_total = standing.paid.get((offer.customer, currency), ZERO) + total
            desks_total = standing.paid.get((EVERYONE, currency), ZERO) + total
            if limit := passed(
                controls.limits_in(turn.airline, currency), payout, customers_total, desks_total
            ):
                return limit
    return None


def prepare(turn: Turn, requests: Iterable[CustomerRequest]) -> Items:
    """Each priced on top of those before it, up to the first that leads to no offer."""
    items = []
    for request in requests:
        outcome = decide(turn, request)
        if not outcome.offer:
            break
        items.append((request, outcome))
        turn = turn.supposing(outcome.offer.write)
    return items


def hold(turn: Turn, why: str, items: Items) -> None:
    conversation = turn.conversation
    prepared = [
        PreparedItem(
            request=request.model_copy(update={"released": None}),
            action=outcome.offer.action,
            booking=outcome.offer.booking,
            amount=outcome.offer.amount,
            currency=outcome.offer.terms.currency,
            text=outcome.text,
        )
        for request, outcome in items
        if outcome.offer
    ]
    turn.record("held", why=why, actions=[item.action for item in prepared])
    topics = dict.fromkeys(turn.word("topic", request.routine) for request, _ in items)
    turn.say("action_paused" if why == "paused" else "needs_release", topic=", ".join(topics))
    if not conversation.case:
        lines = [f"Prepared: {p.action} on {p.booking}, {p.amount} {p.currency}" for p in prepared]
        reason = why if why in REASONS else "over_limit"
        cases.escalate(turn, reason, "\n".join([WHY[why], *lines]))
    case = turn.changed_case or turn.find_case()
    assert case
    case.prepared, turn.open_offers = prepared, []
    conversation.case = turn.changed_case = case
    held = {request.id for request, _ in items}
    conversation.requests = [request for request in conversation.requests if request.id not in held]
