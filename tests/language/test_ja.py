"""Whole conversations in Japanese."""

import re

import pytest

from tests.chat import KENJI, MARIA, Chat, alter, holds_number, tools

CANCEL = "JD1919をキャンセルして、カードに返金してください"
CHANGE = "JD1919を3月5日の1919便に変更してください"
BAG = "預けた荷物が出てきません"
HOME = "1234 Elm Street, Apt 56, New York, NY 10001"


def bag(chat):
    return chat.desk.reservations.bags("JD1918")[0]


@pytest.mark.parametrize(
    "messages",
    [
        (
            "こんにちは",
            "私のフライトについて教えてください",
            "その便を変更したいです",
            "明日の同じ時間でお願いします。あと、荷物が一つ届いていません",
            "はい、お願いします",
            "今すぐ持ってきてください！",
            "やっぱり元の便に戻してください",
            "いえ、以上です",
        ),
        (
            "お世話になっております。",
            "予約している便の出発時刻を確認したいのですが。",
            "フライトの変更をお願いできますでしょうか。",
            "明日の同時刻の便に変更していただけますか。それから、預けたスーツケースが見当たらないのですが。",
            "ええ、その内容で結構です。よろしくお願いいたします。",
            "それでは困ります。大至急こちらに届けてください。",
            "申し訳ありませんが、フライトを最初の予約に戻していただけますか。",
            "ほかには特にございません。ありがとうございました。",
        ),
        (
            "もしもし",
            "俺の便って何時だっけ？",
            "それ変えたいんだけど",
            "明日の同じ便にして、それとカバンがなくなった",
            "うん、それで",
            "いや、今すぐ届けて",
            "あと、さっきの変更なしにして元のフライトに戻したい",
            "ないです",
        ),
        (
            "こんばんは！",
            "私の便はいつですか",
            "日程を変更できますか？",
            "明日の同じ時間に変えてください。実は荷物も行方不明なんです",
            "はい",
            "待てません。すぐに必要なんです",
            "元の便に戻せますか？",
            "大丈夫です",
        ),
    ],
)
def test_a_change_a_missing_bag_and_an_escalation_in_one_chat(john, messages):
    hello, ask, change, tomorrow, agree, insist, undo, nothing_more = messages
    replies = [john.say(hello), john.say(ask), john.say(change), john.say(tomorrow)]
    assert "こんにちは" in replies[0].reply
    assert "1919便" in replies[1].reply
    assert replies[2].asking == "date"
    assert [item.action for item in replies[3].offer.items] == ["change", "delivery"]
    assert "空港で見つかりました" in replies[3].reply
    assert john.flights() == ["1919 03-04"]

    replies.append(john.say(agree))
    assert "お届けいたします" in replies[-1].reply
    replies.append(john.say(insist))
    assert (replies[-1].status, replies[-1].rule) == ("escalated", "cannot_hurry")
    replies.append(john.say(undo))
    assert "追加いたしました" in replies[-1].reply
    assert not replies[-1].ended
    replies.append(john.say(nothing_more))
    assert (replies[-1].ended, replies[-1].status) == (True, "escalated")

    used = [tool for reply in replies for tool in tools(reply)]
    assert (used.count("change_flight:done"), used.count("escalate_to_agent:done")) == (1, 1)
    assert (john.flights(), john.booking().version) == (["1919 03-02"], 1)
    assert sum(reply.reply.count("作成いたしました") for reply in replies) == 1
    assert bag(john).report and bag(john).deliver_to.startswith("1234 Elm")
    assert john.desk.store.load(john.id).case.status == "waiting"
    assert {reply.language for reply in replies} == {"ja"}


@pytest.mark.parametrize(
    ("messages", "form"),
    [
        ([CANCEL], "card"),
        (["予約をキャンセルしたいです", "返金でお願いします"], "card"),
        (["予約を取り消してください", "2番で"], "credit"),
        (["キャンセルしたい", "返金ではなくクレジットで"], "credit"),
        (["キャンセルしたい", "クレジットはいらないです"], "card"),
        ([CANCEL, "やっぱりフライトクレジットにします"], "credit"),
    ],
)
def test_cancelling(john, messages, form):
    assert "$412.00" in john.say(*messages).reply
    assert "キャンセルいたしました" in john.say("はい").reply
    assert (john.booking().status, john.booking().ledger[-1].form) == ("cancelled", form)


