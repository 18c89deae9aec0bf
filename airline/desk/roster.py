"""Who works here, and who is signed in. Keys and tokens are long and random, so a plain hash protects them."""

import datetime as dt
import hashlib
import secrets
import time
from typing import Literal

from pydantic import Field
from sqlalchemy import Select, delete, insert, select
from sqlalchemy.exc import IntegrityError

from airline.domain.errors import Conflict, DeskError, NotFound
from airline.domain.records import Record
from airline.language.text import clean
from airline.storage import Database
from airline.storage.tables import alerts, cases, sign_ins, staff

AlertKind = Literal["taken_over", "passed_on", "declined"]
Role = Literal["agent", "supervisor"]
SIGN_IN_HOURS = 12
LONGEST_NAME = 60


class Member(Record):
    name: str
    role: Role | None  # none with the shared key


class SignIn(Member):
    id: str


class Alert(Record):
    id: str = Field(default_factory=lambda: f"{time.time_ns()}-{secrets.token_hex(4)}")
    at: dt.datetime
    kind: AlertKind
    case: str
    by: str


class Roster:
    def __init__(self, database: Database, shared_key: str = "") -> None:
        self.database, self._shared_key = database, shared_key

    def add(self, name: str, role: Role) -> str:
        """Returns their key, which cannot be had again."""
        name, key = tidy_name(name), f"staff_{secrets.token_urlsafe(24)}"
        try:
            with self.database.write() as connection:
                connection.execute(insert(staff), {"name": name, "role": role, "key": _hash(key)})
        except IntegrityError:
            raise Conflict(
                f"{name} is on the staff already. For a new key or role, remove them first"
            ) from None
        return key

    def members(self) -> list[Member]:
        with self.database.read() as connection:
            rows = connection.execute(select(staff.c.name, staff.c.role).order_by(staff.c.name))
            return [Member(name=name, role=role) for name, role in rows]

    def remove(self, name: str) -> None:
        name = tidy_name(name)
        with self.database.write() as connection:
            removed = connection.execute(delete(staff).filter_by(name=name)).rowcount
            if not removed:
                raise NotFound(f"Nobody on the staff is called {name}")
            connection.execute(delete(sign_ins).where(sign_ins.c.name == name, sign_ins.c.role.is_not(None)))

    def sign_in(self, key: str) -> str | None:
        """A token, if this is someone's own key."""
        token = secrets.token_urlsafe(32)
        theirs = select(staff.c.name, staff.c.role).filter_by(key=_hash(key))
        with self.database.write() as connection:
            if not (member := connection.execute(theirs.with_for_update()).first()):
                return None
            connection.execute(insert(sign_ins), _row(_hash(token), member.name, member.role))
        return token

    def sign_in_shared(self, name: str) -> str:
        """Its hash takes in the shared key, so that changing the key ends it."""
        token = secrets.token_urlsafe(32)
        with self.database.write() as connection:
            connection.execute(
                insert(sign_ins), _row(_hash(self._shared_key + token, "shared"), tidy_name(name), None)
            )
        return token

    def signed_in(self, token: str) -> SignIn | None:
        return next(iter(self.present(_hash(token), _hash(self._shared_key + token, "shared"))), None)

    def present(self, *ids: str) -> list[SignIn]:
        """All who are signed in, or those of them with these ids."""
        query = _live().add_columns(sign_ins.c.name, sign_ins.c.role).order_by(sign_ins.c.name)
        with self.database.read() as connection:
            rows = connection.execute(query.where(sign_ins.c.id.in_(ids)) if ids else query)
            return [SignIn(id=id, name=name, role=role) for id, name, role in rows]

    def sign_out(self, sign_in: str) -> None:
        with self.database.write() as connection:
            connection.execute(delete(sign_ins).filter_by(id=sign_in))
            connection.execute(delete(sign_ins).where(sign_ins.c.expires <= time.time()))
            connection.execute(delete(alerts).where(alerts.c.sign_in.not_in(_live())))

    def orphans(self) -> list[tuple[str, str, str]]:
        """The cases whose holder's sign-in has ended: each one's id, holder and record."""
        query = select(cases.c.id, cases.c.holder, cases.c.record).filter_by(status="claimed")
        with self.database.read() as connection:
            rows = connection.execute(
                query.where(cases.c.holder.is_not(None), cases.c.holder.not_in(_live()))
            )
            return [(row.id, row.holder, row.record) for row in rows]

    def alert(self, sign_in: str, alert: Alert) -> None:
        with self.database.write() as connection:
            connection.execute(
                insert(alerts), {"id": alert.id, "sign_in": sign_in, "record": alert.model_dump_json()}
            )

    def alerts(self, sign_in: str) -> list[Alert]:
        """The latest, newest first."""
        query = select(alerts.c.record).filter_by(sign_in=sign_in).order_by(alerts.c.id.desc()).limit(10)
        with self.database.read() as connection:
            return list(map(Alert.model_validate_json, connection.scalars(query)))


def _live() -> Select[tuple[str]]:
    return select(sign_ins.c.id).where(sign_ins.c.expires > time.time())


def _row(id: str, name: str, role: Role | None) -> dict[str, object]:
    return {"id": id, "name": name, "role": role, "expires": time.time() + SIGN_IN_HOURS * 3600}


def _hash(secret: str, kind: str = "own") -> str:
    return hashlib.sha256(f"{kind} {secret}".encode(errors="replace")).hexdigest()


def tidy_name(name: str) -> str:
    name = " ".join(clean(name).split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise DeskError(f"Give your name, in 1 to {LONGEST_NAME} characters")
    return name
