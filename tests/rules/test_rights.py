"""Passenger rights on either side of each threshold, and then the same rules on bookings."""

import datetime as dt
from decimal import Decimal

import airportsdata
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airline import Policies
from airline.domain.airports import airport, distance_km
from airline.rules.baggage import limit_on
from airline.rules.law import europe, montreal, us

BOOKED = dt.datetime(2027, 2, 1, tzinfo=dt.UTC)


def time(text):
    hours, minutes = map(int, text.split(":"))
    return dt.timedelta(hours=hours, minutes=minutes)


def day(text):
    return dt.date.fromisoformat(text)


def journey(km, **more):
    return europe.Journey(europe.EU, km, **more)


def delay(km, late, *, reduces=True, extraordinary=False, **more):
    return europe.for_delay(
        journey(km, **more), time(late), extraordinary=extraordinary, reduces=reduces
    ).refund


def cancellation(notice, early=None, late=None, reduces=True):
    rerouting = (time(early), time(late)) if early else None
    return europe.for_cancellation(
        journey(1000), time(notice), rerouting, extraordinary=False, reduces=reduces
    ).refund


def grace(ahead, after):
    return us.in_grace_period(BOOKED, BOOKED + time(ahead), BOOKED + time(after))


def significant(kind, earlier="0:00", later="0:00"):
    return us.is_significant(kind, leaves_earlier=time(earlier), arrives_later=time(later))


def bag_fee(kind, waited, leg="0:00", reported=True):
    return us.bag_fee_is_owed(kind, waited=time(waited), foreign_leg=time(leg), reported=reported)


def in_time(about, days):
    return day("2027-03-01") + dt.timedelta(days=days) <= montreal.last_day_to_complain(
        about, day("2027-03-01")
    )


def test_free_cancellation_needs_a_week_of_notice_and_lasts_a_day():
    assert grace("168:00", "1:00") and not grace("167:59", "1:00")
    assert grace("720:00", "24:00") and not grace("720:00", "24:01")


def test_a_change_is_significant_from_three_hours_at_home_and_six_abroad():
    assert significant("domestic", later="3:00") and not significant("domestic", later="2:59")
    assert significant("international", earlier="6:00") and not significant("international", earlier="5:59")


def test_leaving_later_is_not_significant_by_itself():
    assert not significant("domestic", earlier="-4:30", later="2:50")


def test_a_refund_is_due_in_seven_business_days_to_a_credit_card_and_otherwise_in_twenty_days():
    assert us.refund_due(day("2027-01-11"), credit_card=True) == day("2027-01-21")
    assert us.refund_due(day("2027-01-11"), credit_card=False) == day("2027-01-31")


def test_a_refund_becomes_automatic_on_the_day_of_departure():
    assert us.automatic_refund(day("2027-03-01"), day("2027-03-01"), voucher_accepted=False)
    assert not us.automatic_refund(day("2027-03-01"), day("2027-02-28"), voucher_accepted=False)


@pytest.mark.parametrize(
    ("kind", "leg", "hours"),
    [("domestic", "0:00", 12), ("international", "12:00", 15), ("international", "12:01", 30)],
)
def test_a_bag_fee_is_owed_a_minute_after_the_limit(kind, leg, hours):
    assert bag_fee(kind, f"{hours}:01", leg) and not bag_fee(kind, f"{hours}:00", leg)


def test_no_bag_fee_is_owed_without_a_report():
    assert not bag_fee("domestic", "20:00", reported=False)


def test_liability_for_bags_goes_by_the_limit_of_the_day():
    assert [limit_on(us.BAG_LIMITS, day(d)) for d in ("2025-01-21", "2025-01-22")] == [3800, 4700]
    assert [limit_on(montreal.BAG_LIMITS, day(d)) for d in ("2024-12-27", "2024-12-28")] == [1288, 1519]


def test_a_bag_is_lost_after_21_days():
    assert not montreal.is_lost(day("2027-03-01"), day("2027-03-22"))
    assert montreal.is_lost(day("2027-03-01"), day("2027-03-23"))


def test_a_complaint_has_7_days_for_damage_and_21_for_delay():
    assert in_time("damage", 7) and not in_time("damage", 8)
    assert in_time("delay", 21) and not in_time("delay", 22)


def test_a_delay_is_compensated_from_three_hours():
    assert [delay(1500, "3:00"), delay(1500, "2:59")] == [250, 0]


def test_compensation_goes_by_distance_and_is_capped_within_the_union():
    assert [delay(km, "5:00") for km in (1501, 3500, 3501)] == [400, 400, 600]
    assert delay(4000, "5:00", within_union=True) == 400


