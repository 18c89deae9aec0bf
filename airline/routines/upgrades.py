"""Which cabin and fare a customer wants to move to."""

from airline.dialogue.booking_job import BookingJob
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import Option
from airline.domain.airline import Airline
from airline.rules.fares import supplement


def name_in(names: tuple[str, ...] | list[str], said: str | None) -> str | None:
    """As the airline's file spells it, if it has it."""
    plain = said and said.casefold().replace(" ", "_")
    return next((name for name in names if name.casefold().replace(" ", "_") == plain), plain)


def cabin_and_fare(
    job: BookingJob, cabin: str | None, fare: str | None
) -> tuple[str | None, str | None] | Outcome:
    """None for what stays as it is. Either may have been given for the other, as customers do not tell them apart."""
    airline, booked = job.airline, job.booking.cabin
    cabin = name_in([*airline.cabins, *airline.fares], cabin)
    fare = name_in([*airline.fares, *airline.cabins], fare)
    if cabin in airline.fares and cabin not in airline.cabins:
        cabin, fare = None, cabin
    elif fare in (*airline.cabins, "up", "down"):
        cabin, fare = cabin or fare, None
    elif fare and cabin in ("up", "down"):
        cabin = None  # the fare answers "up to what?"
    if cabin in ("up", "down") or "cabin" in job.unclear:
        return _one_of(job, _choices(job, cabin if "cabin" not in job.unclear else None))
    if cabin not in (None, booked, *airline.cabins):
        return job.refuse("unknown_cabin")
    if fare and fare not in airline.fares:
        return job.refuse("unknown_fare_name")
    sold_in = airline.fares[fare].cabins if fare else ()
    if not cabin and sold_in and booked not in sold_in:  # that fare is only sold in another cabin
        return sold_in[0], fare
    return cabin or None, fare


def _choices(job: BookingJob, way: str | None) -> list[tuple[str | None, str | None]]:
    airline, booking = job.airline, job.booking
    place = airline.cabins.index(booking.cabin) if booking.cabin in airline.cabins else 0
    cabins = {"up": airline.cabins[place + 1 :], "down": airline.cabins[:place], None: airline.cabins}[way]
    fares = (
        [] if way == "down" else _dearer(airline, booking.cabin, airline.fare_name(booking), booking.currency)
    )
    return [*((None, fare) for fare in fares), *((cabin, None) for cabin in cabins)]


def _dearer(airline: Airline, cabin: str, booked: str, currency: str) -> list[str]:
    paid = supplement(airline, booked, currency) or 0
    sold = [name for name, fare in airline.fares.items() if cabin in fare.cabins]
    return [name for name in sold if (supplement(airline, name, currency) or 0) > paid]


def _one_of(
    job: BookingJob, choices: list[tuple[str | None, str | None]]
) -> tuple[str | None, str | None] | Outcome:
    if not choices:
        return job.refuse("no_such_cabin", cabin=job.booking.cabin)
    if len(choices) == 1:
        return choices[0]
    options = [
        Option(
            label=job.word("fare_option", fare=fare) if fare else job.word("cabin", cabin=cabin),
            fields={"cabin": cabin, "fare": fare},
        )
        for cabin, fare in choices
    ]
    return job.ask("cabin", options, cabin=job.booking.cabin)
