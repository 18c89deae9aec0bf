"""`airline`, killed just before or just after one of a turn's database commits. KILL_AT counts those moments."""

import itertools
import os
import signal
import threading

from sqlalchemy import Engine, Pool, event

from airline.cli import main
from airline.desk.store import Store

moments = itertools.count(1)
accepted = threading.Event()  # health checks commit too, before any offer is accepted


def moment():
    if next(moments) == int(os.environ["KILL_AT"]):
        os.kill(os.getpid(), signal.SIGKILL)


def intend(*arguments, original=Store.intend):
    accepted.set()
    original(*arguments)


Store.intend = intend


@event.listens_for(Engine, "commit")
def before(connection):
    if accepted.is_set() and threading.current_thread().name != "background":
        connection.info["committed"] = True
        moment()


@event.listens_for(Pool, "checkin")
def after(_, record):
    if record.info.pop("committed", False):
        moment()


main()
