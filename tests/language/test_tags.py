"""A misspelled tag is named, since nothing would ever read it."""

import re

from airline.authoring.check import check
from airline.language.tags import TAGS
from airline.project import Project
from tests.cli.run import ROOT


def problems(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return [str(problem).replace(f"{root}/", "") for problem in check(Project(root))]


def test_the_bundled_languages_use_only_known_tags():
    assert check(Project()) == []


def test_a_misspelled_tag_is_a_warning_with_its_line(tmp_path):
    files = {
        "data/languages/en/language.yaml": "words:\n  greeting: ahoy\n  abandone: drop it\n",
        "data/languages/es/consent.yaml": "words:\n  agre: órale\n",
    }
    assert problems(tmp_path, files) == [
        "warning: data/languages/en/language.yaml:3: unknown tag abandone; did you mean abandon?",
        "warning: data/languages/es/consent.yaml:2: unknown tag agre; did you mean agree?",
    ]


def test_a_project_may_invent_a_tag_for_a_cue(tmp_path):
    files = {
        "data/languages/en/language.yaml": "words:\n  legroom: legroom\n",
        "data/routines/seats/routine.yaml": "cues: [seat, legroom, abuot.seat]\n",
    }
    assert problems(tmp_path, files) == [
        "warning: data/routines/seats/routine.yaml:1: unknown tag abuot; did you mean about?"
    ]


def test_code_looks_only_for_tags_that_exist():
    """mypy checks a tag that is an argument or a key, but not one before `in`."""
    source = "".join(path.read_text() for path in (ROOT / "airline").rglob("*.py"))
    used = set(re.findall(r'"(\w+)" (?:not )?in (?:\w+\.)?tags\b', source))
    assert "day" in used
    assert used <= TAGS
