"""Lay a newer export over a stored record, and keep what the desk has written since."""

from typing import Any

from airline.domain.errors import DeskError
from airline.domain.records import Bag, Booking, Fare, Flight, Record


def updated(stored: Record, new: Record) -> Record:
    match stored, new:
        case Flight(), Flight():
            return _flight(stored, new)
        case Bag(), Bag():
            return _bag(stored, new)
        case Booking(), Booking():
            return _booking(stored, new)
    return stored


def _given(record: Record) -> dict[str, Any]:
    """An empty cell sets no field."""
    return {name: getattr(record, name) for name in record.model_fields_set}


def _flight(stored: Flight, new: Flight) -> Flight:
    changes = _given(new)
    if changes.get("status") in ("available", "on_time"):  # a delay or a cancellation is withdrawn
        over = ("expected_departure", "expected_arrival", "cancelled_at", "extraordinary")
        changes = dict.fromkeys(over) | changes
    fares = {cabin: _fare(stored.fares.get(cabin, fare), fare) for cabin, fare in new.fares.items()}
    return stored.model_copy(update=changes | {"fares": stored.fares | fares})


def _fare(stored: Fare, new: Fare) -> Fare:
    """An export counts the seats allotted to us. Those that the desk has sold since the last one stay sold."""
    seats, allotted = stored.seats, stored.allotted
    if new.allotted is not None:
        # With no earlier count to go by, any difference is put down to the desk.
        last_count = new.allotted if stored.allotted is None else stored.allotted
        sold = last_count - stored.seats
        seats = max(new.allotted - sold, 0)
        allotted = max(new.allotted, sold)  # so that the next import still finds how many were sold
    return stored.model_copy(update=_given(new) | {"seats": seats, "allotted": allotted})


def _bag(stored: Bag, new: Bag) -> Bag:
    if stored.booking != new.booking:
        raise DeskError(
            f"Bag {new.id} is on booking {stored.booking}, not {new.booking}; nothing was imported"
        )
    return stored.model_copy(update=_given(new) | {"report": stored.report or new.report})


def _booking(stored: Booking, new: Booking) -> Booking:
    """Only what happened at the airport: the rest is the desk's to change."""
    happened = {
        s.key: s.model_dump(include={"incident", "late_minutes"}, exclude_none=True) for s in new.segments
    }
    segments = tuple(segment.model_copy(update=happened.get(segment.key)) for segment in stored.segments)
    if segments == stored.segments:
        return stored
    return stored.model_copy(update={"segments": segments, "version": stored.version + 1})
