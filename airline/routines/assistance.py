"""Note on a booking that a passenger needs special assistance."""

from typing import Literal, get_args

from airline.dialogue.booking_job import BookingJob
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.records import Assistance
from airline.domain.terms import Terms
from airline.domain.writes import amend


def offer_assistance(job: BookingJob, kind: Literal[Assistance, "any"] | None) -> Outcome:
    """Or ask which kind is needed, or say that it is noted already."""
    booking = job.booking
    if kind is None or kind == "any":
        options = [
            Option(label=job.word("assistance", assistance=choice), fields={"assistance": choice})
            for choice in get_args(Assistance)
        ]
        return job.ask("assistance", options)
    if kind in booking.assistance:
        return job.done("receipt_assistance", assistance=kind)
    facts = {"about": ("seat",), "code": (booking.code,), "assistance": (kind, "any")}
    write = amend(booking, assistance=(*booking.assistance, kind))
    terms = Terms(facts=facts, currency=booking.currency)
    return job.offer("assistance", "request_assistance", "assistance", write, terms, assistance=kind)
