"""Read a project's files, and say where one is wrong."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from airline.domain.errors import DeskError

T = TypeVar("T")
MAX_BYTES = 5_000_000


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise DeskError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise DeskError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise DeskError(f"{path}: not UTF-8 text; save it as UTF-8") from error


class _Loader(yaml.CSafeLoader):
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


def read_yaml(path: Path, shape: TypeAdapter[T]) -> T:
    try:
        return shape.validate_python(yaml.load(read_text(path), _Loader) or {})
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise DeskError(f"{path}:{line}: {error.problem}") from error
    except ValidationError as error:
        problems = []
        for problem in error.errors()[:20]:
            message = "unknown key" if problem["type"] == "extra_forbidden" else problem["msg"]
            key = ".".join(map(str, problem["loc"]))
            problems.append(f"{place(path, problem['loc'])}: {f'{key}: ' if key else ''}{message}")
        raise DeskError("\n".join(problems)) from error
    except (yaml.YAMLError, ValueError) as error:
        raise DeskError(f"{path}: {error}") from error


def place(path: Path, keys: Sequence[str | int]) -> str:
    """`file:line` of the deepest of these nested keys that the file has."""
    node, line = yaml.compose(read_text(path), _Loader), 0
    for key in keys:
        if isinstance(node, yaml.MappingNode) and (
            pair := next((p for p in node.value if p[0].value == str(key)), None)
        ):
            line, node = pair[0].start_mark.line, pair[1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            node = node.value[key]
            line = node.start_mark.line
    return f"{path}:{line + 1}"
