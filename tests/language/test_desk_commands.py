import pytest

from airline.language.commands import closes_case, leaves_queue
from airline.language.person import wants_person
from airline.language.reading import read


@pytest.mark.parametrize(
    "text",
    [
        *("The bot refused my refund", "I do not think it is resolved", "I need the problem solved"),
        *("get this sorted now", "don't close the case", "close the case when the money arrives"),
        *(
            "is it resolved?",
            "it was the bot",
            "I want to withdraw my booking",
            "please get back to you know who",
        ),
    ],
)
def test_a_message_that_only_mentions_a_command_goes_to_the_person(john, text):
    reply = john.say("human", text)
    assert (reply.status, len(john.desk.store.cases())) == ("escalated", 1)
    assert reply.reply.startswith("I've added that")


@pytest.mark.parametrize(
    ("command", "code", "heard", "not_heard"),
    [
        (
            closes_case,
            "en",
            "You can close the case, thanks|It's resolved. Bye!|ok close it|I'd like to close my case",
            "if it is resolved, close it|close the case and refund me",
        ),
        (closes_case, "es", "cierre el caso, por favor|ya está resuelto, gracias", "no cierre el caso"),
        (closes_case, "ru", "закройте обращение, пожалуйста|вопрос решён", "не думаю, что вопрос решён"),
        (closes_case, "ja", "案件を閉じてください|解決しました。ありがとう", "案件を閉じないでください"),
        (
            leaves_queue,
            "en",
            "Back to the assistant please|take me back to the bot|I want the bot|I'd like to go back to the assistant",
            "the assistant was useless|don't send me back to the bot",
        ),
        (leaves_queue, "es", "quiero volver al asistente", "el bot rechazó mi reembolso"),
        (leaves_queue, "ru", "хочу вернуться к помощнику", "виртуальный помощник отказал мне"),
        (
            leaves_queue,
            "ja",
            "アシスタントに戻る|アシスタントに戻りたいです|ボットに戻してください",
            "ボットに戻さないで",
        ),
        (
            wants_person,
            "en",
            "Please let me talk to a person who can see it|give me a human|This is useless, I want a human|"
            "let me speak to your manager|I want to talk to an agent about yesterday's flight|agent",
            "I need to talk to my manager first|I spoke to an agent yesterday|I did talk to an agent|"
            "let me talk to my supervisor|I don't want to talk to an agent|I had a chat with an agent yesterday",
        ),
        (
            wants_person,
            "es",
            "déjeme hablar con una persona que pueda verlo|quiero hablar con un agente",
            "tengo que hablar con mi gerente primero|hablé con un agente ayer",
        ),
        (
            wants_person,
            "ru",
            "дайте поговорить с человеком, который это видит|оператор",
            "мне надо сначала поговорить с моим руководителем|я вчера говорил с оператором",
        ),
        (
            wants_person,
            "ja",
            "担当者につないでください",
            "うちのマネージャーと相談したいです|昨日担当者と話しました",
        ),
    ],
)
def test_commands(desk, command, code, heard, not_heard):
    texts = f"{heard}|{not_heard}".split("|")
    assert [text for text in texts if command(read(text, desk.project.languages[code]))] == heard.split("|")


def test_a_person_is_reached_in_the_middle_of_a_booking(john):
    reply = john.say("I want a new booking", "Please let me talk to a person who can see it")
    assert reply.status == "escalated"
