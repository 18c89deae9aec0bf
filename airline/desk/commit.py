"""From consent to exactly one write for each item: decide again, record the intent, write, record the result."""

import datetime as dt
from typing import NamedTuple

from loguru import logger
from pydantic import ValidationError

from airline.desk.payouts import OverLimit, day_of
from airline.desk.store import Settlement, Store
from airline.dialogue import cases
from airline.dialogue.holding import hold, is_unaided, obstacle, prepare
from airline.dialogue.state import CustomerRequest, Offer, Receipt, same_deal
from airline.dialogue.turn import Turn
from airline.domain.airline import PayoutLimits
from airline.domain.errors import Conflict, Refused
from airline.domain.quotes import Quote, as_quote
from airline.domain.writes import Confirmation
from airline.reservations import Reservations

RECEIPTS_KEPT = 30
UNKNOWN_FOR = dt.timedelta(minutes=15)  # then a person finds out what became of a write
MOST_CONFLICTS = 2


class WriteResult(NamedTuple):
    state: Settlement
    refusal: Refused | None = None  # a final no; without it, the facts had changed
    moved: Quote | None = None  # what a system that sets its own prices says that it did
    held: str | None = None  # the control that kept it from being sent


class Committer:
    """The writes of one turn. `settled` is saved with the turn."""

    def __init__(self, turn: Turn, store: Store) -> None:
        self.turn, self.store = turn, store
        self.settled: list[tuple[Offer, Settlement]] = []

    def commit(self) -> None:
        """Carry out the open offer, if it is still the deal that current facts give."""
        turn, accepted = self.turn, self.turn.open_offers
        way_is_clear = not turn.conversation.settling and self._settle_earlier_writes(accepted)
        if not way_is_clear:
            turn.say("earlier_unsettled")
            return
        if not all(offer.is_live(turn.now) for offer in accepted):
            turn.say("offer_expired")
            return
        current = self._decide_again(accepted)
        if not same_deal(accepted, current):
            turn.say("offer_changed")
        elif why := obstacle(turn, current):
            self._hold(why, current)
        else:
            # Each write goes by the id of the offer that the customer saw.
            pairs = zip(current, accepted, strict=True)
            turn.conversation.accepted = [offer.model_copy(update={"id": seen.id}) for offer, seen in pairs]
            turn.open_offers = []
            self.carry_on()

    def _settle_earlier_writes(self, accepted: list[Offer]) -> bool:
        """Send again the customer's writes whose result is unknown. False if one is still unknown.

        Such a write holds up all their others at first, and once it is overdue, only those on its booking.
        """
        bookings = {offer.booking for offer in accepted}
        for earlier in self.store.unsettled(accepted[0].customer):
            if earlier.booking in bookings or not is_overdue(earlier, self.turn.now):
                result = self._write(earlier)
                if result.state == "pending":
                    return False
        return True

    def _requests_behind(self, offers: list[Offer]) -> list[CustomerRequest]:
        requests = {request.id: request for request in self.turn.conversation.requests}
        return [requests[offer.request] for offer in offers if offer.request in requests]

    def _decide_again(self, accepted: list[Offer]) -> list[Offer]:
        return [
            outcome.offer
            for _, outcome in prepare(self.turn, self._requests_behind(accepted))
            if outcome.offer
        ]

    def _hold(self, why: str, offers: list[Offer]) -> None:
        self.turn.about(offers[0].topic)
        hold(self.turn, why, prepare(self.turn, self._requests_behind(offers)))

    def carry_on(self) -> None:
        """Write the accepted items in order, from wherever a crash or a time-out left off.

        Each is priced on top of those before it, so the first that is not applied stops the rest.
        """
        turn, conversation = self.turn, self.turn.conversation
        for offer in conversation.accepted:
            receipt = next((receipt for receipt in conversation.receipts if receipt.offer == offer.id), None)
            if receipt:  # the turn that wrote it may have ended before it could save the result
                self.settled.append((offer, "applied"))
                turn.parts.append(receipt.text)
                continue
            result = self._settle(offer)
            if result.state != "applied":
                self._stop(offer, result)
                break
            self._close(offer, result.moved)
        if conversation.settling is None:
            conversation.accepted = []

    def _settle(self, offer: Offer) -> WriteResult:
        """Record the intent, unless an earlier turn did, and send the write, unless its result is known."""
        turn, conversation = self.turn, self.turn.conversation
        result = WriteResult("pending")
        if conversation.settling:
            result = WriteResult(self.store.settlement(offer.id))
        elif not offer.is_live(turn.now):
            return WriteResult("refused")
        elif why := obstacle(turn, [offer]):
            return WriteResult("refused", held=why)
        else:
            try:
                self._intend(offer)
            except OverLimit as limit:  # other conversations have paid out since this turn looked
                return WriteResult("refused", held=str(limit))
        if result.state == "pending":
            result = self._write(offer)
        turn.about(offer.topic)
        what = {"action": offer.action, "booking": offer.booking, "amount": str(offer.amount)}
        turn.record("write", key=offer.id, **what, result=result.state)
        if result.state != "pending":
            conversation.settling = None
            conversation.quotes.pop(offer.booking, None)
        return result

    def _intend(self, offer: Offer) -> None:
        """Save that the write is about to be sent, and count any payout towards the day's limits."""
        turn, conversation, limits = self.turn, self.turn.conversation, PayoutLimits()
        if offer.amount < 0 and is_unaided(turn, offer):
            offer.counted_on = day_of(turn.now)
            limits = turn.standing().controls.limits_in(turn.airline, offer.terms.currency)
        conversation.settling, version = offer, conversation.version
        trip = turn.records.trip(offer.booking)
        try:
            self.store.intend(
                conversation, offer.model_copy(update={"before": trip and trip.booking}), limits
            )
        except OverLimit:
            conversation.settling, conversation.version = None, version  # nothing was saved
            raise

    def _close(self, offer: Offer, moved: Quote | None) -> None:
        turn, conversation = self.turn, self.turn.conversation
        offer = self._as_it_turned_out(offer, moved)
        summary = f"{offer.action} on {offer.booking}, {offer.amount} {offer.terms.currency}"
        conversation.receipts.append(
            Receipt(offer=offer.id, item_of=conversation.accepted[0].id, text=offer.receipt, summary=summary)
        )
        del conversation.receipts[:-RECEIPTS_KEPT]
        conversation.requests = [request for request in conversation.requests if request.id != offer.request]
        conversation.recent, conversation.focus, turn.may_offer = None, offer.booking, False
        conversation.conflicts = 0
        turn.record_tool(offer.tool, "done", offer.rule, offer.row)
        turn.parts.append(offer.receipt)

    def _as_it_turned_out(self, offer: Offer, moved: Quote | None) -> Offer:
        """If the system moved another sum than it quoted, that is what the customer and the webhook are told."""
        actual = as_moved(offer, moved)
        if actual is offer:
            return offer
        amount, currency = actual.amount, actual.terms.currency
        detail = f"Offered {offer.amount} {offer.terms.currency} on {offer.booking}, but {amount} {currency} moved."
        case = cases.ticket(self.turn, "result_differs", detail)
        receipt = self.turn.word(
            "result_differs", code=offer.booking, amount=amount, currency=currency, case=case
        )
        actual = actual.model_copy(update={"receipt": receipt, "mail": self.turn.mail(receipt)})
        self.settled = [(actual if one.id == offer.id else one, state) for one, state in self.settled]
        return actual

    def _stop(self, offer: Offer, result: WriteResult) -> None:
        """Say why a write was not applied. What is still wanted is then offered afresh, or goes to a person."""
        turn, conversation, refusal = self.turn, self.turn.conversation, result.refusal
        partly = bool(turn.parts)  # the receipts of earlier items
        if result.held:
            self._hold(result.held, conversation.accepted)
        elif result.state == "pending" and is_overdue(offer, turn.now):
            self.give_up()
        elif result.state == "pending":
            turn.say("result_unknown")
        elif refusal and refusal.is_declined_payment and _cards_charged(offer):
            conversation.declined += _cards_charged(offer)
            for request in self._requests_behind([offer]):
                request.fields.pop("payment", None)
            turn.say("payment_declined", partly=partly)
        elif refusal:
            turn.say("write_refused", partly=partly)
            self._escalate(offer, "write_refused", f"The reservation system's reason: {refusal.reason[:300]}")
        elif conversation.conflicts + 1 >= MOST_CONFLICTS:
            turn.say("keeps_changing")
            self._escalate(
                offer, "keeps_changing", "The reservation system reported a conflict twice in a row."
            )
        else:
            conversation.conflicts += 1
            turn.say("offer_changed", partly=partly)

    def _escalate(self, offer: Offer, reason: str, detail: str) -> None:
        conversation = self.turn.conversation
        if not conversation.case:
            cases.escalate(self.turn, reason, detail)
        conversation.requests = [request for request in conversation.requests if request.id != offer.request]
        conversation.conflicts = 0

    def give_up(self) -> None:
        """Leave the unsettled write to a person. It is still sent again, by `Desk.settle`."""
        turn, conversation, offer = self.turn, self.turn.conversation, self.turn.conversation.settling
        assert offer
        conversation.tickets.pop("result_unknown", None)
        turn.about(offer.topic)
        turn.say("still_unknown", code=offer.booking, case=cases.ticket(turn, "result_unknown"))
        accepted = {item.request for item in conversation.accepted}
        conversation.requests = [request for request in conversation.requests if request.id not in accepted]
        conversation.settling, conversation.accepted = None, []

    def _write(self, offer: Offer) -> WriteResult:
        result = write(self.turn.reservations, offer)
        if result.state != "pending":
            self.settled.append((offer, result.state))
        self.turn.reload()
        return result


