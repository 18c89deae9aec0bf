"""Look over records before they are imported."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from airline.domain.errors import DeskError
from airline.domain.records import Booking, Customer, Flight, Record


def find_blemishes(records: Sequence[Record]) -> dict[str, list[str]]:
    """Booking codes by oddity. Those are imported as they are; a dangling reference is an error."""
    customers = {record.id for record in records if isinstance(record, Customer)}
    timetable = {record.key: record for record in records if isinstance(record, Flight)}
    blemishes = defaultdict(list)
    for booking in (record for record in records if isinstance(record, Booking)):
        if booking.customer not in customers:
            raise DeskError(f"Booking {booking.code} names the unknown customer {booking.customer}")
        for segment in booking.segments:
            if segment.key not in timetable:
                raise DeskError(
                    f"Booking {booking.code} names the unknown flight {segment.flight} on {segment.date}"
                )
        flights = [timetable[segment.key] for segment in booking.segments]
        if any(second.departs < first.arrives for first, second in pairwise(flights)):
            blemishes["segments overlap in time"].append(booking.code)
        if booking.booked_at > flights[0].departs:
            blemishes["made after the first departure"].append(booking.code)
        if booking.origin == booking.destination:
            blemishes["origin is the destination"].append(booking.code)
    return blemishes
