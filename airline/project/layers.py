"""A project's own files over the bundled ones. A file is named by its path from the root."""

import hashlib
import os
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from airline.project.files import BUNDLED as BUNDLED
from airline.project.files import lines_of, load_yaml, place, read_lines, read_text, shaped
from airline.project.merging import by_item, by_key

T = TypeVar("T")
AGENTS = "configs/agents.yaml"
SCENARIOS = "evals/scenarios"
EVALS = ("evals/eval_cases", SCENARIOS)
FORMAT = 2  # of a project; 0.1.0 wrote none


class Layers:
    def __init__(self, root: Path, reduced: dict[str, Any] | None = None) -> None:
        """`reduced` stands in for the files of an older project: text, or YAML as loaded."""
        self.root, self.reduced = root, reduced
        self._is_bundled = root.resolve() == BUNDLED.resolve()

    def owns(self, name: str) -> bool:
        if self.reduced is not None:
            return name in self.reduced
        return not self._is_bundled and (self.root / name).is_file()

    def has(self, name: str) -> bool:
        return self.owns(name) or (BUNDLED / name).is_file()

    def own_names(self, pattern: str) -> list[str]:
        return [] if self._is_bundled else list(filter(self.owns, names_in(self.root, pattern)))

    def names(self, pattern: str) -> list[str]:
        return sorted({*names_in(BUNDLED, pattern), *self.own_names(pattern)})

    def path(self, name: str) -> Path:
        """A file that neither has is the project's to add."""
        return (self.root if self.owns(name) or not self.has(name) else BUNDLED) / name

    def text(self, name: str) -> str:
        """The project's file, whole, or else the bundled one."""
        if self.reduced is not None and name in self.reduced:
            return str(self.reduced[name])
        return read_text(self.path(name))

    def lines(self, name: str) -> list[str]:
        """Those of both files."""
        if not self.owns(name):
            return read_lines(BUNDLED / name)
        own = lines_of(self.text(name))
        return by_item([*read_lines(BUNDLED / name), *own], own)

    def own(self, name: str) -> Any:
        if self.reduced is not None:
            return self.reduced.get(name, {})
        return load_yaml(self.root / name) if self.owns(name) else {}

    def merged(self, name: str, shape: TypeAdapter[T]) -> T:
        content = by_key(bundled(name), self.own(name)) if self.owns(name) else bundled(name)
        return shaped(content, shape, partial(self.place, name))

    def place(self, name: str, keys: Sequence[str | int] = ()) -> str:
        """`file:line` of nested keys, in the file that their value comes from."""
        if not self.owns(name):
            return place(self.path(name), keys) if self.has(name) else f"{self.path(name)}:1"
        path, own = self.root / name, self.own(name)
        if _depth(own, keys) < _depth(by_key(bundled(name), own), keys):
            return place(BUNDLED / name, keys)
        if self.reduced is not None and len(keys) > 1 and keys[0] == "steps" and isinstance(keys[1], int):
            step, written = own["steps"][keys[1]], load_yaml(path)["steps"]
            if step in written:  # the reduced steps are numbered differently
                keys = ["steps", written.index(step), *keys[2:]]
        return place(path, keys)

    def line(self, name: str, number: int) -> str:
        """`file:line` of a line of `text`."""
        path = self.path(name)
        if self.reduced is not None and name in self.reduced and path.is_file():
            lines, written = self.text(name).split("\n"), read_text(path).split("\n")
            if lines != written and (line := lines[min(number, len(lines)) - 1]) in written:
                number = written.index(line) + 1
        return f"{path}:{number}"

    def evals(self, folder: str) -> Path:
        """Cases expect one airline's figures, so a project's own are not mixed with the bundled ones."""
        return (self.root if self.own_names(f"evals/{folder}/**/*") else BUNDLED) / "evals" / folder

    @cached_property
    def version(self) -> str:
        files = [(BUNDLED, name) for name in _sources(BUNDLED)]
        if not self._is_bundled:
            # `reduced` stands in for all but the Python files.
            own = _sources(self.root) if self.reduced is None else names_in(self.root, "*.py")
            files += [(self.root, name) for name in own]
        digest = hashlib.sha256(repr(self.reduced).encode())
        for root, name in files:
            with open(f"{root}/{name}", "rb", buffering=0) as file:
                digest.update(name.encode() + file.read())
        return digest.hexdigest()[:12]


def _sources(root: Path) -> list[str]:
    """The files that decide what the desk does and says. One walk is several times quicker than `glob`."""
    names = names_in(root, "*.py")
    for top in ("configs", "data"):
        for folder, _, files in os.walk(f"{root}/{top}"):
            within = folder.removeprefix(f"{root}/").replace(os.sep, "/")
            names += [f"{within}/{file}" for file in files if file.endswith((".yaml", ".j2", ".md"))]
    return sorted(name for name in names if os.path.isfile(f"{root}/{name}"))


def names_in(root: Path, pattern: str) -> list[str]:
    start = len(root.parts)
    return sorted("/".join(path.parts[start:]) for path in root.glob(pattern) if path.is_file())


def bundled(name: str) -> Any:
    return load_yaml(BUNDLED / name) if (BUNDLED / name).is_file() else {}


def _depth(content: Any, keys: Sequence[str | int]) -> int:
    """How many of the nested keys it has."""
    for depth, key in enumerate(keys):
        if not (isinstance(content, dict) and key in content):
            return depth
        content = content[key]
    return len(keys)
