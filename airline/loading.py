"""Load the project that the settings name, check it, and warn of what its owner may not expect."""

import hashlib
import json
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from loguru import logger

from airline.domain.errors import DeskError
from airline.project import Project
from airline.project.cache import cache_folder, keep
from airline.project.layers import AGENTS, BUNDLED
from airline.settings import Settings

if TYPE_CHECKING:
    from airline.project.older import Reduction


def open_project(settings: Settings, *, any_routes: bool = False) -> Project:
    """Refuses a broken project. One that passed is not checked again until it changes."""
    project = load_project(settings)
    tell_about(project, settings)
    passed = _record_of_check(project, settings)
    if passed.exists():
        return project
    from airline.authoring.check import check

    faults = [problem for problem in check(project, settings.airline) if problem.kind != "warning"]
    fatal = ("error",) if any_routes else ("error", "route")
    if any(fault.kind in fatal for fault in faults):
        raise DeskError("\n".join(map(str, faults)))
    for fault in faults:
        logger.warning("{}", fault)
    if not faults:
        keep(passed, b"")
    return project


def load_project(settings: Settings) -> Project:
    """Without checking it."""
    project = Project(settings.project)
    folder = str(settings.project.resolve())
    if settings.project != BUNDLED and folder not in sys.path:
        sys.path.append(folder)  # for the airline's own jobs
    return _without_broken_edits(project, project.older, settings) if project.older else project


def _without_broken_edits(project: Project, older: "Reduction", settings: Settings) -> Project:
    """A project of 0.1.0 may have edits that name what this release no longer has.

    Finding them takes a whole check, so they are remembered until the project changes.
    """
    try:
        memo = _record_of_check(project, settings, _times_of_saving(project.root)).with_suffix(".json")
    except DeskError:  # which `check` reports with the rest
        return project
    try:
        remembered = json.loads(memo.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        from airline.authoring.upgrade import what_is_gone

        broken = what_is_gone(project, settings.airline)  # which also leaves them out of `older`
        keep(memo, json.dumps(broken).encode())
    else:
        for edit in remembered:
            older.leave_out(*edit)
    return Project(project.root, older)


def _times_of_saving(root: Path) -> str:
    """What is remembered names lines, which can move even when the content stays the same."""
    return repr([(path, path.stat().st_mtime_ns) for path in sorted(root.glob("data/**/*.yaml"))])


def _record_of_check(project: Project, settings: Settings, more: str = "") -> Path:
    """A file in the cache whose name changes with the project, its airline and each installation of the package."""
    installed = Path(__file__).stat().st_mtime
    content = f"{installed} {project.version} {project.airline(settings.airline)!r}{more}"
    return cache_folder() / "checked" / hashlib.sha256(content.encode()).hexdigest()[:24]


@cache
def _tell_once(notice: str) -> None:
    logger.warning("{}", notice)


def tell_about(project: Project, settings: Settings) -> None:
    if project.older:
        notice = f"{project.root} is a project of 0.1.0: run `airline upgrade --project {project.root}`."
        if project.older.lost:
            notice += f" Edits that no longer work and are left out: {len(project.older.lost)}."
        _tell_once(notice)
    if settings.airline:
        return
    if unused := project.unused_airlines:
        _tell_once(
            f"The airline is {project.default_airline}; choose with `airline:` in {project.root / AGENTS}. "
            f"Not in use: {', '.join(unused)}"
        )
    if settings.project == BUNDLED and Path(AGENTS).is_file() and Path.cwd() != BUNDLED.resolve():
        _tell_once("This is the demo airline. To use the project in this folder, add --project .")