@pytest.mark.parametrize(
    ("messages", "flights"),
    [
        (["明日の同じ時間に変更してください"], ["1919 03-02"]),
        (["３月９日の１９２３便に変更したい"], ["1923 03-09"]),
        (["三月二十三日の午後三時の便に変更して"], ["1919 03-23"]),
        (["3月4日の便を3月10日の19時発に変更してください"], ["1923 03-10"]),
        (["便を1日遅らせたいです", "同じ時間で"], ["1919 03-05"]),
        (["同じ便で一日早めたい"], ["1919 03-03"]),
        (["今日から5日後の同じ便に変更したい"], ["1919 03-06"]),
        (["土曜日に変更したい", "一番安いの"], ["410 03-06", "520 03-06"]),
        (["来週の金曜の同じ時間に変更して"], ["1919 03-12"]),
        (["再来週の火曜日の同じ便に変更して"], ["1919 03-16"]),
        (["来月10日の同じ便に変更してください"], ["1919 04-10"]),
        (["3月8日に変更したい", "16時以降の直行便で"], ["1923 03-08"]),
        (["3月8日に変更したい", "三番目でお願いします"], ["1919 03-08"]),
        (["3月8日に変更したい", "朝7時の便", "すみません、8日ではなく9日でした"], ["1915 03-09"]),
        (["夜の便に変更できますか"], ["1923 03-04"]),
        (["ニューヨーク発ロサンゼルス行きの便を3/9の15:00に変更したい"], ["1919 03-09"]),
    ],
)
def test_the_flight_that_was_asked_for_is_the_one_booked(john, messages, flights):
    assert john.say(*messages).offer
    john.say("お願いします")
    assert john.flights() == flights


def test_one_leg_changes_and_is_paid_by_gift_card(desk):
    maria = Chat(desk, MARIA)
    assert maria.say("MG4410を3月16日に変更したい").asking == "leg"
    maria.say("帰りです", "19時の便で", "ギフトカードで払います", "はい")
    assert maria.flights("MG4410") == ["410 03-11", "415 03-16"]
    assert str(desk.reservations.customer(MARIA).method("gift_20001").balance) == "40.00"


def test_a_booking_is_named_by_its_destination_and_illness_is_insured(desk):
    maria = Chat(desk, MARIA)
    assert maria.say("マイアミ行きをキャンセルしたい").asking == "reason"
    maria.say("体調を崩しまして", "1", "はい")
    assert maria.ledger("MG7730") == ["219.00", "-219.00"]


@pytest.mark.parametrize(
    "messages",
    [
        ["キャンセルしたい", "JD1919です", "Doeと申します"],
        ["予約をキャンセルしてください。予約番号はJD1919、名字はDoeです"],
        ["キャンセルをお願いします", "ＪＤ１９１９、Doeです"],
    ],
)
def test_a_guest_gives_code_and_surname(desk, messages):
    guest = Chat(desk)
    assert not holds_number(guest.say(*messages).reply, "4242")
    guest.say("はい")
    assert guest.booking().status == "cancelled"


def test_a_wrong_surname_opens_nothing(desk):
    reply = Chat(desk).say("キャンセルしたい", "JD1919です", "Satoです")
    assert (reply.offer, reply.asking) == (None, "booking")


@pytest.mark.parametrize(
    ("messages", "address"),
    [
        (["はい、自宅に届けてください"], HOME),
        (["ヒルトン・ミッドタウンに届けてください", "はい、そこにお願いします"], "ヒルトン・ミッドタウン"),
        (["住所は東京都港区六本木1-2-3です", "はい"], "東京都港区六本木1-2-3"),
        (["500 Park Avenue, New Yorkまでお願いします", "はい"], "500 Park Avenue, New York"),
    ],
)
def test_a_found_bag_is_delivered(john, messages, address):
    john.say(BAG, *messages)
    assert bag(john).deliver_to == address


@pytest.mark.parametrize("text", ["今すぐ届けてください", "はい、でも今日中にお願いします"])
def test_a_demand_for_speed_is_not_consent_to_the_usual_delivery(john, text):
    assert john.say(BAG, text).status == "escalated"
    assert bag(john).deliver_to is None


def test_bags_that_are_not_found_go_to_a_person(desk):
    kenji = Chat(desk, KENJI)
    assert kenji.say("荷物が届きません").asking == "bags"
    assert kenji.say("二つです").status == "escalated"
    assert kenji.say("アシスタントに戻る").status == "open"


@pytest.mark.parametrize(
    "text",
    ["担当者をお願いします", "オペレーターにつないでもらえますか？", "人と話したいです", "責任者を出せ"],
)
def test_asking_for_a_person(john, text):
    assert john.say(CANCEL, text).status == "escalated"
    assert john.say("案件を閉じる").status == "resolved"
    assert john.booking().status == "active"


@pytest.mark.parametrize(
    "text",
    [
        "以上です",
        "大丈夫です",
        "いいえ、結構です",
        "特にないです、ありがとう",
        "ありません",
    ],
)
def test_closing(john, text):
    assert john.say("私の便は何時発ですか", text).status == "resolved"


