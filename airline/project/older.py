"""Reduce a project of 0.1.0, which was a full copy of the bundled files, to what it changed."""

import re
from pathlib import Path
from typing import Any

from airline.project import edits
from airline.project.files import load_yaml, place, read_lines, read_text
from airline.project.fingerprints import FOLDERS, mark, marks, released
from airline.project.layers import AGENTS, BUNDLED, EVALS, FORMAT, Layers, bundled, names_in
from airline.project.merging import by_tag

_OURS = re.compile(
    r"configs/(agents|airlines/[^/]+)\.yaml|data/(articles|languages|routines)/.*\.(yaml|txt|md|j2)"
    r"|evals/.*\.(yaml|json)"
)


class Reduction:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: dict[str, Any] = {}  # what is left of each: text, or YAML as loaded
        self.lost: list[str] = []  # edits that cannot be kept, by file and line
        self.notes: list[str] = []  # on those that are kept, but want a look
        found = (name for folder in FOLDERS for name in names_in(root, f"{folder}/**/*"))
        self.names = [name for name in found if _OURS.fullmatch(name) and "/." not in name]
        self._retired: dict[
            tuple[str, str], bool
        ] = {}  # kept replies that are no longer bundled, and whether edited
        copies = released()["files"]
        self._edited = {name for name in self.names if mark(read_text(root / name)) != copies.get(name)}
        self._deleted = copies.keys() - set(self.names)
        for name in sorted(self._edited):
            if (left := self._reduce(name)) is not None:
                self.files[name] = left
        self._keep_replies_in_use()
        self._keep_deletions()
        self._keep_evals()
        if isinstance(graph := self.files.get(AGENTS, {}), dict):
            # It ran as demo, and an edit to the other bundled airline is no choice of that one.
            only_tau = self.layers.own_names("configs/airlines/*.yaml") == ["configs/airlines/tau.yaml"]
            self.files[AGENTS] = {"format": FORMAT} | ({"airline": "demo"} if only_tau else {}) | graph

    @property
    def layers(self) -> Layers:
        return Layers(self.root, self.files)

    def leave_out(self, name: str, part: Any, why: str) -> None:
        """`part` is a reply's key, a step, or None for the whole file."""
        self.lost.append(why)
        if part is None:
            self.files.pop(name, None)
        elif isinstance(part, dict):
            self.files[name]["steps"].remove(part)
            if self.files[name]["steps"] == bundled(name).get("steps"):
                del self.files[name]["steps"]
        else:
            self.files[name].pop(part, None)
            self._retired.pop((name, part), None)
        for file, key in [reply for reply in self._retired if not self._uses(*reply)]:
            del self.files[file][key]
            if self._retired.pop((file, key)):
                self._lose_reply(file, key)

    def _lose_reply(self, name: str, key: str) -> None:
        self.lost.append(f"{place(self.root / name, [key])}: the reply {key} is no longer used")

    def _reduce(self, name: str) -> Any:
        path, old = self.root / name, released()["parts"].get(name)
        if path.suffix == ".txt" and old is not None:
            lines = edits.in_items(old, read_lines(path), read_lines(BUNDLED / name))
            return "".join(f"{line}\n" for line in lines) or None
        if path.suffix == ".j2" and old and (BUNDLED / name).is_file():
            return self._policy(name, old)
        if path.suffix != ".yaml" or name.startswith("evals"):
            return read_text(path)
        own = load_yaml(path)
        if not isinstance(own, dict) or name.startswith("configs/airlines"):
            return own  # fare rules stay whole, and `check` names a file of the wrong shape
        if path.name == "language.yaml":
            return self._language(name, old or {}, own) or None
        if "replies" in name:
            return self._replies(name, old or {}, own) or None
        return edits.in_keys(old or {}, own, bundled(name) if old else {}) or None

    def _policy(self, name: str, old: str) -> str:
        own, today = read_text(self.root / name), read_text(BUNDLED / name)
        lines, clashes = edits.in_sequence(marks(old), own.splitlines(), today.splitlines())
        if clashes:
            self.notes.append(f"{self.root / name}:1: kept whole; compare it with the new {BUNDLED / name}")
        return own if clashes else "".join(f"{line}\n" for line in lines)

    def _replies(self, name: str, old: dict[str, str], own: dict[str, Any]) -> dict[str, Any]:
        kept, today = {key: text for key, text in own.items() if mark(text) != old.get(key)}, bundled(name)
        for key in kept:
            if key in old and key in today and mark(today[key]) != old[key]:
                self.notes.append(
                    f"{place(self.root / name, [key])}: {key} is kept, but the bundled one has changed: "
                    f"compare it with {place(BUNDLED / name, [key])}"
                )
        return kept

    def _language(self, name: str, old: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
        path, today = self.root / name, bundled(name) if old else {}
        words, prose = own.pop("words", {}), own.pop("prose", {})
        left = edits.in_keys({key: old[key] for key in old.keys() - {"words"}}, own, today)
        for key, text in prose.items() if isinstance(prose, dict) else ():
            if key == "duration" and mark(text) != old.get("prose", {}).get(key):
                left["durations"] = text
            elif old and mark(text) != old["prose"].get(key):
                self.lost.append(
                    f"{place(path, ['prose', key])}: prose.{key}: a model's own words are not shown now"
                )

        def lose(*keys: str) -> None:
            self.lost.append(f"{place(path, ['words', *keys])}: the tag {'.'.join(map(str, keys))} is gone")

        if old and isinstance(words, dict):
            consent = bundled(name.replace("language.yaml", "consent.yaml")).get("words", {})
            words = edits.in_words(old["words"], words, by_tag(today.get("words", {}), consent), lose)
        return left | ({"words": words} if words else {})

    def _keep_replies_in_use(self) -> None:
        """A reply that is no longer bundled stays, edited or not, only if the project's own edits use it."""
        if not any(name.startswith("data") and name.endswith((".yaml", ".j2")) for name in self.files):
            return
        gone: dict[tuple[str, str], Any] = {}
        for name in filter(lambda name: "replies" in name and name.endswith(".yaml"), self.names):
            english = re.sub(r"[^/]+(?=/replies\.yaml)|(?<=/replies/)[^.]+", "en", name)
            # Without an edit nearby, only a shared reply can be in use.
            nearby = "/".join(name.split("/")[:3]) if "routines" in name else "data"
            if any(edited.startswith(nearby) for edited in self.files):
                keys = released()["parts"].get(english, {}).keys() - _keys(english)
                own = load_yaml(self.root / name) if keys else {}
                gone |= {(name, key): own[key] for key in sorted(keys) if key in own}
        edited = {(name, key) for name, key in gone if self.files.get(name, {}).pop(key, None)}
        while used := [(name, key) for name, key in gone if self._uses(name, key)]:
            for name, key in used:
                self.files.setdefault(name, {})[key] = gone.pop((name, key))
                self._retired[name, key] = (name, key) in edited
        for name, key in sorted(edited & gone.keys()):
            self._lose_reply(name, key)

    def _uses(self, file: str, reply: str) -> bool:
        folder = "/".join(file.split("/")[:3]) if "routines" in file else "data/"
        nearby = repr([content for name, content in self.files.items() if name.startswith(folder)])
        return bool(re.search(rf"""(say\(|'(say|suggest|escalate)': )\\?["']{reply}\\?["']""", nearby))

    def _keep_deletions(self) -> None:
        """An empty article hides the bundled one. Any other file comes back."""
        languages = self.files.get(AGENTS, {}).get("languages") or bundled(AGENTS)["languages"]
        unused = {*bundled(AGENTS)["languages"]} - {*languages}
        back = set()
        for name in sorted(self._deleted):
            if not (BUNDLED / name).is_file() or unused & {*re.split("[/.]", name)}:
                continue
            if name.endswith(".md"):
                self.files[name] = ""
            elif name.startswith("data"):
                folder = self.root.joinpath(*name.split("/")[:3])
                back.add(self.root / name if folder.exists() else folder)
        self.notes += [f"{path}: was deleted; the bundled one is used" for path in sorted(back)]

    def _keep_evals(self) -> None:
        """A folder of cases with any edit stays, and its untouched files are brought up to date."""
        for folder in EVALS:
            if any(name.startswith(folder) for name in self._edited | self._deleted):
                for name in (name for name in self.names if name.startswith(folder)):
                    source = BUNDLED if (BUNDLED / name).is_file() else self.root
                    self.files.setdefault(name, read_text(source / name))


def _keys(name: str) -> set[str]:
    """Of the replies that today's code can find from this file."""
    return {*bundled(name), *bundled("data/languages/en/replies.yaml")}
