"""Confirm a quote once. Duffel has no idempotency key, so each try first asks it what has happened."""

import hashlib
import threading
from collections import Counter
from contextlib import suppress
from typing import Any

from airline.domain.errors import Conflict, DeskError, Refused
from airline.domain.quotes import Quote
from airline.reservations.duffel.client import Client, Doubtful, Json, Rejected, Unavailable, Unrepeatable
from airline.reservations.duffel.quotes import bag_counts, of_cancellation, of_change

# The code for a stale quote is not documented, so any other code is a conflict and leads to a new quote.
FINAL = (
    *("order_not_cancellable", "order_not_changeable", "order_not_changeable_yet"),
    *("insufficient_balance", "ancillary_service_not_available"),
)


def _no(error: Rejected) -> DeskError:
    return Refused(error.code) if error.code in FINAL else Conflict(error.code)


def _payment(quote: Quote) -> Json:
    if quote.amount is None or quote.amount <= 0:
        return {}
    return {"payment": {"type": "balance", "amount": str(quote.amount), "currency": quote.currency}}


class Confirmer:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._locks = [threading.Lock() for _ in range(64)]
        self._unrepeatable: set[str] = set()

    def confirm(self, key: str, quote: Quote) -> Quote | None:
        notes: dict[str, Any] = quote.model_extra or {}
        # The desk tries again after its own time limit, when the first call may still be under way.
        with self._locks[hash(notes["order"]) % len(self._locks)]:
            if notes["action"] == "cancel":
                return of_cancellation(self._by_id("order_cancellations", quote.id, None))
            if notes["action"] == "change":
                return of_change(self._by_id("order_changes", quote.id, _payment(quote)))
            self._add_bags(key, quote, notes)
            return None

    def _by_id(self, kind: str, quote_id: str, body: Json | None) -> Json:
        """A cancellation or a change can be confirmed only once, and says whether it was."""
        path = f"/air/{kind}/{quote_id}"
        found: Json = self._client.get(path)
        if found["confirmed_at"]:
            return found
        if quote_id in self._unrepeatable:
            raise Doubtful("Duffel has not shown the result yet")
        try:
            return self._client.send(f"{path}/actions/confirm", body)
        except (Rejected, Doubtful) as error:
            if isinstance(error, Unrepeatable):
                self._unrepeatable.add(quote_id)
            after: Json = self._client.get(path)
            if after["confirmed_at"]:
                return after
            if isinstance(error, Rejected) and not self._may_mean_done(error, found):
                raise _no(error) from error
            raise

    def _may_mean_done(self, error: Rejected, found: Json) -> bool:
        """Whether Duffel may have said no only because an earlier try went through, which reads do not show yet."""
        if error.code == "order_change_already_actioned":
            return True
        if error.code != "already_cancelled":
            return False
        order = self._client.get(f"/air/orders/{found['order_id']}")
        if not order["cancelled_at"]:  # this read lags too, so it cannot tell who cancelled
            return True
        return bool((order["cancellation"] or {}).get("id") == found["id"])

    def _add_bags(self, key: str, quote: Quote, notes: Json) -> None:
        """Nothing stops a second purchase, so the key is first noted on the order, and then never sent again."""
        path, mark = f"/air/orders/{notes['order']}", f"desk_{hashlib.sha256(key.encode()).hexdigest()[:16]}"
        order = self._client.get(path)
        if mark not in (order["metadata"] or {}):
            if order["cancelled_at"] or bag_counts(order) != Counter(notes["before"]):
                raise Conflict("The order has changed")
            try:
                self._label(path, (order["metadata"] or {}) | {mark: "bags"})
            except Rejected as error:
                raise Refused(error.code) from error
            with suppress(Doubtful):
                return self._buy(path, mark, {"add_services": notes["services"], **_payment(quote)})
            order = self._client.get(path)
        if not bag_counts(order) >= Counter(notes["after"]):
            raise Doubtful("Duffel does not show the bags yet")
        return None

    def _buy(self, path: str, mark: str, purchase: Json) -> None:
        try:
            self._client.send(f"{path}/services", purchase)
        except (Rejected, Unavailable) as error:  # certainly not bought
            with suppress(DeskError):  # a mark that stays only sends a retry to a person
                metadata = self._client.get(path)["metadata"]
                self._label(path, {name: value for name, value in metadata.items() if name != mark})
            if isinstance(error, Rejected):
                raise _no(error) from error
            raise

    def _label(self, path: str, metadata: Json) -> None:
        self._client.send(path, {"metadata": metadata}, "PATCH")
