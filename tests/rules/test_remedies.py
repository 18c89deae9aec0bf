"""What a party is paid, on bookings and through conversations. The sums are worked out by hand."""

import datetime as dt
from decimal import Decimal

import pytest

from airline.domain.records import Entry, Paid, Passenger, Trip
from airline.project import Project
from airline.rules import decide_cancel, party
from airline.rules.baggage import liability
from airline.rules.remedies import remedies
from tests.chat import NOW, Chat, alter
from tests.rules.test_rules import DEMO, HOUR, flight, trip

EUROPE, LENA = Project().airline("europe"), "customer_20004"
ADULT = Passenger(first_name="A", last_name="B")
BABY = Passenger(first_name="C", last_name="B", born=dt.date(2026, 9, 1))


def flown(route, late=0, ago=48, number="1", **more):
    planned = flight(number, route, -ago, status="landed", **({"extraordinary": False} | more))
    return planned.model_copy(update={"expected_arrival": planned.arrives + dt.timedelta(minutes=late)})


def changed(booked, first=None, **changes):
    """`first` changes the first segment."""
    head, *rest = booked.booking.segments
    changes = {"segments": (head.model_copy(update=first), *rest)} | changes
    return Trip(booking=booked.booking.model_copy(update=changes), flights=booked.flights)


def owed(airline, booked, given_up=(), kind="compensation"):
    found = remedies(airline, booked, given_up, tier="", now=NOW)
    return [one.refund if one.allowed else one.rule for own, one in found if own == kind]


def with_payout(booked, event):
    entry = Entry(kind="compensation", amount=-500, currency="EUR", event=event, form="card", method="card")
    return changed(booked, ledger=(*booked.booking.ledger, entry))


@pytest.mark.parametrize(
    ("airline", "route", "fare", "sums"),
    [
        (DEMO, "JFK-LAX", 150, {60: "within_an_hour", 61: 300, 119: 300, 120: 600, None: "needs_person"}),
        (DEMO, "JFK-FRA", 150, {60: "within_an_hour", 61: 300, 239: 300, 240: 600}),
        (DEMO, "JFK-LAX", 537, {61: 1074, 120: 2148}),
        (DEMO, "JFK-LAX", 538, {61: 1075, 120: 2150}),
        (DEMO, "JFK-LAX", 0, {120: "needs_person"}),
        (DEMO, "FRA-JFK", 150, {240: 300, 241: 600}),
        (DEMO, "NRT-JFK", 150, {300: "needs_person"}),
        (EUROPE, "DUB-LHR", 150, {0: 125, 120: 125, 121: 250, None: "needs_person"}),
        (EUROPE, "DUB-FCO", 150, {180: 200, 181: 400}),
        (EUROPE, "LHR-DUB", 150, {120: 110, 121: 220}),
        (EUROPE, "JFK-DUB", 150, {300: "needs_person"}),  # both laws
    ],
)
def test_denied_boarding(airline, route, fare, sums):
    ledger = [Entry(kind="purchase", amount=fare, form="card", method="card")]
    booked = trip(flown(route, extraordinary=True), party=1, ledger=ledger)
    for late, right in sums.items():
        first = {"incident": "denied_boarding", "late_minutes": late, "price": ledger[0].amount}
        assert owed(airline, changed(booked, first)) == [right]


def test_only_an_infant_who_paid_a_fare_is_compensated():
    booked, infant = trip(flown("DUB-LHR", 200)), BABY.model_copy(update={"type": "infant"})
    assert owed(EUROPE, changed(booked, passengers=(ADULT, ADULT, infant))) == [500]
    assert owed(EUROPE, changed(booked, passengers=(ADULT, ADULT, BABY))) == [500]
    assert owed(EUROPE, changed(booked, passengers=(ADULT, BABY))) == [500]  # two fares were paid
    fare = {"young": {"infant": Paid(price=15)}}
    assert owed(EUROPE, changed(booked, fare, passengers=(ADULT, ADULT, infant))) == [750]
    waiting = trip(flight("1", "DUB-LHR", 1, status="delayed", expected_departure=NOW + 4 * HOUR))
    assert owed(EUROPE, changed(waiting, fare, passengers=(ADULT, ADULT, infant)), kind="meal") == [30]


def test_a_journey_is_paid_once_whatever_became_of_the_others():
    third = trip(flown("DUB-LHR", ago=200), flown("LHR-CDG", 0, 100, "2"), flown("CDG-DUB", 200, 48, "3"))
    assert owed(EUROPE, third) == [500]
    assert owed(EUROPE, with_payout(third, "journey-3")) == ["already_paid"]
    assert owed(EUROPE, with_payout(third, "return")) == ["already_paid", "needs_person"]
    back = changed(trip(flown("CDG-DUB", 200)), {"journey": 1})
    assert owed(EUROPE, with_payout(back, "outbound")) == [500]
    assert owed(EUROPE, with_payout(back, "return")) == ["already_paid"]


def test_a_split_neither_loses_nor_repeats_compensation():
    booked = trip(flown("DUB-LHR", 200))
    rest, new = party.divide(EUROPE, booked, [1], "NEW123", "")
    assert owed(EUROPE, Trip(booking=rest, flights=booked.flights)) == owed(EUROPE, new) == [250]
    _, new = party.divide(EUROPE, with_payout(booked, "outbound"), [1], "NEW123", "")
    assert owed(EUROPE, new) == ["paid_before_split"]


