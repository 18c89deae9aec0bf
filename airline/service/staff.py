"""Signing in and out, and waiting for news."""

import asyncio
import time
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request
from pydantic import Field

from airline.desk.desk import MAX_ID
from airline.desk.roster import LONGEST_NAME, Alert, SignIn
from airline.desk.staff import release_orphans
from airline.service.context import Shape, SignedIn, Wait, address_of, service_of
from airline.service.watch import Seen

router = APIRouter(prefix="/v1/staff", tags=["Staff"])
QUEUE_PAUSE = 1  # seconds; a busy queue changes all the time, and every console would read it each time


class Credentials(Shape):
    name: str = Field(
        default="", max_length=LONGEST_NAME, description="With the shared key: what customers see"
    )
    key: str


class StaffToken(SignIn):
    token: str


class Me(SignIn):
    alerts: list[Alert]


class Changes(Shape):
    queue: str
    version: int | None
    alerts: list[Alert]


@router.post("/tokens")
def sign_in(request: Request, given: Credentials) -> StaffToken:
    """Exchange your own key, or the shared one and a name, for a token."""
    service = service_of(request)
    service.sign_ins.count(address_of(request))
    roster, is_shared = service.roster, service.keys.is_shared_staff_key(given.key)
    token = roster.sign_in_shared(given.name) if is_shared else roster.sign_in(given.key)
    if not (token and (person := roster.signed_in(token))):
        raise HTTPException(401, "That is not the staff key, nor anyone's own")
    return StaffToken(id=person.id, name=person.name, role=service.role_of(person), token=token)


@router.post("/sign-out")
def sign_out(staff: SignedIn) -> dict[str, str]:
    """End this token, and return its cases to the queue."""
    staff.roster.sign_out(staff.sign_in or "")
    release_orphans(staff.desk)
    return {}


@router.get("")
def present(request: Request, staff: SignedIn) -> list[SignIn]:
    """Who is signed in."""
    role_of = service_of(request).role_of
    return [person.model_copy(update={"role": role_of(person)}) for person in staff.roster.present()]


@router.get("/me")
def me(staff: SignedIn) -> Me:
    """This sign-in, with its alerts: a case taken over or passed on, or an exception declined."""
    id = staff.sign_in or ""
    return Me(id=id, name=staff.name, role=staff.role, alerts=staff.roster.alerts(id))


@router.get("/changes")
async def changes(
    request: Request,
    staff: SignedIn,
    queue: str = "",
    conversation: Annotated[str, Query(max_length=MAX_ID, pattern=r"^[^\x00]*$")] = "",
    version: int | None = None,
    wait: Wait = 0,
) -> Changes:
    """Answers when the conversation's version or the queue's mark is no longer the one given."""
    watch, started = service_of(request).watch, time.monotonic()

    def is_news(seen: Seen) -> bool:
        if seen.version is not None and seen.version != version:
            return True
        return seen.queue != queue and time.monotonic() - started >= QUEUE_PAUSE

    def read() -> Changes:
        seen = watch.look([conversation])[conversation]
        return Changes(
            queue=seen.queue, version=seen.version, alerts=staff.roster.alerts(staff.sign_in or "")
        )

    if wait and queue:
        await watch.until(is_news, conversation, wait)
    return await asyncio.to_thread(read)
