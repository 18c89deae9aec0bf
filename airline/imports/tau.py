"""Read a folder in τ-bench's JSON format: users.json, flights.json and reservations.json."""

import datetime as dt
import json
from collections.abc import Callable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from airline.domain.errors import DeskError, explain
from airline.domain.records import Bag, Booking, Customer, Flight, Form, Record

ZONE = dt.timezone(dt.timedelta(hours=-5))  # every time in the files, whatever the airport
FORMS: dict[str, Form] = {"credit_card": "card", "gift_card": "gift_card", "certificate": "certificate"}
Json = dict[str, Any]


def read_tau(folder: Path) -> list[Record]:
    return [
        *_read(folder / "users.json", _customer),
        *_read(folder / "flights.json", _flights),
        *_read(folder / "reservations.json", _booking),
    ]


def _read(path: Path, convert: Callable[[str, Json], Iterator[Record]]) -> Iterator[Record]:
    try:
        entries = json.loads(path.read_bytes(), parse_float=Decimal)
    except (OSError, ValueError, RecursionError) as error:
        raise DeskError(f"{path}: {error.strerror if isinstance(error, OSError) else error}") from error
    if not isinstance(entries, dict):
        raise DeskError(f"{path}: expected a JSON object with an entry per id")
    for key, entry in entries.items():
        try:
            yield from convert(key, entry)
        except ValidationError as error:
            raise DeskError(f"{path}: {key}: {explain(error)}") from error
        except KeyError as error:
            raise DeskError(f"{path}: {key}: missing field or unknown value {error}") from error
        except (TypeError, ValueError, AttributeError) as error:
            raise DeskError(f"{path}: {key}: {error}") from error


def _person(person: Json) -> Json:
    return {"first_name": person["first_name"], "last_name": person["last_name"], "born": person.get("dob")}


def _time(value: str | None) -> dt.datetime | None:
    if value is None:
        return None
    time = dt.datetime.fromisoformat(value.removesuffix("+1"))
    if value.endswith("+1"):
        time += dt.timedelta(days=1)
    return time if time.tzinfo else time.replace(tzinfo=ZONE)


def _customer(key: str, user: Json) -> Iterator[Record]:
    address = user.get("address") or {}
    lines = (address.get(part) for part in ("address1", "address2", "city", "state", "zip", "country"))
    methods = [
        {
            "id": method_id,
            "form": FORMS[method["source"]],
            "brand": method.get("brand", ""),
            "last_four": method.get("last_four", ""),
            "balance": None if method["source"] == "credit_card" else method["amount"],
        }
        for method_id, method in user["payment_methods"].items()
    ]
    yield Customer.model_validate(
        _person({**user["name"], "dob": user.get("dob")})
        | {
            "id": key,
            "tier": user["membership"],
            "email": user.get("email", ""),
            "address": ", ".join(filter(None, lines)),
            "payment_methods": methods,
            "companions": [_person(person) for person in user.get("saved_passengers", ())],
        }
    )


def _flights(number: str, route: Json) -> Iterator[Record]:
    for date, day in route["dates"].items():
        prices = day.get("prices", {})
        yield Flight.model_validate(
            {
                "number": number.upper(),
                "date": date,
                "origin": route["origin"],
                "destination": route["destination"],
                "local_times": False,
                "departs": _time(f"{date}T{route['scheduled_departure_time_est']}"),
                "arrives": _time(f"{date}T{route['scheduled_arrival_time_est']}"),
                "status": day["status"].lower().replace(" ", "_"),
                "expected_departure": _expected(day, "departure"),
                "expected_arrival": _expected(day, "arrival"),
                "fares": {
                    cabin: {"price": prices[cabin], "seats": day["available_seats"][cabin]}
                    for cabin in prices
                },
            }
        )


def _expected(day: Json, event: str) -> dt.datetime | None:
    return _time(day.get(f"actual_{event}_time_est") or day.get(f"estimated_{event}_time_est"))


def _booking(key: str, entry: Json) -> Iterator[Record]:
    ledger = [
        {
            "kind": "change" if position and payment["amount"] < 0 else "purchase",
            "amount": payment["amount"],
            "form": FORMS[payment["payment_id"].rpartition("_")[0]],
            "method": payment["payment_id"],
        }
        for position, payment in enumerate(entry["payment_history"])
    ]
    segments = [
        {"flight": s["flight_number"].upper(), "date": s["date"], "price": s["price"]}
        for s in entry["flights"]
    ]
    booking = Booking.model_validate(
        {
            "code": key.upper(),
            "customer": entry["user_id"],
            "origin": entry["origin"],
            "destination": entry["destination"],
            "round_trip": {"one_way": False, "round_trip": True}[entry["flight_type"]],
            "cabin": entry["cabin"],
            "fare": entry["cabin"],
            "segments": segments,
            "passengers": [_person(person) for person in entry["passengers"]],
            "ledger": ledger,
            "booked_at": _time(entry["created_at"]),
            "insured": entry["insurance"],
            "bags": entry["total_baggages"],
            "paid_bags": entry["nonfree_baggages"],
            "status": entry.get("status") or "active",
        }
    )
    yield booking
    # The format counts bags but has no tags or traces.
    yield from (Bag(id=f"{booking.code}-{n}", booking=booking.code) for n in range(1, booking.bags + 1))
