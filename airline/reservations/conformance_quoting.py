"""Tests that an adapter which sets its own prices must pass. They write, so give them a test system.

class TestOurQuotes(QuotingConformance):
    @pytest.fixture
    def connect(self): ...  # a function that makes a new adapter, as a new process would
    @pytest.fixture
    def code(self): ...     # a fresh booking for each test, which can be cancelled and changed
"""

import datetime as dt
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol, cast

import pytest

from airline.domain.errors import Conflict, Refused, Unsupported
from airline.domain.quotes import Quote, QuoteRequest, as_quote
from airline.domain.records import Booking
from airline.reservations.adapter import adapt
from airline.reservations.conformance import Conformance, _key, _together
from airline.reservations.protocol import Pricing, Reservations, provides, with_flights
from airline.reservations.search import DAY

Connect = Callable[[], object]


class Quoting(Reservations, Pricing, Protocol):
    pass


def _quote(adapter: Quoting, request: QuoteRequest) -> Quote:
    """As it comes back from the desk's store."""
    answer = None
    with suppress(Unsupported):
        answer = adapter.quote(request)
    if answer is None:
        pytest.skip(f"no quote for {request.action}: it goes to our rules or to a person")
    return Quote.model_validate_json(as_quote(answer).model_dump_json())


def _change(adapter: Quoting, booked: Booking) -> QuoteRequest:
    """The last journey, a day later."""
    (trip,) = with_flights(adapter, [booked])
    leg = len(trip.legs) - 1
    old = trip.flights_of(leg)
    day: dt.date = old[0].date + DAY
    request = QuoteRequest(action="change", booking=booked, journeys=(leg,))
    if provides(adapter, "alternatives"):
        routes = [
            as_quote(one).flights for one in adapter.alternatives(request.model_copy(update={"date": day}))
        ]
    elif provides(adapter, "departures"):
        routes = [
            (f,) for f in adapter.departures(old[0].origin, day) if f.destination == old[-1].destination
        ]
    else:
        pytest.skip("no alternatives and no departures: changes go to a person")
    assert routes, "`code` must name a booking whose last journey can move to the next day"
    assert {(r[0].origin, r[0].date, r[-1].destination) for r in routes} == {
        (old[0].origin, day, old[-1].destination)
    }
    return request.model_copy(update={"flights": trip.flights[: -len(old)] + routes[-1]})


def _assert_done(adapter: Quoting, wish: QuoteRequest) -> None:
    after = adapter.booking(wish.code)
    assert after and after.status == ("cancelled" if wish.action == "cancel" else "active")
    if wish.action != "cancel":
        flights = [flight.key for flight in wish.flights] or [s.key for s in wish.booking.segments]
        assert ([s.key for s in after.segments], after.bags) == (flights, wish.booking.bags + wish.bags)


class QuotingConformance:
    @pytest.fixture
    def adapter(self, connect: Connect) -> Quoting:
        return cast(Quoting, adapt(connect(), seconds=150))

    @pytest.fixture
    def booked(self, adapter: Quoting, code: str) -> Booking:
        booking = adapter.booking(code)
        assert booking and booking.status == "active", "`code` must name an active booking"
        return booking

    @pytest.fixture(params=["cancel", "change", "bags"])
    def wish(self, request: Any, adapter: Quoting, booked: Booking) -> QuoteRequest:
        if request.param == "change":
            return _change(adapter, booked)
        return QuoteRequest(action=request.param, booking=booked, bags=1 if request.param == "bags" else 0)

    test_unknown_names_find_nothing = Conformance.test_unknown_names_find_nothing
    test_a_customer_has_their_own_bookings_only = Conformance.test_a_customer_has_their_own_bookings_only
    test_every_segment_has_its_flight = Conformance.test_every_segment_has_its_flight

    def test_a_quote_has_a_price_and_changes_nothing(self, adapter: Quoting, wish: QuoteRequest) -> None:
        quote = _quote(adapter, wish)
        assert quote.amount is not None and quote.currency
        assert adapter.booking(wish.code) == wish.booking

    def test_a_repeated_key_confirms_once_even_in_a_new_process(
        self, adapter: Quoting, connect: Connect, wish: QuoteRequest
    ) -> None:
        key, quote = _key(), _quote(adapter, wish)
        adapter.confirm(key, quote)
        _assert_done(adapter, wish)
        after = adapter.booking(wish.code)
        adapter.confirm(key, quote)
        cast(Quoting, adapt(connect(), seconds=150)).confirm(key, quote)
        assert adapter.booking(wish.code) == after

    def test_one_key_sent_together_confirms_once(self, adapter: Quoting, wish: QuoteRequest) -> None:
        key, quote = _key(), _quote(adapter, wish)

        def confirm() -> None:
            adapter.confirm(key, quote)

        assert _together([confirm] * 8) == 8, "each must get the first answer"
        _assert_done(adapter, wish)

    def test_of_two_quotes_for_one_thing_one_confirms(self, adapter: Quoting, wish: QuoteRequest) -> None:
        older, newer = _quote(adapter, wish), _quote(adapter, wish)
        adapter.confirm(_key(), newer)
        with pytest.raises((Conflict, Refused)):
            adapter.confirm(_key(), older)
        _assert_done(adapter, wish)

    def test_a_quote_for_a_part_never_cancels_the_whole(self, adapter: Quoting, booked: Booking) -> None:
        if len(booked.passengers) == 1:
            pytest.skip("the booking has one passenger")
        with suppress(Refused, Unsupported):
            if answer := adapter.quote(QuoteRequest(action="cancel", booking=booked, passengers=(1,))):
                adapter.confirm(_key(), as_quote(answer))
        after = adapter.booking(booked.code)
        assert after and after.status == "active" and booked.passengers[0] in after.passengers
