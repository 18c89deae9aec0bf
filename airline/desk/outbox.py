"""Webhooks and e-mails, stored with the turn that causes them and sent afterwards."""

import datetime as dt
import secrets
import time
from collections.abc import Collection, Iterable, Iterator
from typing import Any, Literal, NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, delete, func, insert, select, update

from airline.desk.guesses import count_copy
from airline.dialogue.state import Mail, Offer
from airline.domain.writes import Confirmation, Split
from airline.storage import Database
from airline.storage.tables import outbox

Channel = Literal["webhook", "email"]


class Notice(NamedTuple):
    channel: Channel
    customer: str | None
    body: str  # JSON
    id: str = ""
    attempts: int = 0
    asked_at: dt.datetime | None = None  # of an e-mail that a customer asked for, which is not sent twice


def webhook(kind: str, at: dt.datetime, customer: str | None, **data: Any) -> Notice:
    """Holds nothing that a customer wrote."""
    event = {"type": kind, "timestamp": at, "data": {"customer": customer, **data}}
    return Notice("webhook", customer, to_json(event).decode())


def email(mail: Mail, customer: str | None, asked_at: dt.datetime | None = None) -> Notice:
    return Notice("email", customer, mail.model_dump_json(), asked_at=asked_at)


def after_write(offer: Offer) -> Iterator[Notice]:
    facts = offer.model_dump(include={"conversation", "action", "booking", "rule"})
    if isinstance(offer.write, Split):
        facts["new_booking"] = offer.write.booking.code
    money = {"amount": offer.amount, "currency": offer.terms.currency}
    yield webhook("write.applied", offer.made_at, offer.customer, offer=offer.id, **facts, **money)
    if isinstance(offer.write, Confirmation) and offer.write.quote.form == "seller" and offer.amount:
        due = "seller.charge_due" if offer.amount > 0 else "seller.refund_due"
        yield webhook(due, offer.made_at, offer.customer, offer=offer.id, **facts, **money)
    if offer.mail:
        yield email(offer.mail, offer.customer)


class Outbox:
    def __init__(self, database: Database, channels: Collection[Channel]) -> None:
        self._database, self.channels = database, channels
        self.gone: set[Channel] = set()  # whose endpoint has told this process to stop

    def add(self, connection: Connection, notices: Iterable[Notice]) -> None:
        if not self.channels:
            return
        for channel, customer, body, *_, asked_at in notices:
            if asked_at:
                is_new = count_copy(connection, asked_at, Mail.model_validate_json(body))
                if not is_new:
                    continue
            if channel in self.channels:
                row = {"id": f"msg_{secrets.token_hex(12)}", "channel": channel, "customer": customer}
                connection.execute(insert(outbox), row | {"due": time.time(), "attempts": 0, "record": body})

    def take(self, channel: Channel, lease: float) -> Notice | None:
        """The next that is due. No other worker gets it for `lease` seconds."""
        now = time.time()
        due = (
            select(outbox)
            .where(outbox.c.channel == channel, outbox.c.due <= now)
            .order_by(outbox.c.due)
            .limit(1)
        )
        with self._database.read() as connection:
            if connection.execute(due).first() is None:
                return None
        with self._database.write() as connection:
            if (row := connection.execute(due.with_for_update(skip_locked=True)).first()) is None:
                return None
            connection.execute(
                update(outbox).filter_by(id=row.id), {"due": now + lease, "attempts": row.attempts + 1}
            )
        return Notice(channel, row.customer, row.record, row.id, row.attempts + 1)

    def retry(self, notice: Notice, after: float) -> None:
        with self._database.write() as connection:
            connection.execute(update(outbox).filter_by(id=notice.id), {"due": time.time() + after})

    def remove(self, notice: Notice) -> None:
        with self._database.write() as connection:
            connection.execute(delete(outbox).filter_by(id=notice.id))

    def waiting(self) -> int:
        with self._database.read() as connection:
            return connection.scalar(select(func.count()).select_from(outbox)) or 0
