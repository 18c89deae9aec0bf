"""The database's work on one day or one page does not grow with what else is stored."""

import datetime as dt

import pytest

from airline.desk import history
from airline.desk.overview import overview
from airline.desk.sweep import sweep
from airline.review.groups import review
from airline.review.stored import Days
from tests.chat import JOHN, KENJI, MARIA, NOW, Chat

TODAY = NOW.date()
WORK = {
    "review": lambda desk: review(desk, Days(TODAY, TODAY)).counts,
    "overview": lambda desk: overview(desk.store.database, TODAY, TODAY).conversations,
    "search by name": lambda desk: len(history.search(desk.store.database, "john", 2)),
    "search by name and code": lambda desk: len(history.search(desk.store.database, "john ks1915", 2)),
    "retention": lambda desk: sweep(desk, 30).erased,
}


def steps_of(work, desk):
    """The result, and how many instructions SQLite ran for it."""
    steps = []
    with desk.store.database.read() as connection:
        sqlite = connection.connection.driver_connection
    sqlite.set_progress_handler(lambda: steps.append(1), 1)
    result = work(desk)
    sqlite.set_progress_handler(None, 1)
    return result, len(steps)


def talk_on_other_days(desk, days):
    for day in days:
        desk.clock = lambda day=day: NOW + dt.timedelta(days=day, minutes=1)
        Chat(desk, JOHN).say(f"Move JD1919 to flight 1919 on April {1 + day % 2}", "yes")
    desk.clock = lambda: NOW


@pytest.mark.parametrize("work", WORK.values(), ids=WORK)
def test_other_conversations_add_no_work(desk, work, monkeypatch):
    monkeypatch.setattr(history, "MANY", 4)
    monkeypatch.setattr(history, "MOST_COUNTED", 6)
    Chat(desk, MARIA).say("Cancel MG4410 and give me flight credit", "no")
    Chat(desk, KENJI).say("When does KS1915 leave?")
    talk_on_other_days(desk, [-4, -3, -2, -1, 1, 2, 3, 4])
    result, few = steps_of(work, desk)
    talk_on_other_days(desk, [*range(-24, -4), *range(5, 25)])
    same, many = steps_of(work, desk)
    assert same == result and many < few * 1.2


def test_a_common_word_finds_old_conversations_too(stored_desk, monkeypatch):
    monkeypatch.setattr(history, "MANY", 3)
    chats = [Chat(stored_desk, customer) for customer in [JOHN] * 3 + [MARIA] * 3 + [JOHN] * 2]
    for chat in chats:
        chat.wait(minutes=1)
        chat.say("What is my flight?")
    pages = [history.search(stored_desk.store.database, "john d", 2, offset) for offset in (0, 2, 4)]
    assert [one.id for page in pages for one in page] == [c.id for c in reversed(chats) if c.customer == JOHN]
