"""Arrays kept between runs. Losing them only costs time."""

import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]


def load(path: Path) -> Arrays:
    try:
        with np.load(path) as saved:
            return dict(saved)
    except (OSError, ValueError, EOFError, BadZipFile):
        return {}


def save(path: Path, arrays: Arrays) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            np.savez(file, allow_pickle=False, **arrays)
        Path(file.name).replace(path)
