"""Evals: does the desk still do what its policies say? See docs/evals.md."""

from airline.evals.graders import Verdict, first_call, judge
from airline.evals.scenario_file import Scenario, load_scenarios
from airline.evals.scenarios import assert_scenario

__all__ = ["Scenario", "Verdict", "assert_scenario", "first_call", "judge", "load_scenarios"]
