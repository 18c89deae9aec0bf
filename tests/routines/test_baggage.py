import pytest

from tests.chat import JOHN, KENJI, Chat


def bags(desk, code="JD1918"):
    return desk.reservations.bags(code)


def test_a_found_bag_is_delivered_only_once_the_address_is_confirmed(john):
    offer = john.say("My bag never arrived")
    assert bags(john.desk)[0].report in offer.reply
    assert bags(john.desk)[0].deliver_to is None
    john.say("Yes, deliver it to 1234 Elm Street")
    assert bags(john.desk)[0].deliver_to.startswith("1234 Elm Street, Apt 56")


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("12 Oak Road, Springfield", "12 Oak Road, Springfield"),
        (
            "No, send it to 77 W. 5th St, Apt 2, Boston MA 02110 please",
            "77 W. 5th St, Apt 2, Boston MA 02110",
        ),
        ("I'm staying at the Hilton Midtown", "Hilton Midtown"),
    ],
)
def test_another_address_gets_a_new_offer(john, text, address):
    assert address in john.say("my suitcase is missing", text).reply
    john.say("yes")
    assert bags(john.desk)[0].deliver_to == address


def test_a_bag_gets_one_report_in_any_number_of_conversations(desk):
    Chat(desk, JOHN).say("my bag is lost")
    reference = bags(desk)[0].report
    assert reference in Chat(desk, JOHN).say("where is my luggage?").reply
    assert bags(desk)[0].report == reference


def test_bags_that_are_not_found_go_to_a_person_with_their_reports(desk):
    kenji = Chat(desk, KENJI)
    assert kenji.say("my luggage did not arrive").asking == "bags"
    assert kenji.say("both").status == "escalated"
    (case,) = desk.store.cases()
    references = {bag.report for bag in bags(desk, "KS7731")}
    assert len(references) == 2
    assert all(reference in case.summary for reference in references)


def test_insisting_on_more_speed_goes_to_a_person(john):
    assert john.say("my bag is missing", "No, I need it right now!").status == "escalated"
