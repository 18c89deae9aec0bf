"""Find the edits in a copy of one 0.1.0 file, given its fingerprints, and carry them over to today's."""

from collections.abc import Callable
from difflib import SequenceMatcher
from typing import Any

from airline.project.fingerprints import mark, marks
from airline.project.merging import REMOVE, phrases


def in_sequence(old: list[str], own: list[Any], today: list[Any]) -> tuple[list[Any], bool]:
    """Today's items with the project's insertions and deletions, and whether both changed the same item."""
    same: dict[int, int] = {}
    position = {len(old): len(today)}  # today's, of the gap ahead of each old item
    for kind, start, end, now, now_end in _changes(old, today):
        for n in range(start, end):
            position[n] = min(now + n - start, now_end)
            if kind == "equal":
                same[n] = position[n]
    inserted: dict[int, list[Any]] = {}
    deleted: set[int] = set()
    for kind, start, end, own_start, own_end in _changes(old, own):
        if kind != "equal":
            inserted.setdefault(position[start], []).extend(own[own_start:own_end])
            deleted.update(range(start, end))
    dropped = {same[n] for n in deleted if n in same}
    items = []
    for n in range(len(today) + 1):
        items += inserted.get(n, []) + ([] if n in dropped else today[n : n + 1])
    return items, not deleted <= same.keys()


def _changes(old: list[str], items: list[Any]) -> list[Any]:
    return SequenceMatcher(None, old, list(map(mark, items)), autojunk=False).get_opcodes()


def in_items(old: str, own: list[str], today: list[str]) -> list[str]:
    """The lines or phrases that were added, and a removal for each that was taken out and is still bundled."""
    before, kept = set(marks(old)), set(own)
    added = [item for item in own if mark(item) not in before]
    return added + [REMOVE + item for item in today if item not in kept and mark(item) in before]


def in_keys(old: dict[str, Any], own: dict[str, Any], today: dict[str, Any]) -> dict[str, Any]:
    """The keys that were added or changed, and null for each that was taken out."""
    edits: dict[str, Any] = {}
    for key, value in own.items():
        before, now = old.get(key), today.get(key)
        if isinstance(value, dict) and isinstance(before, dict):
            if inner := in_keys(before, value, now if isinstance(now, dict) else {}):
                edits[key] = inner if now else value
        elif isinstance(value, list) and isinstance(before, list):
            if marks(before[0]) != list(map(mark, value)):
                edits[key] = in_sequence(marks(before[0]), value, now if isinstance(now, list) else [])[0]
        elif isinstance(value, list) and isinstance(now, list):  # both have added the key
            edits[key] = now + [item for item in value if item not in now]
        elif mark(value) != before:
            edits[key] = value
    return edits | {key: None for key in old if key in today and key not in own}


def in_words(
    old: dict[str, Any], own: dict[Any, Any], today: dict[Any, Any], lose: Callable[..., None], *tag: str
) -> dict[Any, Any]:
    """The phrases that were added or taken out, by tag. `lose` hears of those whose tag is gone."""
    edits: dict[Any, Any] = {}
    taken_out = {key: type(now)() for key, now in today.items() if str(key) in old and key not in own}
    for key, value in (own | taken_out).items():
        before, now = old.get(str(key), type(value)()), today.get(key, type(value)())
        fits = type(now) is type(value)  # a tag may have gained or lost its values since
        if isinstance(value, dict) and isinstance(before, dict):
            changed: Any = in_words(before, value, now if fits else {}, lose if fits else _ignore, key)
        elif isinstance(value, str) and isinstance(before, str):
            found = in_items(before, phrases(value), phrases(now) if fits else [])
            # Replies call a place by its first phrase.
            named = phrases(value)[:1] if found and tag == ("place",) else []
            changed = ", ".join(dict.fromkeys(named + found))
        else:
            changed = value
        if not changed:
            continue
        is_gone = before and key not in today and tag != ("place",)
        if is_gone or not fits:
            lose(*tag, key)
        else:
            edits[key] = changed
    return edits


def _ignore(*keys: str) -> None:
    """The whole tag is reported instead."""
