"""Arrays kept between runs. Losing them only costs time."""

import io
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from airline.project.cache import keep

Arrays = dict[str, NDArray[Any]]


def load(path: Path) -> Arrays:
    """The file is mapped rather than read, so a start does not wait for it and workers share its memory."""
    try:
        saved = np.asarray(np.load(path, mmap_mode="r"))
    except (OSError, ValueError, EOFError):
        return {}
    return {name: saved[name][0] for name in saved.dtype.names or ()}


def save(path: Path, arrays: Arrays) -> None:
    """As one record with a field for each array, since NumPy cannot map an archive of several."""
    record = np.array([tuple(arrays.values())], [(name, a.dtype, a.shape) for name, a in arrays.items()])
    np.save(content := io.BytesIO(), record)
    keep(path, content.getvalue())
