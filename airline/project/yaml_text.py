"""YAML as this project reads it. A start that finds the bundled files cached never imports this."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

import yaml

from airline.domain.errors import DeskError

MAX_DEPTH = 50


class _Loader(yaml.CSafeLoader):
    """Leaves `no`, `15:00`, `0410` and `75.10` as typed, for the file's shape to say what they are."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:  # type: ignore[type-arg]
        """YAML lets a second `change_fee:` silently win; we do not."""
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(
                    problem=f"the key {key.value} is given twice", problem_mark=key.start_mark
                )
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


for _tag, _pattern in {"null": "~|null|", "int": "0|-?[1-9][0-9]{0,17}", "merge": "<<"}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


def parse(text: str, path: Path) -> Any:
    """`path` is for the error's message. An empty file is an empty mapping."""
    try:
        _check_depth(text)
        content = yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise DeskError(f"{path}:{line}: {error.problem}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise DeskError(f"{path}: {error}") from error
    return {} if content is None else content


def _check_depth(text: str) -> None:
    """The C parser recurses without a limit."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > MAX_DEPTH:
            raise yaml.YAMLError(f"nested more than {MAX_DEPTH} deep")


def line_of(text: str, keys: Sequence[str | int]) -> int | None:
    """The line of the deepest of these nested keys that the text has. None if it is empty or not YAML."""
    node, line = None, 0
    with suppress(yaml.YAMLError):
        node = yaml.compose(text, _Loader)
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                if name.value == str(key):
                    line, node = name.start_mark.line, value
                    break
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            node = node.value[key]
            line = node.start_mark.line
    return line + 1 if node else None


def lines_of_items(text: str) -> list[int]:
    """For a text that is a list."""
    root = yaml.compose(text, _Loader)
    return [node.start_mark.line + 1 for node in (root.value if root else ())]
