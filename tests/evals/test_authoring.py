import json
import re
import sys

import pytest

from airline.authoring.check import check
from airline.authoring.scaffold import mermaid
from airline.domain.errors import DeskError
from airline.domain.writes import amend
from airline.project import Project
from airline.swarm import call
from airline.wiring import open_desk
from tests.chat import JOHN, KENJI, NOW, Chat, alter, tools
from tests.cli.run import ROOT, airline
from tests.evals.conftest import edit

CANCEL = "data/routines/flight_cancel"


def follow(project, heading):
    """Make the edits that a section of the manual shows."""
    section = (ROOT / "docs/authoring.md").read_text().split(f" {heading}\n")[1].split("\n#")[0]
    edits = re.findall(r"^([^\n]*?)`([^`\n]+)`([^\n]*):\n\n```\w+\n(.*?)```", section, re.M | re.S)
    assert edits
    for _, name, rest, text in edits:
        path = project / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if after := re.search("after `(.*)`", rest):
            edit(path, f"{after[1]}\n", f"{after[1]}\n{text}")
        else:
            path.write_text((path.read_text() if path.exists() else "") + text)


def test_suggest_a_change_before_cancelling(project):
    follow(project, "Suggest a change before cancelling")
    desk = open_desk(project=project, now=NOW)
    assert "another day instead" in Chat(desk, JOHN).say("Cancel my flight").reply
    assert Chat(desk, JOHN).say("Cancel my flight", "yes").agent == "flight_change"
    chat = Chat(desk, JOHN)
    chat.say("Cancel my flight, refund to my card", "no", "yes")
    assert chat.booking().status == "cancelled"


def test_large_refunds_go_to_a_person(project):
    follow(project, "Refunds over $2,000 go to a person")
    assert {problem.kind for problem in check(Project(project))} <= {"warning"}
    desk = open_desk(project=project, now=NOW)
    chat = Chat(desk, JOHN)
    assert chat.say("Cancel my flight, refund to my card").offer
    entry = chat.booking().ledger[0]
    alter(desk, chat.booking(), ledger=(entry.model_copy(update={"amount": entry.amount * 5}),))
    reply = chat.say("yes")
    assert (reply.status, chat.booking().status) == ("escalated", "active")
    assert "over $2,000.00" in reply.reply


def test_a_new_article_is_found_by_its_own_text(project):
    follow(project, "Help articles")
    reply = Chat(open_desk(project=project, now=NOW), JOHN).say("Am I allowed to bring a tent and its poles?")
    assert "up to 23 kg" in reply.reply and "Hammocks and tents" in reply.reply


@pytest.fixture
def lounge(project, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    follow(project, "A new routine")
    edit(
        project / "configs/agents.yaml",
        "handoffs: [flight_modification,",
        "handoffs: [lounge, flight_modification,",
    )
    return project


def test_a_new_routine_needs_no_change_to_the_package(lounge):
    desk = open_desk(project=lounge, now=NOW)
    reply = Chat(desk, JOHN).say("Could I get into the lounge on Thursday?")
    assert tools(reply) == ["transfer_to_lounge:handoff", "check_lounge_access:done"]
    assert "welcome in our lounges" in reply.reply
    assert "with status" in Chat(desk, KENJI).say("is the lounge open to me").reply


def test_fields_and_stages(lounge):
    follow(lounge, "Fields and stages")
    edit(lounge / "data/routines/lounge/routine.yaml", "lounge:Lounge", "lounge_guests:LoungeGuests")
    chat = Chat(open_desk(project=lounge, now=NOW), JOHN)
    assert "How many guests" in chat.say("Can I use the lounge on JD1919?").reply
    assert "Your party of 3 is welcome" in chat.say("2").reply


def test_a_hosted_model_may_give_a_listed_reply(project, model_server):
    follow(project, "Listed replies")
    model_server.script(
        call("transfer_to_flight_modification"),
        call("transfer_to_flight_change"),
        call("reply_with", kind="congratulations"),
    )
    line = {"conversation": "c", "customer": JOHN, "text": "We are getting married!"}
    done = airline(
        "chat", "--jsonl", "--mode", "hosted", "--project", project, lines=[line], **model_server.variables
    )
    assert "Congratulations from all of us at Demo Air!" in json.loads(done.stdout)["reply"]


def test_a_routine_that_changes_a_booking(project, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    follow(project, "A routine that changes a booking")
    desk = open_desk(project=project, now=NOW)
    chat = Chat(desk, JOHN)
    before = chat.booking()
    assert "for $12.00, on your Visa ending 4242" in chat.say("Please add a carbon offset to my trip").reply
    assert chat.booking() == before
    assert "now has a carbon offset" in chat.say("yes, JD1919").reply
    assert (chat.booking().extras[0].kind, chat.booking().paid - before.paid) == ("offset", 12)
    assert "only once" in chat.say("I want to offset my emissions").reply
    assert "a refund of $412.00" in chat.say("Cancel my flight, refund to my card").reply


@pytest.mark.parametrize(
    "change", [{"insurd": True}, {"bags": "many"}, {"passengers": ("Ada",)}, {"version": 7}]
)
def test_a_change_that_would_be_lost_is_an_error(desk, change):
    with pytest.raises(DeskError, match=next(iter(change))):
        amend(Chat(desk, JOHN).booking(), **change)


def test_the_bundled_project_is_clean_under_both_airlines():
    assert check(Project(), "demo") == check(Project(), "tau") == []


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("configs/airlines/demo.yaml", "cancel_fee", "cancle_fee", "unknown key"),
        ("configs/agents.yaml", "start: triage", "start: front_desk", "unknown agent front_desk"),
        ("configs/agents.yaml", "routine: lost_baggage", "routine: lost_bags", "did you mean lost_baggage"),
        (f"{CANCEL}/routine.yaml", "when: reason_matters", "when: partail", "unknown variable partail"),
        (
            f"{CANCEL}/routine.yaml",
            "when: reason_matters",
            "when: quote.refnd > 1",
            "unknown variable quote.refnd",
        ),
        (f"{CANCEL}/routine.yaml", "when: reason_matters", "when: partial and", "unexpected"),
        (f"{CANCEL}/routine.yaml", "say: disruption", "say: nothing", "unknown reply nothing"),
        (f"{CANCEL}/routine.yaml", "ask: refund_method", "ask: shoe_size", "unknown reply ask_shoe_size"),
        (f"{CANCEL}/routine.yaml", "cancel:Cancellation", "cancel:Nope", "Cannot load the job"),
        (f"{CANCEL}/policy.md.j2", "Never suggest", "{{ custmer }}", "did you mean customer"),
        (f"{CANCEL}/policy.md.j2", "Never suggest", "{{ customer.shoe }}", "unknown variable customer.shoe"),
        (f"{CANCEL}/policy.md.j2", "Never suggest", "{{ airline.figures.cap }}", "airline.figures.cap"),
        (
            f"{CANCEL}/policy.md.j2",
            "Never suggest",
            "Call change_flight.",
            "change_flight, which flight_cancel lacks",
        ),
        (f"{CANCEL}/policy.md.j2", "Never suggest", "Use issue_voucher.", "issue_voucher, which"),
        (f"{CANCEL}/policy.md.j2", "Never suggest", "The fee is $75.", '"$75" is a literal sum'),
        (f"{CANCEL}/policy.md.j2", "Never suggest", "It takes 5-7 business days.", "7 business days"),
        (f"{CANCEL}/policy.md.j2", "Never suggest", "The 24-hour rule.", "24-hour"),
        ("data/routines/directory.md.j2", "{{ others", "{{ othrs", "did you mean others"),
        (f"{CANCEL}/replies/en.yaml", "Cancel it", "Cancel it for 50 dollars", "literal sum"),
        (f"{CANCEL}/replies/en.yaml", "Cancel it", "Cancel {{ bookng.code }}", "unknown variable bookng"),
        (f"{CANCEL}/replies/en.yaml", "Cancel it", "Cancel {{ booking | mony }}", "mony"),
        (f"{CANCEL}/replies/es.yaml", "choice:", "choise:", "unknown key choise"),
        (f"{CANCEL}/replies/ja.yaml", "choice: ", "choice: 24時間以内に", "24時間"),
        (f"{CANCEL}/replies/ru.yaml", "choice: ", "choice: за 7 рабочих дней ", "7 рабочих дней"),
    ],
)
def test_a_fault_is_named_with_its_line_and_stops_start_up(project, file, old, new, message):
    if not (project / file).exists():  # `init` copies only the English replies
        (project / file).write_text((ROOT / file).read_text())
    line = edit(project / file, old, new)
    with pytest.raises(DeskError) as refusal:
        open_desk(project=project)
    assert re.search(rf"{re.escape(file)}:{line}: .*{re.escape(message)}", str(refusal.value))


