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
        return {name: saved[name][0] for name in saved.dtype.names or ()}
    except Exception:  # a damaged header raises whatever NumPy's parser meets
        return {}


def save(path: Path, arrays: Arrays) -> None:
    """As one record with a field for each array, since NumPy cannot map an archive of several."""
    record = np.array([tuple(arrays.values())], [(name, a.dtype, a.shape) for name, a in arrays.items()])
    content = io.BytesIO()
    np.save(content, record)
    keep(path, content.getvalue(), sync=True)  # a checksum would mean reading it all at every start
