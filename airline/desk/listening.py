"""What code reads from the raw text itself, so that no model can stand in for the customer."""

import re
from decimal import Decimal
from typing import get_args

from airline.dialogue.fields import OwnWords, words_of
from airline.dialogue.state import ANYTHING_ELSE, HANDOVER, INTENT
from airline.dialogue.turn import Turn
from airline.domain.airline import Reason
from airline.domain.airports import airport, today_at
from airline.language import commands, person
from airline.language.answers import position, says_no, says_yes
from airline.language.consent import Consent, read_consent
from airline.language.reading import DETAILS, Reading, read
from airline.language.tokens import Names
from airline.rules.tariff import reads


def names_of(turn: Turn) -> Names:
    flights = [flight for trip in turn.trips for flight in trip.flights]
    airports = sorted({code for flight in flights for code in (flight.origin, flight.destination)})
    return Names(
        codes=frozenset(trip.booking.code for trip in turn.trips),
        carriers=frozenset(re.sub(r"\d+$", "", flight.number) for flight in flights) - {""},
        places=tuple((code, airport(code).city) for code in airports),
    )


def read_for(turn: Turn, text: str) -> Reading:
    return read(text, turn.project.languages[turn.language], names_of(turn))


def bare_digit(reading: Reading) -> int | None:
    """The number, if the message is nothing else, as "2" and "2, please" are."""
    tokens = [t for t in reading.tokens if not t.has("courtesy", "thanks") and t.text not in ".。,!"]
    is_bare = len(tokens) == 1 and tokens[0].has("digits") and tokens[0].has("number")
    return position(reading) if is_bare else None


def _answering_digit(turn: Turn, reading: Reading) -> int | None:
    """1 accepts an offer and 2 declines it, unless the same digit has just chosen an option and may be an echo."""
    digit = bare_digit(reading)
    return None if digit == turn.open_offers[0].chosen_by else digit


def consent_in(turn: Turn, reading: Reading) -> Consent | None:
    if not (offers := turn.open_offers):
        return None
    if _answering_digit(turn, reading) == 1:
        return Consent(rest="")
    trip = turn.records.trip(offers[0].booking)
    consent = read_consent(
        reading,
        turn.project.languages[turn.language],
        names_of(turn),
        [offer.terms for offer in offers],
        today_at(trip.booking.origin if trip else "", turn.now),
        needs_plain_yes=offers[0].needs_plain_yes,
    )
    # "Yes, and add a bag" led to this offer; sent twice, it must not accept it too.
    history = turn.conversation.history
    is_repeated = bool(history) and history[-1][0] == turn.text
    return None if consent and consent.rest and is_repeated else consent


def declines_offer(turn: Turn, reading: Reading) -> bool:
    is_no = reading.only("no", "abandon") and not reading.is_question
    return bool(turn.open_offers) and (is_no or _answering_digit(turn, reading) == 2)


def opens_by_declining(turn: Turn, reading: Reading) -> bool:
    """ "No, that's too much. Could you…?", but not "no, wait"."""
    if not (turn.open_offers and reading.has("no")) or reading.has("delay", "agree"):
        return False
    return next(reading.split("pause"), reading).only("no")


def wants_person(turn: Turn, reading: Reading) -> bool:
    """They ask for one, or accept the desk's offer of one."""
    if person.wants_person(reading):
        return True
    if turn.asked != HANDOVER:
        return False
    says_more = reading.has("about", "day", "code", "form", "claim", "seat_kind", "account")
    presses_one = position(reading) == 1 and not turn.active
    return (says_yes(reading) and not says_more) or presses_one


def topic_named(reading: Reading) -> str | None:
    """For the case of "Cancel it, and get me a person", which no reader sees."""
    topics = set(reading.values("about"))
    return topics.pop() if len(topics) == 1 else None


def declines_person(turn: Turn, reading: Reading) -> bool:
    if turn.asked != HANDOVER or reading.has("bye"):
        return False
    presses_two = position(reading) == 2 and not turn.active
    return says_no(reading) or presses_two


def has_nothing_more(turn: Turn, reading: Reading, *, sounds_so: bool = False) -> bool:
    """A reader's view that it `sounds_so` counts only in answer to "anything else?"."""
    if reading.is_question or reading.has("about", "code", "person", "want", "also"):
        return False
    if any(token.has("close_case") for token in reading.tokens):
        return commands.closes_case(reading)
    if reading.has("bye"):
        return True
    was_asked = turn.asked in (ANYTHING_ELSE, INTENT) and not turn.active
    if not (was_asked or turn.conversation.status == "escalated"):
        return False
    if reading.has("no") and not reading.has("day", "time", "form", "reason"):
        return True
    return (
        sounds_so and turn.asked == ANYTHING_ELSE and not reading.has("agree", "proceed", "delay", *DETAILS)
    )


def own_words(turn: Turn, reading: Reading) -> OwnWords:
    texts = [turn.text, *(text for text, _ in turn.conversation.history)]

    def words() -> frozenset[str]:
        people = [one for trip in turn.trips for one in trip.booking.passengers]
        on_record = []
        if customer := turn.customer:
            people += customer.companions
            on_record.append(f"{customer.first_name} {customer.last_name} {customer.born} {customer.address}")
        on_record += [f"{one.name} {one.born}" for one in people]
        return words_of(" ".join(texts + on_record))

    def reasons() -> set[str]:
        readings = [read_for(turn, text) for text in texts]
        named = {reason for reading in readings for reason in reading.values("reason")}
        named |= {"bereavement" for reading in readings if reading.has("bereaved")}
        # A reason that gains nothing needs only to have been given, in whatever words.
        gaining = {"bereavement", *turn.airline.cancellation.insured_reasons}
        if any(reads(row, "reason") for row in turn.airline.conditions):
            gaining |= {"health", "weather"}
        plain = set(get_args(Reason)) - gaining
        has_given_one = turn.asked == "reason" or bool(named & plain)
        return named | plain if has_given_one else named

    def sums() -> set[Decimal]:
        tokens = [token for text in texts for token in read_for(turn, text).find("sum", "decimal", "number")]
        return {
            t.tags["sum"][0] if t.has("sum") else Decimal(t.tags.get("decimal") or t.tags["number"])
            for t in tokens
        }

    is_done = has_nothing_more(turn, reading, sounds_so=True)
    says_bye = is_done and reading.has("bye") and not reading.has("agree", "proceed")
    return OwnWords(
        words, reasons, sums, position(reading), is_done, says_bye, opens_by_declining(turn, reading)
    )
