"""Model-written replies, read against the terms of real offers."""

import pytest

from airline.desk.listening import names_of
from airline.language.consent import Consent, read_consent
from airline.language.reading import read
from airline.language.text import clean
from tests.chat import JOHN, MARIA, NOW, Chat

OFFERS = {
    "cancel": (JOHN, "Cancel JD1919 and refund my card"),
    "change": (JOHN, "Move JD1919 to flight 1919 on March 5"),
    "seat": (JOHN, "I want seat 14C on JD1919"),
    "bags": (MARIA, "Add 2 bags to MG7730", "visa"),
    "sale": (JOHN, "Book flight 410 from New York to Chicago on March 9 in economy"),
    "miami": (MARIA, "Cancel MG7730", "1"),
    "chicago": (MARIA, "Cancel MG4410"),
}


@pytest.fixture(scope="module")
def consent(fresh_desk):
    """Reads a reply to one offer, or to several as one."""
    known = {}

    def offered(name):
        if name not in known:
            customer, *messages = OFFERS[name]
            chat = Chat(fresh_desk(), customer)
            next(text for text in messages if chat.say(text).offer)
            conversation = chat.desk.store.load(chat.id)
            known[name] = conversation.offers[0].terms, names_of(chat.desk.begin(conversation, ""))
        return known[name]

    def reply(offers, text, code="en", plain=False):
        terms, names = zip(*map(offered, offers.split()), strict=True)
        language = fresh_desk().project.languages[code]
        reading = read(clean(text), language, names[0])
        return read_consent(reading, language, names[0], terms, NOW.date(), needs_plain_yes=plain)

    return reply


def table(text):
    """Lines of offer, language and replies."""
    rows = (line.strip().split(": ", 1) for line in text.strip().splitlines())
    return [(head[:-3], head[-2:], reply) for head, replies in rows for reply in replies.split(" | ")]


@pytest.mark.parametrize(
    ("offer", "code", "text"),
    table("""
    cancel en: Yes, please go ahead with cancelling reservation JD1919 and refund my original payment method. Thanks!
    cancel en: yesssssss | yes plaese | Got it, go ahead | perfect go ahead with the refund | Yes 👍🏽
    cancel en: Yes, cancel it, my plans have changed | Yes. Thank you for being so quick and helpful today.
    cancel en: Yes, the refund can go to the same card | I'm completely satisfied, please proceed
    change en: That should work | Great choice, go ahead | Yes, I want the Friday flight
    cancel es: si porfa | si esta bien | Sí, estoy muy contenta | Adelante, muchas gracias por su excelente atención
    cancel ru: дааааааа | Да, на карту, с которой платил | Да, спасибо за такую быструю работу
    cancel ja: はい、支払いに使ったカードに戻してください | はい、わかりやすいご説明をありがとうございました
    miami chicago en: yes | Yes, cancel both | yes, cancel MG7730 and MG4410 | yes, cancel the two reservations
    miami chicago en: Yes, please go ahead with all of it | yes to both | Yes, that total is fine
    """),
)
def test_a_yes(consent, offer, code, text):
    assert consent(offer, text, code) == Consent("")


@pytest.mark.parametrize(
    ("offer", "code", "text"),
    table("""
    cancel en: Yes. Also, >add a bag to my other trip | Yes, go ahead. After that >I also need to know my balance
    cancel en: Yep go ahead. Also >that bag you're holding, send it to 77 Hudson Street
    cancel en: Yes, and >email me a receipt | Yes. >What's my gift card balance? | yes, and >my bag is missing
    miami en: yes please, and >cancel the LA one too | Yes. Also >cancel MG4410 | yes, then >move MG4410 to Friday
    change en: ok do it, and >I'd like 13D if it's free | Yes, and also >put me down for two checked bags
    change en: Yes. Also, >can you add a bag? | yes, and >cancel my other booking | Yes, and >can I bring my dog?
    seat en: Yes, and >add a bag please
    bags en: yes, and >I'd like a window seat
    sale en: Yes. Also, >add a bag to my other trip
    cancel es: Sí. Además, >añade una maleta a mi otro viaje | Sí, adelante. Después de eso >necesito saber mi saldo
    cancel es: Sí, adelante. Además, >esa maleta que tienen, envíenla a 77 Hudson Street
    miami es: sí por favor, y >cancela también el de Los Ángeles
    change es: vale, hazlo, y >quiero el 13D si está libre | Sí, y también >apúntame dos maletas facturadas
    cancel ru: Да. И ещё >добавьте багаж в другую поездку | Да, оформляйте. После этого >мне нужно узнать баланс
    cancel ru: Да, давайте. Кстати, >чемодан, который у вас, доставьте на 77 Hudson Street
    miami ru: да, пожалуйста, и >рейс в Лос-Анджелес тоже отмените
    change ru: ок, делайте, и >я хочу место 13D, если оно свободно | Да, и ещё >запишите мне два чемодана
    cancel ja: はい。あと、>別の予約に荷物を追加してください | はい、お願いします。その後、>残高も教えてください
    cancel ja: はい、お願いします。あと、>保管中の荷物は77 Hudson Streetに届けてください
    miami ja: はい、お願いします。それと>ロサンゼルス行きもキャンセルしてください
    miami ja: はい。>MG4410もキャンセルしてください
    change ja: はい、お願いします。あと、>空いていれば13Dにしてください | はい、それと>預け荷物を2個追加してください
    """),
)
def test_a_yes_and_a_separate_request(consent, offer, code, text):
    assert consent(offer, text.replace(">", ""), code) == Consent(text.split(">")[1])


