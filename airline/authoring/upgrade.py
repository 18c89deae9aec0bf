"""`airline upgrade`: from a full copy of 0.1.0 to a project that holds only what it changes."""

import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from airline.authoring.check import check
from airline.authoring.copying import blocks_of
from airline.domain.errors import DeskError
from airline.project import Project
from airline.project.files import load_yaml, read_text
from airline.project.fingerprints import FOLDERS, mark, marks, released
from airline.project.layers import AGENTS
from airline.project.older import Reduction

_UNKNOWN = re.compile(r"(.*:\d+): (?:unknown (?:variable|reply|key|routine)|names the tool) ([\w.]+)")
_OLD_JOB = re.compile(r"raise \w+\.(ask|refuse|escalate)|\.readings?\b|\.said\b|Option\(value=")
# By routine and reply: what today's wording uses, and what 0.1.0's gets wrong without it.
_SUMS: dict[str, dict[str, tuple[tuple[str, ...], str]]] = {
    "flight_cancel": {
        "offer_cancel": (('say("sum")', 'say("terms")'), "taxes, what is not paid back, and a waiver"),
    },
    "flight_change": {
        "offer_change": (('say("sum")',), "a payment that is split, and the new fare's terms"),
        "receipt_change": (('say("paid")',), "a payment that is split, and the new fare's terms"),
        "fee": (("quote.taxes", "quote.extras"), "the taxes and extras in the sum"),
    },
}


def what_is_gone(project: Project, airline: str | None) -> list[tuple[str, Any, str]]:
    """Leaves out, and returns, each edit that uses what only 0.1.0 had. Any other fault is the project's own."""
    older, gone = project.older, set(marks(released()["names"]))
    assert older
    left_out: list[tuple[str, Any, str]] = []
    while True:
        faults = (_UNKNOWN.match(problem.text) for problem in check(project, airline))
        uses = {fault[1]: fault[2] for fault in faults if fault and mark(fault[2].split(".")[-1]) in gone}
        found = list(_edits_at(older, uses))
        if not found:
            return left_out
        for where, name, part in found:
            what = "this policy" if part is None else "this step"
            if isinstance(part, str):
                what = f"the reply {part}"
                gone.add(mark(part))
            left_out.append((name, part, f"{where}: {what} uses {uses[where]}, which is gone"))
            older.leave_out(*left_out[-1])
        project = Project(project.root, older)


def _edits_at(older: Reduction, places: dict[str, str]) -> Iterator[tuple[str, str, Any]]:
    """The place, the file and the part: a reply's key, a step, or None for all of a policy."""
    layers = older.layers
    for name, content in older.files.items():
        here = [where for where in places if where.startswith(f"{older.root / name}:")]
        if here and name.endswith(".j2"):
            yield here[0], name, None
        elif here and name.endswith("routine.yaml"):
            for number, step in enumerate(content.get("steps") or ()):
                lines = (layers.place(name, ["steps", number, *keys]) for keys in ([], ["when"]))
                if where := next((line for line in lines if line in here), None):
                    yield where, name, step
        elif here and "replies" in name:
            yield from ((where, name, key) for key in content if (where := layers.place(name, [key])) in here)


def misstatements(older: Reduction) -> Iterator[str]:
    """The kept replies that tell only the parts of a sum which 0.1.0 had."""
    for routine, replies in _SUMS.items():
        for name in older.layers.own_names(f"data/routines/{routine}/replies/*.yaml"):
            own = older.files[name]
            for key, (parts, what) in replies.items():
                text = own.get(key) if isinstance(own, dict) else None
                if text and (missing := [part for part in parts if part not in str(text).replace("'", '"')]):
                    yield (
                        f"{older.layers.place(name, [key])}: {key} leaves out {what}. "
                        f"Use {' and '.join(missing)} in it, or delete it"
                    )


def old_jobs(root: Path) -> Iterator[str]:
    for path in sorted(root.glob("*.py")):
        for number, line in enumerate(read_text(path).splitlines(), 1):
            if _OLD_JOB.search(line):
                yield f"{path}:{number}: edit this job: it now returns its question or refusal, and reads self.fields"


def rewrite(older: Reduction) -> Path:
    """Returns the folder that holds the files as they were."""
    root = older.root
    texts = {name: _text(root / name, left) for name, left in older.files.items() if left != {}}
    backups = (root / f"backup-0.1.0{f'-{n}' if n > 1 else ''}" for n in count(1))
    backup = next(folder for folder in backups if not folder.exists())
    try:
        for folder in FOLDERS:
            if (root / folder).is_dir():
                shutil.copytree(root / folder, backup / folder)
    except OSError as error:
        raise DeskError(f"Cannot make the backup {backup}, so nothing was changed: {error}") from error
    try:
        # The format goes first: a second try must not take what this one removed for the airline's deletions.
        for name in sorted(texts, key=lambda name: name != AGENTS):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(texts[name], encoding="utf-8")
        for name in set(older.names) - texts.keys():
            (root / name).unlink()
            with suppress(OSError):  # at the first folder that is not empty
                for parent in Path(name).parents[:-1]:
                    (root / parent).rmdir()
    except OSError as error:
        raise DeskError(f"The upgrade stopped: {error}. Copy {backup} back, then try again") from error
    return backup


def _text(path: Path, left: Any) -> str:
    """A top-level key that is kept whole keeps its layout and its comments."""
    if isinstance(left, str):
        return left
    text, written = (read_text(path), load_yaml(path)) if path.exists() else ("", {})
    if left == written:
        return text
    blocks, parts = blocks_of(text), []
    for key, value in left.items():
        # An anchor may be in a key that is not kept.
        is_whole = value == written.get(key) and key in blocks and not re.search(r"[:-] +[*&]\w", blocks[key])
        parts.append(
            blocks[key]
            if is_whole
            else yaml.safe_dump({key: value}, allow_unicode=True, sort_keys=False, width=110)
        )
    return "".join(parts)
