"""What the routes share, and who may call them."""

import asyncio
import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import Depends, Header, HTTPException, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BeforeValidator, ConfigDict

from airline.desk import Desk
from airline.desk.desk import MAX_ID
from airline.desk.roster import Role, Roster, SignIn, tidy_name
from airline.desk.staff import Staff
from airline.domain.errors import Forbidden
from airline.domain.records import Record
from airline.policies import Policies
from airline.service.access import Keys
from airline.service.limits import RateLimit
from airline.service.watch import LONGEST_WAIT, Watch

SIGN_INS_A_MINUTE = 30
Id = Annotated[str, Path(max_length=MAX_ID, pattern=r"^[^\x00]+$")]
Wait = Annotated[float, Query(ge=0, le=LONGEST_WAIT, description="Seconds to wait for something new")]
Limit = Annotated[int, Query(ge=1, le=1000)]
Day = Annotated[dt.date, BeforeValidator(dt.date.fromisoformat)]  # or a number passes for a Unix time
Offset = Annotated[int, Query(ge=0, lt=2**31)]


class Shape(Record):
    model_config = ConfigDict(defer_build=False)  # FastAPI warns of bodies that are built late


class Error(Shape):
    error: str


ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"model": Error, "description": meaning}
    for status, meaning in {
        400: "The body cannot be read",
        401: "The key or token does not allow this",
        403: "Your role does not allow this",
        404: "No such conversation, customer, case, booking or agent",
        408: "The body did not arrive in time",
        409: "The idempotency key was used for another message, or the case is closed or someone else's",
        413: "The body is too large",
        422: "A field is missing or wrong",
        429: "Too many requests",
        503: "The database or the reservation system is down; try again",
    }.items()
}


@dataclass
class Service:
    desk: Desk
    policies: Policies
    keys: Keys
    demo_customers: Mapping[str, str]  # whom anyone may sign in as; none, with a database
    rate: RateLimit
    sign_ins: RateLimit = field(default_factory=lambda: RateLimit(SIGN_INS_A_MINUTE))

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.desk.store.database, self.keys.staff)

    @cached_property
    def watch(self) -> Watch:
        return Watch(self.desk.store.database)

    def role_of(self, person: SignIn) -> Role | None:
        return person.role or ("supervisor" if self.is_demo else None)

    @property
    def is_demo(self) -> bool:
        return bool(self.demo_customers)


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


# Dependencies are async, since FastAPI would send plain ones to a thread.
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
_OnBehalfOf = Annotated[
    str | None, Header(description="With the integration key: who acts, as customers see it. Percent-encoded")
]


def _refused(needed: str) -> HTTPException:
    return HTTPException(
        401, f"This needs {needed}, as 'Authorization: Bearer …'", {"WWW-Authenticate": "Bearer"}
    )


async def _integration(request: Request, bearer: _Bearer) -> Service:
    service = service_of(request)
    if not (bearer and service.keys.is_integration(bearer.credentials)):
        raise _refused("the integration key")
    return service


async def _is_customer(request: Request, bearer: _Bearer) -> bool:
    """False for the call centre, which may speak in any conversation."""
    keys = service_of(request).keys
    if bearer and keys.is_integration(bearer.credentials):
        return False
    if not (bearer and keys.opens(bearer.credentials, request.path_params["id"])):
        raise _refused("the integration key or this conversation's token")
    return True


async def _signed_in(request: Request, bearer: _Bearer) -> Staff | None:
    service = service_of(request)
    if not (bearer and (found := await asyncio.to_thread(service.roster.signed_in, bearer.credentials))):
        return None
    return Staff(service.desk, found.name, service.role_of(found), found.id)


async def _staff(request: Request, bearer: _Bearer) -> Staff:
    if not (staff := await _signed_in(request, bearer)):
        raise _refused("a staff token")
    return staff


async def _acting(request: Request, bearer: _Bearer, on_behalf_of: _OnBehalfOf = None) -> Staff:
    """A helpdesk's person has no role, and so grants no exception."""
    service = service_of(request)
    if bearer and on_behalf_of is not None and service.keys.is_integration(bearer.credentials):
        # Starlette reads a header as Latin-1, and curl sends UTF-8.
        return Staff(service.desk, tidy_name(unquote(on_behalf_of.encode("latin-1"))))
    if not (staff := await _signed_in(request, bearer)):
        raise _refused("a staff token, or an On-Behalf-Of header and the integration key")
    return staff


async def _in_charge(request: Request, bearer: _Bearer) -> str:
    if bearer and service_of(request).keys.is_integration(bearer.credentials):
        return "integration key"
    if not (staff := await _signed_in(request, bearer)):
        raise _refused("the integration key or a supervisor's token")
    if staff.role != "supervisor":
        raise Forbidden("Only a supervisor can change the controls")
    return staff.name


async def _reader(request: Request, bearer: _Bearer) -> Service:
    service = service_of(request)
    if bearer and (service.keys.is_integration(bearer.credentials) or await _signed_in(request, bearer)):
        return service
    raise _refused("the integration key or a staff token")


async def _conversation_reader(request: Request, bearer: _Bearer) -> Service:
    service = service_of(request)
    if bearer and service.keys.opens(bearer.credentials, request.path_params["id"]):
        return service
    try:
        return await _reader(request, bearer)
    except HTTPException:
        raise _refused("the integration key, a staff token or this conversation's token") from None


ConversationReader = Annotated[Service, Depends(_conversation_reader)]
MaybeSignedIn = Annotated[Staff | None, Depends(_signed_in)]
Integration = Annotated[Service, Depends(_integration)]
IsCustomer = Annotated[bool, Depends(_is_customer)]
SignedIn = Annotated[Staff, Depends(_staff)]
Acting = Annotated[Staff, Depends(_acting)]
InCharge = Annotated[str, Depends(_in_charge)]
IntegrationOrStaff = Annotated[Service, Depends(_reader)]
