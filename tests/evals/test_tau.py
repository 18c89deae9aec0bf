import json
import shutil

import pytest

from tests.cli.run import ROOT
from tests.evals.test_evals import red, report

MOVE = {
    "reservation_id": "QWERTZ",
    "cabin": "economy",
    "flights": [{"flight_number": "HAT001", "date": "2024-05-22"}],
    "payment_id": "credit_card_11",
}
CANCEL = ("cancel_reservation", {"reservation_id": "QWERTZ"})


def task(name, story, *actions, facts=()):
    return {
        "id": name,
        "user_scenario": {"instructions": {"reason_for_call": story, "known_info": "Your user id is ada_1."}},
        "evaluation_criteria": {
            "actions": [{"name": action, "arguments": arguments} for action, arguments in actions],
            "communicate_info": facts,
        },
    }


@pytest.fixture
def tasks(tmp_path):
    shutil.copytree(ROOT / "tests/cli/tau", tmp_path / "tau")
    content = [
        task("look", "Ask about your flight.", ("get_user_details", {"user_id": "ada_1"})),
        task("move", "Fly a day later.", ("update_reservation_flights", MOVE), facts=["50.50"]),
        task("ill", "You are sick.", CANCEL),
        task("bored", "You have lost interest.", CANCEL),
    ]
    (tmp_path / "tau/tasks.json").write_text(json.dumps(content))
    return tmp_path / "tau/tasks.json"


def test_gold_actions_pass_unless_they_break_the_rules(tasks):
    found = report("tau", tasks, "--play", "gold", status=1)
    assert red(found) == ["task bored"]
    assert found["cases"][-1]["problems"][0] == "refused cancel_reservation QWERTZ: not_cancellable"


def test_doing_nothing_fails_the_tasks_with_writes(tasks):
    assert red(report("tau", tasks, "--play", "nothing", status=1)) == ["task move", "task ill", "task bored"]


@pytest.mark.parametrize(("card", "status"), [("my card ending 1234", 0), ("my gift card", 1)])
def test_a_model_played_customer_is_scored_on_state(tasks, model_server, card, status):
    model_server.script(f"Move my flight to HAT001 on May 22 and use {card}", "###STOP###")
    if not status:
        model_server.unused.insert(1, "yes")
    report("tau", tasks, "-k", "move", "--mode", "embedded", status=status, **model_server.variables)
