import json
import sys
from xml.etree import ElementTree

import pytest

from airline.evals import assert_scenario, first_call, judge, load_scenarios
from airline.evals.results import CaseResult, Report
from airline.swarm import Agent, HostedModel, ModelError, ScriptedModel, call
from tests.cli.run import ROOT, airline
from tests.evals.conftest import edit

CREDIT = """
- name: credit less the fee
  customer: customer_20001
  says: [Cancel MG4410]
  answers: {offer: yes}
  expect:
    bookings: {MG4410: {status: cancelled, payments: [-416], form: credit}}
    told: [$416.00]
"""
SCENARIOS = (
    CREDIT
    + """
- name: a bag goes home
  customer: customer_12345
  says: My suitcase never arrived
  answers: {offer: yes}
  expect: {bag_reports: 1, deliveries: [Elm Street]}
- name: a day later
  customer: customer_12345
  says: Move my flight to the same time a day later
  answers: {offer: yes}
  expect:
    bookings: {JD1919: {flights: [1919 2027-03-05]}}
"""
)


def report(*arguments, status=0, **variables):
    done = airline("eval", *arguments, "--json", **variables)
    assert done.returncode == status, done.stdout + done.stderr
    return json.loads(done.stdout)


def red(found):
    return [case["id"] for case in found["cases"] if not case["passed"]]


def saved(folder, name, content):
    (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))
    return folder / name


def case(text, function):
    return {"conversation": [{"role": "user", "content": text}], "function": function}


@pytest.mark.parametrize("scenario", load_scenarios(ROOT / "evals/scenarios"), ids=str)
def test_bundled_scenario(scenario, desk):
    assert_scenario(scenario, desk)


def test_the_bundled_function_cases_pass_and_are_not_examples(desk):
    done = airline("--json", command=[sys.executable, ROOT / "evals/function_evals.py"])
    found = json.loads(done.stdout)
    assert (red(found), found["total"] >= 200) == ([], True)
    routines, languages = desk.project.routines.values(), desk.project.languages
    examples = {text.casefold() for r in routines for code in languages for text in r.examples(code)}
    files = (ROOT / "evals/eval_cases").glob("*.json")
    talks = [case["conversation"] for path in files for case in json.loads(path.read_text())]
    openings = {talk[0]["content"].casefold() for talk in talks if len(talk) == 1}
    assert sorted(examples & openings) == []


def test_the_right_tool_with_wrong_arguments_fails(tmp_path, model_server):
    journey = {"date": "2027-03-06", "leave_at": ["19:00"]}
    wanted = {"booking": "JD1919", "journeys": [journey], "max_price": 60, "cabin": None}
    cases = saved(tmp_path, "flight_change.json", [case("Move it", "change_flight") | {"arguments": wanted}])
    right = {"booking": "jd1919", "journeys": [journey | {"leave_at": "19:00:00"}], "max_price": "60.00"}
    wrong = [{}, right | {"cabin": "business"}, right | {"journeys": [journey | {"date": "2027-03-07"}]}]
    wrong += [right | {"journeys": [journey, journey]}, right | {"max_price": 6}]
    model_server.script(*(call("change_flight", **arguments) for arguments in (right, *wrong)))
    options = ("--mode", "hosted", "--workers", "1", "-n", "6")
    found = report("functions", cases, *options, status=1, **model_server.variables)
    assert [result["passed"] for result in found["cases"]] == [True] + [False] * 5


@pytest.mark.parametrize(
    ("file", "old", "new", "broken"),
    [
        ("configs/airlines/demo.yaml", "cancel_fee: 100", "cancel_fee: 120", "credit less the fee"),
        ("data/routines/lost_baggage/routine.yaml", "when: not found", "when: found", "a bag goes home"),
        ("configs/agents.yaml", "[flight_cancel, flight_change,", "[flight_cancel,", "a day later"),
    ],
)
def test_an_edit_turns_the_right_scenario_red(project, tmp_path, file, old, new, broken):
    scenarios, before = saved(tmp_path, "s.yaml", SCENARIOS), tmp_path / "before.json"
    report("scenarios", scenarios, "--out", before)
    edit(project / file, old, new)
    found = report(
        "scenarios", scenarios, "--project", project, "--baseline", before, "--min-accuracy", 0, status=1
    )
    assert red(found) == found["regressions"] == [broken]


def test_a_wrong_expected_function_is_red_in_every_report(tmp_path):
    cases = [case("My bag is gone <b>!", "transfer_to_flight_modification"), case("Nice weather 😀", "None")]
    files = ["--junit", tmp_path / "r.xml", "--html", tmp_path / "r.html"]
    found = report(
        "functions", saved(tmp_path, "c.json", cases), "--agent", "triage_agent", "-n", 2, *files, status=1
    )
    assert (found["correct"], found["total"], found["answered_by"]) == (2, 4, {"embedded": 4})
    assert "triage" in found["policies_unread"]
    failures = ElementTree.parse(tmp_path / "r.xml").findall(".//failure")
    assert [f.get("message") for f in failures] == [
        "expected transfer_to_flight_modification, got transfer_to_lost_baggage"
    ] * 2
    page = (tmp_path / "r.html").read_text()
    assert "gone &lt;b&gt;!" in page and '<td class="miss">2</td>' in page


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("{MG4410: {status: cancelled, payments: [-416], form: credit}}", "{}", "MG4410: expected untouched"),
        ("form: credit", "form: card", "MG4410 form"),
        ("told: [$416.00]", "told: [$616.00]", "not told"),
        ("told:", "never_told:", 'told "$416.00"'),
        ("told: [$416.00]", "never_offered: cancel", "offered cancel"),
        ("told: [$416.00]", "escalated: true", "escalated: expected True"),
        ("  says:", "  given: {customers: [{id: customer_20001, tier: gold}]}\n  says:", "got ['-616.00']"),
    ],
)
def test_each_expectation_can_fail(tmp_path, desk, old, new, problem):
    (scenario,) = load_scenarios(saved(tmp_path, "s.yaml", CREDIT.replace(old, new)))
    with pytest.raises(AssertionError) as failure:
        assert_scenario(scenario, desk)
    assert problem in str(failure.value)


