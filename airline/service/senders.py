"""Send one notice: a Standard Webhook, or an e-mail over SMTP."""

import base64
import datetime as dt
import re
import smtplib
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from email.message import EmailMessage
from email.utils import formatdate, parseaddr, parsedate_to_datetime
from pathlib import Path
from urllib.parse import unquote, urlsplit

import httpx2
from standardwebhooks import Webhook

from airline.desk.outbox import Channel, Notice
from airline.dialogue.state import Mail
from airline.domain.errors import DeskError
from airline.settings import Settings

TIMEOUT = 20  # Standard Webhooks asks for 15 to 30 seconds
Sender = Callable[[Notice], None]
# Words that show a refusal to be about our account. Its code is the same as for a bad recipient or message.
_ABOUT_US = re.compile(
    rb"relay(ing| access| not| denied)|to relay|open relay|authenticat|sender|send ?as|not verified|client host"
    rb"|rcpthosts|quota|limit exceeded|^5\.1\.[78]\b",
    re.IGNORECASE,
)


# The text of these is logged, so it never holds an address, a URL or the receiver's own words.
class Undeliverable(Exception):
    """Another try would fail too."""


class Gone(Exception):
    """The endpoint wants nothing more."""


class NotYet(Exception):
    def __init__(self, reason: str, seconds: float = 0) -> None:
        super().__init__(reason)
        self.seconds = seconds  # that the receiver asks us to wait


def senders(settings: Settings) -> dict[Channel, Sender]:
    found: dict[Channel, Sender] = {}
    if settings.webhook_url:
        secret = settings.webhook_secret.get_secret_value() if settings.webhook_secret else ""
        found["webhook"] = _webhooks(str(settings.webhook_url), secret)
    if settings.smtp_url:
        found["email"] = _emails(
            settings.smtp_url.get_secret_value(), settings.mail_from or "", settings.smtp_ca
        )
    return found


def _signer(secret: str) -> Webhook:
    with suppress(ValueError):
        if 24 <= len(base64.b64decode(secret.removeprefix("whsec_") + "==")) <= 64:
            return Webhook(secret)
    raise DeskError("Webhooks need AIRLINE_WEBHOOK_SECRET: whsec_ and 24 to 64 random bytes in base64")


def _webhooks(url: str, secret: str) -> Sender:
    signer, client = _signer(secret), httpx2.Client(timeout=TIMEOUT, follow_redirects=False)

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
                raise Gone("HTTP 410")
            if not response.is_success:
                raise NotYet(
                    f"HTTP {response.status_code}", _seconds(response.headers.get("retry-after", ""))
                )

    return send


def _seconds(retry_after: str) -> float:
    with suppress(ValueError, OverflowError):
        if retry_after.isdecimal():
            return float(retry_after)
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return 0


def _emails(url: str, sender: str, authority: Path | None) -> Sender:
    try:
        server = urlsplit(url)
        host, port = server.hostname, server.port or 0
    except ValueError:
        host = None
    if not host or server.scheme not in ("smtp", "smtps") or "@" not in sender:
        raise DeskError(
            "E-mail needs AIRLINE_SMTP_URL, as in smtp://user:password@host:587, and AIRLINE_MAIL_FROM"
        )
    try:
        tls = ssl.create_default_context(cafile=authority)
    except OSError:
        raise DeskError(f"AIRLINE_SMTP_CA: {authority} holds no certificate in PEM form") from None

    def hand_over(message: EmailMessage) -> None:
        secure = server.scheme == "smtps"
        with (
            smtplib.SMTP_SSL(host, port, timeout=TIMEOUT, context=tls)
            if secure
            else smtplib.SMTP(host, port, timeout=TIMEOUT)
        ) as smtp:
            smtp.ehlo()
            # A password never goes in the clear.
            if not secure and (server.username or smtp.has_extn("starttls")):
                smtp.starttls(context=tls)
            if server.username:
                smtp.login(unquote(server.username), unquote(server.password or ""))
            smtp.ehlo_or_helo_if_needed()
            _, address = parseaddr(message["To"])
            if not address.isascii() and not smtp.has_extn("smtputf8"):
                raise Undeliverable("the relay takes only ASCII addresses")
            smtp.send_message(message)

    def send(notice: Notice) -> None:
        try:
            hand_over(_message(notice, sender))
        except ssl.SSLCertVerificationError as error:
            raise NotYet(f"{error.verify_message}; name the relay's authority in AIRLINE_SMTP_CA") from None
        except smtplib.SMTPRecipientsRefused as error:
            code, words = next(iter(error.recipients.values()))
            # 5.7 is the relay's policy and 554 its general refusal, so neither says that the mailbox is bad.
            if words.startswith(b"5."):  # an enhanced status code, which says more
                is_mailbox = words.startswith((b"5.1.", b"5.2."))
            else:
                is_mailbox = code in (501, 550, 551, 553)
            raise _refusal("the recipient", code, words, is_final=is_mailbox) from None
        except smtplib.SMTPDataError as error:
            raise _refusal("the message", error.smtp_code, error.smtp_error, is_final=True) from None
        except smtplib.SMTPResponseException as error:
            raise _refusal(
                "the sender or its sign-in", error.smtp_code, error.smtp_error, is_final=False
            ) from None

    return send


def _message(notice: Notice, sender: str) -> EmailMessage:
    mail, message = Mail.model_validate_json(notice.body), EmailMessage()
    try:
        message["From"], message["To"], message["Subject"] = sender, mail.to, mail.subject
    except ValueError:
        raise Undeliverable("a line break in the address") from None
    domain = parseaddr(sender)[1].rpartition("@")[2]
    message["Date"], message["Message-ID"] = formatdate(), f"<{notice.id}@{domain}>"
    message.set_content(mail.body, cte="quoted-printable")
    return message


def _refusal(what: str, code: int, words: bytes | str, *, is_final: bool) -> Exception:
    """Mail is kept whenever the operator could still mend the cause."""
    words = re.sub(rb"\S+@\S+", b"", words.encode() if isinstance(words, str) else words)
    if code >= 500 and is_final and not _ABOUT_US.search(words):
        return Undeliverable(f"SMTP {code} for {what}")
    advice = "; check that the relay accepts our mail" if code >= 500 else ""
    return NotYet(f"SMTP {code} for {what}{advice}")