@pytest.mark.parametrize("part", [{"legs": [0]}, {"places": [1]}])
def test_a_cancelled_flight_that_is_given_up_in_part_goes_to_a_person(part):
    out = flight("1", "DUB-CDG", 48, status="cancelled", cancelled_at=NOW, extraordinary=False)
    booked = trip(out, flight("2", "CDG-DUB", 200))
    decision = decide_cancel(EUROPE, booked, tier="", reason="other", now=NOW, **part)
    refund = Entry(kind="cancel", amount=decision.amount, form="card", method="card", on=NOW.date())
    after = booked.booking.model_copy(update={**decision.changes, "ledger": (*booked.booking.ledger, refund)})
    left = Trip(booking=after, flights=booked.flights[-len(after.segments) :])
    assert owed(EUROPE, left, [out] if after.disrupted else []) == ["needs_person"]


def test_a_partner_compensates_for_its_own_flight():
    assert owed(EUROPE, trip(flown("DUB-LHR", 200, carrier="ZZ"))) == ["needs_person"]
    assert owed(EUROPE, trip(flown("DUB-LHR", 200, carrier=EUROPE.code))) == [500]


def test_a_downgrade_is_paid_only_for_a_fare_that_cannot_be_refunded_again():
    first, back = {"incident": "downgraded", "taxes": 50}, flight("2", "CDG-DUB", 200)
    ahead = changed(trip(flight("1", "DUB-CDG", 5), back), first)
    assert owed(EUROPE, ahead, kind="downgrade") == ["not_flown"]
    after = changed(trip(flown("DUB-CDG"), back.model_copy(update={"status": "cancelled"})), first)
    assert owed(EUROPE, after, kind="downgrade") == [60]  # 30% of 100, for two
    assert decide_cancel(EUROPE, after, tier="", reason="other", now=NOW).refund == 300  # the return alone


def test_montreal_covers_domestic_flights_of_eu_airlines_alone():
    assert liability(EUROPE, [flown("MAD-BCN")]).refund == 1519
    assert liability(DEMO, [flown("MAD-BCN")]) is None


def lena_after(desk, **segment):
    lena = Chat(desk, LENA)
    booking = lena.booking("LF1101")
    alter(desk, booking, segments=(booking.segments[0].model_copy(update=segment), *booking.segments[1:]))
    return lena


@pytest.mark.parametrize(
    ("text", "yes"),
    [
        ("I was bumped", "yes"),
        ("they denied me boarding", "yes"),
        ("Me denegaron el embarque", "sí"),
        ("搭乗を拒否されました", "はい"),
        ("Мне отказали в посадке", "да"),
    ],
)
def test_denied_boarding_is_paid_once(desk, text, yes):
    lena = lena_after(desk, incident="denied_boarding", late_minutes=200)
    lena.say(text, yes)
    assert lena.say(text).rule == "already_paid"
    assert Chat(desk, LENA).say("I want compensation for the delay on LF1101").rule == "already_paid"
    assert lena.ledger("LF1101")[1:] == ["-300.00"]


def test_denied_boarding_that_is_not_on_record_is_not_paid(desk):
    reply = Chat(desk, LENA).say("I was bumped on LF1101")
    assert (reply.rule, reply.offer) == ("not_on_record", None)


@pytest.mark.parametrize(
    ("text", "yes"),
    [
        ("I was downgraded on my flight from Frankfurt", "yes"),
        ("Me bajaron de clase", "sí"),
        ("ダウングレードされました", "はい"),
        ("Мне понизили класс", "да"),
    ],
)
def test_a_downgrade_is_paid_once_in_the_currency_of_the_booking(desk, text, yes):
    lena = lena_after(desk, incident="downgraded", price=Decimal(300), taxes=Decimal(100))
    assert "¤" not in lena.say(text).reply
    assert lena.say(yes, text).rule == "already_paid"
    paid = lena.booking("LF1101").ledger[1:]
    assert [(entry.kind, entry.amount, entry.currency) for entry in paid] == [("downgrade", -150, "USD")]


def test_a_short_delay_is_called_one(desk, john):
    [booked] = desk.reservations.flights({john.booking().segments[0].key})
    alter(desk, booked, status="delayed", expected_departure=booked.departs + dt.timedelta(minutes=17))
    assert "JD1919 is delayed" in john.say("Am I owed compensation?").reply


def test_a_guest_is_not_refused_a_voucher_that_they_did_not_ask_for(desk, john):
    [booked] = desk.reservations.flights({john.booking().segments[0].key})
    alter(desk, booked, status="delayed", expected_departure=booked.departs + 4 * HOUR)
    desk.clock = lambda: booked.departs
    surname = john.booking().passengers[0].last_name
    assert Chat(desk).say("I want compensation", "JD1919", surname).rule == "not_covered"


@pytest.mark.parametrize(
    ("cause", "told"), [(True, "beyond"), (False, "within"), (None, "don't give the cause")]
)
def test_the_cause_of_a_delay_is_told_as_recorded(desk, john, cause, told):
    [booked] = desk.reservations.flights({john.booking().segments[0].key})
    alter(desk, booked, status="delayed", extraordinary=cause)
    assert told in john.say("Why is it delayed?").reply