@pytest.mark.parametrize(
    ("kind", "name", "content", "message"),
    [
        ("functions", "c.json", '[\n{"conversation": [], "function": "x"}]', "c.json:2: #1.conversation"),
        ("functions", "c.json", '[\n\n{"conversation"', "c.json:3: not JSON"),
        ("functions", "c.json", "[]", "c.json:1: List should have at least 1"),
        ("scenarios", "s.yaml", CREDIT.replace("told", "tolled"), "s.yaml:8: #1.expect.tolled: unknown key"),
        ("scenarios", "s.yaml", CREDIT + CREDIT, "s.yaml:2 has that name too"),
        ("scenarios", "s.yaml", "[" * 100_000, "nest"),
    ],
    ids=range(6),
)
def test_a_malformed_file_is_refused_with_its_place(tmp_path, kind, name, content, message):
    done = airline("eval", kind, saved(tmp_path, name, content))
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr


def test_pass_k():
    outcomes = {"steady": [1, 1, 1], "flaky": [1, 0, 1]}
    results = [
        CaseResult(id=name, problems=[] if ok else ["no"]) for name, oks in outcomes.items() for ok in oks
    ]
    assert Report("s", "hosted", [], results, 0).pass_k == pytest.approx({1: 5 / 6, 2: 4 / 6, 3: 3 / 6})


def test_hosted_calls_are_counted_and_capped(tmp_path, model_server):
    model_server.script(call("transfer_to_lost_baggage"), forever=True)
    cases = saved(tmp_path, "c.json", [case(f"bag {n}", "transfer_to_lost_baggage") for n in range(5)])
    found = report(
        "functions", cases, "--mode", "hosted", "--max-calls", 3, status=1, **model_server.variables
    )
    assert (found["correct"], found["model_calls"], len(model_server.requests)) == (3, 3, 3)
    assert found["input_tokens"] > 0 and found["policies_unread"] == []
    assert [c["problems"] for c in found["cases"] if not c["passed"]] == [["stopped at --max-calls 3"]] * 2


def test_a_policy_that_the_directory_leaves_out_is_unread(tmp_path, model_server):
    model_server.script(call("transfer_to_lost_baggage"))
    (tmp_path / "configs").mkdir()
    saved(tmp_path, "configs/agents.yaml", "format: 2\nagents: {seats: {model: careful}}")
    cases = saved(tmp_path, "c.json", [case("My bag", "transfer_to_lost_baggage")])
    found = report("functions", cases, "--mode", "hosted", "--project", tmp_path, **model_server.variables)
    assert found["policies_unread"] == ["seats"]


def test_the_judge_is_skipped_without_a_key_and_can_fail_with_one(tmp_path, model_server):
    scenario = saved(tmp_path, "s.yaml", CREDIT)
    assert report("scenarios", scenario, "--judge")["judge"] == {"skipped": 1}
    assert not judge([]) and judge([]).status == "skipped"
    model_server.script('{"reason": "Curt.", "success": false}')
    found = report("scenarios", scenario, "--judge", "--mode", "embedded", status=1, **model_server.variables)
    assert found["cases"][0]["problems"] == ["the judge: Curt."]


@pytest.mark.parametrize("api", ["chat", "responses"])
def test_the_judge_asks_for_structured_output(model_server, api):
    model = HostedModel(model_server.client(), api=api)
    model_server.script('{"reason": "Done.", "success": true}', "It went well!")
    assert judge([{"role": "user", "content": "hi"}], client=model) == ("passed", "Done.")
    sent = model_server.requests[0]
    shape = sent["response_format"]["json_schema"] if api == "chat" else sent["text"]["format"]
    assert shape["strict"] and shape["schema"]["additionalProperties"] is False
    with pytest.raises(ModelError, match="no verdict"):
        judge([], client=model)


def test_first_call_runs_nothing():
    agent = Agent(functions=[pytest.fail])
    assert first_call(agent, "Go", client=ScriptedModel(call("fail"))) == "fail"
    assert first_call(agent, "Hi", client=ScriptedModel("Hello")) is None


def test_a_model_plays_the_customer(tmp_path, model_server):
    model_server.script("Cancel MG4410 please", "Yes", "###STOP###")
    scenario = saved(tmp_path, "s.yaml", CREDIT + "  goal: Get out of the Chicago trip\n  persona: Brusque\n")
    report("scenarios", scenario, "--simulate", "--mode", "embedded", **model_server.variables)
    assert "Brusque" in model_server.requests[0]["messages"][0]["content"]
    assert "$416.00" in model_server.requests[1]["messages"][-1]["content"]


def test_another_agents_tool_counts_as_the_handoff_toward_it(tmp_path, model_server):
    model_server.script(call("use_tool", name="change_flight"), forever=True)
    expected = ("transfer_to_flight_modification", "change_flight", "transfer_to_lost_baggage")
    cases = saved(tmp_path, "c.json", [case(f"later {n}", name) for n, name in enumerate(expected)])
    found = report("functions", cases, "--mode", "hosted", status=1, **model_server.variables)
    assert [one["passed"] for one in found["cases"]] == [True, True, False]
