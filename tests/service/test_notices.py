import base64
from email import message_from_bytes, policy
from types import SimpleNamespace

import pytest
from aiosmtpd.controller import Controller
from fastapi import FastAPI, Request, Response
from standardwebhooks import Webhook

from tests.cli.run import airline
from tests.servers import Served, eventually, free_port, in_thread

SECRET = "whsec_" + base64.b64encode(b"0123456789abcdef01234567").decode()


@pytest.fixture
def receiver():
    app, heard = FastAPI(), SimpleNamespace(status=500, attempts=[], events=[])

    @app.post("/")
    async def hook(request: Request):
        event = Webhook(SECRET).verify(await request.body(), dict(request.headers))
        heard.attempts.append(request.headers["webhook-id"])
        heard.events += [event] * (heard.status == 204)
        return Response(status_code=heard.status)

    with in_thread(app) as heard.url:
        yield heard


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def test_webhooks_and_receipts_are_retried_across_a_restart(db_url, receiver):
    inbox, port = Inbox(), free_port()
    variables = {
        "AIRLINE_WEBHOOK_URL": receiver.url,
        "AIRLINE_WEBHOOK_SECRET": SECRET,
        "AIRLINE_SMTP_URL": f"smtp://127.0.0.1:{port}",
        "AIRLINE_MAIL_FROM": "Demo Air <desk@example.com>",
    }
    with Served("--db", db_url, **variables) as server:
        chat = server.start()
        for text in ("Cancel my flight, refund to my card", "yes", "that's all", "I want a person"):
            server.say(chat, text)
        eventually(lambda: receiver.attempts)
    receiver.status, smtp = 204, Controller(inbox, hostname="127.0.0.1", port=port)
    smtp.start()
    with Served("--db", db_url, **variables):
        eventually(lambda: len(receiver.events) == 3 and inbox)
    smtp.stop()
    events = {event["type"]: event["data"] for event in receiver.events}
    assert events.keys() == {"write.applied", "conversation.resolved", "case.opened"}
    assert (events["write.applied"]["amount"], len(set(receiver.attempts))) == ("-412.00", 3)
    (mail,) = inbox
    assert (mail["To"], "$412.00" in mail.get_content()) == ("john.doe@example.com", True)


def test_a_webhook_without_a_secret_is_refused_at_start():
    done = airline("serve", "--port", 0, AIRLINE_WEBHOOK_URL="http://127.0.0.1:9/")
    assert (done.returncode, "AIRLINE_WEBHOOK_SECRET" in done.stderr) == (2, True)
