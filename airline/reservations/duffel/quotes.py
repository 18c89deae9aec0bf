"""Duffel's prices for a cancellation, a change and bags. None, or no amount, leaves the request to a person."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from airline.domain.errors import Refused
from airline.domain.quotes import Quote, QuoteRequest
from airline.domain.records import Flight
from airline.reservations.duffel.client import Client, Json
from airline.reservations.duffel.records import cabin_of, flight_of, is_unpaid, key_of, segments_of

# Vouchers and airline credits are not money, and have codes that someone must hand over.
AS_MONEY = ("balance", "card", "arc_bsp_cash", "original_form_of_payment")
Move = tuple[Json, dt.date]  # a slice, and its new day


def _quote(**fields: Any) -> Quote:
    return Quote(form="seller", **fields)


def _need(order: Json, action: str) -> None:
    if action not in order["available_actions"]:
        raise Refused(f"Duffel cannot {action} this order")


def of_cancellation(found: Json) -> Quote:
    amount = found["refund_amount"] if found["refund_to"] in AS_MONEY else None
    return _quote(
        id=found["id"],
        amount="0" if found["refund_to"] == "awaiting_payment" else amount,
        currency=found["refund_currency"],
        expires=found["expires_at"],
        action="cancel",
        order=found["order_id"],
    )


def of_change(found: Json, **more: Any) -> Quote:
    """From an offer or a pending change. No fee is named: Duffel does not say whether its total includes one."""
    amount = found["change_total_amount"]
    is_voucher = amount is not None and Decimal(amount) < 0 and found["refund_to"] not in AS_MONEY
    return _quote(
        id=found["id"],
        amount=None if is_voucher else amount,
        currency=found["change_total_currency"],
        expires=found["expires_at"],
        action="change",
        **more,
    )


def cancellation(client: Client, order: Json, request: QuoteRequest) -> Quote | None:
    if request.passengers or 0 < len(request.journeys) < len(order["slices"]):
        return None  # Duffel cancels whole orders only
    _need(order, "cancel")
    return of_cancellation(client.send("/air/order_cancellations", {"order_id": order["id"]}))


def change_offers(client: Client, order: Json, moves: Sequence[Move], cabin: str | None) -> list[Quote]:
    _need(order, "change")
    add = [
        {
            "origin": slice_["segments"][0]["origin"]["iata_code"],
            "destination": slice_["segments"][-1]["destination"]["iata_code"],
            "departure_date": day.isoformat(),
            "cabin_class": cabin or cabin_of(slice_),
        }
        for slice_, day in moves
    ]
    slices = {"remove": [{"slice_id": slice_["id"]} for slice_, _ in moves], "add": add}
    answer = client.send("/air/order_change_requests", {"order_id": order["id"], "slices": slices})
    return [
        of_change(offer, flights=tuple(map(flight_of, segments_of(offer["slices"]["add"]))))
        for offer in answer["order_change_offers"]
        # An airline may offer another cabin than was asked for, which our offer would misname.
        if all(
            _is_in(new, asked["cabin_class"]) for new, asked in zip(offer["slices"]["add"], add, strict=False)
        )
    ]


def _is_in(slice_: Json, cabin: str) -> bool:
    return not slice_["segments"][0].get("passengers") or cabin_of(slice_) == cabin


def is_same(slice_: Json, flights: Sequence[Flight], cabin: str | None) -> bool:
    booked = [key_of(segment) for segment in slice_["segments"]]
    return booked == [flight.key for flight in flights] and cabin in (None, cabin_of(slice_))


def change(client: Client, order: Json, request: QuoteRequest) -> Quote | None:
    if request.passengers or request.fare or is_unpaid(order):
        return None
    left, moves, wanted = list(request.flights), [], []
    for slice_ in order["slices"]:
        end = slice_["segments"][-1]["destination"]["iata_code"]
        length = next((n for n, flight in enumerate(left, 1) if flight.destination == end), 0)
        route, left = left[:length], left[length:]
        if not route:
            return None
        if not is_same(slice_, route, request.cabin):
            moves.append((slice_, route[0].date))
            wanted += route
    if left or not moves:
        return None
    offers = change_offers(client, order, moves, request.cabin)
    prices = {o.id: o.amount for o in offers if list(o.flights) == wanted and o.amount is not None}
    if not prices:
        raise Refused("Duffel has no offer for those flights")
    cheapest = min(prices, key=prices.__getitem__)
    pending = client.send("/air/order_changes", {"selected_order_change_offer": cheapest})
    return of_change(pending, order=order["id"])


def bag_counts(order: Json) -> Counter[str]:
    """By passenger and flight, since a service gets a new id once it is bought."""
    return Counter(
        place
        for service in order["services"]
        if service["type"] == "baggage"
        for place in _places(service) * service["quantity"]
    )


def _places(service: Json) -> list[str]:
    return [
        f"{person} {segment}" for person in service["passenger_ids"] for segment in service["segment_ids"]
    ]


def bags(client: Client, order: Json, request: QuoteRequest) -> Quote | None:
    """Each bag is for the whole trip, and goes to the passenger for whom it costs least."""
    listed = client.get(f"/air/orders/{order['id']}/available_services")
    on_sale = [
        service
        for service in listed
        if service["type"] == "baggage"
        and (service.get("metadata") or {}).get("type", "checked") == "checked"
        and service["total_amount"] is not None
        and service["total_currency"] == order["total_currency"]
    ]
    chosen: list[Json] = []
    for _ in range(request.bags):
        left = [service for service in on_sale if chosen.count(service) < service["maximum_quantity"]]
        ways = [way for person in order["passengers"] if (way := _one_bag(order, person["id"], left))]
        if not ways or is_unpaid(order):
            return None
        chosen += min(ways, key=_price)
    before = bag_counts(order)
    return _quote(
        id=order["id"],
        amount=_price(chosen),
        currency=order["total_currency"],
        action="bags",
        order=order["id"],
        services=[{"id": id_, "quantity": n} for id_, n in Counter(s["id"] for s in chosen).items()],
        before=dict(before),
        after=dict(before + Counter(place for service in chosen for place in _places(service))),
    )


def _price(services: Sequence[Json]) -> Decimal:
    return sum((Decimal(service["total_amount"]) for service in services), Decimal(0))


def _one_bag(order: Json, passenger: str, services: Sequence[Json]) -> list[Json]:
    """Services that cover each flight once, or none."""
    uncovered, way = {segment["id"] for segment in segments_of(order["slices"])}, []
    for service in sorted(services, key=lambda service: _price([service])):
        if service["passenger_ids"] == [passenger] and uncovered >= set(service["segment_ids"]):
            uncovered -= set(service["segment_ids"])
            way.append(service)
    return [] if uncovered else way
