"""What is kept, dropped or held back when a receiver says no."""

import base64
import ssl
import subprocess
import time
from contextlib import contextmanager
from dataclasses import replace
from email.utils import formatdate

import pytest
from aiosmtpd.controller import Controller
from fastapi import FastAPI, Response
from sqlalchemy import select

from airline.desk.outbox import Outbox, email, webhook
from airline.desk.store import Store
from airline.dialogue.state import Mail
from airline.domain.errors import DeskError
from airline.service.courier import send_next
from airline.service.senders import senders
from airline.settings import Settings
from airline.storage import Database, tables
from tests.chat import JOHN, NOW, Chat
from tests.servers import free_port, in_thread
from tests.service.test_notices import SECRET


class Relay:
    def __init__(self, **answers):
        self.answers, self.taken = answers, 0

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return self.answers.get("sender", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.answers.get("recipient", "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.taken += "data" not in self.answers
        return self.answers.get("data", "250 OK")


@contextmanager
def running(relay, **options):
    server = Controller(relay, hostname="127.0.0.1", port=free_port(), **options)
    server.start()
    try:
        yield {"smtp_url": f"smtp://127.0.0.1:{server.port}", "mail_from": "desk@example.com"}
    finally:
        server.stop()


def after_one_try(*notices, **options):
    """The seconds until each notice that is left falls due."""
    database, channel = Database("sqlite://"), notices[0].channel
    outbox, sender = Outbox(database, [channel]), senders(Settings(**options))[channel]
    with database.write() as connection:
        outbox.add(connection, notices)
    for _ in notices:
        send_next(outbox, channel, sender)
    with database.read() as connection:
        return [due - time.time() for due in connection.scalars(select(tables.outbox.c.due))]


RECEIPT = email(Mail(to="john@example.com", subject="Receipt", body="Paid"), JOHN)
EVENT = webhook("case.closed", NOW, JOHN)


@pytest.mark.parametrize(
    ("stage", "answer", "is_kept"),
    [
        ("recipient", "554 Relay access denied", True),
        ("recipient", "554 5.7.1 <john@example.com>: Relay access denied", True),
        ("recipient", "550 relay not permitted", True),
        ("recipient", "530 5.7.0 Authentication required", True),
        ("recipient", "553 5.1.8 Sender address rejected: Domain not found", True),
        ("recipient", "450 4.2.0 Greylisted", True),
        ("recipient", "550 5.1.1 <sender@example.com>: User unknown in relay recipient table", False),
        ("recipient", "550 No such user", False),
        ("sender", "550 Not allowed", True),
        ("data", "451 4.3.0 Try later", True),
        ("data", "554 Message rejected: Email address is not verified", True),
        ("data", "554 5.7.1 Rejected as spam", False),
    ],
)
def test_mail_is_dropped_only_when_nothing_could_mend_it(stage, answer, is_kept):
    with running(Relay(**{stage: answer})) as options:
        assert len(after_one_try(RECEIPT, **options)) == is_kept


def test_a_relay_with_a_private_certificate_gets_mail_once_it_is_named(tmp_path):
    key, certificate, relay = tmp_path / "key.pem", tmp_path / "relay.pem", Relay()
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=relay -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    with running(relay, tls_context=tls, require_starttls=True) as options:
        assert (len(after_one_try(RECEIPT, **options)), relay.taken) == (1, 0)
        assert (after_one_try(RECEIPT, **options, smtp_ca=certificate), relay.taken) == ([], 1)
        with pytest.raises(DeskError, match="AIRLINE_SMTP_CA"):
            senders(Settings(**options, smtp_ca=key))


@contextmanager
def endpoint(status, headers=None):
    app, calls = FastAPI(), []
    app.post("/")(lambda: calls.append(1) or Response(status_code=status, headers=headers))
    with in_thread(app) as url:
        yield {"webhook_url": url, "webhook_secret": SECRET}, calls


def test_after_a_410_nothing_more_is_sent_and_nothing_is_lost():
    with endpoint(410) as (options, calls):
        assert (len(after_one_try(EVENT, EVENT, EVENT, **options)), len(calls)) == (3, 1)


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_counts(as_date):
    header = formatdate(time.time() + 7200, usegmt=True) if as_date else "7200"
    with endpoint(429, {"Retry-After": header}) as (options, _):
        assert [round(seconds / 3600) for seconds in after_one_try(EVENT, **options)] == [2]


@pytest.mark.parametrize("size", [0, 23, 65])
def test_a_secret_of_the_wrong_size_is_refused(size):
    secret = "whsec_" + base64.b64encode(b"x" * size).decode()
    with pytest.raises(DeskError, match="24 to 64"):
        senders(Settings(webhook_url="http://127.0.0.1/", webhook_secret=secret))


def test_a_receipt_is_mailed_once_an_hour_however_often_it_is_asked_for(stored_desk):
    desk = replace(stored_desk, store=Store(stored_desk.store.database, ["email"]))
    for _ in range(7):
        guest = Chat(desk)
        guest.say("Send me a receipt for JD1919, my last name is Doe")
    assert desk.store.outbox.waiting() == 1
    guest.wait(minutes=61)
    guest.say("Send me a receipt")
    assert desk.store.outbox.waiting() == 2


def test_an_address_gets_five_copies_an_hour_and_the_reply_promises_no_more(desk):
    desk = replace(desk, store=Store(desk.store.database, ["email"]), find_article=lambda *_: None)
    replies = [Chat(desk, JOHN).say("is there wifi on board?", "yes").reply for _ in range(7)]
    assert (desk.store.outbox.waiting(), sum("mail" in reply for reply in replies)) == (5, 5)
    Chat(desk, JOHN).say("Cancel my flight, refund to my card", "yes")
    assert desk.store.outbox.waiting() == 6
