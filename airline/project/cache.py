"""Files kept between runs. Losing one only costs time, so a failure to write is no error."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "airline-desk"


def keep(path: Path, content: bytes, *, sync: bool = False) -> None:
    """Another process sees the whole file or none. With `sync`, that holds after a power cut too."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent)
        try:
            with open(handle, "wb") as file:
                file.write(content)
                if sync:
                    file.flush()
                    os.fsync(handle)
            os.replace(draft, path)
        except OSError:
            os.unlink(draft)  # on a full disk, it would hold the last free space


def trim(folder: Path, most: int) -> None:
    """Delete all but the files that were touched last."""
    with suppress(OSError):
        for path in sorted(folder.iterdir(), key=os.path.getmtime)[:-most]:
            path.unlink()
