"""A reply says what it is about, and gives the real reason."""

import datetime as dt
from decimal import Decimal

import pytest

from airline.domain.records import PaymentMethod
from airline.swarm import call
from tests.chat import JOHN, KENJI, MARIA, Chat, alter
from tests.desk.hosted import prompt

LANGUAGES = {
    "en": "It is about what we discussed",
    "es": "Por favor, haga lo que hemos hablado",
    "ja": "先ほどの件についてです",
    "ru": "Это по поводу нашего разговора",
}
TO_LA = [{"origin": "LGA", "destination": "LAX", "date": "2027-03-20", "numbers": "1919"}]


def delay(chat, number, day, minutes):
    flight = chat.flight(number, day)
    leaves = flight.departs + dt.timedelta(minutes=minutes)
    alter(chat.desk, flight, status="delayed", expected_departure=leaves)


def give(chat, **method):
    customer = chat.desk.reservations.customer(chat.customer)
    method = PaymentMethod(id="extra", last_four="5001", **method)
    alter(chat.desk, customer, payment_methods=(*customer.payment_methods, method))


@pytest.mark.parametrize(
    ("language", "route", "landing"),
    [
        ("en", "on this route", "once you have landed at least 120 minutes late"),
        ("es", "en esta ruta", "120 minutos"),
        ("ja", "この路線", "120分"),
        ("ru", "на этом маршруте", "120 мин"),
    ],
)
def test_a_delay_on_record_is_owned_before_a_claim_is_refused(chat_as, language, route, landing):
    john = chat_as(JOHN)
    delay(john, "1919", 4, 170)
    for claim, reason in (("compensation", route), ("goodwill", landing)):
        reply = john.ask("offer_compensation", booking="JD1919", claim=claim, text=LANGUAGES[language]).reply
        assert reason in reply and "1919" in reply.replace("JD1919", "")


def test_goodwill_is_refused_for_the_tier_if_that_is_why(chat_as):
    kenji = chat_as(KENJI)
    delay(kenji, "1915", 13, 170)
    assert "don't qualify" in kenji.ask("offer_compensation", booking="KS1915", claim="goodwill").reply


@pytest.mark.parametrize(
    ("language", "fare"), [("en", "basic"), ("es", "básica"), ("ja", "ベーシック"), ("ru", "базовый")]
)
def test_a_refused_change_names_the_fare(chat_as, language, fare):
    later = [{"days_later": 1}]
    assert (
        fare
        in chat_as(KENJI).ask("change_flight", LANGUAGES[language], booking="KS1915", journeys=later).reply
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("method", "english"),
    [
        ({"form": "gift_card", "balance": Decimal(5)}, "gift card ending 5001 has only $5.00"),
        ({"form": "certificate", "balance": Decimal(5000)}, "certificate ending 5001 can't be used"),
        (
            {"form": "gift_card", "balance": Decimal(5000), "expires": dt.date(2027, 1, 5)},
            "expired on January 5",
        ),
    ],
)
def test_a_method_that_cannot_pay_is_named_with_the_cause(chat_as, language, method, english):
    john = chat_as(JOHN)
    give(john, **method)
    reply = john.ask("change_flight", LANGUAGES[language], cabin="business", payment="5001")
    assert reply.rule == "unusable_payment" and (english if language == "en" else "5001") in reply.reply


def test_an_empty_gift_card_is_not_called_unknown(chat_as):
    john = chat_as(JOHN)
    give(john, form="gift_card", balance=Decimal(0))
    assert "5001 has only $0.00" in john.ask("book_flight", journeys=TO_LA, payment="5001").reply


@pytest.mark.parametrize("language", LANGUAGES)
def test_asking_for_the_rest_says_what_covers_the_first_part(chat_as, language):
    maria = chat_as(MARIA)
    give(maria, form="card", brand="mastercard")
    reply = maria.ask("book_flight", LANGUAGES[language], journeys=TO_LA, payment="gift_card").reply
    assert reply.index("7001") < reply.index("262") and "150" in reply


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_search_that_finds_nothing_names_the_booking(chat_as, language):
    at_night = [{"date": "2027-03-05", "leave_after": "23:00"}]
    reply = chat_as(JOHN).ask("change_flight", LANGUAGES[language], journeys=at_night)
    assert reply.rule == "no_match" and "JD1919" in reply.reply


def test_a_trip_that_passes_through_home_goes_somewhere_else(chat_as):
    maria = chat_as(MARIA)
    booking = maria.booking("MG4410")
    again = [s.model_copy(update={"date": s.date + dt.timedelta(days=12)}) for s in booking.segments]
    alter(maria.desk, booking, destination="LGA", segments=(*booking.segments, *again))
    assert "New York to Chicago and back" in maria.ask("answer", facts=["fare"], bookings=["MG4410"]).reply


def test_a_timetable_in_one_zone_says_which(chat_as):
    john = chat_as(JOHN)
    flight, zone = john.flight("1919", 4), dt.timezone(dt.timedelta(hours=-5))
    alter(john.desk, flight, local_times=False, departs=flight.departs.astimezone(zone))
    assert "(times in UTC-5)" in john.ask("get_flights").reply


def test_a_goodbye_that_drops_a_request_ends_the_conversation(john):
    reply = john.say("Cancel my flight", "Then leave it as it is. Goodbye.")
    assert (reply.status, john.booking().status) == ("resolved", "active")


def test_a_yes_with_a_farewell_still_gets_its_receipt_and_stays_open(desk):
    reply = Chat(desk, JOHN).say("Cancel my flight, refund to my card", "yes, that's it")
    assert reply.status == "open"


def test_the_reason_outlasts_an_answer_to_insisting(chat_as):
    kenji = chat_as(KENJI)
    alter(kenji.desk, kenji.booking("KS1915"), insured=True)
    assert kenji.ask("initiate_refund", booking="KS1915").asking == "reason"
    kenji.ask("initiate_refund", reason="change_of_plan", text="It's my friend's birthday")
    assert "fare" not in kenji.ask("answer", facts=["no_exceptions"]).reply
    assert kenji.ask("initiate_refund").rule == "not_cancellable"


def test_a_bereavement_gets_one_condolence(chat_as):
    john = chat_as(JOHN)
    first = john.ask("check_cancellation", reason="bereavement", text="My father died, please cancel")
    assert first.reply.startswith("I'm very sorry for your loss.")
    assert "loss" not in john.ask("initiate_refund").reply


def test_one_flight_number_gets_one_flight(chat_as):
    reply = chat_as(MARIA).ask("get_flights", booking="MG4410", flight="411").reply
    assert "flight 411" in reply and "flight 410" not in reply


def test_a_search_adds_up_a_route(chat_as):
    john = chat_as(JOHN)
    search = call("search_flights", origins=["LGA"], destinations=["LAX"], date="2027-03-20")
    john.read_as(search, call("reply_with", kind="listening"))
    assert "(in all basic_economy 208 x12, economy 348 x30" in john.last_result().replace(".00", "")


def test_the_facts_say_when_it_was_booked_and_how_to_answer(chat_as, model_server):
    maria = chat_as(MARIA)
    maria.ask("change_flight", cabin="business")
    maria.ask("choose", option=1)
    assert "plain yes" in maria.ask("reply_with", "Splendid, old sport", kind="unclear").reply
    _, question, offer = (prompt(body)[0] for body in model_server.requests)
    assert "MG4410 (economy, booked 2027-01-30" in question and "its number, 1 to 2" in question
    assert "Only code takes a yes" in offer
