"""From rows to records. The columns are in docs/integration.md."""

import re
from collections.abc import Sequence
from typing import Any

from airline.domain.airports import airport
from airline.domain.records import Bag, Booking, Customer, Flight, route_of
from airline.imports.sheet import Row, keyword

# For each file, the columns that it needs and those that it may have.
COLUMNS = {
    "customers": (
        "id first_name last_name",
        "tier email address born card_brand card_last_four gift_card_balance credit_balance",
    ),
    "flights": (
        "number origin destination departs arrives",
        "status expected_departure expected_arrival extraordinary",
    ),
    "bookings": (
        "code customer flight date cabin price booked_at",
        "fare passengers paid currency insured bags paid_bags status",
    ),
    "bags": ("id booking", "trace found_at report"),
}
FARE_COLUMN = re.compile("(.+)_(?:price|seats)")


def customer(row: Row) -> Customer:
    key, methods = row.name("id"), list[dict[str, Any]]()
    if digits := row.name("card_last_four", required=False):
        if not re.fullmatch(r"\d{1,4}", digits):
            raise ValueError("card_last_four is four digits, and never the whole number")
        methods += [
            {
                "id": f"card_{key}",
                "form": "card",
                "brand": row.keyword("card_brand", ""),
                "last_four": digits.zfill(4),
            }
        ]
    for form in ("gift_card", "credit"):
        if row.text(f"{form}_balance"):
            methods += [{"id": f"{form}_{key}", "form": form, "balance": row.money(f"{form}_balance")}]
    return Customer.model_validate(
        {name: row.text(name, required=True) for name in ("first_name", "last_name")}
        | {name: row.text(name) for name in ("email", "address")}
        | {"id": key, "tier": row.keyword("tier", "regular"), "payment_methods": methods}
        | {"born": row.date("born") if row.text("born") else None}
    )


def flight_number(row: Row, column: str) -> str:
    return row.name(column).upper().replace(" ", "")


def _status(row: Row, default: str) -> str:
    return row.keyword("status", default).replace("canceled", "cancelled")


def flight(row: Row) -> Flight:
    origin, destination = (row.keyword(end).upper() for end in ("origin", "destination"))
    here, there = airport(origin).zone, airport(destination).zone
    departs, arrives = row.time("departs", here), row.time("arrives", there)
    if arrives <= departs:
        raise ValueError("arrives is not after departs; times are local to each airport")
    cabins = dict.fromkeys(match[1] for match in map(FARE_COLUMN.fullmatch, row.sheet.columns) if match)
    fares = {
        cabin: {"price": row.money(f"{cabin}_price"), "seats": row.count(f"{cabin}_seats")}
        for cabin in cabins
        if row.text(f"{cabin}_price") or row.count(f"{cabin}_seats")
    }
    expected = {"expected_departure": here, "expected_arrival": there}
    return Flight.model_validate(
        {"number": flight_number(row, "number"), "date": departs.astimezone(here or departs.tzinfo).date()}
        | {"origin": origin, "destination": destination, "departs": departs, "arrives": arrives}
        | {"status": _status(row, "available"), "fares": fares}
        | {"extraordinary": row.flag("extraordinary") if row.text("extraordinary") else None}
        | {name: row.time(name, zone) for name, zone in expected.items() if row.text(name)}
    )


def booking(legs: Sequence[tuple[Row, Flight]], holder: Customer) -> Booking:
    """From a row per flight. What is about the whole booking need only be on one of them."""
    legs = sorted(legs, key=lambda leg: leg[1].departs)
    rows, flights = [row for row, _ in legs], [flight for _, flight in legs]
    if len(set(flights)) < len(flights):
        raise ValueError("the booking has the same flight twice; give one row per flight, not per passenger")

    def row_for(column: str) -> Row:
        given = [row for row in rows if row.text(column)] or rows
        if len(given) > 1 and len({keyword(row.text(column)) for row in given}) > 1:
            raise ValueError(f"{column} differs between the rows of one booking")
        return given[0]

    row_for("customer")
    currency, cabin = (
        row_for("currency").keyword("currency", "usd").upper(),
        row_for("cabin").keyword("cabin"),
    )
    if not re.fullmatch("[A-Z]{3}", currency):
        raise ValueError("currency is a three-letter code")
    segments: list[dict[str, Any]] = [
        {"flight": f.number, "date": f.date, "price": row.money("price", currency)} for row, f in legs
    ]
    names = [
        name.strip() for name in re.split("[;|]", row_for("passengers").text("passengers")) if name.strip()
    ]
    party = [_passenger(name) for name in names] or [
        holder.model_dump(include={"first_name", "last_name", "born"})
    ]
    paid = sum(segment["price"] for segment in segments) * len(party)
    if row_for("paid").text("paid"):
        paid = row_for("paid").money("paid", currency)
    return Booking.model_validate(
        {
            "code": rows[0].name("code").upper(),
            "customer": holder.id,
            "status": _status(row_for("status"), "active"),
        }
        | route_of(flights)
        | {
            "cabin": cabin,
            "fare": row_for("fare").keyword("fare", cabin),
            "segments": segments,
            "passengers": party,
        }
        | {"ledger": [{"kind": "purchase", "amount": paid, "form": "card", "method": f"card_{holder.id}"}]}
        | {"booked_at": row_for("booked_at").time("booked_at", airport(flights[0].origin).zone)}
        | {"currency": currency, "insured": row_for("insured").flag("insured")}
        | {name: row_for(name).count(name) for name in ("bags", "paid_bags")}
    )


def _passenger(name: str) -> dict[str, Any]:
    if "," in name:  # "Doe, John" or two people?
        raise ValueError("passengers are 'First Last', separated by semicolons")
    first, _, last = name.rpartition(" ")
    return {"first_name": first, "last_name": last}


def bag(row: Row) -> Bag:
    tag = row.name("id")
    return Bag.model_validate(
        {
            "id": tag.zfill(10) if tag.isdecimal() and len(tag) > 6 else tag,
            "booking": row.name("booking").upper(),
        }
        | {"trace": row.keyword("trace", "unknown"), "found_at": row.keyword("found_at", "") or None}
        | {"report": row.name("report", required=False).upper() or None}
    )