@pytest.mark.parametrize(
    ("offer", "code", "text"),
    table("""
    cancel en: Yeah, right | Right, I see | ok, noted | ok, change of plan | yes, my booking is fine | that's helpful
    cancel en: yes, cancel all my bookings | yes thanks for nothing | Yes, thanks for waiving the fee | ok we will go
    cancel en: ok, send the details | Yes, I have the code | Okay, it is cancelled then | ok, I'll take it back
    cancel en: yes, confirm the flight | yes, confirm the amount | ok, I'll take the flight | ok, I'm going to
    change en: ok, a new time please | It works for them | Yes, I want the Thursday flight
    cancel en: Right, that's the Visa I paid with | Yes, I read it | Ah okay, so that's the option | Yes I am
    cancel en: Yes, I paid with my Visa | Yes, I understand | Yes, the card is correct | Right, $412 | Oh okay
    cancel en: Yes, the option is to go ahead | go ahead with the flight | Thursday is good | cancel that request
    cancel en: Confirm it goes to the Visa | It's okay, no worries | Yes hello | ok, the cancellation
    cancel es: si estoy satisfecho | si me conviene | si procede | Ah vale | Sí, entiendo | Vale, a la Visa
    cancel ru: Да, это моя карта | Да, я прочитал | Хорошо, значит возврат на карту | Да, сумма верная
    cancel ja: はい、Visaです | はい、読みました | なるほど、返金ですね | はい、カードは合っています
    cancel ja: はい、詳細をお願いします | 予約番号をお願いします
    cancel ru: Да, давайте информацию | мой рейс меня вполне устраивает
    cancel en: Go ahead and cancel JD1918 | Yes. Cancel JD1918 | Yes. Cancel the other trip | yes, correct the date
    cancel en: Yes, and send it to my account | Yes, and put it on my balance | Yes, and make it flight credit
    cancel en: Yes, and add a bag | yes, and cancel my hotel too | Yes, and cancel the return too
    cancel en: yes, and cancel JD1991
    cancel en: Yes, and when do I get the money? | yes will it go to my visa | Yes, and first tell me my balance
    cancel en: Yes. Also, add a bag to my other trip before you do | Yes. Also add a bag to my other trip. Just kidding
    cancel en: ok, and what's my balance? | Yes, and tell me my balance, then go ahead
    cancel en: yes, and the receipt must say $500
    change en: Yes, but add a bag | Yes if you add a bag | Yes, and make it Saturday | Yes, and upgrade me too
    change en: Yes, and use my gift card | yes, and cancel the LA one too | Yes, and cancel it
    change en: Yes, and move my return too
    change en: Yes, and I keep 13D | Yes, and my seat stays | Yes, and do my bags go too?
    change en: Yes, and my bags come with me
    change en: Yes, and add a bag if you can waive the fee | Yes, and add a bag for free | Yes, change my seat
    change en: Yes, and change it to the Miami one | Yes, and put me on the other flight | Yes, if it's free
    change en: Yes, and give me 13D, otherwise forget it | Yes, and give me 13D. That's a deal breaker
    change en: Yes, and no bags
    change en: Yes, and I need a window seat on the 7pm | Yes, and what happens to my seat
    change en: Yes, and change the other one
    sale en: Yes, and add a bag | Yes, and add insurance | Yes, and add my wife | Yes, and I'd like 13D
    sale en: Yes, and use my balance | Yes, and book another one too | Yes, and add a bag to this and my other trip
    bags en: Yes, and add another bag | Yes, and one more suitcase | Yes, and cancel it
    seat en: Yes, and I'd like 13D | Yes, and a window seat for my wife
    change es: Sí, y añade una maleta si me sale gratis | Sí, pero añade una maleta | Sí, y primero dime mi saldo
    change es: Sí, y cámbialo al sábado | Sí, y que mi asiento siga igual | Sí, y cancélalo
    change ru: Да, но сначала добавьте багаж | Да, и добавьте багаж, если это бесплатно | Да, и на субботу
    change ru: Да, и место останется у окна | Да, и отмените его
    change ja: はい、でも先に荷物を追加して | はい、あと土曜日にしてください | はい、それと座席は同じで
    change ja: はい、あと荷物を追加してから進めてください | はい、あと荷物は引き継がれますか
    sale ja: はい、あと荷物も追加してください
    miami chicago en: yes, cancel MG7730 | yes, that one | yes, the Miami one | yes, cancel all three
    """),
)
def test_no_consent(consent, offer, code, text):
    assert consent(offer, text, code) is None


def test_an_itemised_offer_is_restated_by_its_total_and_not_by_a_part(consent):
    assert consent("cancel cancel", "yes, refund the $824")
    assert not consent("cancel cancel", "yes, refund the $825")
    assert not consent("cancel change", "yes, cancel it")


@pytest.mark.parametrize(("text", "counts"), [("sounds good", False), ("yes, I see", False), ("yes", True)])
def test_after_an_aside_the_yes_before_a_request_must_be_plain_too(consent, text, counts):
    assert bool(consent("change", f"{text}. Also add a bag", plain=True)) == counts
