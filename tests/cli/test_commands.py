import json
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from airline.swarm import call
from tests.chat import JOHN
from tests.cli.run import COMMAND, ROOT, airline, objects

TAU = Path(__file__).with_name("tau")
MAIN = [sys.executable, ROOT / "main.py"]


@pytest.fixture
def tau(tmp_path):
    options = [
        "--db",
        f"sqlite:///{tmp_path}/tau.db",
        "--airline",
        "tau",
        "--now",
        "2024-05-15T15:00:00-05:00",
    ]
    assert "Added 5 records" in airline("import", TAU, *options).stdout
    return options


def test_a_conversation_continues_in_a_later_process_and_a_second_import_changes_nothing(tau):
    text = "Change booking QWERTZ to flight HAT001 on May 22, and use my card ending 1234"
    (offer,) = objects(
        airline("chat", "--jsonl", *tau, lines=[{"conversation": "c", "customer": "ada_1", "text": text}])
    )
    item = {"action": "change", "booking": "QWERTZ", "amount": "50.50", "currency": "USD"}
    assert offer["offer"] | {"id": ""} == {"id": "", **item, "items": [item]}
    (commit,) = objects(airline("chat", "--jsonl", *tau, lines=[{"conversation": "c", "text": "yes"}]))
    assert commit["tools"] == [{"name": "change_flight", "outcome": "done"}]
    assert "Added 0 records" in airline("import", TAU, *tau).stdout
    booking, unknown = objects(airline("show", "booking", "qwertz", "NOPE", "--json", *tau))
    assert [(segment["flight"], segment["date"]) for segment in booking["segments"]] == [
        ("HAT001", "2024-05-22")
    ]
    assert [(entry["amount"], entry["form"]) for entry in booking["ledger"]] == [
        ("150.00", "gift_card"),
        ("50.50", "card"),
    ]
    assert "error" in unknown


def test_decide_answers_every_line(tau):
    lines = [
        {"action": "cancel", "booking": "QWERTZ", "reason": "health"},
        {"action": "cancel", "booking": "QWERTZ", "reason": "other"},
        {
            "action": "change",
            "booking": "QWERTZ",
            "cabin": "business",
            "flights": [{"flight": "HAT001", "date": "2024-05-21"}],
        },
        {"action": "cancel", "booking": "NOPE"},
        {"action": "fly"},
        "[" * 5000,
    ]
    insured, refused, upgrade, *errors = objects(airline("decide", *tau, lines=lines))
    assert insured == {
        "allowed": True,
        "rule": "insured_reason",
        "amount": "-150.00",
        "currency": "USD",
        "form": "refund",
    }
    assert (refused["allowed"], refused["amount"], upgrade["amount"]) == (False, None, "330.00")
    assert [list(error) for error in errors] == [["error"]] * 3


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"HAT001"', '"HAT999"', "unknown flight HAT999"),
        ('"cabin"', '"class"', "'cabin'"),
        ("150", '"a lot"', "amount"),
    ],
)
def test_a_bad_import_names_the_cause_and_loads_nothing(tmp_path, old, new, cause):
    folder = shutil.copytree(TAU, tmp_path / "tau")
    (folder / "reservations.json").write_text((TAU / "reservations.json").read_text().replace(old, new))
    done = airline("import", folder, "--db", f"sqlite:///{tmp_path}/a.db")
    assert (done.returncode, cause in done.stderr, "QWERTZ" in done.stderr) == (2, True, True)
    assert "Added 5 records" in airline("import", TAU, "--db", f"sqlite:///{tmp_path}/a.db").stdout


def test_a_bad_line_gets_an_error_and_the_chat_goes_on():
    good = {"conversation": "c", "customer": JOHN, "text": "what is my flight?"}
    bad = ["{", "[]", {"text": "hi"}, good | {"text": 5}, good | {"customer": "nobody"}, "x" * 2_000_000]
    *errors, turn = objects(airline("chat", "--jsonl", lines=[*bad, good]))
    assert [list(error) for error in errors] == [["error"]] * len(bad)
    assert (turn["topic"], turn["model_calls"]) == ("status", 0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--now", "noon"], "now"),
        (["--airline", "nope"], "demo, europe, tau"),
        (["--db", "nonsense"], "database URL"),
        (["--db", "sqlite:////no/such/folder/a.db"], "Cannot open"),
        (["--mode", "hosted"], "OPENAI_API_KEY"),
        (["--customer", "nobody"], "Unknown customer"),
    ],
)
def test_a_bad_option_names_the_cause(options, cause):
    done = airline("chat", *options)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_the_terminal_shows_mode_speakers_handoffs_tools_and_the_offer():
    lines = ["move my flight to the same time tomorrow", "yes \x1b[2J", "quit", "never read"]
    done = airline(command=MAIN, lines=lines)
    shown = [
        "Mode: embedded",
        "John Doe",
        "→ Flight Change Agent",
        "change_flight: offer",
        "Flight Change Agent:",
        "│ JD1919",
    ]
    assert (done.returncode, [part for part in shown if part not in done.stdout]) == (0, [])
    assert "\x1b" not in done.stdout and "never read" not in done.stdout


def test_the_terminal_shows_each_item_of_an_offer_and_the_total():
    lines = ["Upgrade MG4410 and MG7730 to business"]
    shown = airline("chat", "--customer", "customer_20001", lines=lines).stdout
    rows = [line.replace("│", "").split() for line in shown.splitlines() if "│" in line and "$" in line]
    assert [" ".join(row) for row in rows] == [
        "Change MG4410 You pay $1,232.00",
        "Change MG7730 You pay $438.00",
        "You pay $1,670.00",
    ]


def test_the_terminal_shows_no_code_for_a_booking_that_is_not_yet_bought():
    lines = ["Book a one-way economy ticket for me from New York to Los Angeles on March 9, flight 1923"]
    shown = airline("chat", "--customer", "customer_12345", lines=lines).stdout
    (row,) = [line.replace("│", "").split() for line in shown.splitlines() if "│ Sale" in line]
    assert row[:2] == ["Sale", "—"]


def test_ctrl_c_ends_the_chat_cleanly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A shell starts background jobs with the signal ignored, and children inherit that.
    as_at_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*COMMAND, "chat"], text=True, preexec_fn=as_at_a_terminal, **pipes) as chat:
        while "Mode:" not in chat.stdout.readline():
            pass
        chat.send_signal(signal.SIGINT)
        assert (chat.wait(60), "Traceback" in chat.stderr.read()) == (0, False)


def test_a_key_in_the_environment_reaches_the_hosted_model(model_server):
    model_server.script(call("reply_with", kind="greeting"))
    line = json.dumps({"conversation": "c", "text": "hi"})
    keys = {"OPENAI_BASE_URL": model_server.url, "OPENAI_API_KEY": model_server.api_key}
    (turn,) = objects(airline("chat", "--jsonl", "--mode", "hosted", "--model", "mine", lines=[line], **keys))
    assert (turn["asking"], turn["model_calls"], model_server.requests[0]["model"]) == ("intent", 1, "mine")
