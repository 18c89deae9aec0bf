import pytest

from tests.chat import OLGA, Chat, alter, tools


def reasons(desk):
    return [case.reason for case in desk.store.cases()]


@pytest.mark.parametrize(
    "text",
    [
        "You billed my card two times, and I wish to make a complaint",
        "Hay un cargo duplicado en mi tarjeta y quiero quejarme",
        "Деньги списали два раза, хочу подать жалобу",
    ],
)
def test_a_complaint_is_filed_beside_the_answer(desk, text):
    reply = Chat(desk, OLGA).say(text)
    assert (reasons(desk), "OI4411" in reply.reply) == (["complaint"], True)


def test_a_complaint_is_filed_beside_a_write(john):
    reply = john.say("Cancel JD1919 and refund my card. I also have a complaint")
    assert (reasons(john.desk), reply.offer.action) == (["complaint"], "cancel")


@pytest.mark.parametrize(
    "text",
    [
        "I wish to complain about my aisle seat",
        "I have a complaint about the cancellation of my trip",
        "Marvellous, trapped in this cabin since noon without water",
        "Four hours on the tarmac last week, a disgrace",
        "Thank you for a truly dreadful journey",
    ],
)
def test_a_grievance_gets_a_case_and_nothing_else(john, text):
    assert tools(john.say(text)) == ["file_complaint:done"]


@pytest.mark.parametrize(
    "text",
    [
        "Not to complain, but what time do I land?",
        "No complaints at all, the crew were lovely",
        "Horrible snow here in Boston",
    ],
)
def test_an_angry_word_is_not_always_a_complaint(john, text):
    john.say(text)
    assert reasons(john.desk) == []


def test_an_angry_question_gets_an_apology_and_its_answer(john):
    reply = john.say("This is absurd, is my flight on time?").reply
    assert (reply.startswith("I'm sorry"), "No delay" in reply, reasons(john.desk)) == (True, True, [])


def test_anger_at_a_cancellation_on_record_is_told_the_rights(john):
    alter(john.desk, john.flight("1919", 4), status="cancelled")
    assert "full refund" in john.say("You cancelled my flight, pathetic").reply
