"""What a desk can be told, by an option or by an environment variable."""

import datetime as dt
import os
from pathlib import Path
from typing import Any, Literal

from pydantic import AwareDatetime, Field, FilePath, HttpUrl, Json, SecretStr, ValidationError

from airline.domain.errors import DeskError, explain
from airline.domain.records import Record
from airline.project.layers import BUNDLED


class Settings(Record):
    """Each is also an `AIRLINE_*` variable."""

    project: Path = BUNDLED
    db: str | None = None
    reservations: str | None = None  # module:factory
    airline: str | None = None  # without it, the project's
    now: AwareDatetime | None = None
    mode: Literal["auto", "embedded", "hosted"] = "auto"
    model: str | None = None
    api: Literal["responses", "chat"] | None = None
    reasoning_effort: str | None = None  # without it, by the model's name
    extra_body: Json[dict[str, Any]] | dict[str, Any] | None = None
    debug: bool = False
    encoder: Path | None = None
    deadline: float = Field(default=15, gt=0)
    reservations_timeout: float = Field(default=10, gt=0)
    upload_timeout: float = Field(default=10, gt=0)
    retention_days: int | None = Field(default=None, gt=0, le=36500)  # without it, nothing is erased
    webhook_url: HttpUrl | None = None
    webhook_secret: SecretStr | None = None
    smtp_url: SecretStr | None = None
    smtp_ca: FilePath | None = None  # PEM certificates to trust for the relay
    mail_from: str | None = None
    api_key: SecretStr | None = None
    staff_key: SecretStr | None = None
    public_url: HttpUrl | None = None
    twilio_auth_token: SecretStr | None = None
    twilio_queue: str = "support"
    twilio_workflow: str | None = None  # TaskRouter's, which can carry the case id to the person
    rate_limit: int = Field(default=300, gt=0)  # a minute's messages per conversation, and guests per address

    @classmethod
    def read(cls, **given: Any) -> "Settings":
        """Not by `pydantic-settings`, whose import would add 12 ms to every start for these few lines."""
        variables = {
            name: value for name in cls.model_fields if (value := os.environ.get(f"AIRLINE_{name.upper()}"))
        }
        options = {name: value for name, value in given.items() if value is not None}
        try:
            return cls.model_validate(variables | options)
        except ValidationError as error:
            raise DeskError(f"Bad option: {explain(error)}") from None

    @property
    def is_demo(self) -> bool:
        return not (self.db or self.reservations)

    def clock(self) -> dt.datetime:
        return self.now or dt.datetime.now(dt.UTC)
