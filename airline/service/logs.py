"""One JSON object per line on stderr. An exception is logged by type and place, since its text may quote anything."""

import json
import logging
import sys
import traceback
from typing import Any

from loguru import logger


def log_as_json(*, debug: bool = False) -> None:
    logger.remove()
    logger.add(_write, level="DEBUG" if debug else "INFO", format=lambda _: "")
    logging.basicConfig(handlers=[_ToLoguru()], level=logging.WARNING, force=True)
    logging.captureWarnings(True)


def _write(message: Any) -> None:
    record = message.record
    line = {"time": record["time"].isoformat(), "level": record["level"].name, "message": record["message"]}
    if (failure := record["exception"]) and failure.type:
        frames = traceback.extract_tb(failure.traceback)[-5:]
        line |= {
            "error": failure.type.__name__,
            "at": [f"{frame.filename}:{frame.lineno}" for frame in frames],
        }
    sys.stderr.write(json.dumps(line | record["extra"], default=str) + "\n")


class _ToLoguru(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        logger.opt(exception=record.exc_info).log(record.levelname, "{}", record.getMessage().strip())
