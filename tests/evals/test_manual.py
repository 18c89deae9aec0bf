"""The examples in docs/evals.md and docs/commands.md work as they are printed."""

import subprocess
import sys

from tests.cli.run import ROOT, airline, objects
from tests.test_docs import blocks


def test_the_function_cases_pass(tmp_path):
    for agent, text in zip(("triage", "flight_change"), blocks("docs/evals.md", "json"), strict=True):
        (tmp_path / f"{agent}_cases.json").write_text(text)
    assert "2 of 2 passed" in airline("eval", "functions", tmp_path).stdout


def test_the_scenario_passes_under_pytest(tmp_path):
    airline("init", tmp_path)
    for bundled in (tmp_path / "evals/scenarios").iterdir():
        bundled.unlink()
    (tmp_path / "evals/scenarios/mine.yaml").write_text(*blocks("docs/evals.md", "yaml"))
    (tmp_path / "test_mine.py").write_text(*blocks("docs/evals.md", "python"))
    command = [sys.executable, "-m", "pytest", "-q", "-o", f"pythonpath={ROOT}"]
    assert "1 passed" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout


def test_the_questions_for_decide_are_answered():
    (questions,) = blocks("docs/commands.md", "json")
    answers = objects(airline("decide", lines=questions.splitlines()))
    assert [answer["amount"] for answer in answers] == ["-412.00", "-59.00", "932.00", "-600.00"]
