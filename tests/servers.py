"""Real servers on loopback: PostgreSQL, `airline serve` and any ASGI app."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import httpx2
import psycopg
import uvicorn

from tests.chat import JOHN, NOW
from tests.cli.run import COMMAND, ROOT

API_KEY, STAFF_KEY = "test-integration-key", "test-staff-key"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Postgres:
    """A throwaway cluster."""

    program = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)

    def __enter__(self):
        self.folder, self.port, self._names = tempfile.mkdtemp(), free_port(), itertools.count()
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self.folder, self._user)
        self.control("initdb", "-o", "-A trust -U test -E UTF8 --locale C --no-sync")
        self.control("start", "-o", f"-p {self.port} -k {self.folder} -h 127.0.0.1")
        return self

    def __exit__(self, *_):
        self.control("stop", "-m", "immediate")
        shutil.rmtree(self.folder)

    def control(self, *arguments):
        command = [self.program, "-s", "-D", f"{self.folder}/data", "-l", f"{self.folder}/log", *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def new_database(self):
        name, server = f"airline{next(self._names)}", f"postgresql://test@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


class Served:
    """`airline serve` in a process of its own, and a client with the integration key."""

    def __init__(self, *arguments, command=COMMAND, **variables):
        self.port, self._output = free_port(), tempfile.NamedTemporaryFile("a+")  # noqa: SIM115
        self.url = f"http://127.0.0.1:{self.port}"
        defaults = {
            "AIRLINE_NOW": NOW.isoformat(),
            "AIRLINE_API_KEY": API_KEY,
            "AIRLINE_STAFF_KEY": STAFF_KEY,
        }
        self.process = subprocess.Popen(
            [*command, "serve", "--port", str(self.port), *map(str, arguments)],
            env=os.environ | defaults | variables,
            cwd=ROOT,
            stdout=self._output,
            stderr=self._output,
        )
        self.http = self.client(API_KEY)

    def __enter__(self):
        eventually(self._is_up, 120)
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(60)

    def _is_up(self):
        assert self.process.poll() is None, self.output
        try:
            return self.http.get("/healthz").is_success
        except httpx2.TransportError:
            return False

    @property
    def output(self):
        return Path(self._output.name).read_text()

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx2.Client(base_url=self.url, headers=headers, timeout=60, trust_env=False)

    def start(self, customer=JOHN):
        return (
            self.http.post("/v1/conversations", json={"customer": customer}).raise_for_status().json()["id"]
        )

    def post(self, conversation, text, key=None, **more):
        headers = {"Idempotency-Key": key} if key else {}
        return self.http.post(
            f"/v1/conversations/{conversation}/messages", json={"text": text, **more}, headers=headers
        )

    def say(self, conversation, text, key=None, **more):
        return self.post(conversation, text, key, **more).raise_for_status().json()

    def staff(self, name="Sam"):
        return self.client(
            self.http.post("/v1/staff/tokens", json={"name": name, "key": STAFF_KEY}).json()["token"]
        )


@contextmanager
def in_thread(app):
    """The URL of an ASGI app."""
    port = free_port()
    server = uvicorn.Server(uvicorn.Config(app, port=port, log_config=None, timeout_graceful_shutdown=1))
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    eventually(lambda: server.started)
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        server.should_exit = True
        thread.join()
