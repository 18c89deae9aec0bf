"""What it costs to add bags and other extras, and what comes back when they are taken off."""

from collections.abc import Sequence
from decimal import Decimal

from airline.domain.airline import Airline
from airline.domain.money import ZERO
from airline.domain.records import BookedJourney, Extra
from airline.rules.decision import NEEDS_PERSON, Decision, refuse
from airline.rules.ledger import as_paid, price_of
from airline.rules.tariff import Tariff, Ticket, holds


def price_bags(airline: Airline, total: int, *, paid: int, party: int, free: int, currency: str) -> Decision:
    """For `total` bags on the whole booking, when `paid` are paid for and each passenger has `free`."""
    more, fee = max(total - free * party - paid, 0), airline.in_currency(airline.baggage.fee, currency)
    if total > airline.baggage.most * party:
        return refuse("too_many_bags")
    if more and fee is None:
        return refuse(NEEDS_PERSON)
    amount, changes = more * (fee or ZERO), {"bags": total, "paid_bags": paid + more}
    return Decision(allowed=True, rule="bag_allowance", amount=amount, extras=amount, changes=changes)


def free_bags(tariff: Tariff, journey: BookedJourney) -> int:
    return tariff.airline.free_bags(tariff.tier, journey.cabin, tariff.airline.fare_name(journey))


def add_extras(tariff: Tariff, kind: str, tickets: Sequence[Ticket]) -> Decision:
    """One for each of the tickets, which may repeat."""
    trip, extras = tariff.trip, list(tariff.trip.booking.extras)
    for place, leg in tickets:
        journey = trip.journeys[leg]
        wanted = Extra(kind=kind, passenger=place, journey=journey.number)
        alike = _alike(extras, wanted)
        if len(alike) >= tariff.airline.extras[kind].most:
            return refuse("too_many_extras")
        if isinstance(price := _price(tariff, journey, wanted, alike), Decision):
            return price
        extras.append(wanted.model_copy(update={"price": price}))
    amount = price_of(extras) - price_of(trip.booking.extras)
    return Decision(
        allowed=True, rule="extra", amount=amount, extras=amount, changes={"extras": tuple(extras)}
    )


def remove_extras(tariff: Tariff, kind: str, tickets: Sequence[Ticket]) -> Decision:
    """The dearest first, so that a free bag is not given up while a paid one stays."""
    trip, extras = tariff.trip, list(tariff.trip.booking.extras)
    for place, leg in tickets:
        if alike := _alike(extras, Extra(kind=kind, passenger=place, journey=trip.journeys[leg].number)):
            extras.remove(max(alike, key=lambda extra: extra.price))
    if len(extras) == len(trip.booking.extras):
        return refuse("no_such_extra")
    value = as_paid(trip, price_of(trip.booking.extras) - price_of(extras))
    back = value if tariff.airline.extras[kind].refundable else ZERO
    return Decision(
        allowed=True,
        rule="extra_removed",
        amount=ZERO - back,
        extras=ZERO - back,
        kept=value - back,
        changes={"extras": tuple(extras)},
    )


def carried_over(tariff: Tariff, journeys: Sequence[BookedJourney]) -> Decision:
    """What more the extras cost once the booking has these journeys. A bag that was free may no longer be."""
    booking, by_number = tariff.trip.booking, {journey.number: journey for journey in journeys}
    unchanged, extras = {j.number for j in tariff.trip.journeys if j in journeys}, list[Extra]()
    for extra in booking.extras:
        if (
            extra.journey in unchanged
            or extra.journey not in by_number
            or extra.kind not in tariff.airline.extras
        ):
            extras.append(extra)
            continue
        price = _price(tariff, by_number[extra.journey], extra, _alike(extras, extra))
        if isinstance(price, Decision):
            return refuse("extra_in_the_way" if price.rule == "extra_not_sold" else price.rule)
        extras.append(extra.model_copy(update={"price": max(extra.price, price)}))
    amount, changes = price_of(extras) - price_of(booking.extras), {"extras": tuple(extras)}

    more = _bags_uncovered(tariff, journeys) - _bags_uncovered(tariff, tariff.trip.journeys)
    if more <= 0 or not tariff.airline.changes.bags_follow_cabin:
        return Decision(allowed=True, rule="extra", amount=amount, changes=changes)
    if (fee := tariff.airline.in_currency(tariff.airline.baggage.fee, booking.currency)) is None:
        return refuse(NEEDS_PERSON)
    paid = {"paid_bags": booking.paid_bags + more}
    return Decision(allowed=True, rule="extra", amount=amount + more * fee, changes={**changes, **paid})


def _bags_uncovered(tariff: Tariff, journeys: Sequence[BookedJourney]) -> int:
    """How many of the booking's bags are neither paid for nor free on all of these journeys."""
    booking, free = tariff.trip.booking, min(free_bags(tariff, journey) for journey in journeys)
    return max(booking.bags - free * tariff.trip.seated - booking.paid_bags, 0)


def _alike(extras: Sequence[Extra], one: Extra) -> list[Extra]:
    return [e for e in extras if (e.kind, e.passenger, e.journey) == (one.kind, one.passenger, one.journey)]


def _price(
    tariff: Tariff, journey: BookedJourney, extra: Extra, alike: Sequence[Extra]
) -> Decimal | Decision:
    """Of one more, beside those `alike` that the passenger has on this journey."""
    kind, facts = tariff.airline.extras[extra.kind], tariff.facts(journey, extra.passenger)
    if not holds(kind.when, facts):
        return refuse("extra_not_sold")
    is_included = sum(not other.price for other in alike) < free_bags(tariff, journey)
    if kind.checked_bag and is_included and not extra.price and facts["passenger"] != "infant":
        return ZERO
    listed = next((row.price for row in kind.prices if holds(row.when, facts)), kind.price)
    price = tariff.airline.in_currency(listed, tariff.trip.booking.currency)
    return refuse(NEEDS_PERSON) if price is None else price