def test_routes_that_lead_nowhere(project):
    graph = project / "configs/agents.yaml"
    edit(graph, "[flight_cancel, flight_change, triage]", "[flight_cancel, triage]")
    edit(
        graph,
        "routine: lost_baggage\n    handoffs: [bag_claims, triage]",
        "routine: lost_baggage\n    handoffs: null",
    )
    found = airline("check", "--project", project)
    assert found.returncode == 1
    assert "flight_change is unreachable" in found.stdout
    assert "lost_baggage has no way back" in found.stdout
    refused = airline("chat", "--jsonl", "--project", project)
    assert refused.returncode == 2
    assert found.stdout.splitlines()[0] in refused.stderr


def test_a_missing_translation_is_a_warning_and_falls_back(project):
    follow(project, "Suggest a change before cancelling")
    found = airline("check", "--project", project)
    assert found.returncode == 0
    assert re.match("(warning: .*\n)*warning: .*es.yaml:1: no translation", found.stdout)
    assert (
        "another day instead" in Chat(open_desk(project=project), JOHN).say("Quiero cancelar mi vuelo").reply
    )


def test_init_overwrites_nothing(project):
    (project / "configs/agents.yaml").write_text("mine")
    assert "exists already" in airline("init", project).stderr
    assert (project / "configs/agents.yaml").read_text() == "mine"


def test_render_prints_what_the_model_is_sent(model_server):
    shown = json.loads(airline("render", "triage", "--customer", JOHN, "--json").stdout)
    model_server.script(call("get_flights"))
    line = {"conversation": "c", "customer": JOHN, "text": "my flight?"}
    airline("chat", "--jsonl", "--mode", "hosted", lines=[line], **model_server.variables)
    (sent,) = model_server.requests
    assert (shown["instructions"], shown["tools"]) == (sent["messages"][0]["content"], sent["tools"])


def test_the_readme_shows_the_graph():
    assert mermaid(Project().graph) in (ROOT / "README.md").read_text()


def test_live_check_says_what_is_wrong(model_server):
    def live(*replies, **variables):
        model_server.script(*replies)
        done = airline("check", "--live", **model_server.variables | variables)
        return done.returncode, done.stdout.splitlines()[-1]

    handoff = call("transfer_to_lost_baggage")
    assert live(handoff, call("initiate_baggage_search", booking="JD1919"), "Found.")[0] == 0
    status, said = live("I am transferring you.")
    assert (status, "made no handoff" in said) == (1, True)
    assert "no tool call" in live(handoff, "Sorry to hear that.")[1]
    assert "OPENAI_API_KEY" in live(OPENAI_API_KEY="wrong")[1]
