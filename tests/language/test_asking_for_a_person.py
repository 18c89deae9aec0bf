import pytest

from airline.language.person import wants_person
from airline.language.reading import read
from tests.chat import KENJI, Chat

ASKS = {
    "en": "I'd like a human to refund this ticket|We need a supervisor for this booking|"
    "Could a representative move my trip?|Can a person check my reservation?|Please have an advisor rebook us|"
    "I insist on a manager|I need assistance from an agent with a name change|operator please, my seat is gone|"
    "Have somebody phone me|I don't need a robot I need an agent|rep to change my flight",
    "es": "Quisiera que un asesor revise el cobro|Necesitamos un supervisor para el reembolso|Exijo un gerente|"
    "¿Podría un agente cambiar mi vuelo?|no puedo hablar con un operador",
    "ru": "Хочу, чтобы оператор вернул деньги|Нужен специалист для обмена билета|Пускай менеджер поменяет рейс|"
    "Требую супервайзера",
    "ja": "責任者に返金を確認してほしいです|係員に予約を変更してもらいたい|"
    "オペレーターから連絡をください|AIではなく人と話したい",
}
ONLY_MENTIONS = {
    "en": "I need a ticket for one person|I'd like to add a person|Can a person take a guitar?|"
    "Do I need an agent to change a name?|Can someone help me cancel?|I have an agent who books for me|"
    "I don't think I need an agent for this|I want to thank the representative|I want to check in in person",
    "es": "Necesito un billete para una persona|Quiero agregar una persona|¿Puede una persona viajar con un gato?",
    "ru": "Нужно добавить человека|Сотрудник поменял мне рейс",
    "ja": "スタッフに荷物を渡したいです|スタッフの対応が悪かったので返金してほしい",
}


@pytest.mark.parametrize("code", ASKS)
def test_staff_who_are_wanted_are_told_from_people_who_are_mentioned(desk, code):
    texts = f"{ASKS[code]}|{ONLY_MENTIONS[code]}".split("|")
    heard = [text for text in texts if wants_person(read(text, desk.project.languages[code]))]
    assert heard == ASKS[code].split("|")


def test_a_request_that_the_fare_forbids_still_reaches_the_person(desk):
    reply = Chat(desk, KENJI).say("I need an agent to cancel my booking KS1915")
    (case,) = desk.store.cases()
    assert (reply.status, case.reason, case.topic) == ("escalated", "customer_request", "cancel")