@pytest.mark.parametrize(
    "text", ["いいえ", "結構です", "やっぱりやめます", "キャンセルしないでください", "キャンセルはいいです"]
)
def test_never_mind(john, text):
    reply = john.say(CANCEL, text)
    assert (reply.offer, reply.asking) == (None, "anything_else")
    john.say("はい")
    assert john.booking().status == "active"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("返金はいつですか", "ご返金には5〜7営業日"),
        ("手数料はかかりますか？", "手数料はかかりません"),
        ("どのカードに戻りますか", "代金のご返金"),
        ("ちょっと待ってください", "ごゆっくり"),
    ],
)
def test_a_question_or_a_pause_keeps_the_offer_open(john, text, answer):
    offer = john.say(CANCEL).offer
    reply = john.say(text)
    assert (reply.reply.startswith(answer), reply.offer) == (True, offer)


@pytest.mark.parametrize(
    ("opening", "text"),
    [
        (CANCEL, "はい。大丈夫です。"),
        (CANCEL, "キャンセルで"),
        (CANCEL, "キャンセルしていただいて結構です"),
        (CANCEL, "はい、ニューヨーク発ロサンゼルス行きの予約を取り消してください"),
        (CANCEL, "上記内容にて承知いたしました。お手続きのほど、よろしくお願いいたします。"),
        (CHANGE, "3月5日（金）の午後3時でお願いします"),
        (CHANGE, "その便にします"),
    ],
)
def test_consent(john, opening, text):
    john.say(opening, text)
    assert john.booking().version == 1


@pytest.mark.parametrize(
    ("opening", "text"),
    [
        (CANCEL, "大丈夫です"),
        (CANCEL, "はい、キャンセルは結構です"),
        (CANCEL, "キャンセルしていいですか"),
        (CANCEL, "キャンセルできます"),
        (CANCEL, "はい、でも"),
        (CANCEL, "3月4日にキャンセルしてください"),
        (CANCEL, "予約通りでお願いします"),
        (CANCEL, "その便にします"),
        (CANCEL, "こちらでキャンセルします"),
        (CANCEL, "返金をキャンセルしてください"),
        (CHANGE, "はい、来週の金曜でお願いします"),
        (CHANGE, "はい、来月5日でお願いします"),
        (CHANGE, "はい、ロサンゼルス発ニューヨーク行きで"),
        (CHANGE, "その内容を変更してください"),
    ],
)
def test_what_only_resembles_consent(john, opening, text):
    assert john.say(opening).offer
    john.say(text)
    assert john.booking().version == 0


@pytest.mark.parametrize("text", [CANCEL, CHANGE, "便を変更したい", "私の便は何時発ですか"])
def test_no_folded_line_leaves_a_space_in_a_sentence(john, text):
    assert not re.search(r"[^\x00-\x7f] | [^\x00-\x7f]", john.say(text).reply)


def test_one_passenger_is_cancelled(desk):
    maria = Chat(desk, MARIA)
    offer = maria.say("MG4410のLuisの分だけキャンセルしてください", "Luis").reply
    assert "Luis Garcia様の次の便をキャンセル" in offer
    assert "Maria Garcia様のご旅程は変わりません" in offer
    maria.say("はい")
    assert [person.name for person in maria.booking("MG4410").passengers] == ["Maria Garcia"]
    assert maria.ledger("MG4410") == ["616.00", "-208.00"]


def test_the_return_is_cancelled(desk):
    maria = Chat(desk, MARIA)
    offer = maria.say("MG4410の復路だけキャンセルしてください").reply
    assert "411便" in offer
    assert "410便" not in offer
    maria.say("はい")
    assert maria.flights("MG4410") == ["410 03-11"]
    assert maria.ledger("MG4410") == ["616.00", "-118.00"]


def test_one_passenger_moves_to_a_booking_of_his_own(desk):
    maria = Chat(desk, MARIA)
    offer = maria.say("MG4410の往路をLuisだけ変更してください", "3月12日", "1").reply
    assert "Luis Garcia様を別のご予約に分けて" in offer
    [code] = set(re.findall(r"[A-Z]{2}\d[A-Z]{3}", maria.say("はい").reply))
    assert [person.name for person in maria.booking(code).passengers] == ["Luis Garcia"]
    assert maria.flights(code) == ["410 03-12", "411 03-15"]
    assert maria.flights("MG4410") == ["410 03-11", "411 03-15"]


def test_a_downgrade_says_what_the_bags_now_cost(desk, john):
    alter(desk, john.booking(), bags=2)
    offer = john.say("JD1919をベーシックエコノミーに変更してください").reply
    assert "運賃は$70.00安く" in offer
    assert "オプションの料金は$35.00高く" in offer
    john.say("はい")
    assert john.ledger() == ["412.00", "-35.00"]
