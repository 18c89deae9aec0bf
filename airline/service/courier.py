"""Background work: empty the outbox, settle the writes that a crash or a time-out left open, and sweep."""

import random
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from loguru import logger

from airline.desk import Desk
from airline.desk.outbox import Channel, Outbox
from airline.desk.staff import release_orphans
from airline.desk.sweep import sweep
from airline.domain.errors import located
from airline.service.metrics import NOTICES
from airline.service.senders import TIMEOUT, Gone, NotYet, Sender, Undeliverable

LEASE = 3 * TIMEOUT  # after which a notice that a dead worker held is taken by another
SWEEP_SECONDS = 3600
LONGEST_PAUSE = 3600
LONGEST_ASKED_PAUSE = 24 * 3600


def send_next(outbox: Outbox, channel: Channel, sender: Sender) -> bool:
    """False if none was due. A notice is tried until it arrives, so a receiver may get it twice."""
    if channel in outbox.gone:
        return False
    notice = outbox.take(channel, LEASE)
    if notice is None:
        return False
    result, pause = "sent", min(2 ** min(notice.attempts, 20), LONGEST_PAUSE) * random.uniform(0.5, 1)
    try:
        sender(notice)
    except Gone:
        logger.error("The {} endpoint is gone (410). Notices are kept, and sent after a restart", channel)
        outbox.gone.add(channel)
        result = "failed"
    except Undeliverable as error:
        logger.error("The {} {} is refused for good: {}", channel, notice.id, error)
        result = "refused"
    except NotYet as error:
        logger.warning("The {} {} is not delivered yet: {}", channel, notice.id, error)
        result, pause = "failed", max(pause, min(error.seconds, LONGEST_ASKED_PAUSE))
    except Exception as error:  # only its type is logged, since its text may hold an address or a secret URL
        logger.warning("The {} {} is not delivered yet: {}", channel, notice.id, type(error).__name__)
        result = "failed"
    if result == "failed":
        outbox.retry(notice, pause)
    else:
        outbox.remove(notice)
    NOTICES.labels(channel, result).inc()
    return True


@contextmanager
def in_background(
    desk: Desk, senders: Mapping[Channel, Sender], retention_days: int | None = None
) -> Iterator[None]:
    stopping = threading.Event()

    def repeat(work: Callable[[], bool], pause: float) -> None:
        while not stopping.is_set():
            try:
                busy = work()
            except Exception as error:
                logger.error("Background work failed, and will be tried again: {}", located(error))
                busy = False
            stopping.wait(0 if busy else pause)

    def settle() -> bool:
        desk.settle()
        release_orphans(desk)
        return False

    def tidy() -> bool:
        if erased := sweep(desk, retention_days).erased:
            logger.info("Erased the text of {} turns older than {} days", erased, retention_days)
        return False

    chores: list[tuple[Callable[[], bool], float]] = [(settle, 5), (tidy, SWEEP_SECONDS)]
    chores += [(partial(send_next, desk.store.outbox, *entry), 0.5) for entry in senders.items()]
    threads = [
        threading.Thread(target=repeat, args=chore, name="background", daemon=True) for chore in chores
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopping.set()
        for thread in threads:
            thread.join(TIMEOUT)
