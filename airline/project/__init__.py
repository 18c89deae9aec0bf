"""What an airline edits, loaded: the agent graph, routines, languages and fare rules."""

from airline.project.project import Project
from airline.project.routine import Routine, RoutineStep

__all__ = ["Project", "Routine", "RoutineStep"]
