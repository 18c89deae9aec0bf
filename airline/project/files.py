"""Read a project's files, and say where one is wrong."""

import hashlib
import json
import marshal
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from airline.domain.errors import DeskError
from airline.project.cache import cache_folder, keep

T = TypeVar("T")
MAX_BYTES = 5_000_000
_PACKAGE = Path(__file__).parent.parent
# A wheel carries the defaults inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
_PARSER = Path(__file__).with_name("yaml_text.py").read_bytes()  # a change to it outdates the cache


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise DeskError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise DeskError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise DeskError(f"{path}: not UTF-8 text; save it as UTF-8") from error


def read_lines(path: Path) -> list[str]:
    """A missing file has none."""
    return lines_of(read_text(path)) if path.exists() else []


def lines_of(text: str) -> list[str]:
    """Without blank lines and comments."""
    return [line for line in map(str.strip, text.splitlines()) if line and not line.startswith("# ")]


def read_yaml(path: Path, shape: TypeAdapter[T]) -> T:
    return shaped(load_yaml(path), shape, partial(place, path))


def load_yaml(path: Path) -> Any:
    """A bundled file is parsed once and then read from the cache, which saves a tenth of the start-up time."""
    text = read_text(path)
    if not path.is_relative_to(BUNDLED / "configs") and not path.is_relative_to(BUNDLED / "data"):
        return _parse(text, path)
    cached = cache_folder() / "yaml" / hashlib.sha256(_PARSER + text.encode()).hexdigest()[:24]
    with suppress(OSError, EOFError, ValueError, TypeError):
        saved = cached.read_bytes()
        if saved == _with_checksum(saved[:-4]):  # one damaged byte could change a fee
            return marshal.loads(saved[:-4])
    content = _parse(text, path)
    with suppress(ValueError):  # a date, say, which marshal cannot write
        keep(cached, _with_checksum(marshal.dumps(content)))
    return content


def _with_checksum(content: bytes) -> bytes:
    return content + zlib.crc32(content).to_bytes(4)


def _parse(text: str, path: Path) -> Any:
    from airline.project.yaml_text import parse

    return parse(text, path)


def read_json(path: Path, shape: TypeAdapter[T]) -> T:
    try:
        content = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise DeskError(f"{path}:{error.lineno}: not JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise DeskError(f"{path}: {error}") from error
    return shaped(content, shape, partial(place, path))


def shaped(content: object, shape: TypeAdapter[T], where: Callable[[Sequence[str | int]], str]) -> T:
    try:
        return shape.validate_python(content)
    except ValidationError as error:
        problems = []
        for problem in error.errors()[:20]:
            message = "unknown key" if problem["type"] == "extra_forbidden" else problem["msg"]
            key = ".".join(f"#{part + 1}" if isinstance(part, int) else part for part in problem["loc"])
            problems.append(f"{where(problem['loc'])}: {f'{key}: ' if key else ''}{message}")
        raise DeskError("\n".join(problems)) from error


def place(path: Path, keys: Sequence[str | int]) -> str:
    """`file:line` of the deepest of these nested keys that the file has."""
    from airline.project.yaml_text import line_of

    line = line_of(read_text(path), keys)
    return f"{path}:{line}" if line else str(path)


def places(path: Path) -> list[str]:
    """`file:line` of each item of a file that is a list."""
    from airline.project.yaml_text import lines_of_items

    return [f"{path}:{line}" for line in lines_of_items(read_text(path))]
