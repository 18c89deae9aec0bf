"""Listing what went badly, and keeping a message or a conversation."""

import datetime as dt
import json
import re

import pytest

from airline.evals import assert_scenario, load_scenarios
from airline.evals.captured import capture
from airline.project import Project
from airline.review import groups, stored
from airline.review.groups import review
from airline.review.stored import Days
from tests.chat import JOHN, MARIA, Chat
from tests.cli.run import airline
from tests.servers import Served

CANCEL = "Cancel JD1919 and refund my card"


@pytest.mark.parametrize(
    ("messages", "found"),
    [
        (["blorf wibble snark"], [("not_understood", "blorf wibble snark", None)]),
        ([CANCEL, "no"], [("offer_declined", CANCEL, "no")]),
        ([CANCEL, "Make it flight credit instead"], [("corrected", CANCEL, "Make it flight credit instead")]),
        ([CANCEL, "Get me a human"], [("asked_for_person", CANCEL, "Get me a human")]),
        (
            ["Do you sell duty free perfume on board?"],
            [("no_article", "Do you sell duty free perfume on board?", None)],
        ),
        ([CANCEL, "When will I get the money?", "yes", "That's all"], []),
        (["Move my flight to Friday", "The evening one", "yes"], []),
    ],
)
def test_what_counts_as_going_badly(john, messages, found):
    john.say(*messages)
    listed = review(john.desk, Days()).groups
    assert [(group.kind, one.text, one.then) for group in listed for one in group.examples] == found


def test_groups_are_ranked_across_pages_and_within_the_range(stored_desk, monkeypatch):
    monkeypatch.setattr(stored, "PAGE", 3)
    for text in (CANCEL, "Please cancel JD1919, refund to my card", CANCEL):
        Chat(stored_desk, JOHN).say(text, "no")
    Chat(stored_desk, JOHN).say("Move JD1919 to flight 1923 on Friday", "no")
    (late := Chat(stored_desk, JOHN)).wait(days=1)
    late.say("blorf wibble snark")
    first, second = dt.date(2027, 3, 1), dt.date(2027, 3, 2)
    found = review(stored_desk, Days(until=first))
    assert (found.messages, [(group.count, len(group.examples)) for group in found.groups]) == (
        8,
        [(3, 2), (1, 1)],
    )
    assert review(stored_desk, Days(since=second)).counts == {"not_understood": 1}


def test_only_the_newest_conversations_are_read_and_that_is_said(live, url):
    for messages in (["blorf wibble snark"], [CANCEL, "no"], [CANCEL, "no"]):
        (chat := Chat(live, JOHN)).wait(hours=1)
        chat.say(*messages)
    newest, whole = review(live, Days(), most=2), review(live, Days(), most=3)
    assert (newest.counts, newest.has_more) == ({"offer_declined": 2}, True)
    assert (whole.messages, whole.has_more) == (5, False)
    assert "only the newest 2 conversations" in airline("review", "--db", url, "--most", 2).stdout


def test_a_conversation_over_several_days_counts_once_in_any_range(stored_desk):
    john = Chat(stored_desk, JOHN)
    for _ in range(3):
        john.say("blorf wibble snark", "What is my flight?")
        john.wait(days=1)
    first, second = dt.date(2027, 3, 1), dt.date(2027, 3, 2)
    found = [review(stored_desk, days) for days in (Days(second, second), Days(first, second), Days())]
    assert [(one.conversations, one.messages) for one in found] == [(1, 2), (1, 4), (1, 6)]


def test_a_large_group_outlasts_many_single_messages(desk, monkeypatch):
    monkeypatch.setattr(groups, "MOST_GROUPS", 2)
    for number, text in enumerate(
        ["blorf wibble snark"] * 2 + ["qqq zzz", "purple monkey", "xylophone ninja"]
    ):
        desk.send(str(number), text, customer=JOHN)
    found = review(desk, Days(), "not_understood")
    assert ([group.count for group in found.groups], found.counts) == ([2, 1], {"not_understood": 5})


def test_staff_get_the_list_and_customers_do_not(live, url):
    Chat(live, JOHN).say(CANCEL, "no")
    with Served("--db", url) as server:
        staff = server.staff()
        assert staff.get("/v1/review?since=2027-03-01").json()["counts"] == {"offer_declined": 1}
        assert staff.get("/v1/review?since=2027-03-02&until=2027-03-01").is_client_error
        assert server.client().get("/v1/review").status_code == 401


def test_a_listed_message_is_labelled_into_the_project_alone(live, url, tmp_path):
    Chat(live, JOHN).say(CANCEL, "no")
    listed = json.loads(airline("review", "--db", url, "--json").stdout)
    one = next(one for group in listed["groups"] for one in group["examples"] if one["text"] == CANCEL)
    command = ("review", "--db", url, "label", one["conversation"], one["turn"], "flight_cancel")
    assert "--project" in airline(*command).stderr
    (tmp_path / "own/data").mkdir(parents=True)
    assert airline(*command, "--project", tmp_path / "own").returncode == 0
    added = set(Project(tmp_path / "own").routines["flight_cancel"].examples("en"))
    added -= set(Project().routines["flight_cancel"].examples("en"))
    assert added == {"Cancel ZX7002 and refund my card"}
    assert "already an example" in airline(*command, "--project", tmp_path / "own").stderr


@pytest.mark.parametrize(
    ("customer", "messages", "holds"),
    [
        (JOHN, [f"{CANCEL}. I'm john.doe@mail.org, +1 (917) 555-8812", "yes"], "cancelled"),
        (None, ["Cancel my flight", "jd1919", "Doe", "Refund", "yes"], "cancelled"),
        (MARIA, ["Move only Luis's return from Chicago to March 16", "The 7 pm", "Visa", "yes"], "new:"),
        (JOHN, ["My bag is missing", "Send it to 77 Birch Road, Albany, NY 12207", "yes"], "deliveries"),
    ],
)
def test_a_conversation_becomes_a_scenario_that_passes(desk, tmp_path, customer, messages, holds):
    (chat := Chat(desk, customer)).say(*messages)
    text, is_faithful = capture(desk, chat.id, file := tmp_path / "kept.yaml")
    file.write_text(text)
    assert is_faithful and holds in text.partition("given:")[0]
    personal = (
        "john|doe|maria|luis|garcia|JD191|MG4410|12345|20001|elm|ocean|birch|albany|8812|4242|1881|0999"
    )
    assert not re.findall(personal, text, re.IGNORECASE)
    assert_scenario(load_scenarios(file)[0], desk)


def test_bad_input_is_named(url, tmp_path):
    assert "--db" in airline("review").stderr
    assert "no database" in airline("review", "--db", f"sqlite:///{tmp_path}/typo.db").stderr
    assert "Unknown conversation" in airline("review", "scenario", "nope", "--db", url).stderr
