"""Send one notice: a Standard Webhook, or an e-mail over SMTP."""

import datetime as dt
import smtplib
import ssl
from collections.abc import Callable
from email.message import EmailMessage
from email.utils import formatdate, parseaddr
from urllib.parse import unquote, urlsplit

import httpx2
from standardwebhooks import Webhook

from airline.desk.outbox import Channel, Notice
from airline.dialogue.state import Mail
from airline.domain.errors import DeskError
from airline.wiring import Settings

TIMEOUT = 10
Sender = Callable[[Notice], None]


class Undeliverable(Exception):
    """Another try would fail too."""


def senders(settings: Settings) -> dict[Channel, Sender]:
    found: dict[Channel, Sender] = {}
    if settings.webhook_url:
        secret = settings.webhook_secret.get_secret_value() if settings.webhook_secret else ""
        found["webhook"] = _webhooks(str(settings.webhook_url), secret)
    if settings.smtp_url:
        found["email"] = _emails(settings.smtp_url.get_secret_value(), settings.mail_from or "")
    return found


def _webhooks(url: str, secret: str) -> Sender:
    try:
        signer = Webhook(secret)
    except Exception:  # the library's own, or base64's
        raise DeskError(
            "Webhooks need AIRLINE_WEBHOOK_SECRET: whsec_ and 24 to 64 random bytes in base64"
        ) from None
    client = httpx2.Client(timeout=TIMEOUT, follow_redirects=False)

    def send(notice: Notice) -> None:
        now = dt.datetime.now(dt.UTC)
        headers = {
            "content-type": "application/json",
            "webhook-id": notice.id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": signer.sign(notice.id, now, notice.body),
        }
        with client.stream("POST", url, content=notice.body.encode(), headers=headers) as response:
            if response.status_code == 410:
                raise Undeliverable
            response.raise_for_status()

    return send


def _emails(url: str, sender: str) -> Sender:
    try:
        server = urlsplit(url)
        host, port = server.hostname, server.port or 0
    except ValueError:
        host = None
    if not host or server.scheme not in ("smtp", "smtps") or "@" not in sender:
        raise DeskError(
            "E-mail needs AIRLINE_SMTP_URL, as in smtp://user:password@host:587, and AIRLINE_MAIL_FROM"
        )
    tls, domain = ssl.create_default_context(), parseaddr(sender)[1].rpartition("@")[2]

    def send(notice: Notice) -> None:
        mail, message = Mail.model_validate_json(notice.body), EmailMessage()
        try:
            message["From"], message["To"], message["Subject"] = sender, mail.to, mail.subject
        except ValueError:  # a line break in an address
            raise Undeliverable from None
        message["Date"], message["Message-ID"] = formatdate(), f"<{notice.id}@{domain}>"
        message.set_content(mail.body, cte="quoted-printable")
        secure = server.scheme == "smtps"
        with (
            smtplib.SMTP_SSL(host, port, timeout=TIMEOUT, context=tls)
            if secure
            else smtplib.SMTP(host, port, timeout=TIMEOUT)
        ) as smtp:
            smtp.ehlo()
            if not secure and (
                server.username or smtp.has_extn("starttls")
            ):  # a password never goes in the clear
                smtp.starttls(context=tls)
            if server.username:
                smtp.login(unquote(server.username), unquote(server.password or ""))
            try:
                smtp.send_message(message)
            except smtplib.SMTPRecipientsRefused as error:
                raise (
                    Undeliverable if all(code >= 500 for code, _ in error.recipients.values()) else error
                ) from None

    return send
