"""From the rows of one booking, a row per flight, to its record."""

import datetime as dt
import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from airline.domain.airline import Airline
from airline.domain.airports import airport
from airline.domain.money import ZERO
from airline.domain.records import Booking, Customer, Extra, Flight, Passenger, Segment, Trip, route_of
from airline.imports.csv_rows import priced, status
from airline.imports.sheet import SheetRow, keyword

_TYPES = {"adt": "adult", "chd": "child", "cnn": "child", "inf": "infant"}  # as on tickets


def booking(
    legs: Sequence[tuple[SheetRow, Flight]],
    holder: Customer,
    airline: Airline,
    today: dt.date,
    warn: Callable[[str], None],
) -> Booking:
    """What is about the whole booking need only be on one of its rows."""
    legs = sorted(legs, key=lambda leg: leg[1].departs)
    rows, flights = [row for row, _ in legs], tuple(flight for _, flight in legs)
    if len(set(flights)) < len(flights):
        raise ValueError("the booking has the same flight twice; give one row per flight, not per passenger")
    _row_for(rows, "customer")  # raises if the rows name different customers
    currency = _row_for(rows, "currency").currency() or airline.currency
    cabin = _first(rows, "cabin").keyword("cabin")
    fare = _first(rows, "fare").keyword("fare", cabin)
    ticket = {"kind": "purchase", "amount": ZERO, "form": "card", "method": f"card_{holder.id}"}
    unpaid = Booking.model_validate(
        {"code": rows[0].name("code").upper(), "customer": holder.id, "ledger": [ticket]}
        | route_of(flights)
        | {"cabin": cabin, "fare": fare, "currency": currency, "passengers": _party(rows, holder, today)}
        | {"segments": [_segment(*leg, n, currency) for leg, n in zip(legs, _journeys(rows), strict=True)]}
        | {"status": status(_row_for(rows, "status")) or "active"}
        | {"channel": _row_for(rows, "channel").keyword("channel", "direct")}
        | {"booked_at": _row_for(rows, "booked_at").time("booked_at", airport(flights[0].origin).zone)}
        | {"insured": _row_for(rows, "insured").flag("insured")}
        | {name: _row_for(rows, name).count(name) for name in ("bags", "paid_bags")}
    )
    segments, extras, party = list[Segment](), list[Extra](), unpaid.passengers
    for journey, leg in enumerate(Trip(booking=unpaid, flights=flights).legs):
        own = rows[leg.start : leg.stop]
        sold = [_sold_as(row, own, unpaid, has_fares=any(row.text("fare") for row in rows)) for row in own]
        if any(other != sold[0] for other in sold):
            warn("the cabin or fare differs within a journey, and that of its first flight sets the terms")
        segments += [unpaid.segments[n].model_copy(update=its) for n, its in zip(leg, sold, strict=True)]
        listed = _row_for(own, "extras", "journey").parts("extras")
        extras += [_extra(item, journey, unpaid, airline) for item in listed if item.text("extras")]

    for_extras = sum((extra.price for extra in extras), ZERO)
    for_fares = sum(segment.paid_by(person.type).price for segment in segments for person in party)
    paid = for_extras + for_fares
    if (row := _row_for(rows, "paid")).text("paid"):
        paid = row.money("paid", currency)
        is_untyped = not any(row.text("passenger_types") or row.text("passengers_born") for row in rows)
        adult_fare = sum(segment.price for segment in segments)
        if is_untyped and adult_fare:
            party = _with_free_infants(party, holder, float((paid - for_extras) / adult_fare), warn)
    return Booking.model_validate(
        dict(unpaid)
        | {"segments": segments, "extras": extras, "passengers": party, "ledger": [ticket | {"amount": paid}]}
    )


def _first(rows: Sequence[SheetRow], column: str) -> SheetRow:
    return next((row for row in rows if row.text(column)), rows[0])


def _row_for(rows: Sequence[SheetRow], column: str, whole: str = "booking") -> SheetRow:
    """The row that fills this column. Several may, if they agree."""
    given = [row for row in rows if row.text(column)] or rows
    if len(given) > 1 and len({keyword(row.text(column)) for row in given}) > 1:
        raise ValueError(f"{column} differs between the rows of one {whole}")
    return given[0]


