"""From rows to records. The columns are in docs/integration.md."""

import datetime as dt
import re
from decimal import Decimal
from typing import Any

from airline.domain.airline import Airline
from airline.domain.airports import airport
from airline.domain.records import Bag, Customer, Flight
from airline.imports.sheet import SheetRow

# For each file, the columns that it needs and those that it may have.
COLUMNS = {
    "customers": (
        "id first_name last_name",
        "tier email address born card_brand card_last_four gift_card_balance credit_balance currency",
    ),
    "flights": (
        "number origin destination departs arrives",
        "status expected_departure expected_arrival cancelled_at extraordinary carrier currency",
    ),
    "bookings": (
        "code customer flight date cabin price booked_at",
        "fare passengers paid currency insured bags paid_bags status channel journey taxes passenger_types "
        "passengers_born child_price child_taxes infant_price infant_taxes extras incident late_minutes",
    ),
    "bags": ("id booking", "trace found_at report dispatched returned_at own_fault"),
}
FARE_COLUMN = re.compile("(.+)_(?:price|seats|taxes)")


def customer(row: SheetRow, airline: Airline, today: dt.date) -> Customer:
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
            balance = row.money(f"{form}_balance", row.currency() or airline.currency)
            methods += [{"id": f"{form}_{key}", "form": form, "balance": balance, "currency": row.currency()}]
    return Customer.model_validate(
        {name: row.text(name, required=True) for name in ("first_name", "last_name")}
        | {name: row.text(name) for name in ("email", "address")}
        | {"id": key, "tier": row.keyword("tier", "regular"), "payment_methods": methods}
        | {"born": row.birthday("born", today) if row.text("born") else None}
    )


def flight_number(row: SheetRow, column: str) -> str:
    return row.name(column).upper().replace(" ", "")


def status(row: SheetRow) -> str:
    return row.keyword("status", "").replace("canceled", "cancelled")


def priced(row: SheetRow, prefix: str, currency: str) -> dict[str, Decimal]:
    price, taxes = row.money(f"{prefix}price", currency), f"{prefix}taxes"
    if not row.text(taxes):
        return {"price": price}
    if row.money(taxes, currency) > price:
        raise ValueError(f"{taxes} is more than {prefix}price, which includes them")
    return {"price": price, "taxes": row.money(taxes, currency)}


def _given(**fields: object) -> dict[str, object]:
    """An empty cell sets no field, so that an update leaves that field alone."""
    return {name: value for name, value in fields.items() if value not in (None, "")}


def _flags(row: SheetRow, *columns: str) -> dict[str, bool]:
    return {column: row.flag(column) for column in columns if row.text(column)}


def _fare(row: SheetRow, cabin: str, airline: Airline) -> dict[str, Any]:
    seats = row.count(f"{cabin}_seats")
    return (
        priced(row, f"{cabin}_", row.currency() or airline.currency)
        | {"seats": seats, "allotted": seats if row.text(f"{cabin}_seats") else None}
        | _given(currency=row.currency())
    )


def flight(row: SheetRow, airline: Airline) -> Flight:
    origin, destination = (row.keyword(end).upper() for end in ("origin", "destination"))
    here, there = airport(origin).zone, airport(destination).zone
    departs, arrives = row.time("departs", here), row.time("arrives", there)
    if arrives <= departs:
        raise ValueError("arrives is not after departs; times are local to each airport")
    cabins = dict.fromkeys(match[1] for match in map(FARE_COLUMN.fullmatch, row.sheet.columns) if match)
    fares = {
        cabin: _fare(row, cabin, airline)
        for cabin in cabins
        if row.text(f"{cabin}_price") or row.count(f"{cabin}_seats")
    }
    times = {"expected_departure": here, "expected_arrival": there, "cancelled_at": here}
    carrier = row.name("carrier", required=False).upper()
    return Flight.model_validate(
        {"number": flight_number(row, "number"), "date": departs.astimezone(here or departs.tzinfo).date()}
        | {"origin": origin, "destination": destination, "departs": departs, "arrives": arrives}
        | _given(status=status(row), fares=fares)
        | _flags(row, "extraordinary")
        | ({"carrier": "" if carrier == airline.code else carrier} if carrier else {})
        | {name: row.time(name, zone) for name, zone in times.items() if row.text(name)}
    )


def bag(row: SheetRow) -> Bag:
    tag, found_at = row.name("id"), row.keyword("found_at", "").upper()
    zone = airport(found_at).zone if found_at else None
    return Bag.model_validate(
        {
            "id": tag.zfill(10) if tag.isdecimal() and len(tag) > 6 else tag,
            "booking": row.name("booking").upper(),
        }
        | _given(trace=row.keyword("trace", ""), found_at=found_at)
        | _given(report=row.name("report", required=False).upper())
        | _given(returned_at=row.text("returned_at") and row.time("returned_at", zone))
        | _flags(row, "dispatched", "own_fault")
    )
