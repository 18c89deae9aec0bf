"""Ask a reservation system for its price. A quote is kept, since asking again may spoil it."""

import zlib
from typing import cast

from airline.dialogue.state import OFFER_LIFETIME, HeldQuote
from airline.dialogue.turn import Turn
from airline.domain.errors import Refused, Unsupported
from airline.domain.quotes import Quote, QuoteRequest, as_quote
from airline.reservations import Lookup, Pricing, provides


def quote(turn: Turn, request: QuoteRequest) -> Quote | Refused | None:
    """None if the system only stores bookings, or leaves this action to our rules."""
    if not provides(turn.reservations, "quote"):
        return None
    held, asked = turn.conversation.quotes, zlib.crc32(request.model_dump_json().encode())
    earlier = held.get(request.code)
    if earlier and earlier.asked == asked and turn.now < earlier.until:
        return earlier.quote
    found = ask(turn.reservations, request)
    if isinstance(found, Quote):
        latest = turn.now + OFFER_LIFETIME
        held[request.code] = HeldQuote(asked=asked, quote=found, until=min(found.expires or latest, latest))
    return found


def ask(reservations: Lookup, request: QuoteRequest) -> Quote | Refused | None:
    """The same, afresh, of a system that has `quote`. Raises `Unsupported` if nobody can price it."""
    try:
        answer = cast(Pricing, reservations).quote(request)
    except Refused as refusal:
        return refusal
    except Unsupported:
        answer = None
    if answer is None and not provides(reservations, "apply"):
        raise Unsupported(request.action)
    return None if answer is None else as_quote(answer)