def as_moved(offer: Offer, moved: Quote | None) -> Offer:
    """The offer itself, or if another sum moved, a copy with that sum and without the mail that names the old one."""
    if moved is None or moved.amount is None:
        return offer
    amount = -abs(moved.amount) if offer.action == "cancel" else moved.amount
    currency = moved.currency or offer.terms.currency
    if (amount, currency) == (offer.amount, offer.terms.currency):
        return offer
    terms = offer.terms.model_copy(update={"amount": amount, "currency": currency})
    return offer.model_copy(update={"terms": terms, "mail": None})


def is_overdue(offer: Offer, now: dt.datetime) -> bool:
    return now - offer.made_at > UNKNOWN_FOR  # `made_at` is renewed when it is accepted


def _cards_charged(offer: Offer) -> list[str]:
    if isinstance(offer.write, Confirmation):
        return [offer.write.quote.payment.id] if offer.write.quote.payment else []
    charges = [entry for entry in getattr(offer.write, "payments", ()) if entry.amount > 0]
    to_cards = [entry for entry in charges if entry.form == "card"]
    return [entry.method for entry in to_cards or charges]


def write(reservations: Reservations, offer: Offer) -> WriteResult:
    what = offer.write.quote if isinstance(offer.write, Confirmation) else offer.write
    try:
        answer = getattr(reservations, offer.write.operation)(offer.id, what)
    except Conflict:
        return WriteResult("refused")
    except Refused as refusal:
        return WriteResult("refused", refusal)
    except Exception as error:  # it may or may not have gone through; the key makes another try safe
        logger.error("The result of write {} is unknown: {}", offer.id, type(error).__name__)
        return WriteResult("pending")
    try:
        told = {"id": offer.id} | answer if isinstance(answer, dict) else answer
        return WriteResult("applied", moved=as_quote(told) if isinstance(what, Quote) else None)
    except ValidationError:  # a system need not say what it moved
        return WriteResult("applied")
