"""Put the routes together."""

import asyncio
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI, HTTPException, Response
from fastapi.staticfiles import StaticFiles
from loguru import logger
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from airline.domain.errors import DeskError, extra
from airline.policies import Policies
from airline.reservations.sql import SqlReservations
from airline.service import (
    actions,
    cases,
    controls,
    conversations,
    disruptions,
    health,
    metrics,
    pages,
    review,
    rules,
    staff,
)
from airline.service.access import Keys
from airline.service.context import ERRORS, Integration, Service
from airline.service.courier import in_background
from airline.service.errors import EXPECTED, error_response
from airline.service.limits import RateLimit
from airline.service.senders import senders
from airline.settings import Settings
from airline.wiring import demo_of, open_desk

MAX_BODY = 1_000_000
THREADS = 32  # turns wait on the database and the reservation system in these
LOCAL_THREADS = 4  # with only a SQLite file to wait for, more would just compete for the interpreter
HEADERS = [
    (b"content-security-policy", pages.POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-store"),
]
HOW_TO_TRY = """Send a key or token as `Authorization: Bearer …`. To try a request here, press **Authorize** and paste
the integration key (`AIRLINE_API_KEY`, which `airline serve` prints if it made one),
a staff token or a conversation's token."""
operations = APIRouter(tags=["Service"])


@operations.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def prometheus(service: Integration) -> Response:
    """For Prometheus. Needs the integration key."""
    return Response(metrics.exposition(service.desk), media_type=CONTENT_TYPE_LATEST)


def create_app(**options: Any) -> FastAPI:
    """`options` are those of `open_desk`, with `api_key` and `staff_key`."""
    settings = Settings.read(**options)
    if not (settings.api_key and settings.staff_key) or settings.api_key == settings.staff_key:
        raise DeskError("AIRLINE_API_KEY and AIRLINE_STAFF_KEY must be two different keys")
    keys = Keys(settings.api_key.get_secret_value(), settings.staff_key.get_secret_value())
    channels, desk = senders(settings), open_desk(**options)
    pages.logo_of(desk)  # a missing file stops the start
    if embedded := desk.thinker.embedded:
        embedded.classifier(desk.project.templates.fallback)
        embedded.fact_classifier(desk.project.templates.fallback)

    is_on_sqlite = desk.store.database.engine.name == "sqlite" and isinstance(
        desk.reservations, SqlReservations
    )
    is_local = is_on_sqlite and "hosted" not in options  # a model that is given may block a thread

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(
            ThreadPoolExecutor(LOCAL_THREADS if is_local else THREADS)
        )
        with in_background(desk, channels, settings.retention_days):
            yield
            await conversations.finish_turns()
        desk.store.database.close()
        logger.info("Stopped")

    app = FastAPI(
        title="airline-desk",
        version=version("airline-desk"),
        description=HOW_TO_TRY,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.service = Service(
        desk,
        Policies(**options),
        keys,
        demo_of(settings, desk.airline).customers if settings.is_demo else {},
        RateLimit(settings.rate_limit),
    )
    for router in (
        conversations.router,
        staff.router,
        cases.router,
        actions.router,
        review.router,
        controls.router,
        disruptions.router,
        rules.router,
        health.router,
        operations,
        pages.router,
    ):
        app.include_router(router, responses=ERRORS)
    if settings.twilio_auth_token and settings.public_url:
        with extra("phone"):
            from airline.service.phone import phone_routes
        app.include_router(phone_routes(app.state.service, settings))
    app.mount("/web", StaticFiles(directory=pages.WEB))
    for kind in (*EXPECTED, Exception):
        app.add_exception_handler(kind, error_response)
    app.add_middleware(_Gate, upload_seconds=settings.upload_timeout)
    return app


class _Gate:
    """Limits each request's size and upload time, adds the safe headers, and logs and counts it."""

    def __init__(self, app: ASGIApp, upload_seconds: float) -> None:
        self.app, self.upload_seconds = app, upload_seconds

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        started, size, status = time.perf_counter(), 0, 500
        until: float | None = None
        is_whole = False

        async def limited() -> Message:
            nonlocal size, until, is_whole
            until = until or asyncio.get_running_loop().time() + self.upload_seconds
            try:
                async with asyncio.timeout_at(None if is_whole else until):  # a stream waits for the hang-up
                    message = await receive()
            except TimeoutError:
                raise HTTPException(408, "The body did not arrive in time", {"Connection": "close"}) from None
            is_whole = not message.get("more_body")
            size += len(message.get("body", b""))
            if size > MAX_BODY:
                raise HTTPException(413, f"The body is larger than {MAX_BODY:,} bytes")
            return message

        async def guarded(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, own = message["status"], dict(message["headers"])
                message["headers"] = [*message["headers"], *(pair for pair in HEADERS if pair[0] not in own)]
            await send(message)

        try:
            await self.app(scope, limited, guarded)
        finally:
            route, seconds = getattr(scope.get("route"), "path", ""), time.perf_counter() - started
            metrics.REQUESTS.labels(route, status).observe(seconds)
            # Pages poll, and a path or a query could hold anything.
            level = "DEBUG" if scope["method"] == "GET" and status < 400 else "INFO"
            logger.bind(route=route, status=status, ms=round(seconds * 1000, 1)).log(level, "Request")
