"""One JSON object per line on stderr."""

import json
import logging
import sys
from typing import Any

from loguru import logger

from airline.domain.errors import located


def log_as_json(*, debug: bool = False) -> None:
    logger.remove()
    logger.add(_write, level="DEBUG" if debug else "INFO", format=lambda _: "")
    logging.basicConfig(handlers=[_ToLoguru()], level=logging.WARNING, force=True)
    logging.captureWarnings(True)


def _write(message: Any) -> None:
    record = message.record
    line = {"time": record["time"].isoformat(), "level": record["level"].name, "message": record["message"]}
    sys.stderr.write(json.dumps(line | record["extra"], default=str) + "\n")


class _ToLoguru(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        failure = f": {located(error)}" if record.exc_info and (error := record.exc_info[1]) else ""
        logger.log(record.levelname, "{}{}", record.getMessage().strip(), failure)
