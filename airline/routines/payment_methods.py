"""Payment methods as a request names them, and as a reply and an offer's terms show them."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field

from airline.dialogue.fields import Fields, Several
from airline.dialogue.job import Job
from airline.domain.records import Amount, Entry, PaymentMethod

ORIGINAL = "original"  # whatever paid for the booking


class Payment(Fields):
    method: str = Field(description=f"Its id, last four digits, brand or form, or {ORIGINAL}")
    up_to: Amount | None = None

    def among(self, methods: Sequence[PaymentMethod]) -> list[PaymentMethod]:
        """Those that it may mean. Stored funds are returned with their balance cut down to `up_to`."""
        name = self.method.casefold().replace(" ", "_")
        found = [m for m in methods if name in (m.id.casefold(), m.ending, m.brand.casefold(), m.form)]
        if not found and len(name) > 4:
            found = [m for m in methods if m.id.endswith(name)]
        return [
            m.model_copy(update={"balance": min(m.balance, self.up_to)}) if self.up_to and m.balance else m
            for m in found
        ]


Payments = Several[
    Annotated[
        Payment, BeforeValidator(lambda value: {"method": value} if isinstance(value, str | int) else value)
    ]
]


def method_behind(job: Job, entry: Entry) -> PaymentMethod:
    """A guest is told the kind of payment and nothing from the profile."""
    known = job.turn.customer.method(entry.method) if job.turn.customer else None
    return known or PaymentMethod(id="", form=entry.form)


def with_methods(
    job: Job, entries: Sequence[Entry], issued: Sequence[PaymentMethod] = ()
) -> list[tuple[Entry, PaymentMethod]]:
    new = {method.id: method for method in issued}
    return [(entry, new.get(entry.method) or method_behind(job, entry)) for entry in entries]


def payment_facts(job: Job, entries: Sequence[Entry]) -> dict[str, tuple[str, ...]]:
    methods = [method_behind(job, entry) for entry in entries]
    return {
        "method": tuple(method.form for method in methods),
        "brand": tuple(method.brand for method in methods),
        "card": tuple(method.ending for method in methods),
    }
