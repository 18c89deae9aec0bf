"""Files kept between runs. Losing one only costs time, so a failure to write is no error."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "airline-desk"


def keep(path: Path, content: bytes) -> None:
    """Another process sees the whole file or none."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(content)
        Path(file.name).replace(path)


def trim(folder: Path, most: int) -> None:
    """Delete all but the files that were touched last."""
    with suppress(OSError):
        for path in sorted(folder.iterdir(), key=os.path.getmtime)[:-most]:
            path.unlink()
