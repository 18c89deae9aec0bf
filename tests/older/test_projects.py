"""A project that 0.1.0's `airline init` made opens as it is, and after `airline upgrade`."""

import shutil
import subprocess
import sys

import pytest

from airline.authoring.check import check
from airline.project import Project
from airline.project.fingerprints import FOLDERS
from airline.wiring import Settings, load_project, open_desk
from tests.chat import JOHN, MARIA, NOW, Chat
from tests.cli.run import ROOT, airline
from tests.evals.conftest import edit
from tests.evals.test_authoring import CANCEL, follow

RELEASE = "01025d8"
WORDS, UNCOVERED = "data/languages/en/language.yaml", "data/articles/demo/en/uncovered.txt"


@pytest.fixture
def old(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    command = ["git", "-C", ROOT, "archive", RELEASE, *FOLDERS]
    archive = shutil.which("git") and subprocess.run(command, capture_output=True)
    if not archive or archive.returncode:
        pytest.skip("needs the git history")
    (tmp_path / "old").mkdir()
    subprocess.run(["tar", "-x", "-C", tmp_path / "old"], input=archive.stdout, check=True)
    return tmp_path / "old"


def files(root):
    return {
        path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()
    }


def append(path, text):
    path.write_text(path.read_text() + text)


def test_an_untouched_copy_comes_to_nothing(old):
    before = files(old)
    opened = airline("graph", "--project", old)
    assert (opened.returncode, opened.stderr.count("\n"), files(old)) == (0, 1, before)
    assert "airline upgrade" in opened.stderr
    assert airline("upgrade", "--project", old).returncode == 0
    after = files(old)
    assert files(old / "backup-0.1.0") == before
    assert [name for name in after if not name.startswith("backup")] == ["configs/agents.yaml"]
    assert "up to date" in airline("upgrade", "--project", old).stdout
    assert (files(old), airline("graph", "--project", old).stderr) == (after, "")


@pytest.mark.parametrize("upgraded", [False, True])
def test_every_edit_is_kept(old, upgraded):
    for heading in (
        "Suggest a change before cancelling",
        "Refunds over $2,000 go to a person",
        "Help articles",
    ):
        follow(old, heading)
    follow(old, "A new routine")
    edit(old / "configs/agents.yaml", "[flight_modification,", "[lounge, flight_modification,")
    edit(old / "configs/airlines/demo.yaml", "name: Demo Air", "name: Acme Air")
    edit(old / CANCEL / "replies/en.yaml", "is cancelled.", "is history.")
    edit(old / WORDS, "yes, yeah, yea, yep, yup,", "yes, yeah, yea, yep, rightio,")
    edit(old / "data/routines/shared_policy.md.j2", "{% endblock %}\n", "{% endblock %}\nBe jolly.\n")
    append(old / CANCEL / "examples/en.txt", "bin my trip\n")
    covered = (old / UNCOVERED).read_text().splitlines()[5]
    edit(old / UNCOVERED, f"{covered}\n", "")
    (old / "data/articles/demo/en/pets.md").unlink()
    (old / "data/notes.org").write_text("mine")
    if upgraded:
        done = airline("upgrade", "--project", old)
        assert (done.returncode, "Not kept" in done.stdout) == (0, False), done.stdout
        assert (old / CANCEL / "examples/en.txt").read_text() == "bin my trip\n"
        assert (old / "data/notes.org").exists()
    desk = open_desk(project=old, now=NOW)
    project, chat = desk.project, Chat(desk, JOHN)
    assert "another day instead" in chat.say("Cancel my flight, refund to my card").reply
    assert "is history" in chat.say("no", "rightio").reply
    assert "welcome in our lounges" in Chat(desk, JOHN).say("Can I use the lounge?").reply
    assert (desk.airline.name, desk.airline.figures["refund_limit"]) == ("Acme Air", 2000)
    assert project.routines["flight_cancel"].file.steps[-1].escalate == "large_refund"
    assert "yup" not in project.languages["en"].file.words["agree"].split(", ")
    assert {"bin my trip", *Project().routines["flight_cancel"].examples("en")} == {
        *project.routines["flight_cancel"].examples("en")
    }
    assert covered not in project.layers.lines(UNCOVERED)
    assert {"hammocks-and-tents", "pets", "wifi"} & {*project.articles("demo", "en")} == {
        "hammocks-and-tents",
        "wifi",
    }
    policy = project.layers.text("data/routines/shared_policy.md.j2")
    assert (
        policy.replace("Be jolly.\n", "")
        == (ROOT / "data/routines/shared_policy.md.j2").read_text()
        != policy
    )


def test_an_edit_that_uses_what_is_gone_is_named(old):
    steps, replies = old / CANCEL / "routine.yaml", old / CANCEL / "replies/en.yaml"
    step = edit(steps, "when: some_passengers", "when: some_passengers and customer")
    reply = edit(replies, "ask for a person.", "call us.")
    prose = edit(old / WORDS, "  request: please tell me,", "  request: do tell,")
    assert Chat(open_desk(project=old, now=NOW), JOHN).say("Cancel my flight, refund to my card").offer
    done = airline("upgrade", "--project", old)
    assert (done.returncode, steps.exists(), replies.exists()) == (0, False, False), done.stdout
    for place in (
        f"routine.yaml:{step}: this step",
        f"en.yaml:{reply}: the reply",
        f"language.yaml:{prose}:",
    ):
        assert any(line.startswith("Not kept") and place in line for line in done.stdout.splitlines()), (
            done.stdout
        )


def test_a_reply_that_would_misstate_an_offer_is_named(old):
    cancel = edit(old / CANCEL / "replies/en.yaml", "I can cancel booking", "We can cancel booking")
    edit(old / "data/routines/flight_change/replies/en.yaml", "I can change booking", "We can change booking")
    edit(old / CANCEL / "replies/en.yaml", "is cancelled.", "is history.")
    assert "offer_change leaves out" in airline("check", "--project", old).stdout
    done = airline("upgrade", "--project", old)
    first, second = [line for line in done.stdout.splitlines() if line.startswith("May misstate")]
    assert f"backup-0.1.0/{CANCEL}/replies/en.yaml:{cancel - 3}: offer_cancel leaves out taxes" in first
    assert (done.returncode, "offer_change" in second) == (0, True)


def test_a_fault_of_its_own_is_named_by_its_own_line(old):
    line = edit(old / CANCEL / "routine.yaml", "when: reason_matters", "when: reason_maters")
    (fault,) = [p for p in check(load_project(Settings(project=old))) if p.kind != "warning"]
    assert fault.text.startswith(f"{old / CANCEL}/routine.yaml:{line}: unknown variable reason_maters")


def test_a_language_and_an_airline_of_its_own(old):
    for path in [*old.glob("data/routines/*/*/es.*"), old / "data/languages/es"]:
        copy = shutil.copytree if path.is_dir() else shutil.copy
        copy(path, path.with_stem("gl"))
    edit(old / "configs/agents.yaml", "[en, ja, es, ru]", "[en, gl]")
    (old / "configs/airlines/acme.yaml").write_text(
        (old / "configs/airlines/demo.yaml").read_text().replace("Demo Air", "Acme Air")
    )
    done = airline("upgrade", "--project", old)
    assert done.returncode == 0, done.stdout
    desk = open_desk(project=old, now=NOW)
    assert (desk.airline.name, list(desk.project.languages)) == ("Acme Air", ["en", "gl"])
    assert Chat(desk, JOHN).say("Quiero cancelar mi vuelo", "1").offer
    # Its seat offer was worded for one flight, so an offer for two is made in the bundled words.
    assert "el asiento 10D" in Chat(desk, JOHN).say("Quiero elegir asiento", "10D").reply
    both = Chat(desk, MARIA).say("Quiero elegir asiento en la reserva MG4410", "3", "ventanilla")
    assert both.offer and both.reply.count("on flight") == 2


def test_a_reworded_reply_that_is_now_shared_needs_no_translation(old):
    edit(old / "data/routines/account/replies/en.yaml", "To see an account you need", "You have")
    edit(old / "data/routines/flight_change/replies/en.yaml", "leg_option: >-\n  ", "leg_option: >-\n  The ")
    assert [problem for problem in check(Project(old)) if "no translation" in str(problem)] == []