def _journeys(rows: Sequence[SheetRow]) -> Sequence[int | None]:
    """Any labels will do, such as 1 and 2, or out and back."""
    labels = [row.name("journey", required=False).casefold() for row in rows]
    if not any(labels):
        return [None] * len(rows)
    order = [label for label, _ in groupby(labels)]
    if not all(labels) or len(set(order)) < len(order):
        raise ValueError("journey goes on every row of a booking, and a journey's flights follow each other")
    return [order.index(label) for label in labels]


def _segment(row: SheetRow, flight: Flight, journey: int | None, currency: str) -> dict[str, Any]:
    young = {
        kind: priced(row, f"{kind}_", currency)
        for kind in ("child", "infant")
        if row.text(f"{kind}_price") or row.text(f"{kind}_taxes")
    }
    return (
        {"flight": flight.number, "date": flight.date, "journey": journey, "young": young}
        | priced(row, "", currency)
        | {"incident": row.keyword("incident", "") or None}
        | {"late_minutes": row.count("late_minutes") if row.text("late_minutes") else None}
    )


def _sold_as(
    row: SheetRow, journey: Sequence[SheetRow], booking: Booking, *, has_fares: bool
) -> dict[str, str | None]:
    """A flight's cabin and fare, where they are not the booking's."""
    cabin = _first([row, *journey], "cabin").keyword("cabin", booking.cabin)
    fare = _first([row, *journey], "fare").keyword("fare", booking.fare if has_fares else cabin)
    return {
        "cabin": None if cabin == booking.cabin else cabin,
        "fare": None if fare == booking.fare else fare,
    }


def _party(rows: Sequence[SheetRow], holder: Customer, today: dt.date) -> list[dict[str, Any]]:
    names = [part.text("passengers") for part in _row_for(rows, "passengers").parts("passengers")]
    party = [_passenger(name) for name in names if name] or [
        holder.model_dump(include={"first_name", "last_name", "born"})
    ]
    for column in ("passenger_types", "passengers_born"):
        parts = _row_for(rows, column).parts(column)
        if parts and len(parts) != len(party):
            raise ValueError(f"{column} lists {len(parts)} and passengers {len(party)}; separate them with ;")
        for person, part in zip(party, parts, strict=False):
            if column == "passenger_types":
                kind = part.keyword(column, "adult")
                person["type"] = _TYPES.get(kind, kind)
            elif part.text(column):
                person["born"] = part.birthday(column, today)
    return party


def _passenger(name: str) -> dict[str, Any]:
    if "," in name:  # "Doe, John" or two people?
        raise ValueError("passengers are 'First Last', separated by semicolons")
    first, _, last = name.rpartition(" ")
    return {"first_name": first, "last_name": last}


def _with_free_infants(
    party: tuple[Passenger, ...], holder: Customer, fares_paid: float, warn: Callable[[str], None]
) -> tuple[Passenger, ...]:
    """With no types or birth dates, a lap infant shows only as a name for which exactly nothing was paid."""
    free = len(party) - fares_paid
    if not (free.is_integer() and 0 < free <= fares_paid):
        return party
    own = f"{holder.first_name} {holder.last_name}".casefold()
    places = [n for n, person in enumerate(party) if person.name.casefold() != own][-int(free) :]
    for place in places:
        warn(f"no fare was paid for passenger {place + 1}, who is taken for an infant; see passenger_types")
    return tuple(p.model_copy(update={"type": "infant"}) if n in places else p for n, p in enumerate(party))


def _extra(item: SheetRow, journey: int, booking: Booking, airline: Airline) -> Extra:
    if not (match := re.fullmatch("([^:]+):([^:]+):([^:]+)", item.text("extras"))):
        raise ValueError("extras are kind:passenger:price, as in pet:Ada King:60.00; meal:2:12.50")
    kind, who = keyword(match[1]), match[2].strip().casefold()
    if kind not in airline.extras:
        raise ValueError(f"extras: {airline.name} has no {kind}, only: {', '.join(airline.extras) or 'none'}")
    places = [n for n, person in enumerate(booking.passengers) if who in (person.name.casefold(), str(n + 1))]
    if len(places) != 1:
        raise ValueError(f"extras: {match[2].strip()!r} is not the name or the number of one passenger")
    price = item.holding("extras", match[3]).money("extras", booking.currency)
    return Extra(kind=kind, passenger=places[0], journey=journey, price=price)
