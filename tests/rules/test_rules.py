import datetime as dt
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airline.domain.records import Booking, Entry, Fare, Flight, Passenger, Segment, Trip
from airline.project import Project
from airline.rules import decide_cancel, decide_change, refund_entries
from tests.chat import NOW

DEMO, TAU = Project().airline("demo"), Project().airline("tau")
HOUR = dt.timedelta(hours=1)


def flight(number, route, hours_ahead, price=100, seats=9, **more):
    departs = NOW + hours_ahead * HOUR
    fares = {cabin: Fare(price=price * n, seats=seats) for n, cabin in enumerate(TAU.cabins, 1)}
    origin, destination = route.split("-")
    times = {"date": departs.date(), "departs": departs, "arrives": departs + 2 * HOUR}
    return Flight(number=number, origin=origin, destination=destination, fares=fares, **times, **more)


OUT, ON, BACK = flight("1", "JFK-ORD", 240), flight("2", "ORD-LAX", 243), flight("3", "LAX-JFK", 300)


def trip(*flights, cabin="economy", fare=None, party=2, hours_ago=100, ledger=None, **more):
    flights = flights or (OUT, ON)
    booking = Booking(
        code="ABC123",
        customer="c",
        origin="JFK",
        destination="LAX",
        round_trip=flights[-1].destination == "JFK",
        cabin=cabin,
        fare=fare or cabin,
        segments=[Segment(flight=f.number, date=f.date, price=150) for f in flights],
        passengers=[Passenger(first_name="A", last_name="B")] * party,
        ledger=ledger
        or [Entry(kind="purchase", amount=150 * len(flights) * party, form="card", method="card")],
        booked_at=NOW - hours_ago * HOUR,
        **more,
    )
    return Trip(booking=booking, flights=flights)


def verdict(decision):
    return (decision.rule, int(decision.amount)) if decision.allowed else decision.rule


@pytest.mark.parametrize(
    ("airline", "booked", "reason", "tier", "expected"),
    [
        (TAU, trip(hours_ago=24), "other", "regular", ("grace_period", -600)),
        (TAU, trip(hours_ago=24.02), "other", "gold", "not_cancellable"),
        (TAU, trip(cabin="business", fare="basic_economy"), "other", "regular", ("refundable_fare", -600)),
        (TAU, trip(insured=True), "weather", "regular", ("insured_reason", -600)),
        (TAU, trip(insured=True), "change_of_plan", "regular", "not_cancellable"),
        (TAU, trip(), "health", "regular", "not_cancellable"),
        (
            TAU,
            trip(OUT, flight("2", "ORD-LAX", 243, status="cancelled")),
            "other",
            "regular",
            ("airline_cancelled", -600),
        ),
        (
            TAU,
            trip(flight("1", "JFK-ORD", 1, status="flying"), ON, cabin="business"),
            "other",
            "gold",
            "already_flown",
        ),
        (TAU, trip(flight("1", "JFK-ORD", -1), ON, cabin="business"), "other", "gold", "already_flown"),
        (DEMO, trip(fare="standard"), "other", "regular", ("credit_fare", -400)),
        (DEMO, trip(fare="standard"), "other", "Gold", ("credit_fare", -600)),
        (DEMO, trip(cabin="business", fare="basic"), "other", "regular", "not_cancellable"),
        (
            DEMO,
            trip(flight("9", "JFK-LAX", 167), fare="basic", hours_ago=1),
            "other",
            "regular",
            ("grace_period", -300),
        ),
        (
            DEMO,
            trip(flight("9", "JFK-LAX", 166), fare="basic", hours_ago=1),
            "other",
            "regular",
            "not_cancellable",
        ),
        (DEMO, trip(fare="staff"), "other", "regular", "unknown_fare"),
    ],
)
def test_cancelling(airline, booked, reason, tier, expected):
    assert verdict(decide_cancel(airline, booked, tier=tier, reason=reason, now=NOW)) == expected


@pytest.mark.parametrize(
    ("airline", "booked", "flights", "cabin", "expected"),
    [
        (TAU, trip(), [OUT, flight("4", "ORD-LAX", 242)], "economy", ("flight_change", 100)),
        (DEMO, trip(), [OUT, flight("4", "ORD-LAX", 244)], "economy", ("flight_change", 250)),
        (DEMO, trip(), [OUT, flight("4", "ORD-LAX", 242)], "economy", "bad_connection"),
        (TAU, trip(), [OUT, flight("4", "ORD-LAX", 241)], "economy", "bad_connection"),
        (TAU, trip(), [OUT, flight("4", "DEN-LAX", 250)], "economy", "bad_connection"),
        (TAU, trip(), [OUT], "economy", "route_differs"),
        (TAU, trip(), [], "economy", "route_differs"),
        (TAU, trip(OUT, ON, BACK), [OUT, ON], "economy", "route_differs"),
        (TAU, trip(), [flight("4", "JFK-LAX", 50, seats=1)], "economy", "no_seats"),
        (TAU, trip(), [flight("4", "JFK-LAX", 5, status="delayed")], "economy", "not_on_sale"),
        (TAU, trip(cabin="basic_economy"), [flight("4", "JFK-LAX", 50)], "economy", "not_changeable"),
        (TAU, trip(cabin="basic_economy"), [OUT, ON], "business", ("cabin_change", 600)),
        (TAU, trip(flight("1", "JFK-ORD", -9), ON), [flight("4", "JFK-LAX", 50)], "economy", "segment_flown"),
        (TAU, trip(flight("1", "JFK-ORD", -9), ON), [OUT, ON], "business", "cabin_after_departure"),
        (TAU, trip(), [OUT, ON], "economy", "no_change"),
        (TAU, trip(), [OUT, ON], "first", "unknown_cabin"),
    ],
)
def test_changing(airline, booked, flights, cabin, expected):
    assert verdict(decide_change(airline, booked, flights, cabin=cabin, tier="regular", now=NOW)) == expected


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(-30_000, 90_000)), min_size=1, max_size=6))
def test_a_refund_returns_all_that_was_paid_and_no_method_gets_more_than_it_paid(payments):
    ledger = [
        Entry(kind="change", amount=Decimal(cents) / 100, form="card", method=name)
        for name, cents in payments
    ]
    booking = trip(ledger=ledger).booking
    refunds = refund_entries(booking, max(booking.paid, 0))
    assert -sum(entry.amount for entry in refunds) == max(booking.paid, 0)
    for refund in refunds:
        assert 0 < -refund.amount <= sum(entry.amount for entry in ledger if entry.method == refund.method)