def test_long_haul_compensation_may_be_halved_under_four_hours():
    assert [delay(6000, late) for late in ("3:59", "4:00", "4:01")] == [300, 600, 600]
    assert delay(6000, "3:59", reduces=False) == 600


def test_two_weeks_of_notice_excuse_a_cancellation():
    assert [cancellation("336:00"), cancellation("335:59")] == [0, 250]


def test_a_close_rerouting_excuses_or_halves_by_the_notice_given():
    assert [cancellation("168:00", "2:00", late) for late in ("3:59", "4:00")] == [0, 250]
    assert [cancellation("72:00", "1:00", late) for late in ("1:59", "2:00", "2:01")] == [0, 125, 250]


@pytest.mark.parametrize(
    ("late", "care", "refund"),
    [("1:59", False, False), ("2:00", True, False), ("4:59", True, False), ("5:00", True, True)],
)
def test_an_extraordinary_cause_excuses_compensation_but_not_care_or_the_refund(late, care, refund):
    assert delay(1000, late, extraordinary=True) == 0
    assert europe.owes_care(journey(1000), time(late)) == care
    assert europe.may_give_up(time(late)) == refund


def test_distance_is_the_great_circle_between_the_ends():
    km = distance_km("FCO", "HAM")
    assert (round(km, -1), delay(km, "3:50")) == (1330, 250)


def test_a_downgrade_refunds_a_share_of_the_fare_by_distance():
    refunds = [europe.downgrade_refund(journey(km), Decimal(400)) for km in (1500, 1501, 3501)]
    assert refunds == [120, 200, 300]


def test_every_federal_holiday_is_no_business_day():
    assert us.refund_due(day("2027-10-04"), credit_card=True) == day("2027-10-14")  # Columbus Day
    assert us.refund_due(day("2027-06-14"), credit_card=True) == day("2027-06-24")  # Juneteenth, observed


@pytest.fixture(scope="module")
def policies():
    return Policies()


@pytest.mark.parametrize(
    ("route", "carrier", "more", "right"),
    [
        ("FRA JFK", "US", {}, "-600.00 EUR"),
        ("JFK FRA", "DE", {}, "-600.00 EUR"),
        ("JFK FRA", "US", {}, "not_covered"),
        ("HEL LPA", "FI", {}, "-400.00 EUR"),
        ("OSL JFK", "US", {}, "-600.00 EUR"),
        ("LHR JFK", "US", {}, "-520.00 GBP"),
        ("LHR JFK", "US", {"arrival_delay_minutes": 200}, "-260.00 GBP"),
        ("JFK LHR", "FR", {}, "-520.00 GBP"),
        ("JFK CDG", "uk", {}, "-520.00 GBP"),
        ("LGA LAX", "US", {}, "not_covered"),
        ("LYR OSL", "NO", {}, "needs_person"),
        ("IST ECN", "CY", {}, "needs_person"),
        ("ZRH JFK", "CH", {}, "needs_person"),
        ("FRA JFK", "DE", {"date": "2027-10-22"}, "-600.00 EUR"),
        ("FRA JFK", "DE", {"date": "2027-10-23"}, "needs_person"),
        ("FRA JFK", "DE", {"extraordinary": True}, "extraordinary"),
        ("FRA JFK", "DE", {"extraordinary": None}, "needs_person"),
    ],
)
def test_delay_compensation(policies, route, carrier, more, right):
    question = dict(zip(("origin", "destination"), route.split(), strict=True), carrier_country=carrier)
    answer = policies.decide(
        question | {"action": "delay_compensation", "date": "2027-02-01", "arrival_delay_minutes": 250} | more
    )
    assert (f"{answer['amount']} {answer['currency']}" if answer["allowed"] else answer["rule"]) == right
    assert "261" in answer.get("source", "") or not answer["allowed"]


@settings(derandomize=True, max_examples=200)
@given(st.integers(1, 15000), st.integers(0, 600), st.integers(0, 600), st.booleans())
def test_a_longer_delay_never_pays_less(km, minutes, more, reduces):
    assert (
        delay(km, f"0:{minutes}", reduces=reduces) <= delay(km, f"0:{minutes + more}", reduces=reduces) <= 600
    )


def test_airports_are_read_as_their_library_reads_them():
    for code, facts in list(airportsdata.load("IATA").items())[::40]:
        assert (airport(code).country, airport(code).latitude, airport(code).zone.key) == (
            facts["country"],
            facts["lat"],
            facts["tz"],
        )


def test_christmas_eve_is_a_business_day():
    assert us.refund_due(dt.date(2026, 12, 15), credit_card=True) == dt.date(2026, 12, 24)
