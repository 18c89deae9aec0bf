"""`airline serve`."""

import os
import secrets
import socket
import tempfile
import threading
import webbrowser
from typing import Any

import uvicorn
from fastapi import FastAPI

from airline.domain.errors import DeskError
from airline.service.app import create_app
from airline.service.logs import log_as_json
from airline.settings import Settings


def serve(options: dict[str, Any], host: str, port: int, workers: int, *, opens: bool) -> None:
    settings = Settings.read(**options)
    if workers > 1 and settings.is_demo:
        raise DeskError("Several workers need a database to share: give --db")
    try:
        with socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        ) as probe:
            port = probe.getsockname()[1]
    except OSError as error:
        raise DeskError(f"Cannot listen on {host} port {port}: {error.strerror}") from error
    made = {
        name: secrets.token_urlsafe(24) for name in ("api_key", "staff_key") if not getattr(settings, name)
    }
    # Workers are new processes, which get their settings from the environment.
    os.environ.update({f"AIRLINE_{name.upper()}": str(value) for name, value in (options | made).items()})
    app = worker()  # whatever is wrong with the set-up is said once, here
    url = f"http://{f'[{host}]' if ':' in host else host}:{port}"
    lines = [f"Chat   {url}/", f"Staff  {url}/staff", f"API    {url}/docs"]
    lines += [f"AIRLINE_{name.upper()}={key}  (made for this run)" for name, key in made.items()]
    print("\n".join(lines), flush=True)
    if opens:
        threading.Timer(1, webbrowser.open, [url]).start()
    common: dict[str, Any] = {"host": host, "port": port, "log_config": None, "access_log": False}
    common |= {
        "timeout_graceful_shutdown": int(settings.deadline) + 15,
        "timeout_keep_alive": 75,
        "ws_max_size": 100_000,
    }
    if workers == 1:
        uvicorn.run(app, **common)
        return
    app.state.service.desk.store.database.close()
    with tempfile.TemporaryDirectory(prefix="airline-metrics-") as folder:
        os.environ.setdefault("PROMETHEUS_MULTIPROC_DIR", folder)
        uvicorn.run(
            f"{__name__}:worker", factory=True, workers=workers, timeout_worker_healthcheck=30, **common
        )


def worker() -> FastAPI:
    log_as_json(debug=Settings.read().debug)
    return create_app()
