"""The records as a stored conversation found them, as far as that can be known. It only ever reads."""

import datetime as dt
from collections.abc import Collection, Sequence
from functools import cache

from sqlalchemy import select

from airline.desk.store import Store
from airline.dialogue.state import Offer
from airline.domain.records import Bag, Booking, Customer, Flight, FlightKey, Record
from airline.domain.writes import BookingWrite, Delivery, Sale
from airline.reservations import Reservations
from airline.reservations.protocol import provides
from airline.storage.tables import INTENT_IS_KEPT, intents


class Past:
    """One customer's records today, less what the desk has written since `then`. Flights are read as needed."""

    def __init__(self, source: Reservations, store: Store, customer: str | None, then: dt.datetime) -> None:
        self._source, self._then = source, then
        self._flights: dict[FlightKey, Flight] = {}
        self.departures = cache(self._departures)
        self.later = _written_since(store, customer, then) if customer else []
        self.today = list(source.bookings(customer)) if customer else []
        holder = source.customer(customer) if customer else None
        self.customer = self._with_funds_restored(holder) if holder else None
        self.bookings = self._bookings()
        self.bags: list[Bag] = []
        if provides(source, "bags"):
            self.bags = [self._bag(bag) for booking in self.bookings for bag in source.bags(booking.code)]
        self.flights({segment.key for booking in self.bookings for segment in booking.segments})

    @property
    def records(self) -> list[Record]:
        """With every flight that has been read so far."""
        customers = [self.customer] if self.customer else []
        return [*customers, *self._flights.values(), *self.bookings, *self.bags]

    @property
    def not_restored(self) -> list[str]:
        """The bookings whose first later write kept no copy of what it replaced, as those of 0.1.0 do not."""
        first = {
            offer.booking: offer for offer in reversed(self.later) if not isinstance(offer.write, Delivery)
        }
        codes = (booking.code for booking in self.bookings)
        return [code for code in codes if code in first and first[code].before is None]

    @property
    def _writes(self) -> list[BookingWrite]:
        return [offer.write for offer in self.later if isinstance(offer.write, BookingWrite)]

    def flights(self, keys: Collection[FlightKey]) -> list[Flight]:
        if missing := set(keys) - self._flights.keys():
            self._keep(self._source.flights(missing))
        return [self._flights[key] for key in keys if key in self._flights]

    def _departures(self, origin: str, date: dt.date) -> list[Flight]:
        found = self._source.departures(origin, date) if provides(self._source, "departures") else ()
        self._keep(found)
        return [self._flights[flight.key] for flight in found]

    def _keep(self, flights: Sequence[Flight]) -> None:
        for flight in flights:
            self._flights.setdefault(flight.key, self._flight(flight))

    def _flight(self, flight: Flight) -> Flight:
        """With the later writes' seats given back, and neither flown nor cancelled if that came later."""
        fares, taken = dict(flight.fares), set(flight.taken)
        newest_first = (seats for write in reversed(self._writes) for seats in write.seats)
        for seats in newest_first:
            if seats.flight != flight.key:
                continue
            taken = taken.difference(seats.take).union(seats.release)
            if fare := fares.get(seats.cabin):
                fares[seats.cabin] = fare.model_copy(update={"seats": max(fare.seats + seats.count, 0)})
        changes: dict[str, object] = {"fares": fares, "taken": tuple(sorted(taken))}
        has_flown_since = flight.status in ("flying", "landed") and flight.departs > self._then
        is_cancelled_since = flight.cancelled_at is not None and flight.cancelled_at > self._then
        if has_flown_since or is_cancelled_since:
            changes |= dict.fromkeys(("cancelled_at", "expected_departure", "expected_arrival"))
            changes["status"] = "available"
        return flight.model_copy(update=changes)

    def _bookings(self) -> list[Booking]:
        """The oldest version that is known of each booking which existed then."""
        versions = [*(offer.before for offer in self.later if offer.before), *self.today]
        oldest: dict[str, Booking] = {}
        for booking in sorted(versions, key=lambda booking: (booking.code, booking.version)):
            oldest.setdefault(booking.code, booking)
        sold = {write.booking.code for write in self._writes if isinstance(write, Sale)}
        return [one for one in oldest.values() if one.code not in sold and one.booked_at <= self._then]

    def _with_funds_restored(self, customer: Customer) -> Customer:
        issued = {method.id for write in self._writes for method in write.issued}
        methods = [method for method in customer.payment_methods if method.id not in issued]
        payments = [entry for write in self._writes for entry in write.payments]
        for place, method in enumerate(methods):
            if method.balance is not None:
                spent = sum(entry.amount for entry in payments if entry.method == method.id)
                methods[place] = method.model_copy(update={"balance": method.balance + spent})
        return customer.model_copy(update={"payment_methods": tuple(methods)})

    def _bag(self, bag: Bag) -> Bag:
        for offer in self.later:
            if isinstance(offer.write, Delivery) and bag.id in offer.write.bags:
                return bag.model_copy(update={"deliver_to": offer.write.replaces, "dispatched": False})
        return bag


def _written_since(store: Store, customer: str, then: dt.datetime) -> list[Offer]:
    query = select(intents.c.record).filter_by(state="applied", customer=customer)
    with store.database.read() as connection:
        offers = [Offer.model_validate_json(one) for one in connection.scalars(query.where(INTENT_IS_KEPT))]
    return sorted((offer for offer in offers if offer.made_at >= then), key=lambda offer: offer.made_at)
